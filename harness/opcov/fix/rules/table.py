"""The rule of each op. An op that is not here stops a chain, which is then left as it is.

A name stands for the function, the method and the operator alike. To add an op, put its name in
the entry that fits, and a use of it in tests/fix/test_rules.py.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from opcov.fix.rules import endings, indexing, rowwise, writes
from opcov.fix.rules.endings import Neutral, highest, lowest, reduce
from opcov.fix.rules.rowwise import along, pointwise
from opcov.fix.values import Call, Value


@dataclass(frozen=True)
class Rule:
    apply: Callable[[Call], Value | None]  # None: the call is none of its business
    params: str = "input"  # the names of the op's positional arguments
    always: bool = False  # it is asked even if no argument is a selection


def _operator(rule: Callable[[Call], Value], params: str = "input other") -> Rule:
    return Rule(partial(endings.number_or, rule=rule), params, always=True)


def _reduction(ending: endings.Ending | None, smooth: bool = False, safe: str | None = None,
               params: str = "input dim keepdim") -> Rule:  # fmt: skip
    return Rule(partial(reduce, ending=ending, smooth=smooth, safe=safe), params)


_linear = partial(pointwise, smooth=False)
_LOSS = "input target"

_ENTRIES: dict[str, Rule] = {
    # What starts a selection. Subscripts are in indexing.read and writes.write.
    "nonzero argwhere where": Rule(indexing.nonzero, always=True),
    "masked_select": Rule(indexing.masked_select, "input mask", always=True),
    "index_select select": Rule(indexing.index_select, "input dim index", always=True),
    "narrow": Rule(indexing.narrow, "input dim start length", always=True),
    # Element by element.
    "add sub neg eq ne lt le gt ge": _operator(_linear),
    "mul": _operator(pointwise),
    "div true_divide floor_divide remainder fmod": _operator(
        partial(pointwise, safe="1", only="other")
    ),
    "pow": _operator(rowwise.power, "input exponent"),
    "isnan isinf isfinite isclose sign floor ceil round trunc "
    "logical_and logical_or logical_xor logical_not bitwise_and bitwise_or bitwise_xor bitwise_not "
    "clamp clip clamp_min clamp_max maximum minimum nan_to_num "
    "zeros_like ones_like full_like": Rule(_linear),
    "abs python.abs square sin cos tan tanh atan sinh cosh asinh erf erfc sigmoid expit logsigmoid "
    "log_sigmoid relu relu6 leaky_relu elu selu celu gelu silu mish softplus softsign hardtanh "
    "hardsigmoid hardswish lerp addcmul logaddexp": Rule(pointwise),
    "exp exp2 expm1 log1p asin acos atanh": Rule(partial(pointwise, safe="0")),
    "log log2 log10 sqrt rsqrt reciprocal lgamma digamma xlogy atan2 hypot": Rule(
        partial(pointwise, safe="1")
    ),
    "logit": Rule(partial(pointwise, safe="0.5")),
    "masked_fill": Rule(rowwise.choose),
    "float double half bfloat16 long int bool to type type_as contiguous clone detach data": Rule(
        rowwise.unchanged
    ),
    "dropout": Rule(rowwise.dropout, "input p training"),
    # Row by row.
    "layer linear embedding one_hot layer_norm rms_norm group_norm conv1d conv2d "
    "avg_pool2d adaptive_avg_pool2d interpolate pad cdist": Rule(rowwise.layer),
    "scaled_dot_product_attention": Rule(endings.attention, "query key value attn_mask"),
    "matmul mm bmm mv dot": Rule(rowwise.matmul),
    "einsum": Rule(rowwise.einsum, "equation"),
    "softmax log_softmax": Rule(partial(along, selected=endings.softmax), "input dim"),
    "cumsum cumprod": Rule(partial(along, selected=endings.running), "input dim"),
    "normalize": Rule(partial(along, default=1, safe="1"), "input p dim"),
    "sort argsort": Rule(partial(along, default=-1), "input dim"),
    "topk": Rule(partial(along, default=-1), "input k dim"),
    "chunk split": Rule(partial(along, default=0), "input size dim"),
    "unbind": Rule(rowwise.unbind, "input dim"),
    "gather": Rule(rowwise.gather, "input dim index"),
    "take": Rule(rowwise.gather, "input index"),
    "cosine_similarity": Rule(partial(rowwise.paired, default=1, safe="1"), "input other dim"),
    "pairwise_distance": Rule(partial(rowwise.paired, default=-1)),
    "cat concat": Rule(partial(rowwise.join, new_dim=False), "tensors dim"),
    "stack": Rule(partial(rowwise.join, new_dim=True), "tensors dim"),
    # Shapes.
    "view reshape flatten squeeze": Rule(rowwise.reshape),
    "unsqueeze": Rule(rowwise.unsqueeze, "input dim"),
    "transpose permute t T mT": Rule(rowwise.transpose),
    "expand repeat": Rule(rowwise.expand),
    "expand_as view_as reshape_as": Rule(rowwise.shaped_as),
    "zeros ones full new_zeros new_ones new_full": Rule(rowwise.factory, always=True),
    "arange python.range": Rule(rowwise.arange, always=True),
    "dtype device ndim dim new_tensor": Rule(endings.describe),
    "cpu tolist": Rule(endings.to_host),
    # Reductions.
    "sum nansum any count_nonzero": _reduction(Neutral("0")),
    "all": _reduction(Neutral("1")),
    "prod": _reduction(Neutral("1"), smooth=True),
    "max amax argmax": _reduction(Neutral(lowest)),
    "min amin argmin": _reduction(Neutral(highest)),
    "logsumexp": _reduction(Neutral(lowest), smooth=True),
    "mean": _reduction(endings.mean),
    "var std": _reduction(endings.spread, True, "0", "input dim unbiased keepdim"),
    "norm": _reduction(endings.norm, True, "1", "input p dim keepdim"),
    "linalg_norm linalg_vector_norm": _reduction(endings.norm, True, "1", "input ord dim keepdim"),
    "median": _reduction(None),
    # Losses. `any.loss` is a function outside torch that has a `reduction` parameter.
    "cross_entropy nll_loss CrossEntropyLoss NLLLoss": Rule(
        endings.class_loss, f"{_LOSS} weight size_average ignore_index reduce reduction"
    ),
    "mse_loss l1_loss smooth_l1_loss kl_div MSELoss L1Loss SmoothL1Loss KLDivLoss": Rule(
        endings.gap_loss, f"{_LOSS} size_average reduce reduction"
    ),
    "huber_loss HuberLoss": Rule(endings.gap_loss, f"{_LOSS} reduction"),
    "binary_cross_entropy BCELoss": Rule(endings.gap_loss, f"{_LOSS} weight size_average"),
    "binary_cross_entropy_with_logits soft_margin_loss hinge_embedding_loss margin_ranking_loss "
    "poisson_nll_loss BCEWithLogitsLoss SoftMarginLoss HingeEmbeddingLoss MarginRankingLoss "
    "PoissonNLLLoss": Rule(endings.loss),
    "cosine_embedding_loss triplet_margin_loss CosineEmbeddingLoss TripletMarginLoss": Rule(
        partial(endings.loss, each="row")
    ),
    "any.loss": Rule(partial(endings.loss, each="unknown")),
    # Counts and Python numbers.
    "python.len shape size": Rule(endings.size, "input dim"),
    "numel nelement": Rule(endings.numel),
    "item python.int python.float": Rule(endings.item, always=True),
    "python.max python.min": Rule(endings.arithmetic, always=True),
    # Writes.
    "index_add index_add_ scatter_add scatter_add_": Rule(
        writes.index_add, "input dim index source"
    ),
    "index_copy index_copy_ index_fill index_fill_": Rule(
        writes.index_copy, "input dim index source"
    ),
}

RULES = {op: rule for ops, rule in _ENTRIES.items() for op in ops.split()}
