"""Tasks that tests run in a real XLA child."""

from contextlib import nullcontext

import torch_xla

from harness.probe import xla
from harness.probe.reference import LoadedProgram


def inputs_both_ways(job, runtime, _channel):
    def described(context):
        with context:
            (x,) = LoadedProgram(job).inputs(runtime.device, job.points[2], 1)
        return torch_xla._XLAC._get_xla_tensors_hlo([x]), str(x.shape), str(x.stride())

    return {"with": described(xla.python_dispatcher()), "without": described(nullcontext())}
