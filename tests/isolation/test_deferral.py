"""The fork server puts off importing Inductor, and no case can tell."""

from harness.isolation.deferral import BRIDGE
from harness.isolation.worker import Worker
from tests.helpers import spec


def test_the_deferred_import_changes_no_kernel_that_a_case_can_reach(xla):
    with Worker.start(xla) as worker:
        outcome = worker.call("tests.probe.in_child:what_the_bridge_changes", None, 120).outcome
    # That op has a kernel on ROCm alone, so eager PyTorch refuses it here.
    assert outcome == {"deferred": True, "from": BRIDGE, "changed": ["aten::miopen_batch_norm"]}


def test_a_case_can_compile_with_openxla(judged):
    code = "x = torch.compile(lambda t: t.sin() + 1, backend='openxla')(x) * 0 + x"
    (result,) = judged(spec("compiled", code, timeout=120)).values()
    assert result.verdict == "pass", result.message
