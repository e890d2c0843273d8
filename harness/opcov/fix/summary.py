"""What `opcov fix` says besides the diff."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from opcov.fix.advice import advise
from opcov.fix.fixing import Fixed
from opcov.report.scan_terminal import problem_lines
from opcov.report.terminal import counted, one_line
from opcov.results.scan_runs import AtLine, ProgramRun
from opcov.scan.runs import wording

At = TypeVar("At", bound=AtLine)
_WIDTH = 800


def summary(fixed: Fixed, written: bool) -> Iterator[str]:
    """The report's lines, with the line numbers of the files as they now are on disk."""

    def place(name: str, line: int) -> str:
        return f"{name}:{fixed.files[name].edited.new_line(line) if written else line}"

    changed, run = fixed.changed, fixed.after or fixed.before
    if fixed.after:
        mended = [place(n, line) for n, each in changed.items() for line in each.mended_lines]
        yield f"\nMended {counted(len(mended), 'line')}: {', '.join(mended)}."
        subject = "each change" if fixed.unsure else "the patched program"
        yield f"In eager PyTorch {subject} gives the original's values and gradients."
        if fixed.unsure:
            yield (
                f"The whole program could not be compared from step {fixed.unsure.step} on: the "
                "original's own values change as much from run to run, or with other rounding."
            )
        yield f"Compiles in each step, before: {_numbers(fixed.before.compiles)}"
        yield f"                        after: {_numbers(fixed.after.compiles)}"
        remarks = [(place(n, r.line), r.text) for n, each in changed.items() for r in each.remarks]
        yield from _section("To know when you review it", remarks)
        run = run if written else _renumbered(run, fixed)
    else:
        yield "\nNo change." if run.problems else "\nNothing to mend."
    left = [(place(n, r.line), r.text) for n, each in fixed.files.items() for r in each.refusals]
    yield from _section("Left as it is", [*left, *fixed.unreadable.items()])
    yield f"\n{'With the patch: ' * bool(fixed.after)}{one_line(wording.headline(run), _WIDTH)}"
    yield from problem_lines(run)
    yield from _section(
        "To change by hand", [(each.at.location, each.text) for each in advise(run)]
    )
    if run.not_reached and fixed.after:
        yield f"\nNot run: {run.not_reached}"
    if changed:
        names = ", ".join(changed)
        yield (
            f"\nWrote {names}." if written else "\nNo file was changed; --write applies the patch."
        )


def _numbers(counts: Sequence[int]) -> str:
    return " ".join(map(str, counts)) or "no step ended"


def _section(title: str, entries: Sequence[tuple[str, str]]) -> Iterator[str]:
    if entries:
        yield f"\n{title}:"
        yield from (f"  {place}: {one_line(text, _WIDTH)}" for place, text in entries)


def _renumbered(run: ProgramRun, fixed: Fixed) -> ProgramRun:
    """A run of the patched program, with the lines of the files as they were."""

    def back(at: At) -> At:
        if at.file not in fixed.changed:
            return at
        return at.model_copy(update={"line": fixed.files[at.file].edited.old_line(at.line)})

    causes = [back(each) for each in run.causes]
    causes = [each.model_copy(update={"message": wording.cause(each)}) for each in causes]
    said = {old.message: new.message for old, new in zip(run.causes, causes, strict=True)}
    problems = [
        back(each).model_copy(update={"message": said.get(each.message, each.message)})
        for each in run.problems
    ]
    return run.model_copy(update={"causes": causes, "problems": problems})
