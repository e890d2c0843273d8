"""What specs and programs need to know of each dtype without importing torch."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class DType:
    """A dtype's kind, and the range of the values that it holds."""

    kind: Literal["float", "complex", "int", "bool"]
    low: float
    high: float

    @property
    def differentiable(self) -> bool:
        return self.kind in ("float", "complex")


def _signed(bits: int) -> DType:
    return DType("int", -(2 ** (bits - 1)), 2 ** (bits - 1) - 1)


DTYPES = {
    "float16": DType("float", -65504, 65504),
    "bfloat16": DType("float", -3.3e38, 3.3e38),
    "float32": DType("float", -3.4e38, 3.4e38),
    "float64": DType("float", -1.7e308, 1.7e308),
    "complex64": DType("complex", -3.4e38, 3.4e38),
    "complex128": DType("complex", -1.7e308, 1.7e308),
    "uint8": DType("int", 0, 255),
    "int8": _signed(8),
    "int16": _signed(16),
    "int32": _signed(32),
    "int64": _signed(64),
    "bool": DType("bool", 0, 1),
}

ALIASES = {
    "half": "float16", "fp16": "float16", "f16": "float16", "bf16": "bfloat16",
    "float": "float32", "fp32": "float32", "f32": "float32",
    "double": "float64", "fp64": "float64", "f64": "float64",
    "cfloat": "complex64", "cdouble": "complex128",
    "short": "int16", "int": "int32", "long": "int64",
}  # fmt: skip


def canonical(name: str) -> str:
    """Gives a dtype's usual name: `torch.long` is `int64`. An unknown name stays unknown."""
    bare = name.strip().lower().removeprefix("torch.")
    return ALIASES.get(bare, bare)
