import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from opcov.cli.commands.matrix import matrix
from opcov.core.errors import BadInput
from opcov.report import op_list
from opcov.results.expectations import baseline_files, read_baseline
from opcov.spec.cases import expand
from opcov.spec.files import bundled, find
from opcov.spec.loader import load

PUBLISHED = Path(__file__).parents[2] / "docs" / "matrix.md"
SPECS = """
    a: {op: torch.sum, inputs: {x: {shape: [n]}}, dtypes: [float32, int32], run: x.sum()}
    b: {op: torch.sum, inputs: {x: {shape: [n]}}, run: x.sum(0)}
    c: {op: torch.sin, inputs: {x: {shape: [n]}}, run: x.sin()}
"""
ALL_PASS = dict.fromkeys(["a[float32]", "a[int32]", "b[float32]", "c[float32]"], "pass")


@pytest.fixture
def invoke(spec_file, tmp_path):
    file = spec_file(SPECS)

    def run(baselines, *args):
        for name, lines in baselines.items():
            spec_file(json.dumps(lines), f"expected/{name}.json")
        arguments = [str(file), "--file", str(tmp_path / "matrix.md"), *args]
        return CliRunner().invoke(matrix, arguments)

    return run


def test_a_cell_hides_neither_a_bad_case_nor_one_with_no_line(invoke):
    page = invoke(
        {
            "cpu-2.9": ALL_PASS | {"a[int32]": ["wrong", "pass"], "gone[float32]": "crash"},
            "cpu-2.10": {"b[float32]": "pass"},
        }
    ).output
    assert "| op | cpu-2.10 | cpu-2.9 | tpu |" in page
    assert "| torch.sum | pass (1/3 pass, 2 not run) | wrong (2/3 pass) | not run |" in page
    assert "| torch.sin | not run | pass (1/1 pass) | not run |" in page
    assert "| target | ops | ops that pass every case | cases | pass | wrong |" in page
    assert "| cpu-2.10 | 1 | 0 | 1 | 1 | 0 |\n| cpu-2.9 | 2 | 1 | 4 | 3 | 1 |\n| tpu | not" in page


def test_a_tpu_baseline_takes_the_place_of_the_empty_column(invoke):
    assert "| op | cpu-2.9 | tpu-2.9 |\n" in invoke({"cpu-2.9": ALL_PASS, "tpu-2.9": {}}).output


def test_the_check_notices_a_changed_baseline(invoke):
    assert isinstance(invoke({"cpu-2.9": ALL_PASS}, "--check").exception, BadInput)
    assert invoke({}, "--write").exit_code == 0
    assert invoke({}, "--check").exit_code == 0
    stale = invoke({"cpu-2.9": ALL_PASS | {"c[float32]": "error"}}, "--check")
    assert stale.exit_code == 1
    assert "--write" in stale.output


def test_listing_imports_no_torch(opcov, spec_file):
    done = opcov("matrix", spec_file(SPECS), env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "| torch.sin | not run |" in done.stdout
    assert "yaml" in imported
    assert "torch" not in imported


@pytest.fixture(scope="module")
def bundled_cases():
    return [case for origin in load(find([], full=True)) for case in expand(origin)]


def test_the_published_list_matches_the_baselines(bundled_cases):
    page = "".join(op_list.render(bundled_cases)).encode()
    matches = PUBLISHED.read_bytes() == page  # pytest would take minutes to show the difference
    assert matches, "run: opcov matrix --write"
    assert len(page) < 300_000


def test_the_newest_cpu_baseline_has_a_line_for_every_case(bundled_cases):
    _, newest = max(baseline_files(bundled(), "cpu").items())
    unrecorded = sorted({case.id for case in bundled_cases} - read_baseline(newest).keys())
    assert not unrecorded[:10], "run: opcov run --full --update-expected"


def test_no_baseline_has_a_line_for_a_case_that_is_gone(bundled_cases):
    ids = {case.id for case in bundled_cases}
    found = op_list.baselines(bundled())
    stale = sorted((name, line) for name, lines in found.items() for line in lines.keys() - ids)
    assert found
    assert not stale[:10], "delete these lines"
