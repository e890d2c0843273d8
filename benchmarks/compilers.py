"""Times opcov on Inductor or export against plainer ways to run the same cases.

Run it on a quiet machine:  ./do bench -- benchmarks/compilers.py --backend inductor
Each way starts with an empty kernel cache of its own.
"""

import json
import os
import pickle
import random
import resource
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import click
from sample import shuffled_specs, write_specs
from throughput import PLAIN, WORKERS, show, through_opcov, through_pytest, timed

from opcov.backends import registry
from opcov.program.render import job_for
from opcov.program.side_effects import is_self_contained
from opcov.spec.cases import expand
from opcov.spec.loader import load


def draw(count, seed, modes):
    """Whole specs of the catalog. The plain check knows only the default comparison."""
    for origin, _ in shuffled_specs(seed):
        spec = origin.spec
        plain = spec.compare == "close" and spec.tolerance == type(spec.tolerance)()
        if plain and is_self_contained(spec.run) and origin.file.parent.name == "generated":
            yield origin
            if (count := count - spec.count_in(modes)) <= 0:
                return


def forked(jobs, sampled, seed, folder, env):
    """Extrapolated. Start-up and the precompiled header are timed apart, and counted once."""
    one, *some = random.Random(seed).sample(jobs, min(sampled + 1, len(jobs)))
    options = ["-n", str(WORKERS), "-p", "pytest_forked", "--forked"]
    with_the_first, _ = through_pytest([one], folder, env, *options)
    idle, _ = through_pytest([replace(one, points=())], folder, env, *options)
    seconds, verdicts = through_pytest(some, folder, env, *options)
    return with_the_first + (seconds - idle) * (len(jobs) - 1) / len(some), verdicts


@click.command(help=__doc__)
@click.option("--backend", "name", type=click.Choice(["inductor", "export"]), default="inductor")
@click.option("--cases", default=200, show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--sampled", default=20, show_default=True, help="Cases run by pytest --forked.")
def main(name: str, cases: int, seed: int, sampled: int) -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    (backend,) = registry.select([name])
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        file = write_specs(list(draw(cases, seed, backend.modes)), folder / "specs.yaml")
        chosen = [case for spec in load([file]) for case in expand(spec)]
        tolerances = backend.device.tolerances
        jobs = [job_for(c, tolerances, traced=True) for c in chosen if c.mode in backend.modes]

        def empty_cache(label):
            (folder / label).mkdir()
            return backend.environment() | {"TMPDIR": str(folder / label), "PLAIN_BACKEND": name}

        os.environ["OPCOV_CACHE"] = str(folder / "cache")
        first, ours = through_opcov(file, folder, "--backend", name)
        counts = dict(Counter(seen[0] for seen in ours.values()))
        print(f"opcov -n {WORKERS}: {first:.1f} s; {len(ours)} cases: {counts}", flush=True)
        if name == "inductor":
            second, again = through_opcov(file, folder, "--backend", name)
            same = "the same" if again == ours else "OTHER"
            print(f"second run: {second:.1f} s, {first / second:.2f}x as fast; {same} verdicts")
            (folder / "jobs.pickle").write_bytes(pickle.dumps(jobs))
            env = empty_cache("forks") | {"PLAIN_SCRATCH": scratch, "PYTHONPATH": str(PLAIN)}
            seconds = timed(["traced_check"], folder, env)
            theirs = json.loads((folder / "verdicts.json").read_text())
            show(
                "a fork for each case, from a parent that has compiled",
                seconds,
                theirs,
                first,
                ours,
            )
        seconds, theirs = forked(jobs, sampled, seed, folder, empty_cache("pytest"))
        show(
            f"pytest -n {WORKERS} --forked, from {len(theirs)} cases", seconds, theirs, first, ours
        )


if __name__ == "__main__":
    main()
