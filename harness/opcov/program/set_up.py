"""Moves what a model does once out of op(), for compilers that trace it.

No tracer can follow the making of a module, a class or an optimizer, and numbers that are drawn
inside a graph are not eager PyTorch's. Left in op(), they would fail in the op's name.
"""

import ast
import re
from collections.abc import Collection

_SET_UP_CALL = re.compile(
    r"(torch\.)?(nn|optim)\.(\w+\.)*[A-Z]\w*|torch\.(Generator|manual_seed)|(np|numpy|random)\..*"
)
RANDOM_FACTORY = re.compile(r"torch\.(rand|randn|randint|randperm)")
_RUN_ANY_NUMBER_OF_TIMES = (
    ast.For, ast.While, ast.Lambda, ast.FunctionDef, ast.ClassDef,
    ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp,
)  # fmt: skip
HELD = "held_"


def split(
    constants: list[ast.stmt], code: list[ast.stmt], inputs: Collection[str], *, draws: bool
) -> tuple[list[ast.stmt], list[ast.stmt]]:
    """The bodies of set_up() and of op(). The first is empty where there is nothing to move.

    set_up() returns a module that holds what it made. `draws`: move random factories too.
    """
    imports = [each for each in code if isinstance(each, ast.Import | ast.ImportFrom)]
    rest = [each for each in code if each not in imports]
    classes = [each for each in rest if isinstance(each, ast.ClassDef)]
    mover = _Mover({*_bound(imports), *_bound(classes)}, draws)
    count = next(i for i, each in enumerate(rest) if _returns(each) or _reads(each, inputs))
    first = rest[:count] if any(map(mover.is_set_up, rest[:count])) else []
    rest = rest[len(first) :]
    mover.unknown = {*inputs, *_bound([each for each in rest if each not in classes])}
    first += [each for each in classes if each in rest and not _reads(each, mover.unknown)]
    rest = [mover.visit(each) for each in rest if each not in first]
    if not (first or mover.moved):
        return [], [*constants, *code]
    used = [name for name in _bound(first) if any(_reads(each, [name]) for each in rest)]
    holding = [f"{HELD} = torch.nn.Module()", *(f"{HELD}.the_{name} = {name}" for name in used)]
    holding += [*mover.moved, f"return {HELD}"]
    taking = [f"{name} = {HELD}.the_{name}" for name in used]
    return (
        [*constants, *imports, *first, *ast.parse("\n".join(holding)).body],
        [*constants, *imports, *ast.parse("\n".join(taking)).body, *rest],
    )


class _Mover(ast.NodeTransformer):
    """Takes calls such as `nn.Linear(2, 3).to(device)` out of the expressions that use them."""

    def __init__(self, imported: set[str], draws: bool) -> None:
        self.imported, self.draws = imported, draws
        self.unknown: set[str] = set()  # the names that have no value before op() runs
        self.moved: list[str] = []

    def is_set_up(self, code: ast.AST) -> bool:
        nodes = list(ast.walk(code))
        called = (ast.unparse(node.func) for node in nodes if isinstance(node, ast.Call))
        return any(isinstance(n, ast.ClassDef) for n in nodes) or any(map(self._makes, called))

    def _makes(self, name: str) -> bool:
        own = name.partition(".")[0] in self.imported and name.rpartition(".")[2][:1].isupper()
        drawn = self.draws and RANDOM_FACTORY.fullmatch(name)
        return bool(own or drawn or _SET_UP_CALL.fullmatch(name))

    def visit(self, node: ast.AST) -> ast.stmt:  # what it returns is of the kind that it was given
        if isinstance(node, ast.Call) and self.is_set_up(node) and not _reads(node, self.unknown):
            name = f"{HELD}.part{len(self.moved)}"
            self.moved.append(f"{name} = {ast.unparse(node)}")
            return ast.parse(name, mode="eval").body  # type: ignore[return-value]
        stays = isinstance(node, _RUN_ANY_NUMBER_OF_TIMES)
        return node if stays else self.generic_visit(node)  # type: ignore[return-value]


def _reads(code: ast.AST, names: Collection[str]) -> bool:
    """Whether the code needs one of the names from outside."""
    if isinstance(code, ast.FunctionDef | ast.Lambda):
        own = {node.arg for node in ast.walk(code.args) if isinstance(node, ast.arg)}
        own |= set(_bound(code.body)) if isinstance(code.body, list) else set()
        names = [name for name in names if name not in own]
    if isinstance(code, ast.Name):
        return code.id in names
    return any(_reads(child, names) for child in ast.iter_child_nodes(code))


def _returns(code: ast.AST) -> bool:
    inner = () if isinstance(code, ast.FunctionDef) else ast.iter_child_nodes(code)
    return isinstance(code, ast.Return) or any(map(_returns, inner))


def _bound(statements: Collection[ast.AST]) -> list[str]:
    """The names that the statements bind in their own scope."""
    names: list[str] = []
    for node in statements:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.append(node.name)
        elif isinstance(node, ast.alias):
            names.append((node.asname or node.name).partition(".")[0])
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.append(node.id)
        elif not isinstance(node, ast.Lambda | ast.comprehension):
            names += _bound(list(ast.iter_child_nodes(node)))
    return list(dict.fromkeys(names))
