"""Checks that a backend gives the verdicts that it must. Any backend's own tests can call it.

assert failures(MyBackend(), tmp_path) == []
"""

from contextlib import closing
from pathlib import Path

import yaml

from opcov.backends.base import Backend
from opcov.core.verdicts import Verdict
from opcov.engine.executor import Executor
from opcov.engine.settings import Settings
from opcov.spec.cases import expand
from opcov.spec.loader import load

# `under_test` is true where the backend runs the op, and false in eager PyTorch.
_PRELUDE = """\
from opcov.backends.runtime import OpTrial, abort
under_test = OpTrial.under_way
"""
_RULES: dict[str, tuple[Verdict, str]] = {
    "a_sound_op": ("pass", "x.sum(0)"),
    "a_nest": ("pass", "{'sum': x.sum(0), 'rest': [x.tanh(), 3]}"),
    "a_write": ("pass", "w.mul_(2)\nx.sum(0)"),
    "a_wrong_value": ("wrong", "x.sum(0) + under_test"),
    "a_wrong_shape": ("wrong", "w[:1] if under_test else w[:2]"),
    "a_lost_write": ("wrong", "w + 1 if under_test else w.add_(1)"),
    "an_exception": ("error", "x.no_such_method() if under_test else x.sum(0)"),
    "a_death": ("crash", "under_test and abort()\nx.sum(0)"),
    "a_faulty_spec": ("invalid", "x.no_such_method()"),
}
_COMMON = {"inputs": {"x": {"shape": ["n", 2]}, "w": {"shape": [3]}}, "dims": {"n": {"sizes": 4}}}


def failures(backend: Backend, folder: Path) -> list[str]:
    """Runs a spec for each rule, from a file in `folder`. Returns what the backend got wrong."""
    file = folder / "conformance.yaml"
    specs = {name: {**_COMMON, "run": _PRELUDE + code} for name, (_, code) in _RULES.items()}
    file.write_text(yaml.safe_dump(specs, sort_keys=False), encoding="utf-8")
    with closing(Executor(Settings(backend=backend))) as executor:
        results = [executor.run(case).result for spec in load([file]) for case in expand(spec)]
        found = [] if executor.target.version else ["load() gives no version of torch"]
    return found + [
        f"{result.spec} gave {result.verdict}, not {_RULES[result.spec][0]}: {result.message}"
        for result in results
        if result.seen != [_RULES[result.spec][0]]
    ]
