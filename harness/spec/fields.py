"""The value types of the spec format, each as lenient as it can be without guessing."""

import ast
import difflib
import keyword
import re
import textwrap
import unicodedata
import warnings
from collections.abc import Callable, Collection
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator
from pydantic_core import PydanticCustomError

from harness import dtypes
from harness.spec.reader import MAX_DEPTH, Word
from harness.verdicts import VERDICTS, Verdict

Mode = Literal["forward", "backward", "synced", "profiled", "no_dispatcher"]
Producer = Literal[
    "index_select", "nonzero", "masked_select", "bool_index", "expand", "where", "nms"
]
COMPARISONS = ("close", "unordered", "shape")
RESERVED_NAMES = ("torch", "F", "device")
# pytest acts on markers of these names.
_RESERVED_TAGS = ("skip", "skipif", "xfail", "parametrize", "usefixtures", "filterwarnings")
_SCOPE = re.compile(r"(?:(cpu|tpu)[-_ ]?)?(\d+\.\d+(?:\.\d+)?)?")


def fault(message: str, *, line: int = 0) -> PydanticCustomError:
    """`line` counts within a block of code."""
    return PydanticCustomError("spec", "{message}", {"line": line, "message": message})


def suggest(word: str, choices: Collection[str]) -> str:
    near = difflib.get_close_matches(word.strip().lower(), choices, n=1)
    return f"did you mean {near[0]!r}?" if near else f"one of: {', '.join(choices)}"


def _one_of(
    what: str, choices: Collection[str], spell: Callable[[str], str] = str.lower
) -> BeforeValidator:
    def check(value: object) -> str:
        name = spell(str(value).strip())
        if name not in choices:
            raise fault(f"unknown {what} {str(value)[:80]!r} ({suggest(name[:80], choices)})")
        return name

    return BeforeValidator(check)


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _as_words(value: object) -> object:
    if isinstance(value, str):
        return [word.strip() for word in value.split(",")]
    return _as_list(value)


def _distinct(values: list[Any]) -> list[Any]:
    if not values:
        raise fault("the list is empty; give a value or drop the key")
    seen = set()
    for value in map(repr, values):
        if value in seen:
            raise fault(f"{value} stands twice; drop one")
        seen.add(value)
    return values


OneOrMany = BeforeValidator(_as_list)
Words = BeforeValidator(_as_words)
Distinct = AfterValidator(_distinct)


def _identifier(name: str) -> str:
    if keyword.iskeyword(name) or name in RESERVED_NAMES:
        raise fault(f"the name {name!r} is taken; use another, such as {name + '_'!r}")
    if not name.isidentifier() or unicodedata.normalize("NFKC", name) != name:
        raise fault(f"{name!r} is not a Python name; use letters, digits and _")
    return name


def _extent(value: object) -> int | str:
    text = str(value).strip() if isinstance(value, str | int | float) else ""
    if re.fullmatch(r"[0-9]{1,30}(\.0)?", text):
        return int(text.removesuffix(".0"))
    if text.isidentifier() and text not in ("True", "False", "None"):
        return _identifier(text)
    raise fault(f"{value!r} is neither a size nor a name; write a shape like [n, 3]")


def _literal(value: object, depth: int = 0) -> object:
    if depth > MAX_DEPTH:
        raise fault(f"nested deeper than the limit of {MAX_DEPTH} levels")
    if isinstance(value, list):
        return [_literal(item, depth + 1) for item in value]
    if isinstance(value, dict):
        return {key: _literal(item, depth + 1) for key, item in value.items()}
    return value.value if isinstance(value, Word) else value


def nest_shape(values: object) -> tuple[int, ...]:
    if isinstance(values, int | float):
        return ()
    if not isinstance(values, list):
        raise fault(f"{values!r} is not a number; write values like [[1, 2], [3, 4]]")
    shapes = {nest_shape(item) for item in values}
    if len(shapes) > 1:
        raise fault("the rows differ in length; give each the same number of values")
    return (len(values), *next(iter(shapes), ()))


def _rectangular(values: object) -> object:
    nest_shape(values)
    return values


def _parse(source: str, mode: str) -> ast.AST:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(source, mode=mode)
    except SyntaxError as error:
        text = (error.text or "").strip()[:80]
        fix = "correct the code" if "\n" in source else "several lines go under `run: |`"
        fix = fix if mode == "exec" else f"{suggest(source[:80], COMPARISONS)} or an expression"
        raise fault(
            f"Python syntax: {error.msg} in {text!r} ({fix})", line=error.lineno or 1
        ) from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise fault(f"Python cannot parse this code: {error}") from None


def _statements(source: object) -> str:
    if not isinstance(source, str):
        raise fault("YAML did not read this as text; put the code on lines under `run: |`")
    code = textwrap.dedent(source) if source[:1].isspace() else source
    body = _parse(code, "exec").body  # type: ignore[attr-defined]
    if not body:
        raise fault("there is no code; write the call to test, such as x.sum(0)")
    last = body[-1]
    writes_in_place = isinstance(last, ast.AugAssign) or (
        isinstance(last, ast.Assign) and isinstance(last.targets[0], ast.Subscript)
    )
    if not (isinstance(last, ast.Expr | ast.Return) or writes_in_place):
        raise fault("the code has no result; end it with an expression", line=last.lineno)
    return code


def _comparison(source: str) -> str:
    source = source.strip()
    if source.lower() in COMPARISONS:
        return source.lower()
    names = {node.id for node in ast.walk(_parse(source, "eval")) if isinstance(node, ast.Name)}
    if "got" not in names:
        hint = suggest(source[:80], COMPARISONS)
        raise fault(f"unknown comparison {source[:80]!r} ({hint}; an expression must use `got`)")
    return source


def _tag(name: str) -> str:
    if not re.fullmatch(r"[^\W_][\w.+-]*", name) or name in _RESERVED_TAGS:
        raise fault(f"pytest cannot select by the tag {name!r}; use another word")
    return name


def _scoped(value: object, prefix: str = "") -> dict[str, object]:
    """Flattens `{cpu: {2.9: wrong}}` to `{"cpu-2.9": wrong}`; the key "" covers every target."""
    if not isinstance(value, dict):
        return {prefix: value}
    flat: dict[str, object] = {}
    for key, inner in value.items():
        parts = [prefix] if key in ("default", "*") else [prefix, key.lower()]
        scope = _SCOPE.fullmatch("-".join(sorted(filter(None, parts), reverse=True)))
        if scope is None:
            raise fault(f"{key!r} is no device or version; use cpu, tpu, 2.9, cpu-2.9 or default")
        flat |= _scoped(inner, "-".join(filter(None, scope.groups())))
    return flat


Name = Annotated[str, AfterValidator(_identifier)]
Extent = Annotated[int | str, BeforeValidator(_extent)]
Value = Annotated[Any, BeforeValidator(lambda value: _literal(value))]
Numbers = Annotated[Value, AfterValidator(_rectangular)]
Statements = Annotated[str, BeforeValidator(_statements)]
Comparison = Annotated[str, AfterValidator(_comparison)]
Tag = Annotated[str, AfterValidator(_tag)]
DTypeName = Annotated[str, _one_of("dtype", dtypes.DTYPES, dtypes.canonical)]
ModeName = Annotated[Mode, _one_of("mode", get_args(Mode))]
ProducerName = Annotated[Producer, _one_of("producer", get_args(Producer))]
Allowed = Annotated[list[Annotated[Verdict, _one_of("verdict", VERDICTS)]], Words, Distinct]
Expect = Annotated[dict[str, Allowed], BeforeValidator(lambda value: _scoped(value))]
