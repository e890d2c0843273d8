"""Eager PyTorch's answers for one job, and the judging of a device's answers by them."""

import ctypes
import importlib.util
import numbers
import os
import statistics
from collections import defaultdict
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

import torch
from torch.utils._pytree import tree_leaves, tree_map

from opcov.core.facts import Difference, Output, Outputs, Part
from opcov.core.jobs import Job, Sizes
from opcov.oracle import rounding, values
from opcov.oracle.compare import Comparison, Incomparable
from opcov.oracle.loading import HOST, LoadedProgram
from opcov.oracle.nests import Parts, all_leaves, identical, is_inexact, leaves, widened
from opcov.oracle.reference import Reference

_PLAIN = (torch.Tensor, numbers.Number, str, torch.dtype, type(None))
_OTHER_SEEDS = 8
_M_PERTURB = -6
_UNREPEATABLE = "eager PyTorch gives another result on each run; seed the spec, or set `compare`"
_DEVICE_RANDOMNESS = (
    "the spec draws random numbers on the device, which cannot match eager PyTorch's; "
    "draw them on the host and move them, or set `compare`"
)


class MissingPackage(Exception):
    """A package that the spec says it `requires` is not installed."""


class NoAnswer(Exception):
    """Eager PyTorch's result at this size means nothing, as if it had refused the size."""


@dataclass(frozen=True)
class Answer:
    """What a device gave in one run, read back to the host."""

    parts: Parts
    # The host's, afterwards. It differs from the reference's if the device drew numbers itself.
    random_state: torch.Tensor


@dataclass(frozen=True)
class Judgement:
    difference: Difference | None
    dtype_note: str
    slack: float


