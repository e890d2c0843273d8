"""Decides from whole runs whether a patch stands: the same values, and its problems gone."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from opcov.backends.xla.devices import CPU
from opcov.fix.applies import mendable
from opcov.fix.file_fix import FileFix
from opcov.results.scan_runs import WARM_UP, AtLine, ProgramRun
from opcov.scan.runs import comparison, verdict
from opcov.scan.runs.messages import Line, Sample
from opcov.scan.runs.observed import Observed

Files = Mapping[str, FileFix]  # by the names that the runs give them
_NUMBER = re.compile(r"(-?\d+(?:\.\d*)?(?:e[-+]?\d+)?)")
_TIMING = re.compile(r"time|\d ?m?s\b|/s")  # two runs may print the same time by chance
_GRAD_FN = re.compile(r",\s*grad_fn=<\w+>")


class Objection(NamedTuple):
    """Why a patch does not stand. The line is one of the file as it was."""

    reason: str
    file: str = ""
    line: int = 0


class Unsure(NamedTuple):
    """From this step on, the original differs as much from itself as from the patched program."""

    step: int


def _before_patch(files: Files, at: AtLine | Line) -> tuple[str, int]:
    return at.file, files[at.file].edited.old_line(at.line) if at.file in files else at.line


def _touched(files: Files, file: str, line: int) -> bool:
    return file in files and line in files[file].plan.touched


def in_eager(
    files: Files,
    original: Observed,
    repeated: Observed,
    patched: Observed,
    controls: Callable[[], Sequence[Observed]],
) -> Objection | Unsure | None:
    """Compares the results on all the lines that the patch leaves, the gradients, and the output.

    `repeated` is another run of the original, which shows what it prints alike each time.
    """
    if failed := verdict.failure(patched):
        reason = f"the patched program fails in eager PyTorch: {failed.message}"
        return Objection(reason, *_before_patch(files, failed))
    if len(patched.steps) != len(original.steps):
        return Objection("the patched program makes another number of steps")
    found, _ = comparison.mismatches(original.samples, _paired(files, original, patched), CPU)
    if found:
        first = comparison.departure(found, [each.samples for each in controls()])
        if first.reason == "unstable":
            return Unsure(first.mismatch.want.step)
        want = first.mismatch.want
        what = "gradients" if want.part in ("gradient", "parameter") else "values"
        reason = f"the patched program gives other {what} in step {want.step}"
        return Objection(f"{reason}, at {want.at.file}:{want.at.line}", *want.at[:2])
    outputs = [_GRAD_FN.sub("", run.output).splitlines() for run in (original, repeated, patched)]
    if len(outputs[0]) == len(outputs[1]) != len(outputs[2]):
        return Objection("the patched program prints another number of lines")
    for one, again, new in zip(*outputs, strict=False):
        if one == again and not _reads_alike(one, new) and not _TIMING.search(one):
            return Objection(f"the patched program prints {new[:80]!r} for {one[:80]!r}")
    return None


def _paired(files: Files, original: Observed, patched: Observed) -> Iterator[Sample]:
    """The patched run's samples, each under the key of the original's that it stands for."""
    groups: dict[tuple[object, ...], tuple[list[Sample], list[Sample]]]
    groups = defaultdict(lambda: ([], []))
    for side, run in enumerate((original, patched)):
        for sample in run.samples:
            place = _before_patch(files, sample.at) if side else sample.at[:2]
            if sample.part in ("gradient", "parameter"):
                groups[sample.step, sample.part, sample.shape][side].append(sample)
            elif not _touched(files, *place):
                groups[sample.step, sample.part, place, sample.op][side].append(sample)
    for wanted, got in groups.values():
        if wanted and wanted[0].part in ("gradient", "parameter") and got:
            # A temporary can change the order in which the parameters are first used.
            for index, want in enumerate(wanted):
                near = got[max(0, index - 8) : index + 9] or got
                yield min(near, key=lambda each: comparison.error(want, each))._replace(
                    key=want.key
                )
        elif len(wanted) == len(got):
            # A function that a chain calls now gets more rows; the trials have covered that.
            pairs = zip(wanted, got, strict=True)
            yield from (new._replace(key=old.key) for old, new in pairs if old.shape == new.shape)


def _reads_alike(one: str, other: str) -> bool:
    """The same text, with numbers that differ by no more than rounding."""
    ours, theirs = (_NUMBER.split(" ".join(each.split())) for each in (one, other))
    if ours[::2] != theirs[::2]:
        return False
    for a, b in zip(ours[1::2], theirs[1::2], strict=True):
        last_digit = 10.0 ** -len(a.partition(".")[2]) if "." in a else 0
        if abs(float(a) - float(b)) > max(1e-3 * abs(float(a)), 1.01 * last_digit, 1e-6):
            return False
    return True


def on_xla(files: Files, before: ProgramRun, after: ProgramRun) -> list[Objection]:
    """What speaks against the patch in the runs on XLA."""
    known = {(each.kind, each.file, each.line) for each in before.problems}
    still = {(each.file, each.line) for each in mendable(after)}
    objections = []
    for problem in after.problems:
        place = _before_patch(files, problem)
        if problem.kind not in ("recompiles", "fallback"):
            reason = f"on XLA the patched program is not right ({problem.kind}: {problem.message})"
            return [Objection(reason, *place)]
        new = (problem.kind, *place) not in known
        if _touched(files, *place) and (new or (problem.file, problem.line) in still):
            does = "compiles again" if problem.kind == "recompiles" else "runs an op on the host"
            objections.append(Objection(f"on XLA the new code {does}", *place))
    if not after.compared:
        return [Objection("the patched program's values on XLA could not be compared")]
    late = [sum(run.compiles[WARM_UP : len(before.compiles)]) for run in (before, after)]
    if not objections and late[1] > late[0]:
        return [Objection("on XLA the patched program compiles more than the original")]
    return objections
