import importlib
import os
import pickle
from pathlib import Path

import pytest

check = importlib.import_module("traced_check" if "PLAIN_BACKEND" in os.environ else "check")
JOBS = pickle.loads(Path(os.environ["PLAIN_SCRATCH"], "jobs.pickle").read_bytes())


@pytest.mark.parametrize("job", JOBS, ids=lambda job: job.case_id)
def test_case(job):
    verdict = check.verdict(job)
    if verdict != "pass":
        pytest.fail(f"verdict={verdict}", pytrace=False)
