"""Selections and indices in the statements of whole programs, in eager PyTorch."""

import textwrap

import pytest
import torch

from opcov.fix.rules import table
from opcov.fix.values import Value
from tests.fix.in_process import mend, run

START = """\
import torch
import torch.nn.functional as F
from torch import nn
layer = nn.Linear(4, 4)
for step in range(4):
    x, y = layer(torch.randn(6, 4)), torch.randn(6, 4)
    mask = torch.randperm(6) < 2 + step
"""


def program(body):
    return START + textwrap.indent(textwrap.dedent(body).strip("\n"), "    ") + "\n    print(out)\n"


def numbers(source):
    """Those of `out` in every step."""
    seen = []
    run(source, print=lambda out: seen.append(torch.as_tensor(out).detach().double()))
    return seen


MENDED = {
    "a branch on the count": """
        kept = x[mask]
        if len(kept) > 2 and kept.numel():
            out = kept.mean()
        elif not kept.shape[0]:
            out = 0
        else:
            out = kept.sum()
        """,
    "a count in a variable": """
        kept = x[mask]
        n, width = kept.shape
        out = kept.sum() / max(n, 1) / width if n > 0 else 0
        """,
    "a count that the host needs": """
        n = len(x[mask])
        out = len(str(n)) + n / 3
        """,
    "a loop over layers": """
        hidden = x[mask]
        for _ in range(3):
            hidden = layer(hidden).relu()
            hidden *= 2
        out = hidden.amax(0)
        """,
    "the mask's variable is overwritten": """
        labels = torch.where(mask, torch.arange(6) % 4, -1)
        x = x[labels >= 0]
        labels = labels[labels >= 0]
        out = F.cross_entropy(x, labels)
        """,
    "the indices take the mask's name": """
        mask = mask.nonzero().flatten()
        out = (x[mask] - y[mask]).square().sum(1).sqrt().mean()
        """,
    "a comprehension": """
        groups = torch.arange(6) % (step + 2)
        out = torch.stack([x[groups == g].mean(0) for g in range(2)])
        """,
    "a function and a try": """
        def pooled(values, keep):
            try:
                with torch.no_grad():
                    best, _ = values[keep].max(dim=0)
                return best + values[~keep].sum(0)
            finally:
                pass
        out = pooled(x, mask)
        """,
    "a row-wise function": """
        def swish(v):
            return v * v.sigmoid()
        out = swish(x[mask]).mean()
        """,
    "a loss of the user's own": """
        def focal(a, b, reduction="mean"):
            loss = (a - b).abs() ** 3
            return loss if reduction == "none" else getattr(loss, reduction)()
        out = focal(x[mask], y[mask]) + focal(x[mask], y[mask], reduction="sum")
        """,
    "two experts for each token": """
        weights, chosen = x.softmax(1).topk(2)
        out = torch.zeros_like(x)
        for number in range(4):
            token, slot = torch.where(chosen == number)
            if token.numel() == 0:
                continue
            part = layer(y[None, token].reshape(-1, 4)) * weights[token, slot, None]
            out.index_add_(0, token, part.to(out.dtype))
            out[token] += part
        """,
    "attention over a growing cache": """
        weights = (x[:1] @ y[: step + 1].T).softmax(-1)
        out = weights @ x[: step + 1]
        """,
    "a window that moves": "out = x[step : step + 2] + y[2 * step : 2 * step + 2].sum(0)",
    "a write to a window": "out = y.clone()\nout[step : step + 2] = x[:2]\nout[step + 2 :] = 0",
    "two numbers": "out = x[step, -1 - step] + x[..., step].sum() + x[None, step, 1:].sum()",
    "a number beside a tensor": "out = x[torch.arange(6), step] + y[[0, 1], step].sum()",
    "writes at several indices": """
        out = torch.zeros(2, 6, 4, 3)
        out[:, step, 3 - step] = x[:2, :3]
        out[0, torch.arange(6), step] = y[:, :3]
        """,
    "a number from numpy": "import numpy\nout = x[numpy.int64(step)]",
    "narrow": "out = x.narrow(0, step, 2) + y.narrow(-1, -1 - step, 1).sum()",
    "coordinates that are unpacked": "r, c = (y > 0).nonzero().t()\nout = x[r, c].std()",
    "a counter in a tensor": "out = x[torch.tensor(step)]",
    "a sum at a number": "out = y.clone()\nout[:, step] += x[:, 0]\nout[step] = 1",
    "an index from the device": "best = y[:, 0].argmax().item()\nout = x[best] * x[(best + 1) % 6]",
    "one line": "if step >= 0: a = x[mask]; out = a.mean(); b = 1",
    "an f-string": """out = float(f"{x[mask].mean():.3f}")""",
}


@pytest.mark.parametrize("body", MENDED.values(), ids=MENDED)
def test_is_mended(body):
    source = program(body)
    fix = mend(source)
    assert not fix.refusals
    assert fix.patched() != source.encode()
    torch.testing.assert_close(numbers(fix.patched()), numbers(source), rtol=1e-4, atol=1e-5)
    again = mend(fix.patched())
    assert again.patched() == fix.patched()


