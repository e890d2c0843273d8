import pytest

from opcov.scan.calls.rewrites import REWRITES, suggest
from opcov.spec.files import bundled
from opcov.spec.loader import load

FILE = bundled() / "rewrites.yaml"


def test_each_suggestion_has_a_spec_that_must_pass_and_equal_the_original():
    specs = {origin.name: origin.spec for origin in load([FILE])}
    assert set(specs) == {rewrite.spec for rewrite in REWRITES}
    for spec in specs.values():
        assert spec.expect == {"": ["pass"]}
        assert "want" not in spec.compare  # but the original code


def test_a_rewrite_that_computes_something_else_is_caught(judged):
    templates, _, rest = FILE.read_text().partition("rewrite_masked_sum:")
    mean = rest[rest.index("rewrite_masked_mean:") : rest.index("rewrite_masked_max:")]
    (result,) = judged(templates + mean.replace("mask.sum()", "mask.numel()")).values()
    assert result.verdict != "pass"
    assert "`compare` is false" in result.message


@pytest.mark.parametrize(
    ("code", "spec"),
    [
        ("x[mask].mean()", "rewrite_masked_mean"),
        ("F.mse_loss(x[mask], x[mask])", "rewrite_masked_loss"),
        ("x.sum() / x[mask].shape[0]", "rewrite_count"),
        ("x[mask] = 0", "rewrite_masked_write"),
        ("torch.unique(x)", "rewrite_unique"),
        ("torch.unique(x).mean()", None),
    ],
)
def test_the_suggestion_fits_the_call(traced, code, spec):
    advice = suggest(list(traced(code).records.values())[-1])
    assert advice.endswith(f"(spec {spec})") if spec else advice == ""
