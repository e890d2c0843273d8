"""Rewrites an expression from the inside out, by the rule of each op that meets a selection."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol, TypeVar, cast

import libcst as cst

from opcov.fix.nodes import descendants, literal, operands, operator, targets
from opcov.fix.notes import Note, Refusal
from opcov.fix.rules import indexing
from opcov.fix.rules.table import RULES
from opcov.fix.seen import Seen
from opcov.fix.source import Source
from opcov.fix.text import (
    for_patch,
    for_trial,
    group,
    has_only_names,
    is_name,
    leaf,
    names_in,
    on_one_line,
    spell,
)
from opcov.fix.trial_records import TrialStep
from opcov.fix.values import Call, Lost, Mask, Number, Parts, Rows, Span, V, Value, on_host, tracked
from opcov.fix.variables import Variables

R = TypeVar("R")


@dataclass
class Effects:
    """What rewriting one statement has brought about, besides its new code."""

    before: list[str] = field(default_factory=list)
    steps: list[TrialStep] = field(default_factory=list)
    chains: dict[int, bool] = field(default_factory=dict)  # whether each is wanted for itself
    involved: set[int] = field(default_factory=set)  # the chains that pass through it
    remarks: list[Note] = field(default_factory=list)


class Policy(Protocol):
    def allows(self, node: cst.CSTNode, wanted: bool) -> bool:
        """Whether a chain may start at a node."""

    def mask_on_host(self, node: cst.CSTNode) -> bool: ...


class Expressions:
    """Rewrites expressions, and is the rules' Writer. No temporary gets a name in `taken`."""

    def __init__(
        self, source: Source, seen: Mapping[int, Seen], policy: Policy, taken: set[str]
    ) -> None:
        self.source, self.seen, self.policy, self.taken = source, seen, policy, taken
        self.variables = Variables()
        self.effects = Effects()
        self.node: cst.CSTNode = source.module  # the one whose rule is at work
        self.spread = False
        self.named_endings = False  # the first remedy for a long statement; `spread` is the second
        self.may_hoist = True
        self.root: cst.CSTNode | None = None  # the value that the present statement assigns
        self.rebound: frozenset[str] = frozenset()  # by the present statement
        self.ended: set[str] = set()  # variables whose values come from the end of a selection

    @property
    def number(self) -> int:
        return self.source.numbers[self.node]

    def start(self, wanted: bool = True) -> bool:
        if allowed := self.policy.allows(self.node, wanted):
            self.effects.chains[self.number] = wanted
        return allowed

    def name(self, value: V, hint: str) -> V:
        overwritten = value.seen.dtype == "bool" and names_in(value.code) & self.rebound
        if not self.may_hoist or (is_name(value.code) and not overwritten):
            return value
        text = for_patch(group(value.code))
        if known := self.variables.known.get(text):
            return replace(value, code=known.code)
        candidates = (f"{hint}_{n}" if n > 1 else hint for n in range(1, len(self.taken) + 2))
        name = next(each for each in candidates if each not in self.taken)
        self.taken.add(name)
        self.effects.before.append(on_one_line(for_patch(f"{name} = {value}")))
        self.effects.steps.append(TrialStep(self.number, "", for_trial(f"{name} = {value}")))
        if hint.endswith("index") or (hint.startswith("kept") and has_only_names(value.code)):
            self.variables.known[text] = Value(code=name)
        return replace(value, code=name)

    def remember(self, key: str, make: Callable[[], Mask]) -> Mask:
        key = f"{for_patch(group(key))} as mask"
        if key not in self.variables.known:
            self.variables.known[key] = make()
        return cast(Mask, self.variables.known[key])

    def prepare(self, code: str) -> None:
        steps = self.effects.steps
        # Before the temporaries of the same node, which are to be made from the prepared values.
        index = next(
            (i for i, s in enumerate(steps) if s.after == self.number and s.new), len(steps)
        )
        steps.insert(index, TrialStep(self.number, for_trial(code), ""))

    def remark(self, text: str) -> None:
        self.effects.remarks.append(Note(self.source.line(self.node), text))

    def mask_on_host(self) -> bool:
        return self.policy.mask_on_host(self.node)

    def compare(self, old: str, new: str, chains: frozenset[int]) -> None:
        line = self.source.line(self.node)
        step = TrialStep(self.number, for_trial(old), for_trial(new), True, line, sorted(chains))
        self.effects.steps.append(step)

    @contextmanager
    def uncertain(self) -> Iterator[None]:
        """Encloses code that may not run, or may run many times, when its statement runs once."""
        saved = self.may_hoist, self.variables
        self.may_hoist, self.variables = False, self.variables.copy()
        try:
            yield
        finally:
            self.may_hoist, self.variables = saved

    @contextmanager
    def at(self, node: cst.CSTNode, given: Sequence[Value]) -> Iterator[None]:
        """Puts a refusal down to the selections that reach this node."""
        self.node = node
        try:
            yield
        except Refusal as refusal:
            refusal.chains = refusal.chains or self.chains_of(given)
            refusal.line = refusal.line or self.source.line(node)
            raise

    def chains_of(self, given: Sequence[Value]) -> frozenset[int]:
        own = [self.number] if self.number in self.effects.chains else []
        return frozenset(own).union(*(each.chains for each in given if tracked(each)))

    def attempt(
        self, node: cst.CSTNode, given: Sequence[Value], rule: Callable[[], R | None]
    ) -> R | None:
        """A rule's answer, if the operands were seen. It can refuse only what it has begun."""
        try:
            with self.at(node, given):
                if not all(v.seen.occurrences or isinstance(v, Span | Parts) for v in given):
                    raise Refusal(
                        "this code did not run in the recorded steps, so it cannot be proven"
                    )
                try:
                    return rule()
                except (LookupError, TypeError, ValueError, ZeroDivisionError, StopIteration):
                    raise Refusal("there is no rule for a call with these arguments") from None
        except Refusal as refusal:
            if refusal.chains:
                raise
        return None

    def evaluate(self, node: cst.BaseExpression) -> Value:
        if constant := literal(node):
            return Value(code=spell(node), old=spell(node), seen=Seen.of(constant[0]))
        steps = len(self.effects.steps)
        value = self._evaluate(node)
        number = self.source.numbers[node]
        seen = self.seen.get(number, Seen())
        self.effects.involved |= value.chains
        if isinstance(value, Lost):
            with self.at(node, [value]):
                raise Refusal(value.reason)
        if isinstance(value, Rows) and value.ordinal and seen.kind == "other":  # a range
            return value
        if tracked(value):
            return replace(value, seen=seen, number=number)
        code = leaf(number, value.code)
        ended = len(self.effects.steps) > steps or not self.ended.isdisjoint(names_in(code))
        return Value(code=code, old=code, seen=seen, number=number, ended=ended and seen.floating)

    def plain(self, node: cst.CSTNode, value: Value, use: str = "") -> str:
        """The code of a value where no rule takes it."""

        def settle(part: Value) -> Value:
            if isinstance(part, Rows | Lost):
                raise Refusal(f"the selection reaches {use or 'code'} that has no rule")
            return on_host(part)

        with self.at(node, [value]):
            return value.spelled(settle)

    def test(self, node: cst.BaseExpression) -> str:
        """The code of a condition, for which a tensor does as well as a number."""
        if isinstance(node, cst.UnaryOperation) and isinstance(node.operator, cst.Not):
            return spell(node, {node.expression: self.test(node.expression)})
        if isinstance(node, cst.BooleanOperation):
            left = self.test(node.left)
            with self.uncertain():
                return spell(node, {node.left: left, node.right: self.test(node.right)})
        value = self.evaluate(node)
        return value.code if isinstance(value, Number) else self.plain(node, value, "a condition")

    def _evaluate(self, node: cst.BaseExpression) -> Value:
        if isinstance(node, cst.Name):
            return self.variables.tracked.get(node.value) or Value(code=node.value)
        if isinstance(node, cst.Subscript):
            return self._subscript(node)
        if isinstance(node, cst.Call):
            return self._call(node)
        parts = list(operands(node))
        if isinstance(node, cst.IfExp):
            codes = {node.test: self.test(node.test)}
            with self.uncertain():
                codes |= {
                    arm: self.plain(arm, self.evaluate(arm)) for arm in (node.body, node.orelse)
                }
            return Value(code=spell(node, codes))
        if isinstance(node, cst.BooleanOperation | cst.BaseComp | cst.Lambda):
            with self.uncertain():
                for each in descendants(node):
                    for target in [each.name] if isinstance(each, cst.Param) else targets(each):
                        self.variables.change(spell(target))
                return self._as_it_is(node, {part: self.evaluate(part) for part in parts})
        values = {part: self.evaluate(part) for part in parts}
        if isinstance(node, cst.Tuple | cst.List):
            return self._sequence(node, values)
        if isinstance(node, cst.Attribute):
            owner, attr = values[node.value], node.attr.value
            if isinstance(owner, Parts) and attr in owner.fields:
                return self._item(node, owner, owner.fields.index(attr))
            return self._apply(node, attr if isinstance(owner, Rows) else "", values)
        if isinstance(node, cst.Comparison) and len(node.comparisons) == 1:
            return self._apply(node, operator(node.comparisons[0].operator), values)
        return self._apply(node, operator(getattr(node, "operator", None)), values)

    def _as_it_is(
        self, node: cst.CSTNode, values: Mapping[cst.BaseExpression, Value], use: str = ""
    ) -> Value:
        return Value(code=spell(node, {n: self.plain(node, v, use) for n, v in values.items()}))

    def _sequence(
        self, node: cst.Tuple | cst.List, values: Mapping[cst.BaseExpression, Value]
    ) -> Value:
        starred = any(isinstance(each, cst.StarredElement) for each in node.elements)
        if starred or not any(map(tracked, values.values())):
            return self._as_it_is(node, values)

        def join(codes: Sequence[str]) -> str:
            return spell(node, dict(zip(values, codes, strict=True)))

        items, self.node = list(values.values()), node
        code, old = join([each.code for each in items]), join([each.old for each in items])
        return Parts(code=code, old=old, items=items, join=join, chains=self.chains_of(items))

    def _item(self, node: cst.CSTNode, parts: Parts, index: int) -> Value:
        item = parts.items[index]
        if isinstance(node, cst.Attribute) and not isinstance(item, Lost):
            return replace(item, code=spell(node, {node.value: parts.code}))
        return item

    def _call(self, node: cst.Call) -> Value:
        func = node.func
        owner = func.value if isinstance(func, cst.Attribute) else None
        owner_seen = self.seen.get(self.source.numbers[owner], Seen()) if owner else Seen()
        first = owner if owner and owner_seen.kind == "tensor" else func
        args = sorted(node.args, key=lambda arg: arg.keyword is not None)
        values = {each: self.evaluate(each) for each in (first, *(arg.value for arg in args))}
        if any(arg.star and (arg.star == "**" or tracked(values[arg.value])) for arg in args):
            return self._as_it_is(node, values, "a call with * or **")
        if first is owner:
            return self._apply(node, cst.ensure_type(func, cst.Attribute).attr.value, values)
        callee = values[func]
        op = callee.seen.name if callee.seen.kind in ("function", "layer") else ""
        return self._apply(node, op, values, callee)

    def _apply(
        self,
        node: cst.BaseExpression,
        op: str,
        values: Mapping[cst.BaseExpression, Value],
        callee: Value | None = None,
    ) -> Value:
        """Asks the op's rule. A callee comes first among the values."""
        nodes = list(values)[bool(callee) :]
        names = {a.value: a.keyword.value for a in getattr(node, "args", ()) if a.keyword}
        result = self.seen.get(self.source.numbers[node], Seen())

        def write(codes: Sequence[str], keywords: dict[str, str]) -> str:
            parts: dict[cst.CSTNode, str] = {each: value.code for each, value in values.items()}
            parts |= zip(nodes, codes, strict=True)
            parts |= {each: keywords[name] for each, name in names.items() if name in keywords}
            extra = [
                f"{name}={code}" for name, code in keywords.items() if name not in names.values()
            ]
            text = spell(node, parts)
            return ", ".join([text[:-1].rstrip().rstrip(","), *extra]) + ")" if extra else text

        args = [values[each] for each in nodes if each not in names]
        keywords = {name: values[each] for each, name in names.items()}
        call = Call(op, args, keywords, result, self, write, callee)
        old = spell(node, {each: value.old for each, value in values.items()})
        found = self.ruled(node, call, old) if result.occurrences or call.selections else None
        word = (callee and callee.word) or op.removeprefix("python.")
        return found or self._as_it_is(node, values, f"`{word}`" if word else "")

    def ruled(self, node: cst.CSTNode, call: Call, old: str) -> Value | None:
        rule = RULES.get(call.op)
        if not rule or not (rule.always or call.selections):
            return None
        call.params = rule.params.split()
        found = self.attempt(node, call.operands, partial(rule.apply, call))
        found = found and self._finish(found, old, self.chains_of(call.operands))
        ends = call.selections and call.result.kind == "tensor" and call.op[-1] != "_"
        if found and not tracked(found) and ends and self.named_endings and node is not self.root:
            return self.name(found, f"masked_{'loss' if 'loss' in call.op.lower() else call.op}")
        return found

    def _finish(self, value: Value, old: str, chains: frozenset[int]) -> Value:
        """Gives a rule's result its origin, and has it tried if it ends a selection."""
        value = replace(value, old=old, chains=chains)
        if isinstance(value, Parts):
            items = [
                self._finish(v, f"{group(old)}[{i}]", chains) for i, v in enumerate(value.items)
            ]
            return replace(value, items=items)
        if not isinstance(value, Rows | Lost):
            self.compare(f"_result_ = {group(old)}", f"_result_ = {value}", chains)
        return value

    def items(self, node: cst.Subscript) -> list[Value]:
        """What stands between the brackets."""
        items: list[Value] = []
        for element in node.slice:
            if isinstance(index := element.slice, cst.Index):
                items.append(self.evaluate(index.value))
                continue
            assert isinstance(index, cst.Slice)
            nodes = (index.lower, index.upper, index.step)
            bounds = {each: self._bound(each) for each in nodes if each}
            code = spell(index, {each: bound.code for each, bound in bounds.items()}).strip()
            lower, upper, step = (bounds[each] if each else None for each in nodes)
            items.append(Span(code=code, old=code, bounds=(lower, upper, step)))
        return items

    def _bound(self, node: cst.BaseExpression) -> Value:
        value = self.evaluate(node)
        if not tracked(value):
            return value
        code = leaf(value.number, self.plain(node, value, "a slice"))
        return Value(code=code, old=code, seen=value.seen, number=value.number)

    def unchanged(self, node: cst.Subscript, base: Value, items: Sequence[Value]) -> str:
        """The code of a subscript that no rule takes."""
        parts: dict[cst.CSTNode, str] = {node.value: self.plain(node, base, "a subscript")}
        for element, item in zip(node.slice, items, strict=True):
            if isinstance(index := element.slice, cst.Index):
                parts[index.value] = self.plain(node, item, "a subscript")
            elif isinstance(index, cst.Slice) and isinstance(item, Span):
                pairs = zip((index.lower, index.upper, index.step), item.bounds, strict=True)
                parts |= {each: bound.code for each, bound in pairs if each and bound}
        return spell(node, parts)

    def _subscript(self, node: cst.Subscript) -> Value:
        base, items = self.evaluate(node.value), self.items(node)
        if isinstance(base, Parts) and len(items) == 1 and not tracked(index := items[0]):
            if isinstance(index, Span) and not any(b and b.seen.varies for b in index.bounds):
                start, stop, step = (b.seen.values[0] if b else None for b in index.bounds)
                chosen = base.items[start:stop:step]
                if not any(map(tracked, chosen)):
                    return Value(code=f"{base.whole or base}[{index}]")
            elif index.seen.kind == "int" and not index.seen.varies:
                return self._item(node, base, index.seen.constant)
        found = None
        if base.seen.kind == "tensor":
            found = self.read(node, base, items, self.seen.get(self.source.numbers[node], Seen()))
        return found or Value(code=self.unchanged(node, base, items))

    def read(
        self, node: cst.CSTNode, base: Value, items: Sequence[Value], result: Seen
    ) -> Value | None:
        given, index = [base, *items], old_index(items)
        call = self.subscript_call(given, result)
        found = self.attempt(node, given, partial(indexing.read, call, base, items, index))
        return found and self._finish(found, f"{group(base.old)}[{index}]", self.chains_of(given))

    def subscript_call(self, given: Sequence[Value], result: Seen) -> Call:
        return Call("[]", list(given), {}, result, self, lambda codes, keywords: "")


def old_index(items: Sequence[Value]) -> str:
    return ", ".join(each.old if isinstance(each, Span) else group(each.old) for each in items)
