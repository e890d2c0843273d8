"""`with scan()`, and with it the call-by-call specs on real XLA."""

import inspect

import pytest
import torch

from opcov.results.store import read
from opcov.scan import scan


def test_a_block_says_that_it_checked_only_its_calls(xla, tmp_path, capsys):
    with scan(tmp_path / "report") as found:
        torch.ones(3).sum()
    assert found.report == read(tmp_path / "report" / "results.json").scan
    assert found.report.calls_only
    assert "Only the calls in this block" in found.report.headline
    assert found.report.headline in capsys.readouterr().out


@pytest.mark.slow
def test_the_context_manager_reports_and_lets_an_exception_pass(xla, tmp_path):
    def failing():
        torch.arange(9).nonzero()
        raise KeyError

    with pytest.raises(KeyError), scan(tmp_path / "report", workers=0) as found:
        failing()
    assert [(site.op, site.verdict) for site in found.report.sites] == [("Tensor.nonzero", "pass")]
    assert not found.report.complete
    assert f"test_block.py:{failing.__code__.co_firstlineno + 2}. " in found.report.headline
    assert not torch.overrides.has_torch_function((torch.ones(1),))


def program():
    x, table = torch.arange(10.0), torch.rand(9, 3)
    rows = (x > 5).nonzero().squeeze()
    torch.zeros(10).index_copy_(0, rows, x[rows])  # as nonzero gave them
    torch.zeros(10).index_copy_(0, rows.long(), x[rows])  # cast
    torch.zeros(10).index_copy_(0, rows, x[rows])  # a cast is a new tensor
    kept = table[torch.arange(9) > 3]
    kept[:, 0]  # dynamic
    static = torch.lgamma(kept)
    static[:, 0]  # static
    static - kept  # mixed


@pytest.fixture(scope="module")
def site(xla, tmp_path_factory):
    with scan(tmp_path_factory.mktemp("report"), workers=0) as found:
        program()
    lines, first = inspect.getsourcelines(program)

    def named(op, remark):
        (line,) = (n for n, text in enumerate(lines, first) if text.rstrip().endswith(remark))
        (one,) = (s for s in found.report.sites if s.line == line and op in s.op)
        return one

    return named


@pytest.mark.slow
def test_an_index_has_the_dtype_that_nonzero_gives_on_the_device(site):
    for remark in ("as nonzero gave them", "a cast is a new tensor"):
        assert site("index_copy_", remark).verdict == "error"
        assert "Long" in site("index_copy_", remark).note
    assert site("index_copy_", "# cast").verdict == "pass"


@pytest.mark.slow
def test_a_fault_at_one_element_does_not_hide_the_rest_of_the_chain(site):
    assert site("squeeze", "squeeze()").note.startswith("only at a size of 0 or 1")
    after = site("index_copy_", "# cast")
    assert any(case.startswith("chain_to_") for case in after.cases)
    assert "tested alone" not in after.note


@pytest.mark.slow
def test_a_call_after_a_fallback_is_judged_on_the_static_input_that_it_gets(site):
    assert site("getitem", "# dynamic").verdict == "error"
    assert site("lgamma", "(kept)").verdict == "fallback"
    assert site("getitem", "# static").verdict == "pass"
    assert site("sub", "# mixed").verdict != "pass"
    assert all(
        "after a fallback" in site(*s).note for s in [("getitem", "# static"), ("sub", "mixed")]
    )
