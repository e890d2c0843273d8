"""Puts off the quarter of torch_xla's import that only torch.compile needs: Inductor."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

BRIDGE = "torch_xla._dynamo.dynamo_bridge"
# Where a test shows that the bridge changes no kernel that a case can reach.
RELEASES = ("2.6", "2.7", "2.8", "2.9")
# The bridge would bring these ops, and a spec can name them with no import.
_OPS = "torch.ao.quantization.fx._decomposed"


class _StandIn(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):  # `inspect` asks every module for its file
            raise AttributeError(name)
        self.withdraw()
        return getattr(importlib.import_module(self.__name__), name)

    def withdraw(self) -> None:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]


@contextmanager
def deferring_inductor() -> Iterator[None]:
    """Whatever imports the bridge meanwhile gets a stand-in, which imports it on first use."""
    stand_in = sys.modules[BRIDGE] = _StandIn(BRIDGE)
    try:
        yield
    finally:
        stand_in.withdraw()
    importlib.import_module(_OPS)
