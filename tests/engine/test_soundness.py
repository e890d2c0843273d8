"""What one case does to a process never becomes another's verdict."""

from contextlib import closing

import pytest

from opcov.engine.executor import Executor
from opcov.engine.settings import Settings
from opcov.program import render
from opcov.program.side_effects import is_self_contained
from tests.helpers import SOUND, spec

LEAKS = {
    "grad mode": ("torch.set_grad_enabled(False)", "assert torch.is_grad_enabled()"),
    "the default dtype": (
        "torch.set_default_dtype(torch.float64)",
        "assert torch.ones(1).dtype == torch.float32",
    ),
    "torch.nn.functional.relu": ("F.relu = torch.neg", "assert F.relu(torch.ones(())) == 1"),
    "the environment": (
        "import os; os.environ['LEAKED'] = '1'",
        "import os; assert 'LEAKED' not in os.environ",
    ),
    "the running threads": (
        "import os, threading; threading.Timer(60, os.abort).start()",
        "import threading; assert threading.active_count() == 1",
    ),
}


@pytest.fixture
def run(xla, cases_of):
    """Each text starts with a sound case, so that there is a warm worker to damage."""

    def outcomes(text, **settings):
        with closing(Executor(Settings(**settings))) as executor:
            ran = {case.origin.name: executor.run(case) for case in cases_of(SOUND + text)}
            findings = [finding for outcome in ran.values() for finding in outcome.findings]
            return {name: outcome.result for name, outcome in ran.items()}, findings

    return outcomes


@pytest.fixture
def all_share_a_worker(monkeypatch):
    """Lets anything into the warm worker, to reach the later defences."""
    monkeypatch.setattr(render, "is_self_contained", lambda _: True)


@pytest.mark.parametrize("what", LEAKS)
def test_code_that_leaks_is_not_self_contained(what):
    assert not is_self_contained(LEAKS[what][0])


@pytest.mark.parametrize(
    "code",
    ["x.sum(0)", "x[0] = 1", "nn.Linear(2, 3).to(device)(x)", "with torch.no_grad(): x.add_(1)",
     "torch.ops.aten._softmax(x, 0, False)", "import math", "x.__rmul__(2)"],
)  # fmt: skip
def test_ordinary_code_may_share_a_worker(code):
    assert is_self_contained(code)


@pytest.mark.parametrize(
    ("keys", "leaky"),
    [
        ("modes: backward", False),
        ("modes: synced", False),
        ("dtypes: int64, inputs: {x: {shape: [n], from: nms}}", True),
    ],
)
def test_of_a_programs_own_wrapping_only_imports_count(cases_of, keys, leaky):
    inputs = "" if "inputs" in keys else ", inputs: {x: {shape: [n]}}"
    (case,) = cases_of(f"it: {{run: x, {keys}{inputs}}}")
    assert render.job_for(case, {}).may_leak == leaky


@pytest.mark.usefixtures("all_share_a_worker")
@pytest.mark.parametrize("what", LEAKS)
def test_leak_in_a_warm_worker_is_noticed_and_named(run, what):
    leak, check = LEAKS[what]
    results, findings = run(spec("culprit", leak) + spec("victim", check))
    assert results["culprit"].verdict == results["victim"].verdict == "pass"
    assert [(f.culprit, what in f.message) for f in findings] == [("culprit[float32]", True)]


OWN_PATCH = "relu = F.relu\nF.relu = lambda t: relu(t) + 1\nx = F.relu(x)"


def test_spec_does_not_suffer_from_its_own_patch(run):
    assert run(spec("patches", OWN_PATCH, on_xla=False))[0]["patches"].verdict == "pass"


@pytest.mark.parametrize(
    ("module", "use"),
    [
        ("import os; os.environ['SCALE'] = '2'", "import os; x = x * int(os.environ['SCALE'])"),
        ("import torch; torch.Tensor.doubled = lambda t: t * 2", "x = x.doubled()"),
        ("import torch; torch.relu = torch.neg", OWN_PATCH),
    ],
)
def test_what_a_module_sets_up_lasts_for_the_case_and_no_longer(run, spec_file, module, use):
    spec_file(module, "library.py")
    text = spec("uses", f"import library\n{use}", on_xla=False, inputs="{x: {shape: [n]}}")
    text += spec("next", "assert not hasattr(x, 'doubled') and torch.relu is not torch.neg")
    results, _ = run(text)
    assert results["uses"].verdict == results["next"].verdict == "pass"


def test_a_python_kernel_does_not_reach_the_next_case(run):
    kernel = """
        flip, key = torch.ops.aten.flip.default, torch.DispatchKey.Autograd
        if key not in flip.py_kernels:
            on_host = lambda t: torch.from_numpy(t.cpu().numpy()[::-1].copy())
            flip.py_impl(key)(lambda t, dims: on_host(t).to(t.device) + 0.5 - 0.5)
    """
    victim = spec("victim", "x = x.flip(0)", on_xla=False, inputs="{x: {shape: [n, 3]}}")
    assert run(spec("culprit", kernel) + victim)[0]["victim"].verdict == "pass"


