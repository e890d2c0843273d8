"""The course of a scan: trace the program, draft its specs, run them, write the findings."""

import os
import shlex
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from opcov.backends.xla import devices
from opcov.core.errors import CannotRun, Exit
from opcov.isolation.lease import SHARE_VARIABLE, Lease, new_run_id
from opcov.pytest_plugin.launch import launch
from opcov.report.outputs import write_outputs
from opcov.results import store
from opcov.results.records import Results
from opcov.results.scan import Scan
from opcov.scan.calls import suite as suites
from opcov.scan.calls import trace as traces
from opcov.scan.calls.drafting import draft, redraft_after_fallbacks
from opcov.scan.calls.findings import Findings, counted
from opcov.scan.calls.suite import Draft, Drafted, Suite

# The script's folder takes the place of the working folder on the path, as under plain python.
_BOOT = (
    "import sys; sys.path[:] = filter(None, sys.path); sys.path.append(sys.argv[1]); "
    "from opcov.scan.calls.child import main; sys.path.pop(); main(*sys.argv[2:])"
)
# Recording the verdicts is what makes the kept specs a green suite.
_PYTEST = ["-qq", "--no-summary", "--opcov-update-expected"]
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
    workers: str = "auto"

    @property
    def specs(self) -> Path:
        return self.out / suites.FOLDER

    def scan(self, script: str, arguments: Sequence[str]) -> Outcome:
        with self._server() as lease, tempfile.TemporaryDirectory(prefix="opcov-") as folder:
            journal = Path(folder, "trace")
            status, interrupted = _run_traced(journal, script, arguments)
            trace = traces.read(journal)
            if trace.ending is None:  # it left by os._exit, or by a signal
                trace.ending = _sudden_ending(status)
            if interrupted:  # even if the program caught it, and left in good order
                trace.ending = _INTERRUPTED
            return self._check(trace, shlex.join([script, *arguments]), lease)

    def check(self, journal: Path, label: str) -> Outcome:
        """For code that was traced in another process."""
        with self._server() as lease:
            return self._check(traces.read(journal), label, lease)

    @contextmanager
    def _server(self) -> Iterator[Lease]:
        """One server for all rounds. It imports torch_xla while the program runs."""
        self._prepare_folder()
        device, env = devices.device_named(self.device), devices.parse_env(self.env)
        os.environ.setdefault(SHARE_VARIABLE, run_id := new_run_id())
        with closing(Lease(run_id, device, env)) as lease:
            lease.begin()
            yield lease

    def _prepare_folder(self) -> None:
        """Now, rather than after the program's run."""
        try:
            self.out.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.out).close()
        except OSError as error:
            problem = f"cannot write to {self.out}: {error.strerror}"
            raise CannotRun(f"{problem}; choose another folder with --out") from None

    def _check(self, trace: traces.Trace, label: str, lease: Lease) -> Outcome:
        results = Results(targets={}, cases=[])
        unfinished = [f"the program {trace.ending}"] if trace.ending else []
        status = Exit.INTERRUPTED if trace.ending == _INTERRUPTED else None
        records = list(trace.records.values())
        unwritten = Draft(obstacle="the scan ended before it was written")
        suite = Suite([Drafted(record, unwritten) for record in records], os.getcwd())
        suites.clear(self.specs, self.device)
        try:
            suite = Suite(draft(records, lease), os.getcwd())
            self._run(suite, results, "each call alone", [])
            suite.put(redraft_after_fallbacks(suite, lease))
            self._run(suite, results, "calls after a fallback", ["-k", suites.AFTER_FALLBACK])
            suite.plan_second_round()
            self._run(suite, results, "chains, backward and settings", ["-k", suites.SECOND_ROUND])
        except KeyboardInterrupt:
            status = Exit.INTERRUPTED
            unfinished.append("the checks were interrupted")
        except CannotRun as error:
            status = Exit.CANNOT_RUN
            unfinished.append(str(error))
        results.cases = sorted(suite.results.values(), key=lambda case: case.id)
        results.complete = not unfinished
        results.scan = scan = Findings(trace, suite).scan(label, ", and ".join(unfinished))
        try:
            files = write_outputs(results, self.out)
        except OSError as error:
            raise CannotRun(f"cannot write to {self.out}: {error.strerror}") from None
        clean = scan.complete and all(site.verdict == "pass" for site in scan.sites)
        status = status or (Exit.AS_EXPECTED if clean else Exit.DIFFERS)
        return Outcome(scan, files, self.specs if results.cases else None, status)

    def _run(self, suite: Suite, results: Results, title: str, selection: list[str]) -> None:
        if not suite.cases_left:
            return
        print(f"opcov: {title}: {counted(suite.cases_left, 'case')} on XLA", flush=True)
        specs = suite.write(self.specs)
        with tempfile.TemporaryDirectory(prefix="opcov-") as scratch:
            status = launch(
                specs,
                Path(scratch),
                [*_PYTEST, *selection],
                device=self.device,
                env=self.env,
                workers=self.workers,
            )
            if (file := Path(scratch, "results.json")).exists():
                made = store.read(file)
                suite.add_results(made.cases)
                results.targets |= made.targets
                results.not_run = made.not_run
                results.findings += made.findings
        if status == Exit.INTERRUPTED:
            raise KeyboardInterrupt
        if suite.cases_left:
            command = shlex.join(["opcov", "run", str(self.specs)])
            raise CannotRun(f"{counted(suite.cases_left, 'case')} could not run; see {command}")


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
