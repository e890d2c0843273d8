"""Builds the whole catalog."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field

from opcov.generate import recipe
from opcov.generate.opinfo import Op
from opcov.generate.recipe import Recipe
from opcov.generate.variants import Specs, Variants

_FAMILY_OF_KIND = {"unary": "unary", "binary": "binary", "reduction": "reductions"}


@dataclass
class Catalog:
    files: dict[str, Specs] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)  # op -> why it has no spec
    refused: dict[str, str] = field(default_factory=dict)  # variant -> eager PyTorch's objection


def build(ops: Iterable[Op]) -> Catalog:
    catalog, recipes = Catalog(), recipe.read()
    for op in ops:
        how = recipes.get(op.short_name) or Recipe(_default_family(op))
        if how.left_out:
            catalog.left_out[op.name] = how.left_out
            continue
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            variants = Variants(op, how).choose()
        catalog.refused |= variants.refused
        if variants.specs:
            catalog.files.setdefault(f"{how.family}.yaml", {}).update(variants.specs)
        else:
            reasons = iter(variants.refused.values())
            catalog.left_out[op.name] = next(reasons, "no sample accepts a change of size")
    return catalog


def _default_family(op: Op) -> str:
    return "special" if op.name.startswith("special.") else _FAMILY_OF_KIND.get(op.kind, "other")
