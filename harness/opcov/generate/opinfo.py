"""Every use of PyTorch's OpInfo table, which is private. The names hold for torch 2.9."""

import inspect
import itertools
import logging
import operator
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

import torch

from opcov.core.errors import CannotRun

OpKind = Literal["unary", "binary", "reduction", "other"]
SampleArguments = tuple[list[Any], dict[str, Any]]
_SAMPLES_READ = 80


@dataclass(frozen=True)
class Op:
    """What OpInfo knows of one name, its variants taken together."""

    name: str
    kind: OpKind
    dtypes: frozenset[str]
    differentiable: bool
    has_in_place: bool
    domain: tuple[float | None, float | None]
    info: Any

    @property
    def short_name(self) -> str:
        bare = self.name.removeprefix("torch.").removeprefix("ops.aten.").removesuffix(".default")
        return bare.replace("nn.functional.", "F.")

    @property
    def row(self) -> str:
        """The name that a user writes."""
        name = self.name.removeprefix("torch.").removesuffix(".default")
        if callable(_lookup(name)) and not name.startswith("__"):
            return f"torch.{name}"
        methods = (method for method in (name, f"{name}_") if hasattr(torch.Tensor, method))
        return next((f"torch.Tensor.{method}" for method in methods), f"torch.ops.aten.{name}")

    @property
    def in_place_row(self) -> str | None:
        method = f"{self.name}_"
        exists = self.has_in_place and hasattr(torch.Tensor, method)
        return f"torch.Tensor.{method}" if exists and f"torch.Tensor.{method}" != self.row else None

    @property
    def takes_inplace(self) -> bool:
        function = _lookup(self.name)
        return inspect.isfunction(function) and "inplace" in inspect.signature(function).parameters

    def samples(self) -> Iterator[SampleArguments]:
        if "float32" in self.dtypes:
            found = self.info.sample_inputs("cpu", torch.float32, set_seed=True)
            for sample in itertools.islice(found, _SAMPLES_READ):
                yield [sample.input, *sample.args], dict(sample.kwargs)


def _lookup(name: str) -> Any:
    try:
        return operator.attrgetter(name)(torch)
    except AttributeError:
        return None


def read() -> list[Op]:
    # It warns on import that there is no CUDA.
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)
    try:
        from torch.testing._internal.common_methods_invocations import op_db
        from torch.testing._internal.opinfo import core
    except ModuleNotFoundError as error:
        raise CannotRun(
            f"PyTorch's OpInfo table needs {error.name}: pip install '.[generate]'"
        ) from None
    kinds: dict[type, OpKind] = {
        core.UnaryUfuncInfo: "unary",
        core.BinaryUfuncInfo: "binary",
        core.ReductionOpInfo: "reduction",
    }
    ops = []
    by_name = operator.attrgetter("name")
    for name, group in itertools.groupby(sorted(op_db, key=by_name), by_name):
        infos: list[Any] = list(group)
        dtypes = (dtype for info in infos for dtype in info.supported_dtypes("cpu"))
        ops.append(
            Op(
                name=name,
                kind=kinds.get(type(infos[0]), "other"),
                dtypes=frozenset(str(dtype).removeprefix("torch.") for dtype in dtypes),
                differentiable=any(info.supports_autograd for info in infos),
                has_in_place=any(info.inplace_variant for info in infos),
                domain=getattr(infos[0], "domain", (None, None)),
                info=infos[0],
            )
        )
    return ops
