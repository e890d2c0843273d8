"""A run sees its own changes to files, and the user sees none."""

import textwrap
from pathlib import Path

import pytest

from opcov.scan.runs.messages import RunPlan, Started
from opcov.scan.runs.version import ProgramVersion

IN_PYTHON = """
    import os, pathlib, shutil, tempfile, torch
    os.chdir("project")
    with open("log.txt", "a") as log:
        log.write("again\\n")
    torch.save(torch.load("old/weights.pt") + 1, "new.tmp")
    os.replace("new.tmp", "old/weights.pt")
    os.rename("old", "older")
    os.remove("stale.txt")
    shutil.rmtree("tree")
    pathlib.Path("a/b").mkdir(parents=True)
    shutil.copy("log.txt", "a/b")
    os.symlink("older/weights.pt", "latest")
    pathlib.Path("linked.txt").write_text("through")
    with tempfile.TemporaryDirectory() as folder:
        open(f"{folder}/x", "w").close()
    class Rows(list):
        def __getitem__(self, index):
            pathlib.Path("worker.txt").write_text("cached")
            return 1
    list(torch.utils.data.DataLoader(Rows([1]), num_workers=1))
    print(sorted(os.listdir()), open("a/b/log.txt").read().split(), torch.load("latest").item())
    print(open("target.txt").read(), os.path.exists("old/weights.pt"), flush=True)
"""
SEEN = (
    "['a', 'latest', 'linked.txt', 'log.txt', 'older', 'target.txt', 'worker.txt'] "
    "['once', 'again'] 2\nthrough False\n"
)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("overlay", [True, False])
def test_a_run_changes_no_file(runner, home, monkeypatch, overlay):
    import torch

    project = home / "project"
    if not project.exists():
        for folder in ("old", "tree/inner"):
            (project / folder).mkdir(parents=True)
        for name in ("log.txt", "stale.txt", "target.txt", "tree/inner/leaf.txt"):
            (project / name).write_text("once\n")
        (project / "linked.txt").symlink_to("target.txt")
        torch.save(torch.tensor(1), project / "old/weights.pt")
    before = contents(project)
    shell = f"    print(os.system('echo shell >> {project}/log.txt') == 0)\n"
    version = ProgramVersion(runner, {Path(home, "train.py"): textwrap.dedent(IN_PYTHON + shell)})
    version.plan = RunPlan(overlay=overlay)
    seen = version.launch(on="eager")
    protection = seen.all(Started)[0].protection
    assert seen.output == f"{SEEN}{protection != 'python'}\n", (seen.ended, seen.log)
    assert overlay or protection != "mounts"
    if protection == "python only":  # the scan says that this is not covered
        (project / "log.txt").write_text("once\n")
    assert contents(project) == before
