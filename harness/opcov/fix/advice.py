"""The change in words, for problems that no local edit mends.

tests/fix/test_advice.py follows each piece on a real program, and runs the result on XLA.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from opcov.report.terminal import counted
from opcov.results.scan_runs import AtLine, LookAhead, ProgramRun, RecompileCause

_EXPERTS = "transformers/integrations/moe.py"
_GENERATE = "transformers/generation/"
_JOINING = ("cat", "concat", "concatenate", "hstack")
_DECODING = (
    "Decode in a loop of fixed shape: pad the tokens to their final length once, and give the "
    "model all of them at each step. With `at = torch.tensor([position], device=ids.device)`, read "
    "the scores by `logits.index_select(1, at - 1)` and write the token by "
    "`ids = ids.index_copy(1, at, token)`. The model must not look at the places from `at` on: a "
    "causal one does not, and any other needs a mask."
)


class Advice(NamedTuple):
    at: AtLine
    text: str


def advise(run: ProgramRun) -> list[Advice]:
    """The advice for a run's problems, each piece once for a line."""
    return list({(each.at.location, each.text): each for each in _advise(run)}.values())


def _advise(run: ProgramRun) -> Iterator[Advice]:
    for problem in run.problems:
        if problem.via.startswith(_EXPERTS) and problem.kind in ("error", "crash"):
            switch = 'experts_implementation="batched_mm"'
            yield Advice(problem, f"Give transformers `{switch}`, in the model's config.")
    for cause in run.causes:
        if cause.harmless:
            continue
        if cause.via.startswith(_GENERATE) and cause.kind == "growth":
            text = f"generate() makes its input longer at each step. {_DECODING}"
            yield Advice(cause, f"{text} A decoder-only model takes `use_cache=False` for this.")
        elif cause.kind == "growth" and not cause.via and _appends_tokens(cause):
            yield Advice(cause, _DECODING)
        elif cause.kind == "input" and (text := _padding(cause, run.look_ahead)):
            yield Advice(cause, text)


def _appends_tokens(cause: RecompileCause) -> bool:
    """Whether a tensor gets one place more in its second dimension at each step."""
    return cause.op in _JOINING and all(
        change.dimension == 1 and {b - a for a, b in pairwise(change.values)} == {1}
        for change in cause.changes
    )


def _padding(cause: RecompileCause, ahead: LookAhead | None) -> str:
    changes = [each for each in cause.changes if each.dimension is not None]
    if not changes:
        return ""
    names = ", ".join(dict.fromkeys(f"`{each.name}`" for each in changes if each.name))
    dims = " and ".join(map(str, sorted({each.dimension or 0 for each in changes})))
    what = f"Pad {names or 'the tensor'} in dimension {dims} before it goes to the device"
    ignore = "Keep the padding out of the result, with a mask or the loss's `ignore_index`."
    if not (cause.from_loader and ahead):
        if cause.from_loader:  # only a last batch is shorter
            return ""
        longest = max(value for each in changes for value in each.values)
        one = f"to one length (the longest so far is {longest}), which leaves one set of graphs"
        return f"{what}, {one}. {ignore}"
    options = [
        f"to {f'a multiple of {each.multiple}' if each.multiple else f'length {ahead.longest}'} "
        f"leaves {counted(each.graphs, 'graph')}"
        for each in ahead.paddings
    ]
    text = (
        f"{what}. For {'all' if ahead.exhausted else 'the first'} {ahead.batches} batches, which "
        f"cost {counted(ahead.graphs, 'graph')}, padding {'; '.join(options)}."
    )
    if {"input_ids", "attention_mask"} <= {each.name for each in changes}:
        switches = f'`padding="max_length", max_length={ahead.longest}`, or `pad_to_multiple_of`'
        return f"{text} transformers' tokenizers and DataCollatorWithPadding do it with {switches}."
    return f"{text} {ignore}"
