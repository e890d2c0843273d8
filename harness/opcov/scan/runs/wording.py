"""The sentences of a scan's runs."""

from collections.abc import Mapping, Sequence

from opcov.backends.xla.program.flags import DYNAMIC_ADVICE
from opcov.core.verdicts import UNTESTED
from opcov.report.terminal import counted
from opcov.results.scan_runs import (
    WARM_UP,
    AtLine,
    LineCost,
    LookAhead,
    ProgramRun,
    Recommendation,
    RecompileCause,
    RunName,
    RunProblem,
    Varying,
)
from opcov.scan.runs.comparison import Departure, Mismatch
from opcov.scan.runs.lines import INDEXING
from opcov.scan.runs.messages import Line, Untied

_VALUES_SHOWN = 8
_WHY_NOT_JUDGED = {
    "unstable": "eager PyTorch's own values change as much there when it is run again with "
    "slightly different rounding",
    "not unique": "{op} has more than one right result, and XLA gave another",
    "random": "{op} draws random numbers on the device",
}
DROPOUT_OFF = "Dropout was off in the comparison, since XLA draws other random numbers."
_FAILS = {
    "crash": "dies on XLA",
    "timeout": "does not get through a step on XLA",
    "wrong": "gives other values on XLA than in eager PyTorch",
    "error": "raises on XLA",
    "invalid": "fails on XLA as in eager PyTorch",
    "blocked": "was not tried on XLA",
}


def where(at: Line | AtLine) -> str:
    return f" at {at.file}:{at.line}" if at.file else ""


def op_name(op: str) -> str:
    return {"__getitem__": "indexing", "__setitem__": "an indexed write"}.get(op, op.strip("_"))


def cause(found: RecompileCause) -> str:
    at, changes = where(found), _changes(found.changes)
    if found.kind == "number":
        change = next(iter(found.changes), Varying())
        noun = "index" if found.op in INDEXING else "number"
        named = f"the {noun} `{change.name}`" if change.name else f"a Python {noun}"
        given = "" if found.op in INDEXING else f", given to {op_name(found.op)}"
        values = f": {_series(change.values)}" if change.values else ", read from a tensor"
        return f"{named}{at}{given}{values}"
    return {
        "input": f"{changes}; from the {'batch' if found.from_loader else 'tensor moved'}{at}",
        "data": f"{changes}; a size from data, made by {op_name(found.op)}{at}",
        "growth": f"{changes}; changed from step to step by {op_name(found.op)}{at}",
        "path": f"how often the call{at} runs in a step: "
        + _series([value for change in found.changes for value in change.values]),
        "first": f"code{at} that had not run twice before, or the step after it",
        "unknown": f"the calls are as before, yet the graph that ends{at} is new",
    }[found.kind]


def _changes(changes: Sequence[Varying]) -> str:
    names: dict[tuple[int | None, str], list[str]] = {}
    for change in changes:
        names.setdefault((change.dimension, _series(change.values)), []).append(change.name)
    return (
        "; ".join(
            f"{', '.join(filter(None, alike)) or 'a tensor'}, dimension {dimension}: {series}"
            for (dimension, series), alike in list(names.items())[:3]
        )
        or "the number of tensors or of their dimensions"
    )


def _series(values: Sequence[float]) -> str:
    shown = [f"{value:g}" if isinstance(value, float) else str(value) for value in values]
    return ", ".join(shown[:_VALUES_SHOWN] + ["..."] * (len(shown) > _VALUES_SHOWN))


def fallback(cost: LineCost) -> str:
    return f"{cost.op} runs on the host, {counted(sum(cost.counts) + cost.after, 'time')}"


def wrong(mismatch: Mismatch, untied: Untied | None) -> str:
    want, got = mismatch.want, mismatch.got
    subject = {"gradient": "a gradient", "parameter": "a parameter"}.get(want.part)
    subject = subject or f"the result of {op_name(want.op)}"
    if want.shape != got.shape:
        differs = f"has shape {list(got.shape)}, where eager PyTorch gives {list(want.shape)}"
    elif pair := mismatch.worst_pair():
        differs = f"has {pair[0]:.6g}, where eager PyTorch gives {pair[1]:.6g}"
    else:
        differs = "differs from eager PyTorch's in some elements"
    said = f"in step {want.step}, {subject}{where(want.at) if untied else ''} {differs}"
    if untied:
        return f"moving the module to XLA unties its shared parameter {untied.name}; {said}"
    return said


def not_judged(found: Departure) -> str:
    want = found.mismatch.want
    why = _WHY_NOT_JUDGED[found.reason].format(op=op_name(want.op))
    return f"Some values from step {want.step} on, the first{where(want.at)}: {why}."


