"""Takes samples of a run's values, so that runs can be compared."""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Literal

import torch
from torch.utils.weak import WeakIdKeyDictionary

from opcov.oracle.nests import dtype_name
from opcov.scan import nests
from opcov.scan.runs.lines import Caller
from opcov.scan.runs.messages import HUGE, Line, Order, Sample

_ELEMENTS = 256
_GRADIENT_NOISE = 5e-3
_BYTES_AT_ONCE = 2**29
_UNSET = re.compile(r"(new_)?empty(_like|_strided)?")
# They only move or pick elements, so they do not round.
_EXACT = re.compile(
    r"__[gs]etitem__|a?m(ax|in)(imum)?|cat|concat\w*|[hv]?stack|clone|contiguous|to|cpu|cuda|where"
    r"|gather|index_select|masked_\w+|sort|topk|pad\w*|reshape|flatten|repeat\w*|tile|flip|roll"
    r"|abs|neg|relu_?|clamp\w*|clip|tri[lu]|float|type_as|copy_|\w*max_pool\w*|\w+_like|new_\w+"
)
_DRAWING = frozenset(
    {"rand", "randn", "randint", "randperm", "rand_like", "randn_like", "randint_like", "normal"}
    | {"bernoulli", "multinomial", "poisson", "binomial", "gumbel_softmax", "rrelu"}
    | {"_standard_gamma", "_sample_dirichlet", "native_dropout", "fractional_max_pool2d"}
)
_DRAWING_IN_PLACE = re.compile(
    r"\w*(normal|uniform)_|(bernoulli|random|exponential|cauchy|geometric|orthogonal|sparse)_"
)
RECURRENT = ("lstm", "gru", "rnn_tanh", "rnn_relu")
Reader = Callable[[Sequence[torch.Tensor]], list[torch.Tensor]]


class Values:
    """The values of one run. `read` fetches tensors from the device; an eager run has none."""

    def __init__(self, order: Order, read: Reader | None) -> None:
        self._order, self._read = order, read
        self._occurrences: Counter[tuple[int, str]] = Counter()
        self._made: Any = WeakIdKeyDictionary()  # type: ignore[no-untyped-call]
        self._learned: Any = WeakIdKeyDictionary()  # type: ignore[no-untyped-call]
        self._waiting: list[tuple[Sample, torch.Tensor]] = []
        self.waiting_bytes = 0
        self._samples: list[Sample] = []
        self._backward: Line | None = None
        self._step = 1
        self.had_dropout = False
        self._noise = torch.Generator().manual_seed(0)

    def call(self, run: Callable[..., Any], name: str, args: Any, kwargs: Any) -> Any:
        """Makes a call so that every run computes the same: no dropout, and the host's draws."""
        if without := _without_dropout(name, args, kwargs):
            (args, kwargs), self.had_dropout = without, True
        if self._read and _draws(name):
            return _on_host(run, args, kwargs)
        result = run(*args, **kwargs)
        if _UNSET.fullmatch(name) and result.is_cpu and result.layout == torch.strided:
            result.detach().zero_()  # as on XLA
        return result

    def note(self, caller: Caller, name: str, given: list[torch.Tensor], result: Any) -> None:
        if caller.housekeeping:
            return
        if name == "backward":
            self._backward = caller.at
            if self._order.noise:
                self._disturb_gradients()
        if name == "__setitem__":
            result = given[0]
        self._occurrences[caller.site, name] += 1
        call = (self._step, caller.site, name, self._occurrences[caller.site, name])
        # A parameter is known by its first use in the step: it is made on the host, and moved.
        tracked = torch.is_grad_enabled() and any(each.grad_fn for each in nests.tensors(result))
        for index, tensor in enumerate(given if tracked else ()):
            if tensor.requires_grad and tensor.is_leaf and self._is_ours(tensor):
                self._learned.setdefault(tensor, (*call, index))
        if name in ("item", "tolist", "__bool__", "__int__", "__float__", "__index__", "numpy"):
            with suppress(TypeError, ValueError, RuntimeError):
                dtype = None if name[0] == "_" else given[0].dtype
                result = torch.as_tensor(result, dtype=dtype, device="cpu")
        from_device = any(map(self._is_ours, given))
        for index, tensor in enumerate(nests.tensors(result)):
            blank = Sample((*call, index), caller.at, name, self._step)
            blank = blank._replace(drew=_draws(name))
            if not _is_plain(tensor):
                continue
            if self._order.noise and not _EXACT.fullmatch(name):
                self._disturb(tensor, given, drew=blank.drew, in_place=name.endswith("_"))
            if self._is_ours(tensor):
                self._made[tensor] = blank
            if tensor.is_cpu and (from_device or not self._read):
                self._samples.append(sample_of(blank, tensor))
            elif not tensor.is_cpu and self._order.values == "calls":
                self._waiting.append((blank, tensor.detach().clone()))
                self.waiting_bytes += tensor.nbytes

    def end_step(self, at: Line) -> list[Sample]:
        """The step's samples. The device has synced."""
        for tensor, blank in list(self._made.items()):
            self._wait(blank, "kept", tensor)
        learned = list(self._learned.items()) if self._backward else []
        for tensor, key in learned:
            self._wait(Sample(key, self._backward or at, "", self._step), "gradient", tensor.grad)
        for tensor, key in learned:
            self._wait(Sample(key, at, "", self._step), "parameter", tensor)
        self.fetch()
        samples, self._samples, self._backward = self._samples, [], None
        self._made.clear()
        self._learned.clear()
        self._occurrences.clear()
        self._step += 1
        return samples

    def _wait(
        self, blank: Sample, part: Literal["kept", "gradient", "parameter"], tensor: Any
    ) -> None:
        if tensor is not None and _is_plain(tensor):
            self._waiting.append((blank._replace(key=(*blank.key, part), part=part), tensor))
            self.waiting_bytes += tensor.nbytes
            if self.waiting_bytes > _BYTES_AT_ONCE:
                self.fetch()

    def fetch(self) -> None:
        waiting, self._waiting, self.waiting_bytes = self._waiting, [], 0
        tensors = [tensor.detach() for _, tensor in waiting]
        fetched = self._read(tensors) if self._read and tensors else tensors
        self._samples += map(sample_of, (blank for blank, _ in waiting), fetched)

    def _is_ours(self, tensor: torch.Tensor) -> bool:
        return tensor.is_cpu == (self._read is None)

    def _disturb_gradients(self) -> None:
        """Moves gradients by what the comparison allows. Adam makes a whole step of such noise."""
        found = [tensor.grad for tensor in self._learned if tensor.grad is not None]
        gradients = [each.data for each in found if _is_plain(each) and each.numel()]
        largest = max([0.1, *(float(each.abs().max()) for each in gradients)])
        for each in gradients:
            spread = math.copysign(_GRADIENT_NOISE, self._order.noise) * each
            each += (spread + self._order.noise * largest) * self._random(each)

    def _random(self, like: torch.Tensor) -> torch.Tensor:
        """Random numbers from -1 to 1."""
        return 2 * torch.rand(like.shape, generator=self._noise, device="cpu") - 1

    def _disturb(
        self, tensor: torch.Tensor, given: list[torch.Tensor], *, drew: bool, in_place: bool
    ) -> None:
        """Changes a result as other rounding might. Whole numbers are taken to be exact."""
        if not (tensor.is_floating_point() and (given or drew) and tensor.numel()):
            return
        storage = tensor.untyped_storage().data_ptr()
        others = [other for other in given if _is_plain(other)]
        if not in_place and any(storage == t.untyped_storage().data_ptr() for t in others):
            return
        with suppress(RuntimeError):  # elements that share their memory cannot be written
            data, noise = tensor.data, self._order.noise
            size = max(abs(noise), torch.finfo(data.dtype).eps) * noise / abs(noise)
            factors = 1 + size * self._random(data)
            data.copy_(torch.where(data == data.round(), data, data * factors))


