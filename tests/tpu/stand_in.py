"""The TPU's description with XLA:CPU behind it. No test may point torch_xla at a TPU.

As a pytest plugin (-p tests.tpu.stand_in) it takes the place of `--device tpu`.
"""

import hashlib
import os
from dataclasses import replace

from opcov.backends.xla import chips, devices


def make_sysfs(root, *functions):
    """Each function is (PCI address, vendor, device, subsystem)."""
    (root / "bus/pci/devices").mkdir(parents=True)
    for address, *ids in functions:
        folder = root / "bus/pci/devices" / address
        folder.mkdir()
        for name, value in zip(["vendor", "device", "subsystem_device"], ids, strict=True):
            (folder / name).write_text(f"{value}\n")
    return root


def v5e(count):
    return [(f"0000:00:0{index}.0", "0x1ae0", "0x0063", "0x00af") for index in range(count)]


def _made_up_chips():
    """With locks of their own, so that tests can run side by side."""
    tree = os.environ[chips.SYSFS_VARIABLE]
    return replace(chips.scan(), lock_prefix=hashlib.sha256(tree.encode()).hexdigest())


STAND_IN = replace(
    devices.TPU,
    hardware="CPU",
    environment=devices.CPU.environment,
    find_chips=_made_up_chips,
    retry_seconds=0.01,
)


def pytest_addoption():
    devices.DEVICES["tpu"] = STAND_IN
