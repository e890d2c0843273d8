"""PyTorch/XLA as a backend: lazy tensors on XLA:CPU or XLA:TPU."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from opcov.backends.base import Backend
from opcov.backends.chips import Chips
from opcov.backends.xla import chips, failures, graphs
from opcov.backends.xla.devices import DEVICES, XlaDevice
from opcov.core.errors import BadInput

if TYPE_CHECKING:
    from opcov.backends.repro import Repro
    from opcov.backends.runtime import Runtime

_RESERVED = ("PJRT_DEVICE", "PT_XLA_DEBUG")


class XlaBackend(Backend):
    """Its methods import what they need themselves, so that the fork server can start sooner."""

    name = "xla"
    devices = DEVICES
    modes = ("forward", "backward", "synced", "profiled", "no_dispatcher")
    dropped_variables = (
        "XLA_", "PT_XLA_", "PJRT_", "LTC_", "CPU_NUM_DEVICES", "TF_CPP_",
        "TPU_PROCESS_ADDRESSES", "TPU_PROCESS_PORT", "TPU_VISIBLE_DEVICES",
    )  # fmt: skip
    tasks: ClassVar[Mapping[str, str]] = {
        "op lists": "opcov.backends.xla.dispatched:op_lists",
        "dispatched": "opcov.backends.xla.dispatched:dispatched",
        "reached": "opcov.backends.xla.dispatched:dispatched",
        "trace": "opcov.backends.xla.traced_runs:trace",
        "profile": "opcov.backends.xla.traced_runs:profile",
        "inspect": "opcov.backends.xla.inspection:inspect",
    }
    inner_ops = ("aten::_propagate_xla_data", "aten::to", "aten::_to_cpu")
    native_libraries = ("XLAC", "libtpu")
    issues_at = "pytorch/xla"
    device: XlaDevice

    def __init__(self, device: XlaDevice | None = None, env: Mapping[str, str] | None = None):
        super().__init__(device, env)
        for name in self.env:
            if name.startswith(_RESERVED):
                raise BadInput(f"--env cannot set {name}: opcov needs it to observe the device")

    def check_installation(self) -> None:
        from opcov.backends.xla.installation import check_versions

        check_versions()

    def find_chips(self) -> Chips | None:
        if found := super().find_chips():
            chips.allow_locked_memory()
        return found

    def flags(self) -> dict[str, str]:
        dynamic_sizes = {"XLA_EXPERIMENTAL": "nonzero:masked_select:nms"}
        return {**self.device.environment, **dynamic_sizes, **super().flags()}

    def environment(self) -> dict[str, str]:
        return {"XLA_COMPILATION_CACHE_SIZE": "1024"} | super().environment()

    def runtime_options(self) -> dict[str, Any]:
        names = ("hardware", "matmul_precision", "coarse_ops")
        return {name: getattr(self.device, name) for name in names}

    def target_fields(self) -> dict[str, Any]:
        no_chip = {} if self.device.find_chips else {"libtpu": None}
        return {"matmul_precision": self.device.matmul_precision, **no_chip}

    def refuses_by_itself(self, message: str) -> bool:
        return bool(failures.ABOUT_SIZES.search(message))

    def machine_trouble(self, log: str) -> str:
        return failures.machine_trouble(log)

    def explain_failed_start(self, log: str, ending: str) -> str:
        return failures.explain_failed_start(log, ending)

    def explain_slow_import(self) -> str:
        from opcov.backends.xla.installation import METADATA_ADVICE

        return METADATA_ADVICE

    def write_repro(self, repro: "Repro") -> str:
        from opcov.backends.xla.repro import XlaRepro

        return XlaRepro(repro, self.device).source()

    def reads_back(self, line: str) -> bool:
        from opcov.backends.xla.repro import READS_BACK

        return bool(READS_BACK.match(line))

    def graphs_in(self, dump: str) -> list[str]:
        return graphs.in_dump(dump)

    @classmethod
    def load(cls, *, whole: bool) -> dict[str, str]:
        from opcov.backends.xla import installation

        versions = installation.load()
        if whole:
            installation.load_the_rest()
        return versions

    @classmethod
    def open(cls, **options: Any) -> "Runtime":
        from opcov.backends.xla.runtime import XlaRuntime

        return XlaRuntime(**options)
