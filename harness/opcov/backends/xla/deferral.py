"""Puts off a quarter of torch_xla's import: its bridge to torch.compile, which imports Inductor.

A self-contained spec cannot name anything that the bridge adds or changes. The fork server
finishes the import before it forks for any other code.
"""

import importlib
import sys
from types import ModuleType

_BRIDGE = "torch_xla._dynamo.dynamo_bridge"
# Where a test has held program/side_effects.py against what the bridge changes, and where the
# shortcut in seeds.py has run. A release that is added here gets both.
TESTED_RELEASES = ("2.6", "2.7", "2.8", "2.9")


class _StandIn(ModuleType):
    """What torch_xla.stablehlo gets in place of the bridge."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):  # `inspect` asks every module for its file
            raise AttributeError(name)
        return getattr(importlib.import_module(_BRIDGE), name)


def import_torch_xla(release: str) -> ModuleType:
    if release not in TESTED_RELEASES:
        return importlib.import_module("torch_xla")
    sys.modules[_BRIDGE] = _StandIn(_BRIDGE)
    try:
        return importlib.import_module("torch_xla")
    finally:
        del sys.modules[_BRIDGE]


def finish_import() -> None:
    if isinstance(getattr(sys.modules.get("torch_xla.stablehlo"), "dynamo_bridge", None), _StandIn):
        importlib.import_module(_BRIDGE)
