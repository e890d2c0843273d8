"""Moves what a model does once out of op(), for compilers that trace it.

No tracer can follow the making of a module, a class or an optimizer, and numbers that are drawn
inside a graph are not eager PyTorch's. Left in op(), they would fail in the op's name. Nothing else
may leave op(), or it would pass without being compiled.
"""

import ast
import re
from collections.abc import Collection

HELD = "held_"
RANDOM_FACTORY = re.compile(r"torch\.(rand|randn|randint|randperm)")
_MAKER = re.compile(
    r"(torch\.)?(nn|optim)\.(\w+\.)*[A-Z]\w*|torch\.(Generator|manual_seed)|(np|numpy|random)\.[\w.]*"
)
_FINISHING = re.compile(r"to|cpu|eval|train|float|double|half|bfloat16|requires_grad_|manual_seed")
_CHANGEABLE = (ast.Call, ast.List, ast.Dict)
_MAY_NOT_RUN_ONCE = (
    ast.If, ast.IfExp, ast.Try, ast.For, ast.While, ast.Lambda, ast.FunctionDef, ast.ClassDef,
    ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp,
)  # fmt: skip


def split(
    constants: list[ast.stmt], code: list[ast.stmt], inputs: Collection[str], *, draws: bool
) -> tuple[list[ast.stmt], list[ast.stmt]]:
    """The bodies of set_up() and of op(). The first is empty where there is nothing to move.

    set_up() returns a module that holds what it made. `draws`: move random factories too.
    """
    mover = _Mover(inputs, draws)
    kept = [each for statement in code for each in mover.take(statement)]
    if not mover.needed:
        return [], [*constants, *code]
    start, end = _parsed(f"{HELD} = torch.nn.Module()\nreturn {HELD}")
    return [*constants, start, *mover.set_up[: mover.needed], end], [*constants, *kept]


class _Mover(ast.NodeTransformer):
    """Takes op()'s statements in turn. set_up() repeats those that need no input."""

    def __init__(self, inputs: Collection[str], draws: bool) -> None:
        self.set_up: list[ast.stmt] = []
        self.needed = 0  # the statements of set_up() up to the last that is more than a repeat
        self._draws, self._parts = draws, 0
        self._unknown = set(inputs)  # names whose values set_up() cannot have
        self._own: set[str] = set()  # what the spec imports, and its classes
        self._objects: set[str] = set()  # names of values that a later statement can change
        self._modules: set[str] = set()  # those of them that set_up() has made

    def take(self, statement: ast.stmt) -> list[ast.stmt]:
        """What stands for the statement in op()."""
        free = not (_reads(statement, self._unknown) or _returns(statement))
        names = _bound([statement])
        if isinstance(statement, ast.Import | ast.ImportFrom | ast.ClassDef):
            self._own.update(names)
        if free and self._moves_whole(statement):
            return self._move(statement, names)
        parts = self._parts
        makes_a_module = any(map(self._makes, _called(statement)))
        statement = self.visit(statement)
        if free:
            self.set_up.append(statement)
            changeable = any(isinstance(node, _CHANGEABLE) for node in ast.walk(statement))
            if (changeable or self._parts > parts) and not isinstance(statement, ast.FunctionDef):
                self._objects.update(names)
            self._modules.update(names if makes_a_module else ())
        else:
            touched = {name for name in self._objects if _reads(statement, [name])}
            if touched & self._modules:  # an optimizer's step must wait for its model's call
                touched |= self._modules
            self._unknown |= {*names, *touched}
        return [statement]

    def _moves_whole(self, statement: ast.stmt) -> bool:
        """A class, a block that makes modules, or a statement that only adjusts one."""
        blocks = (node for node in ast.walk(statement) if isinstance(node, _MAY_NOT_RUN_ONCE))
        making = any(self._makes(name) for block in blocks for name in _called(block))
        adjusts = not _bound([statement]) or isinstance(statement, ast.For | ast.With)
        return (
            isinstance(statement, ast.ClassDef)
            or (making and not isinstance(statement, ast.FunctionDef))
            or (adjusts and _reads(statement, self._modules))
        )

    def _move(self, statement: ast.stmt, names: list[str]) -> list[ast.stmt]:
        self.set_up.append(statement)
        self.needed = len(self.set_up)
        if isinstance(statement, ast.ClassDef):
            return _parsed(f"{statement.name} = {self._hold(statement.name)}")
        filled = [
            name for name in sorted(self._objects - self._modules) if _reads(statement, [name])
        ]
        counters = _bound(
            [node.target for node in ast.walk(statement) if isinstance(node, ast.For)]
        )
        made = [name for name in dict.fromkeys([*names, *filled]) if name not in counters]
        self._objects.update(made)
        self._modules.update(made)
        if made:  # a list hides its modules from parameters()
            found = f"[m for m in tree_leaves([{', '.join(made)}]) if isinstance(m, nn.Module)]"
            self._hold(f"nn.ModuleList({found})")
        return _parsed("\n".join(f"{name} = {self._hold(name)}" for name in made))

    def _hold(self, value: str) -> str:
        name, self._parts = f"{HELD}.part{self._parts}", self._parts + 1
        self.set_up += _parsed(f"{name} = {value}")
        self.needed = len(self.set_up)
        return name

    def _makes(self, name: str) -> bool:
        own = name.partition(".")[0] in self._own and name.rpartition(".")[2][:1].isupper()
        return own or bool(_MAKER.fullmatch(name))

    def visit(self, node: ast.AST) -> ast.stmt:  # what it returns is of the kind that it was given
        name = _maker_of(node)
        drawn = self._draws and RANDOM_FACTORY.fullmatch(name)
        if (drawn or self._makes(name)) and not _reads(node, self._unknown):
            # A copy, since export refuses a write to a tensor that a module merely holds.
            held = self._hold(ast.unparse(node)) + (".clone()" if drawn else "")
            return ast.parse(held, mode="eval").body  # type: ignore[return-value]
        stays = isinstance(node, _MAY_NOT_RUN_ONCE)
        return node if stays else self.generic_visit(node)  # type: ignore[return-value]


def _maker_of(node: ast.AST) -> str:
    """`nn.Linear` for `nn.Linear(2, 3).to(device)`. Empty for what is no call of a plain name."""
    if not isinstance(node, ast.Call):
        return ""
    called = node.func
    if isinstance(called, ast.Attribute) and isinstance(called.value, ast.Call):
        return _maker_of(called.value) if _FINISHING.fullmatch(called.attr) else ""
    return name if re.fullmatch(r"[\w.]+", name := ast.unparse(called)) else ""


def _called(code: ast.AST) -> list[str]:
    return [_maker_of(node) for node in ast.walk(code) if isinstance(node, ast.Call)]


def _parsed(source: str) -> list[ast.stmt]:
    return ast.parse(source).body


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
