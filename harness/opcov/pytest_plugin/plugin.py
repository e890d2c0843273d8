"""The pytest plugin. It adds options everywhere, and does more only where there are specs."""

import sys
from collections.abc import Generator
from pathlib import Path

import pytest

from opcov.core.errors import OpcovError
from opcov.pytest_plugin import discovery, options


def pytest_addoption(parser: pytest.Parser) -> None:
    options.add(parser)


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(parser: pytest.Parser, args: list[str]) -> Generator[None]:
    yield  # the project's own options come first
    options.add_short_forms(parser, args)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> None:
    discovery.warn_if_invalid(parent.config, file_path)


# A wrapper, because xdist counts its workers in this hook and must see ours by then.
@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config: pytest.Config) -> Generator[None, object, object]:
    if not (config.option.help or config.option.version) and discovery.has_specs(config):
        from opcov.pytest_plugin.start import activate

        try:
            activate(config)
        except OpcovError as error:
            print(error, file=sys.stderr)
            raise SystemExit(error.exit_code) from None
    return (yield)