def _is_plain(tensor: torch.Tensor) -> bool:
    """Whether a tensor can be sampled. Reading one of dynamic size would change what follows."""
    unusual = tensor.is_meta or tensor.is_nested or tensor.is_quantized
    if unusual or tensor.layout != torch.strided or type(tensor).__name__.startswith("Uninit"):
        return False
    wrapped = torch._C._functorch.is_functorch_wrapped_tensor(tensor) and (
        torch._C._functorch.maybe_current_level() is not None
    )
    return not wrapped and all(type(size) is int for size in tensor.shape)


def sample_of(blank: Sample, tensor: torch.Tensor) -> Sample:
    flat = tensor.detach().resolve_conj().resolve_neg()
    flat = (torch.view_as_real(flat) if flat.is_complex() else flat).reshape(-1)
    stride = len(flat) // _ELEMENTS | 1  # odd, so as not to fall into one column
    sums = flat[:0].double()
    if len(flat) > _ELEMENTS:
        magnitudes = flat.to(torch.float32 if flat.is_floating_point() else torch.float64).abs()
        magnitudes = magnitudes.masked_fill_(magnitudes > HUGE, 1)
        whole = len(flat) // _ELEMENTS * _ELEMENTS
        rest = magnitudes[whole:].sum()
        sums = magnitudes[:whole].view(_ELEMENTS, -1).sum(1).double()
        sums[-1] += rest
    return blank._replace(
        shape=tuple(tensor.shape),
        dtype=dtype_name(tensor.dtype),
        elements=flat[::stride].double().numpy().copy(),
        sums=sums.numpy(),
    )


def _draws(name: str) -> bool:
    return name in _DRAWING or bool(_DRAWING_IN_PLACE.fullmatch(name))


def _without_dropout(name: str, args: Any, kwargs: Any) -> tuple[Any, Any] | None:
    """A call's arguments with no dropout. None if it drops nothing as it is."""
    if not ("dropout" in name or "attention" in name or name in RECURRENT):
        return None
    rates = [each for each in (*args, kwargs.get("p"), kwargs.get("dropout_p")) if _is_rate(each)]
    if kwargs.get("training") is False or not rates:
        return None
    changed = {key: 0.0 for key in ("p", "dropout_p") if key in kwargs}
    return tuple(0.0 if _is_rate(each) else each for each in args), kwargs | changed


def _is_rate(argument: Any) -> bool:
    return type(argument) is float and argument > 0


def _on_host(run: Callable[..., Any], args: Any, kwargs: Any) -> Any:
    """Draws with the host's generator, as the eager run does, and moves the result."""
    given = nests.tensors((args, kwargs))
    named = kwargs.get("device") or ("cpu" if given else torch.get_default_device())
    devices = [*(tensor.device for tensor in given), torch.device(named)]
    device = next((each for each in devices if each.type not in ("cpu", "meta")), None)
    if device is None:
        return run(*args, **kwargs)
    args, kwargs = nests.with_tensors((args, kwargs), torch.Tensor.cpu)
    result = run(*args, **kwargs | ({"device": "cpu"} if "device" in kwargs or not given else {}))
    if given and result is nests.tensors((args, kwargs))[0]:
        with torch.no_grad():
            return given[0].copy_(result)
    if result.requires_grad and result.is_leaf:
        return result.detach().to(device).requires_grad_()
    return result.to(device)
