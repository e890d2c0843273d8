"""xdist's socket workers, on loopback, each with a copy of the project and no common folder."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest

from opcov.results import store
from opcov.results.expectations import read_baseline

# execnet's own script takes a fixed port; this is the same server on a free one.
SERVER = """
from execnet.gateway_base import get_execmodel
from execnet.script import socketserver

socketserver.execmodel = get_execmodel("thread")
listener = socketserver.bind_and_listen(("127.0.0.1", 0), socketserver.execmodel)
print(listener.getsockname()[1], flush=True)
socketserver.startserver(listener)
"""
SPECS = """
scaled:
  inputs: {x: {shape: [n, 2]}}
  params: {k: [1, 2, 3, 4, 5, 6]}
  run: x * k
aborts:
  inputs: {x: {shape: [n, 2]}}
  dims: {n: {sizes: [4]}}
  run: |
    if x.device.type == "xla":
        __import__("os").abort()
    x + 1
"""


@pytest.mark.slow
def test_a_shard_over_socket_workers(xla, spec_file, tmp_path):
    project = spec_file(SPECS, "controller/op_specs/specs.yaml").parents[1]
    (project / "pytest.ini").write_text("[pytest]\ntestpaths = op_specs\n")
    hosts = [shutil.copytree(project, tmp_path / name / "copy") for name in ("one", "two")]
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "OPCOV_RUN": "remote"}
    with ExitStack() as stack:
        workers = []
        for host in hosts:
            server = subprocess.Popen(
                [sys.executable, "-c", SERVER], cwd=host, env=env, stdout=subprocess.PIPE
            )
            stack.enter_context(server)
            stack.callback(server.kill)
            workers += ["--tx", f"socket=127.0.0.1:{int(server.stdout.readline())}//chdir=."]
        pytest_ = [sys.executable, "-m", "pytest", "-p", "xdist", "-p", "opcov", "-v"]
        options = ["--dist=load", "--opcov-shard=1/2", "--opcov-update-expected"]
        done = subprocess.run(
            [*pytest_, *workers, *options],
            cwd=project,
            env=env,
            capture_output=True,
            text=True,
            timeout=240,
        )
    assert done.returncode == 0, done.stdout + done.stderr
    assert all(f"[gw{n}] [" in done.stdout for n in (0, 1))
    results = store.read(project / "report/results.json")
    assert (results.complete, results.shard) == (True, "1/2")
    assert {case.id: (case.verdict, case.signal) for case in results.cases} == {
        "aborts[float32]": ("crash", "SIGABRT"),
        **{f"scaled[float32-k:{k}]": ("pass", None) for k in (2, 4, 6)},
    }
    [baseline] = (project / "op_specs/expected").iterdir()
    assert len(read_baseline(baseline)) == 4
    assert not [file for host in hosts for file in host.rglob("*.json")]
