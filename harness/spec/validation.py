"""Validates one spec, and words each fault with its place, its cause and the likely fix."""

import copy
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from harness.dtypes import DTYPES
from harness.spec.fields import suggest
from harness.spec.model import MAX_ELEMENTS, Dim, Input, Spec, Tolerance

_EXAMPLES = {
    "run": "run: x.sum(0)",
    "inputs": "inputs: {x: {shape: [n, 3]}}",
    "dims": "dims: {n: {bound: 16, sizes: [0, 5, 16]}}",
    "params": "params: {dim: [0, 1]}",
    "tolerance": "tolerance: {rtol: 1e-3, atol: 1e-5}",
    "timeout": "timeout: 60, in seconds",
    "range": "range: [0, 1]",
    "grad": "grad: true",
}
# Dropping one of these cannot make a fault appear elsewhere.
_INDEPENDENT = {"dtype", "dtypes", "modes", "compare", "expect", "tolerance", "timeout", "tags"}


@dataclass(frozen=True)
class Problem:
    location: tuple[str | int, ...]
    message: str
    code_line: int = 0


def validate(data: object) -> Spec | list[Problem]:
    try:
        spec = Spec.model_validate(data)
    except ValidationError as error:
        details = error.errors(include_url=False)
        # pydantic checks keys against each other only once each is sound, so look again.
        repaired = _without_faulty_keys(data, details)
        further = [] if repaired is None else validate(repaired)
        problems = [_word(detail) for detail in details]
        return list(dict.fromkeys(problems + (further if isinstance(further, list) else [])))
    return list(_conflicts(spec)) or spec


def _without_faulty_keys(data: Any, details: list[ErrorDetails]) -> Any:
    if not isinstance(data, dict):
        return None
    repaired, changed = copy.copy(data), False
    for detail in details:
        location = detail["loc"]
        if location == ("run",):
            repaired["run"], changed = "0", True
        elif location[0] in _INDEPENDENT or (len(location), detail["type"]) == _UNKNOWN_AT_TOP:
            changed |= repaired.pop(location[0], repaired) is not repaired
        elif location[0] == "inputs" and location[2:] == ("dtype",):
            given = {k: v for k, v in repaired["inputs"][location[1]].items() if k != "dtype"}
            repaired["inputs"], changed = repaired["inputs"] | {location[1]: given}, True
    return repaired if changed else None


_UNKNOWN_AT_TOP = (1, "extra_forbidden")


def _word(detail: ErrorDetails) -> Problem:
    location = tuple(step for step in detail["loc"] if step != "[key]" and step != "")
    if "range" in location[2:3]:
        return Problem(location[:3], f"{_path(location[:3])}write two numbers: range: [low, high]")
    if detail["type"] == "extra_forbidden":
        owners = {"inputs": Input.keys(), "dims": Dim.keys(), "tolerance": Tolerance.keys()}
        keys = owners[str(location[0])] if len(location) > 1 else Spec.keys()
        key = str(location[-1])
        return Problem(
            location, f"{_path(location[:-1])}unknown key {key!r} ({suggest(key, keys)})"
        )
    if detail["type"] == "missing":
        key = str(location[-1])
        return Problem(location, f"`{key}` is missing (for example, {_EXAMPLES[key]})")
    if detail["type"] == "spec":
        return Problem(location, _path(location) + detail["msg"], detail["ctx"]["line"])
    mapping_wanted = detail["type"] in ("model_type", "dict_type")
    cause = "expected keys and values" if mapping_wanted else detail["msg"].replace("Input ", "")
    example = next((_EXAMPLES[s] for s in map(str, reversed(location)) if s in _EXAMPLES), None)
    fix = f"for example, {example}" if example else "check the quotes and the indentation"
    return Problem(location, f"{_path(location)}{cause}, not {detail['input']!r:.60} ({fix})")


def _path(location: tuple[str | int, ...]) -> str:
    names = [step for step in location if isinstance(step, str)]
    return f"{'.'.join(names)}: " if names else ""


def _conflicts(spec: Spec) -> Iterator[Problem]:
    """Faults that lie between keys."""
    dims = spec.dynamic_dims
    for name in spec.params.keys() & spec.inputs.keys():
        yield Problem(("params", name), f"{name!r} names an input and a param; rename one")
    for name, dim in spec.dims.items():
        if name not in dims:
            fix = suggest(name, dims) if dims else f"put it in one, as in [{name}, 3]"
            yield Problem(("dims", name), f"dims: no shape has a dimension {name!r} ({fix})")
        elif 0 in (dim.sizes or ()) and spec.never_empty(name):
            yield Problem(("dims", name), f"dims.{name}: nms cannot give size 0; drop that size")
    for name, given in spec.inputs.items():
        for message in _input_conflicts(given, spec, dims):
            yield Problem(("inputs", name), f"inputs.{name}: {message}")


def _input_conflicts(given: Input, spec: Spec, dims: dict[str, Dim]) -> Iterator[str]:
    extents = [dims[e].bound if isinstance(e, str) else e for e in given.shape or ()]
    if (elements := math.prod(max(e, 1) for e in extents)) > MAX_ELEMENTS:
        yield f"{elements:,} elements are above the limit of 2^26 an input; use a smaller shape"
    if not (given.grad or given.range or given.values is not None):
        return
    numbers = list(given.range or _flat(given.values))
    for name in [given.dtype] if given.dtype else spec.dtypes:
        dtype = DTYPES[name]
        if given.grad and not dtype.differentiable:
            yield f"{name} has no gradient; drop `grad` or use a floating dtype"
        if dtype.kind == "bool" and given.range:
            continue
        top = dtype.high + (1 if given.range else 0)
        for number in numbers:
            if not (dtype.low <= number <= top or (dtype.differentiable and _special(number))):
                yield f"{name} cannot hold {number}; use a wider dtype or another value"
                break
        else:
            whole = given.dtype and not dtype.differentiable and not given.range
            if whole and any(number != int(number) for number in numbers):
                yield f"{name} cannot hold fractions; use whole numbers or a floating dtype"


def _special(number: float) -> bool:
    return isinstance(number, float) and not math.isfinite(number)


def _flat(values: Any) -> Iterator[float]:
    if isinstance(values, list):
        for item in values:
            yield from _flat(item)
    elif values is not None:
        yield values
