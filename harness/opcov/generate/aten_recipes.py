"""Specs for the aten ops that OpInfo does not reach with a dynamic argument.

A backward kernel is called by name, so that it gets a verdict even where its forward op raises.
Outputs that each backend defines for itself, such as saved statistics, are left out of the result.
Every recipe holds for torch 2.6 to 2.9.
"""

from typing import Any

SpecData = dict[str, Any]
Recipes = dict[str, SpecData]

ROWS = ["n", 3]
LINES, IMAGES, VOLUMES = ["n", 2, 4], ["n", 2, 4, 4], ["n", 1, 4, 4, 4]
POOLED_IMAGES, POOLED_VOLUMES = ["n", 2, 2, 2], ["n", 1, 2, 2, 2]
ONE_ELEMENT = {"dims": {"n": {"sizes": [1]}}}
SEVERAL_ROWS = {"dims": {"n": {"sizes": [4, 7, 10]}}}
DROPPED_OR_DOUBLED = "got[1].shape == x.shape and close(got[0], 2 * x * got[1])"
THREE_OR_FOUR = "got.shape == want.shape and ((got == 3) | (got == 4)).all()"


def files() -> dict[str, dict[str, SpecData]]:
    """The specs, by file name and then by spec name."""
    families = {
        "aten_backward.yaml": _pointwise_backward() | _loss_backward() | _layer_backward(),
        "aten_kernels.yaml": _layers() | _pads() | _other_kernels(),
        "aten_views.yaml": _views() | _copies_and_sizes(),
    }
    return {
        file: {f"aten.{op}": {"op": f"aten.{op}", **recipes[op]} for op in sorted(recipes)}
        for file, recipes in families.items()
    }


def _through(op: str, run: str, keys: SpecData | None = None, /, **inputs: Any) -> Recipes:
    """A spec in which `run` reaches `op`. An input is its shape, or all of its keys."""
    given = {
        name: each if isinstance(each, dict) else {"shape": each} for name, each in inputs.items()
    }
    return {op: {"inputs": given, **(keys or {}), "run": run}}


def _call(op: str, call: str, keys: SpecData | None = None, /, **inputs: Any) -> Recipes:
    """A spec that calls `op` by name. `call` is what follows the name."""
    return _through(op, f"torch.ops.aten.{op}{call}", keys, **inputs)


def _within(shape: list[Any], low: float, high: float) -> SpecData:
    return {"shape": shape, "range": [low, high]}


def _indices(shape: list[Any], count: int) -> SpecData:
    return {"shape": shape, "dtype": "int64", "range": [0, count]}


def _pointwise_backward() -> Recipes:
    calls = {
        "_log_softmax_backward_data": "(grad, x, 1, x.dtype)",
        "_softmax_backward_data": "(grad, x, 1, x.dtype)",
        "elu_backward": "(grad, 1.0, 1.0, 1.0, False, x)",
        "gelu_backward": "(grad, x)",
        "hardshrink_backward": "(grad, x, 0.5)",
        "hardsigmoid_backward": "(grad, x)",
        "hardswish_backward": "(grad, x)",
        "hardtanh_backward": "(grad, x, -1.0, 1.0)",
        "leaky_relu_backward": "(grad, x, 0.1, False)",
        "log_sigmoid_backward": "(grad, x, torch.ops.aten.log_sigmoid_forward(x)[1])",
        "rrelu_with_noise_backward": "(grad, x, x, 0.1, 0.3, False, False)",
        "sigmoid_backward": "(grad, x)",
        "silu_backward": "(grad, x)",
        "softplus_backward": "(grad, x, 1.0, 20.0)",
        "softshrink_backward": "(grad, x, 0.5)",
        "tanh_backward": "(grad, x)",
        "threshold_backward": "(grad, x, 0.5)",
    }
    recipes: Recipes = {}
    for op, call in calls.items():
        recipes |= _call(op, call, grad=ROWS, x=ROWS)
    mask = {"shape": ROWS, "dtype": "bool"}
    return (
        recipes
        | _call("_prelu_kernel_backward", "(grad, x, w)", grad=ROWS, x=ROWS, w=ROWS)
        | _call("native_dropout_backward", "(grad, mask, 2.0)", grad=ROWS, mask=mask)
    )


