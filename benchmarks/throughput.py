"""Runs the same cases through opcov and through plain pytest, and prints ratios of wall time.

Run it on a quiet machine:  ./do bench -- benchmarks/throughput.py
"""

import pickle
import random
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import click
from sample import shuffled_specs, write_specs

from opcov.backends.xla.backend import XlaBackend
from opcov.backends.xla.devices import CPU
from opcov.program.render import job_for
from opcov.program.side_effects import is_self_contained
from opcov.results import store
from opcov.spec.cases import NamedSpec, expand
from opcov.spec.loader import load

PLAIN = Path(__file__).with_name("plain")
WORKERS = 2
PARALLEL = ["-n", str(WORKERS), "--max-worker-restart=1000"]
SWING = r": (wrong, and crash|crash, and wrong) in opcov"


def draw(count: int, seed: int) -> list[NamedSpec]:
    """About a fifth not passing. The plain check knows only the default comparison."""
    chosen, passing, others = [], 0, 0
    for origin, baseline in shuffled_specs(seed):
        verdicts = [seen[0] for seen in baseline.values()]
        spec = origin.spec
        plain = spec.compare == "close" and spec.tolerance == type(spec.tolerance)()
        if not plain or not is_self_contained(spec.run) or {"skip", "blocked"} & set(verdicts):
            continue
        good = verdicts.count("pass")
        bad = len(verdicts) - good
        if passing + good <= count * 0.8 + 2 and others + bad <= count * 0.2 + 2:
            chosen.append(origin)
            passing, others = passing + good, others + bad
    return sorted(chosen, key=lambda origin: (origin.file, origin.line))


def timed(command: list[str], folder: Path, env: dict[str, str] | None = None) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", *command], cwd=folder, env=env, capture_output=True)
    return time.perf_counter() - start


def through_opcov(specs: Path, folder: Path, *options: str) -> tuple[float, dict[str, list[str]]]:
    seconds = timed(["opcov", "run", str(specs), "-n", str(WORKERS), *options], folder)
    results = store.read(folder / "report" / "results.json")
    return seconds, {case.id: list(case.seen) for case in results.cases}


def through_pytest(
    jobs: list, folder: Path, env: dict, *options: str
) -> tuple[float, dict[str, str]]:
    (folder / "jobs.pickle").write_bytes(pickle.dumps(jobs))
    (folder / "plain.xml").unlink(missing_ok=True)
    env = env | {
        "PLAIN_SCRATCH": str(folder),
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    }
    command = ["pytest", str(PLAIN), "-c", "/dev/null", f"--rootdir={PLAIN}", "--noconftest"]
    command += ["-q", "-p", "xdist", "-p", "no:cacheprovider", "--junitxml=plain.xml", *options]
    seconds = timed(command, folder, env)
    verdicts = {}
    for test in ElementTree.parse(folder / "plain.xml").iter("testcase"):
        problem = next((child for child in test if child.tag in ("failure", "error")), None)
        said = problem is not None and re.search(r"verdict=(\w+)", problem.text or "")
        case_id = test.attrib["name"].removeprefix("test_case[")[:-1]
        verdicts[case_id] = "pass" if problem is None else said[1] if said else "crash"
    return seconds, verdicts


def show(
    name: str, seconds: float, theirs: dict[str, str], base: float, ours: dict[str, list[str]]
) -> list[str]:
    """Returns the verdicts that differ and should not."""
    differing = [
        f"{case}: {verdict}, and {' or '.join(ours[case])} in opcov"
        for case, verdict in theirs.items()
        if verdict not in ours[case]
    ]
    agreed = f"{len(theirs) - len(differing)} of {len(theirs)} verdicts agree"
    print(f"{name}: {seconds:.1f} s, {seconds / base:.2f}x opcov; {agreed}")
    print(*(f"  {line}\n" for line in differing), sep="", end="", flush=True)
    # Memory damage kills a process or not by the luck of its heap, which differs here.
    return [line for line in differing if not re.search(SWING, line)]


def one_round(chosen: list[NamedSpec], folder: Path, env: dict[str, str]) -> tuple:
    """The jobs, opcov's verdicts, both times, and the verdicts that differ."""
    file = write_specs(chosen, folder / "specs.yaml")
    jobs = [job_for(case, CPU.tolerances) for origin in load([file]) for case in expand(origin)]
    # Or whichever runs first would pay for reading torch from the disk.
    through_pytest(jobs[:1], folder, env)
    base, ours = through_opcov(file, folder)
    counts = dict(Counter(seen[0] for seen in ours.values()))
    print(f"opcov -n {WORKERS}: {base:.1f} s; {len(ours)} cases: {counts}")
    forked, theirs = through_pytest(jobs, folder, env, *PARALLEL, "-p", "pytest_forked", "--forked")
    differing = show(f"pytest -n {WORKERS} --forked", forked, theirs, base, ours)
    return jobs, ours, base, forked, [*differing, *ours.keys() - theirs.keys()]


@click.command(help=__doc__)
@click.option("--cases", default=500, show_default=True)
@click.option("--seed", default=0, show_default=True, help="Of the first round's draw.")
@click.option("--rounds", type=click.IntRange(1), default=3, show_default=True)
@click.option("--sampled", default=8, show_default=True, help="Cases run by a new interpreter.")
@click.option("--specs", type=click.Path(exists=True, path_type=Path), help="Instead of a draw.")
def main(cases: int, seed: int, rounds: int, sampled: int, specs: Path | None) -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with tempfile.TemporaryDirectory() as scratch:
        folder, env = Path(scratch), XlaBackend().environment()
        our_total, their_total, differing = 0.0, 0.0, []
        for number in range(rounds):
            chosen = load([specs.resolve()]) if specs else draw(cases, seed + number)
            jobs, ours, base, forked, found = one_round(chosen, folder, env)
            our_total, their_total = our_total + base, their_total + forked
            differing += found
        print(f"all rounds: --forked takes {their_total / our_total:.2f}x opcov's time")
        shared = through_pytest(jobs, folder, env, *PARALLEL)
        show(f"pytest -n {WORKERS}, no isolation, on the last draw", *shared, base, ours)
        # A crash would leave no report. The sum assumes that workers cost each other nothing.
        survivors = [job for job in jobs if "crash" not in ours[job.case_id]]
        runs = [
            through_pytest([job], folder, env)
            for job in random.Random(seed).sample(survivors, sampled)
        ]
        if runs:
            seconds = sum(s for s, _ in runs) / len(runs) * len(jobs) / WORKERS
            verdicts = {case: verdict for _, each in runs for case, verdict in each.items()}
            name = "an interpreter per case, extrapolated"
            differing += show(name, seconds, verdicts, base, ours)
    raise SystemExit(bool(differing))


if __name__ == "__main__":
    main()
