"""The course of a scan: the runs on XLA, the eager run, the call-by-call specs, the report."""

import os
import shlex
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from opcov.backends.xla import devices
from opcov.core.errors import Exit
from opcov.core.files import check_writable
from opcov.report.scan import incomplete
from opcov.report.scan_terminal import first_answer
from opcov.results.scan import Scan
from opcov.results.scan_runs import ProgramRun, RunName
from opcov.scan.runs import verdict, wording
from opcov.scan.runs.messages import UserProgram
from opcov.scan.runs.runner import Runner, RunSettings
from opcov.scan.runs.version import ProgramVersion
from opcov.scan.runs.writing_run import WritingRun, run_for_real

_NOTICE = (
    "The program will run several times. Only the last run, in eager PyTorch, writes your files; "
    "other effects, such as network requests, repeat."
)
_ON_CPU = "This ran on XLA's CPU backend. A TPU can fail in ways of its own; --device tpu uses one."
_UNPROTECTED = {
    "python": "Private mounts are not available here, so in the runs on XLA a write by a "
    "subprocess or by a library's own C code was refused.",
    "python only": "Neither private mounts nor Landlock are available here, so a write by a "
    "subprocess or by a library's own C code reaches your files in every run.",
}


@dataclass(frozen=True)
class Outcome:
    scan: Scan
    files: list[Path]
    status: Exit


@dataclass(frozen=True)
class Scanner:
    out: Path
    settings: RunSettings
    limit_eager: bool = False  # whether the eager run too stops after `settings.steps`
    workers: int | None = None
    say: Callable[[str], None] = print

    def scan(self, program: UserProgram) -> Outcome:
        check_writable(self.out)
        backend = self.settings.backend
        with Runner(program, self.settings, self._progress) as runner:
            # Slow imports, which can go on beside the runner's import of torch_xla.
            from opcov.engine.settings import Settings
            from opcov.scan.calls import kept
            from opcov.scan.calls.check import CheckedCalls, check_calls

            kept.check_folder(self.out, backend.device.name)
            self._progress(_NOTICE)
            runs: dict[RunName, ProgramRun] = {}
            real, checked = None, CheckedCalls(interrupted=True)
            for_calls = Settings(backend=backend)
            with closing(for_calls.connect()) as server:
                if self._run_on_xla(runner, runs):
                    if runs["default"].fallbacks or runs["dynamic"].verdict != "pass":
                        server.begin()  # there may be calls to check, and it imports meanwhile
                    self._progress("running the program in eager PyTorch")
                    steps = self.settings.steps if self.limit_eager else None
                    real = run_for_real(runner, runs["default"].step_rule, steps)
                    checked = check_calls(real.recorded, for_calls, self.workers, self._progress)
        unfinished = [f"the program {real.trouble}"] if real and real.trouble else []
        unfinished += ["the scan was interrupted"] if checked.interrupted else []
        unfinished += [str(checked.error)] if checked.error else []
        default = runs.get("default")
        for run in runs.values() if real and not real.trouble else ():
            verdict.clear_program(run)
        scan = Scan(
            script=shlex.join(program.words),
            headline=_headline(default, real, unfinished),
            complete=not unfinished,
            runs=runs,
            recommendation=wording.recommendation(runs) if real else None,
            notes=limits(runner),
            sites=checked.sites,
            gaps=checked.gaps,
        )
        ran = default is not None and default.verdict != "blocked"
        worked = bool(scan.sites or (default and default.compiles))
        ran = ran and not kept.asks_for_help(program.arguments, found_calls=worked)
        _, files = checked.write(scan, self.out, finished=scan.complete and ran)
        if checked.interrupted or (real and real.interrupted):
            return Outcome(scan, files, Exit.INTERRUPTED)
        if checked.error:
            return Outcome(scan, files, Exit.CANNOT_RUN)
        clean = scan.complete and ran and default is not None and default.verdict == "pass"
        return Outcome(scan, files, Exit.AS_EXPECTED if clean else Exit.DIFFERS)

    def _run_on_xla(self, runner: Runner, runs: dict[RunName, ProgramRun]) -> bool:
        """Fills `runs` as they become known. False after Ctrl-C."""
        version = ProgramVersion(runner)

        def dynamic() -> ProgramRun:
            return version.record(version.settled("dynamic"))

        try:
            first = version.count("default")
            early = verdict.record(first, verdict.failure(first))
            for line in first_answer(early):
                self._progress(line)
            early.not_compared = ["All values, since the scan was interrupted."]
            runs["default"] = early
            seen = version.settled("default", first)
            if runner.protection == "python only":
                self._progress(_UNPROTECTED[runner.protection])
            # A chip serves one process, and two runs must not starve each other of memory.
            room = len(os.sched_getaffinity(0)) > 1 and seen.peak_memory * 6 < runner.free_memory
            beside = runner.threads.submit(dynamic) if room and not runner.chips else None
            runs["default"] = version.record(seen)
            runs["dynamic"] = beside.result() if beside else dynamic()
        except KeyboardInterrupt:
            return False
        finally:
            runner.launcher.stop()
        return True

    def _progress(self, line: str) -> None:
        self.say(f"opcov: {line}")


def limits(runner: Runner) -> list[str]:
    """What the reader should know of the device, and of how well the files were protected."""
    on_cpu = [_ON_CPU] * (runner.settings.backend.device is devices.CPU)
    return on_cpu + [text for kind, text in _UNPROTECTED.items() if kind == runner.protection]


def _headline(default: ProgramRun | None, real: WritingRun | None, unfinished: list[str]) -> str:
    caveat = f"{incomplete(unfinished)}." if unfinished else ""
    if default is None:
        return caveat
    kinds = {problem.kind for problem in default.problems}
    if "invalid" in kinds and "wrong" not in kinds and real and real.trouble:
        return f"{incomplete(unfinished)}; it does so in eager PyTorch as on XLA."
    return f"{wording.headline(default)} {caveat}".strip()
