"""Plans the changes to one file: every chain that the rules can carry to its end."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import libcst as cst

from opcov.fix.expressions import Expressions
from opcov.fix.nodes import children, descendants, targets
from opcov.fix.notes import Note, Refusal
from opcov.fix.seen import Seen
from opcov.fix.source import Edits, Source
from opcov.fix.statements import Rewritten, Statements, changed_in_place, root_of
from opcov.fix.text import names_in, spell, wrapped
from opcov.fix.trial_records import TrialStep
from opcov.fix.variables import Variables

Scope = cst.Module | cst.FunctionDef


class Faults(Protocol):
    """What the runs on XLA have shown of the lines of a statement."""

    def problem(self, lines: range) -> bool: ...

    def mask_on_host(self, lines: range) -> bool: ...


@dataclass
class Plan:
    edits: Edits = field(default_factory=Edits)
    trials: list[list[TrialStep]] = field(default_factory=list)  # for each scope
    chains: dict[int, range] = field(default_factory=dict)  # the lines of each that is mended
    touched: dict[int, set[int]] = field(default_factory=dict)  # the chains that pass each line
    remarks: list[Note] = field(default_factory=list)

    @property
    def probed(self) -> set[int]:
        """The nodes that the trials need."""
        steps = [step for steps in self.trials for step in steps]
        code = "".join(step.old + step.new for step in steps)
        return {step.after for step in steps} | set(
            map(int, re.findall(r"_trial_\.leaf\((\d+)", code))
        )


class Planner:
    """Plans a file's changes, and as the Policy of the rewriting decides where a chain starts."""

    def __init__(self, source: Source, faults: Faults) -> None:
        self.source, self.faults = source, faults
        self.seen: Mapping[int, Seen] = {}
        self.wanted: dict[int, bool] = {}
        self.views: set[cst.CSTNode] = set()
        self.nodes = {number: node for node, number in source.numbers.items()}
        self.refused: dict[int, Note | None] = {}  # None for a chain that only served others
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

    def lines(self, chain: int) -> range:
        """The lines of the statement in which a chain starts."""
        line = self.source.line(self.nodes[chain])
        return self.statement_lines.get(line, range(line, line + 1))

    def refuse(self, chains: Sequence[int] | frozenset[int], reason: str, line: int = 0) -> None:
        for chain in chains:
            own = self.lines(chain)
            where = f" (line {line})" if line and line not in own else ""
            self.refused[chain] = Note(own.start, reason + where)

    def plan(self) -> Plan:
        plan = Plan()
        for scope in self.scopes:
            if self.faults.problem(self.source.lines(scope)):
                self._collect(self._settle(scope), plan)
        return plan

    def allows(self, node: cst.CSTNode, wanted: bool) -> bool:
        chain = self.source.numbers[node]
        self.wanted[chain] = wanted
        if chain in self.refused or (wanted and not self.faults.problem(self.lines(chain))):
            return False
        if node in self.views and not self._copies(node):
            reason = "the program writes through this view, and the patch would make a copy"
            self.refuse([chain], reason)
        return chain not in self.refused

    def mask_on_host(self, node: cst.CSTNode) -> bool:
        return self.faults.mask_on_host(self.lines(self.source.numbers[node]))

    def _copies(self, node: cst.CSTNode) -> bool:
        """Whether a subscript has a tensor among its indices, and so was a copy all along."""
        indices = [each.slice for each in getattr(node, "slice", ())]
        numbers = [self.source.numbers[i.value] for i in indices if isinstance(i, cst.Index)]
        return any(any(self.seen.get(number, Seen()).shapes) for number in numbers)

    def _settle(self, scope: Scope) -> dict[cst.CSTNode, Rewritten]:
        """Rewrites a scope again and again, each time without the chains that were refused."""
        own, wanted = list(_own_nodes(scope)), self.wanted
        self.views, shared = _views(own), _shared(own)
        taken = {each.value for each in descendants(scope) if isinstance(each, cst.Name)}
        while True:
            statements = Statements(Expressions(self.source, self.seen, self, set(taken)), shared)
            try:
                statements.block(
                    scope if isinstance(scope, cst.Module) else scope.body, Variables()
                )
            except Refusal as refusal:
                chains = refusal.chains - self.refused.keys()
                if not chains:
                    return {}
                self.refuse(chains, str(refusal), refusal.line)
                self.refused |= {chain: None for chain in chains if not wanted[chain]}
                continue
            effects = [each.effects for each in statements.rewritten.values()]
            ends = [step.chains for each in effects for step in each.steps if step.ends]
            useful = {
                chain for chains in ends if any(wanted[s] for s in chains) for chain in chains
            }
            idle = {chain for each in effects for chain in each.chains} - useful
            if not idle:
                return statements.rewritten
            self.refuse([chain for chain in idle if wanted[chain]], "nothing uses the selection")
            self.refused |= {chain: None for chain in idle if not wanted[chain]}

    def _fitted(self, text: str, statement: cst.CSTNode, part: cst.CSTNode | None = None) -> str:
        room = self.source.width - self.source.positions[statement].start.column
        if (
            part and max(map(len, spell(part).splitlines())) > room
        ):  # the user does not mind long lines
            return text
        return wrapped(text, room, self.source.module.default_indent)

    def _collect(self, rewritten: Mapping[cst.CSTNode, Rewritten], plan: Plan) -> None:
        steps = [step for each in rewritten.values() for step in each.effects.steps]
        if not steps:
            return
        plan.trials.append(steps)
        # A loop never carries new indices or temporaries round, so only later code can read them.
        read: set[str] = set()
        for node, each in reversed(list(rewritten.items())):
            if each.indices and not each.indices & read:
                each.replaced = dict.fromkeys(each.replaced, "")
            read |= names_in(" ".join(each.replaced.values()))
            before: list[str] = []
            for text in reversed(each.effects.before):
                if text.partition(" ")[0] in read:
                    before.insert(0, self._fitted(text, node))
                    read |= names_in(text.partition(" ")[2])
            changed = {
                part: "" if re.fullmatch(r"(.+) = \1", text) else self._fitted(text, node, part)
                for part, text in each.replaced.items()
                if text != spell(part)
            }
            plan.edits.replaced |= changed
            if isinstance(node, cst.BaseStatement) and (changed or before):
                plan.edits.before[node] = before
            plan.chains |= {
                chain: self.lines(chain) for chain, own in each.effects.chains.items() if own
            }
            if involved := each.effects.involved | each.effects.chains.keys():
                for line in self.lines(self.source.numbers[node]):
                    plan.touched.setdefault(line, set()).update(involved)
            plan.remarks += each.effects.remarks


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
