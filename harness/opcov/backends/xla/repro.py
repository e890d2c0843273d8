"""A case as a standalone program: its own text, its environment and one assertion.

The driver does what sweep.py does, for the run that failed.
"""

import ast
import json
import re
import sys
import textwrap
from collections.abc import Mapping
from pathlib import Path

from opcov.backends.xla.devices import DEVICES
from opcov.backends.xla.repro_checks import Checks
from opcov.core.facts import HIGH, Job, Sizes
from opcov.results.records import CaseResult, SizeResult

# Read before a script's first line runs.
_READ_AT_START = ("MALLOC_", "GLIBC_", "LD_", "PYTHON")
_STANDARD = ("contextlib", "ctypes", "faulthandler", "math", "os", "resource", "sys")
_ALIASES = {"nn": "torch.nn", "F": "torch.nn.functional", "metrics": "torch_xla.debug.metrics"}
_PYTREE = ("tree_leaves", "tree_map", "tree_map_only")
STARVED = re.compile(r"Out of memory|can't allocate memory|bad_alloc|MemoryError|SIGKILL")
_EXITED_CLEANLY = """\
if child := os.fork():  # the fault is an exit with status 0, so the end has a status of its own
    os._exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) != 42)"""

Run = tuple[Sizes, int]


def repro_source(
    job: Job, result: CaseResult, flags: Mapping[str, str], note: str = "", memory: int = 4 * 2**30
) -> str:
    """Exits non-zero while the fault is there. `note` says how often, where that is known."""
    imports, _, functions = job.program.source.partition("\n\n")
    driver = "\n".join(_driver(job, result, flags, memory))
    settings = _environment(flags)
    if "import " in functions and _imports_from_beside_the_spec(job):
        settings.append(f"sys.path.append({job.import_path!r})")
    head = [*_comments(result, note), *_with_imports(settings, f"{imports}\n{driver}")]
    return "\n".join(head) + f"\n\n{functions}\n{driver}\n"


def telling_size(job: Job, result: CaseResult) -> SizeResult:
    """The size that the record's message speaks of."""
    full = [point.sizes for point in job.points if point.full]

    def rank(size: SizeResult) -> tuple[bool, bool, int, bool]:
        speaks = bool(size.message) and result.message.endswith(size.message)
        ordinary = min(2, *size.sizes.values(), 2)
        return size.verdict == result.verdict, speaks, ordinary, size.sizes not in full

    first = SizeResult(sizes=job.points[0].sizes, verdict=None)
    return max(result.sizes, key=rank, default=first)


def _comments(result: CaseResult, note: str) -> list[str]:
    lines = [f"{result.id}: {' or '.join(result.seen)}. {result.message}".rstrip(". ")]
    if result.verdict in ("skip", "invalid"):
        lines.append("The op was not tested, so this shows no fault of PyTorch/XLA.")
    if note or result.flaky:
        lines.append(
            note or "Flaky: run it several times. `opcov repro` counts how often it shows."
        )
    return [f"# {_inert(line)}" for line in lines]


def _inert(text: str) -> str:
    """One line with no control characters, which Python cannot take for an encoding's name."""
    line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in " ".join(text.split()))
    line = re.sub(r"coding(?=[:=])", "coding ", line)
    return line if len(line) <= 200 else line[:197] + "..."


def _environment(flags: Mapping[str, str]) -> list[str]:
    early = {k: v for k, v in flags.items() if k.startswith(_READ_AT_START)}
    fill = early.get("MALLOC_PERTURB_", "")
    if len(early) == 1 and re.fullmatch(r"0|[1-9][0-9]*", fill):
        late = {k: v for k, v in flags.items() if k not in early}
        return [
            f"os.environ.update({_literal(late)})",
            f"ctypes.CDLL(None).mallopt(-6, {fill})"
            f"  # as MALLOC_PERTURB_={fill} does: fill fresh and freed memory",
        ]
    if not early:
        return [f"os.environ.update({_literal(flags)})"]
    return [
        f"FLAGS = {_literal(flags)}",
        "if any(os.environ.get(k) != v for k, v in FLAGS.items()):  # some are read at start-up",
        "    os.execve(sys.executable, [sys.executable, __file__], os.environ | FLAGS)",
    ]


def _literal(flags: Mapping[str, str]) -> str:
    plain = all(text.isascii() for pair in flags.items() for text in pair)
    return json.dumps(dict(flags)) if plain else ascii(dict(flags))


def _with_imports(settings: list[str], code: str) -> list[str]:
    """The settings stand before torch, which reads them as it is imported."""
    used = set(re.findall(r"(?<![\w.])\w+", "\n".join([*settings, code])))
    aliased = [f"{module} as {name}" for name, module in _ALIASES.items() if name in used]
    lines = [
        f"import {', '.join(name for name in _STANDARD if name in used)}",
        *settings,
        f"import {', '.join(sorted(['torch', 'torch_xla', *aliased]))}",
    ]
    if names := [name for name in _PYTREE if name in used]:
        lines.append(f"from torch.utils._pytree import {', '.join(names)}")
    return lines


