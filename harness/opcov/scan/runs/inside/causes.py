"""Says why a step compiled, by setting each call on the device beside its like in an earlier step.

A difference is followed back through the calls that made the tensors, to where it begins.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.utils.weak import WeakIdKeyDictionary

from opcov.backends.xla.program.flags import NUMBERS_IN_GRAPH
from opcov.results.scan_runs import WARM_UP, CauseKind, RecompileCause, Varying
from opcov.scan import nests
from opcov.scan.runs.lines import INDEXING, Caller, Lines

Shape = tuple[int, ...]
_MOST_NUMBERS = 32  # a longer list is data
_JOINING = ("cat", "concat", "concatenate", "hstack", "vstack", "pad")


class _Blank(NamedTuple):
    """Stands for a tensor in the arguments of a call that may be made again."""

    shape: Shape
    dtype: torch.dtype
    on_host: bool


@dataclass(eq=False)
class DeviceCall:
    caller: Caller
    op: str
    inputs: tuple[Shape, ...]
    parents: "tuple[DeviceCall | None, ...]"  # what made each input; None for one on the host
    on_host: tuple[bool, ...]
    numbers: tuple[tuple[int | str, float], ...]  # each with the position of its argument
    outputs: tuple[Shape, ...]
    again: tuple[Any, Any, Any] | None = None  # the function and its arguments
    reads_number: bool = False  # from a tensor, as x[i] does
    compiled: bool = False
    occurrence: int = 0  # among the step's calls from the same place
    name: str = ""  # of its result, where a batch or a keyword gave one
    from_loader: bool = False
    position: int | None = 0  # in the source, of the operand that its first input is

    @property
    def key(self) -> tuple[int, str]:
        return self.caller.site, self.op

    @property
    def signature(self) -> tuple[Any, ...]:
        return self.key, self.inputs, self.numbers, self.outputs


class _Root(NamedTuple):
    kind: CauseKind
    new: DeviceCall
    old: DeviceCall


@dataclass
class CallLog:
    """The calls of each step that touched the device."""

    steps: list[list[DeviceCall]] = field(default_factory=lambda: [[]])
    _makers: Any = field(default_factory=WeakIdKeyDictionary)
    _batch_names: Any = field(default_factory=WeakIdKeyDictionary)

    def name_batch(self, batch: Any) -> None:
        for name, leaf in nests.named_leaves(batch):
            if isinstance(leaf, torch.Tensor):
                self._batch_names[leaf] = name

    def name_inputs(self, inputs: Any) -> None:
        for name, leaf in nests.named_leaves(inputs):
            if isinstance(leaf, torch.Tensor) and (maker := self._makers.get(leaf)):
                maker.name = maker.name or name

    def loop_in(self, index: int) -> "CallLog":
        """The calls of one step, cut into turns at the call that compiled most often."""
        turns = CallLog()
        compiling = Counter(call.key for call in self.steps[index] if call.compiled)
        for key, _ in compiling.most_common(1):
            for call in self.steps[index]:
                turns.steps[-1].append(call)
                if call.key == key:
                    turns.steps.append([])
        return turns

    def note(
        self, caller: Caller, func: Any, op: str, args: Any, kwargs: Any, made: list[torch.Tensor]
    ) -> DeviceCall:
        given: list[Any] = []
        numbers: list[tuple[int | str, float]] = []
        for position, argument in (*enumerate(args), *kwargs.items()):
            for _, leaf in nests.named_leaves(argument):
                if isinstance(leaf, torch.Tensor | np.ndarray):
                    given.append(leaf)
                    if position and _is_host_integer(leaf):
                        numbers.append((position, int(leaf)))
                elif isinstance(leaf, int | float | np.number) and leaf == leaf:
                    numbers.append((position, leaf.item() if isinstance(leaf, np.number) else leaf))
        on_host = tuple(isinstance(each, np.ndarray) or each.is_cpu for each in given)
        parents = [
            None if on else self._makers.get(t) for t, on in zip(given, on_host, strict=True)
        ]
        numbers *= len(numbers) <= _MOST_NUMBERS
        shapes = tuple(map(_shape, given)), tuple(map(_shape, made))
        call = DeviceCall(caller, op, shapes[0], tuple(parents), on_host, tuple(numbers), shapes[1])
        if numbers:
            call.again = func, *nests.with_tensors((args, kwargs), _blank)
        if given and isinstance(given[0], torch.Tensor) and given[0] in self._batch_names:
            call.name, call.from_loader = self._batch_names[given[0]], True
        for tensor in made:
            # A write in place leaves the shape to the call that made the tensor.
            if not tensor.is_cpu and not any(tensor is each for each in given):
                self._makers[tensor] = call
        self.steps[-1].append(call)
        return call


def _shape(tensor: Any) -> Shape:
    """A tensor's shape, with -1 for each dynamic size, which compiles nothing."""
    return tuple(size if type(size) is int else -1 for size in tensor.shape)


def _is_host_integer(each: Any) -> bool:
    is_tensor = isinstance(each, torch.Tensor)
    return is_tensor and each.is_cpu and not each.dim() and each.dtype == torch.int64


