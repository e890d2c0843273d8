"""torch.compile and torch.export as backends. docs/backends.md describes them."""

import re
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from opcov.backends.base import CPU_TOLERANCES, Backend, Device
from opcov.core.errors import BadInput
from opcov.core.names import device_of_compiler

if TYPE_CHECKING:
    from opcov.backends.repro import Repro
    from opcov.backends.runtime import Runtime


def one_device(name: str, *recorded_variables: str) -> dict[str, Device]:
    """The `devices` of a backend that runs on the host. Its targets and baselines get this name."""
    recorded = ("ATEN_CPU_CAPABILITY", *recorded_variables)
    return {name: Device(name=name, tolerances=CPU_TOLERANCES, recorded_variables=recorded)}


class TracedBackend(Backend):
    """What the two compilers share. Methods do their own imports, so the parent needs no torch."""

    traces = True
    dropped_variables = (
        "TORCHINDUCTOR_", "TORCHDYNAMO_", "TORCH_DYNAMO", "TORCHEXPORT_", "TORCH_COMPILE",
        "TORCH_BISECT_", "TORCH_FAKE_", "TORCH_LOGS", "TORCH_TRACE", "AOT_",
        "INDUCTOR_", "FAKE_ALLOW_META", "PT2_",
    )  # fmt: skip
    tasks: ClassVar[Mapping[str, str]] = {
        "reached": "opcov.backends.traced.reached:reached",
        "trace": "opcov.backends.traced.examining:trace",
        "inspect": "opcov.backends.traced.examining:inspect",
    }

    def refuses_by_itself(self, message: str) -> bool:
        return message.startswith(("Unsupported: ", "UserError: "))


class CompileBackend(TracedBackend):
    """torch.compile, with the backend that Dynamo knows by the name `compiler`."""

    compiler: ClassVar[str]

    def runtime_options(self) -> dict[str, Any]:
        return {"compiler": self.compiler}

    def write_repro(self, repro: "Repro") -> str:
        from opcov.backends.traced.repro import CompileRepro

        return CompileRepro(repro, self.compiler).source()

    @classmethod
    def load(cls, *, whole: bool) -> dict[str, str]:
        from opcov.backends.traced import installation

        return installation.load("aot_eager")  # the real compiler might open a device

    @classmethod
    def open(cls, **options: Any) -> "Runtime":
        from opcov.backends.traced.compiling import CompileRuntime

        return CompileRuntime(**options)


class InductorBackend(CompileBackend):
    name = compiler = "inductor"
    devices = one_device(name, "CXX")

    def flags(self) -> dict[str, str]:
        return {"OMP_NUM_THREADS": "1"} | super().flags()  # it is written into the kernels

    def environment(self) -> dict[str, str]:
        return super().environment() | {"TORCHINDUCTOR_COMPILE_THREADS": "1"}

    @classmethod
    def load(cls, *, whole: bool) -> dict[str, str]:
        from opcov.backends.traced import installation

        return installation.load("inductor")

    @classmethod
    def unload(cls) -> None:
        from opcov.backends.traced import scratch

        scratch.remove()

    @classmethod
    def open(cls, **options: Any) -> "Runtime":
        from opcov.backends.traced.inductor import InductorRuntime

        return InductorRuntime()


class ExportBackend(TracedBackend):
    name = "export"
    devices = one_device(name)
    modes = ("forward",)  # an exported program has no backward graph

    def write_repro(self, repro: "Repro") -> str:
        from opcov.backends.traced.repro import ExportRepro

        return ExportRepro(repro).source()

    @classmethod
    def load(cls, *, whole: bool) -> dict[str, str]:
        from opcov.backends.traced import installation

        return installation.load(None)

    @classmethod
    def open(cls, **options: Any) -> "Runtime":
        from opcov.backends.traced.exporting import ExportRuntime

        return ExportRuntime()


@cache
def compiling_with(compiler: str) -> type[Backend]:
    """The backend `compile:NAME`."""
    if not re.fullmatch(r"[A-Za-z]\w{0,63}", compiler, re.ASCII):
        raise BadInput(
            f"compile:{compiler} names no backend of Dynamo's, as compile:aot_eager does"
        )
    if compiler == "inductor":
        return InductorBackend
    fields = {"name": f"compile:{compiler}", "compiler": compiler}
    # The server looks the class up by its name, and learns the compiler from `runtime_options`.
    found_as = {"__module__": __name__, "devices": one_device(device_of_compiler(compiler))}
    return type(CompileBackend.__name__, (CompileBackend,), fields | found_as)
