"""Checks that warm workers give each case the verdict that it gets alone in a fresh process.

Runs a random draw of the bundled specs with --isolation fresh, then in three shuffled orders
with 1, 2 and 4 workers. There is no baseline, so no harmful case is known beforehand.
"""

import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import click
from sample import shuffled_specs, write_specs

from opcov.results import store
from opcov.results.records import Results


def run(specs: Path, *options: str, order: int = 0) -> Results:
    env = os.environ | {"SHUFFLE": str(order), "PYTHONPATH": str(Path(__file__).parent)}
    command = [sys.executable, "-m", "pytest", "-q", "-p", "shuffled", specs.name, *options]
    report = specs.parent / "report" / "results.json"
    report.unlink(missing_ok=True)
    subprocess.run(command, cwd=specs.parent, env=env, capture_output=True)
    return store.read(report)


@click.command(help=__doc__)
@click.option("--cases", default=1000, show_default=True)
@click.option("--seed", default=0, show_default=True)
def main(cases: int, seed: int) -> None:
    chosen, recorded_flaky = [], set()
    for origin, baseline in shuffled_specs(seed):
        chosen.append(origin)
        recorded_flaky |= {case for case, verdicts in baseline.items() if len(verdicts) > 1}
        if (cases := cases - len(baseline)) <= 0:
            break
    unexplained = 0
    with tempfile.TemporaryDirectory() as folder:
        specs = write_specs(chosen, Path(folder, "specs.yaml"))
        alone = {case.id: case for case in run(specs, "--isolation=fresh", "-n", "auto").cases}
        print(f"alone: {len(alone)} cases, {dict(Counter(c.verdict for c in alone.values()))}")
        for order, workers in enumerate((1, 2, 4), start=1):
            results = run(specs, "-n", str(workers), order=order)
            assert {case.id for case in results.cases} == alone.keys()
            differing = [case for case in results.cases if case.verdict != alone[case.id].verdict]
            print(f"order {order}, -n {workers}: {len(differing)} verdicts differ", flush=True)
            for case in differing:
                flaky = case.flaky or alone[case.id].flaky or case.id in recorded_flaky
                unexplained += not flaky
                note = "recorded as flaky" if flaky else "NOT FLAKY"
                print(f"  {case.id}: {case.verdict}, alone {alone[case.id].verdict}; {note}")
            for finding in results.findings:
                print(f"  finding: {finding.message}")
    raise SystemExit(bool(unexplained))


if __name__ == "__main__":
    main()
