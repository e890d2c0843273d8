"""The cases as the page's script reads them: a small index, and details that stay packed."""

import base64
import json
import re
import shlex
import zlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from opcov.core.verdicts import BROKEN, MEANINGS, VERDICTS, Verdict
from opcov.report.matrix import WorksElsewhere
from opcov.report.page.overview import Column
from opcov.report.terminal import circumstances, one_line, printable
from opcov.results.diff import direction
from opcov.results.records import CaseResult, Target

# Opening a case unpacks its chunk. Neighbours share most of their text, so chunks pack well.
CHUNK_CASES = 128
_SEARCHED_CHARACTERS = 400
_WEB_ADDRESS = re.compile(r"https?://\S+", re.IGNORECASE)
_PREAMBLE = re.compile(r"(RuntimeError: ([!-~]+:\d+ ?: )?(Check failed: [ -~]+?: (?=[A-Z]))?)?")

T = TypeVar("T", bound=Hashable)


def in_matrix_order(cases: Iterable[CaseResult]) -> list[CaseResult]:
    """Sorts cases as the script needs them: an op's cases, and an id's targets, are adjacent."""
    return sorted(cases, key=lambda c: (c.op.casefold(), c.op, c.spec, c.id.removesuffix("]")))


def preamble(message: str) -> int:
    """How many characters come before the point. A narrow column has no room for them."""
    found = _PREAMBLE.match(message)
    return found.end() if found else 0


def broken_only_by_dynamic_shapes(case: CaseResult) -> bool:
    """Whether it fails, and with static inputs passes or at least gives the right answer."""
    if case.verdict in BROKEN:
        return case.static_verdict in ("pass", "fallback")
    return case.verdict in ("fallback", "recompiles") and case.static_verdict == "pass"


def disputed(cases: Iterable[CaseResult]) -> set[str]:
    """The ids whose verdict depends on the target."""
    seen: dict[str, set[Verdict]] = defaultdict(set)
    for case in cases:
        seen[case.id].add(case.verdict)
    return {case_id for case_id, verdicts in seen.items() if len(verdicts) > 1}


def index(
    cases: list[CaseResult],
    columns: list[Column],
    absent: list[str],
    in_dispute: set[str],
    works: Mapping[str, WorksElsewhere],
) -> dict[str, Any]:
    """All that is needed to search, filter and draw rows. A case is a position in `cases`."""
    position = {id(case): at for at, case in enumerate(cases)}
    names = ("id", "op", "spec", "target", "verdict", "family", "dtype", "mode")
    texts = {name: _interned((vars(case)[name] for case in cases), printable) for name in names}
    texts["params"] = _interned(map(_params, cases), printable)
    texts["message"] = _interned(
        (case.message for case in cases), lambda text: one_line(text, _SEARCHED_CHARACTERS)
    )
    texts["message"]["preambles"] = list(map(preamble, texts["message"]["values"]))
    texts["caveat"] = _interned(map(_caveat, cases), str)
    texts["direction"] = _interned((direction(case) or "" for case in cases), str)
    texts["keywords"] = _interned(
        (" ".join([case.signal or "", *case.fallback_ops, *case.tags]) for case in cases), printable
    )
    texts["dispatches"] = _interned(
        (" ".join(sorted({*case.reaches, *case.dispatched})) for case in cases), printable
    )
    return {
        "verdicts": VERDICTS,
        "meanings": MEANINGS,
        "targets": [printable(name) for name in [*(column.name for column in columns), *absent]],
        "partial": [printable(column.name) for column in columns if column.partial],
        "modes": [[printable(c.name), c.environment.modes] for c in columns if c.environment.modes],
        "worksOn": [[printable(op), printable(", ".join(w.works_on))] for op, w in works.items()],
        "chunkCases": CHUNK_CASES,
        "texts": texts,
        "flags": {
            "dynamic": [int(broken_only_by_dynamic_shapes(case)) for case in cases],
            "disagree": [int(case.id in in_dispute) for case in cases],
            "changed": [int(not case.as_expected) for case in cases],
            "regressed": [int(bool(case.regressed_from)) for case in cases],
            "shape": [int(case.passes_on_shape_only) for case in cases],
        },
        "causes": [
            {
                "verdict": cause.fault.verdict,
                "signature": printable(cause.fault.signature),
                "preamble": preamble(printable(cause.fault.signature)),
                "symptom": cause.symptom,
                "key": cause.fault.key,
                "target": printable(column.name),
                "cases": [position[id(case)] for case in cause.cases],
                "ops": list(map(printable, cause.ops)),
                "freed": list(map(printable, cause.freed)),
            }
            for column in columns
            for cause in column.causes
        ],
    }


def _interned(values: Iterable[T], show: Callable[[T], str]) -> dict[str, Any]:
    """Each distinct text once, and for each case the number of its text."""
    numbers: dict[T, int] = {}
    of = [numbers.setdefault(value, len(numbers)) for value in values]
    return {"values": list(map(show, numbers)), "of": of}


def _caveat(case: CaseResult) -> str:
    if case.flaky:
        return "flaky"
    return "only when empty" if case.only_empty else ""


def _params(case: CaseResult) -> str:
    return ", ".join(f"{name}={value!r}" for name, value in case.params.items())


def packed_details(cases: list[CaseResult], targets: Mapping[str, Target]) -> Iterator[str]:
    """Packs details as base64 of zlib of JSON, since repros and logs would be most of the file."""
    for start in range(0, len(cases), CHUNK_CASES):
        chunk = cases[start : start + CHUNK_CASES]
        details = [_details(case, targets[case.target]) for case in chunk]
        text = json.dumps(details, separators=(",", ":"), check_circular=False)
        yield base64.b64encode(zlib.compress(text.encode(), level=3)).decode()


def _details(case: CaseResult, target: Target) -> dict[str, Any]:
    options = ["--device", target.device] if target.device not in ("", "cpu") else []
    options = options if target.backend == "xla" else ["--backend", target.backend]
    return {
        "message": case.message,
        "circumstances": circumstances(case),
        "expected": case.expected,
        "regressedFrom": case.regressed_from,
        "compare": case.compare,
        "unobserved": case.unobserved,
        "call": case.call,
        "inputs": case.inputs,
        "flaky": case.flaky,
        "staticVerdict": case.static_verdict,
        "staticMessage": one_line(case.static_message, _SEARCHED_CHARACTERS),
        "fallbackOps": case.fallback_ops,
        "signal": case.signal,
        "stage": case.stage,
        "hostSyncs": case.host_syncs,
        "dtypeNote": case.dtype_note,
        "sizes": list(map(vars, case.sizes)),
        "log": case.log,
        "repro": case.repro,
        "commandArguments": shlex.join([*options, *["--"] * case.id.startswith("-"), case.id]),
        "source": f"{case.file}:{case.line}" if case.file else "",
        "tags": case.tags,
        "link": case.link if _WEB_ADDRESS.fullmatch(case.link or "") else None,
    }
