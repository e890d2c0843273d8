"""The course of a fix: find the problems, record, plan, and prove, until a patch stands."""

import os
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from opcov.core.errors import CannotRun
from opcov.core.files import write_atomically, writing_to
from opcov.fix import program_proof
from opcov.fix.applies import editable
from opcov.fix.file_fix import FileFix
from opcov.fix.notes import Refusal
from opcov.fix.program_proof import Objection, Unsure
from opcov.fix.source import Source, diff
from opcov.results.scan_runs import ProgramRun
from opcov.scan.runs.observed import Observed
from opcov.scan.runs.runner import Runner
from opcov.scan.runs.version import ProgramVersion

_ROUNDS = 4  # patches that are tried on the whole program
_SUSPECTS = 6  # chains that are left out singly, to find the one that changes the results


@dataclass(frozen=True)
class Fixed:
    before: ProgramRun
    after: ProgramRun | None  # None if no patch stands
    files: dict[str, FileFix]
    unreadable: dict[str, str]  # the reason, for each file that could not be worked on
    unsure: Unsure | None = None

    @property
    def changed(self) -> dict[str, FileFix]:
        return {name: each for name, each in self.files.items() if self.after and each.plan.chains}

    def diff(self) -> bytes:
        return b"".join(
            diff(n, each.source.raw, each.patched()) for n, each in self.changed.items()
        )

    def write(self) -> None:
        """Applies the patch, to all the files or to none."""
        for name, each in self.files.items():
            path = each.source.path
            if not path.is_file() or path.read_bytes() != each.source.raw:
                raise CannotRun(f"{name} was edited meanwhile, so nothing was written; run again")
        with writing_to(", ".join(self.changed)):
            write_atomically({each.source.path: each.patched() for each in self.changed.values()})


@dataclass
class _Faults:
    """The lines of one file that have a problem."""

    lines: set[int] = field(default_factory=set)
    on_device: set[int] = field(default_factory=set)  # those at which an op falls back

    def problem(self, lines: range) -> bool:
        return any(line in lines for line in self.lines)

    def mask_on_host(self, lines: range) -> bool:
        """Whether these lines' mask is on the host. One on the device would have fallen back."""
        return not any(line in lines for line in self.on_device)


class Fixer:
    """Searches for a patch and proves it. None of its runs writes the user's files."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._original = ProgramVersion(runner)
        self._files: dict[str, FileFix] = {}
        self._unreadable: dict[str, str] = {}
        self._faults: dict[str, _Faults] = {}
        self._recorded: Observed | None = None
        self._unsure: Unsure | None = None

    def fix(self) -> Fixed:
        counted = self._original.settled("default")
        before = self._original.record(counted, compare=False)
        after = None
        if not self._original.reference().failed:
            self._look_at(before)
            after = self._search(before)
        if after is None:
            for each in self._files.values():
                each.planner.refuse(list(each.plan.chains), "no patch with it passed the proof")
                each.make_plan()
            before = self._original.record(counted)
        return Fixed(before, after, self._files, self._unreadable, self._unsure)

    def _search(self, before: ProgramRun) -> ProgramRun | None:
        for rounds_left in reversed(range(_ROUNDS)):
            if not self._plan():
                return None
            if objection := self._in_eager():
                self._find_and_drop(objection)
                continue
            self._runner.progress("running the patched program on XLA")
            patched = self._version(FileFix.patched)
            after = patched.record(patched.settled("default"))
            # A problem can hide behind one that has now been mended.
            if rounds_left and self._look_at(after) and self._would_mend_more():
                continue
            if objections := program_proof.on_xla(self._files, before, after):
                self._drop(objections)
                continue
            return after
        return None

    def _in_eager(self) -> Objection | None:
        self._runner.progress("comparing the patched program with the original in eager PyTorch")
        assert self._recorded
        patched = self._version(FileFix.patched).launch(on="eager", values="calls")
        original, controls = self._original.reference(), self._original.control_runs
        found = program_proof.in_eager(self._files, original, self._recorded, patched, controls)
        self._unsure = found if isinstance(found, Unsure) else None
        return found if isinstance(found, Objection) else None

    def _find_and_drop(self, objection: Objection) -> None:
        """Leaves out one chain after another, the nearest first, until the objection goes."""
        suspects = [
            ((name != objection.file, line > objection.line, abs(line - objection.line)), name, s)
            for name, each in self._files.items()
            for line, s in each.plan.touched.items()
        ]
        nearest = list(dict.fromkeys((name, frozenset(s)) for _, name, s in sorted(suspects)))
        for name, chains in nearest[:_SUSPECTS] if len(nearest) > 1 else ():
            each = self._files[name]
            refused = dict(each.planner.refused)
            each.planner.refuse(chains, objection.reason)
            each.make_plan()
            if self._in_eager() != objection:
                return
            each.planner.refused = refused
            each.make_plan()
        self._drop([Objection(objection.reason)])

    def _version(self, text: Callable[[FileFix], bytes]) -> ProgramVersion:
        version = ProgramVersion(
            self._runner, {each.source.path: text(each) for each in self._files.values()}
        )
        version.plan = self._original.plan
        return version

    def _look_at(self, run: ProgramRun) -> bool:
        """Records the files in which a run has problems. Whether any of its lines is new."""
        names = dict.fromkeys(each.file for each in run.problems)
        new = [name for name in names if name not in {*self._files, *self._unreadable}]
        unrecorded = [self._files[name] for name in new if editable(name) and self._open(name)]
        more = False
        for name, each in self._files.items():
            faults, old = self._faults[name], each.edited.old_line
            lines = {old(problem.line) for problem in run.problems if problem.file == name}
            more |= not lines <= faults.lines
            faults.lines |= lines
            faults.on_device |= {old(cost.line) for cost in run.fallbacks if cost.file == name}
        if unrecorded:
            self._runner.progress("recording the shapes in eager PyTorch")
            version = self._version(lambda f: f.recording() if f in unrecorded else f.source.raw)
            self._recorded = version.launch(on="eager")
        return more

    def _open(self, name: str) -> bool:
        path = Path(os.path.realpath(name))
        raw = self._runner.sources.setdefault(str(path), path.read_bytes())
        try:
            source = Source(path, raw)
        except Refusal as refusal:
            self._unreadable[name] = str(refusal)
            return False

        logs = Path(tempfile.mkdtemp(dir=self._runner.launcher.folder))
        self._faults[name] = _Faults()
        self._files[name] = FileFix(source, self._faults[name], logs)
        return True

    def _would_mend_more(self) -> bool:
        return any(
            f.planner.plan().chains.keys() - f.plan.chains.keys() for f in self._files.values()
        )

    def _plan(self) -> bool:
        """Plans until all the chains pass their trials. Whether any is left."""
        while True:
            for each in self._files.values():
                each.make_plan()
            if not any(each.plan.chains for each in self._files.values()):
                return False
            self._runner.progress("trying each change with no row, one row, all rows and NaN")
            self._version(FileFix.with_trials).launch(on="eager")
            verdicts = [each.judge_trials() for each in self._files.values()]
            if all(verdicts):
                return True

    def _drop(self, objections: Sequence[Objection]) -> None:
        """Refuses the chains on each objection's line, or all if none passes there."""
        for reason, name, line in objections:
            if name in self._files and (chains := self._files[name].plan.touched.get(line)):
                self._files[name].planner.refuse(sorted(chains), reason)
                continue
            for each in self._files.values():
                each.planner.refuse(list(each.plan.chains), reason)
