"""Runs inside the user's program, and tries the new code of each chain against the old.

The operands come from the running program. The mask is the recorded one, and then others.
"""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.utils.weak import WeakIdKeyDictionary

from opcov.fix.probe import Log
from opcov.fix.trial_records import SCENARIOS, Outcome, Scenario, TrialStep
from opcov.oracle import values
from opcov.oracle.nests import identical
from opcov.scan.runs.inside.hooks import unseen
from opcov.scan.runs.inside.steps import Steps

_TIMES = 2  # each ending is tried at this many of its calls
_RTOLS, _USUAL_RTOL = {torch.float16: 1e-2, torch.bfloat16: 4e-2}, 1e-4
_NO_RESULT = object()
_NO_OTHER_ROUNDINGS = values.OtherRoundings([], [], 0.0)

_Leaves = dict[int, Any]


@dataclass(frozen=True, eq=False)
class _Taken:
    """A tensor as it was when the program computed it."""

    data: Tensor
    needs_grad: bool


@dataclass
class _Scope:
    steps: Sequence[TrialStep]
    tries: Counter[int] = field(default_factory=Counter)
    done: list[tuple[TrialStep, _Leaves]] = field(default_factory=list)

    @property
    def finished(self) -> bool:
        return all(self.tries[i] >= _TIMES for i, step in enumerate(self.steps) if step.ends)


class Trials:
    """The instrumented source passes operands through this, with their expressions' numbers."""

    def __init__(self, plan: str, log: str) -> None:
        scopes = json.loads(Path(plan).read_text(encoding="utf-8"))
        self.scopes = [_Scope([TrialStep(*step) for step in steps]) for steps in scopes]
        self.log = Log(log)
        self.leaves: _Leaves = {}
        self.taken: dict[Tensor, _Taken] = WeakIdKeyDictionary()  # type: ignore[assignment,no-untyped-call]
        self.busy = False  # a function that a trial calls may have probes of its own

    def __call__(self, number: int, value: Any) -> Any:
        if self.scopes and not self.busy:
            self.busy = True
            try:
                with unseen(), torch.inference_mode(False):
                    if Steps.current:  # the layers that a trial calls must end no step
                        Steps.current.load(partial(self._advance, number), value)
                    else:
                        self._advance(number, value)
            finally:
                self.busy = False
        return value

    def _advance(self, number: int, value: Any) -> None:
        self.leaves[number] = self._take(value) if isinstance(value, Tensor) else value
        for scope in self.scopes:
            if scope.done and scope.done[0][0].after == number:
                scope.done.clear()
            for index, step in enumerate(scope.steps):
                if step.after != number:
                    continue
                if not step.ends:
                    scope.done.append((step, dict(self.leaves)))
                elif scope.tries[index] < _TIMES:
                    scope.tries[index] += 1
                    self._try([*scope.done, (step, self.leaves)])
        self.scopes = [scope for scope in self.scopes if not scope.finished]
        if not self.scopes:
            self.leaves.clear()
            self.taken.clear()

    def _take(self, tensor: Tensor) -> _Taken:
        """A tensor's copy, which is shared by all its uses so that it gets one gradient."""
        known = self.taken.get(tensor)
        if not known or not identical(known.data, tensor):
            known = self.taken[tensor] = _Taken(tensor.detach().clone(), tensor.requires_grad)
        return known

    def _try(self, steps: Sequence[tuple[TrialStep, _Leaves]]) -> None:
        last = steps[-1][0]
        for scenario in SCENARIOS:
            trial = _Trial(scenario)
            with torch.random.fork_rng(devices=[]), torch.set_grad_enabled(True):
                outcome, detail = trial.run(steps)
            self.log.add(last.after, last.line, last.chains, scenario, outcome, detail)
            if not trial.forced:
                break


