"""The plugin's command-line options."""

import argparse
import contextlib
from typing import Any

import pytest

_OPTIONS: dict[str, dict[str, Any]] = {
    "out": {"metavar": "DIR", "help": "where the results go (default: report/ in the rootdir)"},
    "backend": {
        "metavar": "NAME",
        "action": "append",
        "help": "xla (the default), inductor, export or compile:NAME; repeat for more columns",
    },
    "python": {"metavar": "PATH", "help": "run the cases in this interpreter, with its torch"},
    "device": {"metavar": "NAME", "action": "append", "help": "cpu (the default), tpu or both"},
    "full": {"action": "store_true", "help": "also run op_specs/generated/"},
    "dispatches": {
        "metavar": "aten::NAME",
        "action": "append",
        "help": "run only the cases that reach this op, those of op_specs/generated/ too",
    },
    "coverage": {"action": "store_true", "help": "measure op coverage (--full does too)"},
    "shard": {"metavar": "I/N", "help": "run the I-th of N equal parts"},
    "env": {"metavar": "K=V", "action": "append", "help": "a variable for the child processes"},
    "update-expected": {"action": "store_true", "help": "record verdicts in the baselines"},
    "isolation": {
        "choices": ["warm", "fresh"],
        "default": "warm",
        "help": "fresh: a new process for every case; slower, with the same verdicts",
    },
    "memory": {
        "metavar": "GIB",
        "type": float,
        "default": 4.0,
        "help": "what a case may allocate (default: 4)",
    },
}


def _add(parser: pytest.Parser, flag: str, name: str, **overrides: Any) -> None:
    settings = _OPTIONS[name] | {"dest": f"opcov_{name.replace('-', '_')}"} | overrides
    parser.getgroup("opcov").addoption(flag, **settings)


def add(parser: pytest.Parser) -> None:
    for name in _OPTIONS:
        _add(parser, f"--opcov-{name}", name)
    # How `opcov run` calls pytest: these paths and nothing else, under this run id.
    group = parser.getgroup("opcov")
    group.addoption("--opcov-run", help=argparse.SUPPRESS)
    group.addoption("--opcov-spec", action="append", help=argparse.SUPPRESS)
    group.addoption("--opcov-exit-zero", action="store_true", help=argparse.SUPPRESS)
    parser.addini("opcov_specs", "folders in which every YAML file is a spec", type="paths")


def add_short_forms(parser: pytest.Parser, args: list[str]) -> None:
    """Adds `--device` for `--opcov-device`, and so on, unless the project has its own."""
    given = {arg.partition("=")[0] for arg in args}
    taken = {
        flag
        for group in (*parser._groups, parser._anonymous)
        for option in group.options
        for flag in option.names()
    }
    for name in _OPTIONS:
        if f"--{name}" in given - taken:
            with contextlib.suppress(ValueError, argparse.ArgumentError):
                _add(parser, f"--{name}", name, help=argparse.SUPPRESS)
