import pytest

from opcov.core.errors import BadInput
from opcov.explain.lookup import find_case
from opcov.spec.loader import load


@pytest.fixture
def specs(spec_file):
    text = """
        running_total: {op: torch.cumsum, inputs: {x: {shape: [n]}}, run: x.cumsum(0)}
        scaled: {inputs: {x: {shape: [n]}}, dtypes: [float32, int32], run: x * 2}
        many: {inputs: {x: {shape: [n]}}, params: {k: [1, 2, 3, 4], j: [1, 2, 3, 4, 5]}, run: x * k}
    """
    return load([spec_file(text)])


def refusal(query, specs):
    with pytest.raises(BadInput) as raised:
        find_case(query, specs)
    return [line.strip() for line in str(raised.value).splitlines()]


def test_by_id_or_by_the_name_of_a_spec_with_one_case(specs):
    assert find_case("scaled[int32]", specs).dtype == "int32"
    assert find_case("running_total", specs).id == "running_total[float32]"


def test_an_ambiguous_name_lists_its_cases(specs):
    assert refusal("scaled", specs)[1:] == ["scaled[float32]", "scaled[int32]"]
    assert refusal("many", specs)[-1] == "and 5 more"


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("runing_total", "running_total[float32]"),
        ("torch.cumsum", "running_total[float32]"),
        ("scaled[int64]", "scaled[int32]"),
        ("SCALD[int32]", "scaled[int32]"),
    ],
)
def test_an_unknown_case_lists_the_nearest_first(specs, query, best):
    assert refusal(query, specs)[1] == best


def test_nothing_near(specs):
    assert "none like it" in refusal("q" * 100_000, specs)[0]


@pytest.mark.parametrize("command", ["explain", "repro"])
def test_the_commands_refuse_with_status_2(opcov, specs, command):
    done = opcov(command, "scaled", specs[0].file)
    assert (done.returncode, done.stdout) == (2, "")
    assert "scaled[int32]" in done.stderr
