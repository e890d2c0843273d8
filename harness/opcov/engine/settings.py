"""The options of one run."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from opcov.backends.xla import devices
from opcov.engine.runner import Isolation
from opcov.isolation.lease import Lease, new_run_id
from opcov.isolation.worker import DEFAULT_MEMORY
from opcov.spec.shard import Shard


@dataclass(frozen=True)
class Settings:
    run_id: str = field(default_factory=new_run_id)
    from_cli: bool = False
    out: Path = Path("report")
    device: devices.Device = devices.CPU
    further_devices: tuple[devices.Device, ...] = ()
    env: dict[str, str] = field(default_factory=dict)
    update_expected: bool = False
    isolation: Isolation = "warm"
    memory: int = DEFAULT_MEMORY
    coverage: bool = False
    shard: Shard | None = None

    def per_device(self) -> list["Settings"]:
        named = (self.device, *self.further_devices)
        return [replace(self, device=device, further_devices=()) for device in named]

    def lease(self) -> Lease:
        return Lease(self.run_id, self.device, self.env)

    def repeated_options(self) -> list[str]:
        """What another command needs in order to see the same verdicts."""
        device = [] if self.device is devices.CPU else ["--device", self.device.name]
        return device + [arg for k, v in self.env.items() for arg in ("--env", f"{k}={v}")]
