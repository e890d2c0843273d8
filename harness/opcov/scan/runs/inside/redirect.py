"""Gives a program that names a device the device of the run."""

import re
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import torch

from opcov.backends.xla.program.flags import DEVICE_TYPE
from opcov.scan.runs.inside import hooks
from opcov.scan.runs.lines import Lines

Arguments = tuple[Any, ...]
_ACCELERATORS = ("cuda", "mps", "xpu")
_TAKE_A_DEVICE = ("to", "_parse_to")
_NAMES_HOST = re.compile(r"""["']cpu["']|\bcpu\b(?!\()""")
_GPU = SimpleNamespace(name="XLA", total_memory=2**34, major=8, minor=0)
# What the user's own code gets from torch.cuda. Libraries get the truth.
_CUDA_ANSWERS = {
    "current_device": 0,
    "get_device_name": _GPU.name,
    "get_device_properties": _GPU,
    "get_device_capability": (_GPU.major, _GPU.minor),
    "is_bf16_supported": True,
    "mem_get_info": (_GPU.total_memory, _GPU.total_memory),
    **dict.fromkeys(("set_device", "synchronize", "empty_cache", "reset_peak_memory_stats")),
    **{f"{peak}memory_{kind}": 0 for peak in ("", "max_") for kind in ("allocated", "reserved")},
}


class Redirect:
    """Rewrites the device in a call's arguments."""

    def __init__(
        self, target: torch.device, lines: Lines, *, claim_cuda: bool, keep_cuda: bool = False
    ) -> None:
        self._others = () if keep_cuda else _ACCELERATORS
        self.target, self._lines = target, lines
        self.named = False  # the program has asked for an accelerator, or for its `device`
        self.asked_for_cuda = False
        self._accelerated = self._host_is_device = False
        self._host_devices: list[torch.device] = []  # made by the user's own code
        answers = _CUDA_ANSWERS | ({"is_available": True, "device_count": 1} if claim_cuda else {})
        for name, answer in answers.items() if self._others else ():
            hooks.wrap(torch.cuda, name, self._answering(name, answer))
        hooks.wrap(torch, "load", self._load)
        hooks.wrap(torch.autocast, "__init__", self._autocast)
        hooks.wrap(torch, "set_default_device", self._set_default)

    def _answering(self, name: str, answer: Any) -> Callable[..., Any]:
        def around(original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
            if self._lines.owner(sys._getframe(2).f_code.co_filename) != "user":
                return original(*args, **kwargs)
            self.asked_for_cuda |= name in ("is_available", "device_count")
            return answer

        return around

    def _load(
        self, load: Callable[..., Any], f: Any, map_location: Any = None, *args: Any, **kwargs: Any
    ) -> Any:
        if _type_of(map_location) in (*self._others, DEVICE_TYPE):
            map_location = self.target
        return load(f, map_location, *args, **kwargs)

    def _autocast(self, init: Callable[..., None], context: Any, *args: Any, **kwargs: Any) -> None:
        """Turns CUDA's autocast off. It would do nothing here, but may raise without a GPU."""
        if next(iter(args), kwargs.get("device_type")) in self._others:
            args, kwargs = ("cuda",), {"enabled": False}
        init(context, *args, **kwargs)

    def _set_default(self, set_default: Callable[[Any], None], device: Any) -> None:
        set_default(self._device(device))

    def __call__(
        self, func: Any, name: str, args: Arguments, kwargs: dict[str, Any]
    ) -> tuple[Any, Arguments, dict[str, Any]]:
        if name == "cuda" and self._others:
            self.named = self._accelerated = True
            return torch.Tensor.to, (args[0], self.target), {}
        if name == "pin_memory":
            return torch.Tensor.to, (args[0], args[0].dtype), {}
        if func is torch.device:
            return self._construct, args, kwargs
        if name in _TAKE_A_DEVICE:
            at = name == "to"
            args = (*args[:at], *map(self._device, args[at : at + 1]), *args[at + 1 :])
        if kwargs.get("device") is not None:
            kwargs = kwargs | {"device": self._device(kwargs["device"])}
        if kwargs.get("pin_memory"):
            kwargs = kwargs | {"pin_memory": False}
        return func, args, kwargs

    def _construct(self, *args: Any, **kwargs: Any) -> torch.device:
        given = next(iter(args), kwargs.get("type"))
        # A library may make a device only to compare another with it.
        if not self._lines.caller().direct:
            self.named |= type(given) is str and _type_of(given) == DEVICE_TYPE  # torch_xla's
            return torch.device(*args, **kwargs)
        if _type_of(given) in (*self._others, DEVICE_TYPE):
            self.named = self._accelerated = True
            return self.target
        self._host_devices.append(device := torch.device(*args, **kwargs))
        return device

    def _device(self, given: Any) -> Any:
        kind = _type_of(given)
        if kind == DEVICE_TYPE:
            self._accelerated = True
            return self.target
        if kind in self._others or (kind == "cpu" and self._means_the_device(given)):
            self.named = True
            self._accelerated |= kind != "cpu"
            return self.target
        return given

    def _means_the_device(self, given: Any) -> bool:
        """Whether this "cpu" is the value of the `device` of a program that names no other."""
        if self.target.type == "cpu" or (self._accelerated and not self._host_is_device):
            return False
        caller = self._lines.caller()
        if isinstance(given, str):
            moving = caller.instruction is not None and caller.instruction[0].co_name == "to"
            chosen = moving or caller.direct or (caller.housekeeping and not caller.at.via)
        else:
            chosen = any(given is device for device in self._host_devices)
        chosen = chosen and not _NAMES_HOST.search(self._lines.arguments(caller))
        self._host_is_device |= chosen
        return chosen


def _type_of(device: Any) -> str:
    if isinstance(device, torch.device):
        return device.type
    if type(device) is int:
        return "cuda"
    return device.partition(":")[0] if isinstance(device, str) else ""
