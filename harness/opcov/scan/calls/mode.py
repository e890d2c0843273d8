"""The torch function mode that sees each Python-level call, and decides which ones matter.

At this level a call is what the program wrote: `x[:, 0]`, and not the aten ops that eager
PyTorch makes of it, which differ from those that XLA would get.
"""

import re
import threading
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

import numpy as np
import torch
from torch.overrides import TorchFunctionMode

from opcov.scan.calls import places, producers
from opcov.scan.calls.calls import FACTORIES, INDEXING, Call, Callee, callee, tensors_in
from opcov.scan.calls.follower import Follower
from opcov.scan.calls.journal import Journal
from opcov.scan.calls.marks import ByTensor
from opcov.scan.calls.scalars import SIZE_FROM_VALUE
from opcov.scan.calls.size_reads import SizeReader
from opcov.scan.calls.sizes import Size

_READS = frozenset(
    {"item", "tolist", "numpy", "__array__", "__int__", "__float__", "__complex__", "__index__"}
)
_SIZE_READS = frozenset({"shape", "size", "numel", "nelement", "__len__"})
# A size that is given to one of these becomes the size of its result.
_SIZED = frozenset(
    {"__getitem__", "narrow", "topk", "split", "tensor_split", "arange", "randperm", "linspace"}
    | {"zeros", "ones", "empty", "full", "rand", "randn", "new_zeros", "new_ones", "new_empty"}
    | {"new_full", "view", "reshape", "expand", "repeat", "interpolate", "pad", "multinomial"}
    | {"__setitem__", "eye", "randint", "tile", "repeat_interleave", "chunk"}
)
_WHOLE = (int, np.integer)
_KEEPS_ITS_ELEMENTS = ("view", "reshape")
_SIZE_KEYWORDS = ("size", "k", "end", "length", "steps", "repeats", "num_samples")
_TRANSFERS = frozenset({"cpu", "to", "cuda"})
# They compute nothing, or (backward) are tested as a mode of the calls that came before.
_INERT = re.compile(
    r"dim|ndimension|is_\w+|element_size|stride|storage\w*|untyped_storage|_typed_storage|data_ptr"
    r"|get_device|register_\w+|retain_grad|requires_grad_|backward|grad|result_type|has_names"
    r"|__(hash|reduce_ex|dlpack\w*|setstate|format|dir)__|_is_view|_assert|share_memory_"
)
_TENSOR_GETTERS = frozenset({"T", "mT", "H", "mH", "real", "imag", "data"})
_WATCHED = producers.NAMES | producers.OPAQUE | _READS | _SIZED | _TRANSFERS

ON_HOST = "its input was moved by .cpu(), so it is taken to run on the host"
LEAVES_DEVICE = "it is moved to the host: what comes back from there is static, and compiles again"
_PLAIN = frozenset({torch.Tensor, torch.nn.Parameter, int, float, bool, str, type(None)})


class _State(threading.local):
    busy = False


