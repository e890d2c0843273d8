"""Turns what a run told into its record."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from opcov.backends.xla import failures
from opcov.core.verdicts import Verdict, rank
from opcov.isolation import crashlog
from opcov.results.scan_runs import WARM_UP, LineCost, ProgramRun, RunProblem
from opcov.scan.runs import padding, wording
from opcov.scan.runs.comparison import Departure
from opcov.scan.runs.lines import Lines
from opcov.scan.runs.messages import Batches, Caught, Exited, Line, StepEnded, Untied
from opcov.scan.runs.observed import Observed


@dataclass
class ValueCheck:
    """What the comparison with eager PyTorch showed."""

    agreed: int = 0
    departure: Departure | None = None
    notes: list[str] = field(default_factory=list)


def failure(seen: Observed) -> RunProblem | None:
    """What ended a run before its time."""
    ended, step = seen.ended, len(seen.steps) + 1
    if not seen.failed:
        return None
    if ended:
        message = f"the program exited: {ended.error}" if ended.how == "exited" else ended.error
        return _problem("crash" if ended.out_of_memory else "error", ended.at, message, step)
    at = Lines(seen.order.program, seen.order.sources).among(crashlog.python_frames(seen.log))
    if seen.limit == "time":
        message = f"no step ended in {seen.limit_value:.0f} s; --timeout sets this limit"
        return _problem("timeout", at, message, step)
    if seen.limit == "memory":
        message = f"it passed the memory cap of {seen.limit_value / 2**30:.3g} GiB (--memory)"
        return _problem("crash", at, message, step)
    status = seen.all(Exited)[-1].status
    how = (
        f"died of {crashlog.signal_name(-status)}" if status < 0 else f"ended with status {status}"
    )
    reason = crashlog.fatal_message(seen.log) or "out of memory" * failures.out_of_memory(seen.log)
    return _problem("crash", at, f"the process {how}" + (f": {reason}" if reason else ""), step)


def record(
    seen: Observed,
    fatal: RunProblem | None,
    eager: Observed | None = None,
    values: ValueCheck | None = None,
) -> ProgramRun:
    """The record of a run, whose `failure` is `fatal`. Without `eager`, all faults are XLA's."""
    ended, steps, values = seen.ended, seen.steps, values or ValueCheck()
    after = ended.after if ended else StepEnded()
    run = ProgramRun(
        verdict="pass",
        compiles=[step.compiles for step in steps],
        compile_seconds=[round(step.seconds, 4) for step in steps],
        compiles_after=after.compiles,
        step_rule=seen.order.plan.rule if ended is None else ended.plan.rule,
        ending="failed" if fatal else "stopped" if ended and ended.how == "stopped" else "finished",
        causes=[c.model_copy(update={"message": wording.cause(c)}) for c in ended.causes]
        if ended
        else [],
        fallbacks=_costs(steps, after, lambda step: step.fallbacks),
        reads=_costs(steps, after, lambda step: step.reads),
        compared=values.agreed,
        not_compared=list(values.notes),
    )
    if fatal:
        run.problems.append(_own_fault(fatal, eager) or fatal)
        run.not_reached = f"All that follows the failure in step {fatal.step}."
    elif ended and not ended.used_device and seen.order.on != "eager":
        run.problems.append(_problem("blocked", Line(), "it made no PyTorch call that XLA can run"))
    elif ended and ended.how == "stopped":
        went_on = f"The run stopped{wording.where(ended.at)}"
        run.not_reached = f"All after step {len(steps)}. {went_on}; --steps sets how far it goes."
    if eager:
        run.problems += _caught(seen, eager)
        _look_ahead(run, eager)
    if values.departure:
        _judge_values(run, values.departure, next(iter(seen.all(Untied)), None))
    _judge_compiles(run, in_first_pass=bool(ended and ended.in_first_pass))
    for cost in run.fallbacks:
        step = next((number for number, count in enumerate(cost.counts, 1) if count), None)
        run.problems.append(_problem("fallback", cost, wording.fallback(cost), step))
    run.problems.sort(key=lambda problem: rank(problem.kind))
    run.verdict = run.problems[0].kind if run.problems else "pass"
    return run


