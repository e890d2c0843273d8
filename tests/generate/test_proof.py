import pytest

from opcov.generate.proof import objection


def spec(run, **keys):
    return {"inputs": {"x": {"shape": ["n", 3]}}, "run": run, **keys}


@pytest.mark.parametrize(
    ("unfair", "reason"),
    [
        (spec("x.view(4, 3)"), "at {'n': 7}"),
        (spec("x.log()"), "outside the op's domain"),
        (spec("x[:0]"), "empty"),
        (spec("torch.rand_like(x)"), "fails the comparison"),
        (spec("torch.rand_like(x)", compare="(got < 0.5).all()"), "own result"),
        (spec("x.argmax()", modes=["backward"]), "no gradient"),
    ],
)
def test_an_unfair_spec_is_refused(unfair, reason):
    assert reason in objection(unfair)


@pytest.mark.parametrize(
    "fair",
    [
        spec("x.amax(0)", modes=["forward", "backward"]),
        spec("torch.rand_like(x)", compare="got.shape == x.shape and (got < 1).all()"),
        spec("torch.empty_like(x)", compare="shape"),
    ],
)
def test_a_fair_spec_is_admitted(fair):
    assert objection(fair) is None