def _loss_backward() -> Recipes:
    """The losses' gradients. Each takes the mean, where a bound can stand in for the size."""
    chances = _within(ROWS, 0.1, 0.9)
    recipes = (
        _call("binary_cross_entropy_backward", "(grad, x, y)", grad=[], x=chances, y=chances)
        | _call("mse_loss_backward", "(grad, x, y, 1)", grad=[], x=ROWS, y=ROWS)
        | _call("smooth_l1_loss_backward", "(grad, x, y, 1, 1.0)", grad=[], x=ROWS, y=ROWS)
    )
    for op, x, y in (("nll_loss", ROWS, ["n"]), ("nll_loss2d", ["n", 3, 2, 2], ["n", 2, 2])):
        total = "total = (y >= 0).sum().to(x.dtype)"
        call = f"torch.ops.aten.{op}_backward(grad, x, y, None, 1, -100, total)"
        recipes |= _through(f"{op}_backward", f"{total}\n{call}", grad=[], x=x, y=_indices(y, 3))
    return recipes


def _layer_backward() -> Recipes:
    recipes: Recipes = {}
    for rank, x, pooled in ((2, IMAGES, POOLED_IMAGES), (3, VOLUMES, POOLED_VOLUMES)):
        window = f"{[2] * rank}, {[2] * rank}, {[0] * rank}"
        argmax = f"F.max_pool{rank}d(x, 2, return_indices=True)[1]"
        calls = {
            f"_adaptive_avg_pool{rank}d_backward": "(grad, x)",
            f"avg_pool{rank}d_backward": f"(grad, x, {window}, False, True, None)",
            f"max_pool{rank}d_with_indices_backward": (
                f"(grad, x, {window}, {[1] * rank}, False, {argmax})"
            ),
        }
        for op, call in calls.items():
            recipes |= _call(op, call, grad=pooled, x=x)
    for rank in (1, 2, 3):
        grad, x = ["n", 1, *[5] * rank], ["n", 1, *[3] * rank]
        for kind in ("reflection", "replication"):
            call = f"(grad, x, {[1, 1] * rank})"
            recipes |= _call(f"{kind}_pad{rank}d_backward", call, grad=grad, x=x)
    convolution = "(grad, x, w, [2], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, True])"
    scale = _within([3], 0.5, 2)
    return (
        recipes
        | _call(
            "adaptive_max_pool2d_backward",
            "(grad, x, F.max_pool2d(x, 2, return_indices=True)[1])",
            grad=POOLED_IMAGES,
            x=IMAGES,
        )
        | _call("convolution_backward", convolution, grad=POOLED_IMAGES, x=IMAGES, w=[2, 2, 3, 3])
        | _call(
            "_embedding_bag_backward",
            "(grad, index, offsets, bag, size, size, 5, False, 0, False, None)",
            {"dims": {"n": {"sizes": [2]}}},
            grad=ROWS,
            **{
                name: {"values": values, "dtype": "int64"}
                for name, values in {
                    "index": [4, 0, 2, 0],
                    "offsets": [0, 1],
                    "bag": [0, 1, 1, 1],
                    "size": [1, 3],
                }.items()
            },
        )
        | _call(
            "embedding_dense_backward", "(grad, y, 5, -1, False)", grad=ROWS, y=_indices(["n"], 5)
        )
        | _call(
            "native_batch_norm_backward",
            "(grad, x, w, None, None, mean, invstd, True, 1e-5, [True, True, True])",
            SEVERAL_ROWS,
            grad=ROWS,
            x=ROWS,
            w=[3],
            mean=[3],
            invstd=scale,
        )
        | _call(
            "native_group_norm_backward",
            "(grad, x, mean, rstd, w, x.shape[0], 2, 4, 1, [True, True, True])",
            grad=LINES,
            x=LINES,
            mean=["n", 1],
            rstd=_within(["n", 1], 0.5, 2),
            w=[2],
        )
        | _call(
            "native_layer_norm_backward",
            "(grad, x, [3], mean, rstd, w, w, [True, True, True])",
            grad=ROWS,
            x=ROWS,
            mean=["n", 1],
            rstd=_within(["n", 1], 0.5, 2),
            w=[3],
        )
        | _call(
            "upsample_bilinear2d_backward",
            "(grad, [4, 4], [grad.shape[0], 2, 2, 2], False)",
            grad=IMAGES,
        )
        | _call(
            "upsample_nearest2d_backward", "(grad, [4, 4], [grad.shape[0], 2, 2, 2])", grad=IMAGES
        )
        | _call("diagonal_backward", "(grad, [grad.shape[0], 3, 3], 0, 1, 2)", grad=ROWS)
        | _call("select_backward", "(grad, [grad.shape[0], 2, 3], 1, 0)", grad=ROWS)
        | _call("slice_backward", "(grad, [grad.shape[0], 5], 1, 1, 4, 1)", grad=ROWS)
    )


