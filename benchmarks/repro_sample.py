"""Checks the repros of cases sampled evenly across verdicts, each as a process of its own.

    python benchmarks/repro_sample.py report/results.json [--spec FILE]... [--cases 100]

A passing case's repro must exit with 0. Any other must fail, and for the recorded reason.
"""

import argparse
import itertools
import random
import statistics
import sys
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path

from opcov.core.verdicts import worst_first
from opcov.engine.executor import Executor
from opcov.engine.settings import Settings
from opcov.explain.reruns import time_limit
from opcov.explain.standalone import run_forked, run_standalone, showing
from opcov.results.store import read
from opcov.spec import files
from opcov.spec.cases import expand
from opcov.spec.loader import load

SHORT = 30
RARE = Path(__file__).resolve().with_suffix(".yaml")


def sample(records: list[tuple[str, str]], count: int, seed: int) -> list[str]:
    """The verdicts take turns, so a rare one is taken whole."""
    ids = defaultdict(list)
    for case_id, verdict in random.Random(seed).sample(records, len(records)):
        ids[verdict].append(case_id)
    turns = itertools.chain.from_iterable(itertools.zip_longest(*ids.values()))
    return list(dict.fromkeys(filter(None, turns)))[:count]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("results", nargs="+", type=Path)
    parser.add_argument("--spec", action="append", type=Path, default=[], help="beyond the bundled")
    parser.add_argument("--cases", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--forked", action="store_true", help="quick, but misjudges hangs and exits"
    )
    parser.add_argument("--part", default="1/1", metavar="I/N", help="to run N at a time")
    options = parser.parse_args()
    specs = load(files.find([files.bundled(), RARE, *options.spec]))
    cases = {case.id: case for spec in specs for case in expand(spec)}
    judged = (each for path in options.results for each in read(path).cases)
    records = [(each.id, each.verdict) for each in judged if each.id in cases]
    records += [(i, c.spec.expect[""][0]) for i, c in cases.items() if c.origin.file == RARE]
    part, parts = map(int, options.part.split("/"))
    run = run_forked if options.forked else run_standalone
    tried, right, lengths = Counter(), Counter(), []
    with closing(Executor(Settings())) as executor:
        for case_id in sample(records, options.cases, options.seed)[part - 1 :: parts]:
            judged = executor.run(cases[case_id])
            verdict, source = judged.result.verdict, executor.repro(judged)
            ending = run(executor, source, time_limit(judged))
            seen = showing(judged, ending)
            tried[verdict] += 1
            lengths.append(len(source.splitlines()))
            if seen == ("absent" if verdict == "pass" else "shown"):
                right[verdict] += 1
            else:
                print(f"{case_id}: {' or '.join(judged.result.seen)}, {judged.result.message}")
                print(f"  fault {seen}, status {ending.status}: {ending.log[-300:]!r}", flush=True)
    for verdict in worst_first(tried):
        print(f"{verdict:<11}{right[verdict]:>3} of {tried[verdict]}")
    print(f"{right.total()} of {tried.total()} repros end as they should")
    short = sum(length < SHORT for length in lengths)
    print(
        f"lines: median {statistics.median(lengths):g}, most {max(lengths)}, {short} under {SHORT}"
    )
    return int(right != tried)


if __name__ == "__main__":
    sys.exit(main())
