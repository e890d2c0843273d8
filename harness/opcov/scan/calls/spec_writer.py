"""Writes a run of steps as one spec: its inputs, its dimensions and its code."""

import itertools
import math
import re
from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from opcov.core.dtypes import DTYPES
from opcov.program.literals import literal
from opcov.scan.calls.journal import SIZE, CallStep, Extent, Operand
from opcov.scan.calls.shrinking import Relate, Shrink, Shrinker
from opcov.spec.model import DEFAULT_BOUND

POSITIVE = (0.1, 0.9)
# Which of two writes to one place wins is not defined, so their indices must differ.
_OVERWRITES = re.compile(r"__setitem__|(index_put|index_copy|scatter|put)_?")
# Nor is the order of ties.
_RANKS = re.compile(r"(arg)?(sort|max|min)|topk|kthvalue|median|cumm(ax|in)")
_IN_PLACE = re.compile(r"[^_]_$|__(setitem|i(?!n[tdv])\w+)__$")
_UNINITIALISED = re.compile(r"(new_)?empty(_like|_strided)?|new")


class Choices(NamedTuple):
    relate: Relate
    shrink: Shrink
    integers: tuple[int, int] | None  # their range; None: distinct, where that matters
    positive: bool


def _names(*first: str) -> Iterator[str]:
    yield from first
    yield from (f"{first[0]}{number}" for number in itertools.count(len(first) + 1))


