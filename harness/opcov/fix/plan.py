"""Plans the changes to one file: every chain that the rules can carry to its end."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import libcst as cst

from opcov.fix.expressions import Expressions
from opcov.fix.seen import Refusal, Seen, Step
from opcov.fix.source import Edits, Source, children, descendants, targets
from opcov.fix.statements import Rewritten, Statements, changed_in_place, root_of
from opcov.fix.text import names_in, spell
from opcov.fix.variables import Variables

Scope = cst.Module | cst.FunctionDef


@dataclass(frozen=True, order=True)
class Note:
    """A sentence about one line of the file as it was."""

    line: int
    text: str


@dataclass
class Plan:
    edits: Edits = field(default_factory=Edits)
    trials: list[list[Step]] = field(default_factory=list)  # for each scope
    seeds: dict[int, range] = field(default_factory=dict)  # the lines of each that is mended
    touched: dict[int, set[int]] = field(default_factory=dict)  # the seeds that pass each line
    costs: dict[int, float] = field(default_factory=dict)  # by line: the rows now, per row before

    @property
    def probed(self) -> set[int]:
        """The nodes that the trials need."""
        steps = [step for steps in self.trials for step in steps]
        code = "".join(step.old + step.new for step in steps)
        return {step.after for step in steps} | set(
            map(int, re.findall(r"_trial_\.leaf\((\d+)", code))
        )


class Planner:
    """`at_fault` says whether a statement's lines have a problem on XLA."""

    def __init__(
        self, source: Source, seen: Mapping[int, Seen], at_fault: Callable[[range], bool]
    ) -> None:
        self.source, self.seen, self.at_fault = source, seen, at_fault
        self.nodes = {number: node for node, number in source.numbers.items()}
        self.refused: dict[int, Note | None] = {}  # None for a seed that only served others
        functions = [each for each in source.numbers if isinstance(each, cst.FunctionDef)]
        self.scopes: list[Scope] = [source.module, *functions]
        heads = (cst.BaseSmallStatement, cst.If, cst.For, cst.While, cst.With)
        self.statement_lines: dict[int, range] = {}
        for node in source.numbers:
            if isinstance(node, heads):
                lines = source.lines(node)
                if isinstance(body := getattr(node, "body", None), cst.IndentedBlock):
                    lines = range(lines.start, source.line(body))
                self.statement_lines |= dict.fromkeys(lines, lines)

    def lines(self, seed: int) -> range:
        """Those of the statement in which a seed lies."""
        line = self.source.line(self.nodes[seed])
        return self.statement_lines.get(line, range(line, line + 1))

    def refuse(self, seeds: Sequence[int] | frozenset[int], reason: str, line: int = 0) -> None:
        for seed in seeds:
            own = self.lines(seed)
            where = f" (line {line})" if line and line not in own else ""
            self.refused[seed] = Note(own.start, reason + where)

    def plan(self) -> Plan:
        plan = Plan()
        for scope in self.scopes:
            if self.at_fault(self.source.lines(scope)):
                self._collect(self._settle(scope), plan)
        return plan

    def _settle(self, scope: Scope) -> dict[cst.CSTNode, Rewritten]:
        """Rewrites a scope again and again, each time without the seeds that were refused."""
        own = list(_own_nodes(scope))
        views = _views(own)
        taken = {each.value for each in descendants(scope) if isinstance(each, cst.Name)}
        shared = _shared(own)
        wanted: dict[int, bool] = {}

        def allowed(node: cst.CSTNode, for_itself: bool) -> bool:
            seed = self.source.numbers[node]
            wanted[seed] = for_itself
            if seed in self.refused or (for_itself and not self.at_fault(self.lines(seed))):
                return False
            if node in views and not _copies(node, self.seen.get, self.source):
                self.refuse(
                    [seed], "the program writes through this view, and the patch would make a copy"
                )
                return False
            return True

        while True:
            statements = Statements(
                Expressions(self.source, self.seen, allowed, set(taken)), shared
            )
            try:
                statements.block(
                    scope if isinstance(scope, cst.Module) else scope.body, Variables()
                )
            except Refusal as refusal:
                seeds = refusal.seeds - self.refused.keys()
                if not seeds:
                    return {}
                self.refuse(seeds, str(refusal), refusal.line)
                self.refused |= {seed: None for seed in seeds if not wanted[seed]}
                continue
            effects = [each.effects for each in statements.rewritten.values()]
            ends = [step.seeds for each in effects for step in each.steps if step.ends]
            useful = {seed for seeds in ends if any(wanted[s] for s in seeds) for seed in seeds}
            idle = {seed for each in effects for seed in each.seeds} - useful
            if not idle:
                return statements.rewritten
            self.refuse([seed for seed in idle if wanted[seed]], "nothing uses the selection")
            self.refused |= {seed: None for seed in idle if not wanted[seed]}

    def _collect(self, rewritten: Mapping[cst.CSTNode, Rewritten], plan: Plan) -> None:
        steps = [step for each in rewritten.values() for step in each.effects.steps]
        if not steps:
            return
        plan.trials.append(steps)
        read: set[str] = set()
        for each in rewritten.values():
            if not each.indices:
                read |= names_in(" ".join([*each.replaced.values(), *each.effects.before]))
        for node, each in reversed(list(rewritten.items())):
            changed = {part: text for part, text in each.replaced.items() if text != spell(part)}
            if each.indices & read:
                read |= names_in(" ".join([*each.replaced.values(), *each.effects.before]))
            elif each.indices:
                changed = dict.fromkeys(each.replaced, "")
            changed |= {
                part: "" for part, text in changed.items() if re.fullmatch(r"(.+) = \1", text)
            }
            plan.edits.replaced |= changed
            if isinstance(node, cst.BaseStatement) and (changed or each.effects.before):
                plan.edits.before[node] = each.effects.before
            plan.seeds |= {
                seed: self.lines(seed) for seed, own in each.effects.seeds.items() if own
            }
            if involved := each.effects.involved | each.effects.seeds.keys():
                for line in self.lines(self.source.numbers[node]):
                    plan.touched.setdefault(line, set()).update(involved)
            for line, factor in each.effects.costs:
                plan.costs[line] = max(factor, plan.costs.get(line, 0))


