"""Smaller versions of a case, the boldest first. Pure: whether one will do is found by a run."""

import ast
import copy
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

from opcov.core.jobs import Sizes
from opcov.spec.cases import Case
from opcov.spec.validation import validate

Data = dict[str, Any]


def static_inputs(case: Case, sizes: Sizes) -> Iterator[Case]:
    """The same shapes with no producer. Positions become random integers below the bound."""
    inputs = _data(case)["inputs"]
    for name, given in case.spec.inputs.items():
        if not given.dynamic_axes:
            continue
        inputs[name]["shape"] = [sizes[e] if isinstance(e, str) else e for e in given.shape or ()]
        if inputs[name].pop("from", None) in ("nonzero", "where", "nms"):
            inputs[name]["range"] = [0, case.spec.dynamic_dims[given.dynamic_axes[0]].bound]
    if case.spec.dynamic_dims:
        yield from _with(case, inputs=inputs)


def plainer_mode(case: Case) -> Iterator[Case]:
    if case.mode != "forward":
        yield replace(case, mode="forward")


def fewer_sizes(case: Case, failing: list[Sizes]) -> Iterator[Case]:
    """Keeps only the sizes at which the case fails, which also makes each later try quicker."""
    dims = {
        name: {"bound": dim.bound, "sizes": sorted({sizes[name] for sizes in failing})}
        for name, dim in case.spec.dynamic_dims.items()
    }
    if any(dims[name]["sizes"] != dim.sweep for name, dim in case.spec.dynamic_dims.items()):
        yield from _with(case, dims=dims)


def less_code(case: Case) -> Iterator[Case]:
    code = ast.parse(case.spec.run)
    builtin = _unbound(code, case)
    for smaller in chain(_earlier_results(code), _shorter_blocks(code), _simpler_expressions(code)):
        smaller = _without_orphans(smaller, _read(code))
        if _unbound(smaller, case) <= builtin:
            yield from _with(case, run=ast.unparse(ast.fix_missing_locations(smaller)))


def fewer_inputs(case: Case) -> Iterator[Case]:
    spec = case.spec
    code = ast.parse(f"{spec.run}\n({spec.compare})")
    used = {node.id for node in ast.walk(code) if isinstance(node, ast.Name)}
    inputs = {name: given for name, given in _data(case)["inputs"].items() if name in used}
    params = {name: value for name, value in case.params.items() if name in used}
    if len(params) < len(case.params):
        yield replace(case, params=params)
    if len(inputs) < len(spec.inputs):
        yield from _with(case, inputs=inputs)


def smaller_dims(case: Case) -> Iterator[Case]:
    """Lowers sizes and bounds. A size never becomes 0 or its bound: those are other cases."""
    dims = {n: {"bound": d.bound, "sizes": d.sweep} for n, d in case.spec.dynamic_dims.items()}
    for name, dim in case.spec.dynamic_dims.items():
        sizes, padded = dim.sweep, max(dim.sweep) < dim.bound
        lower = [[size] for size in _below(sizes[0])] if len(sizes) == 1 else [[2, 3]]
        tries = [(max(each) + padded, each) for each in [*lower, sizes]]
        tries += [(bound, sizes) for bound in _below(dim.bound) if bound > max(sizes)]
        tries += [(dim.bound, each) for each in lower if padded]
        for bound, each in tries:
            if 0 < bound <= dim.bound and (bound, sum(each)) < (dim.bound, sum(sizes)):
                yield from _with(case, dims=dims | {name: {"bound": bound, "sizes": each}})


def smaller_shapes(case: Case) -> Iterator[Case]:
    """Lowers static extents. Equal ones often have to stay equal, so first they go together."""
    inputs = _data(case)["inputs"]
    places = [
        (name, axis, extent)
        for name, given in inputs.items()
        for axis, extent in enumerate(given.get("shape", ()))
        if isinstance(extent, int)
    ]
    extents = sorted({extent for _, _, extent in places}, reverse=True)
    groups = [[place for place in places if place[2] == extent] for extent in extents]
    alone = [[place] for equals in groups if len(equals) > 1 for place in equals]
    for group in groups + alone:
        for smaller in _below(group[0][2]):
            changed = copy.deepcopy(inputs)
            for name, axis, _ in group:
                changed[name]["shape"][axis] = smaller
            yield from _with(case, inputs=changed)


