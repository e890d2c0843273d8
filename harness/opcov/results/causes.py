"""Failures grouped by what they say, and ranked by how many ops each one blocks."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from opcov.core.messages import signature
from opcov.core.names import digest
from opcov.core.verdicts import NO_FAULT, Verdict, rank
from opcov.results.records import CaseResult, SizeResult

_MESSAGE_CHARACTERS = 1000
_NUMBER_RUN = re.compile(r"(?:<=)?#(?:e[+-]?#)?(?:(?:, ?| ?x ?)(?:<=)?#)*")
_SOURCE_LINE = re.compile(r'(?<![\w./-])[\w./-]+\.(?:cpp|cc|h)"?:\d+')
# What some releases put before a message and others do not. It would split one bug among them.
_PREFIX = re.compile(rf"(?<=Error: )(?:{_SOURCE_LINE.pattern} ?: |Bad StatusOr access: [A-Z_]+: )")
# The first line describes the node, attributes and all. The reason is on the second.
_LOWERING = re.compile(r"(?<=Error while lowering): .*?(\w+::\w+).*(?:\n[\w ]*[Ee]rror: )?")
_PARTS = {"gradients": "a gradient", "inputs": "an input", "buffers": "a buffer"}
_KINDS = {"shape": "has the wrong shape", "values": "has wrong values"}


@dataclass(frozen=True)
class Failure:
    """One way in which cases fail, in words that are the same for all of them."""

    verdict: Verdict
    signature: str
    # Unrelated bugs look alike this way (wrong values, a bare SIGSEGV): no one fix is implied.
    symptom: bool = False
    source_line: str = field(default="", compare=False)  # where the message says it was raised

    @property
    def key(self) -> str:
        """An id that is the same from run to run, so that a link to a cause lasts."""
        return digest(f"{self.verdict} {self.signature}", 10)


@dataclass
class Cause:
    """A failure, with the cases and ops that have it."""

    fault: Failure
    cases: list[CaseResult] = field(default_factory=list)
    ops: list[str] = field(default_factory=list)  # that it blocks
    # Ops with nothing else known in their way. An upper limit: one error can hide the next.
    freed: list[str] = field(default_factory=list)
    source_lines: set[str] = field(default_factory=set)

    @property
    def symptom(self) -> bool:
        """Whether it may take several fixes, as the same words from several source lines do."""
        return self.fault.symptom or len(self.source_lines) > 1


def causes(cases: Iterable[CaseResult]) -> list[Cause]:
    """Groups and ranks failures. Give it all of a target's cases: any of them may block an op."""
    found: dict[Failure, Cause] = {}
    faults_of_op: dict[str, set[Failure]] = defaultdict(set)
    doubtful: set[str] = set()
    for case in cases:
        for fault in faults(case):
            if fault not in found:
                found[fault] = Cause(fault)
            found[fault].cases.append(case)
            found[fault].source_lines.add(fault.source_line)
            faults_of_op[case.op].add(fault)
        if _has_unnamed_fault(case):
            doubtful.add(case.op)
    for op, own in sorted(faults_of_op.items()):
        for fault in own:
            found[fault].ops.append(op)
            untested = fault.verdict == "blocked"
            if len(own) == 1 and not (found[fault].symptom or untested or op in doubtful):
                found[fault].freed.append(op)
    return sorted(found.values(), key=_rank)


def _rank(cause: Cause) -> tuple[int, int, int, int, str]:
    severity = rank(cause.fault.verdict)
    return -len(cause.ops), -len(cause.freed), severity, -len(cause.cases), cause.fault.signature


def faults(case: CaseResult) -> set[Failure]:
    """All that stands between a case and a pass. Its sizes may fail in different ways."""
    if case.verdict in NO_FAULT:
        return set()
    found = {Failure("fallback", f"{op} runs on the host") for op in case.fallback_ops}
    sizes = [size for size in case.sizes if size.verdict and size.verdict not in NO_FAULT]
    own = (size for size in sizes if size.verdict == case.verdict)
    if all(size.message not in ("", case.message) for size in own):
        sizes.append(SizeResult(sizes={}, verdict=case.verdict))
    for size in sizes:
        if size.verdict != "fallback" or not case.fallback_ops:
            found.add(_failure(size, (size.message or case.message)[:_MESSAGE_CHARACTERS]))
    return found


def _has_unnamed_fault(case: CaseResult) -> bool:
    """Whether its other tries, or its run with static inputs, may have failed for another cause."""
    if case.flaky or case.static_verdict not in (*NO_FAULT, None, case.verdict):
        return True
    if case.static_verdict not in ("error", "crash"):
        return False
    message = case.static_message[:_MESSAGE_CHARACTERS]
    return _by_its_words(case.verdict, message, False) not in faults(case)


def _failure(size: SizeResult, message: str) -> Failure:
    verdict = size.verdict
    assert verdict
    if verdict == "wrong":
        # The first release did not record which part differs.
        part = _PARTS.get(size.differs_in, "the result") if size.differs_in else "an output"
        how = _KINDS.get(size.differs_by or "", "differs from eager PyTorch's")
        return Failure(verdict, f"{part} {how}", symptom=True)
    if size.guard_at:
        return Failure(verdict, f"a guard on a size that depends on data, in {size.guard_at}")
    if verdict == "timeout":
        return Failure(verdict, "no answer in time", symptom=True)
    if verdict == "recompiles":
        return Failure(verdict, "a size is frozen into the graph", symptom=True)
    if verdict == "crash" and size.heap_damaged:
        return Failure(verdict, "the heap is damaged", symptom=True)
    silent = (verdict == "crash" or size.signal is not None) and not size.gave_reason
    return _by_its_words(verdict, message, silent or not message)


@lru_cache(maxsize=4096)
def _by_its_words(verdict: Verdict, message: str, symptom: bool) -> Failure:
    source_line = _SOURCE_LINE.search(message)
    message = _LOWERING.sub(r" \1: ", _PREFIX.sub("", message))
    words = _NUMBER_RUN.sub("#", signature(message)).rstrip(": ") or "no message"
    return Failure(verdict, words, symptom, source_line[0] if source_line else "")
