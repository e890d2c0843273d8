"""The rules against an oracle of their own: both programs, run on data that the fix never saw."""

import random
import re

import pytest
import torch
import torch.nn.functional as F
from torch import nn
from torch.utils._python_dispatch import TorchDispatchMode

from opcov.fix.rules.table import RULES
from tests.fix.in_process import mend, run

# A variance of one row, or of none, is tried on purpose.
pytestmark = pytest.mark.filterwarnings("ignore:.*degrees of freedom")


class Graph(TorchDispatchMode):
    """What a compiler would see: the ops, their shapes and their integers."""

    def __init__(self):
        super().__init__()
        self.calls = []

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        result = func(*args, **kwargs or {})
        given = [each for arg in args for each in (arg if isinstance(arg, list) else [arg])]
        name = func.__name__.partition(".")[0]
        assert name not in ("nonzero", "masked_select")
        assert not name.startswith("index") or torch.bool not in [
            getattr(each, "dtype", None) for each in given[1:-1] or given[1:]
        ]
        integers = [each for each in given if type(each) is int and name in ("select", "slice")]
        self.calls.append((name, [getattr(each, "shape", 0) for each in given], integers))
        return result


def make_mask(shape, kept):
    if kept == "some":
        return (torch.randperm(shape.numel()) < random.randint(2, shape.numel() - 1)).view(shape)
    count = {"none": 0, "one": 1, "all": shape.numel()}[kept]
    return (torch.randperm(shape.numel()) < count).view(shape)


def data(shape, dims, kept, bad=None):
    """x and y are floats, n integers; m is a mask over `dims` of them; w and layer are learned."""
    m = make_mask(torch.Size(shape[dims]), kept)
    inside = m.view(*m.shape, *[1] * (len(shape) - dims.stop)).expand(shape)
    x, y = (torch.rand(shape, dtype=torch.float64) * 0.8 + 0.1 for _ in range(2))
    n = torch.randint(2, shape)
    if bad is not None:
        x, y, n = x.where(inside, bad), y.where(inside, -bad), n.where(inside, -7)
    w = torch.tensor(1.3, dtype=torch.float64)
    return {"x": x, "y": y, "n": n, "m": m, "w": w, "layer": nn.Linear(shape[-1], 3).double()}


def outcome(source, given):
    given = given | {name: given[name].clone().requires_grad_() for name in "xyw"}
    out = torch.as_tensor(run(source, torch=torch, F=F, nn=nn, **given)[0]["out"])
    if not out.requires_grad:
        return out, []
    inputs = [given["x"], given["y"], given["w"], *given["layer"].parameters()]
    seed = torch.linspace(1, 2, out.numel(), dtype=out.dtype).view(out.shape)
    return out, torch.autograd.grad(out, inputs, seed, materialize_grads=True)


def check(source, shape, dims, static=True):
    """Mends the program on two masks, and compares it with the original on others."""
    steps = [data(shape, dims, "some") for _ in range(2)]
    for given in steps:
        given |= {name: given[name].requires_grad_() for name in "xyw"}
    body = "".join(f"    {line}\n" for line in source.splitlines())
    program = (
        f"import torch\nfor step, given in enumerate(steps):\n    globals().update(given)\n{body}"
    )
    fix = mend(program, steps=steps, F=F, nn=nn)
    assert not fix.refusals, (source, shape, dims)
    patched = re.sub(r"(?m)^    ", "", fix.patched().decode().split("update(given)\n")[1])
    graphs = []
    for kept, bad in [("some", None), ("none", None), ("one", None), ("all", None),
                      ("some", torch.nan), ("some", torch.inf)]:  # fmt: skip
        given, where = (
            data(shape, dims, kept, bad),
            f"{source}\n{patched}{shape} {dims} {kept} {bad}",
        )
        try:
            want, want_gradients = outcome(source, given)
        except (RuntimeError, IndexError, ZeroDivisionError):
            assert kept != "some", where
            continue
        got, gradients = outcome(patched, given)
        torch.testing.assert_close(got, want, equal_nan=True, rtol=1e-5, atol=1e-6, msg=where)
        for ours, theirs in zip(gradients, want_gradients, strict=True):
            finite = theirs.isfinite()
            torch.testing.assert_close(
                ours[finite], theirs[finite], rtol=1e-5, atol=1e-6, msg=where
            )
        if static:
            with Graph() as graph:
                run(patched, torch=torch, F=F, nn=nn, **given)
            graphs.append(graph.calls)
    assert all(each == graphs[0] for each in graphs), patched


@pytest.fixture(autouse=True)
def seeded(request):
    random.seed(request.node.name)
    torch.manual_seed(0)


