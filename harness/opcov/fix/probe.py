"""Runs inside the user's program, and notes the kind and shape of each expression's value."""

import inspect
import json
import os
from collections import Counter
from typing import Any

import numpy as np
import torch
from torch import nn

from opcov.fix.seen import Occurrence, Seen
from opcov.oracle.nests import dtype_name
from opcov.scan.runs.inside.hooks import unseen
from opcov.scan.runs.inside.steps import Steps

_IN_ORDER = 48  # the values of an expression that are all kept
_WATCHED = 4000  # those among which a new kind, rank or number is looked for
_BUILT_IN = (len, max, min, int, float, range, abs)
# The trials find other layers that mix rows, but these mix them only in training.
_MIXING = nn.modules.batchnorm._BatchNorm


def current_step() -> int:
    return Steps.current.ended if Steps.current else 0


class Log:
    """A file of JSON lines that is whole at every moment, since a run can be stopped."""

    def __init__(self, path: str) -> None:
        self.file = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
        self.process = os.getpid()

    def add(self, *fields: Any) -> None:
        if os.getpid() == self.process:  # a DataLoader's workers stay on the host
            os.write(self.file, json.dumps(fields).encode() + b"\n")


class Recorder:
    """The instrumented source passes each value through this, with its expression's number."""

    def __init__(self, log: str) -> None:
        self.log = Log(log)
        self.calls: Counter[int] = Counter()
        self.known: set[tuple[Any, ...]] = set()
        self.numbers: Counter[int] = Counter()

    def __call__(self, number: int, value: Any) -> Any:
        self.calls[number] += 1
        if self.calls[number] <= _WATCHED:
            with unseen():
                found = _occurrence(value)
            integer = value if found.kind == "int" and self.numbers[number] < _IN_ORDER else None
            key = (number, found.kind, found.name, len(found.shape), integer)
            if key not in self.known or self.calls[number] <= _IN_ORDER:
                self.numbers[number] += key not in self.known
                self.known.add(key)
                self.log.add(number, *found._replace(step=current_step()))
        return value


def _occurrence(value: Any) -> Occurrence:
    if isinstance(value, torch.Tensor):
        if value.is_nested or nn.parameter.is_lazy(value):
            return Occurrence("other")
        return Occurrence("tensor", dtype_name(value.dtype), list(map(int, value.shape)))
    if type(value) in (int, float):
        return Seen.of(value).occurrences[0]
    if isinstance(value, np.integer):
        return Occurrence("int", value=int(value))
    if value is None or type(value) is bool or (type(value) is str and len(value) < 40):
        return Occurrence("constant", value=value)
    if isinstance(value, tuple | list):
        if len(value) < 10 and all(type(item) is int for item in value):
            return Occurrence("constant", shape=[len(value)], value=list(value))
        return Occurrence("sequence", shape=[len(value)])
    if isinstance(value, nn.Module):
        return _layer(value)
    if any(value is function for function in _BUILT_IN):
        return Occurrence("function", f"python.{value.__name__}")
    return _function(value) if inspect.isroutine(value) else Occurrence("other")


def _layer(layer: nn.Module) -> Occurrence:
    parts = list(layer.modules())
    settings = {
        "reduction": vars(layer).get("reduction"),
        "mixing": [type(part).__name__ for part in parts if isinstance(part, _MIXING)],
        "random": [
            type(part).__name__
            for part in parts
            if isinstance(part, nn.modules.dropout._DropoutNd) and part.training and part.p
        ],
    }
    if not isinstance(settings["reduction"], str):
        del settings["reduction"]
    own = type(layer).__module__.startswith("torch.nn.modules.loss")
    return Occurrence("layer", type(layer).__name__ if own else "layer", value=settings)


def _function(function: Any) -> Occurrence:
    name = getattr(function, "__name__", "")
    if (getattr(function, "__module__", None) or "").split(".")[0] == "torch":
        return Occurrence("function", name.removeprefix("special_"))
    if not inspect.isfunction(function) and not inspect.ismethod(function):
        return Occurrence("other")
    reduction = inspect.signature(function).parameters.get("reduction")
    if reduction and isinstance(reduction.default, str):
        return Occurrence("function", "any.loss", value={"reduction": reduction.default})
    return Occurrence("function", "layer", value={})
