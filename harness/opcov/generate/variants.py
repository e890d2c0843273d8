"""Chooses the specs of one op: which placements of the dynamic dimension, dtypes and modes."""

import math
from dataclasses import dataclass, field
from typing import Any

from opcov.core.dtypes import DTYPES
from opcov.generate import derive
from opcov.generate.calls import CallTemplate, InputData
from opcov.generate.opinfo import Op
from opcov.generate.proof import objection
from opcov.generate.recipe import Recipe

Specs = dict[str, dict[str, Any]]

_TIE_FREE_INTEGERS = [-1_000_000, 1_000_000]


@dataclass
class Variants:
    """One op's specs. For time's sake, only the main placement gets every mode and dtype."""

    op: Op
    recipe: Recipe
    specs: Specs = field(default_factory=dict)
    refused: dict[str, str] = field(default_factory=dict)

    def choose(self) -> "Variants":
        forms = {"": self.recipe.call} if self.recipe.call else derive.calls(self.op)
        for form, text in (forms | self.recipe.forms).items():
            main = True
            for placement, call in CallTemplate.parse(text).placements():
                name = ".".join(filter(None, [form, placement])) or "first"
                if self._add_placement(name, call, main=main, first_form=not form):
                    main = False
        return self

    @property
    def _dtypes(self) -> dict[str, str]:
        """The dtypes to test, by the word that ends a spec's name. The first is the main one."""
        exact = ("bool",) if self.recipe.logical else ("int64", "int32", "bool")
        kinds = [("float32",), ("bfloat16",), exact]
        found = [next((d for d in kind if d in self.op.dtypes), None) for kind in kinds]
        chosen = [dtype for dtype in found if dtype] or ["complex64"]
        return {"bf16" if d == "bfloat16" else DTYPES[d].kind: d for d in chosen}

    def _add_placement(
        self, name: str, call: CallTemplate, *, main: bool, first_form: bool
    ) -> bool:
        (_, dtype), *other_dtypes = self._dtypes.items()
        name, row = f"{self.op.short_name}.{name}", self.op.row
        spec = self._spec(row, call, dtype)
        if not self._admit(name, spec):
            return False
        if main and first_form:
            spec["modes"].append("no_dispatcher")
        if self.op.differentiable and (main or first_form):
            self._add_backward(name, spec)
        if main and (first_form or self.op.kind == "reduction"):
            for word, other in other_dtypes:
                self._admit(f"{name}.{word}", self._spec(row, call, other))
        if first_form and self.recipe.in_place and call.code.startswith("$("):
            self._add_in_place(name.rpartition(".")[2], call, dtype, main=main)
        return True

    def _add_backward(self, name: str, spec: dict[str, Any]) -> None:
        if "compare" in spec:
            # The gradient inherits the draw, or the choice of sign, and takes no expression.
            self._admit(f"{name}.grad", spec | {"modes": ["backward"], "compare": "shape"})
        elif reason := objection(spec | {"modes": ["backward"]}):
            self.refused[f"{name}.grad"] = reason
        else:
            spec["modes"].append("backward")

    def _add_in_place(self, placement: str, call: CallTemplate, dtype: str, *, main: bool) -> None:
        name = self.op.short_name
        if row := self.op.in_place_row:
            spec = self._spec(row, call, dtype)
            if self._admit(f"{name}_.{placement}", spec) and main:
                spec["modes"].append("no_dispatcher")
        elif self.op.takes_inplace and main:
            self._admit(f"{name}.inplace", self._spec(self.op.row, call, dtype, inplace=True))

    def _admit(self, name: str, spec: dict[str, Any]) -> bool:
        if reason := objection(spec):
            self.refused[name] = reason
        else:
            self.specs[name] = spec
        return not reason

    def _spec(self, row: str, call: CallTemplate, dtype: str, **keywords: object) -> dict[str, Any]:
        callee = row.removeprefix("torch.Tensor").replace("torch.nn.functional.", "F.")
        spec: dict[str, Any] = {
            "op": row,
            "inputs": {name: self._for_dtype(given, dtype) for name, given in call.inputs.items()},
            "dtypes": [dtype],
            "modes": ["forward"],
            "run": call.source(callee, **keywords),
        }
        if self.recipe.comparison:
            spec["compare"] = self.recipe.comparison
        if self.recipe.sizes:
            spec["dims"] = {"n": {"sizes": self.recipe.sizes}}
        return spec

    def _for_dtype(self, given: InputData, dtype: str) -> InputData:
        """Fits an input's range to the dtype. Most hold too few integers to be worth keeping."""
        if DTYPES[dtype].differentiable or "dtype" in given or "shape" not in given:
            return given
        bare = {key: value for key, value in given.items() if key != "range"}
        if dtype == "bool":
            return bare
        if self.recipe.distinct:
            return bare | {"range": _TIE_FREE_INTEGERS}
        low, high = given.get("range", (0, math.inf))
        if high <= 1:
            return bare | {"range": [math.floor(low), math.ceil(high) + 1]}
        return given if low > 1 else bare
