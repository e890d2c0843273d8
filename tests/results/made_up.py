"""Made-up results files. Nothing here ran on any device."""

import json

from click.testing import CliRunner

from opcov.cli.main import main


def case(id_, verdict, target):
    """`verdict`: one, several for a flaky case, or the fields to set."""
    fields = verdict if isinstance(verdict, dict) else {"verdict": verdict}
    seen = fields["verdict"].split()
    return {
        "id": id_,
        "spec": id_,
        "op": f"made.up.{id_}",
        "target": target,
        "dtype": "float32",
        "mode": "forward",
        "params": {},
        "static_verdict": None,
        "fallback_ops": [],
        "signal": None,
        "message": "",
        **({"flaky": seen} if len(seen) > 1 else {}),
        **fields,
        "verdict": seen[0],
    }


def results(verdicts, *, time="01T02:00", device="cpu", version="0.1", target=None, **head):
    name = f"{device}-{version}"
    environment = {"device": device, "torch_xla": version, "time": f"2000-01-{time}:00+00:00"}
    return {
        "format": 1,
        "targets": {name: environment | {"hardware": "made up"} | (target or {})},
        "cases": [case(id_, verdict, name) for id_, verdict in verdicts.items()],
        **head,
    }


def save(folder, data):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "results.json").write_text(json.dumps(data))
    return folder / "results.json"


def write(folder, verdicts, **details):
    return save(folder, results(verdicts, **details))


def command(*args, env=None):
    """In this process, which saves an interpreter's start."""
    env = {"GITHUB_STEP_SUMMARY": None} | (env or {})
    return CliRunner().invoke(main, list(map(str, args)), env=env, catch_exceptions=False)
