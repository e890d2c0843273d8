"""The value types of the spec format, each as lenient as it can be without guessing."""

import difflib
import keyword
import re
import reprlib
import textwrap
import unicodedata
from collections.abc import Callable, Collection
from functools import lru_cache
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator
from pydantic_core import PydanticCustomError

from opcov.core import dtypes
from opcov.core.names import device_of_compiler
from opcov.core.verdicts import VERDICTS, Verdict
from opcov.spec import code
from opcov.spec.reader import Word

Mode = Literal["forward", "backward", "synced", "profiled", "no_dispatcher"]
Producer = Literal[
    "index_select", "nonzero", "masked_select", "bool_index", "expand", "where", "nms"
]
_MAX_WORDS = 64
COMPARISONS = ("close", "unordered", "shape")
RESERVED_NAMES = ("torch", "F", "device", "__debug__")
# pytest or its usual plugins act on markers of these names, or -m reads them as operators.
_RESERVED_TAGS = (
    "skip", "skipif", "xfail", "parametrize", "usefixtures", "filterwarnings", "timeout",
    "xdist_group", "and", "or", "not",
)  # fmt: skip
_BRIEF = reprlib.Repr()
_BRIEF.maxlevel, _BRIEF.maxstring, _BRIEF.maxother = 2, 80, 80
_SCOPE = re.compile(r"(?:(compile:)?([a-z]\w*?)[-_ ]?)?(\d+\.\d+(?:\.\d+)?)?", re.ASCII)
_SCOPE_NAMES = ("cpu", "tpu", "inductor", "export")
_NO_SCOPE_NAMES = (
    "default", "all", "any", "always", "else", "otherwise", "other", "nightly", "latest", "cuda",
    "xla", "torch", "torch_xla", "v", *VERDICTS,
)  # fmt: skip


def fault(message: str, *, line: int = 0) -> PydanticCustomError:
    """Makes the error for a validator to raise. `line` counts within a block of code."""
    return PydanticCustomError("spec", "{message}", {"line": line, "message": message})


def brief(value: object) -> str:
    """A repr that stays short and cheap, however large the value."""
    return _BRIEF.repr(value)


def nearest(word: str, choices: Collection[str]) -> str | None:
    return _nearest(word[:80].strip().lower(), tuple(choices))


@lru_cache(maxsize=1024)
def _nearest(word: str, choices: tuple[str, ...]) -> str | None:
    return next(iter(difflib.get_close_matches(word, choices, n=1)), None)


def suggest(word: str, choices: Collection[str]) -> str:
    near = nearest(word, choices)
    return f"did you mean {near!r}?" if near else f"one of: {', '.join(choices)}"


def _one_of(
    what: str, choices: Collection[str], spell: Callable[[str], str] = str.lower
) -> BeforeValidator:
    def check(value: object) -> str:
        name = spell(value.strip()) if isinstance(value, str) else ""
        if name not in choices:
            raise fault(f"unknown {what} {brief(value)} ({suggest(name, choices)})")
        return name

    return BeforeValidator(check)


def at_most(limit: int) -> BeforeValidator:
    """Takes one value or a list, and checks the length before the items, which may be faults."""
    return BeforeValidator(lambda value: _within(limit, _as_list(value)))


def _within(limit: int, values: list[Any]) -> list[Any]:
    if len(values) > limit:
        raise fault(f"{len(values):,} values are above the limit of {limit:,}; use fewer")
    return values


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _as_words(value: object) -> object:
    if isinstance(value, str):
        value = [word.strip() for word in value.split(",")]
    return _within(_MAX_WORDS, _as_list(value))


def _distinct(values: list[Any]) -> list[Any]:
    if not values:
        raise fault("the list is empty; give a value or drop the key")
    seen = set()
    for value in map(repr, values):
        if value in seen:
            raise fault(f"{value:.80} stands twice; drop one")
        seen.add(value)
    return values


Words = BeforeValidator(_as_words)
Distinct = AfterValidator(_distinct)


def _identifier(name: str) -> str:
    if keyword.iskeyword(name) or name in RESERVED_NAMES:
        raise fault(f"the name {name!r} is taken; use another, such as {name + '_'!r}")
    if not name.isidentifier() or unicodedata.normalize("NFKC", name) != name:
        raise fault(f"{name!r} is not a Python name; use letters, digits and _")
    return name


def _extent(value: object) -> int | str:
    if type(value) is int and value >= 0:
        return value
    text = str(value).strip() if isinstance(value, str | int | float) else ""
    if re.fullmatch(r"[0-9]{1,30}(\.0)?", text):
        return int(text.removesuffix(".0"))
    if text.isidentifier() and text not in ("True", "False", "None"):
        return _identifier(text)
    raise fault(f"{brief(value)} is neither a size nor a name; write a shape like [n, 3]")


def _literal(value: object) -> object:
    if isinstance(value, list):
        return [item if type(item) in (int, float) else _literal(item) for item in value]
    if isinstance(value, dict):
        return {key: _literal(item) for key, item in value.items()}
    return value.value if isinstance(value, Word) else value


