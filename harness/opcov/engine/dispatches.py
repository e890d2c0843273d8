"""Learns which ops cases reach, in a worker of its own, from which no verdict ever comes."""

from dataclasses import replace

from opcov.core.errors import CannotRun
from opcov.core.jobs import Job, Point
from opcov.core.verdicts import DAMAGING, UNTESTABLE, UNTESTED, rank
from opcov.isolation.connection import ServerConnection
from opcov.isolation.worker import ChildEnded, Reply, Worker
from opcov.results.records import CaseResult

# A compiler keeps a little of every graph, even past its cache's size.
_CASES_PER_WORKER = 500
_LIST_SECONDS = 120
# The names arrive before a hang does, so a known one need not be waited out.
_KNOWN_HANG_SECONDS = 5


class DispatchRecorder:
    """Runs a judged case once more, to learn which aten ops it reaches."""

    def __init__(self, server: ServerConnection, memory: int) -> None:
        self.server, self.memory = server, memory
        self._worker: Worker | None = None
        self._calls = 0

    def op_lists(self) -> dict[str, list[str]]:
        outcome = self._call("op lists", None, _LIST_SECONDS).outcome
        if isinstance(outcome, ChildEnded):
            raise CannotRun(f"cannot read the lists of ops from torch: {outcome.message}")
        return outcome

    def dispatched(self, job: Job, result: CaseResult) -> list[str]:
        """The aten ops that the case gave a dynamic argument, up to where it raised or died."""
        point = _furthest_point(job, result)
        if point is None:
            return []
        job = replace(job, points=(point,))
        hangs = result.verdict == "timeout"
        timeout = min(job.timeout, _KNOWN_HANG_SECONDS) if hangs else job.timeout
        was_warm = self._worker is not None
        reply = self._call("dispatched", job, timeout)
        if was_warm and _cut_short_by_another(reply, result):
            self.close()
            reply = self._call("dispatched", job, timeout)
        if job.may_leak:
            self.close()
        return sorted({event["op"] for event in reply.events if event["dynamic"]})

    def reached(self, job: Job) -> list[str]:
        """All the aten ops that a case comes to, at its largest size below the bound."""
        point = max(
            job.points, key=lambda p: (all(p.sizes.values()), not p.full, *p.sizes.values())
        )
        job, was_warm = replace(job, points=(point,)), self._worker is not None
        reply = self._call("reached", job, job.timeout)
        if was_warm and isinstance(reply.outcome, ChildEnded):  # perhaps by an earlier case's doing
            reply = self._call("reached", job, job.timeout)
        if job.may_leak:
            self.close()
        if isinstance(ended := reply.outcome, ChildEnded) and ended.exit_code == 1:
            raise CannotRun(f"cannot tell what {job.case_id} dispatches:\n{ended.log[-1500:]}")
        return sorted({event["op"] for event in reply.events})

    def _call(self, task: str, payload: object, timeout: float) -> Reply:
        self._worker = self._worker or Worker.start(self.server, self.memory)
        reply = self._worker.call(self.server.backend.task(task), payload, timeout)
        self._calls += 1
        unfit = isinstance(reply.outcome, ChildEnded) or reply.outcome.get("unfit")
        if unfit or self._calls >= _CASES_PER_WORKER:
            self.close()
        return reply

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker, self._calls = None, 0


def _furthest_point(job: Job, result: CaseResult) -> Point | None:
    """Of the sizes at which the op ran: one with data, with the best verdict, below the bound."""
    if result.verdict in UNTESTABLE:
        return None
    ran = [
        ((all(point.sizes.values()), rank(size.verdict), not point.full), point)
        for point, size in zip(job.points, result.sizes, strict=True)
        if size.verdict and size.verdict not in UNTESTED
    ]
    # Of equals, the last: a size of 1 can take a short cut.
    return max(reversed(ran), key=lambda each: each[0])[1] if ran else None


def _cut_short_by_another(reply: Reply, result: CaseResult) -> bool:
    """Whether the trace ended in a way that the case's own verdict does not explain."""
    if isinstance(reply.outcome, ChildEnded):
        return DAMAGING.isdisjoint(result.seen)
    return bool(reply.outcome["raised"]) and all(s.verdict != "error" for s in result.sizes)
