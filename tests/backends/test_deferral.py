"""The fork server puts off importing Inductor, and no case can tell."""

from contextlib import closing

import pytest

from opcov.engine.executor import Executor
from opcov.engine.settings import Settings
from opcov.isolation.connection import SHARE_VARIABLE
from opcov.isolation.worker import Worker
from opcov.program.side_effects import is_self_contained
from tests.helpers import SOUND, spec

UNIMPORTED = {
    "dlpack": "x = torch_xla.utils.dlpack.from_dlpack(torch_xla.utils.dlpack.to_dlpack(x))",
    "fx": "torch.fx.passes.infra.partitioner.CapabilityBasedPartitioner",
    "stand_in": "torch_xla.stablehlo.dynamo_bridge.extract_compiled_graph",
    "openxla": "x = torch.compile(lambda t: t + 1, backend='openxla')(x) * 0 + x",
}


@pytest.fixture
def executor(xla, monkeypatch, tmp_path):
    """With a server of its own: other tests have made the shared one finish its import."""
    monkeypatch.setenv(SHARE_VARIABLE, str(tmp_path))
    with closing(Executor(Settings())) as started:
        yield started


def still_to_change(executor):
    with Worker.start(executor.server, self_contained=True) as worker:
        task = "tests.backends.in_child:what_the_rest_of_the_import_changes"
        return worker.call(task, None, 120).outcome


def test_the_import_is_finished_for_any_code_that_could_tell(executor, cases_of):
    (sound,) = cases_of(SOUND)
    assert executor.run(sound).result.verdict == "pass"
    rest = still_to_change(executor)
    assert {"torch._inductor.lowering", "torch_xla.utils.dlpack"} <= set(rest["changed"])
    assert [name for name in rest["changed"] if is_self_contained(name)] == []
    # Before 2.9, Inductor starts its compile workers as it is imported.
    assert rest["settings"] in ([], ["the running threads"])

    cases = cases_of("".join(spec(name, code, timeout=120) for name, code in UNIMPORTED.items()))
    assert [executor.run(case).result.verdict for case in cases] == ["pass"] * len(UNIMPORTED)
    assert still_to_change(executor) == {"changed": [], "settings": []}
