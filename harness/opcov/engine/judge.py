"""Turns facts into verdicts. Every function here is pure."""

from opcov.core.facts import Event, Observation, Sweep
from opcov.core.jobs import Job, Sizes
from opcov.core.verdicts import Verdict, rank, worst

_OF_EVENT: dict[Event, Verdict | None] = {
    "agreed": "pass",
    "differed": "wrong",
    "raised": "error",
    "out of memory": "crash",
    "halted": "crash",
    "machine trouble": None,
    "died": "crash",
    "hung": "timeout",
    "static": "blocked",
    "incomparable": "invalid",
    "missing": "skip",
    "rejected": None,
    "not run": None,
}


def _own_verdict(seen: Observation) -> Verdict | None:
    """The verdict of one size by itself. None where it is not judged."""
    verdict = _OF_EVENT[seen.event]
    if verdict in (None, "invalid", "skip"):
        return verdict
    if seen.stage == "reference":
        return None
    if seen.stage == "producer":
        return "blocked"
    if seen.stage == "comparison" and seen.event == "hung":  # the device had finished
        return "invalid"
    return "fallback" if verdict == "pass" and seen.activity.fallback_ops else verdict


def size_verdicts(sweep: Sweep) -> list[Verdict | None]:
    """The verdict of each size. Compilers bake 0 and 1 into graphs, so those may compile again."""
    verdicts = [_own_verdict(seen) for seen in sweep]
    ordinary = [
        index
        for index, seen in enumerate(sweep)
        if verdicts[index] == "pass" and all(size > 1 for size in seen.sizes.values())
    ]
    if len({frozenset(sweep[index].activity.graphs or ()) for index in ordinary}) > 1:
        for index in ordinary:
            verdicts[index] = "recompiles"
    return verdicts


def verdict(job: Job, sweep: Sweep) -> Verdict:
    """The verdict of a whole sweep."""
    verdicts = size_verdicts(sweep)
    if "skip" in verdicts:
        return "skip"
    judged = [each for each in verdicts if each]
    passing = set(judged) == {"pass"}
    accepted = [s.sizes for s in sweep if s.stage != "reference" and not (passing and s.vacuous)]
    if judged and _is_a_test(job, accepted, strictly=passing and bool(vacuous_output(sweep))):
        return worst(judged)
    refused = any(seen.event == "rejected" for seen in sweep)
    return "skip" if refused and job.ran_on else "invalid"


def vacuous_output(sweep: Sweep) -> str:
    """The path of an output that has no finite value at some size with data, if there is one."""
    return next((s.vacuous for s in sweep if s.vacuous and all(s.sizes.values())), "")


def _is_a_test(job: Job, accepted: list[Sizes], *, strictly: bool) -> bool:
    """Whether the sizes test the op. One at the bound has no padding, and an empty one no data.

    `strictly` asks for both at one size, which is above 1 if the sweep has such a one.
    """
    below_bound = [point.sizes for point in job.points if not point.full]
    with_data = [point.sizes for point in job.points if all(point.sizes.values())]
    both = [sizes for sizes in below_bound if strictly and sizes in with_data]
    both = [sizes for sizes in both if min(sizes.values(), default=2) > 1] or both
    return all(any(s in accepted for s in kind) for kind in (below_bound, with_data, both) if kind)


def static_verdict(control: Sweep) -> Verdict | None:
    """The control's verdict. None for a failure in code that makes a dynamic size of its own."""
    judged = [each for each in size_verdicts(control) if each]
    if not judged or (
        worst(judged) != "pass" and any(seen.activity.ran_producer for seen in control)
    ):
        return None
    return worst(judged)


def worst_sweep(job: Job, sweeps: list[Sweep]) -> Sweep:
    return min(sweeps, key=lambda sweep: rank(verdict(job, sweep)))


def telling(job: Job, sweep: Sweep) -> Observation:
    """The observation that best shows the verdict: at an ordinary size, where there is one."""
    overall = verdict(job, sweep)
    pairs = list(zip(sweep, size_verdicts(sweep), strict=True))
    showing = [seen for seen, own in pairs if own == overall]
    showing = showing or [seen for seen in sweep if seen.stage == "reference"] or sweep
    full = [point.sizes for point in job.points if point.full]
    return max(showing, key=lambda s: (min(2, *s.sizes.values(), 2), s.sizes not in full))


def only_empty_fails(sweep: Sweep) -> bool:
    pairs = [(seen, own) for seen, own in zip(sweep, size_verdicts(sweep), strict=True) if own]
    with_data = [own for seen, own in pairs if all(seen.sizes.values())]
    return set(with_data) == {"pass"} and any(own != "pass" for _, own in pairs)


def first_disagreement(partial: Sweep, whole: Sweep) -> str:
    """What `partial` gave at the first size at which the two differ; empty if they do not."""
    matching = [next(other for other in whole if other.sizes == seen.sizes) for seen in partial]
    for seen, own, other in zip(
        partial, size_verdicts(partial), size_verdicts(matching), strict=True
    ):
        if own != other:
            return own or f"'{seen.event}' in eager PyTorch"
    return ""


def agrees(partial: Sweep, whole: Sweep) -> bool:
    return not first_disagreement(partial, whole)
