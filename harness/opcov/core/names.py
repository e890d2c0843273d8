"""The names of aten ops and of compilers."""


def out_of_place(name: str) -> str:
    """`add_` is `add`, and `__iand__` is `__and__`."""
    if name.startswith("__"):
        return f"__{name[3:]}" if name.startswith("__i") else name
    return name.removesuffix("_")


def device_of_compiler(compiler: str) -> str:
    """What the targets of `compile:NAME` are called. Three names belong to other backends."""
    name = compiler.lower()
    return f"compile_{name}" if name in ("cpu", "tpu", "export") else name
