"""Who is charged with a death in the producer. Real producers do not die on request."""

import pytest

from opcov.backends.xla.devices import CPU
from opcov.core.facts import Observation
from opcov.engine import judge
from opcov.engine.attempts import Attempt, sweep_alone
from opcov.isolation.channel import Position
from opcov.isolation.worker import ChildEnded
from opcov.program.render import job_for


@pytest.mark.parametrize(
    ("also_when_first", "verdicts"), [(True, ["pass", "blocked"]), (False, ["crash", "pass"])]
)
def test_earlier_size_is_charged_only_if_the_producer_survives_alone(
    cases_of, also_when_first, verdicts
):
    (case,) = cases_of("it: {inputs: {x: {shape: [n]}}, dims: {n: {sizes: [4, 7]}}, run: x}")

    def run_fresh(job):
        seen = {}
        for index, point in enumerate(job.points):
            if point.sizes["n"] == 7 and (index or also_when_first):
                return Attempt(seen, ChildEnded(Position(0, index, 1, "producer"), "", "SIGSEGV"))
            seen[index] = Observation(point.sizes, "agreed")
        return Attempt(seen)

    assert (
        judge.size_verdicts(sweep_alone(job_for(case, CPU.tolerances), run_fresh, False))
        == verdicts
    )