class SpecWriter:
    def __init__(self, steps: Sequence[CallStep], choices: Choices) -> None:
        self.steps, self.choices = steps, choices
        self.shrinker = Shrinker(steps, choices.shrink, choices.relate)
        self.inputs: dict[str, dict[str, Any]] = {}
        self.dims: dict[str, dict[str, Any]] = {}
        self.lines: list[str] = []
        self._variables: dict[int, str] = {}
        self._dim_names: dict[Hashable, str] = {}
        self._fresh = {
            "input": _names("x", "y", "z", "w"),
            "mask": _names("mask"),
            "result": (f"t{number}" for number in itertools.count(1)),
            "dim": _names("n", "m", "k"),
        }

    def spec(self) -> dict[str, Any]:
        last = self.steps[-1]
        if last.op.startswith("torch.ops.torchvision.") or self._any(r"nms|\w*roi_\w+"):
            self.lines.append("import torchvision")
        for step in self.steps:
            self._write(step)
        tensors = [given for name, given in self.inputs.items() if not name.endswith("_rows")]
        dtype = next((given["dtype"] for given in tensors), "bool")
        for given in tensors:
            if given["dtype"] == dtype:
                del given["dtype"]
        spec = {"op": last.op, "inputs": self.inputs, "dims": self.dims, "dtypes": [dtype]}
        spec["requires"] = ["torchvision"] * ("import torchvision" in self.lines)
        spec["run"] = "\n".join(self.lines)
        if self._any(_UNINITIALISED):
            spec["compare"] = "shape"
        elif "sorted=False" in last.text:
            spec["compare"] = "unordered"
        return {key: value for key, value in spec.items() if value or key == "inputs"}

    def _any(self, pattern: str | re.Pattern[str]) -> bool:
        return any(re.fullmatch(pattern, step.op.rpartition(".")[2]) for step in self.steps)

    def _write(self, step: CallStep) -> None:
        # Tensors first, so that a size can be read from one of them.
        for position, operand in sorted(enumerate(step.operands), key=lambda p: p[1].dtype == SIZE):
            if operand.identity not in self._variables:
                self._variables[operand.identity] = self._provide(step, position, operand)
        names = [self._variables[operand.identity] for operand in step.operands]
        numbers = [literal(self.shrinker.number(step, number)) for number in step.numbers]
        call = step.text.format(t=names, c=numbers)
        is_last = step is self.steps[-1]
        if step.returns == "nothing":
            self.lines += [call, *names[:is_last]]
            self._variables[step.results[0]] = names[0]
            return
        if is_last and not step.autocast:
            self.lines.append(call)
            return
        results = [next(self._fresh["result"]) for _ in step.results]
        self._variables.update(zip(step.results, results, strict=True))
        target = ", ".join(results) + "," * (step.returns == "many" and len(results) == 1)
        if step.autocast:
            self.lines.append(f"with torch.autocast(device.type, {step.autocast}):")
        self.lines += [f"{'    ' * bool(step.autocast)}{target} = {call}", *[target] * is_last]

    def _provide(self, step: CallStep, position: int, operand: Operand) -> str:
        """Makes an input for an operand that no step of this spec computes."""
        if operand.dtype == SIZE:
            return self._size(operand.extents[0])
        if operand.selects and not operand.extents:
            return self._mask(operand, Extent.of(operand.selects))
        name = next(self._fresh["input"])
        shape = [self._axis(operand, extent) for extent in operand.shape]
        self.inputs[name] = {"shape": shape, "dtype": operand.dtype} | self._data(operand)
        for axis, extent in enumerate(operand.shape):
            if isinstance(extent, Extent) and operand.after_fallback:
                self.lines.append(f"{name} = {name}.narrow({axis}, 0, len({self._rows(extent)}))")
        if operand.positions:
            self.lines.append(f"{name} = {name}.to(torch.ones(1, device=device).nonzero().dtype)")
        writes = _IN_PLACE.search(step.op) or "inplace=True" in step.text
        if position == 0 and operand.grad and writes:
            self.lines.append(f"{name} = {name}.clone()")  # a leaf cannot be written to
        if position == 0 and step.op.endswith(".nms") and not operand.extents:
            corners = f"[{name}[:, :2], {name}[:, :2] + {name}[:, 2:]]"
            self.lines.append(f"{name} = torch.cat({corners}, 1)")
        return name

    def _data(self, operand: Operand) -> dict[str, Any]:
        dtype, choices = DTYPES[operand.dtype], self.choices
        data: dict[str, Any] = {"grad": True} if operand.grad else {}
        dynamic = [] if operand.after_fallback else operand.extents
        if dynamic and all(extent.origin.kind == "bool_index" for extent in dynamic):
            data["from"] = "bool_index"
        if dtype.kind == "int":
            is_vector = len(operand.shape) == len(dynamic) == 1
            if not choices.integers and is_vector and self._any(_OVERWRITES):
                return {"from": "where"}
            top = int(min(dtype.high, 10_000)) if self._any(_RANKS) else 4
            data["range"] = list(choices.integers or (0 if operand.shape else 1, top))
        elif dtype.kind == "float" and (choices.positive or "import torchvision" in self.lines):
            data["range"] = list(POSITIVE)  # boxes, and a region's index into the batch
        return data

    def _axis(self, operand: Operand, extent: int | Extent) -> int | str:
        if isinstance(extent, int):
            return self.shrinker.size(extent)
        name = self._dim(extent)
        bound: int = self.dims.get(name, {}).get("bound", DEFAULT_BOUND)
        return bound if operand.after_fallback else name

    def _dim(self, extent: Extent) -> str:
        relate = self.choices.relate
        key = extent if relate == "apart" else extent.real
        if key not in self._dim_names:
            self._dim_names[key] = name = next(self._fresh["dim"])
            if relate == "pinned":
                size = extent.at(self.shrinker.pinned)
                bound = max(size + 1, extent.at(self.shrinker.bounds))
                self.dims[name] = {"bound": bound, "sizes": [size]}
        return self._dim_names[key]

    def _rows(self, extent: Extent) -> str:
        """An input that is there for its length alone."""
        dim = self._dim(extent)
        self.inputs.setdefault(f"{dim}_rows", {"shape": [dim], "dtype": "int32"})
        return f"{dim}_rows"

    def _size(self, extent: Extent) -> str:
        dim = self._dim(extent)
        for name, given in self.inputs.items():
            if dim in given["shape"]:
                return f"{name}.shape[{given['shape'].index(dim)}]"
        return f"{self._rows(extent)}.shape[0]"

    def _mask(self, operand: Operand, count: Extent) -> str:
        """A static mask with as many true elements as the sweep asks for, spread about."""
        shape = [self.shrinker.size(extent) for extent in operand.shape if isinstance(extent, int)]
        total, dim = math.prod(shape), self._dim(count)
        below = [max(0, min(4, total - 2)), max(0, min(7, total - 1))]
        sizes = self.dims.get(dim, {}).get("sizes") or [0, 1, *below, total]
        self.dims[dim] = {"bound": total, "sizes": sorted({min(size, total) for size in sizes})}
        stride = next(s for s in itertools.count(3) if math.gcd(s, total) == 1 or not total)
        mask = f"(torch.arange({total}) * {stride} % {total} < len({self._rows(count)}))"
        mask += f".view({shape})" if len(shape) != 1 else ""
        cast = "" if operand.dtype == "bool" else f", torch.{operand.dtype}"
        name = next(self._fresh["mask"])
        self.lines.append(f"{name} = {mask}.to(device{cast})")
        return name
