"""What the cases of a call say about that call, and not about those before it in its chain."""

from collections.abc import Iterator
from typing import NamedTuple

from opcov.core.verdicts import UNTESTED, VERDICTS, Verdict
from opcov.results.records import CaseResult
from opcov.scan.calls.suite import WORKS, Drafted, Suite
from opcov.spec.fields import Mode


def rank(verdict: Verdict | None) -> int:
    """Lower is worse. What was not checked comes just before a pass."""
    return VERDICTS.index(verdict or "skip")


class Judged(NamedTuple):
    case: CaseResult
    verdict: Verdict
    message: str = ""
    only_empty: bool = False
    context: str = ""

    @classmethod
    def of(cls, case: CaseResult) -> "Judged":
        return cls(case, case.verdict, case.message, case.only_empty)

    @classmethod
    def with_data(cls, case: CaseResult) -> "Judged":
        """Leaves the empty input aside."""
        filled = [size for size in case.sizes if size.verdict and all(size.sizes.values())]
        worst = min(filled, key=lambda size: rank(size.verdict), default=None)
        if worst is None or worst.verdict in (None, case.verdict):
            return cls.of(case)
        return cls(case, worst.verdict or case.verdict, worst.message)

    @property
    def order(self) -> tuple[int, bool]:
        return rank(self.verdict), self.only_empty


def judge(suite: Suite, call: Drafted) -> Iterator[Judged]:
    """One verdict for the forward pass, and one for the backward pass if the program ran it."""
    if forward := _in_mode(suite, call, "forward"):
        yield forward
    if call.record.backward and (backward := _in_mode(suite, call, "backward")):
        yield backward._replace(context=f"in the backward pass {backward.context}".strip())


def _in_mode(suite: Suite, call: Drafted, mode: Mode) -> Judged | None:
    case = suite.result(call.alone, mode)
    alone = Judged.of(case) if case else None
    chain = _share_of_chain(suite, call, mode)
    if chain is None or alone is None:
        return alone or chain
    if chain.order < alone.order:
        by_itself = "" if alone.verdict == chain.verdict else f" ({alone.verdict} alone)"
        return chain._replace(context=f"in the chain from its producer{by_itself}")
    # The chain is what the program does; the call alone has a made-up producer.
    if alone.verdict == "error" and not alone.only_empty and chain.verdict in WORKS:
        return chain._replace(context="as the program reaches it (error on other dynamic inputs)")
    return alone


def _share_of_chain(suite: Suite, call: Drafted, mode: Mode) -> Judged | None:
    """None where the chain was broken before this call joined it."""
    case = suite.result(call.chain, mode)
    if case is None or case.verdict in UNTESTED:
        return None
    drafts = [draft for link in suite.links(call) for draft in (link.alone, link.chain)]
    found = (suite.result(draft, each) for draft in drafts for each in (mode, "forward"))
    earlier = [result for result in found if result]
    before = {Judged.with_data(result).verdict for result in earlier}
    if not before <= WORKS:
        return None
    broken_when_empty = any(result.verdict not in WORKS for result in earlier)
    own = Judged.with_data(case) if broken_when_empty else Judged.of(case)
    inherited = own.verdict in WORKS and any(rank(v) <= rank(own.verdict) for v in before)
    return Judged(case, "pass") if inherited else own
