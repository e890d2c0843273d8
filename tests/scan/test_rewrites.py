from opcov.spec.files import bundled
from opcov.spec.loader import load

FILE = bundled() / "rewrites.yaml"


def test_each_rewrite_must_pass_and_equal_the_original():
    specs = {origin.name: origin.spec for origin in load([FILE])}
    assert specs
    for spec in specs.values():
        assert spec.expect == {"cpu": ["pass"]}  # no TPU has confirmed it
        assert "want" not in spec.compare  # but the original code


def test_a_rewrite_that_computes_something_else_is_caught(judged):
    templates, _, rest = FILE.read_text().partition("rewrite_masked_sum:")
    mean = rest[rest.index("rewrite_masked_mean:") : rest.index("rewrite_masked_max:")]
    (result,) = judged(templates + mean.replace("mask.sum()", "mask.numel()")).values()
    assert result.verdict != "pass"
    assert "`compare` is false" in result.message
