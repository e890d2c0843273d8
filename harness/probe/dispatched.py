"""Names the aten ops that a case gives a dynamic argument.

A TorchDispatchMode sees one layer of the dispatcher and unwraps new tensors, and the profiler
cannot tell a dynamic tensor from an absent one. The Python dispatcher is asked for a kernel at
every layer, on backward's thread too, so the watch stands there. It stays until the process
ends: no verdict may come from a process that has traced.

The private names here hold for torch 2.6 to 2.9.
"""

import sys
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import torch
from torch._C import DispatchKey
from torch._ops import OpOverload, get_cached_ops

from harness.channel import Channel
from harness.facts import Job
from harness.probe import xla
from harness.probe.nests import leaves, mapped
from harness.probe.reference import LoadedProgram
from harness.probe.sweep import describe

# Each call with an XLA tensor meets one of these. Shape inference on meta tensors meets none.
_LAYERS = (DispatchKey.AutogradXLA, DispatchKey.Functionalize, DispatchKey.XLA)


def op_lists(payload: None, runtime: xla.Runtime, channel: Channel) -> dict[str, list[str]]:
    """docs/coverage.md states the rule."""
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
    twin = f"__{name[3:]}" if name.startswith("__i") else name.removesuffix("_")
    return twin if hasattr(torch.ops.aten, twin) else name


def trace(job: Job, runtime: xla.Runtime, channel: Channel) -> dict[str, Any]:
    """Runs the job's one point, and reads nothing back. Emits each name before its kernel runs."""
    if job.may_leak:
        sys.path.append(job.import_path)
    runtime.reseed()
    runtime.forget()
    raised = ""
    try:
        _run(job, runtime.device, lambda name: channel.emit({"op": name}))
    except Exception as error:
        raised = describe(error)
    return {"raised": raised, "spent": not runtime.released_all()}


def _run(job: Job, device: torch.device, report: Callable[[str], None]) -> None:
    watch, program, (point,) = _watch(), LoadedProgram(job), job.points
    op = program.names["op"]

    def watched(*args: Any) -> Any:
        watch.in_op = True
        try:
            return op(*args)
        finally:
            watch.in_op = False

    program.names["op"] = watched
    with xla.python_dispatcher():
        watch.begin(report, python_kernels=True)
        args = program.inputs(device, point, point.pads[0])
        watch.begin(report, python_kernels=job.program.mode != "no_dispatcher")
        program.call(device, args, job.program.entry)


class _Watch:
    def __init__(self) -> None:
        self.in_op = False
        self._choose = OpOverload._get_dispatch
        self.begin(lambda name: None, python_kernels=True)

    def begin(self, report: Callable[[str], None], *, python_kernels: bool) -> None:
        """With no Python kernels, each op runs as it would without the Python dispatcher."""
        self._report, self._python_kernels = report, python_kernels
        self._seen: set[str] = set()

    def kernel(self, op: OpOverload, key: DispatchKey) -> Any:
        """A function to call, or the key whose C++ kernel is to run."""
        registered = op.py_kernels
        op.py_kernels = registered if self._python_kernels else {}
        try:
            kernel = self._choose(op, key)
        finally:
            op.py_kernels = registered
        op._dispatch_cache.clear()  # or the dispatcher would not ask again
        # Between op() and its backward pass the program makes the seed, which is not under test.
        under_test = self.in_op or torch._C._current_autograd_node() is not None
        if not under_test or key not in _LAYERS or op.namespace != "aten":
            return kernel
        name = _out_of_place(op.overloadpacket.__name__)
        # result_type must know a wrapped scalar from a tensor, which a trip through Python hides.
        if name in self._seen or name == "result_type":
            return kernel
        return partial(self._inspect, name, op, kernel)

    def _inspect(self, name: str, op: OpOverload, kernel: Any, /, *args: Any, **kwargs: Any) -> Any:
        if any(_is_dynamic(leaf) for _, leaf in leaves((args, kwargs))):
            self._seen.add(name)
            self._report(name)
        if isinstance(kernel, DispatchKey):
            return op._op_dk(kernel, *_rewrapped(op, args), **kwargs)
        return kernel(*args, **kwargs)


@cache
def _watch() -> _Watch:
    watch = _Watch()
    OpOverload._get_dispatch = lambda op, key: watch.kernel(op, key)  # type: ignore[method-assign,assignment]
    for op in get_cached_ops():  # type: ignore[no-untyped-call]
        op._dispatch_cache.clear()
    return watch


def _is_dynamic(value: object) -> bool:
    """The symbols that torch.compile traces with are Python objects; XLA's are not."""
    if isinstance(value, torch.Tensor):
        return value.device.type == "xla" and any(map(_is_dynamic, value.shape))
    return isinstance(value, torch.SymInt) and isinstance(value.node, torch._C._SymNode)  # type: ignore[attr-defined]


def _rewrapped(op: OpOverload, args: tuple[Any, ...]) -> list[Any]:
    """A scalar that C++ wrapped in a tensor reaches Python bare, and few ops take it back so."""
    if torch._C._should_allow_numbers_as_tensors(op.overloadpacket.__name__):
        return list(args)
    formals = op._schema.arguments
    return [
        mapped(_as_tensor, value) if "Tensor" in str(formal.type) else value
        for formal, value in zip(formals, args, strict=False)
    ]


def _as_tensor(value: object) -> object:
    return torch.tensor(value) if isinstance(value, int | float | complex) else value
