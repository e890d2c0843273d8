"""opcov's check as one would write it for plain pytest: the same programs, sizes and paddings.

It shares no code with opcov's child, so that agreement between the two means something. It has no
static controls and no confirmations, and reads its cases ready-made: all in its favour.
"""

import os
import re
import tempfile
from contextlib import nullcontext
from functools import cache, partial

import torch
import torch_xla
import torch_xla.debug.metrics as metrics
from torch._dispatch.python import enable_python_dispatcher
from torch.utils._pytree import tree_leaves

ORDER = ["wrong", "error", "fallback", "recompiles", "blocked", "pass"]
PROFILE = partial(
    torch.profiler.profile, activities=[torch.profiler.ProfilerActivity.CPU], record_shapes=True
)


@cache
def open_device():
    log = tempfile.NamedTemporaryFile("r", dir=os.environ["PLAIN_SCRATCH"])  # noqa: SIM115
    os.environ |= {"PT_XLA_DEBUG_LEVEL": "2", "PT_XLA_DEBUG_FILE": log.name}
    return torch_xla.device(), log


def verdict(job):
    _, log = open_device()
    program = {}
    exec(job.program.source, program)
    verdicts, graphs = [], set()
    for point in job.points:
        for pad in point.pads:
            try:
                want, written = in_eager(program, point, pad)
            except Exception:
                break
            verdicts.append(on_xla(job, program, point, pad, want, written))
            hashes = frozenset(re.findall(r"Execution Analysis: +Graph Hash: (\w+)", log.read()))
            if verdicts[-1] == "pass" and min(point.sizes.values(), default=2) > 1:
                graphs.add(hashes)
            if verdicts[-1] in ("wrong", "error", "blocked"):
                break
    return min(verdicts + ["recompiles"] * (len(graphs) > 1), key=ORDER.index)


def on_host(nest):
    """In one graph: read one by one, smooth_l1_loss's two gradients get the same executable."""
    leaves = tree_leaves(nest)
    tensors = [leaf for leaf in leaves if torch.is_tensor(leaf)]
    with torch.no_grad():
        if len(tensors) > 1 and all(tensor.is_xla for tensor in tensors):
            resolved = [tensor.resolve_conj().resolve_neg() for tensor in tensors]
            read = torch_xla._XLAC._xla_get_cpu_tensors(resolved)
        else:
            read = [tensor.cpu() for tensor in tensors]
    return [read.pop(0) if torch.is_tensor(leaf) else concrete(leaf) for leaf in leaves]


def concrete(leaf):
    if isinstance(leaf, torch.Size):
        return [int(size) for size in leaf]
    return int(leaf) if isinstance(leaf, torch.SymInt) else leaf


def inputs(program, device, point, pad):
    return program["producers"](device, *program["data"](*point.sizes.values(), pad))


def call(program, device, args):
    if "run" in program:
        return program["run"](device, *args)
    return {"result": program["op"](device, *args)}


def outputs(parts, written):
    written = [arg for arg in written if not any(arg is leaf for leaf in tree_leaves(parts))]
    buffers = on_host(parts.get("buffers", ()))
    if "gradients" in parts:
        return on_host(parts["result"]) + on_host([parts["gradients"], written]) + buffers
    return on_host([parts["result"], written]) + buffers


def in_eager(program, point, pad, nudge=0):
    """The outputs, and the positions of the inputs that were written to."""
    args = inputs(program, "cpu", point, pad)
    for arg in args if nudge else ():
        if arg.is_floating_point():
            arg.detach().mul_(1 + nudge * torch.finfo(arg.dtype).eps)
    before = [(arg._version, arg.detach().clone()) for arg in args]
    result = call(program, torch.device("cpu"), args)
    # batch_norm writes without raising the version.
    written = [
        position
        for position, (version, values) in enumerate(before)
        if args[position]._version != version or not torch.equal(args[position], values)
    ]
    return outputs(result, [args[position] for position in written]), written


def close(got, want, rtol, atol):
    try:
        torch.testing.assert_close(
            got, want, rtol=rtol, atol=atol, equal_nan=True, check_dtype=False
        )
    except AssertionError:
        return False
    return True


def distance(want, moved):
    inexact = torch.is_tensor(want) and want.is_floating_point() and want.numel()
    if not inexact or want.shape != moved.shape:
        return 0.0
    return (want.double() - moved.double()).abs().nan_to_num(0.0, 0.0).max().item()


def on_xla(job, program, point, pad, want, written):
    device, log = open_device()
    torch_xla.manual_seed(0)
    with enable_python_dispatcher():
        args = inputs(program, device, point, pad)
    if not all(isinstance(args[i].shape[d], torch.SymInt) for i, d in job.program.dynamic_axes):
        return "blocked"
    log.read()
    metrics.clear_all()
    try:
        with nullcontext() if job.program.mode == "no_dispatcher" else enable_python_dispatcher():
            if job.program.mode == "synced":
                torch_xla.sync()
            with PROFILE() if job.program.mode == "profiled" else nullcontext():
                result = call(program, device, args)
            got = outputs(result, [args[position] for position in written])
    except Exception:
        return "error"
    dtypes = (str(each.dtype)[6:] for each in args + want if torch.is_tensor(each))
    rtol, atol = max(job.tolerances.get(dtype, (1e-4, 1e-5)) for dtype in dtypes)
    if len(got) != len(want):
        return "wrong"
    if not close(got, want, rtol, atol):
        # As in opcov, a value may be off by four times what rounding the inputs does to it.
        nudged, _ = in_eager(program, point, pad, nudge=1)
        for ours, theirs, moved in zip(got, want, nudged, strict=False):
            if not close(ours, theirs, rtol, atol + 4 * distance(theirs, moved)):
                return "wrong"
    fell_back = set(metrics.executed_fallback_ops()) - {"aten::_local_scalar_dense"}
    return "fallback" if fell_back else "pass"
