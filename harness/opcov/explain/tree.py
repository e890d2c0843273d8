"""A trace as lines of text."""

from collections.abc import Callable, Collection, Iterator, Mapping

from opcov.explain.trace import HOST_SYNC, Node, Trace


class TreeText:
    def __init__(self, trace: Trace, marks: Mapping[Node, str], inner_ops: Collection[str]) -> None:
        self.trace, self.marks, self.inner_ops = trace, marks, inner_ops

    def lines(self, limit: int | None = None) -> list[str]:
        """Draws the tree. Past the limit, calls with nothing to report are only counted."""
        whole = list(self._roots(lambda node: True))
        if limit is None or len(whole) <= limit:
            return whole
        notable = [root for root in self.trace.roots if any(n in self.marks for n in root.walk())]
        fallen = [root for root in self.trace.roots if any(n.fallbacks for n in root.walk())]
        kept = {*notable, *fallen[: limit // 8], *self.trace.roots[:3]}
        return list(self._roots(kept.__contains__))

    def _roots(self, wanted: Callable[[Node], bool]) -> Iterator[str]:
        heading, skipped = "", list[Node]()
        for root in self.trace.roots:
            if not wanted(root):
                skipped.append(root)
                continue
            yield from _omission(skipped)
            skipped = []
            if (own := self._heading(root)) and own != heading:
                yield f"# {own}"
                heading = own
            yield from self._node(root, "", "")
        yield from _omission(skipped)

    def _heading(self, root: Node) -> str:
        code = root.place.code if root.place else ""
        if root.backward_of:
            own = root.place and root.place.function == "backward"
            return f"backward: {root.backward_of}" + (f": {code}" if own else "")
        return code

    def _node(self, node: Node, first: str, rest: str) -> Iterator[str]:
        if node.op == HOST_SYNC:
            yield f"{first}[{_syncs(node.syncs)} outside any op: a size was read, or sync() called]"
            return
        children = [] if node.fallbacks else [c for c in node.children if self._is_shown(c)]
        hidden = [child for child in node.children if child not in children]
        syncs = node.syncs + sum(each.syncs for child in hidden for each in child.walk())
        text = f"{node.op}({node.arguments})" + (f" -> {node.result}" if node.result else "")
        text += f"  [{_syncs(syncs)}]" if syncs else ""
        yield first + text + (f"  <== {self.marks[node]}" if node in self.marks else "")
        if node.fallbacks:
            yield f"{rest}`- [fallback] {', '.join(dict.fromkeys(node.fallbacks))} ran on the host"
        for child in children:
            branch, trunk = ("`- ", "   ") if child is children[-1] else ("|- ", "|  ")
            yield from self._node(child, rest + branch, rest + trunk)

    def _is_shown(self, node: Node) -> bool:
        telling = (each in self.marks or each.fallbacks for each in node.walk())
        return node.op not in self.inner_ops or any(telling)


def _syncs(count: int) -> str:
    return "host sync" if count == 1 else f"{count} host syncs"


def _omission(roots: list[Node]) -> Iterator[str]:
    nodes = [node for root in roots for node in root.walk()]
    if nodes:
        syncs, fallbacks = sum(n.syncs for n in nodes), sum(bool(n.fallbacks) for n in nodes)
        yield f"... {len(nodes):,} more (host syncs: {syncs:,}, fallbacks: {fallbacks:,})"
