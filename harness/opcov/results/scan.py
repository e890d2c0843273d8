"""What results.json holds of a scanned program."""

from pydantic import BaseModel, Field

from opcov.core.verdicts import Verdict, rank
from opcov.results.scan_runs import ProgramRun, Recommendation, RunName

SPECS_FOLDER = "scan_specs"


class Site(BaseModel):
    """A call in a scanned program that met a dynamic dimension."""

    file: str
    line: int
    via: str = ""  # the library's line, where the user's own calls into one
    code: str = ""  # the statement that made the call: the library's, where there is a `via`
    own_code: str = ""  # the user's statement, at `line`
    op: str
    origin: str  # where its dynamic size came from
    calls: int
    cases: list[str] = Field(default_factory=list)  # ids; the first shows the verdict
    verdict: Verdict | None = None  # None: not checked
    note: str = ""
    rewrite: str = ""  # only in files of the first release; never checked, so not to be shown

    @property
    def rank(self) -> int:
        """Its place among the sites, worst first. One that was not checked comes before a pass."""
        return rank(self.verdict or "skip")


class Gap(BaseModel):
    """What a scan could not follow or could not test."""

    file: str
    line: int
    via: str = ""
    op: str
    reason: str
    calls: int = 1


class Scan(BaseModel):
    script: str
    headline: str
    complete: bool = True
    # The whole program on XLA. Empty for a `with scan()` block, and in files of the first release.
    runs: dict[RunName, ProgramRun] = Field(default_factory=dict)
    recommendation: Recommendation | None = None
    notes: list[str] = Field(default_factory=list)  # sentences on what the runs cannot show
    sites: list[Site] = Field(default_factory=list)  # worst first
    gaps: list[Gap] = Field(default_factory=list)
    settings: list[str] = Field(default_factory=list)  # as `Site.rewrite`
    # A `with scan()` block cannot be run again, so only its calls were checked, one by one.
    calls_only: bool = False
    # The folder of the kept specs, as a command needs it: `opcov explain ID FOLDER`. It is
    # relative to the scan's working folder, where it lies below that. Empty if there are none.
    specs: str = ""

    def sites_of(self, case_id: str) -> list[Site]:
        """The call sites that a case stands for, worst first."""
        return [site for site in self.sites if case_id in site.cases]
