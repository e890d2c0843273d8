"""Writes a case as a standalone PyTorch/XLA program, which does what runtime.py did for it."""

import re

from opcov.backends.assertions import Assertions
from opcov.backends.repro import NOT_TESTED, Repro, indented
from opcov.backends.xla.devices import XlaDevice
from opcov.backends.xla.graphs import read_together
from opcov.core.facts import Part
from opcov.core.verdicts import UNTESTABLE

READS_BACK = re.compile(r" *(got|read).* = .*(\.cpu\b|_get_cpu_tensors)")
_MODULES = {"torch_xla": "torch_xla", "metrics": "torch_xla.debug.metrics"}
_SYMBOLIC = {"int": "SymInt", "float": "SymFloat", "bool": "SymBool"}
_PATCHED = ("nn.GRU", "nn.utils.clip_grad_norm_")
_PROFILE = (
    "torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CPU], record_shapes=True)"
)


class XlaRepro:
    def __init__(self, repro: Repro, device: XlaDevice) -> None:
        self.repro, self.device = repro, device
        self.job, self.verdict = repro.job, repro.result.verdict
        self.checks = Assertions(repro)

    def source(self) -> str:
        body = self.repro.each_run(self._one_run)
        if self.verdict == "recompiles":
            failure = 'f"graphs compiled at each size: {compiled}"'
            body = ["compiled = []", *body, f"assert not any(compiled[1:]), {failure}"]
        set_up = self.checks.definitions() if "assert holds(" in "".join(body) else []
        if self.repro.seen.outputs.unusual_nest:
            set_up.append("op = lambda *args, op=op: opened(op(*args))")
        set_up.append('cpu, device = torch.device("cpu"), torch_xla.device()')
        if precision := self.device.matmul_precision:
            set_up.append(f'torch_xla._XLAC._xla_set_mat_mul_precision("{precision}")')
        return self.repro.script(_MODULES, set_up, body)

    def _one_run(self, point: str) -> list[str]:
        verdict, seen = self.verdict, self.repro.seen
        eager, lazy = (f"producers({device}, *data({point}))" for device in ("cpu", "device"))
        lines = [] if verdict in ("fallback", "recompiles") else self._reference(eager)
        if verdict in UNTESTABLE:
            reason = ascii(f"{NOT_TESTED}: {self.repro.result.message}"[:200])
            return lines if seen.event == "rejected" else [*lines, f"raise SystemExit({reason})"]
        if verdict == "recompiles" or self.job.compare not in ("close", "unordered"):
            lines.append("torch_xla.manual_seed(0)")
        mode = "forward" if verdict == "blocked" else self.job.program.mode
        produce = ["metrics.clear_counters()"] if verdict in ("fallback", "recompiles") else []
        produce += ["torch_xla.sync()"] if mode == "synced" else []
        if produce or mode in ("no_dispatcher", "profiled"):
            produce, lazy = [f"args = {lazy}", *produce], "args"
        work = self.checks.call("got", "device", lazy)
        if mode == "profiled":
            work = [f"with {_PROFILE}:", *indented(work)]
        # These faults show while the op is traced, and reading a nest back takes several lines.
        early = verdict == "fallback" or (verdict == "error" and seen.stage in ("op", "backward"))
        call_only = early and not (self.checks.one_tensor or self.repro.result.flaky)
        work = work if call_only else self._read_back(work)
        lines += ["with torch._C._EnablePythonDispatcher():", *indented(produce)]
        lines += work if mode == "no_dispatcher" else indented(work)
        if verdict == "fallback":
            return [
                *lines,
                'on_host = set(metrics.executed_fallback_ops()) - {"aten::_local_scalar_dense"}'
                "  # which is .item()",
                'assert not on_host, f"ran on the host: {sorted(on_host)}"',
            ]
        if verdict == "recompiles":
            return [*lines, 'compiled.append(metrics.counter_value("UncachedCompile") or 0)']
        return lines if call_only else lines + self.checks.lines(eager)

    def _reference(self, inputs: str) -> list[str]:
        lines = self.checks.call("want", "cpu", inputs)
        for name in _PATCHED:
            if name.rpartition(".")[2] in self.job.program.op:
                stock = f'mock.patch("torch.{name}", getattr({name}, "_orig", {name}))'
                lines = [f"with {stock}:  # which torch_xla has replaced", *indented(lines)]
        return lines

    def _read_back(self, call: list[str]) -> list[str]:
        checks, program = self.checks, self.job.program
        lines = list(call)
        for position, axis in program.dynamic_axes if checks.inputs_only else ():
            reason = ascii(f"input {program.input_names[position]} came out static")
            lines += [f"assert isinstance(got[{position}].shape[{axis}], torch.SymInt), {reason}"]
        tracked = program.run or "grad" in program.op
        if checks.one_tensor and not tracked and len(lines) == 1:
            return [lines[0] + ".cpu()"]
        parts = [output.part for output in checks.outputs]
        parts += ["inputs"] if checks.written else []
        read = [line for group in read_together(parts) for line in self._read_tensors(group)]
        lines += ["with torch.no_grad():", *indented(read)] if tracked and read else read
        kinds = {output.kind for output in checks.outputs}
        return lines + [
            f"got = tree_map_only(torch.{symbolic}, {kind}, got)"
            for kind, symbolic in _SYMBOLIC.items()
            if kind in kinds
        ]

    def _read_tensors(self, group: list[Part]) -> list[str]:
        checks = self.checks
        nest = ", ".join(checks.part("got", part) for part in group)
        tensors = [o for o in checks.outputs if o.part in group and o.kind == "Tensor"]
        count = max(len(tensors), len(group) if "inputs" in group else 0)
        whole = f"({nest})" if len(group) > 1 else nest
        if count < 2:
            return [f"{nest} = tree_map_only(torch.Tensor, torch.Tensor.cpu, {whole})"] * count
        lazy_views = re.search(r"complex|conj|fft|polar", self.job.program.source)
        tensor = "t.resolve_conj().resolve_neg()" if lazy_views else "t"
        listed = f"[{tensor} for t in tree_leaves({whole}) if torch.is_tensor(t)]"
        return [
            f"read = torch_xla._XLAC._xla_get_cpu_tensors({listed})  # in one graph",
            f"{nest} = tree_map_only(torch.Tensor, lambda _: read.pop(0), {whole})",
        ]