def _blank(tensor: torch.Tensor) -> Any:
    if _is_host_integer(tensor):
        return int(tensor)
    return _Blank(_shape(tensor), tensor.dtype, tensor.is_cpu)


class Analysis:
    """Finds the causes of compiles. It calls the device, so it must wait until counting ends."""

    def __init__(
        self, log: CallLog, lines: Lines, device: torch.device, graph_of: Callable[..., object]
    ) -> None:
        self._steps, self._lines, self._device, self._graph_of = log.steps, lines, device, graph_of
        self._causes: dict[tuple[Any, ...], RecompileCause] = {}
        self._in_graph: dict[tuple[Any, ...], bool] = {}
        self._turns: dict[int, tuple[Any, ...]] = {}
        self._seen: set[tuple[Any, ...]] = set()

    def causes(self, compiles: Sequence[int], seconds: Sequence[float]) -> list[RecompileCause]:
        latest: dict[tuple[Any, ...], DeviceCall] = {}
        appearances: Counter[tuple[int, str]] = Counter()
        follows_new_code = False
        for index, calls in enumerate(self._steps[: len(compiles)]):
            counts: Counter[tuple[int, str]] = Counter()
            pairs = []
            for call in calls:
                counts[call.key] += 1
                call.occurrence = counts[call.key]
                if old := latest.get((call.key, counts[call.key])):
                    pairs.append((call, old))
                latest[call.key, counts[call.key]] = call
            found = self._roots(pairs)
            roots = list(found)
            new_roots = [root for root in roots if found[root].signature not in self._seen]
            for root, call in found.items():
                self._note_changes(root, (call.key, call.occurrence))
            if compiles[index] and index >= WARM_UP:
                young = [call for call in calls if appearances[call.key] < WARM_UP]
                roots = new_roots if new_roots or young else roots
                blamed = [self._cause_at(root.kind, root.new) for root in roots]
                if not blamed:
                    blamed = [self._other_cause(index, young, follows_new_code)]
                distinct = list({id(cause): cause for cause in blamed}.values())
                for cause in distinct:
                    cause.steps.append(index + 1)
                    cause.seconds += seconds[index] / len(distinct)
            follows_new_code = index >= WARM_UP - 1 and any(not appearances[key] for key in counts)
            appearances.update(counts.keys())
            self._seen.update(call.signature for call in calls)
        causes = [cause for cause in self._causes.values() if cause.steps]
        for cause in causes:
            quiet = len(compiles) - cause.steps[0] >= 2 and len(cause.steps) == 1
            special = any(n in NUMBERS_IN_GRAPH for each in cause.changes for n in each.values[:3])
            once = cause.kind == "unknown" or (cause.kind == "number" and special)
            cause.harmless = cause.kind == "first" or (once and quiet)
        return sorted(causes, key=lambda cause: (cause.harmless, -cause.seconds))

    def _roots(self, pairs: list[tuple[DeviceCall, DeviceCall]]) -> dict[_Root, DeviceCall]:
        """Where the differences begin, each with the first call of the step that it changes."""
        uploads = [(new, old) for new, old in pairs if any(new.on_host)]
        moved = {sizes for new, old in uploads for sizes in _resized(new.inputs, old.inputs)}
        resized: set[tuple[int, int]] = set()
        done: set[tuple[DeviceCall, DeviceCall]] = set()
        roots: dict[_Root, DeviceCall] = {}
        for new, old in pairs:
            if new.signature != old.signature:
                resized.update(_resized(new.inputs, old.inputs))
                root = _follow(new, old, done)
                # A number may be taken from a batch's shape before the batch is moved.
                own = root and root.kind == "input" and root.new.caller.direct
                if root and self._stands_alone(root, resized if own else resized | moved):
                    roots[root] = new
                resized.update(_resized(new.outputs, old.outputs))
        return roots

    def _stands_alone(self, root: _Root, resized: set[tuple[int, int]]) -> bool:
        """Whether a change is a cause: not a number that follows a shape or is in no graph."""
        new, old = root.new, root.old
        if root.kind not in ("number", "input") or new.inputs != old.inputs:
            return True
        if resized and new.caller.at.via:
            return False
        changed = [(now, was) for _, now, was in _changed_numbers(new, old)]
        if changed and all(
            any(now - was == a - b or now * b == was * a for a, b in resized)
            for now, was in changed
        ):
            return False
        if new.outputs != old.outputs:
            return True
        key = new.key, tuple(number in NUMBERS_IN_GRAPH for pair in changed for number in pair)
        if key not in self._in_graph:
            graph = self._graph(new)
            self._in_graph[key] = graph is None or graph != self._graph(old)
        return self._in_graph[key]

    def _graph(self, call: DeviceCall) -> object:
        """The graph of the call alone, on blank tensors. None if it cannot be made so."""

        def tensor(leaf: Any) -> Any:
            if not isinstance(leaf, _Blank):
                return leaf
            zeros = torch.zeros(leaf.shape, dtype=leaf.dtype)
            return zeros if leaf.on_host else (zeros + 2).to(leaf.dtype).to(self._device)

        try:
            func, args, kwargs = call.again  # type: ignore[misc]
            args, kwargs = nests.mapped((args, kwargs), tensor)
            result = func(*args, **kwargs)
            made = nests.tensors(args[0] if result is None else result)
            made = [each for each in made if not each.is_cpu]
            return self._graph_of(made) if made else ()
        except Exception:
            return None

    def _note_changes(self, root: _Root, turn: tuple[Any, ...]) -> None:
        cause = self._cause_at(root.kind, root.new)
        cause.from_loader |= root.new.from_loader
        for name, dimension, was, now in self._changes(root):
            known = (c for c in cause.changes if (c.name, c.dimension) == (name, dimension))
            if (change := next(known, None)) is None:
                cause.changes.append(change := Varying(name=name, dimension=dimension))
                change.values.append(was)
            # A line in a loop, or in many layers, is shown at one of its turns.
            if self._turns.setdefault(id(change), turn) == turn:
                change.values.append(now)

    def _cause_at(self, kind: CauseKind, call: DeviceCall) -> RecompileCause:
        at = call.caller.at
        cause = RecompileCause(kind=kind, op=call.op, **at._asdict())
        return self._causes.setdefault((kind, at), cause)

    def _changes(self, root: _Root) -> Iterator[tuple[str, int | None, float, float]]:
        kind, new, old = root
        if kind == "number":
            for position, now, was in _changed_numbers(new, old)[:1]:
                yield self._lines.operand(new.caller, position), None, was, now
            return
        moved = kind == "input" and new.inputs != old.inputs
        now_shapes, old_shapes = (new.inputs, old.inputs) if moved else (new.outputs, old.outputs)
        for index, (a, b) in enumerate(zip(now_shapes, old_shapes, strict=False)):
            if a != b:
                name = new.name
                if new.position is not None:
                    operand = self._lines.operand(new.caller, new.position + index) * moved
                    name = name or operand or self._lines.result(new.caller)
                for dimension, (now, was) in enumerate(zip(a, b, strict=False)):
                    if now != was:
                        yield name, dimension, was, now
                return

    def _other_cause(
        self, index: int, young: list[DeviceCall], follows_new_code: bool
    ) -> RecompileCause:
        """The cause of a compile in a step in which no shape and no number changed."""
        calls, before = self._steps[index], self._steps[index - 1]
        now, was = (Counter(call.key for call in step) for step in (calls, before))
        if young:
            return self._cause_at("first", young[0])
        if reader := next(
            (call for call in calls if call.reads_number and call.op in INDEXING), None
        ):
            cause = self._cause_at("number", reader)
            cause.changes = [Varying(name=self._lines.operand(reader.caller, 1))]
            return cause
        moved = next((call for call in calls + before if now[call.key] != was[call.key]), None)
        if moved and follows_new_code:
            return self._cause_at("first", moved)
        if moved:
            cause = self._cause_at("path", moved)
            times = [sum(call.key == moved.key for call in step) for step in self._steps[:-1]]
            cause.changes = [Varying(values=[*times])]
            return cause
        everything = calls or [call for step in self._steps for call in step]
        return self._cause_at("unknown", next((c for c in calls if c.compiled), everything[-1]))


