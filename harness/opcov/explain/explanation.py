"""Writes what `opcov explain` prints, and the files that go with it."""

import linecache
import re
from collections.abc import Iterator
from pathlib import Path

from opcov.backends.base import Backend
from opcov.core.files import check_writable, write_atomically, writing_to
from opcov.core.jobs import PROGRAM_FILE
from opcov.core.names import digest
from opcov.core.verdicts import UNTESTABLE
from opcov.engine.executor import Executor, JudgedCase
from opcov.explain.diagnosis import Diagnosis, investigate
from opcov.explain.native import native_stack
from opcov.explain.timeline import profile, timeline
from opcov.explain.tree import TreeText
from opcov.isolation import crashlog
from opcov.report.terminal import circumstances, one_line, sizes_text
from opcov.spec.files import display

_TREE_LINES = 80
_FILES = {
    "repro.py": "a standalone program",
    "tree.txt": "the whole tree",
    "last.hlo": "the HLO of the last graph, after the body and condition of any loop",
    "earlier.hlo": "the graphs before it",
    "graph.txt": "the traced graph, as far as it got",
    "core_aten.txt": "the graph after its decomposition",
    "kernel.py": "the code that Inductor generated",
    "backward_kernel.py": "the same for the backward graph",
    "trace.json": "for https://ui.perfetto.dev",
    "crash.log": "what the process wrote",
    "gdb.log": "gdb's whole backtrace",
}


def explain(executor: Executor, judged: JudgedCase, out: Path, *, debug: bool) -> Iterator[str]:
    """Yields the lines of an explanation as they become known, since gdb takes a while."""
    yield from _verdict(executor, judged)
    if judged.result.verdict in UNTESTABLE:
        origin = judged.case.origin
        yield f"\nThe op was not tested. The spec is at {display(origin.file)}:{origin.line}."
        return
    folder = out / f"explain-{folder_name(judged.case.id)}"
    check_writable(folder)
    found = investigate(executor, judged)
    tree = TreeText(found.trace, found.marks, executor.backend.inner_ops)
    yield from _section(_tree_title(found), tree.lines(_TREE_LINES) or ["no op was dispatched"])
    repro = executor.repro(judged)
    where = _python_line(executor.backend, found, repro)
    yield from _section("Cause", found.sentences + ([] if found.crashed else where))
    frames = [line for each in found.trace.raised_in for line in (str(each), f"  {each.code}")]
    yield from _section("The library's frames, innermost last", frames)
    files = found.trace.files | {"repro.py": repro, "tree.txt": "\n".join([*tree.lines(), ""])}
    if found.crashed:
        stack = native_stack(executor, judged, found.log, debug=debug)
        said = crashlog.fatal_message(found.log) or "none"
        said = said if found.log or judged.result.signal else judged.result.message
        lines = [f"signal: {judged.result.signal or 'none'}", f"fatal message: {said}", *where]
        yield from _section("Crash", lines + stack.lines())
        files |= {"crash.log": found.log, "gdb.log": stack.transcript}
    *earlier, last = found.trace.graphs or [""]
    last = "\n".join(filter(None, [*found.trace.computations, last]))
    files |= {"last.hlo": last, "earlier.hlo": "\n".join(dict.fromkeys(earlier))}
    if "profile" in executor.backend.tasks:
        files["trace.json"] = timeline(found.trace, profile(executor, judged, found.trace))
    with writing_to(folder):
        write_atomically(
            {folder / name: [text] for name, text in files.items() if text},
            remove=[folder / name for name in _FILES],  # an old crash.log is not this run's
        )
    listed = [f"{name:<20}{what}" for name, what in _FILES.items() if files.get(name)]
    listed += [] if last or found.trace.files else ["(the run ended before it had a graph)"]
    yield from _section(f"Files in {display(folder.resolve())}", listed)


def folder_name(case_id: str) -> str:
    """Names a case's folder: readably where the id is plain, and never alike for two ids."""
    plain = re.fullmatch(r"([\w.]{1,80})\[([\w-]{1,80})\]", case_id, re.ASCII)
    if plain:
        return f"{plain[1]}-{plain[2]}"
    stem = re.sub(r"[^A-Za-z0-9_.]+", "-", case_id).strip("-.")[:80]
    return f"{stem}+{digest(case_id, 8)}"


def _section(title: str, lines: list[str]) -> list[str]:
    return ["", title, *(f"  {line}" for line in lines)] if lines else []


def _verdict(executor: Executor, judged: JudgedCase) -> Iterator[str]:
    result = judged.result
    yield f"{result.id} on {executor.target.name}: {' or '.join(result.seen)}"
    notes = [one_line(result.message, 600), circumstances(result), result.dtype_note]
    yield from (f"  {note}" for note in notes if note)
    sizes = [size for size in result.sizes if size.sizes]
    width = max((len(sizes_text(size.sizes)) for size in sizes), default=0)
    rows = [
        f"{sizes_text(s.sizes):<{width}}  {s.verdict or 'not judged':<10}  "
        + one_line(s.message, 90)
        for s in sizes
    ]
    yield from _section("Sizes", [row.rstrip() for row in rows])


def _tree_title(found: Diagnosis) -> str:
    judged = found.judged
    size = f" at {sizes_text(judged.seen.sizes)}" if judged.seen.sizes else ""
    if judged.result.verdict == "blocked":
        return f"Ops that make the inputs{size}"
    inputs = zip(judged.job.program.input_names, found.trace.inputs, strict=False)
    given = ", ".join(f"{name}: {shape}" for name, shape in inputs)
    return f"Dispatched ops{size}" + (f" ({one_line(given, 200)})" if given else "")


def _python_line(backend: Backend, found: Diagnosis, repro: str) -> list[str]:
    if found.judged.result.verdict == "pass":
        return []
    if (place := found.place) is None:
        lines = enumerate(repro.splitlines(), 1) if found.trace.stage == "read-back" else ()
        reads = [(n, line) for n, line in lines if backend.reads_back(line)]
        return [f"Python line (repro.py:{n}): {line.strip()}" for n, line in reads]
    if place.file != PROGRAM_FILE:
        code = linecache.getline(place.file, place.line).strip()
        return [f"Python line ({display(Path(place.file))}:{place.line}): {code}"]
    # The repro has the program's functions under a head of another length.
    program = found.judged.job.program
    head, own_head = (text.rpartition(program.data)[0] for text in (repro, program.source))
    line = place.line + head.count("\n") - own_head.count("\n")
    return [f"Python line (repro.py:{line}): {repro.splitlines()[line - 1].strip()}"]
