"""The names of aten ops."""


def out_of_place(name: str) -> str:
    """`add_` is `add`, and `__iand__` is `__and__`."""
    if name.startswith("__"):
        return f"__{name[3:]}" if name.startswith("__i") else name
    return name.removesuffix("_")
