"""Gives each process of a session its part: running cases, recording them, or both."""

import pytest

from opcov.backends import registry
from opcov.core.errors import BadInput
from opcov.engine.settings import Settings
from opcov.isolation.connection import new_run_id
from opcov.pytest_plugin.collector import Collector
from opcov.spec.shard import Shard


def activate(config: pytest.Config) -> None:
    settings = _settings(config)
    collector = Collector(config, settings)
    config.pluginmanager.register(collector, "opcov-collector")
    if not hasattr(config, "workerinput"):
        # Not in workers, which would each import the templates for nothing.
        from opcov.pytest_plugin.recorder import ResultsRecorder
        from opcov.pytest_plugin.scheduling import Scheduling

        config.pluginmanager.register(Scheduling(config, settings), "opcov-scheduling")
        config.pluginmanager.register(
            ResultsRecorder(config, settings, collector), "opcov-recorder"
        )


def _settings(config: pytest.Config) -> Settings:
    """Checks the session's options, and turns them into the engine's settings."""
    option = config.option
    if not 0 < option.opcov_memory < 2**20:
        raise BadInput(f"--memory takes a number of GiB above 0, not {option.opcov_memory:g}")
    inherited = getattr(config, "workerinput", {}).get("opcov_run")
    out = option.opcov_out or config.rootpath / "report"
    chosen = option.opcov_backend, option.opcov_device, option.opcov_env
    names, devices, env = (values or () for values in chosen)
    backend, *further = registry.select(names, devices, env, option.opcov_python)
    return Settings(
        run_id=option.opcov_run or inherited or new_run_id(),
        from_cli=bool(option.opcov_run),
        out=config.invocation_params.dir / out,
        backend=backend,
        further_backends=tuple(further),
        update_expected=option.opcov_update_expected,
        isolation=option.opcov_isolation,
        memory=int(option.opcov_memory * 2**30),
        coverage=option.opcov_coverage or option.opcov_full,
        shard=Shard.parse(option.opcov_shard) if option.opcov_shard is not None else None,
    )
