"""A bug report in Markdown, under the headings that pytorch/xla asks for."""

import re
from collections.abc import Iterator

from opcov.core.verdicts import Verdict
from opcov.engine.executor import JudgedCase
from opcov.explain.findings import Diagnosis
from opcov.isolation import crashlog
from opcov.report.markup import table, text
from opcov.report.terminal import printable, sizes_text
from opcov.results.records import Target

_RIGHT = "The program exits with status 0: XLA gives what eager PyTorch gives."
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


def issue(found: Diagnosis, target: Target, repro: str) -> str:
    return "".join(_pieces(found, found.judged, target, repro))


def _pieces(found: Diagnosis, judged: JudgedCase, target: Target, repro: str) -> Iterator[str]:
    result = judged.result
    does, expected = _WORDS[result.verdict]
    dynamic = bool(judged.job.program.dynamic_axes)
    headline = f"{text(result.op)} {does}" + (" with a dynamic shape" if dynamic else "")
    yield f"# {headline}\n\n## 🐛 Bug\n\n{headline} ({result.dtype}, {judged.case.mode}). "
    yield f"{_static(judged) if dynamic else 'All inputs are static.'}\n"
    yield fenced(result.message)
    yield "\n## To Reproduce\n\nThis program exits non-zero while the fault is there.\n"
    yield fenced(repro, "python")
    yield f"\n## Expected behavior\n\n{expected}\n\n## Environment\n\n"
    yield from (f"- {name}: {text(value, 1000)}\n" for name, value in _environment(target))
    yield "\n## Additional context\n"
    if dynamic:
        bounds = {name: dim.bound for name, dim in judged.case.spec.dynamic_dims.items()}
        rows = (
            [text(sizes_text(size.sizes)), size.verdict or "not judged", text(size.message)]
            for size in result.sizes
        )
        yield from table([f"size (bound {text(sizes_text(bounds))})", "outcome", "message"], rows)
    frames = [f"  {frame}" for frame in crashlog.native_frames(found.log)]
    yield fenced("\n".join(found.sentences + (["native frames:", *frames] if frames else [])))
    if result.link and re.fullmatch(r"https?://[^\s<>]+", result.link):
        yield f"\nSee also <{printable(result.link)}>.\n"
    yield f"\nFound by opcov {text(target.opcov)}, case {text(result.id)}.\n"


def _static(judged: JudgedCase) -> str:
    verdict = judged.result.static_verdict
    only = "Only the empty input fails. " if judged.result.only_empty else ""
    if verdict == "pass":
        return f"{only}With static inputs the same code works."
    return only + (f"With static inputs it {_WORDS[verdict][0]}." if verdict in _WORDS else "")


def _environment(target: Target) -> list[tuple[str, str]]:
    flags = " ".join(f"{name}={value}" for name, value in target.flags.items())
    return [
        ("Reproducible on XLA backend", f"{target.device.upper()} {target.chip or ''}"),
        ("torch_xla version", target.torch_xla),
        ("torch version", target.torch),
        ("Python", target.python),
        ("Host", target.hardware),
        ("Flags", flags),
    ]


def fenced(content: str, language: str = "text") -> str:
    """In a fence that nothing in it can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", content))])
    return f"\n{fence}{language}\n{printable(content).rstrip()}\n{fence}\n" if content else ""
