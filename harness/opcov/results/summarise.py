"""Condenses the evidence on a case into its record."""

import json
from typing import Any

from opcov.core.facts import Evidence, Job, Observation, Sweep
from opcov.core.verdicts import Verdict, worst_first
from opcov.results import judge
from opcov.results.records import CaseResult, SizeResult
from opcov.spec.cases import Case
from opcov.spec.files import home


def summarise(
    case: Case, job: Job, evidence: Evidence, target: str, expected: list[Verdict]
) -> CaseResult:
    sweep = judge.worst_sweep(job, evidence.sweeps)
    seen = worst_first(judge.verdict(job, each) for each in evidence.sweeps)
    verdict = seen[0]
    shown = judge.telling(job, sweep)
    fallback_ops = sorted({op for each in sweep for op in each.fallback_ops})
    file = case.origin.file
    return CaseResult(
        id=case.id,
        spec=case.origin.name,
        op=case.op,
        target=target,
        dtype=case.dtype,
        mode=case.mode,
        params=_json_safe(case.params),
        verdict=verdict,
        static_verdict=judge.static_verdict(evidence.static or []),
        fallback_ops=fallback_ops,
        signal=shown.signal,
        message=_message(verdict, shown, sweep, fallback_ops),
        stage=shown.stage,
        sizes=[
            SizeResult(
                sizes=each.sizes,
                verdict=own,
                stage=each.stage,
                pad=each.pad,
                message="not run after a hang" if each.event == "not run" else each.message,
                got=each.got,
                want=each.want,
                signal=each.signal,
            )
            for each, own in zip(sweep, judge.size_verdicts(sweep), strict=True)
        ],
        flaky=seen if len(seen) > 1 else [],
        only_empty=judge.only_empty_fails(sweep),
        host_syncs=shown.host_syncs,
        dtype_note=next((each.dtype_note for each in sweep if each.dtype_note), ""),
        log=shown.log,
        expected=expected,
        file=file.relative_to(home(file)).as_posix(),
        line=case.origin.line,
        family=file.stem,
        tags=case.spec.tags,
        link=case.spec.link,
        outputs=shown.outputs,
        slack=shown.slack,
    )


def _message(verdict: Verdict, shown: Observation, sweep: Sweep, fallback_ops: list[str]) -> str:
    if verdict == "fallback":
        return f"ran on the host: {', '.join(fallback_ops)}"
    if verdict == "recompiles":
        return "sizes above 1 execute different graphs"
    if verdict == "skip" and shown.event != "missing":
        return f"needs a newer torch: {shown.message}"
    if verdict == "invalid" and shown.event != "incomparable":
        if any(seen.vacuous and all(seen.sizes.values()) for seen in sweep):
            return (
                "eager PyTorch gives nothing but NaN, which tests nothing; set the inputs' `range`"
            )
        return f"eager PyTorch accepts no size that would test the op: {shown.message}"
    return shown.message


def _json_safe(params: dict[str, Any]) -> dict[str, Any]:
    """JSON has no infinity and no NaN, so those become text."""
    return dict(json.loads(json.dumps(params), parse_constant=lambda name: str(float(name))))