def _follow(
    new: DeviceCall, old: DeviceCall, done: set[tuple[DeviceCall, DeviceCall]]
) -> _Root | None:
    """Where the difference between two calls begins. None if that has been found before."""
    path: list[tuple[DeviceCall, DeviceCall]] = []
    while (new, old) not in done:
        done.add((new, old))
        path.append((new, old))
        if len(new.inputs) != len(old.inputs):
            return _Root("growth", new, old)
        index = next((i for i, shape in enumerate(new.inputs) if shape != old.inputs[i]), None)
        if index is None:
            if new.numbers == old.numbers:
                return _Root("data" if new.inputs else "input", new, old)
            return _Root("number" if new.inputs else "input", new, old)
        if new.on_host[index]:
            return _Root("input", new, old)
        maker, old_maker = new.parents[index], old.parents[index]
        if maker is None or old_maker is None:
            return _Root("input", new, old)
        for start, (_, earlier) in enumerate(path):
            if maker is earlier:  # the tensor goes round from step to step
                resizing = [(a, b) for a, b in path[start:] if not set(a.outputs) & set(a.inputs)]
                joining = [(a, b) for a, b in resizing if a.op in _JOINING]
                return _Root("growth", *(joining or resizing or path)[-1])
        new, old = maker, old_maker
    return None


def _resized(new: Sequence[Shape], old: Sequence[Shape]) -> Iterator[tuple[int, int]]:
    for a, b in zip(new, old, strict=False):
        yield from ((now, was) for now, was in zip(a, b, strict=False) if now != was)


def _changed_numbers(new: DeviceCall, old: DeviceCall) -> list[tuple[int | str, float, float]]:
    pairs = zip(new.numbers, old.numbers, strict=False)
    return [(position, now, was) for (position, now), (_, was) in pairs if now != was]
