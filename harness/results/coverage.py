"""Which ops of the installed torch met a dynamic argument in a run."""

from dataclasses import dataclass

from harness.results.records import Results


@dataclass(frozen=True)
class Coverage:
    name: str  # of the list that is measured against
    covered: list[str]
    missing: dict[str, str]  # op, and why

    @property
    def share(self) -> float:
        return len(self.covered) / max(1, len(self.covered) + len(self.missing))


def coverage(results: Results, target: str) -> list[Coverage]:
    """Empty where the run did not measure it."""
    seen = {op for case in results.cases if case.target == target for op in case.dispatched}
    return [
        Coverage(
            name,
            [op for op in ops if op in seen],
            {op: "no case gave it a dynamic argument" for op in ops if op not in seen},
        )
        for name, ops in results.targets[target].op_lists.items()
    ]
