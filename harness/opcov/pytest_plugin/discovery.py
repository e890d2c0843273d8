"""Which of the files that pytest comes across are specs."""

import re
import warnings
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest

from opcov.spec import files


@dataclass(frozen=True)
class _Guess:
    """What was found in a YAML file that nobody declared to be a spec."""

    is_spec: bool = False
    fault: str = ""  # why a file that looks like a spec is none


_GUESSES = pytest.StashKey[dict[Path, _Guess]]()


def _arguments(config: pytest.Config) -> list[Path]:
    base = config.invocation_params.dir
    return [(base / arg.partition("::")[0]).resolve() for arg in config.args]


def has_specs(config: pytest.Config) -> bool:
    """Looks for a spec without collecting, which xdist's controller never does."""
    if config.option.opcov_run:
        return True
    skipped = config.getini("norecursedirs")
    return any(
        is_spec(config, file)
        for path in _arguments(config)
        for file in ([path] if path.is_file() else files.walk(path, skip=skipped))
    )


def is_spec(config: pytest.Config, file: Path) -> bool:
    """Whether the file is opcov's to run, so that a fault in it stops the session."""
    if not files.is_yaml(file):
        return False
    if _is_declared(config, file):
        return file.parent.name != files.BASELINE_FOLDER
    return _guess(config, file).is_spec


def warn_if_invalid(config: pytest.Config, file: Path) -> None:
    """Names a file that looks like a spec and is passed over."""
    # pytest also shows us the files beside one that was named.
    if not files.is_yaml(file) or not any(map(file.resolve().is_relative_to, _arguments(config))):
        return
    if _is_declared(config, file) or not _guess(config, file).fault:
        return
    warning = pytest.PytestCollectionWarning(
        f"opcov did not run {files.display(file)}, which looks like a spec file but has no valid "
        f"spec. If it is none, leave it out with --ignore. {_guess(config, file).fault}"
    )
    try:
        warnings.warn_explicit(warning, type(warning), str(file), 1)
    except pytest.PytestCollectionWarning:  # `-W error` must not let the file stop the session
        message = warnings.WarningMessage(warning, type(warning), str(file), 1)
        config.hook.pytest_warning_recorded.call_historic(
            kwargs={"warning_message": message, "when": "collect", "nodeid": "", "location": None}
        )


def _is_declared(config: pytest.Config, file: Path) -> bool:
    if any(map(file.is_relative_to, config.getini("opcov_specs"))):
        return True
    return files.in_spec_folder(file) and _is_ours(files.home(file))


@cache
def _is_ours(folder: Path) -> bool:
    """Whether a folder called op_specs is opcov's, and not another tool's."""
    return bool(_baselines(folder)) or any(files.spec_signs(f) == 3 for f in files.walk(folder))


def _baselines(folder: Path) -> list[Path]:
    return list((folder / files.BASELINE_FOLDER).glob("*-[0-9]*.[0-9]*.json"))


def _has_run_before(file: Path) -> bool:
    """Whether a baseline has a case of one of the file's top-level keys."""
    with suppress(OSError):
        keys = re.findall(r"^([\w.-]+):", file.read_text("utf-8-sig", "replace"), re.MULTILINE)
        recorded = "".join(b.read_text("utf-8", "replace") for b in _baselines(files.home(file)))
        return any(f'"{key}[' in recorded for key in keys)
    return False


def _guess(config: pytest.Config, file: Path) -> _Guess:
    guesses = config.stash.setdefault(_GUESSES, {})
    if file not in guesses:
        needed = 2 if files.in_spec_folder(file) or file in _arguments(config) else 3
        guesses[file] = _read(file) if files.spec_signs(file) >= needed else _Guess()
    return guesses[file]


def _read(file: Path) -> _Guess:
    from opcov.spec.loader import Loader  # not at the top: it imports pydantic

    loader = Loader()
    if loader.load(file) or _has_run_before(file):
        return _Guess(is_spec=True)
    return _Guess(fault="\n".join(map(str, loader.faults[:3])))


def is_left_out(config: pytest.Config, folder: Path) -> bool:
    """Whether this is the catalog, with neither --full nor a part of op_specs/ named."""
    if not files.is_catalog(folder) or config.option.opcov_full or config.option.opcov_dispatches:
        return False
    named = config.args_source == pytest.Config.ArgsSource.ARGS
    return not (named and any(path.is_relative_to(folder.parent) for path in _arguments(config)))
