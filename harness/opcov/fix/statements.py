"""Carries selections through the statements of one function, or of a module's own code."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import libcst as cst

from opcov.fix.expressions import Effects, Expressions, old_index
from opcov.fix.nodes import children, descendants, operands, operator, targets
from opcov.fix.notes import Refusal
from opcov.fix.rules import writes
from opcov.fix.seen import Seen
from opcov.fix.text import for_patch, for_trial, group, names_in, spell
from opcov.fix.trial_records import TrialStep
from opcov.fix.values import Call, Lost, Number, Parts, Rows, Value, tracked
from opcov.fix.variables import Variables, merge


@dataclass
class Rewritten:
    """The new code of one statement, or of the head of a compound one."""

    effects: Effects
    replaced: dict[cst.CSTNode, str] = field(default_factory=dict)
    # The indices that it binds, if that is all it does. It goes if the new code reads none.
    indices: frozenset[str] = frozenset()


def root_of(node: cst.BaseExpression) -> str:
    """The variable whose tensor an expression is, or is a part of."""
    while isinstance(node, cst.Attribute | cst.Subscript):
        node = node.value
    return node.value if isinstance(node, cst.Name) else ""


def changed_in_place(statement: cst.CSTNode) -> Iterator[cst.BaseExpression]:
    """The expressions whose tensors a statement writes to."""
    for node in descendants(statement):
        if isinstance(node, cst.AugAssign) and isinstance(node.target, cst.Name):
            yield node.target
        elif isinstance(node, cst.Call) and isinstance(func := node.func, cst.Attribute):
            if func.attr.value.endswith("_") and not func.attr.value.endswith("__"):
                yield func.value
                yield from (arg.value for arg in node.args[:1] if "init" in spell(func))
        elif isinstance(node, cst.Arg) and node.keyword and node.keyword.value == "out":
            yield node.value
        yield from (
            each.value for each in targets(node) if isinstance(each, cst.Subscript | cst.Attribute)
        )


class Statements:
    def __init__(self, expressions: Expressions, shared: frozenset[str]) -> None:
        self.expressions = expressions
        self.shared = shared  # variables that another scope can see
        self.rewritten: dict[cst.CSTNode, Rewritten] = {}
        self.jumps: list[Variables | None] = []  # at each break and continue of the present loop
        self.history: list[Variables | None] = []

    def block(self, suite: cst.BaseSuite | cst.Module, state: Variables | None) -> Variables | None:
        """What holds after a block, given what held before it."""
        statements: Sequence[cst.CSTNode] = suite.body
        for each in [suite] if isinstance(suite, cst.SimpleStatementSuite) else statements:
            if state:
                state = self.statement(each, state)
                self.history.append(state)
        return state

    def statement(
        self, node: cst.CSTNode, state: Variables, hoist: bool = True
    ) -> Variables | None:
        if isinstance(node, cst.SimpleStatementLine | cst.SimpleStatementSuite):
            alone = isinstance(node, cst.SimpleStatementLine) and len(node.body) == 1
            for small in node.body:
                state = self.rewrite(
                    node if alone else small, state, alone, partial(self.small, small)
                )
                if isinstance(small, cst.Break | cst.Continue):
                    self.jumps.append(state)
                if isinstance(small, cst.Break | cst.Continue | cst.Return | cst.Raise):
                    return None
            return state
        if isinstance(node, cst.For | cst.While):
            return self.loop(node, state)
        if isinstance(node, cst.If):
            state = self.rewrite(node, state, hoist, partial(self.condition, node.test))
            if isinstance(node.orelse, cst.If):
                return merge(
                    self.block(node.body, state), self.statement(node.orelse, state, False)
                )
            taken = self.block(node.body, state)
            return merge(taken, self.block(node.orelse.body, state) if node.orelse else state)
        if isinstance(node, cst.FunctionDef | cst.ClassDef):
            state = state.copy()
            state.change(node.name.value)
            return state
        state = self.rewrite(node, state, False, partial(self.plain, node))
        if isinstance(node, cst.With):
            return self.block(node.body, state)
        # try and match: any clause may start from any point that came before it.
        start, ends = len(self.history), []
        for child in children(node):
            suite = child if isinstance(child, cst.BaseSuite) else getattr(child, "body", None)
            if isinstance(suite, cst.BaseSuite):
                ends.append(self.block(suite, merge(state, *self.history[start:])))
        return merge(*ends, *([state] if isinstance(node, cst.Match) else []))

    def loop(self, node: cst.For | cst.While, state: Variables) -> Variables | None:
        """Goes round until what holds at the top also holds at the bottom."""
        if isinstance(node, cst.For):
            state = self.rewrite(node, state, True, partial(self.plain, node))
        outer, taken = self.jumps, set(self.expressions.taken)
        while True:
            self.jumps, top = [], state.copy()
            self.expressions.taken = set(taken)
            if isinstance(node, cst.While):
                top = self.rewrite(node, top, False, partial(self.condition, node.test))
            for target in targets(node):
                top.change(root_of(target))
            end = self.block(node.body, top)
            merged = merge(state, end, *self.jumps) or state
            if (merged.tracked, merged.known) == (state.tracked, state.known):
                break
            state = merged
        self.jumps = outer
        return merge(state, self.block(node.orelse.body, state)) if node.orelse else state

    def rewrite(
        self, node: cst.CSTNode, state: Variables, hoist: bool, work: Callable[[Rewritten], None]
    ) -> Variables:
        expressions, taken = self.expressions, self.expressions.taken
        position = expressions.source.positions[node]
        # A statement that comes out too long gets names for its parts.
        for expressions.named_endings, spread in ((False, False), (True, False), (True, True)):
            expressions.variables, expressions.effects = state.copy(), Effects()
            expressions.may_hoist, expressions.spread, expressions.taken = hoist, spread, set(taken)
            done = self.rewritten[node] = Rewritten(expressions.effects)
            work(done)
            if not (chains := frozenset({*done.effects.involved, *done.effects.chains})):
                done.replaced.clear()
                break
            with expressions.at(node, [Lost(reason="", chains=chains)]):
                done.replaced = {part: for_patch(code) for part, code in done.replaced.items()}
            texts = [*done.effects.before, *(t for n, t in done.replaced.items() if t != spell(n))]
            width = max((len(line) for text in texts for line in text.splitlines()), default=0)
            if position.start.column + width <= expressions.source.width:
                break
        return expressions.variables

    def condition(self, test: cst.BaseExpression, done: Rewritten) -> None:
        done.replaced[test] = group(self.expressions.test(test))
        self.forget(test)

    def plain(self, node: cst.CSTNode, done: Rewritten) -> None:
        """Rewrites the head of a for, a with or the like."""
        for each in operands(node):
            code = self.expressions.plain(each, self.expressions.evaluate(each))
            done.replaced[each] = group(code)
        for child in children(node):
            if not isinstance(child, cst.BaseSuite) and not hasattr(child, "body"):
                self.forget(child)

    def forget(self, node: cst.CSTNode) -> None:
        variables = self.expressions.variables
        for written in changed_in_place(node):
            variables.change(root_of(written), in_place=True)
        for each in descendants(node):
            for target in () if isinstance(each, cst.CompFor) else targets(each):
                if isinstance(target, cst.Name):
                    variables.change(target.value)

    def small(self, node: cst.BaseSmallStatement, done: Rewritten) -> None:
        expressions = self.expressions
        stored = [t for each in descendants(node) for t in targets(each) if isinstance(t, cst.Name)]
        expressions.rebound = frozenset(each.value for each in stored)
        target, expressions.root = getattr(node, "target", None), getattr(node, "value", None)
        if isinstance(node, cst.Assign) and len(node.targets) == 1:
            target = node.targets[0].target
        bound: dict[str, Value] = {}
        if isinstance(node, cst.Assert):
            parts = {node.test: expressions.test(node.test)}
            with expressions.uncertain():
                code = spell(node, parts | self.settled([node.msg] if node.msg else []))
        elif isinstance(node, cst.Del) or not target or not (right := getattr(node, "value", None)):
            use = "a `return`" if isinstance(node, cst.Return) else ""
            code = spell(node, self.settled(list(operands(node)), use))
        elif isinstance(target, cst.Subscript):
            code = self.store(node, target, right)
        else:
            code, bound = self.assign(node, target, right)
        with expressions.at(node, list(bound.values())):
            if self.shared & bound.keys():
                raise Refusal(f"another function can read `{min(self.shared & bound.keys())}`")
        done.replaced[node] = code
        self.forget(node)
        expressions.variables.tracked |= bound
        if expressions.effects.steps or expressions.ended & names_in(code):
            expressions.ended |= expressions.rebound - bound.keys()
        parts_bound = [part for value in bound.values() for part in value.parts()]
        if bound.keys() == expressions.rebound and all(_is_index(part) for part in parts_bound):
            done.indices = expressions.rebound

    def settled(
        self, nodes: Sequence[cst.BaseExpression], use: str = ""
    ) -> dict[cst.BaseExpression, str]:
        expressions = self.expressions
        return {each: expressions.plain(each, expressions.evaluate(each), use) for each in nodes}

    def combined(self, node: cst.AugAssign, left: Value, right: Value) -> Value:
        """left + right, for `left += right` and its like."""
        sign = spell(node.operator).strip().removesuffix("=")

        def write(codes: Sequence[str], keywords: dict[str, str]) -> str:
            return f" {sign} ".join(map(group, codes))

        call = Call(operator(node.operator), [left, right], {}, left.seen, self.expressions, write)
        found = self.expressions.ruled(node, call, write([left.old, right.old], {}))
        if not found:
            found = Value(code=write([self.expressions.plain(node, v) for v in (left, right)], {}))
        return replace(found, seen=left.seen, old=write([left.old, right.old], {}))

    def assign(
        self, node: cst.BaseSmallStatement, target: cst.BaseExpression, right: cst.BaseExpression
    ) -> tuple[str, dict[str, Value]]:
        expressions = self.expressions
        bound: dict[str, Value] = {}
        value, others = expressions.evaluate(right), self.settled(list(operands(node))[:-1])
        if isinstance(node, cst.AugAssign):
            left = expressions.variables.tracked.get(spell(target))
            if left is None:
                return spell(node, others | {right: expressions.plain(node, value, "a total")}), {}
            with expressions.at(node, [left, value]):
                if not isinstance(left, Rows):
                    raise Refusal("a count is changed in place", getattr(left, "held", left.chains))
            value = self.combined(node, left, value)
        expressions.node = node
        code = self.bind(target, value, bound)
        if bound:
            old, new = (for_trial(f"{spell(target)} = {group(each)}") for each in (value.old, code))
            expressions.effects.steps.append(TrialStep(expressions.number, old, new))
        if isinstance(node, cst.AugAssign):
            return f"{spell(target)} = {group(code)}", bound
        return spell(node, others | {right: code}), bound

    def bind(
        self, target: cst.BaseExpression, value: Value, bound: dict[str, Value], fixed: bool = False
    ) -> str:
        """The code to assign. It is `fixed` if it is one of the results of a single call."""
        expressions, statement = self.expressions, self.expressions.node
        if isinstance(target, cst.Tuple | cst.List) and isinstance(value, Rows) and value.axis:
            row = replace(value.then("", value.axis - 1), chains=value.chains)
            value = Parts(code=value.code, items=[row] * len(target.elements))
        if isinstance(target, cst.Tuple | cst.List) and isinstance(value, Parts):
            names = [each.value for each in target.elements if isinstance(each, cst.Element)]
            if len(names) == len(value.items) == len(target.elements):
                pairs = zip(names, value.items, strict=True)
                codes = [self.bind(name, item, bound, not value.join) for name, item in pairs]
                return value.join(codes) if value.join else value.code
        counts = not any(isinstance(part, Rows | Lost) for part in value.parts())
        if isinstance(value, Number) and value.seen.kind in ("int", "float"):
            expressions.node = target
            if isinstance(target, cst.Name) and expressions.start(wanted=False):
                held = value.held | {expressions.number}
                value, counts = replace(value, held=held, chains=value.chains | held), False
            expressions.node = statement
        if counts or not isinstance(target, cst.Name):
            return expressions.plain(statement, value, "an attribute or a container")
        expressions.variables.shares.pop(target.value, None)
        if isinstance(value, Rows) and not fixed and value.seen.floating and not value.clean:
            value = replace(value.filled("0"), chains=value.chains)
        elif any(isinstance(part, Rows) and not part.own for part in value.parts()):
            expressions.variables.shares[target.value] = names_in(value.code)
        bound[target.value] = _called(value, target.value)
        return value.code

    def store(
        self, node: cst.BaseSmallStatement, target: cst.Subscript, right: cst.BaseExpression
    ) -> str:
        """Rewrites an assignment to a subscript."""
        expressions = self.expressions
        given = value = expressions.evaluate(right)
        base, items = expressions.evaluate(target.value), expressions.items(target)
        code = None
        if base.seen.kind == "tensor":
            sign = "="
            if isinstance(node, cst.AugAssign):
                sign = spell(node.operator).strip()
                if left := expressions.read(node, base, items, Seen()):
                    value = self.combined(node, left, value)
            call = expressions.subscript_call([base, *items, value], Seen())
            if sign == "=" or value is not given:
                code = expressions.attempt(
                    node, call.args, partial(writes.write, call, base, items, value)
                )
        if code is None:
            parts = {target: expressions.unchanged(target, base, items)}
            return spell(node, parts | {right: expressions.plain(node, given, "a write")})
        old = f"{group(base.old)}[{old_index(items)}] {sign} {group(given.old)}"
        result = f"\n_result_ = {base}"
        expressions.compare(old + result, code + result, expressions.chains_of(call.args))
        return code


def _is_index(value: Value) -> bool:
    return isinstance(value, Rows) and (value.coordinate is not None or value.ordinal)


def _called(value: Value, name: str) -> Value:
    """A value as it is known once a variable holds it."""
    if isinstance(value, Parts):
        items = [_called(item, f"{name}[{index}]") for index, item in enumerate(value.items)]
        return replace(value, code=name, old=name, items=items, join=None)
    if isinstance(value, Rows):
        value = replace(value, hint="")
    return replace(value, code=name, old=name) if tracked(value) or "[" in name else value
