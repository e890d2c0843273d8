"""What a backend writes a standalone repro from, and the parts of one that all backends share."""

import ast
import json
import os
import re
import textwrap
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from importlib import resources

from opcov.backends import beside
from opcov.core.facts import Observation
from opcov.core.jobs import HIGH, Job, Sizes
from opcov.core.places import without_local_paths
from opcov.core.verdicts import UNTESTABLE
from opcov.results.records import CaseResult

NOT_TESTED = "the op was not tested"  # with which the repro of such a case exits
# Read before a script's first line runs.
_READ_AT_START = ("MALLOC_", "GLIBC_", "LD_", "PYTHON")
_STANDARD = (
    "collections", "contextlib", "ctypes", "dataclasses", "faulthandler", "math", "os", "pathlib",
    "resource", "sys", "tempfile",
)  # fmt: skip
_ALIASES = {"nn": "torch.nn", "F": "torch.nn.functional", "mock": "unittest.mock"}
_PYTREE = ("tree_leaves", "tree_map", "tree_map_only")
_EXITED_CLEANLY = """\
if child := os.fork():  # the fault is an exit with status 0, so the end has a status of its own
    os._exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) != 42)"""


@dataclass(frozen=True)
class Repro:
    """A judged case, and the circumstances that its repro has to make again."""

    job: Job
    result: CaseResult
    seen: Observation  # the one that shows the verdict
    flags: Mapping[str, str]
    memory: int
    note: str = ""  # how often the fault shows, where that is known

    @property
    def exits_cleanly(self) -> bool:
        """Whether the fault is an exit with status 0."""
        return self.seen.death is not None and self.seen.death.exit_code == 0

    def runs(self) -> list[tuple[Sizes, int]]:
        """The sizes and paddings to run at."""
        result, first = self.result, (self.seen.sizes, self.seen.pad)
        if result.verdict == "recompiles":
            return [(size.sizes, HIGH) for size in result.sizes if size.verdict == "recompiles"]
        if not (result.flaky or result.damages_the_heap):
            return [first]
        # Damage shows when its memory is next used, which may be in a later run than did it.
        judged = [size.sizes for size in result.sizes if size.verdict]
        points = (point for point in self.job.points if point.sizes in judged)
        others = [(point.sizes, pad) for point in points for pad in point.pads[:2]]
        return [first, *(run for run in others if run != first)]

    def arguments(self, sizes: Sizes, pad: int) -> str:
        """Those of data(), for one run."""
        program = self.job.program
        names = program.data_arguments[: None if program.padded_elements else -1]
        shown = zip(names, [*sizes.values(), pad], strict=False)
        return ", ".join(f"{name}={value}" for name, value in shown)

    def each_run(self, one_run: Callable[[str], list[str]]) -> list[str]:
        """The lines of all runs. `one_run` writes them for the given arguments of data()."""
        if len(runs := self.runs()) == 1:
            return one_run(self.arguments(*runs[0]))
        points = ", ".join(str((*sizes.values(), pad)) for sizes, pad in runs)
        loop = f"for point in [{points}]:  # {', '.join(self.job.program.data_arguments)}"
        return [loop, *indented(one_run("*point"))]

    def script(
        self, modules: Mapping[str, str], set_up: list[str], body: list[str], run: str = ""
    ) -> str:
        """The whole program. `modules` has, by the name that it goes by, each that it may need.

        `run` stands in for the program's own run().
        """
        job = self.job
        functions = replace(job.program, run=run or job.program.run).functions
        if self.seen.event == "hung":
            limit = f"faulthandler.dump_traceback_later({job.timeout:g}, exit=True)"
            body = [limit, *body, "faulthandler.cancel_dump_traceback_later()"]
        set_up = [*set_up, *self._memory_cap()]
        if self.exits_cleanly:
            set_up, body = [_EXITED_CLEANLY, *set_up], [*body, "os._exit(42)"]
        opening = [_opening()] if self.seen.outputs.unusual_nest else []
        driver = "\n".join([*opening, *set_up, *body])
        settings = _environment(portable(self.flags))
        settings += beside.lines_for(job)
        imports = _with_imports(settings, f"{job.program.imports}\n{driver}", modules)
        return "\n".join([*self._comments(), *imports, "", functions, driver, ""])

    def _comments(self) -> list[str]:
        result = self.result
        said = without_local_paths(result.message, [self.job.import_path])
        if result.damages_the_heap:
            said = "It damages the heap, which can end in a signal, an error or wrong values"
        lines = [f"{result.id}: {' or '.join(result.seen)}. {said}".rstrip(". ")]
        if result.verdict in UNTESTABLE:
            lines.append("The op was not tested, so this shows no fault of the compiler.")
        if self.note or result.flaky:
            usual = "Flaky: run it several times. `opcov repro` counts how often it shows."
            lines.append(self.note or usual)
        return [f"# {_inert(line)}" for line in lines]

    def _memory_cap(self) -> list[str]:
        if self.seen.event != "out of memory" and self.result.signal != "SIGKILL":
            return []
        return [
            'in_use = int(open("/proc/self/statm").read().split()[5]) * resource.getpagesize()',
            "hard = resource.getrlimit(resource.RLIMIT_DATA)[1]",
            f"cap = min(in_use + {self.memory // 2**20} * 2**20, hard % 2**63)  # no limit is -1",
            "resource.setrlimit(resource.RLIMIT_DATA, (cap, hard))",
        ]


def portable(flags: Mapping[str, str]) -> dict[str, str]:
    """A compiler goes by its name, since its folder is this machine's."""
    return {name: os.path.basename(v) if name == "CXX" else v for name, v in flags.items()}


def indented(lines: list[str]) -> list[str]:
    return [textwrap.indent(line, "    ") for line in lines]


def _opening() -> str:
    """The oracle's own function that opens dataclasses."""
    source = resources.files("opcov.oracle").joinpath("nests.py").read_text(encoding="utf-8")
    (function,) = (n for n in ast.parse(source).body if getattr(n, "name", "") == "opened")
    untyped = re.sub(r"(:| ->) Any\b", "", ast.unparse(function))
    return f"{untyped}\n"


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


def _with_imports(settings: list[str], code: str, modules: Mapping[str, str]) -> list[str]:
    """The imports that the code needs, around the settings, which torch reads as it is imported."""
    used = set(re.findall(r"(?<![\w.])\w+", "\n".join([*settings, code])))
    named = {name: module for name, module in {**_ALIASES, **modules}.items() if name in used}
    others = [module if module == name else f"{module} as {name}" for name, module in named.items()]
    lines = [
        f"import {', '.join(name for name in _STANDARD if name in used)}",
        *settings,
        f"import {', '.join(sorted(['torch', *others]))}",
    ]
    if names := [name for name in _PYTREE if name in used]:
        lines.append(f"from torch.utils._pytree import {', '.join(names)}")
    return lines
