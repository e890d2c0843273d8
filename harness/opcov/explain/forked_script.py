"""Runs a repro in a fork of the server, which spares it the import."""

from typing import Any

from opcov.core.messages import describe


def run(source: str, runtime: object, channel: object) -> dict[str, Any]:
    try:
        exec(compile(source, "repro.py", "exec"), {"__name__": "__main__"})
    except Exception as error:
        return {"raised": describe(error)}
    return {"raised": ""}
