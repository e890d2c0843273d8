"""What results.json holds of a scanned program."""

from pydantic import BaseModel, Field

from opcov.core.verdicts import Verdict


class Site(BaseModel):
    """A call in a scanned program that met a dynamic dimension."""

    file: str
    line: int
    via: str = ""  # the library's line, where the user's own calls into one
    code: str = ""
    op: str
    origin: str  # where its dynamic size came from
    calls: int
    cases: list[str] = Field(default_factory=list)
    verdict: Verdict | None = None  # None: not checked
    note: str = ""
    rewrite: str = ""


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
    sites: list[Site] = Field(default_factory=list)  # worst first
    gaps: list[Gap] = Field(default_factory=list)
    settings: list[str] = Field(default_factory=list)  # what the program needs on XLA
