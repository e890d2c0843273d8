"""Which line a call, and its size, are laid on, and how that line is quoted."""

import sys

import pytest
import torch

from opcov.scan.calls import function_mode
from opcov.scan.calls.case_plan import CasePlan, Draft, DraftedCall
from opcov.scan.calls.sites import sites_and_gaps


@pytest.fixture
def sites(traced, tmp_path):
    """The code's call sites, untested, by the last part of their op."""

    def run(code, **names):
        recorded = traced(code, **names)
        plan = CasePlan((DraftedCall(r, Draft()) for r in recorded.records.values()), str(tmp_path))
        return {site.op.rpartition(".")[2]: site for site in sites_and_gaps(recorded, plan)[0]}

    return run


def library(source):
    names = {"torch": torch}
    exec(compile(source, "/v/site-packages/lib/m.py", "exec"), names)
    return names["f"]


def test_each_use_of_one_mask_is_the_origin_of_its_own_result(sites):
    found = sites("""
        a = x[mask]
        b = x.T[0][mask]
        c = mask.nonzero()
        a.exp(), b.sin(), c.neg(), a.T + b
    """)
    assert {op: found[op].origin for op in ("exp", "sin", "neg", "add")} == {
        "exp": "a boolean index at program.py:1",
        "sin": "a boolean index at program.py:2",
        "neg": "Tensor.nonzero at program.py:3",
        "add": "a boolean index at program.py:1; a boolean index at program.py:2",
    }


def test_two_uses_of_one_mask_still_have_one_size(traced):
    record = list(traced("a = x[mask]\nb = x[mask]\na + b").records.values())[-1]
    left, right = record.step.extents
    assert left == right


def test_a_size_from_a_library_names_the_users_line_too(sites):
    found = sites("\nkeep = f(mask)\nkeep.neg()", f=library("def f(m): return m.nonzero()"))
    assert found["neg"].origin == "Tensor.nonzero at program.py:1 > lib/m.py:1"
    assert found["nonzero"].own_code == "keep = f(mask)"


@pytest.mark.slow
def test_a_size_from_nms_names_the_users_line(sites):
    from torchvision.ops import nms

    origin = sites("keep = nms(x, x[:, 0], 0.5)\nkeep.neg()", nms=nms)["neg"].origin
    assert origin.startswith(
        "torch.ops.torchvision.nms at program.py:1 > torchvision/ops/boxes.py:"
    )


@pytest.mark.parametrize(
    "quote",
    [
        "y = torch.exp(\n    x[mask],  # the rows\n)",
        "y = (\n    x[mask]\n    .exp()\n)",
        "y = 1 + \\\n    x[mask].exp()",
        "if torch.exp(\n    x[mask]\n).dim():",
    ],
)
def test_a_statement_is_quoted_whole(sites, quote):
    body = "\n    pass" * quote.endswith(":")
    assert sites(f"# before\n\n{quote}{body}\nafter = 1\n")["exp"].code == quote


def test_a_very_long_statement_is_quoted_around_the_call(sites):
    filler = "    1,\n" * 30
    lines = sites(f"y = [\n{filler}    x[mask].exp(),\n{filler}]")["exp"].code.split("\n")
    assert (lines[0], lines[len(lines) // 2], lines[-1]) == ("...", "x[mask].exp(),", "...")


def test_files_that_are_edited_meanwhile_are_quoted_as_they_ran(sites, tmp_path, monkeypatch):
    helper = tmp_path / "edited_helper.py"
    helper.write_bytes(b"\xef\xbb\xbfdef f(t):\r\n\treturn t.sin()\r\n")
    monkeypatch.syspath_prepend(tmp_path)
    code = """
        from edited_helper import f
        for file in folder.glob("*.py"):
            file.write_text("# edited\\n" * 9)
        __import__("linecache").checkcache()
        f(x[mask].exp())
    """
    try:
        found = sites(code, folder=tmp_path)
    finally:
        sys.modules.pop("edited_helper", None)
    assert (found["exp"].code, found["sin"].code) == ("f(x[mask].exp())", "return t.sin()")


@pytest.mark.parametrize(
    ("made", "on_host"),
    [
        ("pack_padded_sequence(x[:, None], torch.tensor([12]).cpu()).data", False),
        ("x[torch.arange(12).cpu()]", False),
        ("x[0, 0].cpu() * x", False),
        ("x.cpu().to(x.device)", False),
        ("x.cpu().to(x)", False),
        ("x.cpu().type_as(x)", False),
        ("x.new_tensor(x.cpu().tolist())", False),
        ("torch.as_tensor(x.cpu(), device=x.device)", False),
        ("x.clone().copy_(x.cpu())", False),
        ("x.cpu() * 2", True),
        ("x.cpu().to(torch.float64)", True),
        ("x.cpu()[torch.arange(12)]", True),
    ],
)
def test_a_result_is_where_its_data_is_and_not_where_its_indices_are(traced, made, on_host):
    packs = torch.nn.utils.rnn.pack_padded_sequence
    recorded = traced(f"y = {made}\ny[y > 0].exp()", pack_padded_sequence=packs)
    reasons = {entry.reason for entry in recorded.unfollowed}
    assert (function_mode.ON_HOST in reasons, not recorded.records) == (on_host, on_host)
