"""A bug report in Markdown, under the headings that the compiler's repository asks for."""

import re
from collections.abc import Iterator

from opcov.backends.repro import portable
from opcov.core.places import without_local_paths
from opcov.core.verdicts import Verdict
from opcov.engine.executor import Executor, JudgedCase
from opcov.explain.diagnosis import investigate
from opcov.explain.native import native_stack
from opcov.report.markup import table, text
from opcov.report.terminal import printable, sizes_text
from opcov.results.records import CaseResult

_RIGHT = "The program exits with status 0: it gives what eager PyTorch gives."
# What the op does, and what it should do.
_WORDS: dict[Verdict, tuple[str, str]] = {
    "crash": ("crashes the process", _RIGHT),
    "timeout": ("hangs", _RIGHT),
    "wrong": ("gives a wrong result", _RIGHT),
    "error": ("raises an error", _RIGHT),
    "fallback": ("falls back to the CPU", "The op runs on the device."),
    "recompiles": ("compiles again for each size", "One graph serves every size up to the bound."),
    "blocked": (
        "cannot be given its inputs",
        "The inputs come out dynamic, with the right values.",
    ),
}
_INTRODUCTION = "This program exits non-zero while the fault is there.\n"


def issue(executor: Executor, judged: JudgedCase, repro: str) -> str:
    """Writes a bug report that stands alone, and shows no path of this machine."""
    report = _Report(executor, judged)
    form = report.for_xla if executor.backend.issues_at == "pytorch/xla" else report.for_pytorch
    return "".join(form(fenced(repro, "python")))


class _Report:
    def __init__(self, executor: Executor, judged: JudgedCase) -> None:
        self.executor, self.judged, self.result = executor, judged, judged.result
        self.target = executor.target
        self.dynamic = bool(judged.job.program.dynamic_axes)
        self.does, self.expected = _WORDS[self.result.verdict]

    def for_xla(self, program: str) -> Iterator[str]:
        target = self.target
        yield from self._opening("", "## 🐛 Bug")
        yield fenced(self._portable(self.result.message))
        yield f"\n## To Reproduce\n\n{_INTRODUCTION}{program}"
        yield f"\n## Expected behavior\n\n{self.expected}\n\n## Environment\n\n"
        device = f"{target.device.upper()} {target.chip or ''}"
        yield from self._versions(
            {"Reproducible on XLA backend": device, "torch_xla version": target.torch_xla}
        )
        yield "\n## Additional context\n"
        yield from self._sizes()
        yield fenced(self._diagnosis())
        yield from self._closing()

    def for_pytorch(self, program: str) -> Iterator[str]:
        yield from self._opening(f"[{text(self.target.device)}] ", "### 🐛 Describe the bug")
        yield f"\n{_INTRODUCTION}{program}\nExpected: {self.expected}\n"
        yield from self._sizes()
        yield "\n### Error logs\n"
        yield fenced(self._portable(self.result.message))
        yield fenced(self._diagnosis())
        yield "\n### Versions\n\n"
        yield from self._versions({"Backend": self.target.backend, "C++ compiler": self.target.cxx})
        yield from self._closing()

    def _portable(self, words: str) -> str:
        return without_local_paths(words, [self.judged.job.import_path])

    def _opening(self, tag: str, heading: str) -> Iterator[str]:
        result = self.result
        to_blame = self.dynamic and result.static_verdict != result.verdict
        headline = f"{text(result.op)} {self.does}" + (" with a dynamic shape" if to_blame else "")
        yield f"# {tag}{headline}\n\n{heading}\n\n"
        yield f"{headline} ({result.dtype}, {self.judged.case.mode}). "
        yield f"{_static(result) if self.dynamic else 'All inputs are static.'}\n"

    def _sizes(self) -> Iterator[str]:
        bounds = {name: dim.bound for name, dim in self.judged.case.spec.dynamic_dims.items()}
        rows = (
            [text(sizes_text(s.sizes)), s.verdict or "not judged", text(self._portable(s.message))]
            for s in self.result.sizes
        )
        if self.dynamic:
            yield from table(
                [f"size (bound {text(sizes_text(bounds))})", "outcome", "message"], rows
            )

    def _diagnosis(self) -> str:
        if "trace" not in self.executor.backend.tasks:
            return ""
        found = investigate(self.executor, self.judged)
        lines = found.sentences
        if frames := found.trace.raised_in:
            lines += ["Python frames, innermost last:", *(f"  {frame}" for frame in frames)]
        if found.crashed:
            lines += native_stack(self.executor, self.judged, found.log, debug=True).lines()
        return self._portable("\n".join(lines))

    def _versions(self, own: dict[str, str]) -> Iterator[str]:
        target = self.target
        flags = " ".join(f"{name}={value}" for name, value in portable(target.flags).items())
        usual = {"torch version": target.torch, "Python": target.python, "Host": target.hardware}
        for name, value in (own | usual | {"Flags": self._portable(flags)}).items():
            yield f"- {name}: {text(value, 1000)}\n" if value else ""

    def _closing(self) -> Iterator[str]:
        link = self.result.link
        if link and re.fullmatch(r"https?://[^\s<>]+", link):
            yield f"\nSee also <{printable(link)}>.\n"
        yield f"\nFound by opcov {text(self.target.opcov)}, case {text(self.result.id)}.\n"


def _static(result: CaseResult) -> str:
    verdict = result.static_verdict
    only = "Only the empty input fails. " if result.only_empty else ""
    if verdict == "pass":
        return f"{only}With static inputs the same code works."
    too = " too" if verdict == result.verdict else ""
    return only + (f"With static inputs it {_WORDS[verdict][0]}{too}." if verdict in _WORDS else "")


def fenced(content: str, language: str = "text") -> str:
    """Puts text in a Markdown fence that nothing in it can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", content))])
    return f"\n{fence}{language}\n{printable(content).rstrip()}\n{fence}\n" if content else ""