def _own_nodes(node: cst.CSTNode) -> Iterator[cst.CSTNode]:
    """A scope's nodes, with the functions and classes in it but not their insides."""
    for child in children(node):
        yield child
        if not isinstance(child, cst.FunctionDef | cst.ClassDef | cst.Lambda):
            yield from _own_nodes(child)


def _shared(own: Sequence[cst.CSTNode]) -> frozenset[str]:
    """The variables of a scope that code outside it may read."""
    names = {each.name.value for each in own if isinstance(each, cst.NameItem)}
    for inner in own:
        if isinstance(inner, cst.FunctionDef | cst.ClassDef | cst.Lambda):
            nodes = list(_own_nodes(inner))
            labels = [
                getattr(each, "attr", None) or getattr(each, "keyword", None) for each in nodes
            ]
            labelled = set(labels)
            used = {
                each.value for each in nodes if isinstance(each, cst.Name) and each not in labelled
            }
            local = {spell(target) for each in nodes for target in targets(each)}
            local |= {each.name.value for each in nodes if isinstance(each, cst.Param)}
            declared = {each.name.value for each in nodes if isinstance(each, cst.NameItem)}
            names |= (used | _shared(nodes)) - (local - declared)
    return frozenset(names)


def _views(own: Sequence[cst.CSTNode]) -> set[cst.CSTNode]:
    """The subscripts through which a scope writes, at once or by way of a variable."""
    lines = [each for each in own if isinstance(each, cst.BaseSmallStatement)]
    written = [each for line in lines for each in changed_in_place(line)]
    names = set(map(root_of, written))
    for line in lines:
        if isinstance(line, cst.Assign) and any(spell(t.target) in names for t in line.targets):
            written.append(line.value)
    views: set[cst.CSTNode] = set()
    for node in written:
        while isinstance(node, cst.Subscript | cst.Attribute):
            views.add(node)
            node = node.value
    return views


def _copies(node: cst.CSTNode, seen: Callable[[int], Seen | None], source: Source) -> bool:
    """Whether a subscript has a tensor among its indices, and so was a copy all along."""
    indices = [each.slice for each in getattr(node, "slice", ())]
    found = (seen(source.numbers[each.value]) for each in indices if isinstance(each, cst.Index))
    return any(each and any(each.shapes) for each in found)
