"""Runs a program under a mode that sees each torch call, and tells the parent what happens."""

import errno
import os
import random
import re
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NoReturn

import numpy as np
import torch

from opcov.backends.xla import failures
from opcov.backends.xla.program import flags, ported, runtime
from opcov.core.messages import describe
from opcov.scan import nests
from opcov.scan.runs.inside import as_main, hooks
from opcov.scan.runs.inside.loaders import Loaders
from opcov.scan.runs.inside.redirect import Redirect
from opcov.scan.runs.inside.steps import READS, Steps
from opcov.scan.runs.inside.values import Values
from opcov.scan.runs.lines import Caller, Lines
from opcov.scan.runs.messages import Caught, Ended, Line, Order, StepEnded, tell

_SEED = 0  # fixed, so that a scan gives the same answer each time
_SEARCH_SECONDS = 30
# How an overlay refuses what the real file system allows.
_OVERLAY_ERRORS = (errno.EXDEV, errno.EOVERFLOW)


class Observer(Steps):
    """What a run does on any device."""

    def __init__(self, order: Order, target: torch.device, read: Any = None) -> None:
        super().__init__(order.plan, order.steps)
        self.order, self.lines = order, Lines(order.program, order.sources)
        self.redirect = Redirect(target, self.lines, claim_cuda=order.plan.claim_cuda)
        self.values = Values(order, read) if order.values != "none" else None
        self.tell = partial(tell, order.folder)
        self._pid = os.getpid()
        self._raised: tuple[Exception, Line] | None = None
        self._failed_read: Exception | None = None
        ported.in_one_process()
        hooks.wrap(threading, "excepthook", self._thread_failed)
        ported.on_own_sync(self.own_sync)
        hooks.on_each_call(self._call)

    def run(self) -> None:
        self._seed()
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

    def _seed(self) -> None:
        """Seeds every run alike, so that a program with no seed of its own can be compared."""
        for seed in (random.seed, np.random.seed, torch.default_generator.manual_seed):
            seed(_SEED)
        entropy = random.Random(_SEED).getrandbits
        vars(np.random.bit_generator)["randbits"] = entropy  # what default_rng() starts from

        def start(init: Callable[..., None], generator: random.Random, x: Any = None) -> None:
            # A library's may make the names of files, which runs must not share.
            own = self.lines.owner(sys._getframe(2).f_code.co_filename) == "user"
            init(generator, entropy(64) if own and x is None else x)

        hooks.wrap(random.Random, "__init__", start)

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
        computing = error is self._failed_read or innermost.filename in (
            runtime.__file__,
            ported.__file__,
        )
        self.end(Ended(how, self.plan, at, said, memory, computing and not memory))

    def end(self, ended: Ended) -> NoReturn:
        if os.getpid() == self._pid:
            with suppress(OSError, ValueError):
                sys.stdout.flush()
            with hooks.unseen():
                self.tell(ended if ended.how == "start again" else self.final_event(ended))
        os._exit(0)

    def final_event(self, ended: Ended) -> Ended:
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
            self._raised = error, caller.at
            self._failed_read = error if name in READS else None
            raise

    def _note_caught(self) -> None:
        if self._raised:
            (error, at), self._raised = self._raised, None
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


class EagerObserver(Observer):
    """Gives the values to compare with, and the batches that lie ahead."""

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

    def final_event(self, ended: Ended) -> Ended:
        if self._searching:
            ended = Ended("stopped", self.plan, self._searching[0])
        ended = super().final_event(ended)
        if self.order.look_ahead:
            self.tell(ended)  # in case the loader hangs
            self.nesting.loading = True
            for batches in self._loaders.look_ahead():
                self.tell(batches)
        return ended
