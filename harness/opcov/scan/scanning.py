"""The course of a scan: trace the program, draft its specs, run them, write the findings."""

import os
import shlex
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from opcov.backends import registry
from opcov.core.errors import CannotRun, Exit
from opcov.engine.settings import Settings
from opcov.report.outputs import write_outputs
from opcov.report.scan import summary
from opcov.results.scan import Scan
from opcov.scan.calls import journal as journals
from opcov.scan.calls import kept
from opcov.scan.calls.check import check_calls
from opcov.spec.files import display

# The script's folder takes the place of the working folder on the path, as under plain python.
_BOOT = (
    "import sys; sys.path[:] = filter(None, sys.path); sys.path.append(sys.argv[1]); "
    "from opcov.scan.calls.child import main; sys.path.pop(); main(*sys.argv[2:])"
)
_GRACE_SECONDS = 2
_INTERRUPTED = "was interrupted"


@dataclass(frozen=True)
class Outcome:
    scan: Scan
    files: list[Path]
    specs: Path | None
    status: Exit


@dataclass(frozen=True)
class Scanner:
    out: Path
    device: str = "cpu"
    env: Sequence[str] = ()
    workers: int | None = None

    def scan(self, script: str, arguments: Sequence[str]) -> Outcome:
        settings = Settings(backend=registry.select_one(self.device, self.env))
        self._prepare_folder()
        kept.check_readable(self.out, settings.device.name)
        with closing(settings.connect()) as server, tempfile.TemporaryDirectory() as folder:
            server.begin()  # it imports torch_xla while the program runs
            journal = Path(folder, "journal")
            status, interrupted = _run_traced(journal, script, arguments)
            recorded = journals.read(journal)
            checked = check_calls(recorded, settings, self.workers, _progress)
        ending = _sudden_ending(status) if recorded.ending is None else recorded.ending
        if interrupted:  # even if the program caught it, and left in good order
            ending = _INTERRUPTED
        unfinished = [f"the program {ending}"] if ending else []
        unfinished += ["the checks were interrupted"] if checked.interrupted else []
        unfinished += [str(checked.error)] if checked.error else []
        start = f"Incomplete: {', and '.join(unfinished)}. " if unfinished else ""
        seen = summary(checked.sites, checked.gaps)
        scan = Scan(
            script=shlex.join([script, *arguments]),
            headline=start + (seen if recorded.used_torch else "No PyTorch call was seen."),
            complete=not unfinished,
            sites=checked.sites,
            gaps=checked.gaps,
        )
        # A program that only printed its help has shown nothing, even if it built a model first.
        helped = not recorded.records and not {"-h", "--help"}.isdisjoint(arguments)
        finished = scan.complete and recorded.used_torch and not helped
        out = kept.destination(self.out, finished=finished)
        try:
            specs = checked.keep(out)
            scan.specs = display(specs) if specs else ""
            files = write_outputs(checked.results(scan), out)
        except OSError as error:
            raise CannotRun(f"cannot write to {out}: {error.strerror}") from None
        if interrupted or checked.interrupted:
            return Outcome(scan, files, specs, Exit.INTERRUPTED)
        if checked.error:
            return Outcome(scan, files, specs, Exit.CANNOT_RUN)
        clean = scan.complete and all(site.verdict == "pass" for site in scan.sites)
        return Outcome(scan, files, specs, Exit.AS_EXPECTED if clean else Exit.DIFFERS)

    def _prepare_folder(self) -> None:
        """Now, rather than after the program's run."""
        try:
            self.out.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.out).close()
        except OSError as error:
            problem = f"cannot write to {self.out}: {error.strerror}"
            raise CannotRun(f"{problem}; choose another folder with --out") from None


def _progress(line: str) -> None:
    print(f"opcov: {line}", flush=True)


def _run_traced(journal: Path, script: str, arguments: Sequence[str]) -> tuple[int, bool]:
    """The program's exit status, and whether Ctrl-C was pressed."""
    package_parent = Path(__file__).resolve().parents[2]
    command = [sys.executable, "-c", _BOOT, str(package_parent), str(journal), script, *arguments]
    # A compiled function would hide its calls, and on XLA they would be made one by one anyway.
    child = subprocess.Popen(command, env={"TORCHDYNAMO_DISABLE": "1"} | dict(os.environ))
    try:
        return child.wait(), False
    except KeyboardInterrupt:
        pass
    with suppress(KeyboardInterrupt):
        # A terminal has told the program too. If it goes on, the signal was for us alone.
        with suppress(subprocess.TimeoutExpired):
            return child.wait(_GRACE_SECONDS), True
        child.send_signal(signal.SIGINT)
        return child.wait(), True
    child.kill()
    return child.wait(), True


def _sudden_ending(status: int) -> str:
    if status < 0:
        return f"was killed ({signal.strsignal(-status)})"
    return f"exited with status {status}" if status else ""
