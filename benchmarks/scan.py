"""What a scan costs beside a port by hand: python benchmarks/scan.py [PROGRAM...]

For each program, two ratios to the time of its port by hand, run for the same steps:
answer: until the default run's compile counts or its failure are on the screen. At most 1.5.
whole:  until the scan has ended. At most 4.

A program must pick `device` as examples/varying_batches.py does, and make at most eight steps.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
PICK = 'torch.device("cuda" if torch.cuda.is_available() else "cpu")'
LIMITS = {"answer": 1.5, "whole": 4}
REPEATS = 3
# The port: another device, and a sync at the end of each step.
PORT = """
import sys, torch, torch_xla
from torch.optim.optimizer import register_optimizer_step_post_hook
source, depth = open(sys.argv[1]).read(), []
def leave(*_):
    depth.pop()
    if not depth:
        torch_xla.sync(wait=True)
if "torch.optim" in source:
    register_optimizer_step_post_hook(lambda *_: torch_xla.sync(wait=True))
else:
    torch.nn.modules.module.register_module_forward_pre_hook(lambda *_: depth.append(1))
    torch.nn.modules.module.register_module_forward_hook(leave)
ported, sys.argv = source.replace(sys.argv[2], "torch_xla.device()"), sys.argv[1:2]
exec(compile(ported, sys.argv[0], "exec"), {"__name__": "__main__", "torch_xla": torch_xla})
"""


def by_hand(program: Path) -> float:
    start = time.perf_counter()
    env = os.environ | {"PJRT_DEVICE": "CPU"}
    subprocess.run([sys.executable, "-c", PORT, program, PICK], env=env, capture_output=True)
    return time.perf_counter() - start


def scanned(program: Path) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "opcov", "scan", "--out", out, program]
        start, times = time.perf_counter(), {}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as scan:
            for line in scan.stdout:
                if line.startswith("opcov: default: ") and " step " not in line[:21]:
                    times.setdefault("answer", time.perf_counter() - start)
        if scan.returncode not in (0, 1) or not times:
            raise SystemExit(f"the scan of {program} exited with {scan.returncode}")
        return times | {"whole": time.perf_counter() - start}


def main(programs: list[Path]) -> bool:
    within = True
    for program in programs:
        if PICK not in program.read_text():
            raise SystemExit(f"{program} does not pick its device with {PICK}")
        rounds = [(by_hand(program), scanned(program)) for _ in range(REPEATS)]
        hand = min(seconds for seconds, _ in rounds)
        ratios = {name: min(times[name] for _, times in rounds) / hand for name in LIMITS}
        within &= all(ratios[name] <= limit for name, limit in LIMITS.items())
        figures = "".join(f", {name} {ratio:.2f}x" for name, ratio in ratios.items())
        print(f"{program.name:<26} by hand {hand:.1f} s{figures}", flush=True)
    return within


if __name__ == "__main__":
    chosen = [Path(name) for name in sys.argv[1:]] or [EXAMPLES / "varying_batches.py"]
    sys.exit(not main(chosen))
