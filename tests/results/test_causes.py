import pytest
from hypothesis import given
from hypothesis import strategies as st

from opcov.core.verdicts import VERDICTS
from opcov.results.causes import causes, faults
from opcov.results.records import CaseResult, SizeResult

SIZES = "RuntimeError: Cannot call sizes_custom() on a tensor with symbolic sizes"
VIEW = "RuntimeError: This view op has a dynamic input"


def case(op, verdict="error", message=SIZES, **fields):
    usual = {"id": op, "spec": op, "target": "made-up", "dtype": "float32", "mode": "forward"}
    usual |= {"params": {}, "static_verdict": "pass", "fallback_ops": [], "signal": None}
    return CaseResult(**usual | fields, op=op, verdict=verdict, message=message)


def reach(cases):
    return [(cause.fault.signature, cause.ops, cause.freed) for cause in causes(cases)]


def test_causes_rank_by_ops_and_not_by_cases():
    cases = [case("a", message=VIEW)] * 5 + [case("b"), case("c"), case("c", "pass", "")]
    assert reach(cases) == [(SIZES, ["b", "c"], ["b", "c"]), (VIEW, ["a"], ["a"])]


@pytest.mark.parametrize(
    "held",
    [
        [case("b"), case("b", message=VIEW)],
        [case("b"), case("b", "blocked", "input x came out static")],
        [case("b"), case("b", "recompiles", "")],
        [case("b", sizes=[SizeResult(sizes={"n": 0}, verdict="error", message=VIEW)])],
        [case("b", sizes=[SizeResult(sizes={"n": 4}, verdict="recompiles")])],
        [case("b", fallback_ops=["aten::b"])],
        [case("b", static_verdict="fallback")],
        [case("b", static_verdict="wrong")],
        [case("b", static_verdict="error", static_message=VIEW)],
        [case("b", static_verdict="error")],
        [case("b", flaky=["error", "fallback"])],
    ],
)
def test_an_op_with_another_fault_is_blocked_but_not_freed(held):
    assert reach([case("a"), *held])[0] == (SIZES, ["a", "b"], ["a"])


def test_the_same_error_with_static_inputs_is_no_other_fault():
    assert causes([case("a", static_verdict="error", static_message=SIZES)])[0].freed == ["a"]


@pytest.mark.parametrize("start", ["", "Error while lowering: [] xla::cast\nError: "])
def test_a_cause_keeps_its_key_whatever_a_release_puts_before_it(start):
    prefixes = ["", "csrc/a.cpp:188 : ", "csrc/a.cpp:190: ", "Bad StatusOr access: INTERNAL: "]
    messages = [f"RuntimeError: {start}{prefix}Check failed: ok" for prefix in prefixes]
    assert len({causes([case("a", message=each)])[0].fault.key for each in messages}) == 1


def test_each_op_that_falls_back_is_a_cause():
    def fell(op, *on_host):
        sizes = [SizeResult(sizes={"n": 4}, verdict="fallback")]
        return case(op, "fallback", "ran on the host", fallback_ops=on_host, sizes=sizes)

    assert reach([fell("a", "aten::conv2d"), fell("b", "aten::conv2d", "aten::conv3d")]) == [
        ("aten::conv2d runs on the host", ["a", "b"], ["a"]),
        ("aten::conv3d runs on the host", ["b"], []),
    ]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("bad shape f32[<=10,2]{1,0} at 0x7f3a", "bad shape s64[4]{0} at 0x55d0"),
        ("cannot view (<=10, 2) as 1e+06", "cannot view (3, <=4, 5) as 7"),
        ("no good\nframe 1", "no good\nanother frame"),
        (
            "Error while lowering: [] aten::view, size=(1), keep=True\nError: not static",
            "Error while lowering: [] aten::view, size=()\nError: not static",
        ),
    ],
)
def test_shapes_numbers_and_traces_do_not_split_a_cause(one, other):
    (cause,) = causes([case("a", message=one), case("b", message=other)])
    assert cause.freed == ["a", "b"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("XLASymNodeImpl::le is missing", "XLASymNodeImpl::neg is missing"),
        ("Error while lowering: [] aten::view", "Error while lowering: [] aten::expand"),
        (
            "Error while lowering: [] aten::view\nXLA builder error: not static",
            "Error while lowering: [] aten::view\nXLA builder error: out of range",
        ),
    ],
)
def test_different_words_are_different_causes(one, other):
    first, second = causes([case("a", message=one), case("b", message=other)])
    assert first.fault.key != second.fault.key


