"""Does all of a fix but the runs on XLA, in this process, which takes milliseconds."""

import contextlib
import io
import tempfile
import textwrap
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import torch

from opcov.fix import probe
from opcov.fix.file_fix import FileFix
from opcov.fix.source import Source

EVERYWHERE = SimpleNamespace(problem=lambda lines: True, mask_on_host=lambda lines: False)


def run(source, **given):
    """The program's variables, and what it printed. Its variable `step` counts the steps."""
    space = {"__name__": "__main__", **given}
    with (
        mock.patch.object(probe, "current_step", side_effect=lambda: space.get("step", 0)),
        contextlib.redirect_stdout(io.StringIO()) as printed,
        torch.random.fork_rng(devices=[]),
    ):
        torch.manual_seed(0)
        exec(compile(source, "program.py", "exec"), space)
    return space, printed.getvalue()


def mend(source, **given):
    raw = textwrap.dedent(source).encode() if isinstance(source, str) else source
    with tempfile.TemporaryDirectory() as folder:
        fix = FileFix(Source(Path("program.py"), raw), EVERYWHERE, Path(folder))
        run(fix.recording(), **given)
        fix.make_plan()
        while fix.plan.chains:
            run(fix.with_trials(), **given)
            if fix.judge_trials():
                break
            fix.make_plan()
    return fix
