"""A device is a description; the code that runs cases is the same for all."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from opcov.backends.xla.chips import Chips, find_tpu
from opcov.core.errors import BadInput

# (rtol, atol). Integers and booleans must be equal.
Tolerances = Mapping[str, tuple[float, float]]


@dataclass(frozen=True)
class Device:
    name: str
    hardware: str  # what torch_xla must report in a child
    environment: Mapping[str, str]
    startup_seconds: float
    retry_seconds: float  # between attempts to open it
    tolerances: Tolerances
    # Set where a chip serves one process at a time. Raises CannotRun if there is none.
    find_chips: Callable[[], Chips] | None = None
    matmul_precision: str | None = None
    # torch_xla's counters for ops that take one bfloat16 pass at any matmul precision. A case
    # that ran one is held to bfloat16's tolerance.
    coarse_ops: tuple[str, ...] = ()
    missing_dtypes: tuple[str, ...] = ()
    # Variables that change the generated code. They are inherited, and recorded among the flags.
    recorded_variables: tuple[str, ...] = ()


CPU = Device(
    name="cpu",
    hardware="CPU",
    environment={"PJRT_DEVICE": "CPU"},
    startup_seconds=60,
    retry_seconds=0.1,
    tolerances={
        "float16": (4e-3, 2e-3),
        "bfloat16": (2e-2, 1e-2),
        "float32": (1e-4, 1e-5),
        "complex64": (1e-4, 1e-5),
        "float64": (1e-7, 1e-8),
        "complex128": (1e-7, 1e-8),
    },
)
TPU = Device(
    name="tpu",
    hardware="TPU",
    environment={"PJRT_DEVICE": "TPU"},
    startup_seconds=180,
    retry_seconds=10,
    # On a TPU, JAX's tests allow 2e-4 for exp, log, sin and the like, and 1e-3 for lgamma, as
    # both rtol and atol. The hardware has no true float64.
    tolerances={
        **CPU.tolerances,
        **dict.fromkeys(("float32", "complex64", "float64"), (1e-3, 1e-3)),
    },
    find_chips=find_tpu,
    matmul_precision="highest",
    # Forward convolution is here for its transposed form, which shares the counter.
    coarse_ops=(
        "xla::einsum",
        "xla::convolution_overrideable",
        "xla::convolution_backward_overrideable",
    ),
    missing_dtypes=("complex128",),
    recorded_variables=("LIBTPU_INIT_ARGS", "TPU_LIBRARY_PATH"),
)
DEVICES = {device.name: device for device in [CPU, TPU]}

# Inherited settings that would change verdicts behind the user's back.
_DROPPED = (
    "XLA_", "PT_XLA_", "PJRT_", "LTC_", "CPU_NUM_DEVICES", "TF_CPP_", "MALLOC_",
    "TORCH_SHOW_CPP_STACKTRACES", "PYTHONOPTIMIZE", "PYTHONWARNINGS", "PYTEST_",
    "TPU_PROCESS_ADDRESSES", "TPU_PROCESS_PORT", "TPU_VISIBLE_DEVICES",
)  # fmt: skip
_RESERVED = ("PJRT_DEVICE", "PT_XLA_DEBUG")


def parse_env(settings: Iterable[str]) -> dict[str, str]:
    parsed = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not (name and equals):
            raise BadInput(f"--env takes NAME=VALUE, not {setting!r}")
        parsed[name] = value
    return parsed


def device_named(name: str) -> Device:
    if name.strip().lower() not in DEVICES:
        raise BadInput(f"unknown device {name!r} (one of: {', '.join(DEVICES)})")
    return DEVICES[name.strip().lower()]


def devices_named(values: Iterable[str]) -> list[Device]:
    """Each value may list several, with commas. No value means the CPU."""
    named = [device_named(name) for value in values for name in value.split(",")]
    return [device for device in DEVICES.values() if device in (named or [CPU])]


def flags(device: Device, user_env: Mapping[str, str]) -> dict[str, str]:
    """The settings that every verdict assumes. They are recorded with the results."""
    for name in user_env:
        if name.startswith(_RESERVED):
            raise BadInput(f"--env cannot set {name}: opcov needs it to observe the device")
    return {
        **device.environment,
        "XLA_EXPERIMENTAL": "nonzero:masked_select:nms",
        # Fills fresh and freed memory, so that reading it fails the same way in any process.
        "MALLOC_PERTURB_": "165",
        **{name: os.environ[name] for name in device.recorded_variables if os.environ.get(name)},
        **user_env,
    }


def child_environment(device: Device, user_env: Mapping[str, str]) -> dict[str, str]:
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(_DROPPED)}
    housekeeping = {
        # Workers are the parallelism; a thread pool in each would only compete for cores.
        "OMP_NUM_THREADS": "1",
        "OPENBLAS_NUM_THREADS": "1",
        "PYTHONHASHSEED": "0",
        "XLA_COMPILATION_CACHE_SIZE": "1024",
    }
    return inherited | housekeeping | flags(device, user_env)
