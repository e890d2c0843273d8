import linecache
import textwrap

import pytest
import torch
import torch.nn.functional as F

from opcov.scan.calls.journal import Journal, read
from opcov.scan.calls.recording import recording


@pytest.fixture
def traced(tmp_path):
    """Runs code while recording. `x` is [12, 4], and `mask` keeps 5 of its rows."""

    def run(code, list_reads=True, **names):
        file, journal_file = tmp_path / "program.py", tmp_path / "journal"
        file.write_text(textwrap.dedent(code).lstrip("\n"))
        linecache.checkcache(str(file))
        journal_file.unlink(missing_ok=True)
        x = torch.randn(12, 4, generator=torch.Generator().manual_seed(0))
        names = {"torch": torch, "F": F, "x": x, "mask": torch.arange(12) % 5 < 2} | names
        names["mask"][0] = False
        journal = Journal(journal_file)
        with recording(journal, list_reads=list_reads) as mode:
            mode.tracker.sources.hold([str(file)])
            exec(compile(file.read_text(), str(file), "exec"), names)
        journal.close()
        trace = read(journal_file)
        trace.names = names
        return trace

    return run
