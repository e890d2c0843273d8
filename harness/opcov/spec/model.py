"""The spec format. docs/spec-reference.md describes each key."""

import math
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, model_validator

from opcov.spec import fields
from opcov.spec.fields import Distinct, Words, at_most, fault

DEFAULT_BOUND = 10
DEFAULT_TIMEOUT = 30.0
MAX_ELEMENTS = 2**26
MAX_RANK = 64
MAX_SIZES = 1_000
_VECTOR_PRODUCERS = ("masked_select", "where", "nms")


class _Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _blank_means_default(cls, data: Any) -> Any:
        if isinstance(data, dict) and None in data.values():
            known = cls.keys()
            return {k: v for k, v in data.items() if v is not None or k not in known}
        return data

    @classmethod
    def keys(cls) -> list[str]:
        return [info.alias or name for name, info in cls.model_fields.items()]


class Input(_Model):
    shape: Annotated[list[fields.SizeOrName], at_most(MAX_RANK)] | None = None
    values: fields.Numbers = None
    dtype: fields.DTypeName | None = None
    range: tuple[int | FiniteFloat, int | FiniteFloat] | None = None
    grad: bool | None = None
    source: fields.ProducerName | None = Field(None, alias="from")

    @property
    def producer(self) -> fields.Producer:
        return self.source or "index_select"

    @property
    def dynamic_axes(self) -> dict[int, str]:
        return {axis: name for axis, name in enumerate(self.shape or ()) if isinstance(name, str)}

    @model_validator(mode="after")
    def _can_be_made(self) -> "Input":
        if (self.shape is None) == (self.values is None):
            raise fault("give either `shape` or `values`")
        if self.range and self.range[0] > self.range[1]:
            raise fault(f"range {list(self.range)} is [low, high]; swap the two")
        if self.range and (self.values is not None or self.source in ("nonzero", "where", "nms")):
            raise fault(f"`range` has no effect with {self.source or '`values`'}; drop it")
        if self.source:
            self._check_producer(self.source, self.shape or [])
        return self

    def _check_producer(self, producer: str, shape: list[int | str]) -> None:
        written = f"[{', '.join(map(str, shape))}]"
        if not self.dynamic_axes:
            raise fault(f"`from: {producer}` needs a name in `shape`, as in [n, 2]")
        leading = list(self.dynamic_axes) == [0]
        if producer == "nonzero" and not (leading and len(shape) == 2 and 0 < int(shape[1]) < 9):
            makes = "[n, rank], with a rank from 1 to 8"
        elif producer in _VECTOR_PRODUCERS and len(shape) != 1:
            makes = "[n]"
        else:
            return
        raise fault(f"{producer} makes {makes}, not {written} (index_select makes any shape)")


class Dim(_Model):
    bound: int = Field(DEFAULT_BOUND, ge=1)
    sizes: Annotated[list[Annotated[int, Field(ge=0)]], at_most(MAX_SIZES), Distinct] | None = None

    @property
    def sweep(self) -> list[int]:
        tenths = (math.ceil(self.bound * share / 10) for share in (4, 7, 10))
        return sorted(self.sizes or {0, 1, *tenths})

    @model_validator(mode="after")
    def _within_bound(self) -> "Dim":
        if self.bound > MAX_ELEMENTS:
            raise fault("the bound is above the limit of 2^26 elements an input; use a smaller one")
        if (size := max(self.sweep)) > self.bound:
            raise fault(f"size {size} is above the bound of {self.bound}; set `bound: {size}`")
        return self


class Tolerance(_Model):
    rtol: FiniteFloat | None = Field(None, ge=0)
    atol: FiniteFloat | None = Field(None, ge=0)

    @model_validator(mode="before")
    @classmethod
    def _one_number_sets_both(cls, data: Any) -> Any:
        return {"rtol": data, "atol": data} if isinstance(data, int | float | str) else data


class Spec(_Model):
    run: fields.RunText
    inputs: dict[fields.Name, Input]
    dims: dict[str, Dim] = Field(default_factory=dict)
    op: str | None = None
    dtypes: Annotated[list[fields.DTypeName], Words, Distinct] = Field(
        default_factory=lambda: ["float32"]
    )
    params: dict[fields.Name, fields.ParamValues] = Field(default_factory=dict)
    modes: Annotated[list[fields.ModeName], Words, Distinct] = Field(
        default_factory=lambda: list[fields.Mode](["forward"])
    )
    requires: Annotated[list[fields.Package], Words] = Field(default_factory=list)
    compare: fields.CompareText = "close"
    expect: fields.Expect = Field(default_factory=dict)
    tolerance: Tolerance = Tolerance()
    timeout: float = Field(DEFAULT_TIMEOUT, gt=0, le=86_400)
    tags: Annotated[list[fields.Tag], Words] = Field(default_factory=list)
    link: str | None = None

    @property
    def dynamic_dims(self) -> dict[str, Dim]:
        """Every name that stands in a shape, in order of appearance."""
        names = (name for given in self.inputs.values() for name in given.dynamic_axes.values())
        return {name: self.dims.get(name, _DEFAULT_DIM) for name in names}

    @property
    def case_count(self) -> int:
        return self.count_in(self.modes)

    def count_in(self, modes: Iterable[str]) -> int:
        """The number of its cases in these modes."""
        shared = sum(mode in self.modes for mode in modes)
        return len(self.dtypes) * shared * math.prod(map(len, self.params.values()))

    def never_empty(self, dim: str) -> bool:
        """Whether nms makes this dimension. It always keeps the best box."""
        return any(i.source == "nms" and i.shape == [dim] for i in self.inputs.values())


_DEFAULT_DIM = Dim()