def _choices(value: object) -> list[Any]:
    """Reads a param's values, and refuses `[(2, 3)]`, which YAML takes for "(2" and "3)"."""
    values = _as_list(value)
    if any(isinstance(each, str) and re.fullmatch(r"\(+ *-?[0-9.]+", each) for each in values):
        raise fault("YAML has no tuples; write a list, as in [[2, 3], [3, 2]]")
    return _literal(values)  # type: ignore[return-value]


def nest_shape(values: object) -> tuple[int, ...]:
    if isinstance(values, int | float):
        return ()
    if not isinstance(values, list):
        raise fault(f"{brief(values)} is not a number; write values like [[1, 2], [3, 4]]")
    shapes = {nest_shape(item) for item in values}
    if len(shapes) > 1:
        raise fault("the rows differ in length; give each the same number of values")
    return (len(values), *next(iter(shapes), ()))


def _rectangular(values: object) -> object:
    nest_shape(values)
    return values


def _statements(source: object) -> str:
    if not isinstance(source, str):
        raise fault("YAML did not read this as text; put the code on lines under `run: |`")
    source = textwrap.dedent(source) if source[:1].isspace() else source
    try:
        code.check_statements(source)
    except SyntaxError as error:
        fix = "correct it" + ("" if "\n" in source else "; several lines go under `run: |`")
        raise _syntax_fault(error, source, fix) from None
    except code.Unusable as error:
        raise fault(error.message, line=error.line) from None
    return source


def _comparison(source: str) -> str:
    source = source.strip()
    if source.lower() in COMPARISONS:
        return source.lower()
    hint = suggest(source, COMPARISONS)
    try:
        names = code.names_in_expression(source)
    except SyntaxError as error:
        raise _syntax_fault(error, source, f"{hint}, or an expression") from None
    except code.Unusable as error:
        raise fault(error.message) from None
    if "got" not in names:
        raise fault(f"unknown comparison {brief(source)} ({hint}; an expression must use `got`)")
    return source


def _syntax_fault(error: SyntaxError, source: str, fix: str) -> PydanticCustomError:
    line = error.lineno or 1
    text = "".join(source.split("\n")[line - 1 : line]).strip()
    return fault(f"Python syntax: {error.msg} in {brief(text)} ({fix})", line=line)


def _tag(name: str) -> str:
    if not re.fullmatch(r"[^\W_][\w.+-]*", name) or name in _RESERVED_TAGS:
        raise fault(f"pytest cannot select by the tag {name!r}; use another word")
    return name


def _package(name: str) -> str:
    if not name.isidentifier():
        raise fault(f"{name!r} is no package to import; give a bare name, as in torchvision")
    return name


def _is_a_slip(name: str) -> bool:
    """Whether a scope looks like a mistake. Others pass, since any package may add a backend."""
    alike = difflib.get_close_matches(name, [*_SCOPE_NAMES, *_NO_SCOPE_NAMES], cutoff=0.66)
    return bool(alike) and name not in _SCOPE_NAMES


def _scoped(value: object, prefix: str = "") -> dict[str, object]:
    """Flattens `{cpu: {2.9: wrong}}` to `{"cpu-2.9": wrong}`; the key "" covers every target."""
    if not isinstance(value, dict):
        named = re.sub(r"compile:(\w+)", lambda found: device_of_compiler(found[1]), prefix)
        return {named: value}
    flat: dict[str, object] = {}
    for key, inner in value.items():
        parts = [prefix] if key in ("default", "*") else [prefix, key.lower()]
        scope = _SCOPE.fullmatch("-".join(sorted(filter(None, parts), reverse=True)))
        if scope is None or (scope[2] and not scope[1] and _is_a_slip(scope[2])):
            forms = "cpu, tpu, 2.9, cpu-2.9, inductor-2.16, compile:NAME or default"
            raise fault(f"{key!r} is no device or version; use {forms}")
        both = "-".join(filter(None, [(scope[1] or "") + (scope[2] or ""), scope[3]]))
        for name, verdicts in _scoped(inner, both).items():
            if name in flat:
                raise fault(f"{name or 'default'} stands twice; drop one")
            flat[name] = verdicts
    return flat


Name = Annotated[str, AfterValidator(_identifier)]
SizeOrName = Annotated[int | str, BeforeValidator(_extent)]
Constant = Annotated[Any, BeforeValidator(_literal)]
ParamValues = Annotated[list[Any], BeforeValidator(_choices), Distinct]
Numbers = Annotated[Constant, AfterValidator(_rectangular)]
RunText = Annotated[str, BeforeValidator(_statements)]
CompareText = Annotated[str, AfterValidator(_comparison)]
Package = Annotated[str, AfterValidator(_package)]
Tag = Annotated[str, AfterValidator(_tag)]
DTypeName = Annotated[str, _one_of("dtype", dtypes.DTYPES, dtypes.canonical)]
ModeName = Annotated[Mode, _one_of("mode", get_args(Mode))]
ProducerName = Annotated[Producer, _one_of("producer", get_args(Producer))]
Allowed = Annotated[list[Annotated[Verdict, _one_of("verdict", VERDICTS)]], Words, Distinct]
Expect = Annotated[dict[str, Allowed], BeforeValidator(lambda value: _scoped(value))]
