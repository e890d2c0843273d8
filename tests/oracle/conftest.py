import pytest


@pytest.fixture
def case(judged):
    """Judges one spec, in whose code `XLA` is true on the device alone."""

    def run(code, inputs="{x: {shape: [n, 3]}}", **keys):
        lines = [f"it:\n  inputs: {inputs}", *(f"  {k}: {v}" for k, v in keys.items()), "  run: |"]
        lines += [
            f"    {line}" for line in code.replace("XLA", "(device.type == 'xla')").split("\n")
        ]
        (result,) = judged("\n".join(lines)).values()
        return result

    return run
