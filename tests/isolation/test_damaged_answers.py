"""A real child writes to its own channel, as one with a damaged heap might."""

import json

import pytest

from tests.helpers import spec

FIND_CHANNEL = """
import os, sys
from opcov.isolation.channel import Channel
frame = sys._getframe()
while not isinstance(channel := frame.f_locals.get("channel"), Channel):
    frame = frame.f_back
"""


def line(event):
    return json.dumps(event).encode() + b"\n"


def sends(data):
    return f"channel._connection.sendall({data!r})"


DAMAGE = {
    "garbage": sends(b"\xa5\xa5\xa5\n"),
    "cut off": sends(b'{"point": 0, "obser'),
    "no object": sends(b"7\n"),
    "unknown event": sends(line({"point": 0, "observation": {"sizes": {}, "event": "agrxed"}})),
    "unknown size": sends(line({"point": 9, "observation": {"sizes": {}, "event": "agreed"}})),
    "ill-shaped answer": sends(line({"done": 3})),
    "lost message": "emit = channel.emit\nchannel.emit = lambda e: 'point' in e or emit(e)",
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_that_recurs_is_a_crash(judged, damage):
    (result,) = judged(spec("it", FIND_CHANNEL + DAMAGE[damage], expect="crash")).values()
    assert (result.verdict, "damaged or incomplete" in result.message) == ("crash", True)


def test_damage_while_eager_pytorch_runs_leaves_no_pass(judged):
    code = f"{FIND_CHANNEL}if device.type == 'cpu' and len(x) == 5: {DAMAGE['garbage']}"
    shape = {"inputs": "{x: {shape: [n]}}", "dims": "{n: {sizes: [4, 5]}}"}
    (result,) = judged(spec("it", code, on_xla=False, expect="crash", **shape)).values()
    assert result.verdict == "crash"


def test_damage_that_does_not_recur_gives_the_fresh_verdict(judged, tmp_path):
    mark = repr(str(tmp_path / "once"))
    once = f"if not os.path.exists({mark}): os.mkdir({mark}); {DAMAGE['garbage']}\nelse: x = x + 1"
    (result,) = judged(spec("it", FIND_CHANNEL + once, expect="wrong")).values()
    assert (result.verdict, result.flaky) == ("wrong", [])
