"""Specs that misbehave on purpose, and ways to watch processes."""

import json
import textwrap
import time

import psutil

SOUND = "sound: {inputs: {x: {shape: [n, 3]}}, dims: {n: {sizes: 4}}, run: x.sum(0)}\n"


def spec(name, code, *, on_xla=True, inputs="{x: {shape: [3]}}", **keys):
    """A static spec that runs `code`, on the XLA side only unless told otherwise."""
    code = textwrap.dedent(code).strip()
    if on_xla:
        code = f"if device.type == 'xla':\n{textwrap.indent(code, '    ')}"
    extra = "".join(f"  {key}: {value}\n" for key, value in keys.items())
    return f"{name}:\n  inputs: {inputs}\n{extra}  run: |\n{textwrap.indent(code, '    ')}\n    x\n"


def results_in(folder):
    return json.loads((folder / "report" / "results.json").read_text())


def verdicts_in(folder):
    return {
        case["id"].removesuffix("[float32]"): case["verdict"]
        for case in results_in(folder)["cases"]
    }


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return value


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
