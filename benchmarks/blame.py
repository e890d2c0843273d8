"""Checks the op that `opcov explain` names, for failing cases of XLA:CPU drawn at random.

    python benchmarks/blame.py [--cases 40] [--seed 0]

A blame is confirmed if plain/one_op.py, which runs that op alone, ends in the same verdict.
"""

import random
from contextlib import closing
from pathlib import Path

import click
from sample import shuffled_specs

from opcov.engine.executor import Executor
from opcov.engine.settings import Settings
from opcov.explain.diagnosis import investigate
from opcov.explain.standalone import run_forked
from opcov.spec.cases import expand

ALONE = Path(__file__).with_name("plain").joinpath("one_op.py").read_text()
FAILING = {"crash", "wrong", "error", "fallback"}


def alone(executor, judged, op):
    bounds = [dim.bound for dim in judged.case.spec.dynamic_dims.values()]
    failing = [*judged.seen.sizes.values(), judged.seen.pad]
    runs = failing, [*bounds, 1], [*(max(1, bound * 7 // 10) for bound in bounds), 1]
    given = op, judged.job.program.source, runs, judged.case.mode != "no_dispatcher"
    ending = run_forked(executor, f"{ALONE}\nmain(*{given!r})", 120)
    return "crash" if (ending.status or 0) < 0 else ending.log[:100]


@click.command(help=__doc__)
@click.option("--cases", default=40, show_default=True)
@click.option("--seed", default=0, show_default=True)
def main(cases: int, seed: int) -> None:
    failing = [
        case
        for origin, baseline in shuffled_specs(0)
        for case in expand(origin)
        if baseline[case.id][0] in FAILING
    ]
    right = 0
    with closing(Executor(Settings())) as executor:
        for case in random.Random(seed).sample(failing, cases):
            judged = executor.run(case)
            culprit = investigate(executor, judged).culprit
            route = [node.op for node in culprit.path()] if culprit else []
            endings = {op: alone(executor, judged, op) for op in route}
            right += (confirmed := any(judged.result.verdict in each for each in endings.values()))
            print(
                "ok  " if confirmed else "MISS", case.id, judged.result.verdict, endings, flush=True
            )
    print(f"{right} of {cases} name an op that fails alone")


if __name__ == "__main__":
    main()
