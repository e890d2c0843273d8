"""opcov's check as one would write it for plain pytest: the same programs, sizes and paddings.

It shares no code with the probe, so that agreement between the two means something. It has no
static controls and no confirmations, and reads its cases ready-made: all in its favour.
"""

import os
import re
import tempfile
from contextlib import nullcontext
from functools import cache

import torch
import torch_xla
import torch_xla.debug.metrics as metrics
from torch._dispatch.python import enable_python_dispatcher
from torch.utils._pytree import tree_leaves

ORDER = ["wrong", "error", "fallback", "recompiles", "blocked", "pass"]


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
            entry = "run" if job.program.mode == "backward" else "op"
            try:
                args = program["inputs"]("cpu", *point.sizes.values(), pad)
                want = outputs(program[entry], torch.device("cpu"), args)
            except Exception:
                break
            verdicts.append(on_xla(job, program, point, pad, want))
            hashes = frozenset(re.findall(r"Execution Analysis: +Graph Hash: (\w+)", log.read()))
            if verdicts[-1] == "pass" and min(point.sizes.values(), default=2) > 1:
                graphs.add(hashes)
            if verdicts[-1] in ("wrong", "error", "blocked"):
                break
    return min(verdicts + ["recompiles"] * (len(graphs) > 1), key=ORDER.index)


def on_host(leaf):
    if isinstance(leaf, torch.SymInt | torch.Size):
        return int(leaf) if isinstance(leaf, torch.SymInt) else [int(size) for size in leaf]
    return leaf.detach().cpu() if torch.is_tensor(leaf) else leaf


def outputs(function, device, args):
    versions = [arg._version for arg in args]
    result = tree_leaves(function(device, *args))
    written = [arg for arg, version in zip(args, versions, strict=True) if arg._version != version]
    return [
        on_host(leaf)
        for leaf in result + [arg for arg in written if not any(arg is r for r in result)]
    ]


def on_xla(job, program, point, pad, want):
    device, log = open_device()
    torch_xla.manual_seed(0)
    with enable_python_dispatcher():
        args = program["inputs"](device, *point.sizes.values(), pad)
    if not all(isinstance(args[i].shape[d], torch.SymInt) for i, d in job.program.dynamic_axes):
        return "blocked"
    log.read()
    metrics.clear_all()
    try:
        with nullcontext() if job.program.mode == "no_dispatcher" else enable_python_dispatcher():
            got = outputs(program[job.program.entry], device, args)
    except Exception:
        return "error"
    rtol, atol = max(job.tolerances.get(str(arg.dtype)[6:], (1e-4, 1e-5)) for arg in args)
    try:
        torch.testing.assert_close(
            got, want, rtol=rtol, atol=atol, equal_nan=True, check_dtype=False
        )
    except AssertionError:
        return "wrong"
    fell_back = set(metrics.executed_fallback_ops()) - {"aten::_local_scalar_dense"}
    return "fallback" if fell_back else "pass"
