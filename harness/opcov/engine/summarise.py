"""Condenses the evidence on a case into its record."""

import json
import reprlib
from typing import Any

from opcov.core.facts import Death, Evidence, Observation, Sweep
from opcov.core.jobs import Job
from opcov.core.verdicts import Verdict, worst_first
from opcov.engine import judge
from opcov.results.records import CaseResult, SizeResult
from opcov.spec.cases import Case
from opcov.spec.fields import COMPARISONS
from opcov.spec.files import name_in_home
from opcov.spec.model import Input


def summarise(
    case: Case, job: Job, evidence: Evidence, target: str, expected: list[Verdict]
) -> tuple[CaseResult, Observation]:
    """The case's record, and the observation that best shows its verdict."""
    sweep = judge.worst_sweep(job, evidence.sweeps)
    seen = worst_first(judge.verdict(job, each) for each in evidence.sweeps)
    verdict = seen[0]
    shown = judge.telling(job, sweep)
    fallback_ops = sorted({op for each in sweep for op in each.activity.fallback_ops or ()})
    file = case.origin.file
    death = shown.death or Death()
    result = CaseResult(
        id=case.id,
        spec=case.origin.name,
        op=case.op,
        target=target,
        dtype=case.dtype,
        mode=case.mode,
        params=_json_safe(case.params),
        verdict=verdict,
        static_verdict=judge.static_verdict(evidence.static or []),
        static_message=_static_message(evidence.static or []),
        call=case.spec.run,
        inputs={name: _input(case, given) for name, given in case.spec.inputs.items()},
        fallback_ops=fallback_ops,
        signal=death.signal,
        message=_message(job, verdict, shown, sweep, fallback_ops),
        stage=shown.stage,
        sizes=list(map(_size_result, sweep, judge.size_verdicts(sweep))),
        flaky=seen if len(seen) > 1 else [],
        only_empty=judge.only_empty_fails(sweep),
        host_syncs=shown.activity.host_syncs,
        compare=job.compare if job.compare in COMPARISONS else "expression",
        unobserved=_unobserved(sweep),
        dtype_note=next((each.dtype_note for each in sweep if each.dtype_note), ""),
        log=death.log,
        expected=expected,
        file=name_in_home(file),
        line=case.origin.line,
        family=file.stem,
        tags=case.spec.tags,
        link=case.spec.link,
    )
    return result, shown


def _size_result(seen: Observation, verdict: Verdict | None) -> SizeResult:
    difference, death = seen.difference, seen.death or Death()
    return SizeResult(
        sizes=seen.sizes,
        verdict=verdict,
        stage=seen.stage,
        pad=seen.pad,
        message=_said(seen),
        got=difference.got if difference else "",
        want=difference.want if difference else "",
        differs_in=difference.part if difference else None,
        differs_by=difference.kind if difference else None,
        signal=death.signal,
        gave_reason=bool(death.last_words) or seen.event in ("out of memory", "halted"),
        heap_damaged=death.heap_damaged,
        guard_at=seen.guard_at,
    )


def _unobserved(sweep: Sweep) -> list[Verdict]:
    """The verdicts that the backend could not have given, since it cannot see their cause."""
    ran = [seen.activity for seen in sweep if seen.event == "agreed"]
    blind: dict[Verdict, bool] = {
        "fallback": any(each.fallback_ops is None for each in ran),
        "recompiles": any(each.graphs is None for each in ran),
    }
    return [verdict for verdict in blind if blind[verdict]]


def _message(
    job: Job, verdict: Verdict, shown: Observation, sweep: Sweep, fallback_ops: list[str]
) -> str:
    if verdict == "fallback":
        return f"ran on the host: {', '.join(fallback_ops)}"
    if verdict == "recompiles":
        return "sizes above 1 execute different graphs"
    if verdict == "skip" and shown.event != "missing":
        return f"needs {job.ran_on}: {shown.message}"
    if verdict == "invalid" and shown.stage == "comparison" and shown.event == "hung":
        return f"the comparison, or eager PyTorch within it, gave {shown.message}"
    if verdict == "invalid" and shown.event != "incomparable":
        if path := judge.vacuous_output(sweep):
            nothing = f"eager PyTorch's {path} is all NaN or infinite, which tests nothing"
            return f"{nothing}; set the inputs' `range`"
        return f"eager PyTorch accepts no size that would test the op: {shown.message}"
    return _said(shown)


def _said(seen: Observation) -> str:
    if seen.event == "not run":
        return "not run after a hang"
    return f"the inputs fail with no op: {seen.message}" if seen.without_op else seen.message


def _static_message(control: Sweep) -> str:
    verdict = judge.static_verdict(control)
    pairs = zip(control, judge.size_verdicts(control), strict=True)
    return next((seen.message for seen, own in pairs if verdict and own == verdict), "")


def _input(case: Case, given: Input) -> str:
    """Such as "float32[n, 4] from index_select"."""
    dtype = given.dtype or case.dtype
    if given.shape is None:
        return f"{dtype} {reprlib.repr(given.values)}"
    source = f" from {given.producer}" if given.dynamic_axes else ""
    return f"{dtype}[{', '.join(map(str, given.shape))}]{source}"


def _json_safe(params: dict[str, Any]) -> dict[str, Any]:
    """JSON has no infinity and no NaN, so those become text."""
    return dict(json.loads(json.dumps(params), parse_constant=lambda name: str(float(name))))