def _layers() -> Recipes:
    bags = {"w": [5, 3], "index": _indices(["n"], 5), "offsets": {"values": [0], "dtype": "int64"}}
    norm = {"x": ROWS, "w": [3], "b": [3], "mean": [3], "var": _within([3], 0.5, 2)}
    kernel = {"x": IMAGES, "w": [2, 2, 3, 3]}
    geometry = "(x, w, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1"
    return (
        _call("_adaptive_avg_pool2d", "(x, [2, 2])", x=IMAGES)
        | _call("_adaptive_avg_pool3d", "(x, [2, 2, 2])", x=VOLUMES)
        | _call("_convolution", f"{geometry}, False, False, False, False)", **kernel)
        | _call("convolution", f"{geometry})", **kernel)
        | _call("_embedding_bag", "(w, index, offsets)[0]", **bags)
        | _call("_embedding_bag_forward_only", "(w, index, offsets)[0]", **bags)
        | _call("_native_batch_norm_legit", "(x, w, b, True, 0.1, 1e-5)[0]", SEVERAL_ROWS, **norm)
        | _call(
            "_native_batch_norm_legit_no_training", "(x, w, b, mean, var, 0.1, 1e-5)[0]", **norm
        )
        | _call("_prelu_kernel", "(x, w)", x=ROWS, w=[1, 3])
        | _call("col2im", "(x, [3, 3], [2, 2], [1, 1], [0, 0], [1, 1])", x=["n", 4, 4])
        | _call("grid_sampler_2d", "(x, grid, 0, 0, False)", x=IMAGES, grid=POOLED_IMAGES)
        | _call("log_sigmoid_forward", "(x)[0]", x=ROWS)
        | _call("native_dropout", "(x, 0.5, True)", {"compare": DROPPED_OR_DOUBLED}, x=ROWS)
        | _call("native_group_norm", "(x, w, w, x.shape[0], 2, 4, 1, 1e-5)[0]", x=LINES, w=[2])
        | _call("nll_loss_forward", "(x, y, None, 1, -100)[0]", x=ROWS, y=_indices(["n"], 3))
        | _call(
            "nll_loss2d_forward",
            "(x, y, None, 1, -100)[0]",
            x=["n", 3, 2, 2],
            y=_indices(["n", 2, 2], 3),
        )
        | _call("rrelu_with_noise", "(x, noise.clone())", x=ROWS, noise=ROWS)
        | _call("upsample_bilinear2d", "(x, [4, 4], False)", x=POOLED_IMAGES)
        | _call("upsample_nearest2d", "(x, [4, 4])", x=POOLED_IMAGES)
        | _call("upsample_trilinear3d", "(x, [4, 4, 4], False)", x=POOLED_VOLUMES)
    )


def _pads() -> Recipes:
    recipes: Recipes = {}
    for kind in ("reflection", "replication"):
        recipes |= _call(f"{kind}_pad2d", f"(x, {[1, 1] * 2})", x=POOLED_IMAGES)
        recipes |= _call(f"{kind}_pad3d", f"(x, {[1, 1] * 3})", x=POOLED_VOLUMES)
    return recipes


