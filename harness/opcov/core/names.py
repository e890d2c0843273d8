"""Makes names: of aten ops, of compilers, and for text that cannot serve as one."""

import hashlib


def out_of_place(name: str) -> str:
    """Gives an op's out-of-place name: `add` for `add_`, and `__and__` for `__iand__`."""
    if name.startswith("__"):
        return f"__{name[3:]}" if name.startswith("__i") else name
    return name.removesuffix("_")


def device_of_compiler(compiler: str) -> str:
    """What the targets of `compile:NAME` are called. Three names belong to other backends."""
    name = compiler.lower()
    return f"compile_{name}" if name in ("cpu", "tpu", "export") else name


def digest(text: str, length: int) -> str:
    """Hexadecimal digits that stand for the text, the same in every run."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:length]
