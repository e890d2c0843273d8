"""Gives each process of a session its part: running cases, recording them, or both."""

import pytest

from opcov.engine.settings import Settings
from opcov.pytest_plugin.collector import Collector


def activate(config: pytest.Config) -> None:
    settings = Settings.of(config)
    collector = Collector(config, settings)
    config.pluginmanager.register(collector, "opcov-collector")
    if not hasattr(config, "workerinput"):
        # Not in workers, which would each import the templates for nothing.
        from opcov.pytest_plugin.recorder import Recorder
        from opcov.pytest_plugin.scheduling import Scheduling

        config.pluginmanager.register(Scheduling(config, settings), "opcov-scheduling")
        config.pluginmanager.register(Recorder(config, settings, collector), "opcov-recorder")
