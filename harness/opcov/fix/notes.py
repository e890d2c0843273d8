"""What a fix has to say of a line, such as why it is left as it is."""

from dataclasses import dataclass


class Refusal(Exception):
    """The reason why a change is not made. It concerns `chains`, by their numbers."""

    def __init__(self, reason: str, chains: frozenset[int] = frozenset()) -> None:
        super().__init__(reason)
        self.chains = chains
        self.line = 0


@dataclass(frozen=True, order=True)
class Note:
    """A sentence about one line of the file as it was."""

    line: int
    text: str
