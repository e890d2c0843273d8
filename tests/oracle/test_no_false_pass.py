"""A pass means that a fault would have been seen. `XLA` in a spec is true on the device alone."""

import pytest

STATIC = "{x: {shape: [4, 3]}}"
INTEGERS = "{x: {shape: [n], dtype: int64, range: [5000, 9000]}}"
BACKWARD = {"modes": "backward"}
ANY = {"compare": "got.isfinite()"}
SPOIL_GRADIENT = "x.register_hook(lambda g: g * (1 + 0.05 * XLA))\n"
RECORD = "import dataclasses\nPair = dataclasses.make_dataclass('Pair', ['a', 'b'], slots=True)\n"
COUNTER = """\
class Counter(nn.Module):
    def forward(self, x):
        self.seen += 1 + {}
        return x.tanh()
module = Counter()
module.register_buffer("seen", {})
module.to(device)(x)"""


@pytest.mark.parametrize(
    ("code", "keys", "start"),
    [
        (SPOIL_GRADIENT + "x * 3 - 1e4", BACKWARD, "gradients[0]"),
        (SPOIL_GRADIENT + "x * 3 + 1e4", BACKWARD, "gradients[0]"),
        (SPOIL_GRADIENT + "x * 1e-9", BACKWARD, "gradients[0]"),
        (SPOIL_GRADIENT + RECORD + "Pair(x.tanh(), None)", BACKWARD, "gradients[0]"),
        ("x * 1e-12 * (1 + 0.05 * XLA)", {}, "result"),
        ("x * 1e-4 * (1 + 0.05 * XLA)", {"tolerance": "1e-3"}, "result"),
        ("x * 1e-6 * (1 + XLA)", {"compare": "close(got, want)"}, "`compare`"),
        ("x * 2 if XLA else x.mul_(2)", {}, "input x"),
        ("x.mul_(2) if XLA else x * 2", {}, "input x"),
        ("x.sum(0)[: 2 + XLA] * 0", {"compare": "not got.any()"}, "result has shape"),
        ("x - int(XLA)", {"inputs": INTEGERS, "tolerance": "0.01"}, "result"),
        ("x + 0.25 if XLA else x", {"inputs": INTEGERS}, "result"),
        ("(x + 2**30).float() if XLA else x + 2**30", {"inputs": INTEGERS}, "result"),
        ("2**70 + XLA", {}, "result"),
        ("(x * 4 == x * 2 * 2).float() + XLA", {"inputs": STATIC}, "result"),
        ("(x / 7 * 7 == x).float() + 3 * XLA", {"inputs": STATIC}, "result"),
        ("x.floor() - (x == 2) * float(XLA)", {"inputs": "{x: {values: [2, 0.3]}}"}, "result"),
        ("F.hardtanh(x)", {"inputs": "{x: {values: [-1, 0.3, 1]}}", **BACKWARD}, "gradients[0]"),
        ("getattr(nn, 'BatchNorm1d')(3).to(device)(x)", {"inputs": STATIC}, "buffer"),
        ("F.dropout(nn.BatchNorm1d(3).to(device)(x))", {"inputs": STATIC, **ANY}, "buffer"),
        ("x, x * (1 + XLA)", {"compare": "list(map(close, got, want))"}, "`compare`"),
        (RECORD + "Pair(x.tanh(), {'k': x.sum() + XLA})", {}, "result.b['k']"),
        (COUNTER.format("XLA", "torch.zeros(2)"), {}, "buffer 0.seen"),
    ],
)
def test_a_planted_fault_is_seen(case, code, keys, start):
    result = case(code, **keys)
    assert (result.verdict, result.message[: len(start)]) == ("wrong", start)