def producer(dims):
    """Statements that select from x into a, and from y into b."""
    before, count = ":, " * dims.start, dims.stop - dims.start
    each = ", ".join(f"i[{k}]" for k in range(count))
    forms = [f"a, b = x[{before}m], y[{before}m]"]
    forms += [f"i = torch.where(m)\na, b = x[{before}{each}], y[{before}m]"]
    if not dims.start:
        forms += ["i = m.nonzero(as_tuple=True)\na = x[i]\nb = y[i]"]
    if count == 1:
        forms += [
            f"i = m.nonzero().squeeze(1)\na, b = x.index_select({dims.start}, i), y[{before}i]"
        ]
    return random.choice(forms)


def carrier(rank, axis):
    """An op on a, with the rank and the selected dimension that it leaves."""
    other = [dim for dim in range(rank) if dim != axis]
    new = random.randint(0, rank)
    choices = [(code, rank, axis) for code in ("a * w", "(a.abs() + 1).log()", "a.tanh() / w")]
    choices += [(f"a.softmax({random.randrange(-rank, rank)})", rank, axis)]
    choices += [(f"a.unsqueeze({new})", rank + 1, axis + (new <= axis))]
    choices += [(f"torch.stack([a, a * a], {new})", rank + 1, axis + (new <= axis))]
    choices += [(f"a - a.mean({axis}, keepdim=True)", rank, axis)]
    if other:
        dim, op = random.choice(other), random.choice(["sum", "mean", "amax", "logsumexp"])
        choices += [(f"a.{op}({dim - rank})", rank - 1, axis - (dim < axis))]
        choices += [(f"a.{op}(dim={dim}, keepdim=True)", rank, axis)]
        choices += [(f"a.transpose({dim}, {axis})", rank, dim)]
        choices += [(f"a[{':, ' * dim}0]", rank - 1, axis - (dim < axis))]
    return random.choice(choices)


def ending(rank, axis):
    dims = sorted({axis, *random.sample(range(rank), random.randint(0, rank - 1))})
    dims = tuple(random.choice([dim, dim - rank]) for dim in dims)
    keep = random.choice([True, False])
    op = random.choice(["sum", "mean", "amax", "amin", "var", "std", "logsumexp"])
    return random.choice(
        [f"a.{op}({dims}, keepdim={keep})", f"torch.{op}(a, dim={axis}, keepdim={keep})"] * 3
        + [f"a.{random.choice(['sum', 'mean', 'max', 'min', 'var'])}()"]
        + [f"a.max({axis}, {keep}).values", f"a.sum() / a.shape[{axis}]", "a.sum() / a.numel()"]
    )


@pytest.mark.parametrize("draw", range(30))
def test_any_chain_at_any_rank_dim_and_mask_shape(draw):
    rank = random.randint(1, 4)
    shape = tuple(3 if draw % 2 else random.randint(3, 5) for _ in range(rank))
    start = random.randrange(rank)
    dims = slice(start, random.randint(start + 1, rank))
    lines = [producer(dims), "a = a + b * b"]
    rank, axis = rank - (dims.stop - dims.start) + 1, start
    for _ in range(random.randint(0, 3)):
        code, rank, axis = carrier(rank, axis)
        lines.append(f"a = {code}")
    check("\n".join([*lines, f"out = {ending(rank, axis)}"]), shape, dims)


UNARY = """abs
square sin cos tan tanh atan sinh cosh asinh erf erfc sigmoid exp exp2 expm1 log1p asin
acos atanh log log2 log10 sqrt rsqrt reciprocal lgamma digamma logit neg sign floor ceil round trunc
isnan isinf isfinite logical_not nan_to_num zeros_like ones_like clone detach"""
ACTIVATIONS = """logsigmoid relu relu6 leaky_relu elu selu celu gelu silu mish softplus softsign
hardtanh hardsigmoid hardswish normalize"""
BINARY = """add sub mul div true_divide remainder fmod pow eq ne lt le gt ge isclose maximum minimum
max min logaddexp xlogy atan2 hypot logical_and logical_or logical_xor"""
PAIR_LOSSES = """mse_loss l1_loss smooth_l1_loss huber_loss binary_cross_entropy
binary_cross_entropy_with_logits poisson_nll_loss cross_entropy"""
LOSS_LAYERS = """MSELoss L1Loss SmoothL1Loss HuberLoss BCELoss BCEWithLogitsLoss
PoissonNLLLoss CrossEntropyLoss"""


def together(form, ops):
    calls = [form.format(op) + " * w" for op in ops.split()]
    return [f"({' + '.join(calls[i : i + 6])}).sum(0)" for i in range(0, len(calls), 6)]


