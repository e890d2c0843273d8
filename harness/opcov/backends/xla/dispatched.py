"""Names the aten ops that a case reaches, and those that it gives a dynamic argument.

A TorchDispatchMode sees one layer of the dispatcher and unwraps new tensors, and the profiler
cannot tell a dynamic tensor from an absent one, so the watch stands around the kernels.
The private names here hold for torch 2.6 to 2.9.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import torch
from torch._C import DispatchKey
from torch._ops import OpOverload
from torch.utils._pytree import tree_leaves

from opcov.backends.xla import private as xla
from opcov.backends.xla.interpose import XLA_LAYERS, Around, interpose, running_backward_of
from opcov.backends.xla.runtime import XlaRuntime, around_the_op
from opcov.core.jobs import Job
from opcov.core.messages import describe
from opcov.core.names import out_of_place
from opcov.isolation.channel import Channel
from opcov.oracle.loading import LoadedProgram


def op_lists(payload: None, runtime: XlaRuntime, channel: Channel) -> dict[str, list[str]]:
    """The ops that coverage is measured against. docs/coverage.md states the rule."""
    registered = set(torch._C._dispatch_get_registrations_for_dispatch_key("XLA"))
    on_xla, core = set(), set()
    for qualified in torch._C._dispatch_get_all_op_names():
        namespace, _, overloaded = qualified.partition("::")
        if namespace != "aten":
            continue
        name, _, overload = overloaded.partition(".")
        op = getattr(getattr(torch.ops.aten, name), overload or "default")
        if any("Tensor" in str(each.type) and not each.is_out for each in op._schema.arguments):
            if qualified in registered:
                on_xla.add(_out_of_place(name))
            if torch.Tag.core in op.tags:
                core.add(_out_of_place(name))
    return {"XLA": sorted(on_xla), "Core ATen": sorted(core)}


@cache
def _out_of_place(name: str) -> str:
    """`add_` counts as `add`. An op with no such twin, as `uniform_` might be, keeps its name."""
    twin = out_of_place(name)
    return twin if hasattr(torch.ops.aten, twin) else name


def dispatched(job: Job, runtime: XlaRuntime, channel: Channel) -> dict[str, Any]:
    """Runs the job's one point, and reads nothing back. Emits each name before its kernel runs."""
    runtime.reseed()
    runtime.counters.forget()
    raised = ""
    try:
        _run(job, runtime.device, channel.emit)
    except Exception as error:
        raised = describe(error)
    return {"raised": raised, "unfit": not runtime.counters.released_all()}


def _run(job: Job, device: torch.device, report: Callable[[dict[str, Any]], None]) -> None:
    watch, program, (point,) = _DynamicArguments(report), LoadedProgram(job), job.points
    with xla.python_dispatcher():
        interpose(watch.choose, python_kernels=True)
        inputs = program.inputs(device, point.sizes, point.pads[0])
        interpose(watch.choose, python_kernels=job.program.mode != "no_dispatcher")
        with around_the_op(job):
            watch.in_op = True
            try:
                program.call(device, inputs, after_op=watch.leave_op)
            finally:
                watch.leave_op()


class _DynamicArguments:
    def __init__(self, report: Callable[[dict[str, Any]], None]) -> None:
        self.in_op = False
        self._report = report
        self._seen: dict[str, bool] = {}  # whether the op has had a dynamic argument

    def leave_op(self) -> None:
        self.in_op = False

    def choose(self, op: OpOverload, key: DispatchKey) -> Around | None:
        # Between op() and its backward pass the program makes the seed, which is not under test.
        under_test = self.in_op or running_backward_of()
        if not under_test or key not in XLA_LAYERS or op.namespace != "aten":
            return None
        name = _out_of_place(op.overloadpacket.__name__)
        return None if self._seen.get(name) else partial(self._inspect, name)

    def _inspect(self, name: str, kernel: Around, /, *args: Any, **kwargs: Any) -> Any:
        dynamic = any(map(_is_dynamic, tree_leaves((args, kwargs))))
        if name not in self._seen or dynamic:
            self._seen[name] = dynamic
            self._report({"op": name, "dynamic": dynamic})
        return kernel(*args, **kwargs)


def _is_dynamic(value: object) -> bool:
    """The symbols that torch.compile traces with are Python objects; XLA's are not."""
    if isinstance(value, torch.Size):
        return any(map(_is_dynamic, value))
    if isinstance(value, torch.Tensor):
        return value.device.type == "xla" and any(map(_is_dynamic, value.shape))
    return isinstance(value, torch.SymInt) and isinstance(value.node, torch._C._SymNode)  # type: ignore[attr-defined]
