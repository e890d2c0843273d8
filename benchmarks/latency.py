"""How long the short interactions take, how long Ctrl-C takes, and how memory grows."""

import contextlib
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click
import psutil

OPCOV = [str(Path(sys.executable).with_name("opcov"))]
DYNAMIC = "{x: {shape: [n, 3]}}"


def median_seconds(command: list[str], folder: Path, status: int = 0, runs: int = 3) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        times.append(time.perf_counter() - start)
        assert done.returncode == status, done.stdout + done.stderr
    return statistics.median(times)


def many(folder: Path, count: int) -> str:
    """Each case compiles a graph of its own."""
    shapes = (f"[{1 + i % 100}, {1 + i // 100}]" for i in range(count))
    lines = (f"s{i}: {{inputs: {{x: {{shape: {s}}}}}, run: x.t()}}\n" for i, s in enumerate(shapes))
    (folder / f"many{count}.yaml").write_text("".join(lines))
    return f"many{count}.yaml"


def short_commands(folder: Path) -> None:
    (folder / "one.yaml").write_text(f"one: {{inputs: {DYNAMIC}, run: x.sum(0)}}")
    (folder / "bad.yaml").write_text(f"bad: {{inputs: {DYNAMIC}, run: x, dtype: int8}}")
    print(f"--help: {median_seconds([*OPCOV, '--help'], folder):.2f} s")
    print(f"faulty spec: {median_seconds([*OPCOV, 'run', 'bad.yaml'], folder, 2):.2f} s")
    bare = median_seconds(
        ["env", "PJRT_DEVICE=CPU", sys.executable, "-c", "import torch_xla"], folder
    )
    one = median_seconds([*OPCOV, "run", "one.yaml"], folder)
    print(f"one case: {one:.2f} s; bare import of torch_xla: {bare:.2f} s")
    collect = [sys.executable, "-m", "pytest", "--collect-only", "-q", many(folder, 10_000)]
    print(f"collecting 10,000 specs: {median_seconds(collect, folder):.2f} s")


def long_run(folder: Path, count: int) -> None:
    """Memory of each kind of process over a long run, which Ctrl-C ends near its last case."""
    command = [*OPCOV, "run", many(folder, count + 200), "-n", "2"]
    run = psutil.Popen(command, cwd=folder, stdout=subprocess.PIPE, start_new_session=True)
    done, peaks = 0, {}
    while done < count and (output := os.read(run.stdout.fileno(), 4096)):
        before, done = done, done + output.count(b".")
        if done // 50 > before // 50:
            for kind, size in sizes(run):
                peaks[kind] = max(peaks.get(kind, 0), size)
        if done * 5 // count > before * 5 // count:
            print(f"peak MiB up to case {done}: {peaks}", flush=True)
            peaks = {}
    start = time.perf_counter()
    os.killpg(run.pid, signal.SIGINT)
    run.communicate()
    print(f"Ctrl-C: exit {run.returncode} in {time.perf_counter() - start:.2f} s")


def sizes(run: psutil.Process) -> list[tuple[str, int]]:
    found = [("parent", run.memory_info().rss >> 20)]
    for process in run.children(recursive=True):
        with contextlib.suppress(psutil.Error):
            forked = "isolation/boot.py" in " ".join(process.cmdline())
            kind = "child" if process.ppid() != run.pid else "server" if forked else "xdist worker"
            found.append((kind, process.memory_info().rss >> 20))
    return found


@click.command(help=__doc__)
@click.option("--cases", default=10_000, show_default=True, help="Of the long run; 0 for none.")
def main(cases: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        short_commands(Path(folder))
        if cases:
            long_run(Path(folder), cases)


if __name__ == "__main__":
    main()
