"""Runs a job in a worker, and turns the ways in which that can end into observations."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from typing import Any

from pydantic import TypeAdapter

from opcov.core.errors import CannotRun
from opcov.core.facts import Observation, Outputs, Residue, Sweep
from opcov.core.jobs import Job, Point
from opcov.isolation.channel import Position
from opcov.isolation.worker import ChildEnded, Reply, Worker

_TASK = "opcov.engine.sweep:observe"


@dataclass
class Attempt:
    """One job in one process."""

    seen: dict[int, Observation]  # by position in the job's points, in order of arrival
    ended: ChildEnded | None = None
    residue: Residue = field(default_factory=lambda: Residue(unfit=True))
    outputs: Outputs = field(default_factory=Outputs)

    @property
    def damaging(self) -> bool:
        return self.ended is not None or any(each.damaging for each in self.seen.values())

    @property
    def stopped(self) -> bool:
        """Whether the device stopped working, so that further sizes need a new process."""
        return any(each.event in ("halted", "machine trouble") for each in self.seen.values())

    def sweep(self, job: Job) -> Sweep:
        """What was seen, up to and including the end."""
        seen = dict(self.seen)
        if self.ended:
            index = self.ended.position.point
            seen[index] = _observed_end(job.points[index], self.ended, self.outputs)
        return [seen[index] for index in sorted(seen)]


_OBSERVATION = TypeAdapter(Observation)
_OUTPUTS = TypeAdapter(Outputs)
_RESIDUE = TypeAdapter(Residue)


def attempt(worker: Worker, job: Job) -> Attempt:
    """Runs the job once. Raises CannotRun if the device blames the machine."""
    reply = worker.call(_TASK, job, job.timeout)
    made = Attempt({})
    try:
        for event in reply.events:
            _take_event(made, job, event)
        made = _conclude(made, job, reply)
    except (KeyError, TypeError, ValueError):
        # The child's position may be damaged too, or have moved on since.
        unseen = [index for index in range(len(job.points)) if index not in made.seen]
        index = unseen[0] if unseen else len(job.points) - 1
        position = Position(0, index, job.points[index].pads[0], "clean-up")
        made.ended = ChildEnded(position, reply.log, damaged=True)
    troubles = [each.message for each in made.seen.values() if each.event == "machine trouble"]
    logged = worker.server.backend.machine_trouble(reply.log) if made.damaging else ""
    if trouble := troubles[0] if troubles else logged:
        raise CannotRun(
            f"the machine failed during {job.case_id}, which gets no verdict: {trouble}. "
            "Run again; if this recurs, replace the machine."
        )
    return made


def _take_event(made: Attempt, job: Job, event: dict[str, Any]) -> None:
    """Adds one of the child's messages to `made`, or raises if it is ill-shaped."""
    if made.stopped:  # what a stopped device answers says nothing of the op
        return
    if event.keys() == {"outputs"}:
        made.outputs = _OUTPUTS.validate_python(event["outputs"])
        made.seen = {i: replace(each, outputs=made.outputs) for i, each in made.seen.items()}
        return
    index = event["point"]
    seen = _OBSERVATION.validate_python(_whole(event["observation"], Observation))
    if index in made.seen or dict(enumerate(job.points))[index].sizes != seen.sizes:
        raise ValueError("not a size that was still to come")
    made.seen[index] = replace(seen, outputs=made.outputs)


def _whole(sent: Any, kind: type) -> Any:
    """A message that has every field of its kind. A default must not stand in for a lost one."""
    if not isinstance(sent, dict) or sent.keys() != {each.name for each in fields(kind)}:
        raise ValueError("ill-shaped")
    return sent


def _conclude(made: Attempt, job: Job, reply: Reply) -> Attempt:
    """Adds how the job ended, or raises if that does not fit what was seen."""
    outcome = reply.outcome
    if made.stopped:
        return made
    if isinstance(outcome, ChildEnded):
        if outcome.damaged or outcome.position.point not in range(len(job.points)):
            raise ValueError("damaged")
        return replace(made, ended=outcome)
    if len(made.seen) < len(job.points) and not (job.warm and made.damaging):
        raise ValueError("sizes are missing for no reason")
    return replace(made, residue=_RESIDUE.validate_python(_whole(outcome, Residue)))


def _observed_end(point: Point, ended: ChildEnded, outputs: Outputs) -> Observation:
    return Observation(
        point.sizes,
        "hung" if ended.hung else "died",
        ended.position.stage or "reference",
        ended.position.pad,
        ended.message,
        death=ended.death,
        outputs=outputs,
    )


def sweep_alone(job: Job, run_fresh: Callable[[Job], Attempt], hung_before: bool) -> Sweep:
    """Every point of the job, each in a process that has run no other job.

    `hung_before` counts as the first of the two tries that make a timeout.
    """
    seen: dict[int, Observation] = {}
    tries: Counter[int] = Counter()
    late: dict[int, tuple[int, Observation]] = {}  # a death, and the earlier point it may be due to
    while left := [index for index in range(len(job.points)) if index not in seen]:
        made = run_fresh(replace(job, points=tuple(job.points[index] for index in left)))
        ended = made.ended
        seen |= {left[position]: each for position, each in made.seen.items()}
        if ended is None:  # sizes are left only if the device stopped
            continue
        index = left[ended.position.point]
        tries[index] += 1
        if tries[index] < _tries_needed(ended, hung_before):
            seen.pop(index, None)
            continue
        ran = [left[p] for p, each in made.seen.items() if each.stage != "reference"]
        if ended.position.stage == "producer" and not ended.hung:
            afterwards = replace(ended, position=replace(ended.position, stage="clean-up"))
            if ended.position.pad != job.points[index].pads[0]:
                ended = afterwards  # the producer has survived this size, and the op ran since
            elif ran:
                late[index] = (
                    ran[-1],
                    _observed_end(job.points[ran[-1]], afterwards, made.outputs),
                )
                continue
        seen[index] = _observed_end(job.points[index], ended, made.outputs)
        # Each hang costs the whole limit, so go on only past one that may be the size's alone.
        peculiar = seen[index].stage in ("reference", "comparison") or not all(
            job.points[index].sizes.values()
        )
        if ended.hung and (not peculiar or sum(s.event == "hung" for s in seen.values()) > 1):
            break
    for index, (earlier, death) in late.items():
        if index in seen and seen[index].stage != "producer":  # it survives when it comes first
            seen[earlier] = death
    return [
        seen.get(index) or Observation(point.sizes, "not run")
        for index, point in enumerate(job.points)
    ]


def _tries_needed(ended: ChildEnded, hung_before: bool) -> int:
    """A hang, a damaged answer or a SIGKILL, as when memory is short, may be the machine's."""
    if ended.server_lost:
        return 3
    doubtful = (ended.hung and not hung_before) or ended.damaged or ended.signal == "SIGKILL"
    return 2 if doubtful else 1