class _Trial:
    """One run of both codes. They know it as `_trial_`."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.forced = False
        self.leaves: _Leaves = {}
        self.side = 0
        self.roots: dict[_Taken, Tensor] = {}
        self.layers: dict[nn.Module, None] = {}
        self.prepared: dict[tuple[int, int], Any] = {}
        self.copies: dict[tuple[int, int, int], Tensor] = {}

    def __getitem__(self, index: Any) -> Any:
        return index

    def _key(self, number: int) -> tuple[int, int]:
        return number, id(self.leaves[number])

    def _given(self, number: int) -> Any:
        value = self.leaves[number]
        if isinstance(value, nn.Module):
            self.layers[value] = None
        if not isinstance(value, _Taken):
            return value
        if value not in self.roots:
            self.roots[value] = value.data.detach().requires_grad_(value.needs_grad)
        return self.roots[value]

    def leaf(self, number: int) -> Any:
        key = self._key(number)
        value = self.prepared[key] if key in self.prepared else self._given(number)
        if isinstance(value, Tensor):  # each side writes to a copy of its own
            own = (self.side, *key)
            if own not in self.copies:
                self.copies[own] = value.clone()
            return self.copies[own]
        return value

    def _prepare(self, number: int, value: Any) -> None:
        self.prepared[self._key(number)] = value
        for side in (0, 1):
            self.copies.pop((side, *self._key(number)), None)

    def force(self, number: int) -> None:
        """Puts the scenario's mask in the place of a recorded one."""
        self.forced, given = True, self._given(number)
        kept = given.flatten() != 0
        places = torch.arange(len(kept))
        if self.scenario == "one row":
            kept = places == (kept.int().argmax() if len(kept) else 0)
        elif self.scenario in ("no row", "all rows"):
            kept = torch.full_like(kept, self.scenario == "all rows")
        elif self.scenario == "recorded":
            return
        elif kept.all() or not kept.any():
            kept = places % 2 == 0
        self._prepare(number, kept.view(given.shape).to(given.dtype))

    def force_slice(self, lower: int | None, upper: int | None, size: int) -> None:
        self.forced = True
        length = {"no row": 0, "one row": 1, "all rows": size}.get(self.scenario)
        if length is not None:
            for number, bound in ((lower, 0 if upper else size - length), (upper, length)):
                if number:
                    self._prepare(number, bound)

    def fill_discarded(self, number: int, index: Any) -> None:
        """Puts what no op can use in the elements that an index leaves out."""
        given = self._given(number)
        if self.scenario not in ("NaN", "infinity") or given.dtype == torch.bool:
            return
        if given.is_floating_point() or given.is_complex():
            bad = torch.full_like(given, torch.nan if self.scenario == "NaN" else torch.inf)
            bad[index] = 0
            self._prepare(number, given + bad)  # a sum hides no gradient, as `where` would
        else:
            bad = torch.full_like(given, torch.iinfo(given.dtype).max)
            bad[index] = given[index]
            self._prepare(number, bad)

    def run(self, steps: Sequence[tuple[TrialStep, _Leaves]]) -> tuple[Outcome, str]:
        spaces: list[dict[str, Any]] = [{"torch": torch, "_trial_": self} for _ in range(2)]
        errors: list[str] = ["", ""]
        for step, self.leaves in steps:
            for self.side, code in enumerate((step.old, step.new)):
                try:
                    exec(code, spaces[self.side])
                except Exception as error:
                    # Code from another branch or chain may fail; its variables are then unset.
                    errors[self.side] = type(error).__name__
                    for name in code.partition("=")[0].replace(",", " ").split():
                        spaces[self.side].pop(name, None)
        old, new = (space.get("_result_", _NO_RESULT) for space in spaces)
        if old is _NO_RESULT:
            comparable = new is not _NO_RESULT and errors[0] != "NameError"
            return "raises", f"gives {_describe(new)}" if comparable else ""
        if new is _NO_RESULT:
            return "differs", f"raises {errors[1]}"
        if not isinstance(old, Tensor | int | float | list):
            return ("same", "") if old == new else ("differs", "gives another value")
        if not isinstance(old, Tensor):
            old, new = (torch.as_tensor(each).double() for each in (old, new))
        if not isinstance(new, Tensor) or (old.shape, old.dtype) != (new.shape, new.dtype):
            return "differs", "gives another shape or dtype"
        if not _agrees(new, old):
            return "differs", "gives other values"
        return self._gradients(old, new)

    def _gradients(self, old: Tensor, new: Tensor) -> tuple[Outcome, str]:
        inputs = [*self.roots.values(), *(p for layer in self.layers for p in layer.parameters())]
        inputs = [each for each in inputs if each.requires_grad]
        if not old.requires_grad or not inputs:
            return "same", ""
        weights = torch.linspace(0.5, 1.5, old.numel()).view(old.shape).to(old.dtype)
        grad = partial(torch.autograd.grad, retain_graph=True, materialize_grads=True)
        found = []
        for result in (old, new):
            try:
                found.append([each.to_dense() for each in grad(result, inputs, weights)])
            except RuntimeError:
                return ("same", "") if result is old else ("differs", "gives no gradient")
        for want, got in zip(*found, strict=True):
            finite = want.isfinite()  # elsewhere the original has no gradient to keep
            if not _agrees(got[finite], want[finite]):
                return "differs", "gives other gradients"
        return "same", ""


def _agrees(got: Tensor, want: Tensor) -> bool:
    """Whether two results are equal but for the rounding of sums taken in another order."""
    got, want = got.detach(), want.detach()
    rtol = atol = 0.0
    if want.is_floating_point():
        rtol = _RTOLS.get(want.dtype, _USUAL_RTOL)
        atol = rtol * values.peak(want) / 10 + 1e-7
    margin = values.Margin(rtol, atol, scale=1.0, stated=True)
    return not values.match(got, want, margin, lambda: _NO_OTHER_ROUNDINGS).wrong.any()


def _describe(value: Any) -> str:
    distinct = set(map(str, torch.as_tensor(value).flatten()[:1000].tolist()))
    return distinct.pop() if len(distinct) == 1 else "a result"
