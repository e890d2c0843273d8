"""Runs one aten op of a program alone on XLA, and says how it ends. It shares no code with opcov.

The arguments are those of an eager run. A dimension that changes with the program's sizes is made
dynamic afresh, so nothing that an earlier op did on XLA can be behind a failure.
"""

import contextlib

import torch
import torch_xla
import torch_xla.debug.metrics as metrics
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map, tree_map_only


def calls_of(name, program, arguments):
    found = []

    class Noting(TorchDispatchMode):
        def __torch_dispatch__(self, func, types, args=(), kwargs=None):
            if func._schema.name == name:
                found.append((func, tree_map_only(torch.Tensor, torch.clone, (args, kwargs or {}))))
            return func(*args, **(kwargs or {}))

    cpu = torch.device("cpu")
    # Only without autograd does a composite op reach the mode whole.
    for context, function in [(torch.inference_mode, "op"), (contextlib.nullcontext, "run")]:
        inputs = program["producers"](cpu, *program["data"](*arguments))
        with contextlib.suppress(Exception), context(), Noting():
            program[function](cpu, *inputs)
    return found


def on_xla(value, at_bound, at_other, indices):
    """`value` with the dimensions dynamic in which the three runs differ."""
    device = torch_xla.device()

    def index(size, bound):
        if (size, bound) not in indices:
            indices[size, bound] = (torch.arange(bound) < size).to(device).nonzero().squeeze(1)
        return indices[size, bound]

    if type(value) is int and at_bound != at_other and 0 <= value <= at_bound:
        return index(value, at_bound).shape[0]
    if not torch.is_tensor(value):
        return device if isinstance(value, torch.device) else value
    padded = torch.full(at_bound.shape, 100 if value.is_floating_point() else 1).to(value.dtype)
    padded[tuple(map(slice, value.shape))] = value.detach()
    moved = padded.to(device)
    for axis, (size, bound) in enumerate(zip(value.shape, at_bound.shape, strict=True)):
        if bound != at_other.shape[axis]:
            moved = moved.index_select(axis, index(size, bound))
    return moved


def ending(func, arguments, at_bound, at_other, dispatcher):
    indices, enabled = {}, torch._C._EnablePythonDispatcher
    with enabled():
        args, kwargs = tree_map(lambda *each: on_xla(*each, indices), arguments, at_bound, at_other)
    host = tree_map_only(torch.Tensor, lambda tensor: tensor.detach().clone(), arguments)
    want = func(*host[0], **host[1])
    metrics.clear_counters()
    try:
        with enabled() if dispatcher else contextlib.nullcontext():
            got = tree_map_only(torch.Tensor, torch.Tensor.cpu, func(*args, **kwargs))
            left = [each.cpu() for each in tree_leaves(args) if torch.is_tensor(each)]
    except Exception:
        return "error"
    if set(metrics.executed_fallback_ops()) - {"aten::_local_scalar_dense"}:
        return "fallback"
    wanted = [want, [each for each in tree_leaves(host[0]) if torch.is_tensor(each)]]
    try:
        torch.testing.assert_close(
            [got, left], wanted, rtol=2e-2, atol=1e-3, equal_nan=True, check_dtype=False
        )
    except AssertionError:
        return "wrong"
    return "pass"


def main(name, source, runs, dispatcher):
    """`runs` has the arguments of data(): where it fails, at the bounds, and at another size."""
    exec(source, program := {})
    endings = set()
    for (func, one), (_, bound), (_, other) in zip(
        *(calls_of(name, program, each) for each in runs), strict=False
    ):
        endings.add(ending(func, one, bound, other, dispatcher))
    raise RuntimeError(f"alone: {' '.join(sorted(endings))}")
