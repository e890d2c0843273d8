"""Results as text for a terminal."""

import re
import shlex
from collections import Counter
from pathlib import Path

from opcov.core.verdicts import worst_first
from opcov.results.coverage import summary_line
from opcov.results.diff import lacks
from opcov.results.records import CaseResult, Results
from opcov.spec.files import display

_LISTED_CASES = 40
_LISTED_FINDINGS = 20
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Escapes the characters that would control a terminal, or reverse the text around them."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str, width: int = 160) -> str:
    line = printable(" ".join(text.split()))
    return line if len(line) <= width else line[: width - 3] + "..."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def sizes_text(sizes: dict[str, int]) -> str:
    return " ".join(f"{name}={size}" for name, size in sizes.items())


def circumstances(case: CaseResult) -> str:
    """Where and when a case fails, and whether dynamic shapes are the reason."""
    failing = [s for s in case.sizes if s.verdict == case.verdict != "pass" and s.sizes]
    parts = [f"at {case.stage}"] if case.stage and case.verdict != "wrong" else []
    if case.only_empty:
        parts.append("only the empty input fails")
    elif failing and len(failing) < len(case.sizes):
        parts.append(f"with {', '.join(sizes_text(s.sizes) for s in failing[:6])}")
    elif failing:
        parts.append("at every size")
    if case.static_verdict == "pass":
        parts.append("passes with static inputs")
    elif case.static_verdict:
        parts.append(f"{case.static_verdict} with static inputs")
    if case.flaky:
        parts.append(f"flaky: {', '.join(case.flaky)}")
    return "; ".join(parts)


def describe_surprise(case: CaseResult, file: Path, options: list[str], *, edit: bool) -> str:
    """Tells of an unexpected verdict, with the commands that explain it and accept it.

    `edit` says that the expectation stands in the spec, where --update-expected does not reach.
    """
    path = re.sub(r"\A-", "./-", display(file))
    expected = "" if case.verdict == "invalid" else f" (expected {' or '.join(case.expected)})"
    lines = [f"{case.op}, {case.id}: {' or '.join(case.seen)}{expected}"]
    lines += filter(None, [one_line(case.message, 600), circumstances(case)])
    if case.verdict == "invalid":
        lines.append(f"fix:    the spec at {path}:{case.line}")
        return printable("\n  ".join(lines))
    lines.append("why:    " + shlex.join(["opcov", "explain", case.id, path, *options]))
    if edit:
        lines.append(f"accept: change `expect` in the spec at {path}:{case.line}")
    else:
        command = ["opcov", "run", f"{path}::{case.id}", *options, "--update-expected"]
        lines.append("accept: " + shlex.join(command))
    return printable("\n  ".join(lines))


def summary(results: Results) -> list[str]:
    lines = []
    if len(results.cases) <= _LISTED_CASES:
        width = max((len(case.id) for case in results.cases), default=0)
        widest = max(map(len, results.targets), default=0)
        for case in results.cases:
            target = f"{case.target:<{widest}}  " if len(results.targets) > 1 else ""
            said = one_line(case.message, 70)
            lines.append(f"{case.verdict:<11}{case.id:<{width}}  {target}{said}".rstrip())
    for name in results.targets:
        cases = results.cases_on(name)
        counts = Counter(case.verdict for case in cases)
        shares = ", ".join(f"{counts[v]:,} {v}" for v in reversed(worst_first(counts)))
        ops = len({case.op for case in cases})
        lines.append(f"{name}: {counted(len(cases), 'case')} of {counted(ops, 'op')}: {shares}")
        lines += filter(None, [summary_line(results, name)])
    skips = Counter(case.message for case in results.cases if case.verdict == "skip")
    lines += [f"skipped {counted(count, 'case')}: {reason}" for reason, count in skips.items()]
    lines += [f"finding: {finding.message}" for finding in results.findings[:_LISTED_FINDINGS]]
    if len(results.findings) > _LISTED_FINDINGS:
        lines.append(
            f"{len(results.findings) - _LISTED_FINDINGS} more findings are in results.json"
        )
    surprises = sum(not case.as_expected for case in results.cases)
    lines.append(f"{surprises:,} not as expected" if surprises else "all as expected")
    return lines + [f"INCOMPLETE: {lack}" for lack in lacks(results)]
