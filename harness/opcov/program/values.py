"""Writes the source of seeded host data, and of the values that fill its padding."""

import math

from opcov.core.dtypes import DTYPES
from opcov.program.literals import literal
from opcov.spec.model import Input

FLOAT_RANGE = (-2, 2)
INTEGER_RANGE = (1, 10)


def stated(given: Input, dtype: str) -> str:
    return f"torch.tensor({literal(given.values)}, dtype=torch.{dtype})"


def drawn(given: Input, dtype: str, shape: list[int], position: int, pad: str | None) -> str:
    """Random values within the input's range. `pad` names the padding argument, if there is one."""
    kind = DTYPES[dtype].kind
    if kind == "bool":
        # The data leans away from its padding, so that any() and all() cannot be right by luck.
        return f"torch.rand({shape}, dtype=torch.float32) < 0.5" + (f" - {pad} / 4" if pad else "")
    if kind == "int":
        first, last = _integer_ends(given)
        if pad and follows_padding(given, dtype):
            # The padding is an end of the range, so max() could find it in the data by luck.
            ends = f"{first} + ({pad} < -1), {last + 1} - ({pad} > 1)"
            return f"torch.randint({ends}, {shape}, dtype=torch.{dtype})"
        return f"torch.randint({first}, {last + 1}, {shape}, dtype=torch.{dtype})"
    low, high = given.range or FLOAT_RANGE
    count = math.prod(shape)
    if dtype not in ("bfloat16", "float16") or not 1 < count <= 4096:
        return f"torch.empty({shape}, dtype=torch.{dtype}).uniform_({low}, {high})"
    # Random 16-bit values tie, and ties may be broken either way. The uneven margins keep
    # values from mirroring each other, or those of the next input.
    step = (high - low) / count
    start, end = low + step * (0.2 + position % 4 / 5), high - step * 0.5
    spaced = f"torch.linspace({start:.6g}, {end:.6g}, {count}, dtype=torch.float32)"
    return f"{spaced}[torch.randperm({count})].view({shape}).to(torch.{dtype})"


def follows_padding(given: Input, dtype: str) -> bool:
    """Whether `pad` changes the data too: at 2 and -2, no value in it equals the padding."""
    kind = DTYPES[dtype].kind
    if kind == "int" and given.range:
        first, last = _integer_ends(given)
        return first < last
    return kind == "bool"


def padding(given: Input, dtype: str, pad: str) -> str:
    """Far above the data for pad=1, far below it for pad=-1, and zero for pad=0.

    Within half of the dtype's reach, because another input may bring pad=2.
    """
    info = DTYPES[dtype]
    if info.kind == "bool":
        return f"{pad} > 0"
    if info.kind == "int" and given.range:  # may be indices, which have to stay valid
        first, last = _integer_ends(given)
        return f"{last} if {pad} > 0 else {first}"
    if info.kind == "int":
        return f"{min(100, info.high // 2)} * {pad}" if info.low else f"100 if {pad} > 0 else 0"
    reach = max(10, *map(abs, given.range or FLOAT_RANGE))
    return f"{min(100 * reach, info.high / 2):.6g} * {pad}"


def _integer_ends(given: Input) -> tuple[int, int]:
    """`high` is left out, as in torch.randint, unless that leaves fewer than two values."""
    low, high = given.range or INTEGER_RANGE
    first, last = math.ceil(low), math.ceil(high) - 1
    return (first, last) if last > first else (first, max(first, math.floor(high)))
