"""Assembles a case's program, and the job that asks a child to run it."""

import re
from collections.abc import Iterator

from opcov.backends.xla.devices import Device
from opcov.core import facts
from opcov.core.facts import Job, Point, Program
from opcov.program.inputs import InputsWriter
from opcov.program.modes import run_source
from opcov.program.op import bindings, op_source
from opcov.spec.cases import Case, size_points

_IMPORTS = {
    "math": "import math",
    "F": "import torch.nn.functional as F",
    "torch_xla": "import torch_xla",
    "nn": "from torch import nn",
    "tree_leaves": "from torch.utils._pytree import tree_leaves",
}
_MAX_REUSED_ELEMENTS = 4096
_IMPORTED_NAME = re.compile(rf"(?<![\w.])({'|'.join(_IMPORTS)})\b")


def render(case: Case) -> Program:
    writer = InputsWriter(case)
    inputs, run = writer.source(), run_source(case)
    functions = "\n\n".join(filter(None, [inputs, op_source(case), run]))
    used = set(_IMPORTED_NAME.findall(functions))
    imports = ["import torch", *(line for name, line in _IMPORTS.items() if name in used)]
    given = case.spec.inputs
    dynamic = [each for each in given.values() if each.dynamic_axes]
    plain = all(each.producer == "index_select" for each in dynamic)
    # Making a tensor computes its sizes up to the first 0. One that an op computes stays computed.
    settled = all(len(each.dynamic_axes) == 1 and all(each.shape or ()) for each in dynamic)
    return Program(
        source="\n".join(imports) + f"\n\n{functions}\n",
        entry="run" if run else "op",
        input_names=tuple(given),
        dynamic_axes=tuple(
            (position, axis)
            for position, each in enumerate(given.values())
            for axis in each.dynamic_axes
        ),
        mode=case.mode,
        padded=bool(writer.padded_dtypes),
        pad_changes_data=writer.pad_changes_data,
        plain_inputs=plain,
        reusable_inputs=plain and settled and 0 < writer.most_elements <= _MAX_REUSED_ELEMENTS,
        inputs_source=inputs,
    )


def _points(case: Case, program: Program) -> Iterator[Point]:
    bounds = {name: dim.bound for name, dim in case.spec.dynamic_dims.items()}
    # Only a few ops, such as all(), are blind to both extremes, and one size exposes them.
    rare = [facts.ZERO]
    if program.pad_changes_data:
        rare += [facts.ONLY_PADDING_TRUE, facts.ONLY_PADDING_FALSE]
    for sizes in size_points(case.spec):
        full = sizes == bounds
        pads = [facts.HIGH]
        if program.padded and not full:
            pads.append(facts.LOW)
            if all(sizes.values()):
                pads += rare
                rare = []
        yield Point(sizes, tuple(pads), full)


def job_for(case: Case, device: Device) -> Job:
    spec = case.spec
    program = render(case)
    return Job(
        case_id=case.id,
        program=program,
        points=tuple(_points(case, program)),
        compare=spec.compare,
        compare_names="\n".join(bindings(case, spec.compare)),
        tolerances=device.tolerances,
        rtol=spec.tolerance.rtol,
        atol=spec.tolerance.atol,
        timeout=spec.timeout,
        import_path=str(case.origin.file.parent),
    )
