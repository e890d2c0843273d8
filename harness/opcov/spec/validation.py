"""Validates one spec, and words each fault with its place, its cause and the likely fix."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from opcov.core.dtypes import DTYPES
from opcov.spec.fields import brief, nearest, suggest
from opcov.spec.model import MAX_ELEMENTS, Dim, Input, Spec, Tolerance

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
_KEYS: dict[str | None, list[str]] = {
    None: Spec.keys(),
    "inputs": Input.keys(),
    "dims": Dim.keys(),
    "tolerance": Tolerance.keys(),
}
_HOMES = {
    None: "directly under the spec's name",
    "inputs": "in an input",
    "dims": "under a name in `dims`",
    "tolerance": "under `tolerance`",
}
_MAX_WORDED = 1_000


@dataclass(frozen=True)
class Problem:
    location: tuple[str | int, ...]
    message: str
    code_line: int = 0
    missing: bool = False  # a required key is absent
    unused_dim: bool = False  # `dims` has a name that no shape has


def amount(count: int) -> str:
    return f"{count:,}" if count < 10**18 else "over 10^18"


def validate(data: object) -> Spec | list[Problem]:
    try:
        spec = Spec.model_validate(data)
    except ValidationError as error:
        details = error.errors(include_url=False)
        problems = [_word(detail) for detail in details[:_MAX_WORDED]]
        if isinstance(data, dict) and len(details) <= _MAX_WORDED:
            problems += _hidden(data, details)
        return list(dict.fromkeys(problems))
    return list(_conflicts(spec)) or spec


def _hidden(data: dict[str, Any], details: list[ErrorDetails]) -> list[Problem]:
    """Finds the faults between keys, which pydantic checks only once each key is sound."""
    repaired = data
    for detail in details:
        repaired = _replaced(repaired, *_repair(detail))
    further = validate(repaired) if repaired != data else []
    if not isinstance(further, list):
        return []
    lost_inputs = repaired.get("inputs", {}).keys() != _keys(data.get("inputs"))
    return [p for p in further if not (lost_inputs and p.unused_dim)]


def _keys(data: object) -> object:
    return data.keys() if isinstance(data, dict) else None


def _repair(detail: ErrorDetails) -> tuple[tuple[str | int, ...], object]:
    """The part to replace (None drops it), chosen so that no fault appears that is not there."""
    location = detail["loc"]
    top, key = location[0], str(location[2]) if len(location) > 2 else ""
    if len(location) == 1:
        return location, {"run": "0", "inputs": {}}.get(str(top))
    if top not in ("inputs", "dims", "params"):
        return (top,), None
    if detail["type"] == "extra_forbidden":
        key = nearest(key, _KEYS[str(top)]) or key
    if key in ("", "[key]", "shape", "values", "bound") or top == "params":
        return location[:2], {"bound": 1} if top == "dims" else None
    return location[:3], None


def _replaced(data: Any, location: tuple[str | int, ...], value: object) -> Any:
    """Copies the data with one part replaced, since aliases may share it with other specs."""
    step, *rest = location
    if rest:
        inner = data.get(step)
        if not isinstance(inner, dict):
            return data
        value = _replaced(inner, tuple(rest), value)
    return {k: v for k, v in data.items() if k != step} if value is None else data | {step: value}


def _word(detail: ErrorDetails) -> Problem:
    location = detail["loc"]
    if detail["type"] == "extra_forbidden":
        key = str(location[-1])
        hint = _placement(key, str(location[0]) if len(location) > 1 else None)
        return Problem(location, f"{_path(location[:-1])}unknown key {brief(key)} ({hint})")
    location = tuple(step for step in location if step != "[key]" and step != "")
    if location[:1] + location[2:3] == ("inputs", "range"):
        return Problem(location[:3], f"{_path(location[:3])}write two numbers: range: [low, high]")
    if detail["type"] == "missing":
        key = str(location[-1])
        return Problem((), f"`{key}` is missing (for example, {_EXAMPLES[key]})", missing=True)
    if detail["type"] == "spec":
        return Problem(location, _path(location) + detail["msg"], detail["ctx"]["line"])
    mapping_wanted = detail["type"] in ("model_type", "dict_type")
    cause = "expected keys and values" if mapping_wanted else detail["msg"].replace("Input ", "")
    example = next((_EXAMPLES[s] for s in map(str, reversed(location)) if s in _EXAMPLES), None)
    fix = f"for example, {example}" if example else "check the quotes and the indentation"
    return Problem(location, f"{_path(location)}{cause}, not {brief(detail['input'])} ({fix})")


def _placement(key: str, owner: str | None) -> str:
    home = next((home for home, keys in _KEYS.items() if key in keys), owner)
    near = nearest(key, _KEYS[owner])
    if home != owner and not (near and near.rstrip("s") == key.rstrip("s")):
        return f"it belongs {_HOMES[home]}"
    if ":" in key:
        return "put a space after the colon"
    return suggest(key, _KEYS[owner])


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
            message = f"dims: no shape has a dimension {name!r} ({fix})"
            yield Problem(("dims", name), message, unused_dim=True)
        elif 0 in (dim.sizes or ()) and spec.never_empty(name):
            yield Problem(("dims", name), f"dims.{name}: nms cannot give size 0; drop that size")
    for name, given in spec.inputs.items():
        for message in _input_conflicts(given, spec, dims):
            yield Problem(("inputs", name), f"inputs.{name}: {message}")


def _input_conflicts(given: Input, spec: Spec, dims: dict[str, Dim]) -> Iterator[str]:
    extents = [dims[e].bound if isinstance(e, str) else e for e in given.shape or ()]
    if (elements := math.prod(max(e, 1) for e in extents)) > MAX_ELEMENTS:
        yield f"{amount(elements)} elements are above the limit of 2^26 an input; use fewer"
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
