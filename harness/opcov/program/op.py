"""Writes a program's op(): the spec's own code, as a function."""

import ast
import re
import warnings

from opcov.program import set_up
from opcov.program.literals import literal
from opcov.spec.cases import Case
from opcov.spec.code import endings, written_name

_MODULE_CLASS = re.compile(r"(torch\.)?nn\.(\w+\.)*[A-Z]\w*")


class _DrawOnHost(ast.NodeTransformer):
    """`nn.Linear(2, 3, device=device)` becomes `nn.Linear(2, 3).to(device)`.

    XLA has a generator of its own, so values drawn there could not match the reference's.
    """

    def __init__(self, *, factories: bool) -> None:
        self.factories = factories

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        device = next((keyword for keyword in node.keywords if keyword.arg == "device"), None)
        if device is None or not self._draws(node):
            return node
        grad = next((keyword for keyword in node.keywords if keyword.arg == "requires_grad"), None)
        node.keywords = [keyword for keyword in node.keywords if keyword not in (device, grad)]
        moved = _method_call(node, "to", device.value)
        return _method_call(moved, "requires_grad_", grad.value) if grad else moved

    def _draws(self, node: ast.Call) -> bool:
        name = ast.unparse(node.func)
        if _MODULE_CLASS.fullmatch(name):
            return True
        # A size that is computed may be dynamic, and then the factory is the op under test.
        fixed = not any(isinstance(n, ast.Name) for arg in node.args for n in ast.walk(arg))
        return self.factories and fixed and bool(set_up.RANDOM_FACTORY.fullmatch(name))


def _method_call(value: ast.expr, method: str, argument: ast.expr) -> ast.Call:
    return ast.Call(ast.Attribute(value, method, ast.Load()), [argument], [])


def bindings(case: Case, code: str) -> list[str]:
    """Statements that give `code` the case's params and, if it asks for it, the dtype."""
    lines = [f"{name} = {literal(value)}" for name, value in case.params.items()]
    taken = "dtype" in case.params or "dtype" in case.spec.inputs
    if not taken and re.search(r"(?<![\w.])dtype\b(?!\s*=[^=])", code):
        lines.append(f"dtype = torch.{case.dtype}")
    return lines


def op_sources(case: Case, *, traced: bool) -> tuple[str, str]:
    """set_up(), which only a traced program may have, and op()."""
    spec = case.spec
    by_value = spec.compare in ("close", "unordered")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # or `-W error` would make an odd escape a SyntaxError
        code = ast.parse(spec.run)
    if "device" in spec.run:
        code = _DrawOnHost(factories=by_value).visit(code)
    for block in endings(code.body):
        last = block[-1]
        if isinstance(last, ast.Expr):
            block[-1] = ast.Return(last.value)
        elif name := written_name(last):
            block.append(ast.Return(ast.Name(name, ast.Load())))
    constants = ast.parse("\n".join(bindings(case, spec.run))).body
    first, body = list[ast.stmt](), [*constants, *code.body]
    if traced:
        first, body = set_up.split(constants, code.body, spec.inputs, draws=by_value)
    op = _function("op", ["device", *([set_up.HELD] if first else []), *spec.inputs], body)
    return _function("set_up", ["device"], first) if first else "", op


def _function(name: str, arguments: list[str], body: list[ast.stmt]) -> str:
    function = ast.parse(f"def {name}({', '.join(arguments)}): pass").body[0]
    assert isinstance(function, ast.FunctionDef)
    function.body = body
    return ast.unparse(function)
