"""One run of the program that writes none of the user's files, from its start to its last word."""

import errno
import faulthandler
import os
import random
import re
import resource
import signal
import sys
import threading
import time
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import numpy as np
import torch

from opcov.backends.xla import devices, failures
from opcov.backends.xla.program import flags, ported, runtime
from opcov.core.messages import describe
from opcov.scan.runs import messages
from opcov.scan.runs.inside import as_main, hooks, nests, protection
from opcov.scan.runs.inside.causes import Analysis, CallLog
from opcov.scan.runs.inside.loaders import Loaders
from opcov.scan.runs.inside.redirect import Redirect
from opcov.scan.runs.inside.steps import READS, Steps
from opcov.scan.runs.inside.uploads import Uploads
from opcov.scan.runs.inside.values import Values
from opcov.scan.runs.lines import Caller, Lines
from opcov.scan.runs.messages import Caught, Ended, Line, Order, Started, StepEnded, Untied, tell

_WAITING_BYTES = 2**30
_SEARCH_SECONDS = 30
# How an overlay refuses what the real file system allows.
_OVERLAY_ERRORS = (errno.EXDEV, errno.EOVERFLOW)


def run(order: Order) -> NoReturn:
    folder = Path(order.folder)
    try:
        for descriptor, name in ((1, messages.OUTPUT), (2, messages.LOG)):
            os.dup2(os.open(folder / name, os.O_WRONLY | os.O_APPEND), descriptor)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(OSError):
            Path("/proc/self/oom_score_adj").write_text("1000")
        faulthandler.enable(2)
        faulthandler.register(signal.SIGUSR1, 2)
        hooks.forget_exit_hooks()
        os.environ.update(order.env)
        home = as_main.first_on_path(order.program)
        protected = protection.protect(folder, home, overlay=order.plan.overlay)
        tell(order.folder, Started(os.getpid(), protected))
        as_main.share_input(folder.parent / as_main.TYPED)
        try:
            observer = _EagerObserver(order) if order.on == "eager" else _DeviceObserver(order)
        except Exception as error:
            tell(order.folder, Ended("no device", order.plan, error=describe(error)))
        else:
            observer.run()
    except BaseException:
        traceback.print_exc()
    os._exit(1)


class _Observer(Steps):
    """What a run does on any device."""

    def __init__(self, order: Order, target: torch.device, read: Any = None) -> None:
        super().__init__(order.plan, order.steps)
        self.order, self.lines = order, Lines(order.program, order.sources)
        self.redirect = Redirect(target, self.lines, claim_cuda=order.plan.claim_cuda)
        self.values = Values(order, read) if order.values != "none" else None
        self.tell = partial(tell, order.folder)
        self._pid = os.getpid()
        self._raised: tuple[Exception, Line] | None = None
        self._raised_in = ""
        ported.in_one_process()
        hooks.wrap(threading, "excepthook", self._thread_failed)
        ported.on_own_sync(self.own_sync)
        hooks.on_each_call(self._call)

    def run(self) -> None:
        # Alike in every run, so that a program with no seed of its own can be compared.
        for seed in (random.seed, np.random.seed, torch.default_generator.manual_seed):
            seed(self.order.seed)
        try:
            as_main.run(self.order.program, self.order.sources)
        except SystemExit as error:
            if error.code:
                said = f"with status {error.code}" if type(error.code) is int else f"{error.code}"
                self.fail("exited", error, said)
        except BaseException as error:
            self.fail("raised", error, describe(error))
        self._note_caught()
        hooks.finish_program()
        if not self.ended and self.called_module and not self.plan.rule_is_final:
            self.plan = replace(self.plan, rule="module", rule_is_final=True)  # it never stepped
            self.start_again()
        self.end(Ended("finished", self.plan))

    def fail(self, how: Any, error: BaseException, said: str) -> None:
        if os.getpid() != self._pid:
            os._exit(1)
        if self._raised and self._raised[0] is not error:
            self._note_caught()
        if getattr(error, "errno", 0) in _OVERLAY_ERRORS and self.plan.overlay:
            self.plan = replace(self.plan, overlay=False)
            self.start_again()
        at, innermost = self.lines.raised_at(error), traceback.extract_tb(error.__traceback__)[-1]
        memory = failures.out_of_memory(f"{type(error).__name__}: {error}")
        computing = self._raised_in in READS or innermost.filename in (
            runtime.__file__,
            ported.__file__,
        )
        self.end(Ended(how, self.plan, at, said, memory, computing and not memory))

    def end(self, ended: Ended) -> NoReturn:
        if os.getpid() == self._pid:
            with suppress(OSError, ValueError):
                sys.stdout.flush()
            with hooks.unseen():
                self.tell(ended if ended.how == "start again" else self.last_word(ended))
        os._exit(0)

    def last_word(self, ended: Ended) -> Ended:
        if self.values and ended.how == "finished":
            self.tell(self.values.end_step(Line()))
        return ended._replace(had_dropout=bool(self.values and self.values.had_dropout))

    def stop(self) -> None:
        self.end(Ended("stopped", self.plan, self.lines.caller().at))

    def start_again(self) -> None:
        self.end(Ended("start again", self.plan))

    def _call(self, func: Any, name: str, args: Any, kwargs: Any) -> Any:
        func, args, kwargs = self.redirect(func, name, args, kwargs)
        if self.nesting.loading:
            return self.call_in_loader(func, name, args, kwargs)
        self._note_caught()
        caller = self.lines.caller()
        try:
            return self.call(caller, func, name, args, kwargs)
        except (RuntimeError, ValueError) as error:
            self._raised, self._raised_in = (error, caller.at), name
            raise

    def _note_caught(self) -> None:
        if self._raised:
            (error, at), self._raised, self._raised_in = self._raised, None, ""
            catcher = error.__traceback__  # it begins at the frame that caught the error
            if catcher and self.lines.owner(catcher.tb_frame.f_code.co_filename) == "user":
                self.tell(Caught(at, describe(error), self.ended + 1))

    def _thread_failed(self, report: Callable[[Any], None], failure: Any) -> None:
        report(failure)
        error = failure.exc_value
        self.tell(Caught(self.lines.raised_at(error), describe(error), self.ended + 1))

    def call_in_loader(self, func: Any, name: str, args: Any, kwargs: Any) -> Any:
        return func(*args, **kwargs)

    def call(self, caller: Caller, func: Any, name: str, args: Any, kwargs: Any) -> Any:
        if self.values:
            result = self.values.call(func, name, args, kwargs)
        else:
            result = func(*args, **kwargs)
        self.note_call(name, result)
        if self.values and (name in (*READS, "__setitem__", "backward") or nests.tensors(result)):
            with suppress(Exception):  # an odd tensor costs its sample, not the run
                self.values.note(caller, name, nests.tensors((args, kwargs)), result)
        return result


