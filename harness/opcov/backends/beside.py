"""The lines of a repro that bring the user's own modules with it, so that it runs anywhere."""

import ast
import os
import sys
import tokenize
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from opcov.core.jobs import Job

# GitHub takes 65,536 characters in an issue.
MAX_CHARACTERS = 50_000
_NEVER_THE_USERS = {"torch", "torch_xla", "opcov", *sys.stdlib_module_names}
_UNPACKING = """\
sys.path.append(tempfile.mkdtemp())
for name, source in MODULES.items():
    pathlib.Path(sys.path[-1], name).parent.mkdir(parents=True, exist_ok=True)
    pathlib.Path(sys.path[-1], name).write_text(source, encoding="utf-8")"""


def lines_for(job: Job) -> list[str]:
    """Empty where the spec imports nothing from its own folder or from the working folder."""
    if job.self_contained:
        return []
    roots = list(dict.fromkeys([Path.cwd(), Path(job.import_path)]))  # in the child's order
    sources: dict[str, str] = {}
    homes: set[Path] = set()
    waiting = list(_imported(job.program.functions, ""))
    while waiting and sum(map(len, sources.values())) <= MAX_CHARACTERS:
        for root, name in _files_of(waiting.pop(), roots):
            if name not in sources:
                homes.add(root)
                sources[name] = _read(root / name)
                waiting += _imported(sources[name], ".".join(Path(name).parent.parts))
    if sum(map(len, sources.values())) > MAX_CHARACTERS:
        folders = sorted(
            os.path.relpath(h) if h.is_relative_to(roots[0]) else h.name for h in homes
        )
        return [f"sys.path += {folders!a}  # put in where these are; they are too large to copy"]
    listed = [f"    {name!a}: {_quoted(source)}," for name, source in sorted(sources.items())]
    return ["MODULES = {  # that the program imports", *listed, "}", _UNPACKING] if sources else []


def _imported(source: str, package: str) -> Iterator[str]:
    """The names that may be modules. Those of `from a import b` are a and a.b."""
    with suppress(SyntaxError, ValueError):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                above = package.split(".")[: 1 - node.level or None] if node.level else []
                start = [*above, *filter(None, [node.module])]
                yield from (".".join([*start, alias.name]) for alias in node.names)
            elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith("import_module"):
                yield from (str(a.value) for a in node.args[:1] if isinstance(a, ast.Constant))


def _files_of(module: str, roots: list[Path]) -> Iterator[tuple[Path, str]]:
    """The files that importing a module runs, each as a root and a path within it."""
    parts = module.split(".")
    for length in range(len(parts)) if parts[0] not in _NEVER_THE_USERS else ():
        stem = "/".join(parts[: length + 1])
        places = ((root, name) for root in roots for name in (f"{stem}/__init__.py", f"{stem}.py"))
        if found := next((place for place in places if os.path.isfile(Path(*place))), None):
            yield found


def _read(file: Path) -> str:
    """As Python reads it. The copy is UTF-8, so a line that names another encoding must go."""
    with suppress(OSError, SyntaxError, UnicodeError), tokenize.open(file) as stream:
        head, rest = [stream.readline(), stream.readline()], stream.read(MAX_CHARACTERS + 1)
        return "".join("\n" if tokenize.cookie_re.match(line) else line for line in head) + rest
    return ""


def _quoted(source: str) -> str:
    if "'''" in source or not source.replace("\n", "").replace("\t", "").isprintable():
        return ascii(source)
    return f"r'''{source}\n'''" if not source.endswith("\n") else f"r'''{source}'''"
