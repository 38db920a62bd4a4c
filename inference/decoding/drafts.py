"""Guesses the next tokens by finding the latest ones earlier in the sequence: answers mostly copy the document."""

import numpy as np

# Tokens to draft, by how many matched. A wrong guess costs a row in the step, so weak matches get few.
DRAFT_LENGTHS = (0, 2, 4, 7)


def look_up(tokens: list[int], limit: int) -> list[int]:
    """What followed the longest, then the latest, earlier occurrence of the end of `tokens`."""
    history = np.asarray(tokens)
    ends = np.flatnonzero(history[:-1] == history[-1])
    if not len(ends):
        return []
    matched = 1
    while matched < 16:
        longer = ends[ends >= matched]
        longer = longer[history[longer - matched] == history[-1 - matched]] if len(longer) else longer
        if not len(longer):
            break
        ends, matched = longer, matched + 1
    start = int(ends[-1]) + 1
    return tokens[start : start + min(limit, DRAFT_LENGTHS[min(matched, len(DRAFT_LENGTHS) - 1)])]
