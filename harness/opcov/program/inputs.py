"""Writes a program's data() and producers(), with one small piece for each producer."""

import math
import re
from collections.abc import Callable

from opcov.program import values
from opcov.program.run import tracked_inputs
from opcov.spec.cases import Case
from opcov.spec.fields import Producer
from opcov.spec.model import Input

_WIDEST_RETURN = 90
_SELECTING = ("index_select", "bool_index", "masked_select")


class InputsWriter:
    """Writes both functions line by line. A dimension's mask and nonzero are written once.

    The inputs of a traced program exist only inside its graph. So its data() begins with one tensor
    for each input, which receives that input's gradient at the positions of the masks.
    """

    def __init__(self, case: Case, *, traced: bool = False) -> None:
        self.case = case
        self.bounds = {name: dim.bound for name, dim in case.spec.dynamic_dims.items()}
        self.padded_elements: list[int] = []
        self.pad_changes_data = False
        self._taken = {*case.spec.inputs, "torchvision"}
        self._shared: dict[tuple[str, str], str] = {}
        self.sizes = {name: self.fresh(name) for name in self.bounds}
        self.pad = self.fresh("pad")
        self.host_names: list[str] = []  # what data() returns
        self.host_lines = ["torch.default_generator.manual_seed(0)"]
        if re.search(r"\brandom\b", case.spec.run):
            self.host_lines += [
                "import importlib.util, random",
                "random.seed(0)",
                "if importlib.util.find_spec('numpy'):",
                "    importlib.import_module('numpy.random').seed(0)",
            ]
        self.device_lines: list[str] = []
        self._inputs = [
            (_PRODUCERS[given.producer] if given.dynamic_axes else _static)(self, name, given)
            for name, given in case.spec.inputs.items()
        ]
        if traced:
            first = [self._stand_in(position) for position in range(len(self._inputs))]
            self.host_names = list(dict.fromkeys([*first, *self.host_names]))

    def _stand_in(self, position: int) -> str:
        """The name of the tensor in data() that stands for an input."""
        name, given = list(self.case.spec.inputs.items())[position]
        if not given.dynamic_axes or given.producer in _SELECTING:
            return name
        # Adding a negative zero changes no value, and gives the gradient a way out.
        zeros = self.fresh(f"{name}_zeros")
        shape = [self.bounds[e] if isinstance(e, str) else e for e in given.shape or ()]
        self.on_host(zeros, f"torch.full({shape}, -0.0).to(torch.{self.dtype(given)})")
        if position in tracked_inputs(self.case):
            self._inputs[position] += f" + {zeros}{self.selection(given)}"
        return zeros

    def mask_positions(self) -> tuple[int, ...]:
        given = self.case.spec.inputs.values()
        dims = (dim for each in given for dim in each.dynamic_axes.values())
        return tuple(self.host_names.index(self.mask(dim)) for dim in dims)

    def selection(self, given: Input) -> str:
        axes = given.dynamic_axes.items()
        return "".join(f".index_select({axis}, {self.index(dim)})" for axis, dim in axes)

    def data(self) -> str:
        arguments = ", ".join([*self.sizes.values(), f"{self.pad}=1"])
        returned = f"return [{', '.join(self.host_names)}]"
        return "\n    ".join([f"def data({arguments}):", *self.host_lines, returned])

    def producers(self) -> str:
        header = f"def producers({', '.join(['device', *self.host_names])}):"
        returned = [f"return [{', '.join(self._inputs)}]"]
        if len(returned[0]) > _WIDEST_RETURN and len(self._inputs) > 1:
            returned = ["return [", *(f"    {made}," for made in self._inputs), "]"]
        return "\n    ".join([header, *self.device_lines, *returned])

    def dtype(self, given: Input) -> str:
        return given.dtype or self.case.dtype

    def fresh(self, name: str) -> str:
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        return name

    def on_host(self, name: str, value: str) -> str:
        """Adds a tensor to data(). Returns the source that moves it to the device."""
        self.host_lines.append(f"{name} = {value}")
        self.host_names.append(name)
        return f"{name}.to(device)"

    def mask(self, dim: str) -> str:
        if (dim, "mask") not in self._shared:
            name = self._shared[dim, "mask"] = self.fresh(f"{dim}_mask")
            self.on_host(name, f"torch.randperm({self.bounds[dim]}) < {self.sizes[dim]}")
        return self._shared[dim, "mask"]

    def _on_device(self, dim: str, role: str, value: str) -> str:
        if (dim, role) not in self._shared:
            self._shared[dim, role] = self.fresh(f"{dim}_{role}")
            self.device_lines.append(f"{self._shared[dim, role]} = {value}")
        return self._shared[dim, role]

    def coordinates(self, dim: str, rank: int) -> str:
        found = f"{self.mask(dim)}.view({_grid(self.bounds[dim], rank)}).to(device).nonzero()"
        return self._on_device(dim, f"nonzero{rank}", found)

    def nonzero_ranks(self, dim: str) -> list[int]:
        shapes = (i.shape for i in self.case.spec.inputs.values() if i.source == "nonzero")
        return [int(shape[1]) for shape in shapes if shape and shape[0] == dim]

    def index(self, dim: str) -> str:
        positions = f"{self.mask(dim)}.to(device).nonzero().squeeze(1)"
        if ranks := self.nonzero_ranks(dim):
            grid = _grid(self.bounds[dim], ranks[0])
            strides = [math.prod(grid[axis + 1 :]) for axis in range(len(grid))]
            found = self.coordinates(dim, ranks[0])
            positions = f"({found} * torch.tensor({strides}).to(device)).sum(1)"
        return self._on_device(dim, "index", positions)

    def random(self, name: str, given: Input, shape: list[int], pad: str | None = None) -> str:
        position = list(self.case.spec.inputs).index(name)
        return self.on_host(name, values.drawn(given, self.dtype(given), shape, position, pad))

    def at_the_bound(self, name: str, given: Input) -> str:
        """Padded data. nonzero pads with the false positions, so these reach the padding."""
        masks = {axis: self.mask(dim) for axis, dim in given.dynamic_axes.items()}
        shape = [self.bounds[e] if isinstance(e, str) else e for e in given.shape or ()]
        moved = self.random(name, given, shape, self.pad)
        filler = values.padding(given, self.dtype(given), self.pad)
        for axis, mask in masks.items():
            self.host_lines.append(f"{name}[{':, ' * axis}~{mask}] = {filler}")
        self.padded_elements.append(math.prod(shape))
        self.pad_changes_data |= values.follows_padding(given, self.dtype(given))
        return moved