LEFT = {
    "has no rule along": "out = x[mask].sort(0).values.sum()",
    "`flip` that has no rule": "out = x[mask].flip(0).sum()",
    "`print`": "out = 1; print(x[mask])",
    "BatchNorm1d mixes rows": "out = nn.BatchNorm1d(4)(x[mask]).sum(0)",
    "other random numbers": "out = nn.Dropout()(x[mask]).sum(0)",
    "gives other values": "def f(v): return v - v.mean(0)\nout = f(x[mask]).square().sum()",
    "different masks": "out = (x[mask] - y[mask.roll(1)]).sum()",
    "meets every other": "kept = x[mask]\nout = (kept[:, None] - kept).abs().sum()",
    "no such selection": "out = (x[mask] * torch.ones(2 + step, 1)).sum()",
    "`mask` changes": "kept = x[mask]\nmask[0] = True\nout = kept.sum()",
    "on every path": "kept = x\nif step % 2:\n    kept = x[mask]\nout = kept.mean()",
    "another function can read": "kept = x[mask]\nout = (lambda: kept.mean())()",
    "did not run": "kept = x[mask]\nout = kept.sum() if step < 9 else kept.mean()",
    "count only the kept rows": "_, out = x[mask].max(0)",
    "writes through this view": "out = y.clone()\nrow = out[step]\nrow += 1",
    "changed in place": "kept = y[mask]\nkept[:, 0] = 1\nout = kept.sum()",
    "only one value of `how`": "how = 'mean'\nout = F.l1_loss(x[mask], y[mask], reduction=how)",
    "with one row kept": "out = x[mask, :1].squeeze().unsqueeze(0).mean(-1)",
    "counts from the end": "out = x[-1 - step :].sum()",
}


@pytest.mark.parametrize(("reason", "body"), LEFT.items(), ids=LEFT)
def test_is_left_with_the_reason(reason, body):
    source = program(body)
    fix = mend(source)
    assert fix.patched() == source.encode()
    assert reason in fix.refusals[0].text


def test_numbers_that_every_step_repeats_are_left():
    source = program("out = sum(x[row].sum() + y[:row].sum() for row in range(6))")
    fix = mend(source)
    assert (fix.patched(), fix.refusals) == (source.encode(), [])


def test_one_chain_is_mended_beside_one_that_is_not():
    fix = mend(program("out = x[mask].mean()\nout = out + y[mask].median()"))
    assert [note.line for note in fix.refusals] == [9]
    assert b"x[mask]" not in fix.patched()
    assert b"y[mask].median()" in fix.patched()


@pytest.mark.parametrize(
    ("wrong", "reason"),
    [
        ("torch.where({m}[:, None], {x}, 0).mean()", "on the recorded data"),
        (
            "({x} * {m}[:, None]).sum() / ({m}.sum() * 4) if {m}.any() "
            "else {x}.sum() * 0 + torch.nan",
            "with NaN in the discarded rows",
        ),
        ("torch.where({m}[:, None], {x}, 0).sum() / ({m}.sum() * 4).clamp(min=1)", "with no row"),
        (
            "torch.where({m}[:, None], {x}, 0).sum() / ({m}.sum() * 4).clamp(max=20)",
            "with all rows",
        ),
        (
            "torch.where({m}[:, None], {x}.square().sqrt() * {x}.sign(), 0).sum()"
            " / ({m}.sum() * 4)",
            "gradients",
        ),
    ],
)
def test_the_trials_drop_a_wrong_rule(monkeypatch, wrong, reason):
    rule = table.Rule(lambda call: Value(code=wrong.format(x=call.rows, m=call.rows.mask)))
    monkeypatch.setitem(table.RULES, "mean", rule)
    fix = mend(program("out = x[mask].mean()"))
    assert not fix.plan.chains
    assert reason in fix.refusals[0].text


def test_says_what_an_empty_selection_gives_and_what_costs_more():
    fix = mend(program("hidden = layer(x[mask])\nout = hidden.max()"))
    assert [(note.line, note.text) for note in fix.remarks] == [
        (8, "This now computes on all the rows: about 1.7 times the arithmetic."),
        (9, "With no row kept, the original raises here, and the new code gives -inf."),
    ]


BEFORE = '''\
"""Café."""
from torch import rand
def pool( x ):
\tfor step in range(2):

\t\t# above
\t\tout = x[ x[:, 0] > .5 ].mean(  # inside
\t\t\t0,
\t\t)  +  max( 1,2 )  # behind
\treturn out
pool(rand(20, 2))'''
AFTER = '''\
"""Café."""
import torch
from torch import rand
def pool( x ):
\tfor step in range(2):

\t\t# above
\t\t# inside
\t\tkeep = x[:, 0] > .5
\t\tout = torch.where(keep[:, None], x, 0).sum(dim=0) / keep.sum()  +  max( 1,2 )  # behind
\treturn out
pool(rand(20, 2))'''


@pytest.mark.parametrize(
    "save",
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: f"# coding: latin-1\n{text}\n".encode("latin-1"),
    ],
)
def test_comments_layout_and_encoding_stay(save):
    assert mend(save(BEFORE)).patched() == save(AFTER)
