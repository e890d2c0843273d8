"""Finds, for each recorded call, the smallest spec that eager PyTorch accepts.

This runs in a worker: a made-up input can crash a kernel, and that must cost one spec only.
"""

import functools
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
from opcov.oracle.one_call import tensors_in
from opcov.program.render import job_for
from opcov.scan.calls.journal import SIZE, CallStep, Record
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


def draft_all(records: Sequence[Record], _runtime: object, channel: Channel) -> dict[str, Any]:
    """Emits one event for each record, in order."""
    for position, record in enumerate(records):
        channel.position.start_run(position, HIGH, None)
        drafts = {"alone": {"obstacle": record.obstacle}}
        if not record.obstacle:
            drafts["alone"] = draft([record.step], record.backward)
        if not record.obstacle and record.chain:
            drafts["chain"] = draft([*record.chain, record.step], record.backward)
        channel.emit(drafts)
    return {}


def draft(steps: list[CallStep], backward: bool) -> dict[str, Any]:
    """The fields of a `case_plan.Draft`."""
    for dtype in {operand.dtype for step in steps for operand in step.operands}:
        if dtype not in (*DTYPES, SIZE):
            return {"obstacle": f"a spec cannot hold a {dtype} tensor"}
    if any("{o[" in step.text or step.text.startswith("func(") for step in steps):
        return {"obstacle": "a spec cannot make one of its calls"}
    for (relate, _), choices in itertools.groupby(_choices(steps), lambda c: (c.relate, c.shrink)):
        weak = None
        for choice in choices:
            fields, telling = _examine(json.dumps(SpecWriter(steps, choice).spec()), backward)
            if telling:
                return fields | {"one_size": relate == "pinned"}
            weak = weak or fields
        if weak:
            return weak | {"one_size": relate == "pinned"}
    return {"obstacle": "eager PyTorch accepts none of the inputs that opcov made up for it"}


def _choices(steps: list[CallStep]) -> Iterator[Choices]:
    trusting = any(_TRUSTS_ITS_SHAPES.fullmatch(step.op) for step in steps)
    shrinks = ("divided", "real") if trusting else get_args(Shrink)
    every = itertools.product(get_args(Relate), shrinks, _INTEGER_RANGES, (False, True))
    return itertools.starmap(Choices, every)


@functools.cache
def _examine(text: str, backward: bool) -> tuple[dict[str, Any], bool]:
    """A draft's fields, if eager PyTorch accepts the spec; and whether it can show a fault."""
    try:
        spec = validate(data := json.loads(text))
        if not isinstance(spec, Spec) or _elements(spec) > _MAX_ELEMENTS:
            return {}, False
        results, random = _run(spec, "forward")
    except Exception:
        return {}, False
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
