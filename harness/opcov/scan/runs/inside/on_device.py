"""Watches a program on XLA: what it compiles, runs on the host and reads back."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import torch

from opcov.backends.xla import devices
from opcov.backends.xla.program import runtime
from opcov.results.scan_runs import RecompileCause
from opcov.scan import nests
from opcov.scan.runs import messages
from opcov.scan.runs.inside import hooks
from opcov.scan.runs.inside.causes import Analysis, CallLog
from opcov.scan.runs.inside.observer import Observer
from opcov.scan.runs.inside.steps import READS
from opcov.scan.runs.inside.uploads import Uploads
from opcov.scan.runs.lines import Caller
from opcov.scan.runs.messages import Ended, Line, Order, StepEnded, Untied

_WAITING_BYTES = 2**30


class DeviceObserver(Observer):
    """Counts a run's costs on XLA, and puts there the tensors of a program that names no device."""

    def __init__(self, order: Order) -> None:
        device = devices.DEVICES[order.device]
        precise = order.values != "none"
        self._xla = runtime.ProgramDevice(device, dynamic=order.on == "dynamic", precise=precise)
        super().__init__(order, self._xla.device, self._xla.read)
        self._log = CallLog()
        self._busy_since = messages.busy_since(order.folder)
        self._steps: list[StepEnded] = []
        self._fallbacks: Counter[tuple[Line, str]] = Counter()
        self._reads: Counter[tuple[Line, str]] = Counter()
        self._used_device = self._moving = False
        self._uploads: Uploads | None = None
        if order.plan.placement == "everything":
            self._start_uploads()
        hooks.around_batches(self._batch)
        hooks.around_moves(self._move)

    def _start_uploads(self) -> None:
        has_device = self._used_device or self.redirect.named or self.plan.placement == "named"
        if not (has_device or self._uploads):
            self._uploads = Uploads(self._xla.device, self._uploaded)

    def _uploaded(self, tensor: torch.Tensor, copy: torch.Tensor, position: int | None) -> None:
        self._used_device = True
        call = self._log.note(self.lines.caller(), None, "to", (tensor,), {}, [copy])
        call.position = position

    def _batch(self, fetch: Callable[[Any], Any], iterator: Any) -> Any:
        batch = fetch(iterator)
        if not self.nesting.loading:
            self._start_uploads()
            with hooks.unseen():
                self._log.name_batch(batch)
                if self._uploads:
                    self._uploads.upload_all(batch)
        return batch

    def enter_module(self, module: torch.nn.Module, inputs: Any) -> None:
        self._start_uploads()
        with hooks.unseen():
            if self._uploads:
                state = [*module.parameters(), *module.buffers()]
                self._uploads.upload_all([t for t in state if not torch.nn.parameter.is_lazy(t)])
                self._uploads.upload_all(inputs)
                inputs = nests.with_tensors(inputs, self._uploads.stand_in)
            self._log.name_inputs(inputs)

    def _move(self, move: Callable[..., Any], module: Any, /, *args: Any, **kwargs: Any) -> Any:
        if self._moving:
            return move(module, *args, **kwargs)
        before, self._moving = dict(module.named_parameters()).keys(), True
        try:
            return move(module, *args, **kwargs)
        finally:
            self._moving = False
            for name in sorted(dict(module.named_parameters()).keys() - before)[:1]:
                self.tell(Untied(self.lines.caller().at, name))

    def call_in_loader(self, func: Any, name: str, args: Any, kwargs: Any) -> Any:
        if self._uploads:
            args, kwargs = nests.with_tensors((args, kwargs), torch.Tensor.cpu)
        return func(*args, **kwargs)

    def call(self, caller: Caller, func: Any, name: str, args: Any, kwargs: Any) -> Any:
        make = func
        if uploads := self._uploads:
            if self.redirect.named and self.plan.placement == "guess":
                self.plan = replace(self.plan, placement="named")
                self.start_again()
            args, kwargs = uploads.arguments(name, args, kwargs, direct=caller.direct)
            make = partial(uploads.call, func, name, caller.direct)
        compiles = self._xla.compiles()
        try:
            result = self._on_xla(super().call, caller, make, name, args, kwargs)
        except Exception:
            self._xla.host_work()  # what failed on the host has not run there
            raise
        given, made = nests.tensors((args, kwargs)), nests.tensors(result)
        on_device = [tensor.device == self._xla.device for tensor in given + made]
        if not any(on_device):
            return result
        self._used_device = True
        fallbacks, numbers = self._xla.host_work()
        self._fallbacks.update({(caller.at, op): count for op, count in fallbacks.items()})
        read = name in READS and not any(on_device[len(given) :])
        if read or numbers:
            self._reads[caller.at, name] += 1
        if made or read or name == "__setitem__":
            call = self._log.note(caller, func, name, args, kwargs, made)
            call.reads_number = bool(numbers) and not read
            call.compiled = self._xla.compiles() > compiles
        crowded = self.values and self.values.waiting_bytes > _WAITING_BYTES
        if (crowded and self.order.on == "default") or (self.order.sync_each_call and made):
            self._xla.sync()
        if crowded and self.values:
            self.values.fetch()
        return result

    def own_sync(self, sync: Callable[[], Any], opening: bool) -> None:
        super().own_sync(partial(self._on_xla, sync), opening)

    def _on_xla(self, call: Callable[..., Any], *args: Any) -> Any:
        """Lets the parent tell a long compile from a hang."""
        self._busy_since.value = time.monotonic()
        try:
            return call(*args)
        finally:
            self._busy_since.value = 0

    def _costs(self, at: Line) -> StepEnded:
        self._fallbacks.update({(at, op): n for op, n in self._xla.host_work()[0].items()})
        costs = StepEnded(
            self._xla.compiles() - sum(step.compiles for step in self._steps),
            self._xla.compile_seconds() - sum(step.seconds for step in self._steps),
            self._fallbacks,
            self._reads,
        )
        self._fallbacks, self._reads = Counter(), Counter()
        return costs

    def end_step(self) -> None:
        at = self.lines.caller().at
        self._on_xla(self._xla.sync)
        self._steps.append(self._costs(at))
        self._log.steps.append([])
        if self.values:
            self.tell(self._on_xla(self.values.end_step, at))
        self.tell(self._steps[-1])
        if self.order.stop_at_once and len(self._steps) == self.limit:
            self.stop()

    def final_event(self, ended: Ended) -> Ended:
        if ended.how in ("finished", "stopped") and not self._used_device:
            if self.plan.placement != "everything":
                return Ended("start again", replace(self.plan, placement="everything"))
            return ended
        ended = ended._replace(after=self._costs(ended.at), used_device=self._used_device)
        ended = ended._replace(in_first_pass=ended.how == "stopped" and self.in_first_pass())
        if self.values:
            return super().final_event(ended)
        self.tell(ended)  # in case the analysis, which makes calls on the device, dies of them
        causes = self._causes_in_steps()
        # New code may compile once, but not at each turn of a loop of its own.
        for step in sorted({step for each in causes if each.harmless for step in each.steps}):
            causes[:0] = self._causes_in_loop(step - 1, self._steps[step - 1], [step])
        return ended._replace(causes=(*causes, *self._causes_in_loop(-1, ended.after, [])))

    def _analysis(self, log: CallLog) -> Analysis:
        return Analysis(log, self.lines, self._xla.device, self._xla.graph_of)

    def _causes_in_steps(self) -> list[RecompileCause]:
        compiles = [step.compiles for step in self._steps]
        return self._analysis(self._log).causes(compiles, [step.seconds for step in self._steps])

    def _causes_in_loop(
        self, index: int, costs: StepEnded, steps: list[int]
    ) -> list[RecompileCause]:
        """The causes in a loop in which no step ends, such as an evaluation or a generation."""
        turns = self._log.loop_in(index)
        compiles = [sum(call.compiled for call in turn) for turn in turns.steps[:-1]]
        seconds = [costs.seconds * count / max(1, costs.compiles) for count in compiles]
        found = self._analysis(turns).causes(compiles, seconds)
        # One such turn may be an evaluation's last, short batch.
        again = [cause for cause in found if not cause.harmless and len(cause.steps) > 1]
        return [cause.model_copy(update={"steps": steps}) for cause in again]
