"""Finds the cause of a death in a process's standard error, where it is seldom the last line."""

import re
import signal

# What glibc's allocator says before it aborts.
_HEAP_DAMAGE = re.compile(
    r"^((?:(?:free|malloc|realloc|munmap_chunk|malloc_consolidate)\(\): "
    r"|double free|corrupted |Fatal glibc error).*)",
    re.MULTILINE,
)
_CAUSES = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"^F\d{4} [\d:. ]+\S+\] (.*(?:\nStatus: .*)?)",  # absl's LOG(FATAL)
        r"^[\d :.-]+: F \S+\] (.*(?:\nStatus: .*)?)",  # tsl's
        r"^terminate called .*\n\s*what\(\):\s*(.*)",
        r"^(terminate called .*)",
        _HEAP_DAMAGE.pattern,
        r"^((?:LLVM ERROR|SystemExit).*)",
        r"^(\*\*\* (?:stack smashing|buffer overflow).*)",
    )
]
# libtpu's handler. A fault's address stands between the two parts.
_ANNOUNCED = re.compile(r"\*\*\* (SIG[A-Z]+) .{0,100}?received by PID")
_TAIL_CHARACTERS = 4000
_PYTHON_FRAME = re.compile(r'^ +File "(.*)", line (\d+) in ', re.MULTILINE)
_GDB_FRAME = re.compile(r"^#\d+ +(?:0x\w+ in )?(.*?)(?: (?:from|at) \S+)?$", re.MULTILINE)
_ABSL_FRAME = re.compile(r"^(?:PC: )?\s*@ +0x\w+ +(?:(?:\d+|\(unknown\)) +)?(.*)", re.MULTILINE)
_TSL_STACK = re.compile(r"\*\*\* Begin stack trace \*\*\*(.*?)(?:\*\*\* End stack|\Z)", re.DOTALL)
_PLUMBING = re.compile(
    r"\?\?|_*Py|_*(GI_|libc_|pthread_|cxa_|cxxabiv1|gnu_cxx|Unwind_)|_*(start|clone3?|main)$"
    r"|(raise|abort|gsignal|start_thread|malloc_printerr|ConsumeValue|operator|new|delete)$"
    r"|faulthandler_|(cfunction|method|slot|object|pymain|run|pyrun|builtin|wrapperdescr)_"
    r"|(std|absl|pybind11|c10|Eigen|at::_ops|torch::(autograd|impl|jit))::"
    r"|tsl::(CurrentStackTrace|internal|thread|\(anon)"
)
_SHOWN_FRAMES = 12
_TEMPLATE_DEPTH = 40


def fatal_message(log: str) -> str:
    """The reason that a dying process gave. Empty where it gave none."""
    for cause in _CAUSES:
        if found := cause.findall(log):
            return " ".join(found[-1].split())[:800]
    return ""


def tells_of_heap_damage(log: str) -> bool:
    """Whether the allocator has found its own records overwritten."""
    return bool(_HEAP_DAMAGE.search(log))


def announced_signal(log: str) -> str | None:
    """The signal that a handler has caught, in a process that may take a minute to end."""
    found = _ANNOUNCED.search(log)
    return found[1] if found and found[1] in signal.Signals.__members__ else None


def signal_name(number: int) -> str:
    """SIGSEGV for 11. Most real-time signals have no name."""
    return next((each.name for each in signal.Signals if each == number), f"signal {number}")


def tail(log: str) -> str:
    """The end of a log, without the interpreter's long list of extension modules."""
    return re.sub(r"(?m)^Extension modules: .*\n?", "", log).rstrip()[-_TAIL_CHARACTERS:]


def native_frames(log: str) -> list[str]:
    """The native stack in a log or in gdb's output, innermost first, less the plumbing."""
    stack = "".join(_TSL_STACK.findall(log)[-1:]).splitlines()
    for found in (_GDB_FRAME.findall(log), _ABSL_FRAME.findall(log), stack):
        if frames := [name for name in map(_bare, found) if name and not _PLUMBING.match(name)]:
            return list(dict.fromkeys(frames))[:_SHOWN_FRAMES]
    return []


def _bare(frame: str) -> str:
    """A function's name, less return type, template arguments and parameters."""
    name = frame.replace("(anonymous namespace)", "{anonymous}")
    name = re.sub(r"\[abi:\w+\]|\s*\[clone [^\]]*\]", "", name)
    for _ in range(_TEMPLATE_DEPTH):
        name, removed = re.subn(r"<[^<>]*>|\([^()]*\)", "", name)
        if not removed:
            break
    words = [word for word in name.split() if word not in ("const", "&", "&&")]
    name = words[-1].lstrip("*&") if words else ""
    return name.partition("::{lambda")[0].replace("{anonymous}", "(anonymous namespace)")


def python_frames(log: str) -> list[tuple[str, int]]:
    """Files and lines from faulthandler's dump: innermost first, the dying thread's first."""
    before, marker, after = log.rpartition("Fatal Python error")[2].partition("Current thread")
    return [(file, int(line)) for file, line in _PYTHON_FRAME.findall(marker + after + before)]
