"""Writes a Python-level call down as the program made it."""

import numbers
import types
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

import torch

from opcov.scan.calls.dynamic_int import ARITHMETIC, COMPARISONS, DynamicInt
from opcov.scan.calls.journal import Constant, Extent

_MAX_LIST = 64
_NAMESPACES = {
    "torch.linalg": torch.linalg,
    "torch.fft": torch.fft,
    "torch.special": torch.special,
    "torch.nn.init": torch.nn.init,
    "F": torch.nn.functional,
    "torch": torch,
}
_KNOWN_LIBRARIES = ("aten", "torchvision")
_SIGNS = ARITHMETIC | COMPARISONS | {"div": "/", "matmul": "@", "and": "&", "or": "|", "xor": "^"}
_BUILTINS = {
    "__len__": "len({})", "__bool__": "bool({})", "__int__": "int({})", "__float__": "float({})",
    "__invert__": "~{}", "__repr__": "bool(repr({}))", "cuda": "{}.to(device)",
    "numpy": "{}.numpy().tolist()", "__array__": "{}.cpu().numpy().tolist()",
}  # fmt: skip
FACTORIES = frozenset(
    {"zeros", "ones", "empty", "full", "arange", "linspace", "logspace", "eye", "tensor"}
    | {"as_tensor", "scalar_tensor", "rand", "randn", "randint", "randperm"}
)
_NUMBERS: dict[type, Any] = {numbers.Integral: int, numbers.Real: float, complex: complex}
_OPERANDS, _SEQUENCES = (torch.Tensor, DynamicInt), (tuple, list)
_INDEX = "Tensor.__getitem__"
INDEXING = (_INDEX, "Tensor.__setitem__")


class Callee(NamedTuple):
    op: str  # as reports name it
    name: str  # its last part
    path: str  # how a spec reaches it; empty if none can
    form: Literal["function", "method", "getter", "setter"]
    func: Any = None  # if it has no path


@cache
def _public_paths() -> dict[int, str]:
    paths: dict[int, str] = {}
    for prefix, namespace in _NAMESPACES.items():
        for name, value in list(vars(namespace).items()):
            if callable(value) and not name.startswith("_"):
                own = getattr(value, "__name__", None) == name
                if own or id(value) not in paths:
                    paths[id(value)] = f"{prefix}.{name}"
    return paths


@lru_cache(maxsize=4096)
def callee(func: Callable[..., Any]) -> Callee:
    name = getattr(func, "__name__", type(func).__name__)
    if name in ("__get__", "__set__", "__delete__") and isinstance(func, types.MethodWrapperType):
        owner: Any = func.__self__
        attribute = getattr(owner, "fget", owner).__name__
        form: Any = "getter" if name == "__get__" else "setter"
        return Callee(f"Tensor.{attribute}", attribute, attribute, form)
    if isinstance(func, torch._ops.OpOverload | torch._ops.OpOverloadPacket):
        library, name = str(func).split(".")[:2]
        path = f"torch.ops.{func}"
        return Callee(path, name, path if library in _KNOWN_LIBRARIES else "", "function", func)
    if found := _public_paths().get(id(func)):
        op = "torch.nn.functional" + found[1:] if found.startswith("F.") else found
        return Callee(op, found.rpartition(".")[2], found, "function")
    owners = (torch.Tensor, torch._C.TensorBase)
    if not any(getattr(owner, name, None) == func for owner in owners):
        alias = next((n for n, value in vars(torch.Tensor).items() if value is func), None)
        if alias is None:
            known = getattr(torch, name, None) is func
            return Callee(name, name, f"torch.{name}" if known else "", "function", func)
        name = alias
    return Callee(f"Tensor.{name}", name, name, "method")


def is_mask(value: object) -> bool:
    masks = (torch.bool, torch.uint8)
    return isinstance(value, torch.Tensor) and value.dtype in masks and value.dim() > 0


