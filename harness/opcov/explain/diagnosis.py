"""What the traced runs say about a verdict, in sentences."""

from dataclasses import dataclass, field

from opcov.core.messages import kind_and_words, signature
from opcov.core.places import Place, is_the_users
from opcov.core.verdicts import RIGHT
from opcov.engine.executor import Executor, JudgedCase
from opcov.explain.blame import Blame, Search, first_frozen
from opcov.explain.trace import Node, Trace, run_traced
from opcov.isolation import crashlog
from opcov.report.terminal import one_line, sizes_text

_LISTED_FALLBACKS = 8
_GRAPHS = {
    "read-back": "the read-back, which runs the lazy ops",
    "graph": "the traced graph, as it was compiled or run",
    "backward": "the backward graph, as it was compiled or run",
}
_DIFFERS = ("first op that returns or writes what differs from eager PyTorch", "differs")
_LAZY_WORDS = {
    "differs": _DIFFERS,
    "raises": ("first op whose result raises when it is read", "raises when read"),
    "dies": ("first op whose result kills the process when it is read", "kills when read"),
    "hangs": ("first op whose result hangs when it is read", "hangs when read"),
}
_TRACED_WORDS = {
    "differs": _DIFFERS,
    "raises": ("first op with which the graph raises", "raises when compiled"),
    "dies": ("first op with which the graph kills the process", "kills when compiled"),
    "hangs": ("first op with which the graph hangs", "hangs when compiled"),
}


@dataclass
class Diagnosis:
    """What the traced runs of a case have shown."""

    judged: JudgedCase
    trace: Trace
    sentences: list[str] = field(default_factory=list)
    marks: dict[Node, str] = field(default_factory=dict)
    culprit: Node | None = None

    @property
    def log(self) -> str:
        """The crash log. That of the traced run is whole, where it died too."""
        return self.trace.ended.log if self.trace.ended else self.judged.result.log

    @property
    def crashed(self) -> bool:
        """Whether the judged run died, be it in the op or in a producer."""
        return self.judged.result.verdict == "crash" or self.judged.result.signal is not None

    @property
    def place(self) -> Place | None:
        """The user's line: where the op at fault was called, or else where the run ended."""
        dumped = (Place(*each) for each in crashlog.python_frames(self.log))
        own = next((each for each in dumped if is_the_users(each.file)), None)
        called = self.culprit.path()[0].place if self.culprit else None
        if self.trace.stage in ("graph", "backward"):  # the run ended where the graph was called
            return called
        if called and self.culprit is not self.trace.last_call():
            return called
        return own or self.trace.raised_at or called

    def name(self, role: str, node: Node, mark: str, detail: str = "") -> None:
        self.marks[node] = f"{self.marks[node]}; {mark}" if node in self.marks else mark
        self.culprit = node
        route = " -> ".join(each.op for each in node.path())
        self.sentences.append(f"{role}: {route}")
        self.sentences += [f"  {one_line(line, 400)}" for line in detail.splitlines()]


def investigate(executor: Executor, judged: JudgedCase) -> Diagnosis:
    """Runs a judged case again under a tracer, to find the op at fault."""
    found = Diagnosis(judged, run_traced(executor, judged))
    _describe_end(found)
    _describe_fallbacks(found)
    if judged.result.verdict == "recompiles":
        _describe_frozen_size(executor, found)
    search = Search(executor, judged, found.trace)
    blames = search.run()
    for blame in blames:
        _describe_blame(found, blame, traced=executor.backend.traces)
    if blames:  # what fails later may only have inherited it
        found.culprit = blames[0].node
    if search.cut_short:
        found.sentences.append(f"the search for the op at fault stopped, as {search.cut_short}")
    elif not blames:
        _describe_no_blame(found)
    if found.trace.cut_short:
        found.sentences.append(f"only the first {len(found.trace.nodes):,} calls were traced")
    if not _ends_as_judged(found):
        found.sentences.append(
            "the traced run did not end as the judged one did: tracing disturbs this case, "
            "or it is flaky"
        )
    return found


