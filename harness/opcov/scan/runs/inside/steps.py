"""Tells where a program's steps end."""

import threading
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import torch
from torch.optim.optimizer import register_optimizer_step_post_hook
from torch.utils.weak import WeakIdKeyDictionary

from opcov.scan.runs.inside import hooks
from opcov.scan.runs.messages import RunPlan

if TYPE_CHECKING:
    from opcov.results.scan_runs import StepRule

# The calls that may take a tensor's value off the device.
READS = frozenset(
    {"item", "tolist", "numpy", "cpu", "to", "equal", "allclose", "is_nonzero", "__contains__"}
    | {f"__{name}__" for name in ("bool", "int", "float", "index", "array", "repr", "format")}
    | {"__reduce_ex__"}
)
_RANK = ("module", "optimizer", "sync")


class Nesting(threading.local):
    modules = 0  # how many are being called
    loading = False  # a DataLoader is at work


class Steps:
    """Counts steps by the best rule known so far. A subclass says what happens at each."""

    current: "Steps | None" = None  # a process has one at most

    def __init__(self, plan: RunPlan, limit: int | None) -> None:
        Steps.current = self
        self.plan, self.limit = plan, limit
        self.ended = 0
        self.nesting = Nesting()
        self.busy = False  # whether anything has been computed since the last step's end
        self.called_module = self._synced = False
        self._outermost: Any = WeakIdKeyDictionary()  # type: ignore[no-untyped-call]
        hooks.around_modules(self._module)
        hooks.around_batches(self.load)
        hooks.wrap(torch.utils.data.DataLoader, "__iter__", self.load)
        hooks.wrap(torch.optim.Optimizer, "__init__", self._optimizer)
        register_optimizer_step_post_hook(lambda *_: self._boundary("optimizer"))

    def end_step(self) -> None:
        """Acts on the end of a step, before `ended` goes up."""

    def enter_module(self, module: torch.nn.Module, inputs: Any) -> None:
        """Acts on a call of the outermost module."""

    def stop(self) -> None:
        """Acts when the program is about to begin a step beyond the limit."""

    def start_again(self) -> None:
        """Acts when a change of plan shows that the steps so far ended in the wrong places."""

    def in_first_pass(self) -> bool:
        """Whether each step has been another module's call, as in a loop over layers."""
        return self.plan.rule == "module" and len(self._outermost) >= self.ended

    def note_call(self, name: str, result: Any) -> None:
        computes = isinstance(result, torch.Tensor) and name not in (*READS, "detach", "grad")
        self.busy |= computes and not self.nesting.loading

    def own_sync(self, sync: Callable[[], Any], opening: bool) -> None:
        self._learn("sync")
        # Set-up is no step, and torch_xla.step() and its loaders sync twice in a row.
        ends_step = self.busy and (self._synced or not opening)
        if ends_step:
            self._check_limit()
        sync()
        self._synced, self.busy = True, False
        if ends_step:
            self._boundary("sync")

    def load(self, original: Callable[..., Any], source: Any) -> Any:
        before, self.nesting.loading = self.nesting.loading, True
        try:
            return original(source)
        finally:
            self.nesting.loading = before

    def _module(self, call: Callable[..., Any], module: Any, /, *args: Any, **kwargs: Any) -> Any:
        nesting = self.nesting
        prepares_data = nesting.loading or ".transforms" in type(module).__module__
        if prepares_data or nesting.modules or hooks.in_backward():
            return call(module, *args, **kwargs)
        self._check_limit()
        self.called_module = self._outermost[module] = True
        self.enter_module(module, (args, kwargs))
        nesting.modules += 1
        try:
            result = call(module, *args, **kwargs)
        finally:
            nesting.modules -= 1
        self._boundary("module")
        return result

    def _optimizer(self, original: Callable[..., None], /, *args: Any, **kwargs: Any) -> None:
        original(*args, **kwargs)
        self._learn("optimizer")

    def _learn(self, rule: "StepRule") -> None:
        if not self.plan.rule_is_final and _RANK.index(rule) > _RANK.index(self.plan.rule):
            self.plan = replace(self.plan, rule=rule)
            if self.ended:
                self.start_again()

    def _check_limit(self) -> None:
        # Not at the last step's end, so that a program of just that many steps can finish.
        if self.limit is not None and self.ended >= self.limit:
            self.stop()

    def _boundary(self, rule: "StepRule") -> None:
        if rule == self.plan.rule and not self.nesting.loading:
            self._check_limit()
            with hooks.unseen():
                self.end_step()
            self.ended += 1
            self.busy = False
