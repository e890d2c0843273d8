"""The options of one run, checked."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import pytest

from opcov.backends.xla import devices
from opcov.core.errors import BadInput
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

    @classmethod
    def of(cls, config: pytest.Config) -> "Settings":
        option = config.option
        if not 0 < option.opcov_memory < 2**20:
            raise BadInput(f"--memory takes a number of GiB above 0, not {option.opcov_memory:g}")
        inherited = getattr(config, "workerinput", {}).get("opcov_run")
        out = option.opcov_out or config.rootpath / "report"
        device, *further = devices.devices_named(option.opcov_device or ())
        settings = cls(
            run_id=option.opcov_run or inherited or new_run_id(),
            from_cli=bool(option.opcov_run),
            out=config.invocation_params.dir / out,
            device=device,
            further_devices=tuple(further),
            env=devices.parse_env(option.opcov_env or ()),
            update_expected=option.opcov_update_expected,
            isolation=option.opcov_isolation,
            memory=int(option.opcov_memory * 2**30),
            coverage=option.opcov_coverage or option.opcov_full,
            shard=Shard.parse(option.opcov_shard) if option.opcov_shard is not None else None,
        )
        devices.flags(settings.device, settings.env)
        return settings

    def per_device(self) -> list["Settings"]:
        named = (self.device, *self.further_devices)
        return [replace(self, device=device, further_devices=()) for device in named]

    def lease(self) -> Lease:
        return Lease(self.run_id, self.device, self.env)

    def repeated_options(self) -> list[str]:
        """What another command needs in order to see the same verdicts."""
        device = [] if self.device is devices.CPU else ["--device", self.device.name]
        return device + [arg for k, v in self.env.items() for arg in ("--env", f"{k}={v}")]
