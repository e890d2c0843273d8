"""Ports a program that names no device.

Its set-up stays on the host. From the first batch or the first call of a module on, each tensor
that the user's code touches is on the device, except inside a DataLoader and after .cpu().
"""

import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import torch
from torch.nn.utils.rnn import PackedSequence
from torch.utils.weak import WeakIdKeyDictionary

from opcov.scan import nests
from opcov.scan.runs.inside import hooks
from opcov.scan.runs.inside.values import RECURRENT

_WATCHED_BYTES = 2**26  # a larger array is a data set, too slow to check at each use
_TO_NUMPY = ("numpy", "__array__")
_ONLY_LOOKS = ("shape", "size", "dim", "ndim", "numel", "dtype", "__len__", "requires_grad")
# Their second argument holds lengths, which PyTorch wants on the host whatever the device.
_TAKE_LENGTHS = ("_pack_padded_sequence", "_pad_packed_sequence")


class Uploads:
    """Gives each tensor on the host one copy on the device, which then stands in for it."""

    def __init__(
        self,
        device: torch.device,
        on_upload: Callable[[torch.Tensor, torch.Tensor, int | None], None],
    ) -> None:
        self._device, self._on_upload = device, on_upload
        self._copies: Any = WeakIdKeyDictionary()  # type: ignore[no-untyped-call]
        self._kept_on_host: Any = WeakIdKeyDictionary()  # type: ignore[no-untyped-call]

    def upload_all(self, value: Any) -> None:
        if isinstance(value, PackedSequence):
            return
        for item in value if type(value) is tuple else ():
            self.upload_all(item)
        for tensor in () if type(value) is tuple else nests.tensors(value):
            self.upload(tensor)

    def upload(self, tensor: torch.Tensor, position: int | None = None) -> torch.Tensor:
        """The tensor's copy on the device. `position` is its place among a call's arguments."""
        if not tensor.is_cpu or tensor.layout != torch.strided:
            return tensor
        if isinstance(tensor, torch.nn.Parameter) or (tensor.requires_grad and tensor.is_leaf):
            hooks.move_in_place(tensor, self._device)
            return tensor
        copied, copy = self._copies.get(tensor, (None, None))
        if copied != (state := _state(tensor)):
            copy = tensor.to(self._device)
            self._copies[tensor] = state, copy
            self._on_upload(tensor, copy, position)
        return copy  # type: ignore[no-any-return]

    def stand_in(self, tensor: torch.Tensor) -> torch.Tensor:
        return self._copies.get(tensor, (None, tensor))[1]  # type: ignore[no-any-return]

    def arguments(self, name: str, args: Any, kwargs: Any, *, direct: bool) -> tuple[Any, Any]:
        """A call's arguments, moved as needed. `direct` says that the user's code calls."""
        given = nests.tensors((args, kwargs))
        if all(not tensor.is_cpu for tensor in given):
            return args, kwargs
        mixed = any(not tensor.is_cpu or tensor in self._copies for tensor in given)
        kept = any(tensor in self._kept_on_host for tensor in given)
        if not mixed and (kept or not direct or name in _ONLY_LOOKS):
            return args, kwargs

        def place(tensor: torch.Tensor) -> Any:
            if name in _TAKE_LENGTHS + RECURRENT and tensor is args[1] and _is_lengths(tensor):
                return tensor
            is_number = not (direct or tensor.dim() or tensor in self._copies)  # as Adam's step
            position = next((index for index, each in enumerate(args) if each is tensor), None)
            return tensor if is_number else self.upload(tensor, position)

        return nests.with_tensors((args, kwargs), place)  # type: ignore[no-any-return]

    def call(self, func: Any, name: str, direct: bool, /, *args: Any, **kwargs: Any) -> Any:
        """Makes a call whose arguments `arguments` gave."""
        if name in _TO_NUMPY:
            args = (args[0].cpu(), *args[1:])
        elif name in _TAKE_LENGTHS:
            args = (args[0], args[1].cpu(), *args[2:])
        result = func(*args, **kwargs)
        if not direct:
            return result
        new = isinstance(result, torch.Tensor) and not nests.tensors((args, kwargs))
        if new and kwargs.get("device") is None:
            return self._made(result)
        for tensor in nests.tensors(result):
            if tensor.is_cpu:
                self._kept_on_host[tensor] = True
        return result

    def _made(self, tensor: torch.Tensor) -> torch.Tensor:
        """Moves a new tensor. It was made on the host to get eager PyTorch's random numbers."""
        if not tensor.is_cpu or tensor.layout != torch.strided:
            return tensor
        return tensor.detach().to(self._device).requires_grad_(tensor.requires_grad)


def _state(tensor: torch.Tensor) -> tuple[int, int]:
    """Changes with each write, even by a NumPy array that shares the tensor's memory."""
    checksum = 0
    with suppress(NotImplementedError):  # inside vmap, a tensor has no storage
        storage = tensor.untyped_storage()
        if not storage.resizable() and storage.nbytes() <= _WATCHED_BYTES:
            raw = torch.empty(0, dtype=torch.uint8, device="cpu").set_(storage)
            checksum = zlib.crc32(raw.numpy().data)
    return hooks.version(tensor), checksum


def _is_lengths(tensor: torch.Tensor) -> bool:
    return tensor.dtype == torch.int64
