"""Holds the result of each call against eager PyTorch.

Reading an intermediate changes the graphs that follow. So the program runs first, undisturbed,
and the lazy values that it passed through are kept and read afterwards, in order.

A call is repeated on the host with the very arguments that XLA had, so that neither rounding nor
an earlier fault is laid at its door. That cannot show an argument that is itself wrong, such as
a bound taken for a size; for those there is the same call in an eager run of the program.
"""

import contextlib
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import torch
from torch.utils._pytree import tree_leaves, tree_map_only

from opcov.backends.xla import interpose
from opcov.backends.xla import private as xla
from opcov.backends.xla.calls import AtenCall, Watch, name_of, program_line
from opcov.backends.xla.reading import to_host
from opcov.backends.xla.runtime import XlaRuntime
from opcov.core.facts import Difference
from opcov.core.jobs import HIGH, Job
from opcov.core.messages import describe
from opcov.isolation.channel import Channel
from opcov.oracle import rounding
from opcov.oracle.compare import Comparison
from opcov.oracle.loading import HOST
from opcov.oracle.nests import Parts, opened

_UNINITIALISED = ("empty", "resize")


class _Stop(BaseException):
    """Not an Exception, which the program might catch."""


@dataclass(frozen=True)
class _Kept:
    op: Any
    arguments: tuple[tuple[Any, ...], dict[str, Any]]
    result: Any


class _Keeper(Watch):
    def __init__(self, job: Job, wanted: Collection[int] | None) -> None:
        """Stops after the last that is `wanted`. With none, keeps the outermost calls."""
        super().__init__(job)
        self.wanted, self.last = wanted, max(wanted or [-1])
        self.kept: dict[int, _Kept] = {}
        # The n-th call of an op at a line, or in a backward node: the same on any device.
        self.places: dict[int, object] = {}
        self._seen: Counter[object] = Counter()

    def around(self, call: AtenCall, kernel: Callable[[], Any]) -> Any:
        if interpose.only_building_a_graph():
            return kernel()
        if call.parent is None:
            place = call.op, interpose.running_backward_of() or program_line()
            self._seen[place] += 1
            self.places[call.number] = place, self._seen[place]
        if not (call.parent is None if self.wanted is None else call.number in self.wanted):
            return kernel()
        arguments = self._frozen((call.args, call.kwargs))
        result = kernel()
        self.kept[call.number] = _Kept(call.op, arguments, self._frozen(result))
        if call.number == self.last:
            raise _Stop
        return result

    def _frozen(self, nest: Any) -> Any:
        with self.paused():
            return _on_tensors(interpose.frozen, nest)

    def keep(self, device: torch.device) -> "_Keeper":
        with contextlib.suppress(Exception, _Stop):  # the calls before the end are still of use
            self.run(device)
        return self


class _EagerKeeper(_Keeper):
    device_type = "cpu"
    layers = interpose.HOST_LAYERS


def inspect(
    request: tuple[Job, list[int]], runtime: XlaRuntime, channel: Channel
) -> dict[str, Any]:
    """Finds the first of the wanted calls that is at fault. `request` has the job and the calls.

    The process is not to be trusted afterwards.
    """
    job, wanted = request
    with runtime.stock_torch():
        eager = _EagerKeeper(job, None).keep(HOST)
    runtime.reseed()
    lazy = _Keeper(job, set(wanted)).keep(runtime.device)
    twins = {eager.places[number]: kept for number, kept in eager.kept.items()}
    reader = _Reader(job)
    for number in (each for each in wanted if each in lazy.kept):
        channel.position.start_run(0, HIGH, "read-back")
        channel.emit({"reading": number})
        kept = lazy.kept[number]
        try:
            got = reader.read(kept.result)
        except Exception as error:
            return {"call": number, "how": "raises", "message": describe(error)}
        channel.emit({"reading": None})
        twin = twins.get(lazy.places.get(number))
        if found := _judge(job, kept, got, twin, reader):
            certain, difference = found
            event = {"call": number, "how": "differs", "message": difference.message}
            event |= {"got": difference.got, "want": difference.want}
            if certain:
                return event
            channel.emit({"suspect": event})
    return {}


class _Reader:
    """One call's result is the next one's argument, and is read once."""

    def __init__(self, job: Job) -> None:
        self._python_kernels = job.program.mode != "no_dispatcher"
        self._copies: dict[int, torch.Tensor] = {}

    def read(self, nest: Any) -> Any:
        def copy(tensor: torch.Tensor) -> Any:
            if id(tensor) not in self._copies:
                self._copies[id(tensor)] = to_host(interpose.thawed(tensor))
            return self._copies[id(tensor)]

        with xla.python_dispatcher() if self._python_kernels else contextlib.nullcontext():
            host = to_host(_on_tensors(copy, opened(nest)))
        return tree_map_only(torch.device, lambda _: HOST, host)


def _judge(
    job: Job, kept: _Kept, got: Any, twin: _Kept | None, reader: _Reader
) -> tuple[bool, Difference] | None:
    """Whether this call is the origin of the difference, and the difference."""
    if not (_tensors(got) or torch.Tag.data_dependent_output in kept.op.tags):
        return None  # a question about a tensor's kind, whose answer may depend on the device
    arbitrary = any(word in name_of(kept.op) for word in _UNINITIALISED)
    if arbitrary or torch.Tag.nondeterministic_seeded in kept.op.tags or job.compare == "shape":
        job = replace(job, compare="shape")
    elif job.compare != "unordered":
        job = replace(job, compare="close")
    arguments = found = None
    with contextlib.suppress(Exception):  # eager PyTorch refuses some, such as int32 indices
        arguments = reader.read(kept.arguments)
        if found := _difference(job, kept.op, arguments, got, _on_host(kept.op, arguments)):
            return True, found
    with contextlib.suppress(Exception):  # not every kind of result can be compared
        found = _difference(job, twin.op, twin.arguments, got, twin.result) if twin else None
    if not (twin and found):
        return None
    ours, theirs = _numbers(arguments or twin.arguments), _numbers(twin.arguments)
    if ours == theirs or _shapes(arguments) != _shapes(twin.arguments):
        return False, found
    given = f"it is given {ours} where eager PyTorch has {theirs}"
    return True, replace(found, message=f"{found.message}; {given}")


def _shapes(arguments: Any) -> list[torch.Size]:
    return [tensor.shape for tensor in _tensors(arguments)]


def _numbers(arguments: Any) -> str:
    return ", ".join(str(leaf) for leaf in tree_leaves(arguments) if isinstance(leaf, int | float))


def _on_host(op: Any, arguments: Any) -> Any:
    args, kwargs = _on_tensors(torch.clone, arguments)
    return op(*interpose.rewrapped(op, args), **kwargs)


def _difference(job: Job, op: Any, arguments: Any, got: Any, want: Any) -> Difference | None:
    tensors = _tensors(arguments)

    def run(moved: list[torch.Tensor], mode: Any) -> Parts:
        replaced = _on_tensors(lambda _: moved.pop(0), arguments)
        with mode or contextlib.nullcontext():
            return {"result": opened(_on_host(op, replaced))}

    neighbours = cache(lambda: rounding.neighbours(tensors, run))
    comparison = Comparison(job, tensors, {"result": to_host(opened(want))}, neighbours)
    return comparison.difference({"result": got})


def _tensors(nest: Any) -> list[torch.Tensor]:
    return [leaf for leaf in tree_leaves(nest) if isinstance(leaf, torch.Tensor)]


def _on_tensors(function: Callable[[torch.Tensor], Any], nest: Any) -> Any:
    return tree_map_only(torch.Tensor, function, nest)
