"""Which of the files that pytest comes across are specs."""

from pathlib import Path

import pytest

from opcov.spec import files


def _arguments(config: pytest.Config) -> list[Path]:
    base = config.invocation_params.dir
    return [(base / arg.partition("::")[0]).resolve() for arg in config.args]


def has_specs(config: pytest.Config) -> bool:
    """Asked before collection, which xdist's controller never does."""
    if config.option.opcov_run:
        return True
    skipped = config.getini("norecursedirs")
    return any(
        is_spec(config, file)
        for path in _arguments(config)
        for file in ([path] if path.is_file() else files.walk(path, skip=skipped))
    )


def is_spec(config: pytest.Config, file: Path) -> bool:
    if not files.is_yaml(file):
        return False
    folders = config.getini("opcov_specs")
    if files.in_spec_folder(file) or any(map(file.is_relative_to, folders)):
        return file.parent.name != files.BASELINE_FOLDER
    return files.spec_signs(file) >= (2 if file in _arguments(config) else 3)


def is_left_out(config: pytest.Config, folder: Path) -> bool:
    """The catalog runs with --full, or when op_specs/ or a part of it is named."""
    if not files.is_catalog(folder) or config.option.opcov_full:
        return False
    named = config.args_source == pytest.Config.ArgsSource.ARGS
    return not (named and any(path.is_relative_to(folder.parent) for path in _arguments(config)))
