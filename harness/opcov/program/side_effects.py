"""Tells, from a spec's code, whether it could reach beyond its own tensors.

This errs towards caution, which costs only a process. It guards against accidents, not attacks:
a spec is trusted like a test file.
"""

import ast
import re
import warnings
from functools import lru_cache

_INERT_IMPORTS = re.compile(
    r"math|itertools|functools|operator|torch(\.nn(\.functional)?|\.linalg|\.fft|\.special)?"
    r"|torch_xla"
)
_REACHING_NAMES = frozenset(
    {"exec", "eval", "compile", "open", "setattr", "delattr", "getattr", "globals", "vars"}
    | {"__import__", "__builtins__", "breakpoint", "exit", "quit", "SystemExit"}
)
_REACHING_ATTRIBUTE = re.compile(
    r"_?(set|use|register|enable|disable|py)_\w+|__(dict|class|globals|enter|setattr|self)__"
    r"|_C|_XLAC|_dynamo|_inductor|_ops|_higher_order_ops|backends|library|jit|compile|compiler"
    r"|export|config|utils|overrides|os|sys|ctypes|multiprocessing|threading|experimental|runtime"
    r"|data_ptr|(untyped_)?storage|modules|cond|while_loop|save|seed"
    # What a backend may put off importing; see `Backend.load`.
    r"|fx|ao|higher_order|quantized_decomposed|miopen_batch_norm|_functorch|_thread_safe_fork"
)


@lru_cache(maxsize=256)
def is_self_contained(code: str) -> bool:
    """Whether the code can reach nothing but its own tensors."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # or `-W error` would make an odd escape a SyntaxError
        return not any(map(_node_reaches_out, ast.walk(ast.parse(code))))


def _node_reaches_out(node: ast.AST) -> bool:
    if isinstance(node, ast.Import):
        return not all(_INERT_IMPORTS.fullmatch(alias.name) for alias in node.names)
    if isinstance(node, ast.ImportFrom):
        reaching = any(_REACHING_ATTRIBUTE.fullmatch(alias.name) for alias in node.names)
        return reaching or not _INERT_IMPORTS.fullmatch(node.module or "")
    if isinstance(node, ast.Name):
        return node.id in _REACHING_NAMES
    if isinstance(node, ast.Attribute):
        own = isinstance(node.value, ast.Name) and node.value.id == "self"
        written = not isinstance(node.ctx, ast.Load) and not own
        return written or bool(_REACHING_ATTRIBUTE.fullmatch(node.attr))
    if isinstance(node, ast.Subscript):
        return not isinstance(node.ctx, ast.Load) and isinstance(node.value, ast.Attribute)
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        # A mode that is meant for `with` takes effect for good when it is only called.
        return ast.unparse(node.value.func).endswith(("_mode", "_grad_enabled"))
    return False