def _imports_from_beside_the_spec(job: Job) -> bool:
    modules = set()
    for node in ast.walk(ast.parse(job.program.source)):
        if isinstance(node, ast.Import):
            modules |= {alias.name.partition(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            modules.add((node.module or "").partition(".")[0])
    modules -= {"", "torch", "torch_xla", *sys.stdlib_module_names}
    return any(Path(job.import_path, m + end).exists() for m in modules for end in ("", ".py"))


def _driver(job: Job, result: CaseResult, flags: Mapping[str, str], memory: int) -> list[str]:
    lines = _set_up(result, flags, memory)
    checks = Checks(job, result)
    names = _argument_names(job)
    runs = _runs(job, result)
    if len(runs) == 1:
        values = [*runs[0][0].values(), runs[0][1]]
        shown = zip(names if job.program.padded else names[:-1], values, strict=False)
        body = _one_run(job, result, checks, "".join(f", {k}={v}" for k, v in shown))
    else:
        points = ", ".join(str((*sizes.values(), pad)) for sizes, pad in runs)
        body = [f"for point in [{points}]:  # {', '.join(names)}"]
        body += _indented(_one_run(job, result, checks, ", *point"))
    if result.verdict == "recompiles":
        body = ["compiled = []", *body]
        body.append('assert not any(compiled[1:]), f"graphs compiled at each size: {compiled}"')
    # For the other verdicts the message is the op's own text, and could say anything.
    ending = result.message if result.verdict in ("crash", "blocked", "invalid") else ""
    if result.verdict == "timeout" or "no answer in" in ending:
        body.insert(0, f"faulthandler.dump_traceback_later({job.timeout:g}, exit=True)")
        body.append("faulthandler.cancel_dump_traceback_later()")
    if "exited with code 0" in ending:
        lines, body = [_EXITED_CLEANLY, *lines], [*body, "os._exit(42)"]
    definitions = checks.definitions() if "assert holds(" in "".join(body) else []
    return [*definitions, *lines, *body]


def _set_up(result: CaseResult, flags: Mapping[str, str], memory: int) -> list[str]:
    device = next((d for d in DEVICES.values() if d.hardware == flags.get("PJRT_DEVICE")), None)
    lines = ['cpu, device = torch.device("cpu"), torch_xla.device()']
    if device and device.matmul_precision:
        lines.append(f'torch_xla._XLAC._xla_set_mat_mul_precision("{device.matmul_precision}")')
    if result.verdict == "crash" and STARVED.search(result.message):
        lines += [
            'in_use = int(open("/proc/self/statm").read().split()[5]) * resource.getpagesize()',
            "hard = resource.getrlimit(resource.RLIMIT_DATA)[1]",
            f"cap = min(in_use + {memory // 2**20} * 2**20, hard % 2**63)  # no limit is -1",
            "resource.setrlimit(resource.RLIMIT_DATA, (cap, hard))",
        ]
    return lines


def _argument_names(job: Job) -> list[str]:
    """Of inputs(), after the device: the sizes, then the padding."""
    header = job.program.inputs_source.partition("\n")[0]
    return [part.partition("=")[0] for part in header.removesuffix("):").split(", ")[1:]]


def _runs(job: Job, result: CaseResult) -> list[Run]:
    if result.verdict == "recompiles":
        return [(size.sizes, HIGH) for size in result.sizes if size.verdict == "recompiles"]
    shown = telling_size(job, result)
    if not (result.flaky or damages_the_heap(result)):
        return [(shown.sizes, shown.pad)]
    # Damage shows when its memory is next used, which may be in a later run than did it.
    judged = [size.sizes for size in result.sizes if size.verdict]
    others = [(p.sizes, pad) for p in job.points if p.sizes in judged for pad in p.pads[:2]]
    first = (shown.sizes, shown.pad)
    return [first, *(run for run in others if run != first)]


def damages_the_heap(result: CaseResult) -> bool:
    """By the signs: the allocator's complaint, a late death, or sizes that swing to `wrong`."""
    swings = any(size.verdict == "wrong" for size in result.sizes)
    complaint = re.search(r"(alloc|free|chunk|consolidate)\w*\(\)|corrupt", result.message)
    return result.verdict == "crash" and bool(swings or complaint or result.stage == "clean-up")


def _one_run(job: Job, result: CaseResult, checks: Checks, point: str) -> list[str]:
    verdict = result.verdict
    eager, lazy = f"inputs(cpu{point})", f"inputs(device{point})"
    reference = checks.call("want", "cpu", eager)
    if verdict == "invalid":
        reason = ascii(f"the spec is at fault: {result.message}"[:200])
        rejected = telling_size(job, result).verdict is None
        return reference if rejected else [*reference, f"raise SystemExit({reason})"]
    lines = [] if verdict in ("fallback", "recompiles") else reference
    if verdict == "recompiles" or job.compare not in ("close", "unordered"):
        lines.append("torch_xla.manual_seed(0)")
    lines.append("with torch._C._EnablePythonDispatcher():")
    bare = job.program.mode == "no_dispatcher" and verdict != "blocked"
    produce = []
    if verdict in ("fallback", "recompiles"):
        produce, lazy = [f"args = {lazy}", "metrics.clear_counters()"], "args"
    elif bare:
        produce, lazy = [f"args = {lazy}"], "args"
    # These faults show while the op is traced, and reading a nest back takes several lines.
    early = verdict == "fallback" or (verdict == "error" and result.stage in ("op", "backward"))
    call_only = early and not (checks.one_tensor or result.flaky)
    work = checks.call("got", "device", lazy) if call_only else checks.call_and_read(lazy)
    lines += [*_indented(produce), *(work if bare else _indented(work))]
    if verdict == "fallback":
        return [
            *lines,
            'on_host = set(metrics.executed_fallback_ops()) - {"aten::_local_scalar_dense"}'
            "  # which is .item()",
            'assert not on_host, f"ran on the host: {sorted(on_host)}"',
        ]
    if verdict == "recompiles":
        return [*lines, 'compiled.append(metrics.counter_value("UncachedCompile") or 0)']
    return lines if call_only else lines + checks.assertions(eager)


def _indented(lines: list[str]) -> list[str]:
    return [textwrap.indent(line, "    ") for line in lines]
