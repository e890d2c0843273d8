"""What a fix costs beside a scan: python benchmarks/fix.py [PROGRAM...]

For each program, the time of `opcov fix` over that of `opcov scan`. At most 3.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

EXAMPLE = Path(__file__).resolve().parents[1] / "examples" / "masked_loss.py"
LIMIT = 3
REPEATS = 3


def seconds(*arguments: str | Path) -> float:
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-m", "opcov", *arguments], capture_output=True)
    if done.returncode not in (0, 1):
        raise SystemExit(f"opcov {arguments[0]} exited with {done.returncode}")
    return time.perf_counter() - start


def main(programs: list[Path]) -> bool:
    within = True
    for program in programs:
        with tempfile.TemporaryDirectory() as out:
            rounds = [
                (seconds("scan", "--out", out, program), seconds("fix", program))
                for _ in range(REPEATS)
            ]
        scan, fix = map(min, zip(*rounds, strict=True))
        within &= fix <= LIMIT * scan
        print(
            f"{program.name:<26} scan {scan:.1f} s, fix {fix:.1f} s: {fix / scan:.2f}x", flush=True
        )
    return within


if __name__ == "__main__":
    sys.exit(not main([Path(name) for name in sys.argv[1:]] or [EXAMPLE]))