def cut_short(failed: RunProblem, which: str) -> str:
    why = f"the run {which} failed{where(failed)} ({failed.message})"
    return f"The values from step {failed.step} on: {why}."


def look_ahead(ahead: LookAhead) -> str:
    which = "All" if ahead.exhausted else "The first"
    options = "; ".join(
        f"to {f'a multiple of {each.multiple}' if each.multiple else 'the longest'}, "
        f"{each.graphs} ({each.added:.0%} more elements)"
        for each in ahead.paddings
    )
    return (
        f"{which} {ahead.batches:,} batches of the loader{where(ahead)} have lengths from "
        f"{ahead.shortest} to {ahead.longest} in {counted(ahead.shapes, 'shape')}, which would "
        f"cost about {counted(ahead.graphs, 'graph')}. Padded {options}."
    )


def headline(run: ProgramRun) -> str:
    """The answer, in one sentence."""
    if worst := _failing(run):
        step = f" in step {worst.step}" if worst.step else ""
        said = f"{_FAILS[worst.kind]}{step}{where(worst)}"
        if worst.kind == "blocked":
            return f"The program {_FAILS[worst.kind]}: {worst.message}."
    else:
        said = _how_it_runs(run)
    if run.settles is None and run.ending != "failed":
        made = counted(len(run.compiles), "step")
        said += f"; it made {made}, too few to tell whether it settles"
    return f"The program {said}."


def _failing(run: ProgramRun) -> RunProblem | None:
    return next((problem for problem in run.problems if problem.kind in _FAILS), None)


def _how_it_runs(run: ProgramRun) -> str:
    facts = ["runs on XLA"] + ["gives eager PyTorch's values"] * bool(run.compared)
    if run.compared and set(run.not_compared) - {DROPOUT_OFF}:
        facts[-1] += " as far as they could be compared"
    ahead = run.look_ahead if run.settles and run.ending == "stopped" else None
    facts += ["settles" + " in these steps" * bool(ahead)] * bool(run.settles)
    buts = [f"its loader goes on to batches of {ahead.shapes} shapes"] if ahead else []
    if late := next((each for each in run.problems if each.kind == "recompiles"), None):
        again, steps = sum(map(bool, run.compiles[WARM_UP:])), len(run.compiles) - WARM_UP
        when = f"in {again} of {counted(steps, 'step')} after the warm-up"
        outside = late.file and late.step is None
        buts.append(
            f"compiles {run.compiles_after} graphs outside its steps"
            if outside
            else f"compiles again {when}"
        )
        buts[-1] += f" (from {late.location})" if late.file else ""
    if ops := {cost.op for cost in run.fallbacks}:
        buts.append(f"runs {min(ops) if len(ops) == 1 else f'{len(ops)} ops'} on the host")
    said = " and ".join(filter(None, [", ".join(facts[:-1]), facts[-1]]))
    return f"{said}, but {' and '.join(buts)}" if buts else said


def recommendation(runs: Mapping[RunName, ProgramRun]) -> Recommendation | None:
    """Which run to imitate: the one with the flags only where it was right, and better."""
    if len(runs) < 2 or any(p.kind in UNTESTED for p in runs["default"].problems):
        return None
    plain, flagged = runs["default"], runs["dynamic"]

    def troubles(run: ProgramRun) -> tuple[bool, ...]:
        on_host = any(problem.kind == "fallback" for problem in run.problems)
        return run.verdict in _FAILS, not run.settles, on_host

    if worst := _failing(flagged):
        fails = f"the program {_FAILS[worst.kind]}{where(worst)}"
        if plain.verdict in _FAILS:
            return Recommendation(run=None, message=f"The flags do not help: with them {fails}.")
        return Recommendation(run="default", message=f"Leave the flags off: with them {fails}.")
    gained = [was and not now for was, now in zip(troubles(plain), troubles(flagged), strict=True)]
    # Sparing the host is no gain while every step still compiles.
    helps = gained[0] or gained[1] or (gained[2] and bool(flagged.settles))
    if helps and flagged.compared:
        gains = ("ran", "settled", "ran nothing on the host")
        what = " and ".join(gain for gain, won in zip(gains, gained, strict=True) if won)
        message = f"Use the flags: {DYNAMIC_ADVICE}. With them the program {what}"
        return Recommendation(run="dynamic", message=f"{message}, with eager PyTorch's values.")
    why = "the values with them could not be checked" if helps else "they showed no gain"
    chosen: RunName | None = None if plain.verdict in _FAILS else "default"
    return Recommendation(run=chosen, message=f"Leave the flags off: {why}.")
