"""Source for a program's run(): what each mode does around the op."""

import re

from opcov.spec.cases import Case

_SYNCED = """\
def run(device, *args):
    torch_xla.sync()
    return op(device, *args)"""

_PROFILED = """\
def run(device, *args):
    with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CPU], record_shapes=True):
        return op(device, *args)"""  # noqa: E501

# A uniform seed would zero softmax's gradient, and the output itself layer_norm's. sigmoid has
# neither fault, and passing it as the seed keeps a loss's own backward out of the verdict.
# No detach(): torch_xla 2.6 cannot detach a dynamic tensor under the Python dispatcher.
_BACKWARD = """\
def run(device, *args):
{forward}
    outputs = [t for t in tree_leaves(result) if torch.is_tensor(t) and t.requires_grad]
    seeds = [t.sigmoid() for t in outputs]
    leaves = [t for t in {leaves} if t.requires_grad]
    return result, torch.autograd.grad(outputs, leaves, seeds, allow_unused=True)"""

_FORWARD_NOTING_MODULES = """\
    called = torch.nn.ModuleList()
    with torch.nn.modules.module.register_module_forward_pre_hook(lambda m, _: called.append(m) and None):
        result = op(device, *args)"""  # noqa: E501


def run_source(case: Case) -> str | None:
    """None for the modes that call op() and nothing else."""
    if case.mode != "backward":
        return {"synced": _SYNCED, "profiled": _PROFILED}.get(case.mode)
    if re.search(r"\bnn\.[A-Z]|\bimport\b", case.spec.run):
        leaves = "(*args, *called.parameters())"
        return _BACKWARD.format(forward=_FORWARD_NOTING_MODULES, leaves=leaves)
    return _BACKWARD.format(forward="    result = op(device, *args)", leaves="args")
