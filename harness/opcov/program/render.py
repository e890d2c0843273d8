"""Assembles a case's program, and the job that asks a child to run it."""

import re
from collections.abc import Iterator

from opcov.core import jobs
from opcov.core.jobs import Job, Point, Program, Tolerances
from opcov.program.inputs import InputsWriter
from opcov.program.op import bindings, op_sources
from opcov.program.run import run_source
from opcov.program.side_effects import is_self_contained
from opcov.spec.cases import Case, size_points

_IMPORTS = {
    "math": "import math",
    "F": "import torch.nn.functional as F",
    "torch_xla": "import torch_xla",
    "nn": "from torch import nn",
    "tree_leaves": "from torch.utils._pytree import tree_leaves",
}
_IMPORTED_NAME = re.compile(rf"(?<![\w.])({'|'.join(_IMPORTS)})\b")


def render(case: Case, *, traced: bool = False) -> Program:
    """The case as Python source. `traced`: for one graph that holds the producers and the op."""
    writer, given = InputsWriter(case, traced=traced), case.spec.inputs
    set_up, op = op_sources(case, traced=traced)
    run = run_source(case, traced=traced, has_set_up=bool(set_up))
    functions = writer.data(), writer.producers(), op, run
    used = set(_IMPORTED_NAME.findall("\n".join([*functions, set_up])))
    imports = ["import torch", *(line for name, line in _IMPORTS.items() if name in used)]
    return Program(
        "\n".join(imports),
        *functions,
        data_arguments=(*writer.sizes.values(), writer.pad),
        input_names=tuple(given),
        dynamic_axes=tuple(
            (position, axis)
            for position, each in enumerate(given.values())
            for axis in each.dynamic_axes
        ),
        producer_names=frozenset(each.producer for each in given.values() if each.dynamic_axes),
        mode=case.mode,
        padded_elements=tuple(writer.padded_elements),
        pad_changes_data=writer.pad_changes_data,
        set_up=set_up,
        masks=writer.mask_positions(),
    )


def imports_for_inputs(program: Program) -> bool:
    """Whether making the inputs imports a package, which then stays in the process."""
    return "\n    import " in program.inputs_key


def _points(case: Case, program: Program) -> Iterator[Point]:
    bounds = {name: dim.bound for name, dim in case.spec.dynamic_dims.items()}
    # Only a few ops, such as all(), are blind to both extremes, and one size exposes them.
    rare = [jobs.ZERO]
    if program.pad_changes_data:
        rare += [jobs.ONLY_PADDING_TRUE, jobs.ONLY_PADDING_FALSE]
    for sizes in size_points(case.spec):
        full = sizes == bounds
        pads = [jobs.HIGH]
        if program.padded_elements and not full:
            pads.append(jobs.LOW)
            if all(sizes.values()):
                pads += rare
                rare = []
        yield Point(sizes, tuple(pads), full)


def job_for(case: Case, tolerances: Tolerances, *, traced: bool = False) -> Job:
    """What a child needs in order to run the case at all of its sizes."""
    spec = case.spec
    program = render(case, traced=traced)
    self_contained = is_self_contained(spec.run) and is_self_contained(spec.compare)
    return Job(
        case_id=case.id,
        program=program,
        points=tuple(_points(case, program)),
        compare=spec.compare,
        compare_names="\n".join(bindings(case, spec.compare)),
        tolerances=tolerances,
        rtol=spec.tolerance.rtol,
        atol=spec.tolerance.atol,
        timeout=spec.timeout,
        import_path=str(case.origin.file.parent),
        requires=(*spec.requires, *(["torchvision"] * ("nms" in program.producer_names))),
        self_contained=self_contained,
        may_leak=not self_contained or imports_for_inputs(program),
    )
