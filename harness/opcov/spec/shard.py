"""Splits a run across machines."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from opcov.core.errors import BadInput


@dataclass(frozen=True)
class Shard:
    index: int  # from 1
    count: int

    @classmethod
    def parse(cls, text: str) -> "Shard":
        found = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", text.strip())
        if not found or not 1 <= int(found[1]) <= int(found[2]):
            raise BadInput(f"--shard takes I/N with I from 1 to N, such as 2/4, not {text!r}")
        return cls(int(found[1]), int(found[2]))

    def select(self, ids: Iterable[str]) -> set[str]:
        """Takes every N-th id. Neighbours cost about the same, so this balances time and count."""
        return set(sorted(set(ids))[self.index - 1 :: self.count])

    def __str__(self) -> str:
        return f"{self.index}/{self.count}"
