"""Who is charged with a death in the producer. Real producers do not die on request."""

import pytest

from harness.channel import Position
from harness.devices import CPU
from harness.facts import Observation
from harness.isolation.attempts import Attempt, sweep_alone
from harness.isolation.worker import Ended
from harness.program.render import job_for
from harness.results import judge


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
                return Attempt(seen, Ended(Position(0, index, 1, "producer"), "", "SIGSEGV"))
            seen[index] = Observation(point.sizes, "agreed")
        return Attempt(seen)

    assert judge.size_verdicts(sweep_alone(job_for(case, CPU), run_fresh, False)) == verdicts
