"""Tasks that tests run in a real XLA child."""

from contextlib import nullcontext
from unittest import mock

import torch_xla

from harness.probe import sweep, xla
from harness.probe.reference import LoadedProgram


def inputs_both_ways(job, runtime, _channel):
    def described(context):
        with context:
            (x,) = LoadedProgram(job).inputs(runtime.device, job.points[2], 1)
        return torch_xla._XLAC._get_xla_tensors_hlo([x]), str(x.shape), str(x.stride())

    return {"with": described(xla.python_dispatcher()), "without": described(nullcontext())}


def observe_counting_builds(job, runtime, channel):
    builds, inputs = [], LoadedProgram.inputs

    def counted(program, device, *point):
        builds.append(device.type)
        return inputs(program, device, *point)

    with mock.patch.object(LoadedProgram, "inputs", counted):
        return sweep.observe(job, runtime, channel) | {"builds": builds.count("xla")}
