import pytest
import torch

from opcov.results.store import read
from opcov.scan import scan


def test_the_context_manager_tells_static_code_so(xla, tmp_path, capsys):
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
    assert not torch.overrides.has_torch_function((torch.ones(1),))


@pytest.mark.slow
def test_a_call_after_a_fallback_is_tested_on_the_static_input_that_it_gets(xla, tmp_path):
    x = torch.rand(9, 3)
    with scan(tmp_path / "report", workers=0) as found:
        rows = x[torch.arange(9) > 3]
        rows[:, 0]
        torch.lgamma(rows)[:, 0]
    assert [(site.op, site.verdict) for site in found.report.sites] == [
        ("Tensor.__getitem__", "error"),
        ("torch.lgamma", "fallback"),
        ("Tensor.__getitem__", "recompiles"),
        ("Tensor.__getitem__", "pass"),
    ]
