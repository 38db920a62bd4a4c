from hypothesis import given
from hypothesis import strategies as st

from inference.decoding.drafts import look_up


def test_the_longest_match_wins_over_the_latest():
    assert look_up([1, 2, 3, 4, 5, 9, 3, 8, 1, 2, 3], 2) == [4, 5]


def test_a_new_token_drafts_nothing():
    assert look_up([1, 2, 3], 5) == []


@given(st.lists(st.integers(0, 3), min_size=1, max_size=40), st.integers(0, 10))
def test_a_draft_is_what_followed_the_last_token_before(tokens, limit):
    draft = look_up(tokens, limit)
    assert len(draft) <= limit
    assert bool(draft) == (limit > 0 and tokens[-1] in tokens[:-1])
    assert bytes([tokens[-1], *draft]) in bytes(tokens)
