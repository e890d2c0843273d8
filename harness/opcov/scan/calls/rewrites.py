"""Ways around a dynamic size. Each is backed by the spec of its name in op_specs/rewrites.yaml."""

import re
from typing import NamedTuple

from opcov.scan.calls.trace import SIZE, Record


class Rewrite(NamedTuple):
    spec: str
    op: str  # a pattern for the last part of the op's name
    origins: str  # a pattern for the kind of its producer
    advice: str


_MASK = "bool_index|masked_select|nonzero"
# The first that matches is suggested.
REWRITES = (
    Rewrite(
        "rewrite_masked_cross_entropy",
        "cross_entropy|nll_loss",
        _MASK,
        "keep every row, and ignore the others: "
        "F.cross_entropy(x, torch.where(mask, target, -100), ignore_index=-100)",
    ),
    Rewrite(
        "rewrite_masked_loss",
        r"(mse|l1|smooth_l1)_loss|binary_cross_entropy\w*",
        _MASK,
        'compute the loss of every element with reduction="none", '
        "then torch.where(mask, loss, 0).sum() / mask.sum()",
    ),
    Rewrite(
        "rewrite_masked_mean",
        "mean",
        _MASK,
        "for x[mask].mean(), write torch.where(mask, x, 0).sum() / mask.sum()",
    ),
    Rewrite(
        "rewrite_masked_sum", "sum", _MASK, "for x[mask].sum(), write torch.where(mask, x, 0).sum()"
    ),
    Rewrite(
        "rewrite_masked_max",
        "a?max",
        _MASK,
        "for x[mask].max(), write torch.where(mask, x, -math.inf).max()",
    ),
    Rewrite(
        "rewrite_masked_min",
        "a?min",
        _MASK,
        "for x[mask].min(), write torch.where(mask, x, math.inf).min()",
    ),
    Rewrite(
        "rewrite_masked_write",
        "__setitem__|index_put_?",
        "bool_index",
        "for x[mask] = y[mask], write x = torch.where(mask, y, x)",
    ),
    Rewrite(
        "rewrite_routed_rows",
        "index_add_?",
        _MASK,
        "for out.index_add_(0, rows, f(x[rows])), run f on every row: "
        "out + torch.where(mask[:, None], f(x), 0)",
    ),
    Rewrite(
        "rewrite_masked_loop",
        "unbind",
        _MASK,
        "for a loop over mask.nonzero(), loop over every i, and add torch.where(mask[i], f(i), 0)",
    ),
    Rewrite(
        "rewrite_masked_topk",
        "topk|(arg)?sort",
        _MASK,
        "for x[mask].topk(k), write torch.where(mask, x, -math.inf).topk(k), "
        "whose indices are into x",
    ),
    Rewrite(
        "rewrite_count",
        "size",
        _MASK,
        "for the size of x[mask], use the tensor mask.sum()",
    ),
    Rewrite(
        "rewrite_bincount",
        "bincount",
        "host",
        "with a known number of classes: (x[:, None] == torch.arange(classes)).sum(0)",
    ),
    Rewrite(
        "rewrite_unique",
        "unique",
        "host",
        "with a known number of classes, keep a mask of those present: "
        "(x[:, None] == torch.arange(classes)).any(0)",
    ),
    Rewrite(
        "rewrite_masked_rows",
        ".*",
        _MASK,
        "where rows do not affect each other, keep them all and mask the result: "
        "torch.where(mask[:, None], f(x), 0) holds the rows of f(x[mask])",
    ),
)


def suggest(record: Record) -> str:
    made = record.step.makes
    kinds = [made.origin.kind] if made else [origin.kind for origin in record.origins]
    name = record.step.op.rpartition(".")[2]
    if all(operand.dtype == SIZE or not operand.shape for operand in record.step.operands):
        name = "size"  # nothing but a count is used
    for rewrite in REWRITES:
        if re.fullmatch(rewrite.op, name) and any(re.fullmatch(rewrite.origins, k) for k in kinds):
            return f"{rewrite.advice} (spec {rewrite.spec})"
    return ""
