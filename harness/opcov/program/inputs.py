"""Source for a program's inputs(): one small piece per producer."""

import math
import re
from collections.abc import Callable

from opcov.core.dtypes import DTYPES
from opcov.program import data
from opcov.spec.cases import Case
from opcov.spec.fields import Producer
from opcov.spec.model import Input


class InputsWriter:
    """Writes the function line by line. A dimension's mask and nonzero are written once."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self.bounds = {name: dim.bound for name, dim in case.spec.dynamic_dims.items()}
        self.lines: list[str] = []
        self.padded_dtypes: set[str] = set()
        self.pad_changes_data = False
        self.most_elements = 0  # of a padded input, at its bound
        self._taken = {*case.spec.inputs, "torchvision"}
        self._shared: dict[tuple[str, str], str] = {}
        self.sizes = {name: self.fresh(name) for name in self.bounds}
        self.pad = self.fresh("pad")

    def source(self) -> str:
        self.lines = ["torch.default_generator.manual_seed(0)"]
        if re.search(r"\brandom\b", self.case.spec.run):
            self.lines += ["import numpy.random, random", "random.seed(0), numpy.random.seed(0)"]
        inputs = self.case.spec.inputs
        for name, given in inputs.items():
            made = _PRODUCERS[given.producer] if given.dynamic_axes else _static
            value = made(self, name, given)
            tracked = ".requires_grad_()" if self._needs_grad(given) else ""
            self.lines.append(f"{name} = {value}{tracked}")
        self.lines.append(f"return [{', '.join(inputs)}]")
        arguments = ", ".join(["device", *self.sizes.values(), f"{self.pad}=1"])
        return "\n    ".join([f"def inputs({arguments}):", *self.lines])

    def dtype(self, given: Input) -> str:
        return given.dtype or self.case.dtype

    def _needs_grad(self, given: Input) -> bool:
        if given.grad is not None:
            return given.grad
        chosen = any(other.grad for other in self.case.spec.inputs.values())
        differentiable = DTYPES[self.dtype(given)].differentiable
        return self.case.mode == "backward" and differentiable and not chosen

    def fresh(self, name: str) -> str:
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        return name

    def shared(self, dim: str, role: str, value: Callable[[], str]) -> str:
        if (dim, role) not in self._shared:
            source = value()
            self._shared[dim, role] = self.fresh(f"{dim}_{role}")
            self.lines.append(f"{self._shared[dim, role]} = {source}")
        return self._shared[dim, role]

    def mask(self, dim: str) -> str:
        return self.shared(
            dim, "mask", lambda: f"torch.randperm({self.bounds[dim]}) < {self.sizes[dim]}"
        )

    def coordinates(self, dim: str, rank: int) -> str:
        grid = _grid(self.bounds[dim], rank)
        return self.shared(
            dim, f"nonzero{rank}", lambda: f"{self.mask(dim)}.view({grid}).to(device).nonzero()"
        )

    def nonzero_ranks(self, dim: str) -> list[int]:
        shapes = (i.shape for i in self.case.spec.inputs.values() if i.source == "nonzero")
        return [int(shape[1]) for shape in shapes if shape and shape[0] == dim]

    def index(self, dim: str) -> str:
        def positions() -> str:
            ranks = self.nonzero_ranks(dim)
            if not ranks:
                return f"{self.mask(dim)}.to(device).nonzero().squeeze(1)"
            grid = _grid(self.bounds[dim], ranks[0])
            strides = [math.prod(grid[axis + 1 :]) for axis in range(len(grid))]
            found = self.coordinates(dim, ranks[0])
            return f"({found} * torch.tensor({strides}).to(device)).sum(1)"

        return self.shared(dim, "index", positions)

    def values(self, name: str, given: Input, shape: list[int], *, padded: bool = False) -> str:
        position = list(self.case.spec.inputs).index(name)
        pad = self.pad if padded else None
        return data.random_values(given, self.dtype(given), shape, position, pad)

    def padded(self, name: str, given: Input) -> str:
        """Data at the bound. nonzero pads with the false positions, so these reach the padding."""
        masks = {axis: self.mask(dim) for axis, dim in given.dynamic_axes.items()}
        shape = [self.bounds[e] if isinstance(e, str) else e for e in given.shape or ()]
        self.lines.append(f"{name} = {self.values(name, given, shape, padded=True)}")
        filler = data.padding(given, self.dtype(given), self.pad)
        self.lines += [f"{name}[{':, ' * axis}~{mask}] = {filler}" for axis, mask in masks.items()]
        self.most_elements = max(self.most_elements, math.prod(shape))
        self.padded_dtypes.add(self.dtype(given))
        self.pad_changes_data |= data.follows_padding(given, self.dtype(given))
        return f"{name}.to(device)"


def _grid(elements: int, rank: int) -> list[int]:
    """A shape of this rank and size, with as few 1s as the factors allow."""
    if rank == 1:
        return [elements]
    factor = next((f for f in range(2, math.isqrt(elements) + 1) if elements % f == 0), 1)
    return [*_grid(elements // factor, rank - 1), factor]


def _on_device(values: str) -> str:
    return f"({values}).to(device)" if " < " in values else f"{values}.to(device)"


def _static(writer: InputsWriter, name: str, given: Input) -> str:
    if given.shape is None:
        return _on_device(data.given_values(given, writer.dtype(given)))
    return _on_device(writer.values(name, given, [int(extent) for extent in given.shape]))


def _index_select(writer: InputsWriter, name: str, given: Input) -> str:
    steps = [f".index_select({axis}, {writer.index(d)})" for axis, d in given.dynamic_axes.items()]
    return writer.padded(name, given) + "".join(steps)


def _bool_index(writer: InputsWriter, name: str, given: Input) -> str:
    axes = given.dynamic_axes.items()
    steps = [f"[{':, ' * axis}{writer.mask(dim)}.to(device)]" for axis, dim in axes]
    return writer.padded(name, given) + "".join(steps)


def _masked_select(writer: InputsWriter, name: str, given: Input) -> str:
    mask = writer.mask(given.dynamic_axes[0])
    return f"{writer.padded(name, given)}.masked_select({mask}.to(device))"


def _nonzero(writer: InputsWriter, name: str, given: Input) -> str:
    dim, rank = given.shape or []
    # Where the cast changes nothing, inputs that share the nonzero would be one tensor.
    copy = ", copy=True" if len(writer.nonzero_ranks(str(dim))) > 1 else ""
    return f"{writer.coordinates(str(dim), int(rank))}.to(torch.{writer.dtype(given)}{copy})"


def _where(writer: InputsWriter, name: str, given: Input) -> str:
    mask = writer.mask(given.dynamic_axes[0])
    return f"torch.where({mask}.to(device))[0].to(torch.{writer.dtype(given)})"


def _expand(writer: InputsWriter, name: str, given: Input) -> str:
    shape = given.shape or []
    target = [f"{writer.index(e)}.shape[0]" if isinstance(e, str) else str(e) for e in shape]
    row = writer.values(name, given, [1 if isinstance(e, str) else e for e in shape])
    return f"{_on_device(row)}.expand({', '.join(target)})"


def _nms(writer: InputsWriter, name: str, given: Input) -> str:
    """Boxes lie side by side, but those outside the mask lie on a better one."""
    dim = given.dynamic_axes[0]
    mask, bound = writer.mask(dim), writer.bounds[dim]
    left, boxes, scores = map(writer.fresh, ("left", "boxes", "scores"))
    writer.lines += [
        "import torchvision",
        f"{left} = torch.where({mask}, torch.arange({bound}), {mask}.int().argmax())",
        f"{boxes} = ({left}[:, None] * 2 + torch.tensor([0, 0, 1, 1])).float().to(device)",
        f"{scores} = ({mask} + torch.rand({bound}, dtype=torch.float32)).to(device)",
    ]
    kept, dtype = f"torchvision.ops.nms({boxes}, {scores}, 0.5)", writer.dtype(given)
    # XLA's result claims int64 and holds int32. A cast fails on that; arithmetic mends it.
    return f"{kept if dtype == 'int64' else f'({kept} + 0)'}.to(torch.{dtype})"


_PRODUCERS: dict[Producer, Callable[[InputsWriter, str, Input], str]] = {
    "index_select": _index_select,
    "bool_index": _bool_index,
    "masked_select": _masked_select,
    "nonzero": _nonzero,
    "where": _where,
    "expand": _expand,
    "nms": _nms,
}
