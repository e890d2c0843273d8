"""The lines of a repro that call the op, read its result back and compare it.

Each is the plainest that suits what the op returns, so that a repro reads as if written by hand.
"""

import ast
import re

from opcov.core.facts import Job, Outputs
from opcov.results.records import CaseResult

_SYMBOLIC = {"int": "SymInt", "float": "SymFloat", "bool": "SymBool"}
_READ_EACH = "{0} = tree_map_only(torch.Tensor, torch.Tensor.cpu, {0})"
_PLAIN_INDEX = re.compile(r"(\[(\d+|'\w+')\])*")


class Checks:
    def __init__(self, job: Job, result: CaseResult) -> None:
        self.job, self.result = job, result
        names = job.program.input_names
        self.inputs_only = result.verdict == "blocked"
        self.compare = "close" if self.inputs_only else job.compare
        self.usual = job.tolerances.get(result.dtype, (0.0, 0.0))
        self.outputs: Outputs = result.outputs or {
            f"result[{index}]": ("Tensor", *self.usual) for index in range(2)
        }
        self.written = [
            position
            for position, name in enumerate(names)
            if f"input {name}" in self.outputs or re.match(rf"input {name}\b", result.message)
        ]
        self.parts = ["result", *(["gradients"] if job.program.mode == "backward" else [])]
        self.parts += [f"input {names[position]}" for position in self.written]
        if self.inputs_only:
            self.outputs = {f"result[{i}]": ("Tensor", *self.usual) for i in range(len(names))}
            self.written, self.parts = [], ["result"]
        self.kinds = [kind for kind, _, _ in self.outputs.values()]
        self.one_tensor = (
            list(self.outputs) == self.parts == ["result"] and self.kinds[0] == "Tensor"
        )

    def call(self, name: str, device: str, inputs: str) -> list[str]:
        """Binds `name` to the result, or to a tuple of it, the gradients and the written inputs."""
        program = self.job.program
        if self.inputs_only:
            return [f"{name} = {inputs}"]
        backward = program.mode == "backward"
        entry = program.entry if device != "cpu" or backward else "op"
        if not self.written:
            return [f"{name} = {entry}({device}, *{inputs})"]
        value = f"{'*' * backward}{entry}({device}, *args)"
        items = ", ".join([value, *(f"args[{position}]" for position in self.written)])
        bind = [f"args = {inputs}"] if inputs != "args" else []
        return [*bind, f"{name} = {items}  # with the inputs that it writes to"]

    def call_and_read(self, inputs: str) -> list[str]:
        program = self.job.program
        lines = self.call("got", "device", inputs)
        for position, axis in program.dynamic_axes if self.inputs_only else ():
            reason = ascii(f"input {program.input_names[position]} came out static")
            lines.append(
                f"assert isinstance(got[{position}].shape[{axis}], torch.SymInt), {reason}"
            )
        tracked = re.search(r"grad|\bnn\.[A-Z]|\n +(import|from) ", program.source)
        if self.one_tensor and not tracked:
            return [lines[0] + ".cpu()"]
        read = self._read_tensors()
        if tracked and read:
            read = ["with torch.no_grad():", *(f"    {line}" for line in read)]
        return lines + read + self._read_numbers()

    def _read_tensors(self) -> list[str]:
        if self.one_tensor:
            return ["got = got.cpu()"]
        if "Tensor" not in self.kinds and not self.written:
            return []
        tensors = self.kinds.count("Tensor")
        if "gradients" not in self.parts:
            return self._read_in_one_graph("got", tensors)
        in_result = sum(
            kind == "Tensor" and path.startswith("result")
            for path, (kind, _, _) in self.outputs.items()
        )
        if (in_result, tensors) == (1, 2):
            return [_READ_EACH.format("got")]
        return [
            "got = list(got)",
            *self._read_in_one_graph("got[0]", in_result),
            *self._read_in_one_graph("got[1:]", tensors - in_result),
        ]

    def _read_in_one_graph(self, nest: str, count: int) -> list[str]:
        if count == 1:
            return [_READ_EACH.format(nest)]
        lazy_views = re.search(r"complex|conj|fft|polar", self.job.program.source)
        tensor = "t.resolve_conj().resolve_neg()" if lazy_views else "t"
        tensors = f"[{tensor} for t in tree_leaves({nest}) if torch.is_tensor(t)]"
        return [
            f"read = torch_xla._XLAC._xla_get_cpu_tensors({tensors})  # in one graph",
            f"{nest} = tree_map_only(torch.Tensor, lambda _: read.pop(0), {nest})",
        ]

    def _read_numbers(self) -> list[str]:
        lines = [
            f"got = tree_map_only(torch.{symbolic}, {kind}, got)"
            for kind, symbolic in _SYMBOLIC.items()
            if kind in self.kinds
        ]
        if "int" in self.kinds and list(self.outputs) != ["result"]:
            lines.insert(0, "got = tree_map_only(torch.Size, tuple, got)")
        return lines

    def definitions(self) -> list[str]:
        """The spec's own comparison, as the function holds()."""
        expression = ast.parse(self.compare, mode="eval")
        lines = []
        if any(isinstance(node, ast.Name) and node.id == "close" for node in ast.walk(expression)):
            lines += [
                "def close(got, want):",
                "    with contextlib.suppress(AssertionError):",
                f"        return {self._close('got', 'want', at_least=self.usual)} is None",
                "    return False\n",
            ]
        given = ["_" + n if n in ("got", "want") else n for n in self.job.program.input_names]
        return [
            *lines,
            f"def holds({', '.join(['got', 'want', *given])}):",
            *(f"    {line}" for line in self.job.compare_names.splitlines()),
            f"    return torch.as_tensor({ast.unparse(expression)}).all()\n",
        ]

    @property
    def _by_expression(self) -> bool:
        return self.compare not in ("close", "unordered", "shape")

    def assertions(self, inputs: str) -> list[str]:
        if self.compare == "shape":
            if self.one_tensor:
                return ['assert got.shape == want.shape, f"shape {got.shape}, not {want.shape}"']
            return [
                'got, want = ([getattr(t, "shape", ()) for t in tree_leaves(nest)] '
                "for nest in (got, want))",
                'assert got == want, f"shapes {got}, not {want}"',
            ]
        lines = []
        if {"str", "dtype"} & set(self.kinds) and not self._by_expression:
            lines.append("got, want = tree_map_only((str, torch.dtype), hash, (got, want))")
        if self.compare == "close":
            index, tolerance = self._finest_failing_part()
            return [*lines, self._close(f"got{index}", f"want{index}", tolerance)]
        got, want = ("got", "want") if len(self.parts) == 1 else ("got[0]", "want[0]")
        if len(self.parts) > 1:
            lines.append(self._close("got[1:]", "want[1:]"))
        if self.compare == "unordered":
            return [*lines, *self._unordered(got, want)]
        widen = "a.to(torch.promote_types(a.dtype, b.dtype)) if torch.is_tensor(a) else a"
        cast = f"tree_map(lambda a, b: {widen}, {got}, {want})"
        if self.one_tensor:
            cast = "got.to(torch.promote_types(got.dtype, want.dtype))"
        return [*lines, f'assert holds({cast}, {want}, *{inputs}), "`compare` is false"']

    def _unordered(self, got: str, want: str) -> list[str]:
        ordered = "t.flatten().sort().values"
        if "complex" in self.job.program.source:
            by_parts = "sorted(t.flatten().tolist(), key=lambda v: (v.real, v.imag))"
            ordered = f"torch.tensor({by_parts}, dtype=t.dtype)"
        return [
            f"got, want = tree_map_only(torch.Tensor, lambda t: {ordered}.view(t.shape), "
            f"({got}, {want}))",
            self._close("got", "want"),
        ]

    def _finest_failing_part(self) -> tuple[str, tuple[float, float] | None]:
        """Where indices fail beside values, the tolerance of the values could hide it."""
        for path, (_, *own) in self.outputs.items():
            part, bracket, rest = path.partition("[")
            failed = self.result.message.startswith(f"{path}: ") and not self.result.flaky
            if failed and tuple(own) != self._widest and _PLAIN_INDEX.fullmatch(bracket + rest):
                position = f"[{self.parts.index(part)}]" if len(self.parts) > 1 else ""
                return position + bracket + rest, (own[0], own[1])
        return "", None

    @property
    def _widest(self) -> tuple[float, float]:
        return max((rtol, atol) for _, rtol, atol in self.outputs.values())

    def _close(
        self,
        got: str,
        want: str,
        tolerance: tuple[float, float] | None = None,
        at_least: tuple[float, float] = (0.0, 0.0),
    ) -> str:
        rtol, atol = tolerance or max(self._widest, at_least)
        rtol = rtol if self.job.rtol is None else self.job.rtol
        atol = max(atol, 1.01 * self.result.slack) if self.job.atol is None else self.job.atol
        options = f"rtol={rtol:g}, atol={atol:g}, equal_nan=True, check_dtype=False"
        if "sparse" in self.job.program.source:
            options += ", check_layout=False"
        return f"torch.testing.assert_close({got}, {want}, {options})"
