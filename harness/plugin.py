"""The pytest plugin. It adds options everywhere, and does more only where there are specs."""

from collections.abc import Generator

import pytest

from harness.session import discovery, options


def pytest_addoption(parser: pytest.Parser) -> None:
    options.add(parser)


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(parser: pytest.Parser, args: list[str]) -> Generator[None]:
    yield  # the project's own options come first
    options.add_short_forms(parser, args)


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config: pytest.Config) -> Generator[None, object, object]:
    if not (config.option.help or config.option.version) and discovery.has_specs(config):
        from harness.session.start import activate

        activate(config)
    return (yield)
