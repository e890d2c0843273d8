"""Finds TPU chips through sysfs."""

import importlib.util
import os
import resource
from pathlib import Path

from opcov.backends.chips import Chips
from opcov.core.errors import CannotRun

SYSFS_VARIABLE = "OPCOV_SYSFS"
_GOOGLE = "0x1ae0"
_GENERATIONS = {"0x005e": "v4", "0x0062": "v5p", "0x0063": "v5e", "0x006f": "v6e", "0x0076": "7x"}
_V2_OR_V3 = "0x0027"
_BY_SUBSYSTEM = {"0x004e": "v2", "0x004f": "v3"}


class TpuChips(Chips):
    def environment(self, index: int) -> dict[str, str]:
        # Without all three a process takes every chip of the host.
        return {
            "TPU_VISIBLE_CHIPS": str(index),
            "TPU_CHIPS_PER_PROCESS_BOUNDS": "1,1,1",
            "TPU_PROCESS_BOUNDS": "1,1,1",
        }


def allow_locked_memory() -> None:
    """Raises the limit on locked memory as far as allowed, since libtpu locks its buffers."""
    _, hard = resource.getrlimit(resource.RLIMIT_MEMLOCK)
    resource.setrlimit(resource.RLIMIT_MEMLOCK, (hard, hard))


def scan() -> Chips:
    """Reads files only: torch_xla's own helpers would ask a metadata server."""
    bus = Path(os.environ.get(SYSFS_VARIABLE, "/sys"), "bus/pci/devices")
    found: dict[str, str] = {}
    for function in sorted(bus.glob("*")):
        if generation := _generation(function):
            # A 7x chip shows as two functions of one PCI device.
            found[function.name.rpartition(".")[0] if generation == "7x" else function.name] = (
                generation
            )
    if not found:
        raise CannotRun(
            f"--device tpu needs a TPU, and {bus} lists none. "
            "Run this on a TPU VM (in Docker, with --privileged), or use --device cpu."
        )
    return TpuChips(next(iter(found.values())), _visible(len(found)))


def find_tpu() -> Chips:
    chips = scan()
    if "TPU_LIBRARY_PATH" not in os.environ and importlib.util.find_spec("libtpu") is None:
        raise CannotRun("there is a TPU, but no libtpu. To fix: pip install 'torch_xla[tpu]'")
    return chips


def _generation(function: Path) -> str | None:
    def read(name: str) -> str:
        return (function / name).read_text().strip()

    try:
        if read("vendor") != _GOOGLE:  # which also makes the VM's network and disk devices
            return None
        if read("device") == _V2_OR_V3:
            return _BY_SUBSYSTEM.get(read("subsystem_device"))
        return _GENERATIONS.get(read("device"))
    except OSError:
        return None


def _visible(count: int) -> tuple[int, ...]:
    """A user who has set TPU_VISIBLE_CHIPS means the other chips to be left alone."""
    wanted = os.environ.get("TPU_VISIBLE_CHIPS", "").strip()
    if not wanted:
        return tuple(range(count))
    names = [name.strip() for name in wanted.split(",")]
    if not set(names) <= set(map(str, range(count))):
        raise CannotRun(f"TPU_VISIBLE_CHIPS={wanted}, but the chips here are 0 to {count - 1}")
    return tuple(sorted(set(map(int, names))))
