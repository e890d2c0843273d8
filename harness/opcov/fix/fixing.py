"""The course of a fix: find the problems, record, plan, and prove, until a patch stands."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from opcov.core.errors import CannotRun
from opcov.core.files import write_atomically, writing_to
from opcov.fix import program_proof
from opcov.fix.applies import editable
from opcov.fix.file_fix import FileFix
from opcov.fix.program_proof import Objection
from opcov.fix.seen import Refusal
from opcov.fix.source import Source, diff
from opcov.results.scan_runs import ProgramRun
from opcov.scan.runs.launcher import Observed
from opcov.scan.runs.runner import Runner, Trial

_ROUNDS = 4  # patches that are tried on the whole program


@dataclass(frozen=True)
class Fixed:
    before: ProgramRun
    after: ProgramRun | None  # None if no patch stands
    files: dict[str, FileFix]
    unreadable: dict[str, str]  # the reason, for each file that could not be worked on

    @property
    def changed(self) -> dict[str, FileFix]:
        return {name: each for name, each in self.files.items() if self.after and each.plan.seeds}

    def diff(self) -> bytes:
        return b"".join(
            diff(n, each.source.raw, each.patched()) for n, each in self.changed.items()
        )

    def write(self) -> None:
        """All the files or none."""
        for name, each in self.files.items():
            path = each.source.path
            if not path.is_file() or path.read_bytes() != each.source.raw:
                raise CannotRun(f"{name} was edited meanwhile, so nothing was written; run again")
        with writing_to(", ".join(self.changed)):
            write_atomically({each.source.path: each.patched() for each in self.changed.values()})


class Fixer:
    """No run that this makes writes the user's files."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._original = Trial(runner)
        self._files: dict[str, FileFix] = {}
        self._unreadable: dict[str, str] = {}
        self._faulty: set[tuple[str, int]] = set()
        self._recorded: Observed | None = None

    def fix(self) -> Fixed:
        counted = self._original.settled("default")
        before = self._original.record(counted, compare=False)
        after = None
        if not self._original.reference().failed:
            self._look_at(before)
            after = self._search(before)
        if after is None:
            for each in self._files.values():
                each.planner.refuse(list(each.plan.seeds), "no patch with it passed the proof")
                each.make_plan()
            before = self._original.record(counted)
        return Fixed(before, after, self._files, self._unreadable)

    def _search(self, before: ProgramRun) -> ProgramRun | None:
        for rounds_left in reversed(range(_ROUNDS)):
            if not self._plan():
                return None
            self._runner.progress("running the patched program")
            patched = self._trial(FileFix.patched)
            counted = patched.settled("default")
            assert self._recorded
            objection = program_proof.in_eager(
                self._files,
                self._original.reference(),
                self._recorded,
                patched.reference(),
                self._original.control_runs,
            )
            if objection:
                self._drop([objection])
                continue
            after = patched.record(counted)
            # A problem can hide behind one that has now been mended.
            if rounds_left and self._look_at(after) and self._would_mend_more():
                continue
            if objections := program_proof.on_xla(self._files, before, after):
                self._drop(objections)
                continue
            return after
        return None

    def _trial(self, text: Callable[[FileFix], bytes]) -> Trial:
        trial = Trial(self._runner, {each.source.path: text(each) for each in self._files.values()})
        trial.plan = self._original.plan
        return trial

    def _look_at(self, run: ProgramRun) -> bool:
        """Records the files in which a run has problems. Whether any of its lines is new."""
        known, unrecorded = len(self._faulty), []
        for problem in run.problems:
            name = problem.file
            if name in self._files:
                self._faulty.add((name, self._files[name].edited.old_line(problem.line)))
            elif name not in self._unreadable and editable(name) and self._open(name):
                self._faulty.add((name, problem.line))
                unrecorded.append(self._files[name])
        if unrecorded:
            self._runner.progress("recording the shapes in eager PyTorch")
            trial = self._trial(lambda f: f.recording() if f in unrecorded else f.source.raw)
            self._recorded = trial.launch(on="eager")
        return len(self._faulty) > known

    def _open(self, name: str) -> bool:
        path = Path(os.path.realpath(name))
        raw = self._runner.sources.setdefault(str(path), path.read_bytes())
        try:
            source = Source(path, raw)
        except Refusal as refusal:
            self._unreadable[name] = str(refusal)
            return False

        def at_fault(lines: range) -> bool:
            return any(file == name and line in lines for file, line in self._faulty)

        logs = self._runner.launcher.folder / f"fix-{len(self._files)}"
        self._files[name] = FileFix(source, at_fault, logs)
        return True

    def _would_mend_more(self) -> bool:
        return any(
            f.planner.plan().seeds.keys() - f.plan.seeds.keys() for f in self._files.values()
        )

    def _plan(self) -> bool:
        """Plans until all the chains pass their trials. Whether any is left."""
        while True:
            for each in self._files.values():
                each.make_plan()
            if not any(each.plan.seeds for each in self._files.values()):
                return False
            self._runner.progress("trying each change with no row, one row, all rows and NaN")
            self._trial(FileFix.with_trials).launch(on="eager")
            verdicts = [each.judge_trials() for each in self._files.values()]
            if all(verdicts):
                return True

    def _drop(self, objections: Sequence[Objection]) -> None:
        """Refuses the chains on each line, else the nearest before it, else all."""
        for reason, name, line in objections:
            own = self._files.get(name)
            earlier = [each for each in own.plan.touched if each <= line] if own else []
            if own and earlier:
                own.planner.refuse(sorted(own.plan.touched[max(earlier)]), reason)
                continue
            for each in self._files.values():
                each.planner.refuse(list(each.plan.seeds), reason)