class CallMode(TorchFunctionMode):
    def __init__(self, journal: Journal) -> None:
        super().__init__()
        self.journal = journal
        self.follower = Follower(journal)
        self.active = True
        self.state = _State()
        self._sizes = SizeReader(
            self.follower, self.lose, lambda: self.active and not self.state.busy
        )
        self._marked = self.follower.marks.entries
        self._on_host: ByTensor[bool] = ByTensor()
        self._watched: dict[Any, bool] = {}
        self._anything_dynamic = False

    def __torch_function__(
        self,
        func: Callable[..., Any],
        types: Any,
        args: tuple[Any, ...] = (),
        kwargs: dict[str, Any] | None = None,
    ) -> Any:
        kwargs = kwargs or {}
        # Nearly every call leaves by this short way.
        if self._watched.get(func) is False and not (
            self._anything_dynamic
            and (self._involved(args) or (kwargs and self._involved(kwargs.values())))
        ):
            return func(*args, **kwargs)
        if not self.active or self.state.busy or torch.compiler.is_compiling():
            return func(*args, **kwargs)
        self.state.busy = True
        try:
            return self._observe(func, args, kwargs)
        finally:
            self.state.busy = False

    def _involved(self, values: Iterable[Any]) -> bool:
        marked, on_host = self._marked, self._on_host.entries
        for value in values:
            if id(value) in marked or id(value) in on_host:
                return True
            kind = type(value)
            if kind in _PLAIN:
                continue
            if kind is Size:
                return True
            if kind is slice:
                value = (value.start, value.stop)
            elif not isinstance(value, (tuple, list)):
                continue
            if self._involved(value):
                return True
        return False

    def _observe(self, func: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        """A fault of ours costs the trail of one call, and never the program's result."""
        who = callee(func)
        if func not in self._watched:
            self.journal.recorded.used_torch = True
            self._watched[func] = who.name in _WATCHED or _is_custom(who)
        try:
            after = self._prepare(func, who, args, kwargs)
        except Exception as error:
            after = None
            self._give_up(who, error)
        result = func(*args, **kwargs)
        try:
            replacement = after(result) if after else None
        except Exception as error:
            replacement = None
            self._give_up(who, error)
        return result if replacement is None else replacement

    def _give_up(self, who: Callee, error: Exception) -> None:
        self.lose(who.op, f"opcov could not follow this call ({type(error).__name__})")

    def lose(self, op: str, reason: str) -> None:
        if self.active and not places.loading_data():
            self.journal.lose(places.here(), op, reason)

    def _prepare(
        self, func: Any, who: Callee, args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> Callable[[Any], Any] | None:
        """What to do with the call's result. That may give a replacement for it."""
        follower = self.follower
        kind = producers.kind_of(who, args, kwargs) if who.name in producers.NAMES else None
        everything = (*args, *kwargs.values())
        involved = self._anything_dynamic and self._involved(everything)
        if not (involved or kind):
            return self._static(who, args, kwargs)
        if who.name in _SIZE_READS:
            return lambda result: self._sizes.read(who, args, kwargs, result)
        if who.form == "setter" or who.name == "__deepcopy__" or who.op == "Tensor.grad":
            return lambda result: self._copy_mark(who, args, result)
        if _is_inert(who):
            return None
        call = Call(who, args, kwargs, follower.marks)
        if not follower.parents(call):
            tensors = list(tensors_in(everything))
            if any(map(self._on_host.get, tensors)):
                return lambda result: self._stay_on_host(call, kind, result)
            if not kind:  # the marks are in an argument that was too long to look into
                self.lose(who.op, call.obstacle or "its arguments could not be followed")
                return None
            if places.loading_data():
                return None
        operands = follower.operands(call)
        self._anything_dynamic = True

        def after(result: Any) -> Any:
            if result is NotImplemented:
                return None
            if who.name == "cpu":
                result = self._to_host(result)
            follower.follow(func, call, operands, kind, result)
            if who.name == "cpu":
                follower.marks.drop(result)
                self.lose(who.op, LEAVES_DEVICE)
            elif who.name in ("tolist", "numpy", "__array__"):
                follower.scalars.remember(result)
                self.lose(who.op, "its values leave torch, and their number with them")
            return result

        return after

    def _static(
        self, who: Callee, args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> Callable[[Any], Any] | None:
        """A call with static operands may still be where a data-dependent size begins."""
        if who.name in _READS:
            return self.follower.scalars.remember
        if who.name == "cpu" and type(args[0]) is torch.Tensor and not args[0].requires_grad:
            return None if places.housekeeping() else self._to_host
        if who.name in producers.OPAQUE:
            self.lose(who.op, "its sizes depend on data in a way that is not followed")
        elif who.name in _SIZED and (reason := self._sized_by_value(who, args, kwargs)):
            self.lose(who.op, reason)
        elif _is_custom(who):
            self.lose(who.op, "the calls inside a custom op cannot be seen")
        return None

    def _sized_by_value(self, who: Callee, args: tuple[Any, ...], kwargs: dict[str, Any]) -> str:
        """The reason to think so, if there is one."""
        sizes = _sizes_given(who, args, kwargs)
        numbers = [int(s) for s in sizes if type(s) is not bool and isinstance(s, _WHOLE)]
        if len(numbers) < len(sizes) and any(map(_holds_data, sizes)):
            return SIZE_FROM_VALUE
        computed = who.name not in _KEEPS_ITS_ELEMENTS
        return self.follower.scalars.doubt(numbers, computed=computed) if numbers else ""

    def _to_host(self, result: torch.Tensor) -> torch.Tensor:
        """In eager PyTorch, .cpu() returns the tensor itself, and that one stays on the device."""
        alias = _alias(result)
        self._on_host.set(alias, True)
        self._anything_dynamic = True
        return alias

    def _stay_on_host(self, call: Call, kind: producers.Kind | None, result: Any) -> Any:
        if kind:
            self.lose(call.who.op, ON_HOST)
        if call.who.name in _READS:
            self.follower.scalars.remember(result)
        if call.who.name == "cuda" or (call.who.name == "to" and "device" in call.text):
            return _alias(result) if result is call.args[0] else None
        for tensor in tensors_in(result):
            if not any(tensor is operand for operand in call.operands):
                self._on_host.set(tensor, True)
        return None

    def _copy_mark(self, who: Callee, args: tuple[Any, ...], result: Any) -> None:
        target, source = (result, args[0]) if who.form != "setter" else (args[0], args[-1])
        mark = self.follower.marks.get(source)
        if mark and isinstance(target, torch.Tensor) and who.name != "requires_grad":
            self.follower.adopt(target, mark.shape)


def _sizes_given(who: Callee, args: tuple[Any, ...], kwargs: dict[str, Any]) -> list[Any]:
    if who.op in INDEXING:
        sizes: list[Any] = []
        for index in args[1] if type(args[1]) is tuple else (args[1],):
            if type(index) is slice:
                sizes += index.start, index.stop
            elif type(index) is np.ndarray and index.ndim:
                sizes.append(index if index.dtype == bool else len(index))
            elif type(index) is list and index and isinstance(index[0], int):
                sizes.append(np.array(index) if type(index[0]) is bool else index[-1])
        return [size for size in sizes if size is not None]
    if kwargs.get("output_size") is not None:  # then repeat_interleave's repeats set no size
        return [kwargs["output_size"]]
    given = args[who.name not in FACTORIES :]
    if who.name in ("full", "new_full", "topk", "pad"):
        given = given[:1]
    elif who.name in ("randint", "linspace"):
        given = given[-1:] if not kwargs.keys() & {"size", "steps"} else ()
    given += tuple(kwargs[key] for key in _SIZE_KEYWORDS if key in kwargs)
    return [s for each in given for s in (each if type(each) in (tuple, list) else [each])]


@lru_cache(maxsize=4096)
def _is_inert(who: Callee) -> bool:
    attribute = who.form == "getter" and who.name not in _TENSOR_GETTERS
    return attribute or bool(_INERT.fullmatch(who.name))


def _holds_data(size: object) -> bool:
    return isinstance(size, torch.Tensor | np.ndarray)


def _alias(tensor: torch.Tensor) -> torch.Tensor:
    """Another object for the same data. A view would refuse detach_()."""
    if tensor.layout != torch.strided:
        return tensor
    return tensor.view_as(tensor) if tensor.requires_grad else tensor.detach()


def _is_custom(who: Callee) -> bool:
    return who.op.startswith("torch.ops.") and not who.op.startswith(
        ("torch.ops.aten.", "torch.ops.profiler.", "torch.ops.torchvision.")
    )