def _other_kernels() -> Recipes:
    shifted = {"x": _indices(ROWS, 100), "y": _indices(ROWS, 4)}
    square = ["n", 3, 3]
    return (
        _through("__lshift__", "x << y", **shifted)
        | _through("__rshift__", "x >> y", **shifted)
        | _through(
            "_amp_foreach_non_finite_check_and_unscale",
            "torch._amp_foreach_non_finite_check_and_unscale_([x], found, scale)\nx, found",
            x=ROWS,
            found={"values": [0.0]},
            scale={"values": [0.5]},
        )
        | _call(
            "_amp_update_scale",
            "_(scale, steps, found, 2.0, 0.5, 1)",
            ONE_ELEMENT,
            scale=_within(["n"], 1, 2),
            steps={"values": 0, "dtype": "int32"},
            found={"values": 0.0},
        )
        | _call("_cdist_forward", "(x, y, 2.0, None)", x=ROWS, y=[4, 3])
        | _call("_euclidean_dist", "(x, y)", x=ROWS, y=[4, 3])
        | _call("_fft_r2c", "(x, [1], 0, True)", x=["n", 4])
        | _call(
            "_index_put_impl",
            "_(x, [None, columns], value)",
            x=ROWS,
            columns={"values": [0, 2], "dtype": "int64"},
            value=[],
        )
        | _call("_linalg_eigh", "(x)[0]", x=square)
        | _call("_linalg_slogdet", "(x)[:2]", x=square)
        | _call("_linalg_svd", "(x)[1]", x=square)
        | _call(
            "_pack_padded_sequence", "(x, torch.tensor([3, 2]), False)[0]", SEVERAL_ROWS, x=LINES
        )
        | _call("_pdist_forward", "(x)", SEVERAL_ROWS, x=ROWS)
        | _call("_trilinear", "(x, w, y, [1, 3], [0], [1, 2], [2, 3])", x=ROWS, w=[2, 3, 3], y=ROWS)
        | _call("affine_grid_generator", "(x, [x.shape[0], 1, 2, 2], False)", x=["n", 2, 3])
        | _call("inverse", "(x)", x=square)
        | _call("random", "_(x, 3, 5)", {"compare": THREE_OR_FOUR}, x=ROWS)
    )


def _views() -> Recipes:
    """Each view, and the copy that functionalization puts in its place."""
    calls = {
        "alias": "(x)",
        "as_strided": "(x, [2, 2], [3, 1])",
        "detach": "(x)",
        "diagonal": "(x)",
        "expand": "(x, [2, -1, 3])",
        "narrow": "(x, 1, 1, 2)",
        "permute": "(x, [1, 0])",
        "select": "(x, 1, 2)",
        "slice": "(x, 1, 1, 3)",
        "split": "(x, 2, 1)",
        "split_with_sizes": "(x, [1, 2], 1)",
        "t": "(x)",
        "transpose": "(x, 0, 1)",
        "unbind": "(x, 1)",
        "unsqueeze": "(x, 1)",
        "view": "(x, [x.shape[0], 3, 1])",
    }
    recipes: Recipes = {}
    for op, call in calls.items():
        recipes |= _call(f"{op}_copy", call, x=ROWS)
    for op in ("alias", "as_strided", "expand", "select", "slice", "split_with_sizes", "view"):
        recipes |= _call(op, calls[op], x=ROWS)
    complex_rows = {"shape": ROWS, "dtype": "complex64"}
    return (
        recipes
        | _call("_conj_copy", "(x)", x=complex_rows)
        | _call("_unsafe_view", calls["view"], x=ROWS)
        | _call("squeeze_copy", "(x, 1)", x=["n", 1, 3])
        | _call("view_as_complex_copy", "(x)", x=["n", 2])
        | _call("view_as_real_copy", "(x)", x=complex_rows)
    )


def _copies_and_sizes() -> Recipes:
    return (
        _call("_local_scalar_dense", "(x)", ONE_ELEMENT, x=["n"])
        | _call("copy", "(x, y)", x=ROWS, y=ROWS)
        | _call("lift", "(x)", x=ROWS)
        | _call("lift_fresh", "(x)", x=ROWS)
        | _call("new_empty_strided", "(x, [2, 3], [3, 1]).fill_(1)", x=ROWS)
        | _call("resize", "_(x, [2, 3])", SEVERAL_ROWS, x=ROWS)
        | _call("set", "_(y, x)", x=ROWS, y=[2])
        | _call("sym_numel", "(x)", x=ROWS)
        | _call("sym_size", "(x, 0)", x=ROWS)
        | _call("sym_storage_offset", "(x)", x=ROWS)
        | _call("sym_stride", "(x, 0)", x=ROWS)
    )
