"""The open device under a whole program: its steps, counters and values.

The private names here hold for torch_xla 2.6 to 2.9.
"""

from collections import Counter
from collections.abc import Sequence

import torch
import torch_xla
import torch_xla.core.xla_model as xm

from opcov.backends.xla.chips import allow_locked_memory
from opcov.backends.xla.devices import XlaDevice

_XLAC = torch_xla._XLAC
# Listed as a fallback, but it is how a number is read.
_READ = "aten::_local_scalar_dense"


class ProgramDevice:
    """Opens the device. That must come before any backward pass."""

    def __init__(self, device: XlaDevice, *, dynamic: bool, precise: bool) -> None:
        allow_locked_memory()
        if precise and device.matmul_precision:
            _XLAC._xla_set_mat_mul_precision(device.matmul_precision)
        self.device: torch.device = torch_xla.device()
        if (hardware := xm.xla_device_hw(self.device)) != device.hardware:
            raise RuntimeError(f"torch_xla opened a {hardware}, not a {device.hardware}")
        self._marker = _XLAC._xla_step_marker
        self._on_host: Counter[str] = Counter()
        # The program must not reset what is counted here, nor hide compiles in a cache on disk.
        for name in ("_clear_xla_counters", "_clear_xla_metrics"):
            setattr(_XLAC, name, lambda: None)
        torch_xla.runtime.initialize_cache = lambda *args, **kwargs: None
        if dynamic:
            self._dispatcher = torch._C._EnablePythonDispatcher()
            self._dispatcher.__enter__()  # type: ignore[no-untyped-call]

    def sync(self) -> None:
        self._marker(str(self.device), [], wait=True)
        xm.wait_device_ops()

    def compiles(self) -> int:
        return _XLAC._xla_counter_value("UncachedCompile") or 0

    def compile_seconds(self) -> float:
        metric = _XLAC._xla_metric_data("CompileTime")
        return metric[1] / 1e9 if metric else 0

    def host_work(self) -> tuple[Counter[str], int]:
        """The ops that fell back, and how many numbers were read, since the last call."""
        ops: Counter[str] = Counter()
        for name in _XLAC._get_executed_fallback_ops():
            if new := _XLAC._xla_counter_value(name) - self._on_host[name]:
                ops[name] = new
                self._on_host[name] += new
        return ops, ops.pop(_READ, 0)

    def read(self, tensors: Sequence[torch.Tensor]) -> list[torch.Tensor]:
        """Fetches tensors in one graph. Each .cpu() would compile its own."""
        return list(_XLAC._xla_get_cpu_tensors([t.resolve_conj().resolve_neg() for t in tensors]))

    def graph_of(self, tensors: Sequence[torch.Tensor]) -> object:
        """A value that is equal for tensors that one compiled graph would compute."""
        return _XLAC._get_graph_hash(list(tensors))