@pytest.mark.usefixtures("all_share_a_worker")
def test_nobody_is_blamed_for_a_case_that_minds_being_second(run):
    jobs = "(each.frame.f_locals.get('job') for each in inspect.stack(0))"
    second = f"import inspect\nassert not any(job and job.warm for job in {jobs})"
    results, (finding,) = run(spec("touchy", second))
    assert (results["touchy"].verdict, finding.culprit) == ("pass", None)


# Overwrites the size of a live heap chunk. Nothing happens until somebody frees it.
DAMAGE = """
    import ctypes, math
    libc = ctypes.CDLL(None)
    libc.malloc.restype = ctypes.c_void_p
    math.chunk = libc.malloc(4096)
    ctypes.memset(math.chunk - 8, 0xFF, 8)
"""
FREE = """
    import ctypes, math
    ctypes.CDLL(None).free(ctypes.c_void_p(getattr(math, "chunk", 0)))
"""
# A native thread, which Python's count of threads does not see.
LURK = """
    import _thread, math, os, time
    def lurk():
        while not hasattr(math, "later"):
            time.sleep(0.005)
        os.abort()
    _thread.start_new_thread(lurk, ())
"""
LATER = "import math, time; math.later = True; time.sleep(0.5)"


@pytest.mark.usefixtures("all_share_a_worker")
@pytest.mark.parametrize(
    ("damage", "trigger"), [(DAMAGE, FREE), (LURK, LATER)], ids=["heap", "thread"]
)
def test_late_damage_is_traced_to_its_culprit(run, damage, trigger):
    text = spec("culprit", damage) + spec("bystander", "pass") + spec("victim", trigger)
    results, findings = run(text)
    assert {(result.verdict, *result.flaky) for result in results.values()} == {("pass",)}
    assert [(f.culprit, f.victim) for f in findings] == [("culprit[float32]", "victim[float32]")]


@pytest.mark.parametrize("effect", ["x = x + 1", "raise ValueError('infected')"])
def test_leak_that_nothing_watches_still_blames_no_victim(run, effect):
    shared = "nn.Bilinear.__constants__"
    text = spec("culprit", f"{shared}.append('mark')") + spec(
        "victim", f"if 'mark' in {shared}: {effect}"
    )
    results, findings = run(text)
    assert results["victim"].verdict == "pass"
    assert [(f.culprit, f.victim) for f in findings] == [("culprit[float32]", "victim[float32]")]


def test_compile_cache_cannot_lend_a_right_answer(run):
    """exponential_ leaves its shape out of the graph's hash, so these two graphs share one."""
    counts = "x = (x.exponential_() >= 0).sum() - (3 if device.type == 'xla' else len(x))"
    text = spec(
        "right", counts, on_xla=False, compare="close(got, want)", inputs="{x: {shape: [3]}}"
    )
    text += text.replace("right", "wrong").replace("[3]", "[2]")
    results, findings = run(text.replace("x.exponential_", "x.clone().exponential_"))
    assert (results["right"].verdict, results["wrong"].verdict) == ("pass", "wrong")
    assert (findings[0].culprit, findings[0].victim) == ("right[float32]", "wrong[float32]")


def test_compile_cache_cannot_lend_an_error_either(run):
    draws = "x = torch.zeros({0}, device=device).exponential_().cpu()[{0} - 1]"
    text = "".join(spec(f"of{n}", draws.format(n), on_xla=False, compare="shape") for n in (4, 6))
    assert run(text)[0]["of6"].verdict == "pass"


def test_lazy_tensor_left_alive_cannot_break_the_next_sync(run):
    inputs = "{x: {shape: [n, 3]}}"
    keep = spec("keeps", "nn.Bilinear.__constants__.append(x * 2)", inputs=inputs)
    results, _ = run(keep + spec("syncs", "pass", modes="synced"))
    assert results["syncs"].verdict == "pass"


@pytest.mark.parametrize(("expect", "green"), [("pass", False), ("[crash, pass]", True)])
def test_verdict_that_varies_between_fresh_runs_is_flaky(run, tmp_path, expect, green):
    first = str(tmp_path / "first")
    code = f"import os\nif not os.path.exists({first!r}): open({first!r}, 'w'); os.abort()"
    result = run(spec("varies", code, expect=expect))[0]["varies"]
    assert (result.verdict, result.flaky, result.as_expected) == ("crash", ["crash", "pass"], green)


@pytest.mark.parametrize(("isolation", "processes"), [("warm", 1), ("fresh", 4)])
def test_fresh_isolation_shares_no_process(xla, cases_of, isolation, processes):
    with closing(Executor(Settings(isolation=isolation))) as executor:
        for case in cases_of(spec("it", "pass", params="{i: [1, 2, 3, 4]}")):
            assert executor.run(case).result.verdict == "pass"
        assert executor.server.starts == processes