def _below(number: int) -> list[int]:
    return sorted(each for each in {1, 2, 3, number // 2} if 0 < each < number)


def _data(case: Case) -> Data:
    return case.spec.model_dump(by_alias=True, exclude_none=True, exclude={"expect", "params"})


def _with(case: Case, **changes: Any) -> Iterator[Case]:
    """Yields the case with these keys changed, unless its spec would no longer be valid."""
    data = _data(case) | changes
    names = {extent for given in data["inputs"].values() for extent in given.get("shape", ())}
    data["dims"] = {name: dim for name, dim in data["dims"].items() if name in names}
    spec = validate(data | {"dtypes": [case.dtype]})
    if not isinstance(spec, list):
        spec = spec.model_copy(update={"expect": case.spec.expect})
        yield replace(case, origin=replace(case.origin, spec=spec))


def _unbound(code: ast.Module, case: Case) -> set[str]:
    """Names that are read and never bound. A new one is a NameError, which needs no run to see."""
    bound = {*case.spec.inputs, *case.params}
    for node in ast.walk(code):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            bound.add(node.id)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            bound.add(node.name)
        elif isinstance(node, ast.alias):
            bound.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.arg):
            bound.add(node.arg)
    return _read(code) - bound


def _read(code: ast.Module) -> set[str]:
    names = (node for node in ast.walk(code) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Load)}


def _without_orphans(code: ast.Module, read_before: set[str]) -> ast.Module:
    """Drops assignments that an edit has left unread. Their ops could still be blamed."""
    orphans = read_before - _read(code)
    body = [
        statement
        for statement in code.body
        if not (isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) in orphans)
    ]
    return code if body == code.body else _without_orphans(ast.Module(body, []), read_before)


def _edited(code: ast.Module, position: int, field: str, value: object) -> ast.Module:
    twin = copy.deepcopy(code)
    setattr(list(ast.walk(twin))[position], field, value)
    return twin


def _shorter_blocks(code: ast.Module) -> Iterator[ast.Module]:
    """Drops runs of statements, long ones first, or puts a block's body in its place."""
    for position, node in enumerate(ast.walk(code)):
        body = getattr(node, "body", None)
        if not isinstance(body, list):
            continue
        droppable = len(body) - (node is code)  # the last statement is the result
        length = droppable
        while length:
            for start in reversed(range(0, droppable - length + 1, length)):
                if rest := body[:start] + body[start + length :]:
                    yield _edited(code, position, "body", rest)
            length //= 2
        for index, statement in enumerate(body):
            if isinstance(statement, ast.If | ast.With | ast.For):
                unwrapped = [*body[:index], *statement.body, *body[index + 1 :]]
                yield _edited(code, position, "body", unwrapped)


def _earlier_results(code: ast.Module) -> Iterator[ast.Module]:
    for index, statement in enumerate(code.body[:-1]):
        if isinstance(statement, ast.Assign | ast.Expr):
            yield ast.Module([*code.body[:index], ast.Expr(statement.value)], [])


def _simpler_expressions(code: ast.Module) -> Iterator[ast.Module]:
    """`f(g(x))` becomes `g(x)` or `f(x)`, and `a, b` becomes `a` or `b`."""
    for position, node in enumerate(ast.walk(code)):
        for field, value in ast.iter_fields(node):
            if isinstance(value, list):
                for index, item in enumerate(value):
                    for part in _operands(item, whole_result=False):
                        items = [*value[:index], part, *value[index + 1 :]]
                        yield _edited(code, position, field, items)
            elif field != "func":
                for part in _operands(value, whole_result=isinstance(node, ast.Expr | ast.Return)):
                    yield _edited(code, position, field, part)


def _operands(node: object, *, whole_result: bool) -> list[ast.expr]:
    parts: list[ast.expr] = []
    if isinstance(node, ast.Call):
        parts = [node.func.value] if isinstance(node.func, ast.Attribute) else []
        parts = [*parts, *node.args]
    elif isinstance(node, ast.BinOp):
        parts = [node.left, node.right]
    elif isinstance(node, ast.UnaryOp):
        parts = [node.operand]
    elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load):
        parts = [node.value]
    elif isinstance(node, ast.Tuple | ast.List) and whole_result:
        parts = node.elts
    return [part for part in parts if _may_be_a_tensor(part)]


def _may_be_a_tensor(node: ast.expr) -> bool:
    while isinstance(node, ast.Attribute):
        node = node.value
    library = isinstance(node, ast.Name) and node.id in ("torch", "F", "nn", "math", "device")
    return not (library or isinstance(node, ast.Constant | ast.Starred))
