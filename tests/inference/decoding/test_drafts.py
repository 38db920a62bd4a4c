from hypothesis import given
from hypothesis import strategies as st

from inference.decoding.drafts import Drafts, count_accepted

CLAUSE = list(range(100, 130))
texts = st.lists(st.integers(0, 3), max_size=40)


def after(reply, **sources):
    drafts = Drafts(**sources)
    for token in reply:
        drafts.add(token)
    return drafts


def test_the_longest_match_wins():
    assert after([1, 2, 3], prompt=[9, 3, 8, 1, 2, 3, 4, 5, 2, 3, 7]).guess(2).tokens == [4, 5]


def test_a_new_token_drafts_nothing():
    assert after([4], prompt=[1, 2, 3]).guess(5).tokens == []


def test_a_reply_can_copy_itself():
    assert after([5, 6, 7, 5], prompt=[1]).guess(2).tokens == [6, 7]


@given(texts.filter(bool), texts.filter(bool), st.integers(0, 10))
def test_a_guess_is_what_followed_the_last_token_before(prompt, reply, limit):
    guess, tokens = after(reply, prompt=prompt).guess(limit), prompt + reply
    assert len(guess.chances) == len(guess.tokens) <= limit
    assert bool(guess.tokens) == (limit > 0 and tokens[-1] in tokens[:-1])
    assert bytes([tokens[-1], *guess.tokens]) in bytes(tokens)


def test_a_prediction_finds_its_place_after_a_change_an_insertion_and_a_cut():
    assert after([*CLAUSE[:5], 7, CLAUSE[6]], prediction=CLAUSE).guess(3).tokens == CLAUSE[7:10]
    assert after([*CLAUSE[:5], 7, 8, CLAUSE[5]], prediction=CLAUSE).guess(3).tokens == CLAUSE[6:9]
    assert after([*CLAUSE[:5], CLAUSE[20]], prediction=CLAUSE).guess(3).tokens == CLAUSE[21:24]


def test_of_equal_matches_a_prediction_takes_the_next_ahead():
    assert after([1, 2, 3, 4, 5, 9, 2], prediction=[1, 2, 3, 4, 5, 6, 2, 7, 2, 8]).guess(1).tokens == [7]


def test_chances_follow_what_is_seen_though_nothing_is_drafted():
    right, wrong = after(CLAUSE[:20], prediction=CLAUSE), after(CLAUSE[::-1], prediction=CLAUSE)
    assert right.guess(1).chances[0] > 0.95
    assert wrong.guess(1).chances[0] < 0.1


def test_accepted_tokens_are_those_that_the_reply_kept():
    assert count_accepted(CLAUSE, CLAUSE) == 30
    assert count_accepted(CLAUSE, [*CLAUSE[:10], 7, 8, *CLAUSE[11:]]) == 29
    assert count_accepted(CLAUSE, [7, *CLAUSE, *CLAUSE]) == 30
    assert count_accepted(CLAUSE, CLAUSE[::-1]) == count_accepted([], CLAUSE) == 0
    assert count_accepted([5], [5, 2]) == 1


@given(texts, texts)
def test_no_token_is_counted_twice(prediction, reply):
    assert count_accepted(prediction, reply) <= min(len(prediction), len(reply))
    assert count_accepted(prediction, prediction + reply) == len(prediction)
