"""Finds the earlier case that changed a victim's outcome, by replaying parts of the history."""

from collections.abc import Sequence
from dataclasses import replace

from opcov.core.facts import Finding, Sweep
from opcov.core.jobs import Job
from opcov.engine.attempts import attempt
from opcov.engine.judge import agrees
from opcov.engine.pool import Pool


def find_culprit(
    pool: Pool, history: Sequence[Job], victim: Job, alone: Sweep, saw: str
) -> Finding:
    def disturbs(suspects: Sequence[Job]) -> bool:
        with pool.start() as worker:
            for job in suspects:
                if attempt(worker, replace(job, warm=True)).ended:
                    return True
            made = attempt(worker, replace(victim, warm=True))
            return not agrees(made.sweep(victim), alone)

    suspects = list(history)
    story = f"{victim.case_id} gave {saw} in a shared worker, but not alone"
    if not disturbs(suspects):
        last = f"; the case before it was {history[-1].case_id}" if history else ""
        return Finding(f"{story}, nor when replayed{last}", victim=victim.case_id)
    if disturbs([replace(victim, points=())]):
        return Finding(f"{story}; so it does after a job that runs nothing", victim=victim.case_id)
    while len(suspects) > 1:
        half = len(suspects) // 2
        guilty = next(filter(disturbs, (suspects[half:], suspects[:half])), None)
        if guilty is None:
            break
        suspects = guilty
    names = list(dict.fromkeys(job.case_id for job in suspects))
    if len(names) > 1:
        return Finding(f"{story}; it takes several of: {', '.join(names)}", victim=victim.case_id)
    return Finding(f"{story}; {names[0]} did the damage", names[0], victim.case_id)
