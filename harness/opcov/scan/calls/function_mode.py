"""The torch function mode that sees each Python-level call, and decides which ones matter.

At this level a call is what the program wrote: `x[:, 0]`, and not the aten ops that eager
PyTorch makes of it, which differ from those that XLA would get.
"""

import math
import re
import threading
from collections.abc import Callable
from typing import Any

import torch
from torch.overrides import TorchFunctionMode
from torch.utils.weak import WeakIdKeyDictionary

from opcov.oracle.nests import is_inexact
from opcov.oracle.one_call import tensors_in
from opcov.scan.calls import places, producers
from opcov.scan.calls.call_text import FACTORIES, Callee, CallText, callee
from opcov.scan.calls.derivation import Derivation, Tracked
from opcov.scan.calls.dynamic_int import DynamicInt, extent_after
from opcov.scan.calls.journal import Extent, Journal, ProducerKind, Symbol
from opcov.scan.calls.tracker import Tracker, bound_of
from opcov.scan.nests import leaves

_LISTS = frozenset({"tolist", "numpy", "__array__"})
_READS = _LISTS | {"item", "__int__", "__float__", "__complex__", "__index__"}
_CASTS = ("long", "to", "type", "type_as", "as_tensor")
_SIZE_READS = frozenset({"shape", "size", "numel", "nelement", "__len__"})
_SIZED = FACTORIES | {"__getitem__", "__setitem__", "narrow", "topk", "view", "reshape", "expand"}
# They compute nothing, or (backward) are tested as a mode of the calls that came before.
_INERT = re.compile(
    r"dim|ndimension|is_\w+|element_size|stride|storage\w*|untyped_storage|_typed_storage|data_ptr"
    r"|get_device|register_\w+|retain_grad|requires_grad_|backward|grad|result_type|has_names"
    r"|__(hash|reduce_ex|dlpack\w*|setstate|format|dir)__|_is_view|_assert|share_memory_"
)
_TENSOR_GETTERS = frozenset({"T", "mT", "H", "mH", "real", "imag", "data"})
_CUSTOM = re.compile(r"torch\.ops\.(?!(aten|profiler|torchvision)\.)")
_WATCHED = {*producers.KINDS, *producers.OPAQUE, *_READS, *_SIZED, "cpu"}

ON_HOST = "its input was moved by .cpu(), so it is taken to run on the host"
LEAVES_DEVICE = "it is moved to the host: what comes back from there is static, and compiles again"
SIZE_FROZEN = "a size becomes a plain number: what is built from it compiles again for each size"
NUMBER_READ = "a number is read: if it sets a size, as in x[:k], each new value compiles again"
_OPAQUE = "its sizes depend on data in a way that is not followed"
_After = Callable[[Any], Any] | None  # takes a call's result, and may give a replacement for it


class _ThreadState(threading.local):
    busy = False


