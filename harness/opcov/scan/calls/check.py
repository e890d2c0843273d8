"""Tests the recorded calls of a program one by one, as specs."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from opcov.backends.xla.devices import DEVICES
from opcov.core.errors import CannotRun
from opcov.core.facts import Finding
from opcov.core.files import writing_to
from opcov.engine.batch import judge_cases
from opcov.engine.executor import JudgedCase
from opcov.engine.settings import Settings
from opcov.isolation.connection import ServerConnection
from opcov.isolation.worker import ChildEnded, Worker
from opcov.report.outputs import write_outputs
from opcov.report.terminal import counted
from opcov.results.records import CaseResult, Results, Target
from opcov.results.scan import SPECS_FOLDER, Gap, Scan, Site
from opcov.scan.calls import kept
from opcov.scan.calls.case_plan import CHAIN, CasePlan, Draft, DraftedCall
from opcov.scan.calls.journal import Record, Recorded
from opcov.scan.calls.sites import sites_and_gaps
from opcov.spec.cases import expand
from opcov.spec.files import display
from opcov.spec.loader import load

_DRAFT_SECONDS = 120
_DIED = "eager PyTorch crashed or hung on the inputs made up for it"


@dataclass
class CheckedCalls:
    """What the call-by-call specs showed. If they were cut short, what they had shown by then."""

    cases: list[CaseResult] = field(default_factory=list)
    targets: dict[str, Target] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    sites: list[Site] = field(default_factory=list)  # worst first
    gaps: list[Gap] = field(default_factory=list)
    specs: list[kept.SpecText] = field(default_factory=list)
    interrupted: bool = False  # by Ctrl-C
    error: CannotRun | None = None  # why the installation could not run them all

    @property
    def complete(self) -> bool:
        return not (self.interrupted or self.error)

    def write(self, scan: Scan, out: Path, *, finished: bool) -> tuple[Results, list[Path]]:
        """Writes the specs, their baseline and the report. Returns the results and their files."""
        out = kept.destination(out, finished=finished)
        ran_on = {target.device for target in self.targets.values()}
        with writing_to(out):
            specs = kept.write(out, self.specs, self.cases, self.targets.values())
            scan.specs = display(specs) if specs else ""
            results = Results(
                complete=scan.complete,
                targets=self.targets,
                not_run=[device for device in DEVICES if ran_on and device not in ran_on],
                scan=scan,
                findings=self.findings,
                cases=self.cases,
            )
            return results, write_outputs(results, out)


def check_calls(
    recorded: Recorded,
    settings: Settings,
    workers: int | None = None,
    progress: Callable[[str], None] = lambda line: None,
) -> CheckedCalls:
    """Writes each recorded call as a spec, and judges it on the device of `settings`.

    It prints nothing and writes none of the user's files. Ctrl-C and a broken installation do not
    raise: the result names them. `workers` is the number of cases at a time. To have the compiler
    imported while the program still runs, hold `settings.connect()` and call its `begin()`.
    """
    checked, records = CheckedCalls(), list(recorded.records.values())
    unwritten = Draft(obstacle="the scan ended before it was written")
    plan = CasePlan((DraftedCall(record, unwritten) for record in records), os.getcwd())

    def record(outcome: JudgedCase, target: Target) -> None:
        case = outcome.result
        case.expected = case.seen  # as the kept baseline will say
        plan.results[case.spec, case.mode] = case
        checked.targets.setdefault(target.name, target)
        checked.findings += outcome.findings

    def run(title: str) -> None:
        with tempfile.TemporaryDirectory(prefix="opcov-") as scratch:
            kept.write(Path(scratch), plan.texts())
            specs = load(sorted(Path(scratch, SPECS_FOLDER).glob("*.yaml")))
            cases = [case for spec in specs for case in expand(spec)]
            if left := [c for c in cases if (c.origin.name, c.mode) not in plan.results]:
                progress(f"{title}: {counted(len(left), 'case')}")
                judge_cases(left, settings, record, workers)

    try:
        if records:
            with closing(settings.connect()) as server:
                plan.put(_drafted(records, server))
                run("each call alone")
                plan.put(_drafted(list(plan.follow_fallbacks()), server))
                run("calls after a fallback")
                plan.add_chains_and_backward()
                run("chains and backward passes")
    except KeyboardInterrupt:
        checked.interrupted = True
    except CannotRun as error:
        checked.error = error
    checked.cases = sorted(plan.results.values(), key=lambda case: case.id)
    checked.sites, checked.gaps = sites_and_gaps(recorded, plan)
    checked.specs = plan.texts(judged_only=True)
    return checked


def _drafted(records: list[Record], server: ServerConnection) -> Iterator[DraftedCall]:
    """Has workers draft the specs. A worker's death costs the one record that it was at."""
    while records:
        with closing(Worker.start(server)) as worker:
            reply = worker.call("opcov.scan.calls.drafts:draft_all", records, _DRAFT_SECONDS)
        died = [{"alone": {"obstacle": _DIED}}] if isinstance(reply.outcome, ChildEnded) else []
        for record, event in zip(records, [*reply.events, *died], strict=False):
            chain = Draft(**event.get("chain", {}), prefix=CHAIN)
            yield DraftedCall(record, Draft(**event["alone"]), chain)
        records = records[len(reply.events) + len(died) :]
