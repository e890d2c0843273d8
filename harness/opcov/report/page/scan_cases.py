"""Ties the cases on a scan's page to the program's lines, and to the folder of their specs."""

import shlex
from pathlib import PurePath
from typing import Any

from opcov.report.scan import location
from opcov.report.terminal import printable
from opcov.results.records import Results
from opcov.results.scan import SPECS_FOLDER


def is_scan_alone(results: Results) -> bool:
    """False where other runs were merged with the scan, and need their overview."""
    if results.scan is None or results.nightly:
        return False
    own = {case for site in results.scan.sites for case in site.cases}
    return all(c.id in own or SPECS_FOLDER in PurePath(c.file).parts for c in results.cases)


def by_case(results: Results) -> list[tuple[str, dict[str, Any]]]:
    """For each case of the scan: its call sites, and its specs as an argument of a command."""
    found = []
    for case in results.cases if results.scan else ():
        assert results.scan
        sites, folder = results.scan.sites_of(case.id), PurePath(case.file).parent
        if sites or folder.name == SPECS_FOLDER:
            specs = results.scan.specs or str(folder)  # the first release did not record it
            called = [{"at": printable(location(s)), "code": printable(s.code)} for s in sites]
            argument = shlex.quote(f"./{specs}" if specs.startswith("-") else specs)
            found.append((printable(case.id), {"sites": called, "specs": argument}))
    return found
