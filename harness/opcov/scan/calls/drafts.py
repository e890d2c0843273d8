"""Finds, for each recorded call, the smallest spec that eager PyTorch accepts.

This runs in a worker: a made-up input can crash a kernel, and that must cost one spec only.
"""

import itertools
import json
import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, get_args

import torch

from opcov.core.dtypes import DTYPES
from opcov.core.jobs import HIGH, Sizes
from opcov.isolation.channel import Channel
from opcov.oracle.answers import Oracle
from opcov.program.render import job_for
from opcov.scan.calls.call_text import tensors_in
from opcov.scan.calls.journal import SIZE, Record, Step
from opcov.scan.calls.shrinking import Relate, Shrink
from opcov.scan.calls.spec_writer import Choices, SpecWriter
from opcov.spec.cases import Case, NamedSpec, size_points
from opcov.spec.fields import Mode
from opcov.spec.model import Spec
from opcov.spec.validation import validate

_MAX_ELEMENTS = 2**22
_INTEGER_RANGES = (None, (0, 4), (0, 2), (1, 4), (0, 0))
_ORDINARY_SIZE = 4
# Given weights that do not fit, these read past their end instead of raising.
_TRUSTS_ITS_SHAPES = re.compile(r"torch\.(lstm|gru|rnn_\w+)(_cell)?")
_Examined = tuple[
    dict[str, Any], bool
]  # fields of a draft, and whether its results can show a fault


def draft_all(records: Sequence[Record], _runtime: object, channel: Channel) -> dict[str, Any]:
    """Emits one event for each record, in order."""
    trials = Trials()
    for position, record in enumerate(records):
        channel.position.start_run(position, HIGH, None)
        drafts = {"alone": {"obstacle": record.obstacle}}
        if not record.obstacle:
            drafts["alone"] = trials.draft([record.step], record.backward)
        if not record.obstacle and record.chain:
            drafts["chain"] = trials.draft([*record.chain, record.step], record.backward)
        channel.emit(drafts)
    return {}


class Trials:
    def __init__(self) -> None:
        self._tried: dict[str, _Examined | None] = {}

    def draft(self, steps: list[Step], backward: bool) -> dict[str, Any]:
        """The fields of a `plan.Draft`."""
        for dtype in {operand.dtype for step in steps for operand in step.operands}:
            if dtype not in (*DTYPES, SIZE):
                return {"obstacle": f"a spec cannot hold a {dtype} tensor"}
        if any("{o[" in step.text or step.text.startswith("func(") for step in steps):
            return {"obstacle": "a spec cannot make one of its calls"}
        weak = None
        for _, choices in itertools.groupby(_choices(steps), key=lambda v: (v.relate, v.shrink)):
            for choice in choices:
                found = self._try(SpecWriter(steps, choice).spec(), backward)
                if found:
                    fields = found[0] | {"one_size": choice.relate == "pinned"}
                    if found[1]:
                        return fields
                    weak = weak or fields
            if weak:
                return weak
        return {"obstacle": "eager PyTorch accepts none of the inputs that opcov made up for it"}

    def _try(self, data: dict[str, Any], backward: bool) -> _Examined | None:
        key = json.dumps([data, backward])
        if key not in self._tried:
            try:
                self._tried[key] = _examine(data, backward)
            except Exception:
                self._tried[key] = None
        return self._tried[key]


def _choices(steps: list[Step]) -> Iterator[Choices]:
    trusting = any(_TRUSTS_ITS_SHAPES.fullmatch(step.op) for step in steps)
    shrinks = ("divided", "real") if trusting else get_args(Shrink)
    every = itertools.product(get_args(Relate), shrinks, _INTEGER_RANGES, (False, True))
    return itertools.starmap(Choices, every)


def _examine(data: dict[str, Any], backward: bool) -> _Examined | None:
    spec = validate(data)
    if not isinstance(spec, Spec) or _elements(spec) > _MAX_ELEMENTS:
        return None
    results, random = _run(spec, "forward")
    if backward:
        try:
            _run(spec, "backward")
        except Exception:
            backward = False
    # NaN from the wrong side of a domain, or nothing but empty results, would hide a fault.
    finite = all(bool(tensor.isfinite().all()) for tensor in results)
    telling = finite and (not results or any(tensor.numel() for tensor in results))
    data = data | ({"compare": "shape"} if random else {})
    return {"spec": data, "backward": backward}, telling


def _elements(spec: Spec) -> int:
    dims = spec.dynamic_dims
    shapes = (given.shape or () for given in spec.inputs.values())
    return sum(math.prod(dims[e].bound if isinstance(e, str) else e for e in s) for s in shapes)


def _ordinary(spec: Spec) -> list[Sizes]:
    least = {name: min(_ORDINARY_SIZE, max(dim.sweep)) for name, dim in spec.dynamic_dims.items()}
    return [sizes for sizes in size_points(spec) if all(sizes[n] >= least[n] for n in sizes)]


def _run(spec: Spec, mode: Mode) -> tuple[list[torch.Tensor], bool]:
    """Raises unless every ordinary size is accepted. Also tells whether it drew random numbers."""
    case = Case("", NamedSpec("", spec, Path(), 0), spec.dtypes[0], mode, {})
    oracle = Oracle(job_for(case, {}))
    results: list[torch.Tensor] = []
    random = False
    for sizes in _ordinary(spec):
        oracle.program.data(sizes, HIGH)
        seeded = torch.get_rng_state()
        reference = oracle.reference(sizes, HIGH)
        if mode == "backward" and oracle.vacuous(reference):
            raise ValueError("no finite gradient")
        results += tensors_in(reference.parts["result"])
        random |= not torch.equal(seeded, reference.random_state)
    return results, random