def clear_program(run: ProgramRun) -> None:
    """Takes the blame off a program whose real run went well, though its other runs failed."""
    for problem in run.problems:
        if problem.kind == "invalid":
            problem.kind = "blocked"
            problem.message = f"it fails in all runs but its real one, with {problem.message}"
            run.verdict = run.problems[0].kind


def _problem(kind: Verdict, at: object, message: str, step: int | None = None) -> RunProblem:
    place = {name: getattr(at, name) for name in Line._fields}
    return RunProblem(kind=kind, message=message, step=step, **place)


def _own_fault(fatal: RunProblem, eager: Observed | None) -> RunProblem | None:
    """The failure as the program's own, if it fails in the same way in eager PyTorch."""
    own = failure(eager) if eager else None
    if own and (own.kind, own.location, own.step) == (fatal.kind, fatal.location, fatal.step):
        return own.model_copy(update={"kind": "invalid"})
    return None


def _caught(seen: Observed, eager: Observed) -> list[RunProblem]:
    """Errors that only XLA raised, and that the program hid by going on."""
    expected, problems = {caught.at for caught in eager.all(Caught)}, []
    # An error on its way out looks caught if a `with` or a `finally` makes a torch call.
    fatal = seen.ended and (seen.ended.at, seen.ended.error, len(seen.steps) + 1)
    for at, error, step in seen.all(Caught):
        if (at, error, step) != fatal and at not in expected and step <= len(eager.steps) + 1:
            expected.add(at)
            problems.append(_problem("error", at, f"{error} (the program went on)", step))
    return problems


def _costs(
    steps: Sequence[StepEnded],
    after: StepEnded,
    of: Callable[[StepEnded], Mapping[tuple[Line, str], int]],
) -> list[LineCost]:
    costs = [
        LineCost(
            **at._asdict(),
            op=op.strip("_") if op.startswith("__") else op,
            counts=[of(step).get((at, op), 0) for step in steps],
            after=of(after).get((at, op), 0),
        )
        for at, op in dict.fromkeys(key for step in (*steps, after) for key in of(step))
    ]
    return sorted(costs, key=lambda cost: -sum(cost.counts) - cost.after)


def _judge_values(run: ProgramRun, found: Departure, untied: Untied | None) -> None:
    want = found.mismatch.want
    if found.reason != "fault":
        run.not_compared.append(wording.not_judged(found))
        return
    untied = untied if want.part in ("gradient", "parameter") else None
    message = wording.wrong(found.mismatch, untied)
    run.problems.append(_problem("wrong", untied.at if untied else want.at, message, want.step))


def _judge_compiles(run: ProgramRun, *, in_first_pass: bool) -> None:
    late = run.compiles[WARM_UP:]
    problems = [
        _problem("recompiles", cause, cause.message, min(cause.steps, default=None))
        for cause in run.causes
        if not cause.harmless
    ]
    if any(late) and not run.causes:
        message = "the run ended before the reason could be found"
        problems.append(_problem("recompiles", Line(), message))
    run.problems += problems
    run.settles = False if problems else None if all(late) or in_first_pass else True


def _look_ahead(run: ProgramRun, eager: Observed) -> None:
    costly = [run.compiles[step - 1] for cause in run.causes for step in cause.steps]
    each = min(costly or [count for count in run.compiles if count] or [1])
    found = filter(None, (padding.look_ahead(batches, each) for batches in eager.all(Batches)))
    if ahead := max(found, key=lambda ahead: ahead.shapes, default=None):
        run.look_ahead = ahead.model_copy(update={"message": wording.look_ahead(ahead)})