@pytest.mark.parametrize(
    ("verdict", "one", "other"),
    [
        ("wrong", "result: 1 of 4 values differ; got nan", "result[0]: 2 of 2 values differ"),
        ("wrong", "result has shape [10, 2], expected [4, 2]", "result has shape [], expected [1]"),
        ("crash", "killed by SIGSEGV", "killed by SIGSEGV"),
        ("timeout", "no answer in 30 s", "no answer in 5 s"),
        ("error", "RuntimeError: a/A.cpp:5: not concrete", "RuntimeError: a/A.cpp:9: not concrete"),
        ("error", "RuntimeError: a/A.cpp:5: not concrete", "RuntimeError: b/B.cc:5: not concrete"),
    ],
)
def test_a_shared_symptom_promises_no_fix(verdict, one, other):
    (cause,) = causes([case("a", verdict, one), case("b", verdict, other)])
    assert (cause.symptom, cause.ops, cause.freed) == (True, ["a", "b"], [])


def test_complaints_of_the_allocator_are_one_symptom():
    sizes = [SizeResult(sizes={}, verdict="crash", gave_reason=True, heap_damaged=True)]
    said = {"a": "free(): invalid size", "b": "double free"}
    (cause,) = causes([case(op, "crash", words, sizes=sizes) for op, words in said.items()])
    assert (cause.fault.signature, cause.freed) == ("the heap is damaged", [])


def test_wrong_answers_are_told_apart_by_their_facts():
    def wrong(op, part, kind):
        size = SizeResult(sizes={}, verdict="wrong", differs_in=part, differs_by=kind)
        return case(op, "wrong", "the same words", sizes=[size])

    found = causes([wrong("a", "result", "shape"), wrong("b", "gradients", "values")])
    assert {cause.fault.signature for cause in found} == {
        "the result has the wrong shape",
        "a gradient has wrong values",
    }


def test_a_failed_check_is_a_cause_of_a_crash():
    size = SizeResult(sizes={}, verdict="crash", gave_reason=True)
    (cause,) = causes([case("a", "crash", "SIGABRT: Check failed: rank == 2", sizes=[size])])
    assert (cause.symptom, cause.freed) == (False, ["a"])


def test_an_untested_op_is_never_said_to_work():
    cases = [case("a", "blocked", "no inputs"), case("b", "skip"), case("c", "invalid")]
    assert reach(cases) == [("no inputs", ["a"], [])]


@given(
    st.lists(
        st.builds(
            case,
            op=st.sampled_from("abc"),
            verdict=st.sampled_from(VERDICTS),
            message=st.sampled_from([SIZES, VIEW, ""]),
            fallback_ops=st.lists(st.sampled_from(["aten::x", "aten::y"]), max_size=1),
        ),
        max_size=8,
    )
)
def test_every_failure_has_a_cause_and_no_op_is_freed_by_two(cases):
    found = causes(cases)
    failing = {id(each) for each in cases if each.verdict not in ("pass", "skip", "invalid")}
    assert {id(each) for cause in found for each in cause.cases} == failing
    for cause in found:
        assert all(faults(each) <= {cause.fault} for each in cases if each.op in cause.freed)
    assert reach(cases[::-1]) == reach(cases)
