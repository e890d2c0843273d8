"""What a scan costs: python benchmarks/scan.py [tracing] [memory] [whole]

tracing: each example under the tracer, against plain python; and the training steps alone.
memory:  the peak of the traced training loop, at ten times the steps.
whole:   `opcov scan` on Faster R-CNN, from start to report.
"""

import importlib.util
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
TRACED = "import sys; from opcov.scan.calls.child import main; main(*sys.argv[1:])"
STEPS = 1000


def measure(*arguments: str) -> tuple[float, float]:
    """Seconds, and the peak of memory in MB."""
    start = time.perf_counter()
    child = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode not in ((0, 1) if "scan" in arguments else (0,)):
        raise SystemExit(f"{arguments} exited with {child.returncode}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def run(name: str, *arguments: str, traced: bool) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        tracer = ["-c", TRACED, f"{folder}/trace"] if traced else []
        return measure(*tracer, str(EXAMPLES / name), *arguments)


def tracing() -> None:
    programs = [["faster_rcnn.py"], ["mask_rcnn.py", "--train"], ["masked_loss.py", "--steps=1"]]
    programs += [["masked_loss.py", f"--steps={STEPS}"]]
    programs += [["mixtral.py"]] if importlib.util.find_spec("transformers") else []
    times = {}
    for program in programs:
        eager, traced = (run(*program, traced=each)[0] for each in (False, True))
        times[program[-1]] = eager, traced
        print(f"{' '.join(program):<30}{eager:6.1f} s, traced {traced / eager:.2f}x")
    long, short = times[f"--steps={STEPS}"], times["--steps=1"]
    print(
        f"{'its steps, without start-up':<30}{(long[1] - short[1]) / (long[0] - short[0]):22.2f}x"
    )


def memory() -> None:
    for steps in (STEPS // 5, STEPS * 2):
        peak = run("masked_loss.py", f"--steps={steps}", traced=True)[1]
        print(f"traced, {steps:>5} steps: {peak:.0f} MB")


def whole() -> None:
    with tempfile.TemporaryDirectory() as out:
        script = str(EXAMPLES / "faster_rcnn.py")
        seconds = measure("-m", "opcov", "scan", "--out", out, script)[0]
    print(f"the whole scan of Faster R-CNN: {seconds:.0f} s on {os.cpu_count()} cores")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (tracing, memory, whole)}
    for name in sys.argv[1:] or parts:
        parts[name]()
