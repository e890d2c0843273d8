"""The lines of a repro that call the op and check its answer.

They decide nothing anew: they hand what the oracle found, and the tolerance that it used, to
`torch.testing`.
"""

import ast
import re

from opcov.backends.repro import Repro
from opcov.core.facts import Difference, Output, Part

_EXPRESSIBLE = re.compile(r"(\[(\d+|'[\w. -]*')\]|\.\w+)*")


class Assertions:
    """`got` and `want` are the op's result or, where there is more to compare, a dict of parts."""

    def __init__(self, repro: Repro) -> None:
        job, seen = self.job, self.seen = repro.job, repro.seen
        self.inputs_only = repro.result.verdict == "blocked"
        self.compare = "close" if self.inputs_only else job.compare
        self.usual = job.tolerances.get(repro.result.dtype, (0.0, 0.0))
        # A flaky fault may show anywhere.
        self.difference = None if repro.result.flaky else seen.difference
        names = job.program.input_names
        paths = {*seen.outputs.by_path, *([seen.difference.path] if seen.difference else [])}
        self.written = {name: i for i, name in enumerate(names) if f"input {name}" in paths}
        self.outputs = list(seen.outputs.by_path.values())
        if self.inputs_only or not self.outputs:
            self.written, self.outputs = {}, [Output("result", "Tensor", *self.usual)] * 2
        self.in_parts = bool(job.program.run or self.written) and not self.inputs_only
        self.one_tensor = not self.in_parts and self._is_one_tensor("result")

    def _is_one_tensor(self, path: str) -> bool:
        output = self.seen.outputs.by_path.get(path)
        return output is not None and output.kind == "Tensor" and not self.inputs_only

    def call(self, name: str, device: str, inputs: str) -> list[str]:
        """Binds `name` to all that is compared."""
        if self.inputs_only:
            return [f"{name} = {inputs}"]
        function = "run" if self.job.program.run else "op"
        if not self.written:
            return [f"{name} = {function}({device}, *{inputs})"]
        call = f"{function}({device}, *args)"
        written = ", ".join(f"{key}=args[{position}]" for key, position in self.written.items())
        first = call if function == "run" else f"result={call}"
        bind = [f"args = {inputs}"] if inputs != "args" else []
        return [*bind, f"{name} = dict({first}, inputs=dict({written}))"]

    def part(self, name: str, part: Part) -> str:
        return f'{name}["{part}"]' if self.in_parts else name

    def definitions(self) -> list[str]:
        """The spec's own comparison, as the function holds()."""
        if not self._by_expression:
            return []
        expression = ast.parse(self.compare, mode="eval")
        lines = []
        if any(isinstance(node, ast.Name) and node.id == "close" for node in ast.walk(expression)):
            used = self.difference.tolerance if self.difference else (0.0, 0.0)
            tolerance = used if any(used) else self._widest(self.usual)
            lines += [
                "def close(got, want):",
                "    with contextlib.suppress(AssertionError):",
                f"        return {self._close('got', 'want', tolerance)} is None",
                "    return False\n",
            ]
        given = ["_" + n if n in ("got", "want") else n for n in self.job.program.input_names]
        return [
            *lines,
            f"def holds({', '.join(['got', 'want', *given])}):",
            *(f"    {line}" for line in self.job.compare_names.splitlines()),
            f"    answers = tree_leaves({ast.unparse(expression)})",
            "    return all(torch.as_tensor(each).all() for each in answers)\n",
        ]

    @property
    def _by_expression(self) -> bool:
        in_form = self.difference and self.difference.kind in ("shape", "structure")
        return self.compare not in ("close", "unordered", "shape") and not in_form

    def lines(self, eager_inputs: str) -> list[str]:
        """Fails while `got` differs from `want`. Both must be on the host."""
        found = self.difference
        if self.compare == "shape" or (found and found.kind == "shape"):
            return self._shapes()
        lines = self._sorting() if self.compare == "unordered" else []
        if found and found.kind == "values" and _EXPRESSIBLE.fullmatch(found.subscript):
            return [*lines, self._one_value(found)]
        if {"str", "dtype"} & {output.kind for output in self.outputs} and not self._by_expression:
            lines.append("got, want = tree_map_only((str, torch.dtype), hash, (got, want))")
        if not self._by_expression:
            return [*lines, self._close("got", "want", self._widest())]
        got, want = self.part("got", "result"), self.part("want", "result")
        widened = "a.to(torch.promote_types(a.dtype, b.dtype)) if torch.is_tensor(a) else a"
        cast = f"tree_map(lambda a, b: {widened}, {got}, {want})"
        lines.append(f'assert holds({cast}, {want}, *{eager_inputs}), "`compare` is false"')
        if self.in_parts:
            lines += [f"del {got}, {want}", self._close("got", "want", self._widest())]
        return lines

    def _shapes(self) -> list[str]:
        if self.one_tensor:
            return ['assert got.shape == want.shape, f"shape {got.shape}, not {want.shape}"']
        shapes = '[getattr(t, "shape", ()) for t in tree_leaves(nest)]'
        return [
            f"got, want = ({shapes} for nest in (got, want))",
            'assert got == want, f"shapes {got}, not {want}"',
        ]

    def _sorting(self) -> list[str]:
        ordered = "t.flatten().sort().values"
        if "complex" in self.job.program.source:
            by_parts = "sorted(t.flatten().tolist(), key=lambda v: (v.real, v.imag))"
            ordered = f"torch.tensor({by_parts}, dtype=t.dtype)"
        both = f"{self.part('got', 'result')}, {self.part('want', 'result')}"
        return [
            f"{both} = tree_map_only(torch.Tensor, lambda t: {ordered}.view(t.shape), ({both}))"
        ]

    def _one_value(self, found: Difference) -> str:
        got, want = (self.part(name, found.part) + found.subscript for name in ("got", "want"))
        exact = found.tolerance == (0.0, 0.0) and self._is_one_tensor(found.path)
        if exact and self.seen.dtype_note:
            # torch.testing would cast both to one dtype, and a float holds no large integer.
            return f'assert {got}.tolist() == {want}.tolist(), "the integers differ"'
        return self._close(got, want, found.tolerance)

    def _widest(self, at_least: tuple[float, float] = (0.0, 0.0)) -> tuple[float, float]:
        rtol, atol = max([at_least, *((output.rtol, output.atol) for output in self.outputs)])
        return rtol, max(atol, 1.01 * self.seen.slack)

    def _close(self, got: str, want: str, tolerance: tuple[float, float]) -> str:
        options = "rtol={:g}, atol={:g}, equal_nan=True, check_dtype=False".format(*tolerance)
        if "sparse" in self.job.program.op:
            options += ", check_layout=False"
        return f"torch.testing.assert_close({got}, {want}, {options})"
