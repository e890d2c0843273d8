"""The part of planted_faults.py that runs in the child."""

import random
from contextlib import suppress
from dataclasses import replace

import torch
from torch.utils._pytree import tree_flatten, tree_unflatten

from opcov.backends.runtime import OpTrial
from opcov.oracle.answers import Oracle
from opcov.oracle.nests import dtype_name, identical, is_inexact


def off(values):
    """By 5%, or by the least step that a whole number can take."""
    if is_inexact(values):
        return values * 1.05
    return ~values if values.dtype == torch.bool else values + 1


def one_value(tensor, chance):
    flat = tensor.flatten().clone()
    position = chance.choice((flat != 0).nonzero().flatten().tolist() or [0])
    flat[position] = off(flat[position])
    return flat.view(tensor.shape)


def lost_row(tensor, _chance):
    spoiled = torch.atleast_1d(tensor.clone())
    spoiled[-1] = 0
    return spoiled.view(tensor.shape)


FAULTS = {
    "one value off": one_value,
    "all values off": lambda tensor, _: off(tensor),
    "the other sign": lambda tensor, _: tensor if tensor.dtype == torch.bool else -tensor,
    "a row of zeros": lost_row,
    "a row missing": lambda tensor, _: tensor[:-1] if tensor.dim() else tensor,
}


def kind_of(tensor, inputs):
    """The coarsest dtype involved, since that sets the tolerance."""
    if not is_inexact(tensor):
        return "integers"
    involved = [each.dtype for each in (tensor, *inputs) if is_inexact(each)]
    return dtype_name(max(involved, key=lambda dtype: torch.finfo(dtype).eps))


def spoiled_answers(answer, reference, names, chance):
    """Yields each fault's name, its dtype, and the answer with it, if it changes a value."""
    for part in answer.parts.keys() & {"result", "gradients"}:
        leaves, structure = tree_flatten(answer.parts[part])
        wanted = tree_flatten(reference.parts[part])[0]
        for index, (leaf, want) in enumerate(zip(leaves, wanted, strict=True)):
            if not (torch.is_tensor(leaf) and leaf.numel()):
                continue
            for name, fault in FAULTS.items():
                if not identical(fault(want, random.Random(seed := chance.random())), want):
                    spoiled = fault(leaf, random.Random(seed))
                    nest = tree_unflatten(
                        [*leaves[:index], spoiled, *leaves[index + 1 :]], structure
                    )
                    changed = replace(answer, parts=answer.parts | {part: nest})
                    yield (f"{part}: {name}", kind_of(want, reference.before), index), changed
    for position in reference.written:
        before, name = reference.before[position], names[position]
        if not identical(before, reference.after[name]):
            lost = replace(answer, parts=answer.parts | {"inputs": {name: before}})
            yield ("a lost write", kind_of(before, reference.before), position), lost


def plant(job, runtime, _channel):
    oracle, references, chance = Oracle(job, runtime.stock_torch), [], random.Random(job.case_id)
    for point in job.points:
        with suppress(Exception):  # eager PyTorch rejects the size
            references.append((point, oracle.reference(point.sizes, 1)))
    caught = {}
    for point, reference in references:
        trial = OpTrial(oracle.program, point, 1, reference, oracle.written, lambda _: None)
        try:
            answer = runtime.run(trial)
        except Exception:
            return {"sound": None}
        if oracle.vacuous(reference) and all(size > 1 for size in point.sizes.values()):
            return {"sound": None}
        if oracle.judge(answer, reference, point.sizes, 1).difference:
            return {"sound": False, "faults": []}
        for key, spoiled in spoiled_answers(answer, reference, job.program.input_names, chance):
            if not caught.get(key):
                caught[key] = bool(oracle.judge(spoiled, reference, point.sizes, 1).difference)
    return {
        "sound": True,
        "faults": [(name, dtype, seen) for (name, dtype, _), seen in caught.items()],
    }
