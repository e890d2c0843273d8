"""The environment of a whole-program run. Needs no torch."""

from opcov.backends.xla import devices
from opcov.backends.xla.backend import XlaBackend

PACKAGE = "torch_xla"
DEVICE_TYPE = "xla"
DYNAMIC_FLAGS = {"XLA_EXPERIMENTAL": "nonzero:masked_select:nms"}
DYNAMIC_ADVICE = (
    "set XLA_EXPERIMENTAL=nonzero:masked_select:nms and run the program under "
    "torch._dispatch.python.enable_python_dispatcher()"
)
# An eager run must never take a chip, whatever the program asks for.
EAGER_FLAGS = devices.CPU.environment
# A compiled function would hide its calls.
NO_COMPILE = {"TORCHDYNAMO_DISABLE": "1"}
# Words in a program's source which suggest that it ends its own steps.
SYNC_WORDS = r"mark_step|\bsync\(|barrier=True"
# XLA makes these numbers part of the graph, where others are its inputs.
NUMBERS_IN_GRAPH = (0, 1, -1)
_FOR_CASES_ONLY = ("XLA_EXPERIMENTAL", "MALLOC_PERTURB_", "XLA_COMPILATION_CACHE_SIZE")


def environment(backend: XlaBackend) -> dict[str, str]:
    """The variables with which people run a program: without the flags that cases get."""
    for_cases = backend.environment()
    plain = {name: value for name, value in for_cases.items() if name not in _FOR_CASES_ONLY}
    return plain | NO_COMPILE | backend.env
