"""Gives each process of a session its part: running cases, recording them, or both."""

import pytest

from harness.errors import BadInput
from harness.session.settings import Settings


def activate(config: pytest.Config) -> None:
    try:
        settings = Settings.of(config)
    except BadInput as error:
        raise pytest.UsageError(str(error)) from None
    from harness.session.collector import Collector

    collector = Collector(config, settings)
    config.pluginmanager.register(collector, "opcov-collector")
    if not hasattr(config, "workerinput"):
        from harness.session.recorder import Recorder
        from harness.session.scheduling import Scheduling

        scheduling = Scheduling(config, settings)
        config.pluginmanager.register(scheduling, "opcov-scheduling")
        config.pluginmanager.register(Recorder(config, settings, collector), "opcov-recorder")
