from uuid import uuid4

import pytest

from docqa.answers.citations import closest_sentence, declines
from docqa.answers.evidence import lead_hit
from docqa.library.excerpts import Excerpt
from docqa.library.sections import Section
from docqa.search.ranking import Hit
from tests.pdfs import FACTS

HERE, THERE = (Excerpt(uuid4(), page, FACTS[page - 1]) for page in (1, 2))


@pytest.mark.parametrize(("there", "here", "chosen"), [(-4, -9, HERE), (5, 4, HERE), (5, -5, THERE)])
def test_a_follow_up_moves_only_for_a_clearly_better_passage(there, here, chosen):
    hits = [Hit(THERE, there), Hit(HERE, here)]
    assert lead_hit(hits, Section((HERE,))).passage == chosen
    assert lead_hit(hits, None).passage == THERE


def test_the_quote_is_the_sentence_that_bears_out_the_answer_on_its_own_page():
    quote = closest_sentence([HERE, THERE], "How long is it?", "45 minutes.")
    assert (quote.page, quote.text) == (2, "The crossing takes 45 minutes.")


def test_a_decline_is_told_from_a_negative_answer():
    assert declines("The text does not say.")
    assert declines("")
    assert not declines("No, the contract does not mention a fee.")


def test_a_figure_in_the_answer_outweighs_shared_words():
    page = Excerpt(uuid4(), 1, "About 17,000 employees have joined a union. The staff numbers 288,000.")
    assert "288,000" in closest_sentence([page], "How many employees?", "About 288,000 employees.").text


def test_an_unrelated_sentence_is_never_quoted():
    assert closest_sentence([HERE, THERE], "What is the capital of Peru?", "Lima.") is None