# a and b are selected floats, t a selected class for each row, and i the kept rows' indices.
USES = [
    *together("torch.{}(a * w / 2)", UNARY),
    *together("F.{}(a * w)", ACTIVATIONS),
    *together("torch.{}(a * w, b)", BINARY),
    *together("a.{}()", "float double long int bool contiguous"),
    "a.half().mean(0) + a.bfloat16().sum()",
    "(F.cosine_similarity(a * w, b) + F.pairwise_distance(a * w, b)).mean()",
    *(f"F.{op}(a * w / 2, b)" for op in PAIR_LOSSES.split()),
    *(f"F.{op}(a, b, reduction='sum')" for op in PAIR_LOSSES.split()[::2]),
    *(f"F.{op}(a, b, reduction='none').sum(0)" for op in PAIR_LOSSES.split()[::2]),
    *(f"nn.{name}()(a, b)" for name in LOSS_LAYERS.split()),
    *(f"a.{op}(0)" for op in ["nansum", "prod", "argmax", "argmin", "count_nonzero"]),
    *(f"a.{op}(0).sum(0)" for op in ["softmax", "log_softmax", "cumsum", "cumprod"]),
    *"""
    (torch.special.expit(a) + abs(-b) + a.data + t[:, None] // 2 + torch.full_like(a, 2)).sum()
    ((~(a > 0.5) & (b > 0.5)) | ((a < 0.3) ^ (b < 0.3))).sum(0)
    (a.clamp(0.3, 0.6) + a.clip(max=0.5) + a.clamp_min(0.4) + a.clamp_max(w)).mean()
    (a.lerp(b, 0.3) + a.addcmul(a, b) + w / a + w**a + a**-2 + a**0.5).mean(0)
    torch.where(a > 0.5, a, b).masked_fill(b > 0.7, 0).mul(w).sum()
    (a.to(torch.float32).type(torch.float64).type_as(x) + F.dropout(a, training=False)).sum()
    layer(a).relu().mean(0)
    F.linear(F.layer_norm(a, (4,)), layer.weight).sum(0) + F.rms_norm(a, (4,)).sum()
    F.embedding(t, layer.weight).sum(0) + F.one_hot(t, 4).sum(0) + layer.weight[t].sum(0)
    (a @ layer.weight.T).mean(0) + torch.mm(layer.weight, a.t()).sum(1)
    a.T @ b + a.mv(layer.weight[0]).dot(b[:, 0])
    torch.bmm(a[:, None], b[..., None]).sum() + (a.mT.permute(1, 0)).sum()
    torch.einsum('nd,nd->n', a, b).mean() + torch.einsum('nd,ne->de', a, b)
    a.sort(1).values.sum(0) + a.argsort().sum(0) + a.topk(2)[0].sum() + a.median(1)[0].sum()
    a.chunk(2, 1)[0].sum() + a.split(2, dim=1)[1].mean() + a.unbind(1)[2].mean()
    a.gather(1, t[:, None]).mean() + a[torch.arange(len(a)), t].mean() + a[range(len(t)), t].sum()
    torch.cat([a, b], 1).mean(0) + torch.concat((a, b), dim=-1).sum(0)
    a.view(-1, 2, 2).mean(0) + a.reshape(len(a), 2, -1).sum(0) + a[:, None].flatten(1).sum()
    (a.view(-1) * b.reshape(-1)).mean() + a.flatten().max()
    (a * t[:, None].expand(-1, 4) + t[:, None].repeat(1, 4) + t[:, None].expand_as(a)).sum(0)
    (a.view_as(b) + a.reshape_as(b)).sum(0)
    (a + torch.zeros(len(a), 4) + torch.ones(a.shape) + torch.full((a.size(0), 1), 2.0)).sum(0)
    (a + a.new_zeros(len(a), 4) + a.new_ones(4) + a.new_full((len(a), 1), 2.0)).sum(0)
    torch.ones(a.ndim + a.dim(), dtype=a.dtype, device=a.device) * a.sum() * a.new_tensor(2.0)
    (a > 0.5).any(0) | (a > 0.2).all(0)
    t.max() + t.min() + a.max(0)[0] + a.min(dim=0).values
    a.norm() + a.norm(p=1, dim=0)
    torch.linalg.norm(a, dim=0) + torch.linalg.vector_norm(a, dim=1).sum()
    a.var(0, unbiased=False) + a.std(correction=0, dim=0) + a.var(1).sum() + a.var(False)
    F.cross_entropy(a, t, weight=layer.weight[0].detach().abs(), label_smoothing=0.1)
    F.cross_entropy(a, t, ignore_index=0, reduction='sum')
    F.nll_loss(a, t, reduction='none').sum()
    nn.CrossEntropyLoss(ignore_index=1)(a, t) + nn.NLLLoss(reduction='sum')(a, t)
    F.kl_div(a.log(), b, reduction='batchmean') + nn.KLDivLoss(reduction='sum')(a.log(), b)
    F.binary_cross_entropy_with_logits(a, b, weight=b.detach(), pos_weight=w.detach())
    F.soft_margin_loss(a, b.detach()) + nn.SoftMarginLoss()(a, b.detach())
    F.hinge_embedding_loss(a[:, 0], 2 * t - 1) + nn.HingeEmbeddingLoss()(a[:, 0], 2 * t - 1)
    F.margin_ranking_loss(a[:, 0], b[:, 0], 2 * t - 1)
    nn.MarginRankingLoss(0.5)(a[:, 0], b[:, 0], 2 * t - 1)
    F.cosine_embedding_loss(a, b, 2 * t - 1) + nn.CosineEmbeddingLoss()(a, b, 2 * t - 1)
    F.triplet_margin_loss(a, b, a * b) + nn.TripletMarginLoss(2.0)(a, b, a * b)
    a.sum() / max(len(a), 1) + a.sum() / float(min(a.nelement(), 6) + 1) + a.sum() * int(len(a))
    a[a[:, 0] > 0.15].sum(0)
    torch.masked_select(x, m[:, None]).mean() + x.masked_select(m[:, None].expand(4, 4)).sum()
    x[torch.argwhere(m)[:, 0]].sum(0) + x[m, 1].sum() + x[m, 1:3].sum() + x[i, t].sum()
    x.gather(0, i[:, None].expand(-1, 4)).mean() + x.take(i * 4).sum()
    a[a > 0.2].sum()
    a[0] * w + b[-1]
    F.conv1d(F.pad(a, (1, 1))[:, None], layer.weight[:, None]).sum(0) + F.group_norm(a, 2).sum()
    F.avg_pool2d(F.conv2d(a.view(-1, 1, 2, 2), w.view(1, 1, 1, 1)), 2).sum(0)
    F.adaptive_avg_pool2d(F.interpolate(a.view(-1, 1, 2, 2), size=4), 1).sum(0)
    torch.cdist(a, layer.weight).mean(0)
    F.scaled_dot_product_attention(layer.weight, a, b)
    (torch.cat([a, y[m & (n[:, 0] > 0)]]) * w).mean(0) + x[torch.cat([i, i])].mean(0)
    torch.zeros_like(x).index_add(0, i, a) + torch.zeros_like(x).index_add_(0, t, a, alpha=2)
    torch.zeros_like(x).scatter_add(0, t[:, None].expand(-1, 4), a)
    x.new_zeros(4).scatter_add_(0, t, a[:, 0])
    torch.ones_like(x).index_copy(0, i, a) + torch.ones_like(x).index_copy_(0, 3 - i, b)
    torch.ones_like(x).index_fill(0, i, 2.0) + torch.ones_like(x).index_fill_(1, i, 3.0)
    """.strip().split("\n    "),
]
WRITES = [
    "out[m] = a * w", "out[m] = 0.5", "out[m] = w", "out[m] = layer.weight[0]", "out[m] += a",
    "out[i] = a", "out[i] *= b",
    "out[:, m] = a.T", "out[m, 1:3] = a[:, :2]", "out[m, 0] = a.sum(1)",
    "out[3 - i] = a", "out[3 - i] += a", "out[-1 - i] = 2.0", "out[m] = len(a)",
    "out[m, t] = 2.0", "out[i, t] = a[:, 0]",
    "full = m[:, None].expand(4, 4)\nout[full] = x[full].log()",
]  # fmt: skip
ON_HOST = [
    "torch.tensor(a.tolist()).view(-1, 4) + a.cpu()",
    "x.select(0, i[0].item()).nan_to_num()",
]
SELECTED = {"a": "x[m]", "b": "y[m]", "t": "n[:, 0][m]", "i": "m.nonzero()[:, 0]"}


def selecting(code):
    used = [name for name in SELECTED if re.search(rf"(?<!\.)\b{name}\b", code)]
    return "".join(f"{name} = {SELECTED[name]}\n" for name in used) + code


@pytest.mark.parametrize("use", USES)
def test_each_op(use):
    check(selecting(f"out = {use}"), (4, 4), slice(0, 1))


@pytest.mark.parametrize("write", WRITES)
def test_each_write(write):
    check(
        selecting(f"out = torch.ones_like(x) * w\n{write}"), (4, 4), slice(0, 1), "len" not in write
    )


@pytest.mark.parametrize("use", ON_HOST)
def test_reads(use):
    check(selecting(f"out = {use}"), (4, 4), slice(0, 1), static="cpu" not in use)


def test_no_op_in_the_table_is_left_untested():
    with open(__file__) as own:
        words = set(re.findall(r"\w+", own.read()))
    by_another_name = {"layer", "any.loss", "log_sigmoid", "matmul", "floor_divide"}
    by_another_name |= {"narrow"}  # in test_programs.py, with the other numbers that change
    ops = {
        op.removeprefix("python.").removeprefix("linalg_") for op in RULES.keys() - by_another_name
    }
    assert {op for op in ops if not op.startswith("bitwise_")} <= words
