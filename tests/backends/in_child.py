"""Tasks that tests run in a real XLA child."""

import sys
from contextlib import nullcontext
from unittest import mock

import torch
import torch_xla

from opcov.backends.xla import deferral
from opcov.backends.xla import private as xla
from opcov.engine import sweep
from opcov.engine.leaks import ProcessState
from opcov.oracle.loading import LoadedProgram


def inputs_both_ways(job, runtime, _channel):
    def described(context):
        with context:
            (x,) = LoadedProgram(job).inputs(runtime.device, job.points[2].sizes, 1)
        return torch_xla._XLAC._get_xla_tensors_hlo([x]), str(x.shape), str(x.stride())

    return {"with": described(xla.python_dispatcher()), "without": described(nullcontext())}


def observe_counting_builds(job, runtime, channel):
    builds, inputs = [], LoadedProgram.inputs

    def counted(program, device, *point):
        builds.append(device.type)
        return inputs(program, device, *point)

    with mock.patch.object(LoadedProgram, "inputs", counted):
        return sweep.observe(job, runtime, channel) | {"builds": builds.count("xla")}


def _kernels():
    def in_python(name):
        space, _, op = name.partition("::")
        packet, _, overload = op.partition(".")
        found = getattr(
            getattr(getattr(torch.ops, space), packet, None), overload or "default", None
        )
        tables = torch._decomp.global_decomposition_table.values()
        return dict(getattr(found, "py_kernels", {})), [table.get(found) for table in tables]

    names = torch._C._dispatch_get_all_op_names()
    return {name: (torch._C._dispatch_dump(name), in_python(name)) for name in names}


def _reachable():
    """By the expression that names it."""
    ops = {f"torch.ops.{name.replace('::', '.')}": found for name, found in _kernels().items()}
    higher = {
        f"torch.ops.higher_order.{name}": dict(op.py_kernels)
        for name, op in torch._ops._higher_order_ops.items()
    }
    modules = {name: None for name in sys.modules if name.startswith(("torch.", "torch_xla."))}
    return ops | higher | modules


def what_the_rest_of_the_import_changes(_payload, _runtime, _channel):
    before, snapshot = _reachable(), ProcessState()
    deferral.finish_import()
    changed = [name for name, found in _reachable().items() if before.get(name, ...) != found]
    return {"changed": changed, "settings": sorted(snapshot.restore())}