class _EagerObserver(_Observer):
    def __init__(self, order: Order) -> None:
        ported.on_host()
        super().__init__(order, torch.device("cpu"))
        self._loaders = Loaders()
        self._searching: tuple[Line, float] | None = None
        hooks.around_batches(self._batch)

    def _batch(self, fetch: Callable[[Any], Any], iterator: Any) -> Any:
        if self.nesting.loading:
            return fetch(iterator)
        return self._loaders.fetch(self.lines.caller().at, iterator, partial(fetch, iterator))

    def end_step(self) -> None:
        if not self._searching:
            if self.values:
                self.tell(self.values.end_step(self.lines.caller().at))
            self.tell(StepEnded())
        else:
            self.tell(None)  # it is alive

    def stop(self) -> None:
        """Goes on for a while if an optimizer or a sync may yet come, as after an evaluation."""
        if not self._searching:
            seconds = _SEARCH_SECONDS * (self.order.look_ahead and self._may_learn_more())
            self._searching, self.values = (self.lines.caller().at, time.time() + seconds), None
        if time.time() >= self._searching[1]:
            self.end(Ended("stopped", self.plan))

    def _may_learn_more(self) -> bool:
        words = {"module": rf"optim\b|{flags.SYNC_WORDS}", "optimizer": flags.SYNC_WORDS}
        files = [str(vars(each).get("__file__") or "<") for each in list(sys.modules.values())]
        own = "\n".join(self.lines.text(file) for file in files if self.lines.owner(file) == "user")
        pattern = None if self.plan.rule_is_final else words.get(self.plan.rule)
        return bool(pattern and re.search(pattern, own))

    def fail(self, how: Any, error: BaseException, said: str) -> None:
        about_cuda = re.search("cuda|nvidia|gpu", said, re.IGNORECASE)
        if about_cuda and self.redirect.asked_for_cuda and not self._searching:
            self.plan = replace(self.plan, claim_cuda=False)
            self.start_again()
        super().fail(how, error, said)

    def last_word(self, ended: Ended) -> Ended:
        if self._searching:
            ended = Ended("stopped", self.plan, self._searching[0])
        ended = super().last_word(ended)
        if self.order.look_ahead:
            self.tell(ended)  # in case the loader hangs
            self.nesting.loading = True
            for batches in self._loaders.look_ahead():
                self.tell(batches)
        return ended


class _DeviceObserver(_Observer):
    def __init__(self, order: Order) -> None:
        device = devices.DEVICES[order.device]
        precise = order.values != "none"
        self._xla = runtime.ProgramDevice(device, dynamic=order.on == "dynamic", precise=precise)
        super().__init__(order, self._xla.device, self._xla.read)
        self._log = CallLog()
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
            result = super().call(caller, make, name, args, kwargs)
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
        self._xla.sync()
        self._steps.append(self._costs(at))
        self._log.steps.append([])
        if self.values:
            self.tell(self.values.end_step(at))
        self.tell(self._steps[-1])

    def last_word(self, ended: Ended) -> Ended:
        if ended.how in ("finished", "stopped") and not self._used_device:
            if self.plan.placement != "everything":
                return Ended("start again", replace(self.plan, placement="everything"))
            return ended
        ended = ended._replace(after=self._costs(ended.at), used_device=self._used_device)
        if self.values:
            return super().last_word(ended)
        self.tell(ended)  # in case the analysis, which makes calls on the device, dies of them
        analysis = Analysis(self._log, self.lines, self._xla.device, self._xla.graph_of)
        compiles = [step.compiles for step in self._steps]
        return ended._replace(
            causes=tuple(analysis.causes(compiles, [step.seconds for step in self._steps]))
        )
