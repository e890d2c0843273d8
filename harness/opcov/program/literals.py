"""Spec values as Python source."""

import math

from opcov.core import dtypes


def literal(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key!r}: {literal(item)}" for key, item in value.items()) + "}"
    if isinstance(value, float) and not math.isfinite(value):
        return f'float("{value}")'
    if isinstance(value, str) and value.startswith("torch."):
        dtype = dtypes.canonical(value)
        if dtype in dtypes.DTYPES:
            return f"torch.{dtype}"
    return repr(value)
