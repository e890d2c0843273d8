"""Records one file's expressions, plans its changes, and judges their trials. Needs no torch."""

import json
from pathlib import Path

from opcov.fix.notes import Note, Refusal
from opcov.fix.plan import Faults, Plan, Planner
from opcov.fix.seen import read_lines, read_seen
from opcov.fix.source import Edited, Source
from opcov.fix.trial_records import Tried

_WITH = {
    "recorded": "on the recorded data",
    "no row": "with no row kept",
    "one row": "with one row kept",
    "all rows": "with all rows kept",
    "NaN": "with NaN in the discarded rows",
    "infinity": "with infinity in the discarded rows",
}


class FileFix:
    """The work on one file. Each method that gives source expects it to be run next."""

    def __init__(self, source: Source, faults: Faults, logs: Path) -> None:
        self.source = source
        self._seen, self._steps, self._tried = (logs / name for name in ("seen", "steps", "tried"))
        self.planner = Planner(source, faults)
        self.plan = Plan()
        self.edited = Edited(source.raw, {})
        self._remarks: dict[Note, frozenset[int]] = {}

    def recording(self) -> bytes:
        return self.source.with_probes("opcov.fix.probe", f"Recorder({str(self._seen)!a})")

    def make_plan(self) -> None:
        """Leaves out all that has been refused so far."""
        self.planner.seen = self.planner.seen or read_seen(self._seen)
        self.plan = self.planner.plan()
        try:
            self.edited = self.source.edited(self.plan.edits)
        except Refusal as refusal:
            self.planner.refuse(list(self.plan.chains), str(refusal))
            self.plan, self.edited = Plan(), Edited(self.source.raw, {})

    def with_trials(self) -> bytes:
        self._steps.write_text(json.dumps(self.plan.trials), encoding="utf-8")
        self._tried.unlink(missing_ok=True)
        call = f"Trials({str(self._steps)!a}, {str(self._tried)!a})"
        return self.source.with_probes("opcov.fix.trials", call, self.plan.probed)

    def judge_trials(self) -> bool:
        """Whether all passed. The chains that did not are refused."""
        tried = [Tried(*fields) for fields in read_lines(self._tried)]
        proven = {
            each.after for each in tried if (each.scenario, each.outcome) == ("recorded", "same")
        }
        refused = len(self.planner.refused)
        for step in (step for steps in self.plan.trials for step in steps):
            if step.ends and step.after not in proven:
                self.planner.refuse(
                    step.chains, "the new code could not be tried against the old", step.line
                )
        for each in reversed(tried):
            if each.outcome == "differs":
                reason = f"{_WITH[each.scenario]}, the new code {each.detail}"
                self.planner.refuse(each.chains, reason, each.line)
            elif each.outcome == "raises" and each.scenario == "no row" and each.detail:
                text = (
                    f"With no row kept, the original raises here, and the new code {each.detail}."
                )
                if any(o.after == each.after and o[3:5] == ("all rows", "raises") for o in tried):
                    text += " With several it raises too, and the new code takes the first."
                self._remarks[Note(each.line, text)] = frozenset(each.chains)
        return len(self.planner.refused) == refused

    def patched(self) -> bytes:
        return self.edited.text

    @property
    def mended_lines(self) -> list[int]:
        return sorted({lines.start for lines in self.plan.chains.values()})

    @property
    def remarks(self) -> list[Note]:
        """What a reviewer should know of the changes that stand."""
        notes = {
            note.line: note
            for note, chains in self._remarks.items()
            if chains & self.plan.chains.keys()
        }
        return sorted({*notes.values(), *self.plan.remarks})

    @property
    def refusals(self) -> list[Note]:
        return sorted(set(filter(None, self.planner.refused.values())))
