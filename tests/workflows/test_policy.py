"""What actionlint does not check: who may do what, where, and for how long."""

import re
import shutil
import subprocess

import pytest

from tests.workflows.actions import ROOT, workflow

NAMES = sorted(path.name for path in (ROOT / ".github/workflows").iterdir())
WRITES = {"publish": {"actions"}, "deploy": {"pages", "id-token"}}


def jobs(name):
    return workflow(name)["jobs"].items()


@pytest.mark.parametrize("name", NAMES)
def test_only_scheduled_and_manual_runs_leave_hosted_runners(name):
    if any(not job["runs-on"].startswith("ubuntu-") for _, job in jobs(name)):
        assert set(workflow(name)["on"]) == {"schedule", "workflow_dispatch"}
    assert "pull_request_target" not in workflow(name)["on"]


@pytest.mark.parametrize("name", NAMES)
def test_only_jobs_that_run_no_code_of_ours_may_write(name):
    for key, job in jobs(name):
        permissions = job.get("permissions", workflow(name)["permissions"])
        writes = {scope for scope, level in permissions.items() if level == "write"}
        assert writes == WRITES.get(key, set())
        for step in job["steps"] if writes else ():
            assert "checkout" not in step.get("uses", "")
            assert step.get("run", "gh ").startswith("gh ")


@pytest.mark.parametrize("name", NAMES)
def test_steps_are_bounded_and_hold_no_logic(name):
    for _, job in jobs(name):
        for step in job["steps"]:
            assert int(step.get("timeout-minutes", 0)) < int(job["timeout-minutes"])
            if "run" in step:
                assert re.fullmatch(r"(exec \./do|exec \.ci/|gh )[^\n;&|{]*", step["run"])
            elif "checkout" in step["uses"]:
                assert step["with"]["persist-credentials"] == "false"


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_actionlint_accepts_the_workflows():
    files = [f".github/workflows/{name}" for name in NAMES]
    done = subprocess.run(["actionlint", *files], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