class CallMode(TorchFunctionMode):
    def __init__(self, journal: Journal, list_reads: bool) -> None:
        super().__init__()
        self.tracker, self.state, self.active = Tracker(journal), _ThreadState(), True
        self._list_reads = list_reads
        self._on_host: Any = WeakIdKeyDictionary()  # type: ignore[no-untyped-call]
        self._watched: dict[Any, bool] = {}
        self._anything_dynamic = False

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        given = leaves((*args, *kwargs.values())) if self._anything_dynamic else ()
        involved = any(map(self._matters, given))
        if not involved and self._watched.get(func) is False:  # as nearly every call is
            return func(*args, **kwargs)
        if not self.active or self.state.busy or torch.compiler.is_compiling():
            return func(*args, **kwargs)
        who, self.state.busy = callee(func), True
        try:
            self.tracker.journal.recorded.used_torch = True
            self._watched[func] = who.name in _WATCHED or bool(_CUSTOM.match(who.op))
            after = self._guarded(who, self._prepare, who, args, kwargs, involved)
            result = func(*args, **kwargs)
            replacement = self._guarded(who, after, result) if after else None
            return result if replacement is None else replacement
        finally:
            self.state.busy = False

    def _matters(self, value: object) -> bool:
        if isinstance(value, torch.Tensor):
            return value in self.tracker.known or value in self._on_host
        return type(value) is DynamicInt

    def _guarded(self, who: Callee, action: Callable[..., Any], *args: Any) -> Any:
        """Runs our own code, so that a fault costs one call's record and not the program."""
        try:
            return action(*args)
        except Exception as error:
            self.cannot_follow(who.op, f"opcov could not follow this call ({type(error).__name__})")

    def cannot_follow(self, op: str, reason: str) -> None:
        wanted = self._list_reads or reason != NUMBER_READ
        if wanted and self.active and not places.loading_data():
            self.tracker.journal.cannot_follow(places.here(), op, reason)

    def _prepare(self, who: Callee, args: Any, kwargs: dict[str, Any], involved: bool) -> _After:
        tracker, kind = self.tracker, producers.kind_of(who.name, args, kwargs)
        if not (involved or kind):
            return self._static(who, args, kwargs)
        if who.name in _SIZE_READS:
            return lambda result: self._read_size(who, args, kwargs, result)
        if who.form == "setter" or who.name == "__deepcopy__" or who.op == "Tensor.grad":
            return lambda result: self._copy_shape(who, args, result)
        if _INERT.fullmatch(who.name) or (who.form == "getter" and who.name not in _TENSOR_GETTERS):
            return None
        call = CallText(who, args, kwargs, tracker.known)
        if not tracker.parents(call):
            tensors = tensors_in((args, kwargs))
            if any(tensor in self._on_host for tensor in tensors):
                return lambda result: self._after_host_operand(call, kind, tensors, result)
            if not kind:  # the dynamic tensors are in an argument that was too long to look into
                self.cannot_follow(who.op, call.obstacle or "its arguments could not be followed")
            if not kind or places.loading_data():
                return None
        operands, self._anything_dynamic = tracker.operands(call), True

        def after(result: Any) -> Any:
            if result is NotImplemented:
                return None
            if who.name == "cpu":
                result = self._to_host(result)
            elif who.name in _CASTS and operands[0].positions and result is args[0]:
                result = _alias(result)  # on the device, this cast may change the dtype
            tracker.follow(call, operands, result)
            if who.name == "cpu":
                tracker.known.pop(result, None)
                self.cannot_follow(who.op, LEAVES_DEVICE)
            elif who.name in _LISTS:
                self.cannot_follow(who.op, "its values leave torch, and their number with them")
            if who.name in _READS:
                tracker.numbers.remember(result)
            return result

        return after

    def _static(self, who: Callee, args: tuple[Any, ...], kwargs: dict[str, Any]) -> _After:
        if who.name in _READS:
            return lambda result: self._read_values(who, args[0], result)
        if who.name == "cpu" and type(args[0]) is torch.Tensor and not args[0].requires_grad:
            return None if places.internal_to_torch() else self._to_host
        if who.name in producers.OPAQUE:
            self.cannot_follow(who.op, _OPAQUE)
        elif _CUSTOM.match(who.op):
            self.cannot_follow(who.op, "the calls inside a custom op cannot be seen")
        elif self._list_reads and who.name in _SIZED:  # torch reads x[:count] without a call
            sizes = args[1:2] if "item__" in who.name else args[who.name not in FACTORIES :]
            given = leaves((sizes, kwargs))
            if any(torch.is_tensor(v) and not (v.dim() or is_inexact(v)) for v in given):
                self.cannot_follow(who.op, NUMBER_READ)
        return None

    def _read_values(self, who: Callee, tensor: torch.Tensor, result: Any) -> None:
        if self.tracker.numbers.remember(result) and not is_inexact(tensor):
            self.cannot_follow(who.op, NUMBER_READ)

    def _to_host(self, result: torch.Tensor) -> torch.Tensor:
        """Marks an alias as on the host, since eager PyTorch's .cpu() gives the tensor itself."""
        alias = _alias(result)
        self._on_host[alias] = self._anything_dynamic = True
        return alias

    def _after_host_operand(
        self, call: CallText, kind: ProducerKind | None, tensors: list[torch.Tensor], result: Any
    ) -> Any:
        """Marks the results that are on the host. Lengths, indices and scalars put none there."""
        name = call.who.name
        if kind or name in producers.OPAQUE:
            self.cannot_follow(call.who.op, ON_HOST if kind else _OPAQUE)
        if name in _READS:
            self._read_values(call.who, tensors[0], result)
        data = tensors[-1] if name in ("to", "type_as") else max(tensors, key=lambda t: t.dim() > 0)
        moves = name == "cuda" or re.search(r"\bdevice\b(?!=None)", call.text)
        if moves or data not in self._on_host:
            return _alias(result) if result in self._on_host else None
        for tensor in tensors_in(result):
            if not any(tensor is operand for operand in tensors):
                self._on_host[tensor] = True
        return None

    def _copy_shape(self, who: Callee, args: tuple[Any, ...], result: Any) -> None:
        target, source = (result, args[0]) if who.form != "setter" else (args[0], args[-1])
        if source in self.tracker.known and isinstance(target, torch.Tensor):
            self.tracker.adopt(target, self.tracker.known[source].shape)

    def _read_size(self, who: Callee, args: Any, kwargs: dict[str, Any], result: Any) -> Any:
        """Follows a size into Python, for as far as it stays symbolic on the device."""
        if not args or args[0] not in self.tracker.known:
            return None
        shape = self.tracker.known[args[0]].shape

        def size(text: str, extent: int | Extent) -> Any:
            if isinstance(extent, int):
                return extent
            self.cannot_follow(who.op, NUMBER_READ)
            return self._derived("size", text, args[:1], extent)

        if who.name == "__len__":
            return self.cannot_follow("len", SIZE_FROZEN) if type(shape[0]) is Extent else None
        if who.name in ("numel", "nelement"):
            return size("{}.numel()", _product(shape, result))
        if isinstance(result, int):
            axis = args[1] if args[1:] else kwargs["dim"]
            return size(f"{{}}.size({axis})", shape[axis])
        return torch.Size([size(f"{{}}.shape[{axis}]", e) for axis, e in enumerate(shape)])

    def _derived(self, op: str, text: str, operands: tuple[Any, ...], extent: Extent | None) -> Any:
        """Records arithmetic on a size like any call, since XLA lacks some. A read is no call."""
        tracker = self.tracker
        call = CallText(Callee(op, op, text, "function"), operands, {}, tracker.known)
        step, parents = tracker.step(call, tracker.operands(call)), tracker.parents(call)
        step.key = step.operands[0].source
        if op != "size":
            tracker.record(call, step, parents, [])
        tracked = extent and Tracked(step.results[0], (extent,), Derivation(step, parents))
        return tracked and DynamicInt.of(tracked, self._on_arithmetic)

    def _on_arithmetic(self, op: str, text: str, operands: tuple[Any, ...], result: Any) -> Any:
        if not self.active or self.state.busy:  # torch's own code computes with a size
            return result
        if type(result) is int and op != "int(size)":
            return self._derived(op, text, operands, extent_after(op, operands, result))
        self._derived(op, text, operands, None)
        branches = "the program branches on a size; only the branch it took was scanned"
        self.cannot_follow(op, branches if type(result) is bool else SIZE_FROZEN)
        return result


def _product(shape: tuple[int | Extent, ...], real: int) -> Extent:
    first, *others = (extent for extent in shape if isinstance(extent, Extent))
    factor = math.prod(extent for extent in shape if isinstance(extent, int))
    if factor and not others:
        return Extent(tuple((s, own * factor) for s, own in first.terms), first.constant * factor)
    return Extent.of(Symbol(real, math.prod(map(bound_of, shape)), first.origin))


def _alias(tensor: torch.Tensor) -> torch.Tensor:
    """Another object for the same data. A view would refuse detach_()."""
    if tensor.layout != torch.strided:
        return tensor
    return tensor.view_as(tensor) if tensor.requires_grad else tensor.detach()
