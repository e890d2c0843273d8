"""What travels from the process that ran a case to the controller, inside pytest's report."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from opcov.engine.executor import Executor, JudgedCase
from opcov.results.expectations import baseline_file
from opcov.spec.files import home


@dataclass(frozen=True)
class Payload:
    """One case's result, and what its executor has learnt since the case before."""

    result: str  # as JSON, which is also how the controller keeps it
    target_name: str
    target: dict[str, Any] | None  # with an executor's first result only
    findings: list[dict[str, Any]]
    notices: list[str]
    baseline: str  # where to record the verdict; empty for nowhere
    starts: int
    start_seconds: float

    @classmethod
    def of(
        cls, outcome: JudgedCase, executor: Executor, notices: list[str], root: Path
    ) -> "Payload":
        baseline = baseline_file(home(outcome.case.origin.file), executor.target)
        if baseline.is_relative_to(root):  # a remote worker has the project at another path
            baseline = baseline.relative_to(root)
        starts, start_seconds = executor.server.take_starts()
        return cls(
            result=json.dumps(outcome.result.model_dump(exclude_defaults=True)),
            target_name=executor.target.name,
            target=executor.target.model_dump() if executor.cases_run == 1 else None,
            findings=[vars(finding) for finding in outcome.findings],
            notices=[*notices, *executor.expectations.notices],
            baseline=str(baseline) if outcome.goes_in_baseline else "",
            starts=starts,
            start_seconds=start_seconds,
        )

    def to_text(self) -> str:
        return json.dumps(vars(self))

    @classmethod
    def from_text(cls, text: str) -> "Payload":
        return cls(**json.loads(text))
