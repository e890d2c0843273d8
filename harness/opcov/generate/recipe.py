"""What OpInfo does not say: an op's family, and the calls and comparisons that fit it."""

from dataclasses import dataclass, field
from pathlib import Path

import yaml

_FOLDER = Path(__file__).with_name("recipes")


@dataclass(frozen=True)
class Recipe:
    family: str
    call: str | None = None
    forms: dict[str, str] = field(default_factory=dict)
    compare: str | None = None
    # Names a condition on one random draw, whose shape is compared too.
    draws: str | None = None
    # The result holds positions, so the data must have no ties.
    distinct: bool = False
    # bool says more about this op than an integer dtype does.
    logical: bool = False
    in_place: bool = True
    sizes: list[int] | None = None
    left_out: str | None = None

    @property
    def comparison(self) -> str | None:
        return f"got.shape == want.shape and {self.draws}" if self.draws else self.compare


def read() -> dict[str, Recipe]:
    """Reads the recipes, by short name. A file is a family, and a key lists like ops."""
    recipes: dict[str, Recipe] = {}
    for file in sorted(_FOLDER.glob("*.yaml")):
        for names, entry in yaml.safe_load(file.read_text(encoding="utf-8")).items():
            keys = entry if isinstance(entry, dict) else {"call": entry}
            recipes |= dict.fromkeys(names.split(), Recipe(file.stem, **keys))
    return recipes
