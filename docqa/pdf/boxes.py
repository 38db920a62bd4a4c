"""Where a page's words are. A box is left, top, right and bottom, as shares of the page as a viewer shows it."""

import struct
from bisect import bisect_left, bisect_right
from collections.abc import Iterable

Box = tuple[float, float, float, float]

ENTRY = struct.Struct("<I4H")  # the word's offset in the page's text, and its box
SCALE = 10_000
SLACK = 1.35  # boxes are joined while they fill most of the box around them, which holds only along a line


def pack(words: Iterable[tuple[int, Box]]) -> bytes:
    return b"".join(
        ENTRY.pack(offset, *[0 if edge < 0 else SCALE if edge > 1 else round(edge * SCALE) for edge in box])
        for offset, box in words
    )


def shifted(packed: bytes, by: int) -> bytes:
    return b"".join(ENTRY.pack(offset + by, *box) for offset, *box in ENTRY.iter_unpack(packed))


def covering(packed: bytes, start: int, end: int) -> list[Box]:
    """The boxes of a stretch of the page's text: about one a line, in reading order."""
    entries = list(ENTRY.iter_unpack(packed))
    offsets = [entry[0] for entry in entries]
    lines: list[Box] = []
    for _, *box in entries[max(0, bisect_right(offsets, start) - 1) : bisect_left(offsets, end)]:
        word = around([box])
        if lines and _area(both := around([lines[-1], word])) <= SLACK * (_area(lines[-1]) + _area(word)):
            lines[-1] = both
        else:
            lines.append(word)
    return list(map(_shares, lines))


def words(packed: bytes, text: str) -> list[tuple[str, Box]]:
    """Each with the white space that follows it."""
    entries = list(ENTRY.iter_unpack(packed))
    ends = [entry[0] for entry in entries[1:]] + [len(text)]
    return [(text[start:end], _shares(box)) for (start, *box), end in zip(entries, ends, strict=False)]


def _shares(box: Iterable[float]) -> Box:
    left, top, right, bottom = box
    return left / SCALE, top / SCALE, right / SCALE, bottom / SCALE


def around(boxes: Iterable[Iterable[float]]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def overlap(one: Box, other: Box) -> float:
    """As a share of the smaller box."""
    wide, high = min(one[2], other[2]) - max(one[0], other[0]), min(one[3], other[3]) - max(one[1], other[1])
    return wide * high / min(_area(one), _area(other)) if wide > 0 and high > 0 else 0


def _area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])
