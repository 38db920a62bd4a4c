from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

from docqa.answers.declines import declines
from docqa.answers.support import Grounds
from docqa.library.excerpts import Excerpt
from tests.pdfs import FACTS

DOCUMENT = uuid4()
STAFF = "About 17,000 employees have joined a union. The staff numbers 288,000. "
STAFF += "The pier is not open to cars. Fares rose by $2 million."
TABLE = Excerpt(DOCUMENT, 4, "\t2015\t2014\nRepairs\t4,210\t3,875", wording="\nRepairs: 2015 = 4,210; 2014 = 3,875")
PASSAGES = [*(Excerpt(DOCUMENT, page, text) for page, text in enumerate([*FACTS[:2], STAFF], 1)), TABLE]


def check(question, answer, **options):
    return Grounds(PASSAGES, "Island Guide", question).check(answer, **options)


def quoted(question, answer, **options):
    return [[quote.text for quote in claim.quotes] for claim in check(question, answer, **options)]


def test_each_sentence_gets_its_own_quote():
    answer = "The tower is painted green. The crossing takes 45 minutes. Dragons guard it."
    assert quoted("Tell me some facts.", answer) == [
        ["Its tower is 41 metres tall and is painted green."],
        ["The crossing takes 45 minutes."],
        [],
    ]


def test_a_sentence_in_chinese_is_checked_too():
    passage = Excerpt(DOCUMENT, 1, "灯塔是绿色的。渡轮每天早上从北码头出发。")
    true, false = Grounds([passage], "", "渡轮从哪里出发？").check("渡轮从北码头出发。面包店周一休息。")
    assert ([quote.text for quote in true.quotes], false.quotes) == (["渡轮每天早上从北码头出发。"], [])


def test_a_sentence_may_rest_on_two_quotes():
    (quotes,) = quoted("When?", "The lighthouse was built in 1874 and automated in 1989.")
    assert sorted(quote[-5:] for quote in quotes) == ["1874.", "1989."]


@pytest.mark.parametrize(
    ("question", "answer", "lacking"),
    [
        ("When was the lighthouse built?", "The lighthouse was built in 1875.", ["1875"]),
        ("When was the lighthouse built?", "The lighthouse was built in 45.", ["45"]),
        ("Who built the lighthouse?", "The lighthouse was built by Stevenson.", ["Stevenson"]),
        ("What is a ticket?", "A ferry ticket costs 12 billion crowns.", ["billion"]),
        ("What did repairs cost in 2014?", "Repairs in 2014 were 4,210.", ["4,210"]),
        ("Who built it?", "Alfred built the lighthouse in 1874.", ["Alfred"]),
        ("Was it built in 1989?", "Yes, the lighthouse was painted green in 1492.", ["1492"]),
        ("How did fares change?", "Fares rose by €2 billion.", ["billion", "€"]),
        ("What is a ticket?", "A ferry ticket costs forty crowns.", ["forty"]),
        ("Where does the ferry go?", "Lima.", ["Lima"]),
    ],
)
def test_a_name_or_figure_that_the_evidence_lacks_is_named_and_never_cited(question, answer, lacking):
    (claim,) = check(question, answer)
    assert (claim.quotes, claim.unsupported) == ([], lacking)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Can cars come?", "The pier is open to cars."),
        ("Can cars come?", "Yes, the pier takes cars."),
        ("How did fares change?", "Fares fell by $2 million."),
        ("What colour is it?", "The tower is not painted green."),
        ("Why was the lighthouse automated?", "Why was the lighthouse automated?"),
        ("Why was it automated?", "The lighthouse keepers disliked loneliness, storms and poor wages."),
    ],
)
def test_a_denial_an_echo_or_an_invention_is_not_cited(question, answer):
    assert quoted(question, answer) == [[]]


@pytest.mark.parametrize(
    ("question", "answer", "quote"),
    [
        ("How many employees?", "About 288000 employees.", "The staff numbers 288,000."),
        ("What is the fare?", "Twelve crowns.", "A ferry ticket costs 12 crowns."),
        ("What did repairs cost in 2014?", "Repairs in 2014 were $3,875.", "Repairs\t4,210\t3,875"),
        ("When was it automated?", "1989.", "The lighthouse was automated in 1989."),
    ],
)
def test_a_figure_is_found_in_any_usual_form(question, answer, quote):
    assert quoted(question, answer)[0][0] == quote


def test_the_values_of_json_are_checked_and_its_keys_are_not():
    answer = '{"Year Built": 1874, "keeper": "Stevenson"}'
    claims = check("When was it built?", answer, is_json=True)
    assert [(answer[one.start : one.end], bool(one.quotes)) for one in claims] == [("1874", True), ("Stevenson", False)]


@given(
    st.lists(st.sampled_from([*" ".join(FACTS).split(), "\n", "1.", "-", "987654", "语。", '"']) | st.text(max_size=3))
)
def test_claims_are_in_order_quotes_are_exact_and_an_invented_figure_is_never_cited(words):
    answer, done = " ".join(words), 0
    for claim in check("What?", answer):
        assert done <= claim.start < claim.end <= len(answer)
        assert not (claim.quotes and "987654" in answer[claim.start : claim.end])
        assert all(PASSAGES[quote.page - 1].text[quote.start :].startswith(quote.text) for quote in claim.quotes)
        done = claim.end


def test_a_decline_is_told_from_a_negative_answer():
    assert declines("The text does not say.")
    assert declines("")
    assert not declines("No, the contract does not mention a fee.")