def _grid(elements: int, rank: int) -> list[int]:
    """A shape of this rank and size, with as few 1s as the factors allow."""
    if rank == 1:
        return [elements]
    factor = next((f for f in range(2, math.isqrt(elements) + 1) if elements % f == 0), 1)
    return [*_grid(elements // factor, rank - 1), factor]


def _static(writer: InputsWriter, name: str, given: Input) -> str:
    if given.shape is None:
        return writer.on_host(name, values.stated(given, writer.dtype(given)))
    return writer.random(name, given, [int(extent) for extent in given.shape])


def _index_select(writer: InputsWriter, name: str, given: Input) -> str:
    steps = writer.selection(given)  # first, since it draws the masks
    return writer.at_the_bound(name, given) + steps


def _bool_index(writer: InputsWriter, name: str, given: Input) -> str:
    axes = given.dynamic_axes.items()
    steps = [f"[{':, ' * axis}{writer.mask(dim)}.to(device)]" for axis, dim in axes]
    return writer.at_the_bound(name, given) + "".join(steps)


def _masked_select(writer: InputsWriter, name: str, given: Input) -> str:
    mask = writer.mask(given.dynamic_axes[0])
    return f"{writer.at_the_bound(name, given)}.masked_select({mask}.to(device))"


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
    row = writer.random(name, given, [1 if isinstance(e, str) else e for e in shape])
    return f"{row}.expand({', '.join(target)})"


def _nms(writer: InputsWriter, name: str, given: Input) -> str:
    """Boxes lie side by side, but those outside the mask lie on a better one."""
    dim = given.dynamic_axes[0]
    mask, bound, left = writer.mask(dim), writer.bounds[dim], writer.fresh("left")
    writer.host_lines.append(
        f"{left} = torch.where({mask}, torch.arange({bound}), {mask}.int().argmax())"
    )
    corners = f"({left}[:, None] * 2 + torch.tensor([0, 0, 1, 1])).float()"
    boxes = writer.on_host(writer.fresh("boxes"), corners)
    ranks = f"{mask} + torch.rand({bound}, dtype=torch.float32)"
    scores = writer.on_host(writer.fresh("scores"), ranks)
    writer.device_lines.append("import torchvision")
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
