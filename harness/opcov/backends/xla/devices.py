"""XLA's devices. Each is a description; the code that runs cases is the same for all."""

from collections.abc import Mapping
from dataclasses import dataclass

from opcov.backends.base import CPU_TOLERANCES, Device
from opcov.backends.xla.chips import find_tpu


@dataclass(frozen=True, kw_only=True)
class XlaDevice(Device):
    hardware: str  # what torch_xla must report in a child
    environment: Mapping[str, str]
    matmul_precision: str | None = None
    # torch_xla's counters for ops that take one bfloat16 pass at any matmul precision. A case
    # that ran one is held to bfloat16's tolerance.
    coarse_ops: tuple[str, ...] = ()


CPU = XlaDevice(
    name="cpu", hardware="CPU", environment={"PJRT_DEVICE": "CPU"}, tolerances=CPU_TOLERANCES
)
TPU = XlaDevice(
    name="tpu",
    hardware="TPU",
    environment={"PJRT_DEVICE": "TPU"},
    startup_seconds=180,
    retry_seconds=10,
    # On a TPU, JAX's tests allow 2e-4 for exp, log, sin and the like, and 1e-3 for lgamma, as
    # both rtol and atol. The hardware has no true float64.
    tolerances={
        **CPU_TOLERANCES,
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
