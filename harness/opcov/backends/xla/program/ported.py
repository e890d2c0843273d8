"""Lets a program that already uses torch_xla run in one process, and in eager PyTorch.

The private names here hold for torch_xla 2.6 to 2.9.
"""

import importlib
import os
import sys
from collections.abc import Callable, Iterator
from typing import Any

import torch

from opcov.backends.xla.program.flags import EAGER_FLAGS, PACKAGE

_SYNC_BEFORE_WORK = ("_clear_pending_ops_before_compile", "batches", "next")


def in_one_process() -> None:
    """Keeps a program to one device, and its uploads to its own thread, where a scan sees them."""
    xla = importlib.import_module(PACKAGE)
    launcher = importlib.import_module("torch_xla.distributed.xla_multiprocessing")
    loaders = importlib.import_module("torch_xla.distributed.parallel_loader")
    utilities = importlib.import_module("torch_xla.utils.utils")

    def spawn(fn: Callable[..., Any], args: tuple[Any, ...] = (), *_: Any, **__: Any) -> None:
        fn(0, *args)

    def batches(loader: Any) -> Iterator[Any]:
        every = loader._parallel_loader_kwargs.get("batches_per_execution", 1)
        for number, batch in enumerate(loader._loader):
            if number % every == 0:
                xla.sync()
            yield utilities.for_each_instance_rewrite(
                batch, lambda each: isinstance(each, torch.Tensor), lambda t: t.to(loader._device)
            )
        xla.sync()

    vars(launcher).update(spawn=spawn)
    loaders.MpDeviceLoader.__iter__ = batches


def on_host() -> None:
    """Makes torch_xla's device the CPU, and gives torch back what the import replaced."""
    os.environ.update(EAGER_FLAGS)
    xla = importlib.import_module(PACKAGE)
    model = importlib.import_module("torch_xla.core.xla_model")
    opened, hardware = xla.device(), model.xla_device_hw  # now, before the program names a TPU

    def host(*_: Any, **__: Any) -> torch.device:
        own_use = sys._getframe(1).f_globals.get("__name__", "").startswith(PACKAGE)
        return opened if own_use else torch.device("cpu")

    vars(xla).update(device=host, devices=lambda: [torch.device("cpu")])
    vars(model).update(
        xla_device=host,
        xla_device_hw=lambda device: hardware(opened),
        send_cpu_data_to_device=lambda data, *_, **__: data,
    )
    vars(torch.nn).update(GRU=torch.nn.modules.rnn.GRU)
    vars(torch.nn.utils).update(clip_grad_norm_=torch.nn.utils.clip_grad.clip_grad_norm_)


def on_own_sync(around: Callable[[Callable[[], Any], bool], None]) -> None:
    """Routes each of the program's syncs, by whatever name, through `around`.

    It is also told whether the sync comes before some work, as torch_xla.step()'s first does.
    """
    bindings = importlib.import_module(PACKAGE)._XLAC
    marker = bindings._xla_step_marker

    def sync(*args: Any, **kwargs: Any) -> None:
        opening = sys._getframe(2).f_code.co_name in _SYNC_BEFORE_WORK
        around(lambda: marker(*args, **kwargs), opening)

    bindings._xla_step_marker = sync
