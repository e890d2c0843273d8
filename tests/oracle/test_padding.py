"""A reduction that reads past a dynamic size must come out wrong, not right by luck."""

import pytest
import yaml

from opcov.backends.xla.devices import CPU
from opcov.engine import judge
from opcov.engine.attempts import attempt
from opcov.isolation.worker import Worker
from opcov.program.render import job_for

PRODUCERS = ["index_select", "bool_index", "masked_select"]
# A gather at static positions sees the whole buffer. Eager PyTorch has no padding to see.
READ_THE_PADDING = """\
if isinstance(x.shape[{axis}], torch.SymInt):
    x = x.index_select({axis}, torch.arange(10).to(device))
"""


def spec(reduction, given, sizes, *, faulty):
    prelude = READ_THE_PADDING.format(axis=given["shape"].index("n")) if faulty else ""
    body = {"inputs": {"x": given}, "dims": {"n": {"sizes": sizes}}, "run": prelude + reduction}
    return yaml.safe_dump({"reduction": body})


def vector(dtype, producer="index_select", **keys):
    return {"shape": ["n"], "dtype": dtype, "from": producer, **keys}


@pytest.fixture(scope="module")
def worker(xla):
    with Worker.start(xla) as worker:
        yield worker


@pytest.fixture
def verdict(worker, cases_of):
    """Of one sweep. These faults harm no process, so they need none of their own."""

    def run(reduction, given, sizes, *, faulty=True):
        (case,) = cases_of(spec(reduction, given, sizes, faulty=faulty))
        job = job_for(case, CPU.tolerances)
        return judge.verdict(job, attempt(worker, job).sweep(job))

    return run


@pytest.fixture
def caught(verdict):
    def check(reductions, given, sizes):
        calls = [f"x.{name}()" if name.isidentifier() else name for name in reductions]
        verdicts = {call: verdict(call, given, sizes) for call in calls}
        assert verdicts == dict.fromkeys(calls, "wrong")
        assert verdict(", ".join(calls), given, sizes, faulty=False) == "pass"

    return check


@pytest.mark.parametrize("producer", PRODUCERS)
@pytest.mark.parametrize(
    ("dtype", "reductions"),
    [("float32", ["max", "min", "sum"]), ("int32", ["max", "min"]), ("bool", ["any", "all"])],
)
def test_reading_the_padding_is_wrong_without_an_empty_size(caught, producer, dtype, reductions):
    caught(reductions, vector(dtype, producer), [7])


def test_the_fault_is_the_padding_and_nothing_else(verdict):
    assert verdict("x.max(), x.min(), x.sum()", vector("float32"), [10]) == "pass"


def test_any_on_numbers_is_exposed_by_the_empty_input_or_by_zeros(caught):
    caught(["any"], vector("float32"), [0, 7])
    caught(["any"], vector("int32"), [0, 7])
    caught(["any"], vector("float32", range=[0, 0]), [7])


def test_a_whole_run_blames_the_dynamic_shape(judged):
    (result,) = judged(spec("x.max()", vector("float32"), [0, 1, 4, 7, 10], faulty=True)).values()
    assert (result.verdict, result.static_verdict) == ("wrong", "pass")
    assert [size.verdict for size in result.sizes] == [None, "wrong", "wrong", "wrong", "pass"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("given", "reductions"),
    [
        (vector("float32"), ["argmax", "argmin", "prod", "all", "(x > 0).sum()"]),
        (vector("float32", range=[5000, 6000]), ["max", "min"]),
        (vector("bfloat16"), ["max", "min", "sum"]),
        (vector("float16"), ["max", "min"]),
        (vector("int64"), ["sum", "all", "argmax"]),
        (vector("uint8"), ["max", "min"]),
        (vector("int64", range=[0, 3]), ["max", "min", "sum"]),
        (vector("int32", range=[0, 2]), ["any", "all"]),
        (vector("bool"), ["any", "all", "sum", "max", "min"]),
        ({"shape": [3, "n"]}, ["x.amax(1)", "x.amin(1)"]),
        ({"shape": ["n", 3], "dtype": "bool"}, ["any", "all", "x.any(0)", "x.all(0)"]),
    ],
    ids=str,
)
def test_one_element_of_padding_is_enough(caught, given, reductions):
    caught(reductions, given, [9])
