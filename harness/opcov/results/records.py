"""The contents of results.json. docs/results.md describes each field."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationInfo, ValidatorFunctionWrapHandler, WrapValidator

from opcov.core.facts import DifferenceKind, Finding, Part
from opcov.core.verdicts import Verdict, rank, worst_first
from opcov.results.scan import Scan

FORMAT = 1


class Night(BaseModel):
    """How `opcov nightly` judged a target."""

    previous_cases: int | None = None  # in the last complete night; None if there was none
    accepted: bool = False


class RunSelection(BaseModel):
    """Which specs a run was asked for. Files are spelt as in `CaseResult.file`."""

    paths: list[str] = Field(default_factory=list)  # the last part of each named file or folder
    keyword: str = ""
    tags: str = ""
    dispatches: list[str] = Field(default_factory=list)
    whole: list[str] = Field(default_factory=list)  # files of which every case was selected
    partial: list[str] = Field(default_factory=list)  # files and folders with cases left out


class Target(BaseModel):
    """One column of the matrix: a device and a compiler's version, and where they ran."""

    backend: str = "xla"
    device: str = ""
    chip: str | None = None
    torch_xla: str = ""
    torch: str = ""
    libtpu: str | None = None
    cxx: str = ""  # the C++ compiler, on a backend that uses one
    python: str = ""
    opcov: str = ""
    hardware: str = ""
    flags: dict[str, str] = Field(default_factory=dict)
    isolation: str = "warm"
    matmul_precision: str | None = None
    starts: int = 0  # processes that opened the device, and the time that they took to
    start_seconds: float = 0.0
    time: str = ""
    run: str | None = None  # OPCOV_RUN: a label that the shards of one run share
    modes: list[str] = Field(default_factory=list)  # that give a case here; empty for all
    op_lists: dict[str, list[str]] = Field(default_factory=dict)  # what coverage is measured by
    night: Night | None = None
    selection: RunSelection | None = None

    @property
    def version(self) -> str:
        """The compiler's: torch_xla's where there is one, or else torch's."""
        return self.torch_xla or self.torch.partition("+")[0]

    @property
    def name(self) -> str:
        return "-".join(filter(None, [self.device, self.chip, self.version]))


class SizeResult(BaseModel):
    """What a case gave at one point of its size sweep."""

    sizes: dict[str, int]
    verdict: Verdict | None  # None: not judged, for the reason in `message`
    stage: str | None = None
    pad: int = 1
    message: str = ""
    got: str = ""
    want: str = ""
    differs_in: Part | None = None
    differs_by: DifferenceKind | None = None
    signal: str | None = None
    gave_reason: bool = False  # for a crash; without one, unrelated bugs look alike
    heap_damaged: bool = False  # the allocator said so
    guard_at: str = ""  # the code that needed the value of a size while it was being traced


def _shared(raw: Any, validate: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
    """Makes equal sizes one object, as most are. A reader of many gives a dict as the context."""
    if info.context is None:
        return validate(raw)
    if (key := repr(raw)) not in info.context:
        info.context[key] = validate(raw)
    return info.context[key]


class CaseResult(BaseModel):
    """What one case gave on one target."""

    id: str
    spec: str
    op: str
    target: str
    dtype: str
    mode: str
    params: dict[str, Any]
    verdict: Verdict
    static_verdict: Verdict | None
    fallback_ops: list[str]
    signal: str | None
    message: str
    stage: str | None = None
    sizes: list[Annotated[SizeResult, WrapValidator(_shared)]] = Field(default_factory=list)
    flaky: list[Verdict] = Field(default_factory=list)  # every verdict seen, where runs disagreed
    # How the result was held against eager PyTorch's. None: the file does not say.
    compare: Literal["close", "unordered", "shape", "expression"] | None = None
    static_message: str = ""  # what went wrong with static inputs
    call: str = ""  # the spec's `run`
    inputs: dict[str, str] = Field(default_factory=dict)  # by name, each in a few words
    only_empty: bool = False
    host_syncs: int | None = 0
    unobserved: list[Verdict] = Field(default_factory=list)  # that the backend cannot detect
    dtype_note: str = ""
    log: str = ""
    repro: str = ""
    dispatched: list[str] = Field(default_factory=list)  # aten ops given a dynamic argument
    reaches: list[str] = Field(default_factory=list)  # all aten ops, by `opcov dispatches`
    expected: list[Verdict] = Field(default_factory=list)
    expected_by_spec: bool = False  # `expected` is the spec's own `expect`
    regressed_from: list[Verdict] = Field(default_factory=list)  # in the last complete night
    file: str = ""
    line: int = 0
    family: str = ""
    tags: list[str] = Field(default_factory=list)
    link: str | None = None

    @property
    def seen(self) -> list[Verdict]:
        """Every verdict that the case gave, worst first."""
        return worst_first([self.verdict, *self.flaky]) if self.flaky else [self.verdict]

    @property
    def sort_key(self) -> tuple[int, str, str]:
        """Orders cases worst first, and then by id and target."""
        return rank(self.verdict), self.id, self.target

    @property
    def passes_on_shape_only(self) -> bool:
        return self.verdict == "pass" and self.compare == "shape"

    @property
    def invalid_on_purpose(self) -> bool:
        return self.verdict == "invalid" and self.as_expected

    @property
    def damages_the_heap(self) -> bool:
        """Whether a crash shows signs of heap damage.

        They are the allocator's complaint, a late death, and wrong values at other sizes.
        """
        signs = any(size.heap_damaged or size.verdict == "wrong" for size in self.sizes)
        return self.verdict == "crash" and (signs or self.stage in ("comparison", "clean-up"))

    @property
    def as_expected(self) -> bool:
        """Whether it gave only what was expected. A skip contradicts no expectation."""
        if "invalid" in self.seen and not self.expected_by_spec:
            return False
        return self.verdict == "skip" or set(self.seen) <= set(self.expected or self.seen)


class Snapshot(BaseModel):
    """One target on one date: a point of the trend."""

    target: str
    device: str
    time: str
    counts: dict[Verdict, int]
    complete: bool = True
    run: str | None = None  # as `Target.run`


class Results(BaseModel):
    """A whole results.json."""

    format: int = FORMAT
    complete: bool = True
    shard: str | None = None
    nightly: bool = False  # true even of a night in which no target arrived
    targets: dict[str, Target]
    missing: dict[str, str] = Field(default_factory=dict)  # by target: what a merge found lacking
    not_run: list[str] = Field(default_factory=list)  # devices that were meant to have a column
    history: list[Snapshot] = Field(default_factory=list)  # oldest first
    scan: Scan | None = None
    findings: list[Finding] = Field(default_factory=list)
    cases: list[CaseResult]

    def cases_on(self, target: str) -> list[CaseResult]:
        return [case for case in self.cases if case.target == target]


def worst_cases_first(cases: Iterable[CaseResult]) -> list[CaseResult]:
    return sorted(cases, key=lambda case: case.sort_key)
