"""What results.json holds of a scanned program's whole runs on XLA."""

from typing import Literal

from pydantic import BaseModel, Field

from opcov.core.verdicts import Verdict

# default: as people run it. dynamic: with XLA_EXPERIMENTAL and the Python dispatcher.
RunName = Literal["default", "dynamic"]
# What ends a step: the program's own sync, optimizer.step(), or the outermost module's return.
StepRule = Literal["sync", "optimizer", "module"]
WARM_UP = 2  # this many steps may compile

CauseKind = Literal[
    "input",  # a tensor of another shape was moved to the device
    "data",  # a call made a size from data, as x[mask] does
    "growth",  # a tensor that is carried from step to step changed its shape
    "number",  # a Python number that is part of the graph changed
    "path",  # a line ran another number of times: a loop or a branch in Python
    "first",  # code ran for the first or second time
    "unknown",  # the calls were the same, and the graph was not
]


class AtLine(BaseModel):
    """A line of the program."""

    file: str = ""  # the user's own; empty if the line is not known
    line: int = 0
    via: str = ""  # "file:line" in a library, where the user's line calls into one
    code: str = ""  # the user's statement, as it was when the scan began

    @property
    def location(self) -> str:
        return f"{self.file}:{self.line}" if self.file else ""


class RunProblem(AtLine):
    """A reason why a run is not a `pass`.

    `invalid` means that the program fails in eager PyTorch too, and `blocked` that it could
    not be tried on the device.
    """

    kind: Verdict
    message: str
    step: int | None = None  # the first that shows it, from 1


class Varying(BaseModel):
    """One thing that differs from step to step."""

    name: str = ""  # of the tensor or the number, as the program calls it
    dimension: int | None = None  # None for a number
    values: list[int | float] = Field(default_factory=list)  # in the order of the steps


class RecompileCause(AtLine):
    """Why steps after the warm-up compiled, at the line where the change reaches the device."""

    kind: CauseKind
    op: str = ""
    message: str = ""  # "input_ids, dimension 1: 59, 54, 62; from the batch at train.py:18"
    changes: list[Varying] = Field(default_factory=list)
    from_loader: bool = False
    harmless: bool = False  # it compiles once and no more, so no problem stands for it
    steps: list[int] = Field(default_factory=list)  # from 1
    seconds: float = 0  # of compiling; causes that share a step share its time equally


class LineCost(AtLine):
    """A line at which an op ran on the host, or a value was read back."""

    op: str  # "aten::nonzero" for a fallback, "item" for a read
    counts: list[int] = Field(default_factory=list)  # for each step
    after: int = 0  # after the last step's end


class Padding(BaseModel):
    """What padding the varying dimensions would leave."""

    multiple: int | None  # None: to the longest
    graphs: int
    added: float  # elements, as a share of those without this padding


class LookAhead(AtLine):
    """The shapes of a DataLoader's batches, from going on through it without the model."""

    batches: int
    exhausted: bool  # False if the limit came before the loader's end
    shapes: int  # distinct ones
    graphs: int  # what those shapes would cost, at the run's compiles for each new shape
    shortest: int
    longest: int
    paddings: list[Padding] = Field(default_factory=list)
    message: str = ""


class ProgramRun(BaseModel):
    """One way of running the whole program on XLA."""

    verdict: Verdict  # the worst kind among the problems, or pass
    compiles: list[int] = Field(default_factory=list)  # graphs compiled in each step
    problems: list[RunProblem] = Field(default_factory=list)  # worst first
    compile_seconds: list[float] = Field(default_factory=list)  # for each step
    compiles_after: int = 0  # after the last step's end
    step_rule: StepRule = "module"
    # finished: the program's own end. stopped: at the limit on steps. failed: see the problems.
    ending: Literal["finished", "stopped", "failed"] = "finished"
    settles: bool | None = None  # None: too few steps to tell
    causes: list[RecompileCause] = Field(default_factory=list)  # most compile time first
    fallbacks: list[LineCost] = Field(default_factory=list)
    reads: list[LineCost] = Field(default_factory=list)  # a cost, not a problem
    compared: int = 0  # values that agreed with eager PyTorch's
    not_compared: list[str] = Field(default_factory=list)  # sentences
    not_reached: str = ""  # a sentence, if the run ended before the program did
    look_ahead: LookAhead | None = None


class Recommendation(BaseModel):
    """Which of the two runs to imitate."""

    run: RunName | None  # None: neither works
    message: str
