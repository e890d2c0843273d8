"""Programs as text, and as eager PyTorch runs them."""

import math

import pytest

from opcov.backends.xla.devices import CPU
from opcov.program.render import job_for, render


@pytest.fixture
def program(cases_of):
    def loaded(text):
        [case] = cases_of(text)
        names = {}
        exec(render(case).source, names)
        names["inputs"] = lambda device, *point: names["producers"](device, *names["data"](*point))
        return names

    return loaded


@pytest.mark.parametrize(
    ("code", "want"),
    [
        ("y = x + 1\ny * 2", [4, 6]),
        ("return x", [1, 2]),
        ("x += 1", [2, 3]),
        ("y = x.clone()\ny[0] = 9", [9, 2]),
        ("with torch.no_grad():\n    x * 3", [3, 6]),
        ("if x[0] > 5:\n    x\nelif x[0] > 0:\n    -x\nelse:\n    x", [-1, -2]),
        ("torch.tensor([len('''a\nb'''), math.floor(2.5)], dtype=dtype)", [3, 2]),
    ],
)
def test_the_last_statement_gives_the_result(program, code, want):
    text = code.replace("\n", "\\n")
    names = program(f's: {{inputs: {{x: {{values: [1, 2]}}}}, run: "{text}"}}')
    assert names["op"]("cpu", *names["inputs"]("cpu")).tolist() == want


def test_params_arrive_as_python_values(program):
    params = """{a: [[1, -inf]], b: "it's", c: torch.half, d: None, e: {k: no}}"""
    names = program(f"s: {{inputs: {{}}, params: {params}, run: 'a, b, c, d, e'}}")
    half = names["torch"].float16
    assert names["op"]("cpu") == ([1, -math.inf], "it's", half, None, {"k": False})


def test_a_spec_may_use_the_names_that_the_program_wants(program):
    inputs = "{n: {shape: [n]}, pad: {shape: [pad]}, n_mask: {shape: [n]}, op: {shape: [n_index]}}"
    made = program(f"s: {{inputs: {inputs}, run: n}}")["inputs"]("cpu", 2, 3, 4)
    assert [len(tensor) for tensor in made] == [2, 3, 2, 4]


@pytest.mark.parametrize("dtype", ["float32", "bfloat16", "float16", "int8", "uint8", "complex64"])
def test_data_is_seeded_in_range_and_the_same_under_each_padding(program, dtype):
    inputs = "{x: {shape: [n, 4], range: [2, 6]}, y: {shape: [n]}}"
    make = program(f"s: {{inputs: {inputs}, dtypes: {dtype}, run: x}}")["inputs"]
    x, y = make("cpu", 7, 1)
    assert str(x.dtype) == f"torch.{dtype}"
    assert 2 <= x.real.min() < x.real.max() <= 6
    for pad in (1, -1, 0):
        assert [t.tolist() for t in make("cpu", 7, pad)] == [x.tolist(), y.tolist()]
    assert make("cpu", 7, 2)[1].tolist() == y.tolist()


def test_indices_run_once_without_the_value_that_pads_them(program, cases_of):
    text = "s: {inputs: {x: {shape: [n, 9], range: [0, 3]}}, dtypes: int64, run: x}"
    make = program(text)["inputs"]
    values = {pad: make("cpu", 7, pad)[0].unique().tolist() for pad in (1, 2, -2)}
    assert values == {1: [0, 1, 2], 2: [0, 1], -2: [1, 2]}
    points = job_for(cases_of(text)[0], CPU.tolerances).points
    assert [point.pads for point in points] == [(1, -1), (1, -1, 0, 2, -2), (1, -1), (1, -1), (1,)]


def test_inputs_that_share_a_name_share_one_nonzero(cases_of):
    inputs = "{x: {shape: [n, 2], from: nonzero}, y: {shape: [3, n]}, z: {shape: [n]}}"
    [case] = cases_of(f"s: {{inputs: {inputs}, run: x}}")
    source = render(case).source
    assert (source.count("randperm"), source.count(".nonzero()")) == (1, 1)