class Oracle:
    """Ask it for every reference first: the tolerances depend on the results at all sizes."""

    def __init__(
        self, job: Job, eager_run: Callable[[], AbstractContextManager[object]] = nullcontext
    ) -> None:
        """`eager_run` gives the context of each run in eager PyTorch."""
        self.job, self._eager_run = job, eager_run
        # One set for all sizes, or reading them back would itself change the graph.
        self.written: set[int] = set()
        self._peaks: dict[str, list[float]] = defaultdict(list)
        self._outputs: dict[str, Output] = {}
        self.program = LoadedProgram(job)
        for name in job.requires:
            if importlib.util.find_spec(name) is None:
                raise MissingPackage(f"needs the package {name}, which is not installed")

    @property
    def outputs(self) -> Outputs:
        return Outputs(self._outputs, self.program.unusual_nest)

    def reference(self, sizes: Sizes, pad: int) -> Reference:
        """Raises what eager PyTorch raises, or Incomparable."""
        reference = self._run(sizes, pad)
        self.written |= reference.written
        names = self.job.program.input_names
        want = reference.with_inputs([names[i] for i in sorted(self.written - reference.returned)])
        _check_comparable(want)
        comparison = Comparison(self.job, reference.before, want)
        for part, path, leaf in all_leaves(want):
            if is_inexact(leaf) and all(sizes.values()):
                self._peaks[path].append(values.peak(leaf))
            if path not in self._outputs:
                kind = "Tensor" if torch.is_tensor(leaf) else type(leaf).__name__
                tolerance = comparison.tolerance(part, path, leaf)
                self._outputs[path] = Output(part, kind, tolerance.rtol, tolerance.atol)
        return reference

    def vacuous(self, reference: Reference) -> str:
        """The path of an output that has no finite value, so that almost any fault matches it."""
        for part, path, leaf in all_leaves(reference.parts):
            if part != "buffers" and is_inexact(leaf) and self.job.compare != "shape":
                tensor = widened(leaf)
                if tensor.numel() and not tensor.isfinite().any():
                    return path
        return ""

    def judge(
        self, answer: Answer, reference: Reference, sizes: Sizes, pad: int, *, coarse: bool = False
    ) -> Judgement:
        """Raises Incomparable where a difference would not be the device's fault."""
        got, written = dict(answer.parts), list(answer.parts.get("inputs", ()))
        want = reference.with_inputs(written)
        again = cache(lambda: self._run(sizes, pad).with_inputs(written))
        drew = not torch.equal(answer.random_state, reference.random_state)
        if "buffers" in want:
            shared = [name for name in want["buffers"] if name in got["buffers"]]
            if drew and shared:  # those that depend on the draws cannot match
                other = self._run(sizes, pad, seed=1).parts["buffers"]
                shared = [n for n in shared if identical(want["buffers"][n], other.get(n))]
            got["buffers"] = {name: got["buffers"][name] for name in shared}
            want = want | {"buffers": {name: want["buffers"][name] for name in shared}}
        moved = partial(self._run_on, sizes, pad, written)
        neighbours = partial(rounding.neighbours, reference.before, moved, coarse=coarse)
        scales = {path: statistics.median_low(peaks) for path, peaks in self._peaks.items()}
        comparison = Comparison(self.job, reference.before, want, cache(neighbours), coarse, scales)
        slack = 0.0
        for part in want:
            comparison.slack = 0.0
            found = comparison.difference_in_form(got, part)
            if found and drew and self._form_is_random(comparison, part, sizes, pad):
                if part != "result" or self.job.compare in ("close", "unordered", "shape"):
                    raise Incomparable(_DEVICE_RANDOMNESS)
                found = None
            found = found or comparison.difference_in_values(got, part)
            in_values = found is not None and found.kind == "values"
            if in_values and drew and part != "buffers":
                raise Incomparable(_DEVICE_RANDOMNESS)
            if in_values and self._reads_fresh_memory(part, want, again, sizes, pad):
                raise NoAnswer("eager PyTorch returns memory that it has not written to")
            # Or its noise would count as a fault, or else as rounding.
            if (in_values or comparison.slack) and not _repeats(part, want, again()):
                if part == "buffers":  # one that is left uninitialised is no part of the answer
                    continue
                raise Incomparable(_UNREPEATABLE)
            slack = max(slack, comparison.slack)
            if found:
                return Judgement(found, comparison.dtype_note, slack)
        return Judgement(None, comparison.dtype_note, slack)

    def _reads_fresh_memory(
        self, part: Part, want: Parts, again: Callable[[], Parts], sizes: Sizes, pad: int
    ) -> bool:
        """Such memory is filled alike in every run, so it passes for an answer that repeats."""
        fill = os.environ.get("MALLOC_PERTURB_", "")
        if part == "buffers" or not fill.isdigit():
            return False
        usual = again()
        ctypes.CDLL(None).mallopt(_M_PERTURB, int(fill) ^ 0x33)
        try:
            refilled = self._run(sizes, pad).with_inputs(want.get("inputs", ()))
        finally:
            ctypes.CDLL(None).mallopt(_M_PERTURB, int(fill))
        return _repeats(part, want, usual) and not _repeats(part, want, refilled)

    def _run(self, sizes: Sizes, pad: int, seed: int | None = None) -> Reference:
        with self._eager_run():
            inputs = self.program.inputs(HOST, sizes, pad)
            if seed is not None:
                torch.default_generator.manual_seed(seed)
            return Reference.run(self.program, inputs)

    def _run_on(
        self, sizes: Sizes, pad: int, written: list[str], inputs: list[torch.Tensor], mode: Any
    ) -> Parts:
        with self._eager_run():
            self.program.data(sizes, pad)  # seeds the generators as for the reference
            return Reference.run(self.program, inputs, mode).with_inputs(written)

    def reseeded(self, reference: Reference, sizes: Sizes, pad: int, seed: int) -> Answer:
        """Eager PyTorch's answer with other random numbers, as a device might give it."""
        return Answer(self._run(sizes, pad, seed).parts, reference.random_state)

    def spoiled(self, reference: Reference) -> Answer:
        """An answer with wrong values, on which `judge` has to do all that it can do."""
        wrong = tree_map(lambda leaf: leaf * 2 + 1 if is_inexact(leaf) else leaf, reference.parts)
        return Answer(wrong, reference.random_state)

    def _form_is_random(self, comparison: Comparison, part: Part, sizes: Sizes, pad: int) -> bool:
        others = (self._run(sizes, pad, seed + 1) for seed in range(_OTHER_SEEDS))
        written = comparison.want.get("inputs", ())
        spare = replace(comparison)
        return any(spare.difference_in_form(each.with_inputs(written), part) for each in others)


def _repeats(part: Part, first: Parts, second: Parts) -> bool:
    again = leaves(part, second[part])
    return all(identical(leaf, again.get(path)) for path, leaf in leaves(part, first[part]).items())


def _check_comparable(want: Parts) -> None:
    found = tree_leaves([want["result"], want.get("inputs", {}), want.get("buffers", {})])
    for leaf in found:
        if not isinstance(leaf, _PLAIN):
            kind = type(leaf).__name__
            raise Incomparable(f"the result holds a {kind}; return tensors, numbers or a nest")
    if found and all(leaf is None for leaf in found):
        raise Incomparable("the result is None and no input changed; end `run` with a value")
    if all(gradient is None for gradient in want.get("gradients", [0])):
        raise ValueError("the result has no gradient; drop `backward` from `modes`")