@pytest.mark.parametrize(
    ("code", "keys"),
    [
        ("x * 0 + 1e-7 * XLA", {}),
        ("(x - x.mean(0)).sum(0)", {"inputs": "{x: {shape: [7, 3]}}"}),
        ("(x.softmax(1).sum(1) - 1) * 3", {"inputs": STATIC}),
        ("x.softmax(1).sum(1)", {"inputs": STATIC, **BACKWARD}),
        ("x.softmax(0) * 1e6", BACKWARD),
        ("x.softmax(0) * 1e-6", BACKWARD),
        ("x.floor()", {"inputs": STATIC, **BACKWARD}),
        ("x.amax(1)", {"inputs": STATIC, **BACKWARD}),
        ("x.tanh() * 1e-20", {}),
        ("x - x.exp().log()", {"inputs": STATIC, "compare": "close(got, want)"}),
        ("torch.lerp(x.bfloat16(), x.flip(0).bfloat16(), 0.3).float()", {"inputs": STATIC}),
        ("F.layer_norm(x.bfloat16(), [3]).float()", {"inputs": STATIC, **BACKWARD}),
        ("x * -1j", {"inputs": STATIC, **BACKWARD}),
        ("x * (2 + 1j)", {"dtypes": "complex64", "inputs": STATIC, **BACKWARD}),
        ("x.to(torch.float8_e4m3fn)", {"inputs": STATIC}),
        ("nn.BatchNorm1d(3, 1e-5, 0.0).to(device)(F.dropout(x))", {"inputs": STATIC, **ANY}),
        ("x.double() if XLA else x", {"inputs": INTEGERS}),
        ("x.log()", {"inputs": STATIC}),
        (RECORD + "Pair(x.tanh(), [x.sum(), 'text'])", {"inputs": STATIC, **BACKWARD}),
        ("import collections\ncollections.UserDict(a=x.tanh())", {}),
        (COUNTER.format("0", "torch.zeros(2)"), {}),
        ("import os\n" + COUNTER.format("0", "torch.tensor(list(os.urandom(8)))"), {}),
    ],
)
def test_a_sound_spec_passes(case, code, keys):
    result = case(code, **keys)
    assert (result.verdict, result.message) == ("pass", "")


@pytest.mark.parametrize(
    ("code", "keys", "reason"),
    [
        ("x.argmin(1)", BACKWARD, "no gradient"),
        ("x.detach() * 2", BACKWARD, "no gradient"),
        ("(x * 0).sqrt()", {"inputs": STATIC, **BACKWARD}, "gradients[0] is all NaN or infinite"),
        ("x.tanh(), x / 0", {"inputs": STATIC}, "result[1] is all NaN or infinite"),
        ("x.log().sum()", {"inputs": "{x: {shape: [n], range: [-1, 1]}}"}, "all NaN"),
        ("from no_such_layers import head\nhead(x)", {}, "add `requires: no_such_layers`"),
        ("import numpy.nothing\nx", {"requires": "numpy"}, "no module numpy.nothing"),
        ("if XLA: import no_such_layers\nx", {}, "no module no_such_layers"),
        ("w = x[torch.rand_like(x) > 0.5]\nw * 0", {"inputs": "{x: {shape: [60]}}"}, "random"),
    ],
)
def test_a_check_that_cannot_fail_is_invalid(case, code, keys, reason):
    result = case(code, **keys)
    assert (result.verdict, result.as_expected) == ("invalid", False)
    assert reason in result.message


# Counts the runs in eager PyTorch. The second is the first that the comparison makes.
RERUN = "import math, os, time\nmath.calls = getattr(math, 'calls', 0) + (not XLA)\n"


@pytest.mark.parametrize(
    ("trouble", "reason"),
    [
        ("os.abort()", "eager PyTorch alone"),
        ("time.sleep(99)", "no answer"),
        ("[0] * 2**45", "Memory"),
    ],
)
def test_a_failure_in_the_eager_reruns_is_not_laid_on_xla(case, trouble, reason):
    code = f"{RERUN}if math.calls > 1: {trouble}\nx + XLA"
    result = case(code, STATIC, timeout=4 if "sleep" in trouble else 60)
    assert (result.verdict, result.stage) == ("invalid", "comparison")
    assert reason in result.message


def test_a_function_that_dynamo_traces_may_name_a_global(case):
    code = "torch.cond(x.sum() > 0, lambda t: torch.sin(t), lambda t: F.relu(t), (x,))"
    assert case(code, STATIC, timeout=120).verdict != "invalid"


@pytest.mark.parametrize(
    "code",
    [
        "nn.GRU(3, 2).to(device)(nn.utils.rnn.pack_sequence([x, x[:2]]))[1]",
        "w = x.requires_grad_()\nw.sum().backward()\nnn.utils.clip_grad_norm_(w, 1, foreach=True)",
    ],
)
def test_the_reference_is_stock_pytorch_though_torch_xla_patches_it(case, code):
    assert case(code, STATIC).verdict == "error"


@pytest.mark.parametrize(
    ("compare", "recorded"), [("close", "close"), ("shape", "shape"), ("got.all()", "expression")]
)
def test_the_record_says_how_a_case_was_compared(case, compare, recorded):
    assert case("x.exp()", STATIC, compare=compare).compare == recorded


def test_the_values_shown_include_the_first_that_differs(case):
    code = "x + XLA * (torch.arange(40) == 33).to(device)"
    (size,) = case(code, "{x: {shape: [40]}}").sizes
    assert "(31 more)" in size.got
    assert size.got != size.want