def _describe_end(found: Diagnosis) -> None:
    trace, last = found.trace, found.trace.last_call()
    if trace.ended:
        event = "the hang" if trace.ended.hung else "death"
        if last and not trace.cut_short:
            found.name(f"op in flight at {event}", last, f"in flight at {event}")
        elif trace.ended_after_the_calls:
            found.sentences.append(f"in flight at {event}: {_GRAPHS[trace.stage]}")
        elif not trace.cut_short:
            found.sentences.append(f"no op was in flight at {event}{_after(trace)}")
    elif last:
        found.name("op that raised", last, "raised")
    elif trace.raised:
        found.sentences.append(f"raised {_where_it_raised(trace)}")
    if guard := found.judged.seen.guard_at:
        found.sentences.append(f"the guard is in {guard}")
    if trace.raised and trace.raised != found.judged.result.message:
        found.sentences.append(f"  {one_line(trace.raised, 400)}")


def _where_it_raised(trace: Trace) -> str:
    if trace.stage == "read-back":
        return "at read-back"
    if trace.ended_after_the_calls:
        return f"in {_GRAPHS[trace.stage]}"
    if trace.raised_in:
        return f"in a library's Python code: {trace.raised_in[-1]}"
    return f"outside any op{_after(trace)}"


def _after(trace: Trace) -> str:
    return f", after {trace.roots[-1].op}" if trace.roots else ""


def _describe_fallbacks(found: Diagnosis) -> None:
    fallen = [node for node in found.trace.walk() if node.fallbacks]
    routes = dict.fromkeys(" -> ".join(each.op for each in node.path()) for node in fallen)
    found.sentences += [f"on the host: {r} -> fallback" for r in list(routes)[:_LISTED_FALLBACKS]]
    if fallen and found.judged.result.verdict == "fallback":
        found.culprit = fallen[0]


def _describe_frozen_size(executor: Executor, found: Diagnosis) -> None:
    judged = found.judged
    frozen = (size.sizes for size in judged.result.sizes if size.verdict == "recompiles")
    other = next(sizes for sizes in frozen if sizes != judged.seen.sizes)
    if pair := first_frozen(found.trace, run_traced(executor, judged, other)):
        detail = "\n".join(
            f"{sizes_text(sizes)}: {node.op}({node.arguments}) -> {node.result}"
            for sizes, node in zip((judged.seen.sizes, other), pair, strict=True)
        )
        found.name("first op that changes with the size", pair[0], "size frozen in", detail)
    else:
        found.sentences.append("two sizes make the same calls, and yet run different graphs")


def _describe_blame(found: Diagnosis, blame: Blame, *, traced: bool) -> None:
    role, mark = (_TRACED_WORDS if traced else _LAZY_WORDS)[blame.how]
    detail = [one_line(blame.message, 400)]
    detail += [f"got: {blame.got}", f"expected: {blame.want}"] if blame.want else []
    found.name(role, blame.node, mark, "\n".join(detail))


def _describe_no_blame(found: Diagnosis) -> None:
    result = found.judged.result
    if result.verdict in RIGHT:
        found.sentences.append("the result agrees with eager PyTorch")
    elif result.verdict == "wrong":
        found.sentences.append("no op was seen to return or write a wrong value when tried alone")
    elif found.trace.ended_after_the_calls and (found.trace.ended or found.trace.raised):
        found.sentences.append("no op was seen to fail when tried alone")


def _ends_as_judged(found: Diagnosis) -> bool:
    result, trace = found.judged.result, found.trace
    if result.verdict == "blocked":
        return True
    if result.verdict in ("crash", "timeout"):
        return bool(trace.ended or trace.raised)
    if result.verdict == "error":
        # Passing through Python can change the class of a C++ exception.
        _, traced = kind_and_words(trace.raised)
        _, judged = kind_and_words(found.judged.seen.message)
        return signature(traced) == signature(judged)
    return not (trace.ended or trace.raised)
