"""The check on Inductor and export as one would write it without opcov: same programs and sizes.

As a script, it compiles once and then forks for each case, two at a time, with a static control.
"""

import json
import os
import pickle
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType

import torch
import torch._dynamo
from torch.utils._pytree import tree_leaves

CPU = torch.device("cpu")
torch._dynamo.config.capture_dynamic_output_shape_ops = True
torch._dynamo.config.capture_scalar_outputs = True


def compiled(function, example):
    if os.environ["PLAIN_BACKEND"] == "inductor":
        return torch.compile(function, fullgraph=True)

    class Whole(torch.nn.Module):
        def forward(self, *data):
            return function(*data)

    return torch.export.export(Whole(), tuple(example), strict=False).run_decompositions().module()


def outcome(program, function, data):
    program.op = lambda device, *args: function(*args)
    return tree_leaves(getattr(program, "run", program.op)(CPU, *data))


def verdict(job, static=False):
    program = sys.modules["case"] = ModuleType("case")
    exec(job.program.source, vars(program))
    op, producers, graph, verdicts = program.op, program.producers, None, {"pass"}

    def whole(*data):
        return op(CPU, *(data if static else producers(CPU, *data)))

    def data():
        made = program.data(*point.sizes.values(), pad)
        return producers(CPU, *made) if static else made

    runs = [(point, pad) for point in job.points for pad in point.pads]
    for point, pad in runs[-2:-1] if static else runs:  # noqa: B007
        try:
            want = outcome(program, whole, data())
        except Exception:
            continue
        try:
            first, graph = graph is None, graph or compiled(whole, data())
            got = outcome(program, graph, data())
        except Exception as error:
            verdicts.add("error")
            if graph is None or (
                first and isinstance(error, torch._dynamo.exc.TorchDynamoException)
            ):
                break
            continue
        dtypes = (str(each.dtype)[6:] for each in data() + want if torch.is_tensor(each))
        rtol, atol = max(job.tolerances.get(dtype, (1e-4, 1e-5)) for dtype in dtypes)
        try:
            torch.testing.assert_close(
                got, want, rtol=rtol, atol=atol, equal_nan=True, check_dtype=False
            )
        except AssertionError:
            verdicts.add("wrong")
    return min(verdicts, key=["wrong", "error", "pass"].index)


def fork_for_each(jobs):
    verdicts, running = {}, {}
    example = torch.ones(4, 3), torch.ones(4) > 0
    compiled(lambda x, mask: x[mask].cos().sum(0), example)(*example)
    while jobs or running:
        if jobs and len(running) < 2:
            job = jobs.pop()
            if not (pid := os.fork()):
                found = verdict(job)
                with suppress(Exception):
                    torch._dynamo.reset()
                    found == "pass" or verdict(job, static=True)
                os._exit(["pass", "error", "wrong"].index(found))
            running[pid] = job.case_id
            continue
        pid, status = os.wait()
        code = os.waitstatus_to_exitcode(status)
        verdicts[running.pop(pid)] = "crash" if code < 0 else ["pass", "error", "wrong"][code]
    return verdicts


if __name__ == "__main__":
    folder = Path(os.environ["PLAIN_SCRATCH"])
    found = fork_for_each(pickle.loads((folder / "jobs.pickle").read_bytes()))
    (folder / "verdicts.json").write_text(json.dumps(found))
