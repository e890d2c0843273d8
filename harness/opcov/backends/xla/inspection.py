"""Holds what each call returns and writes against eager PyTorch.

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
from functools import partial
from typing import Any

import torch
from torch.utils._pytree import tree_leaves, tree_map_only

from opcov.backends.xla import interpose
from opcov.backends.xla import private as xla
from opcov.backends.xla.calls import AtenCall, Watch, calling_place, name_of
from opcov.backends.xla.reading import to_host
from opcov.backends.xla.runtime import XlaRuntime
from opcov.core.facts import Difference
from opcov.core.jobs import HIGH, Job
from opcov.core.messages import describe
from opcov.isolation.channel import Channel
from opcov.oracle import one_call
from opcov.oracle.loading import HOST
from opcov.oracle.nests import Parts, identical, opened
from opcov.oracle.one_call import tensors_in


class _Stop(BaseException):
    """Not an Exception, which the program might catch."""


@dataclass(frozen=True)
class _Kept:
    op: Any
    arguments: tuple[tuple[Any, ...], dict[str, Any]]
    result: Any
    afterwards: Any  # the arguments again, with whatever the call has written to them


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
            place = call.op, interpose.running_backward_of() or calling_place()
            self._seen[place] += 1
            self.places[call.number] = place, self._seen[place]
        if not (call.parent is None if self.wanted is None else call.number in self.wanted):
            return kernel()
        arguments = self._frozen((call.args, call.kwargs))
        result = kernel()
        afterwards = self._frozen((call.args, call.kwargs))
        self.kept[call.number] = _Kept(call.op, arguments, self._frozen(result), afterwards)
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
    asks = not (tensors_in(got) or torch.Tag.data_dependent_output in kept.op.tags)
    if asks and not kept.op._schema.is_mutable:
        return None  # a question about a tensor's kind, whose answer may depend on the device
    random = torch.Tag.nondeterministic_seeded in kept.op.tags
    job = one_call.comparing(job, name_of(kept.op), random=random)
    arguments = found = None
    with contextlib.suppress(Exception):  # eager PyTorch refuses some, such as int32 indices
        arguments = reader.read(kept.arguments)
        written = _written_by(kept.op, arguments)
        ours = _outcome(kept.op, got, reader.read(kept.afterwards) if written else None, written)
        if found := one_call.difference(job, partial(_on_host, kept.op, written), arguments, ours):
            return True, found
    with contextlib.suppress(Exception):  # not every kind of result can be compared
        if twin:
            call, want = partial(_on_host, twin.op, []), to_host(opened(twin.result))
            found = one_call.difference(
                job, call, twin.arguments, {"result": got}, {"result": want}
            )
    if not (twin and found):
        return None
    numbers, theirs = _numbers(arguments or twin.arguments), _numbers(twin.arguments)
    if numbers == theirs or _shapes(arguments) != _shapes(twin.arguments):
        return False, found
    given = f"it is given {numbers} where eager PyTorch has {theirs}"
    return True, replace(found, message=f"{found.message}; {given}")


def _shapes(arguments: Any) -> list[torch.Size]:
    return [tensor.shape for tensor in tensors_in(arguments)]


def _numbers(arguments: Any) -> str:
    return ", ".join(str(leaf) for leaf in tree_leaves(arguments) if isinstance(leaf, int | float))


def _named(op: Any, arguments: Any) -> dict[str, Any]:
    args, kwargs = arguments
    return dict(zip((formal.name for formal in op._schema.arguments), args, strict=False), **kwargs)


def _written_by(op: Any, arguments: Any) -> list[str]:
    """The names of the arguments that it writes to. The schema of batch_norm does not say."""
    copies = _on_tensors(torch.clone, arguments)
    _on_host(op, [], copies)
    before, after = _named(op, arguments), _named(op, copies)
    said = [f.name for f in op._schema.arguments if f.alias_info and f.alias_info.is_write]
    return [
        name
        for name in before
        if name in said
        or not all(map(identical, tensors_in(before[name]), tensors_in(after[name])))
    ]


def _on_host(op: Any, written: list[str], arguments: Any) -> Parts:
    args, kwargs = arguments
    return _outcome(op, opened(op(*interpose.rewrapped(op, args), **kwargs)), arguments, written)


def _outcome(op: Any, result: Any, afterwards: Any, written: list[str]) -> Parts:
    parts: Parts = {"result": result}
    for name in written:
        tensors = tensors_in(_named(op, afterwards)[name])
        names = [name] if len(tensors) == 1 else [f"{name}[{i}]" for i in range(len(tensors))]
        parts.setdefault("inputs", {}).update(zip(names, tensors, strict=True))
    return parts


def _on_tensors(function: Callable[[torch.Tensor], Any], nest: Any) -> Any:
    return tree_map_only(torch.Tensor, function, nest)