class CallText:
    """A call's source as `text`, with {t[i]} for `operands`, and {c[i]} and {o[i]} for the rest."""

    def __init__(self, who: Callee, args: Any, kwargs: dict[str, Any], known: Any) -> None:
        self.who, self.args, self.kwargs, self._known = who, args, kwargs, known
        self.operands: list[torch.Tensor | DynamicInt] = []
        self.numbers: list[Constant] = []
        self.objects: list[Any] = []
        self.obstacle = "" if who.path else "a spec cannot import this function"
        self.text = self._whole()

    def position(self, operand: torch.Tensor | DynamicInt) -> int:
        """An operand's place among the operands, to which a new one is added."""
        if not any(known is operand for known in self.operands):
            self.operands.append(operand)
        return next(at for at, known in enumerate(self.operands) if known is operand)

    def _whole(self) -> str:
        who, args = self.who, self.args
        if "{}" in who.path:
            return who.path.format(*map(self._source, args))
        if who.form == "function":
            return f"{who.path or 'func'}({self._arguments(args)})"
        first = self._source(args[0])
        if who.form != "method":
            return f"{first}.{who.name}"
        if who.op in INDEXING:
            target = f"{first}[{self._index(args[0], args[1])}]"
            return target if who.op == _INDEX else f"{target} = {self._source(args[2])}"
        if who.name in _BUILTINS and len(args) == 1:
            return _BUILTINS[who.name].format(first)
        bare = who.name.strip("_") if who.name.startswith("__") else who.name
        if len(args) == 2 and not self.kwargs:
            if bare in _SIGNS:
                return f"{first} {_SIGNS[bare]} {self._source(args[1])}"
            if who.name.startswith("__r") and bare[1:] in _SIGNS:
                return f"({self._source(args[1])}) {_SIGNS[bare[1:]]} {first}"
        return f"{first}.{who.name}({self._arguments(args[1:])})"

    def _arguments(self, args: tuple[Any, ...]) -> str:
        named = {k: v for k, v in self.kwargs.items() if k not in ("generator", "pin_memory")}
        if self.who.form == "function" and self.who.name in FACTORIES:
            named["device"] = torch.device("cpu")  # once ported, it is made on the device
        moves = self.who.name == "to"
        parts = ["device" if moves and isinstance(a, str) else self._source(a) for a in args]
        for key, value in named.items():
            on_device = key == "device" and value is not None
            parts.append(f"{key}={'device' if on_device else self._source(value)}")
        return ", ".join(parts)

    def _index(self, target: torch.Tensor, index: Any) -> str:
        items = index if type(index) is tuple else (index,)
        spans = [
            item.dim() if is_mask(item) else int(not (item is None or item is Ellipsis))
            for item in items
        ]
        shape = self._known[target].shape if target in self._known else ()
        parts, axis = [], 0
        for item, span in zip(items, spans, strict=True):
            extent = shape[axis] if axis < len(shape) else None
            if isinstance(item, slice):
                ends = [self._end(item.start, extent), self._end(item.stop, extent)]
                step = [] if item.step is None else [self._source(item.step)]
                parts.append(":".join(ends + step))
            else:
                parts.append(self._end(item, extent) or "None")
            axis += target.dim() - sum(spans) if item is Ellipsis else span
        return ", ".join(parts) or "()"

    def _end(self, value: Any, extent: int | Extent | None) -> str:
        if type(value) is int and isinstance(extent, Extent):
            return self._number(Constant(value, cuts=abs(value) < extent.bound))
        return "" if value is None else self._source(value)

    def _number(self, number: Constant) -> str:
        self.numbers.append(number)
        return f"{{c[{len(self.numbers) - 1}]}}"

    def _source(self, value: Any) -> str:
        if isinstance(value, _OPERANDS):
            return f"{{t[{self.position(value)}]}}"
        if value is None or type(value) is bool:
            return repr(value)
        if isinstance(value, str):
            return repr(value).replace("{", "{{").replace("}", "}}")
        if value is Ellipsis:
            return "..."
        for kind, convert in _NUMBERS.items():
            if isinstance(value, kind):
                return self._number(Constant(convert(value)))
        if isinstance(value, torch.dtype | torch.layout | torch.memory_format):
            return str(value)
        if isinstance(value, torch.device):
            return "device"
        # A list of booleans is a mask, and so the program's data.
        masks = isinstance(value, list) and any(type(item) is bool for item in value)
        if isinstance(value, _SEQUENCES) and len(value) <= _MAX_LIST and not masks:
            items = ", ".join(map(self._source, value))
            comma = "," * (len(value) == 1)
            return f"[{items}]" if isinstance(value, list) else f"({items}{comma})"
        self.objects.append(value)
        kind_name = type(value).__name__
        if isinstance(value, _SEQUENCES):
            kind_name = "list of booleans" if masks else f"list of more than {_MAX_LIST} items"
        self.obstacle = f"a spec cannot hold this argument ({kind_name})"
        return f"{{o[{len(self.objects) - 1}]}}"
