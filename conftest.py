"""Loads the plugin in a checkout that is not installed, and skips XLA where it has no wheel."""

import platform

import pytest

from opcov.pytest_plugin import plugin

NO_WHEEL = "torch_xla has no aarch64 wheel: NOTHING RAN ON XLA"


def pytest_addoption(pluginmanager: pytest.PytestPluginManager) -> None:
    if not pluginmanager.is_registered(plugin):
        pluginmanager.register(plugin, "opcov")  # does nothing under -p no:opcov


def _has_no_wheel() -> bool:
    return platform.machine() in ("aarch64", "arm64")


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    for item in items if _has_no_wheel() else ():
        if item.path.suffix != ".py" or "xla" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.skip(reason=NO_WHEEL))


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    if _has_no_wheel():
        terminalreporter.write_sep("!", NO_WHEEL, red=True)
