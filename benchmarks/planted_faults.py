"""Plants faults in cases that pass, and prints the share that the comparison catches, by dtype.

Each case runs on XLA:CPU as it is, and with its result scaled down and up. The fault is then put
into XLA's own answer, at each size, and counts only where it changes a value.

    ./do bench -- benchmarks/planted_faults.py
"""

from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import replace

import click
from sample import shuffled_specs

from opcov.engine.executor import Executor
from opcov.engine.settings import Settings
from opcov.isolation.worker import ChildEnded, Worker
from opcov.spec.cases import Case, expand

SCALES = {"float16": (1, 1e-3, 1e2)}
USUAL_SCALES = (1, 1e-6, 1e6)
SCALED_OP = """

def op(*args, op=op):
    from torch.utils._pytree import tree_map_only
    scaled = lambda t: t * {scale} if t.is_floating_point() or t.is_complex() else t
    return tree_map_only(torch.Tensor, scaled, op(*args))"""


def passing_cases(count: int, seed: int) -> list[Case]:
    """Of those that are compared by value."""
    found = [
        case
        for origin, baseline in shuffled_specs(seed)
        for case in expand(origin)
        if baseline[case.id] == ["pass"] and case.spec.compare in ("close", "unordered")
    ]
    return found[:count]


def share(caught: int, planted: int) -> str:
    return f"{caught}/{planted} ({caught / planted:.1%})" if planted else "-"


@click.command(help=__doc__)
@click.option("--cases", default=400, show_default=True)
@click.option("--seed", default=0, show_default=True)
def main(cases: int, seed: int) -> None:
    planted, caught = defaultdict(Counter), defaultdict(Counter)
    sound, alarms = 0, []
    with closing(Executor(Settings())) as executor:
        worker = Worker.start(executor.server)
        for case in passing_cases(cases, seed):
            job = executor.job_for(case)
            for scale in SCALES.get(case.dtype, USUAL_SCALES):
                op = job.program.op + (SCALED_OP.format(scale=scale) if scale != 1 else "")
                scaled = replace(job, program=replace(job.program, op=op))
                outcome = worker.call("planting:plant", scaled, 120).outcome
                if isinstance(outcome, ChildEnded) or job.may_leak:
                    worker.close()
                    worker = Worker.start(executor.server)
                if isinstance(outcome, ChildEnded) or outcome["sound"] is None:
                    continue  # XLA cannot scale this result
                sound += 1
                alarms += [] if outcome["sound"] else [f"{case.id} at scale {scale:g}"]
                for fault, dtype, seen in outcome["faults"]:
                    planted[dtype][fault] += 1
                    caught[dtype][fault] += seen
                    if not seen and dtype not in ("bfloat16", "float16"):
                        print(f"missed: {fault} in {case.id} at scale {scale:g}", flush=True)
        worker.close()
    for dtype, faults in sorted(planted.items()):
        print(f"{dtype}: {share(caught[dtype].total(), faults.total())}")
        for fault, count in sorted(faults.items()):
            print(f"  {fault:<28}{share(caught[dtype][fault], count)}")
    print(f"{sound - len(alarms)} of {sound} sound runs pass", *alarms, sep="\n  ")


if __name__ == "__main__":
    main()
