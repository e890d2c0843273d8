"""Writes a case as a standalone program, which does what runtime.py did for it."""

import re

from opcov.backends.assertions import Assertions
from opcov.backends.repro import NOT_TESTED, Repro
from opcov.core.verdicts import UNTESTABLE
from opcov.program.set_up import HELD


class _TracedRepro:
    """The program runs twice: as it is, for `want`, and through the compiler, for `got`."""

    def __init__(self, repro: Repro) -> None:
        self.repro, self.program = repro, repro.job.program
        self.verdict = repro.result.verdict
        self.checks = Assertions(repro)
        self.held = bool(self.program.set_up) and not self.checks.inputs_only

    def definitions(self) -> list[str]:
        """What compiles `whole`, as `compiled`."""
        raise NotImplementedError

    def source(self) -> str:
        body = self.repro.each_run(self._one_run)
        if self.verdict == "recompiles":
            body.append(self.counting_graphs())
        set_up = self.checks.definitions() if "assert holds(" in "".join(body) else []
        set_up += ['cpu = torch.device("cpu")', "", *self._whole(), "", *self.definitions()]
        run = re.sub(r"\bop\(device, ", "function(device, ", self.program.run)
        return self.repro.script(
            {}, set_up, body, run=run.replace("def run(device", "def run(function, device")
        )

    def counting_graphs(self) -> str:
        raise NotImplementedError

    def _whole(self) -> list[str]:
        given = f"{HELD}, " if self.held else ""
        header = f"def whole(device, {given}*data):"
        if self.repro.seen.event == "static":
            sizes = ", ".join(f"args[{i}].shape[{axis}]" for i, axis in self.program.dynamic_axes)
            return [
                "from torch.fx.experimental.symbolic_shapes import has_static_value",
                header,
                "    args = producers(device, *data)",
                f"    return args, [has_static_value(size) for size in [{sizes}]]",
            ]
        if self.checks.inputs_only:
            return [header, "    return producers(device, *data)"]
        if not self.checks.written:
            return [header, f"    return op(device, {given}*producers(device, *data))"]
        written = ", ".join(f"{k}=args[{i}].detach()" for k, i in self.checks.written.items())
        return [
            header,
            "    args = producers(device, *data)",
            f"    return op(device, {given}*args), dict({written})",
        ]

    def _call(self, name: str, function: str, point: str) -> list[str]:
        checks, data = self.checks, f"cpu, *data({point})"
        if self.repro.seen.outputs.unusual_nest:  # outside the graph, as in the judged run
            function = f"(lambda *args: opened({function}(*args)))"
        through_run = self.program.run and not checks.inputs_only
        call = f"run({function}, {data})" if through_run else f"{function}({data})"
        if not checks.written:
            return [f"{name} = {call}"]
        if through_run:
            return [f"{name} = {call}", f'{name}["result"], {name}["inputs"] = {name}["result"]']
        return [f'{name} = dict(zip(["result", "inputs"], {call}))']

    def _one_run(self, point: str) -> list[str]:
        lines = [] if self.verdict == "recompiles" else self._call("want", "whole", point)
        if self.verdict in UNTESTABLE:
            reason = ascii(f"{NOT_TESTED}: {self.repro.result.message}"[:200])
            rejected = self.repro.seen.event == "rejected"
            return lines if rejected else [*lines, f"raise SystemExit({reason})"]
        lines += self._call("got", "compiled", point)
        if self.repro.seen.event == "static":
            return [*lines, 'assert not any(got[1]), "a size is not unbacked"']
        if self.checks.inputs_only and self.program.mode == "backward":
            return [
                f"args = [t.requires_grad_(t.is_floating_point()) for t in data({point})]",
                "want, got = whole(cpu, *args), compiled(cpu, *args)",
                "sum(t.sum() for t in got).backward()",
                *self.checks.lines(""),
            ]
        if self.verdict == "recompiles":
            return lines
        return lines + self.checks.lines(f"producers(cpu, *data({point}))")


class CompileRepro(_TracedRepro):
    def __init__(self, repro: Repro, compiler: str) -> None:
        super().__init__(repro)
        self.compiler = compiler

    def definitions(self) -> list[str]:
        backend = "" if self.compiler == "inductor" else f', backend="{self.compiler}"'
        return [
            "torch._dynamo.config.capture_dynamic_output_shape_ops = True",
            "torch._dynamo.config.capture_scalar_outputs = True",
            *(["torch._dynamo.config.cache_size_limit = 256"] * self.held),
            f"compiled = torch.compile(whole{backend}, fullgraph=True)",
        ]

    def counting_graphs(self) -> str:
        return 'assert torch._dynamo.utils.counters["stats"]["unique_graphs"] == 1, "it recompiled"'


class ExportRepro(_TracedRepro):
    def definitions(self) -> list[str]:
        given, counted = f"{HELD}, " if self.held else "", self.verdict == "recompiles"
        keeping = [
            f"    for name, buffer in {HELD}.named_buffers():",
            '        buffer.data = exported.get_buffer(f"held.{name}").data',
        ]
        return [
            *(["graphs = set()"] * counted),
            f"def compiled(device, {given}*data):",
            "    class Whole(torch.nn.Module):",
            "        def forward(self, *data):",
            f"            return whole(device, {'self.held, ' * self.held}*data)",
            "",
            "    module = Whole()",
            *([f"    module.held = {HELD}"] * self.held),
            "    exported = torch.export.export(module, data, strict=False)",
            "    exported = exported.run_decompositions().module()",
            *(["    graphs.add(exported.code)"] * counted),
            *(["    result = exported(*data)", *keeping] if self.held else []),
            "    return result" if self.held else "    return exported(*data)",
            "",
        ]

    def counting_graphs(self) -> str:
        return 'assert len(graphs) == 1, "the graphs differ"'
