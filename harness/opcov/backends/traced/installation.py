"""Imports torch in the fork server and compiles once, or says why that cannot work."""

import contextlib
import importlib
import logging
import re
import sys
import warnings
from functools import cache
from typing import Any

from opcov.core.errors import CannotRun

_OLDEST = (2, 6)
_PRELOADED = (
    "opcov.engine.sweep",
    "opcov.backends.traced.compiling",
    "opcov.backends.traced.exporting",
)
_GET_A_COMPILER = "To fix: install g++ (apt install g++), or name a compiler in CXX"


@cache
def load(compiler: str | None) -> dict[str, str]:
    """Returns the versions. `compiler` is a backend of Dynamo's, or None for export."""
    sys.modules["torch_xla"] = None  # type: ignore[assignment]  # its import patches torch
    warnings.simplefilter("ignore")
    try:
        versions = _import(inductor=compiler == "inductor")
        _compile_once(compiler)
    except CannotRun:
        raise
    except Exception as error:
        raise CannotRun(_explain(error, compiler or "export")) from None
    return versions


def _import(*, inductor: bool) -> dict[str, str]:
    import torch

    version = str(torch.__version__)
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < _OLDEST:
        raise CannotRun(f"torch {version} is too old. To fix: {_pip('--upgrade torch')}")
    for name in _PRELOADED:
        importlib.import_module(name)
    from opcov.backends.traced import guards, shortcuts

    guards.watch()
    shortcuts.take()
    logging.disable(logging.CRITICAL)  # a failure is reported once, by its exception
    if not inductor:
        return {"torch": version}
    from opcov.backends.traced import inductor as _  # noqa: F401
    from opcov.backends.traced import kernels

    kernels.install()
    return {"torch": version, "cxx": kernels.compiler_says("--version").partition("\n")[0]}


def _compile_once(compiler: str | None) -> None:
    """The first compile takes seconds that no later one does, and shows what the machine lacks."""
    import torch

    from opcov.backends.traced.compiling import configure_dynamo

    class Selecting(torch.nn.Module):
        def forward(self, x: Any, mask: Any, refused: bool) -> Any:
            kept = x.index_select(0, mask.nonzero().squeeze(1))
            return kept.sin() if refused and kept.shape[0] > 2 else kept.cos().sum(0)

    configure_dynamo()
    for refused in (False, True):
        # No gradient: once autograd has run, even to trace, a fork cannot use it.
        arguments = torch.ones(4, 3), torch.ones(4) > 0, refused
        with contextlib.suppress(*([Exception] if refused else [])):
            if compiler:
                torch.compile(Selecting(), backend=compiler, fullgraph=True)(*arguments)
            else:
                exported = torch.export.export(Selecting(), arguments, strict=False)
                exported.run_decompositions().module()(*arguments)
    torch._dynamo.reset()


def _pip(arguments: str) -> str:
    return f"{sys.executable} -m pip install {arguments}"


def _explain(error: BaseException, backend: str) -> str:
    while inner := getattr(error, "inner_exception", None):
        error = inner
    text = str(error).strip()
    if isinstance(error, ModuleNotFoundError) and error.name:
        package = error.name.partition(".")[0]
        return f"{backend} needs the module {error.name}. To fix: {_pip(package)}"
    if type(error).__name__ == "InvalidCxxCompiler":
        return f"{backend} needs a C++ compiler, and found none that works. {_GET_A_COMPILER}"
    if "Python.h" in text:
        return f"{backend} needs Python's header files. To fix: apt install python3-dev"
    said = re.search(r".*error.*", getattr(error, "output", "") or "")
    remedy = _GET_A_COMPILER if hasattr(error, "output") else "To fix: reinstall torch"
    cause = f"{type(error).__name__}: {said[0] if said else text}"[:600]
    return f"{backend} cannot compile even a trivial program ({cause}). {remedy}"
