"""What the eager run that writes files needs of torch: a device to run on, and a limit on steps."""

from typing import Any

import torch

from opcov.backends.xla.program import ported
from opcov.scan.runs.inside import hooks
from opcov.scan.runs.inside.redirect import Redirect
from opcov.scan.runs.inside.steps import Steps
from opcov.scan.runs.lines import Lines
from opcov.scan.runs.messages import Order


class _Limit(Steps):
    def stop(self) -> None:
        raise SystemExit(0)


class OnHost:
    def __init__(self, order: Order, lines: Lines) -> None:
        self._steps = _Limit(order.plan, order.steps) if order.steps else None
        # With a GPU, the program runs where it would without opcov.
        self._redirect = Redirect(
            torch.device("cpu"), lines, claim_cuda=False, keep_cuda=torch.cuda.device_count() > 0
        )
        hooks.on_each_call(self._call)

    def _call(self, func: Any, name: str, args: Any, kwargs: Any) -> Any:
        func, args, kwargs = self._redirect(func, name, args, kwargs)
        result = func(*args, **kwargs)
        if self._steps:
            self._steps.note_call(name, result)
        return result

    def with_torch_xla(self) -> None:
        ported.on_host()
        ported.in_one_process()
        if self._steps:
            ported.on_own_sync(self._steps.own_sync)
