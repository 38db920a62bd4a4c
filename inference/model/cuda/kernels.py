"""Triton's side of attention. `heads` is [rows, HEADS, WIDTH]: query heads, then key heads, then value heads."""

import triton
import triton.language as tl

HIDDEN = tl.constexpr(-1e30)  # finite, so that a query which sees none of a share of the keys gives no NaN


@triton.jit
def rotate(
    heads: tl.tensor,
    cosines: tl.tensor,
    sines: tl.tensor,
    query_norm: tl.tensor,
    key_norm: tl.tensor,
    epsilon: tl.tensor,
    HEADS: tl.constexpr,
    QUERY_HEADS: tl.constexpr,
    WIDTH: tl.constexpr,
    NORMED: tl.constexpr,
) -> None:
    """One program for each row and head of queries or keys."""
    row, head, columns = tl.program_id(0), tl.program_id(1), tl.arange(0, WIDTH // 2)
    at = heads + (row * HEADS + head) * WIDTH + columns
    first, second = tl.load(at).to(tl.float32), tl.load(at + WIDTH // 2).to(tl.float32)
    if NORMED:
        norm = query_norm if head < QUERY_HEADS else key_norm
        factor = tl.rsqrt(tl.sum(first * first + second * second) / WIDTH + epsilon)
        first *= factor * tl.load(norm + columns).to(tl.float32)
        second *= factor * tl.load(norm + WIDTH // 2 + columns).to(tl.float32)
    cosine = tl.load(cosines + row * WIDTH + columns).to(tl.float32)
    sine = tl.load(sines + row * WIDTH + columns).to(tl.float32)
    tl.store(at, first * cosine - second * sine)
    tl.store(at + WIDTH // 2, second * cosine + first * sine)


@triton.jit
def attend(
    heads: tl.tensor,
    keys: tl.tensor,
    values: tl.tensor,
    head_stride: tl.tensor,
    slots: tl.tensor,
    tiles: tl.tensor,
    scale: tl.tensor,
    shares: tl.tensor,
    weights: tl.tensor,
    HEADS: tl.constexpr,
    QUERY_HEADS: tl.constexpr,
    WIDTH: tl.constexpr,
    GROUP: tl.constexpr,
    QUERIES: tl.constexpr,
    KEYS: tl.constexpr,
    SHARES: tl.constexpr,
) -> None:
    """One program for each tile, key head and share of the keys: a few rows alone would leave most of the GPU idle.

    `shares` is [rows, QUERY_HEADS, SHARES, WIDTH], and `weights` has the logarithm of each one's weight.
    """
    tile, head, share = tiles + 4 * tl.program_id(0), tl.program_id(1).to(tl.int64), tl.program_id(2)
    count = tl.load(tile + 1)
    if count > 0:
        first, table, position = tl.load(tile), tl.load(tile + 2), tl.load(tile + 3)
        lanes, columns = tl.arange(0, QUERIES), tl.arange(0, WIDTH)[None, :]
        rows, query_heads = lanes // GROUP, head * GROUP + lanes % GROUP
        used = rows < count
        queries = tl.load(heads + ((first + rows) * HEADS + query_heads)[:, None] * WIDTH + columns, used[:, None], 0.0)

        highest, total = tl.full([QUERIES], HIDDEN, tl.float32), tl.zeros([QUERIES], tl.float32)
        mixed = tl.zeros([QUERIES, WIDTH], tl.float32)
        length = (position + count).to(tl.int32)
        stretch = tl.cdiv(length, SHARES * KEYS) * KEYS
        for start in range(share * stretch, tl.minimum((share + 1) * stretch, length), KEYS):
            places = start + tl.arange(0, KEYS)
            real = places < length
            at = head * head_stride + tl.load(slots + table + places, real, 0)[:, None] * WIDTH + columns
            scores = tl.dot(queries, tl.trans(tl.load(keys + at, real[:, None], 0.0))) * scale
            seen = places[None, :] <= (position + rows)[:, None]
            top = tl.maximum(highest, tl.max(tl.where(seen, scores, HIDDEN), 1))
            chances, fade = tl.exp2(tl.where(seen, scores - top[:, None], HIDDEN)), tl.exp2(highest - top)
            block = tl.load(values + at, real[:, None], 0.0)
            mixed = mixed * fade[:, None] + tl.dot(chances.to(block.dtype), block)
            highest, total = top, total * fade + tl.sum(chances, 1)

        place, total = ((first + rows) * QUERY_HEADS + query_heads) * SHARES + share, tl.maximum(total, 1.0)
        tl.store(shares + place[:, None] * WIDTH + columns, mixed / total[:, None], used[:, None])
        tl.store(weights + place, highest + tl.log2(total), used)


@triton.jit
def join(shares: tl.tensor, weights: tl.tensor, result: tl.tensor, WIDTH: tl.constexpr, SHARES: tl.constexpr) -> None:
    """One program for each row and query head."""
    places, columns = tl.program_id(0) * SHARES + tl.arange(0, SHARES), tl.arange(0, WIDTH)
    logarithms = tl.load(weights + places)
    weight = tl.exp2(logarithms - tl.max(logarithms))
    mixed = tl.sum(tl.load(shares + places[:, None] * WIDTH + columns[None, :]) * weight[:, None], 0)
    tl.store(result + tl.program_id(0) * WIDTH + columns, mixed / tl.sum(weight))
