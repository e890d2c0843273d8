"""Writes a program's run(), which calls op() and gathers its gradients and its modules' buffers."""

import re

from opcov.core.dtypes import DTYPES
from opcov.core.jobs import BACKWARD_SEEDS
from opcov.spec.cases import Case

_MAY_CALL_A_MODULE = re.compile(r"\bnn\b(?!\.functional)|\bimport\b")
# Dynamo, which traces the bodies of while_loop and cond, refuses a hook that has an effect.
_CALL_NOTING_MODULES = [
    "called = torch.nn.ModuleList()",
    "note = lambda module, _: None if torch.compiler.is_compiling() else called.append(module) and None",  # noqa: E501
    "with torch.nn.modules.module.register_module_forward_pre_hook(note):",
    "    result = op(device, *args)",
]
_CALL_AFTER_SET_UP = ["called = set_up(device)", "result = op(device, called, *args)"]


def run_source(case: Case, *, traced: bool, has_set_up: bool) -> str:
    """Empty where there is nothing to do but call op()."""
    modules = has_set_up if traced else _MAY_CALL_A_MODULE.search(case.spec.run)
    backward = case.mode == "backward"
    tracked = [f"args[{position}].requires_grad_()" for position in tracked_inputs(case)]
    if not (modules or backward or tracked):
        return ""
    lines = [", ".join(tracked)] if tracked else []
    calling = _CALL_AFTER_SET_UP if traced else _CALL_NOTING_MODULES
    lines += calling if modules else ["result = op(device, *args)"]
    parts = {"result": "result"}
    if backward:
        leaves = "(*args, *called.parameters())" if modules else "args"
        lines += [
            "outputs = [t for t in tree_leaves(result) if torch.is_tensor(t) and t.requires_grad]",
            f"leaves = [t for t in {leaves} if t.requires_grad]",
            f"seeds = {BACKWARD_SEEDS}",
        ]
        parts["gradients"] = "torch.autograd.grad(outputs, leaves, seeds, allow_unused=True)"
    if modules:
        parts["buffers"] = "dict(called.named_buffers())"
    lines.append(f"return dict({', '.join(f'{name}={value}' for name, value in parts.items())})")
    return "\n    ".join(["def run(device, *args):", *lines])


def tracked_inputs(case: Case) -> list[int]:
    """The inputs that need a gradient: those that say so, or else all that can have one."""
    inputs = list(case.spec.inputs.values())
    by_default = case.mode == "backward" and not any(given.grad for given in inputs)
    return [
        position
        for position, given in enumerate(inputs)
        if given.grad
        or (given.grad is None and by_default and DTYPES[given.dtype or case.dtype].differentiable)
    ]
