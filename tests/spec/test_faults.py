"""A faulty spec gives its place, its cause and the likely fix, and never a traceback."""

import copy
import textwrap

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from opcov.backends.xla.devices import CPU
from opcov.core.errors import SpecFaults
from opcov.program.render import job_for
from opcov.spec import loader
from opcov.spec.cases import expand
from opcov.spec.loader import load

INPUT = "  inputs: {x: {shape: [n, 3]}}\n"
SOUND = f"s:\n{INPUT}  run: x.sum(0)\n"


@pytest.fixture
def faults(tmp_path):
    def of(content):
        file = tmp_path / "specs.yaml"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        with pytest.raises(SpecFaults) as caught:
            load([file])
        assert {fault.file for fault in caught.value.faults} == {str(file)}
        return [(fault.line, fault.message) for fault in caught.value.faults]

    return of


def with_input(given):
    return f"s:\n  run: x\n  inputs:\n    x: {given}\n"


def with_code(*lines):
    return f"s:\n{INPUT}  run: |\n" + "".join(f"    {line}\n" for line in lines)


@pytest.mark.parametrize(
    ("text", "line", "wording"),
    [
        (SOUND + "  dtype: bool\n", 4, "s: unknown key 'dtype' (did you mean 'dtypes'?)"),
        (SOUND + "  shape: [3]\n", 4, "it belongs in an input"),
        (SOUND + "  dtypes:\n  - bool\n  - flaot32\n", 6, "'flaot32' (did you mean 'float32'?)"),
        (SOUND + "  dtypes: [fp32, float32]\n", 4, "'float32' stands twice"),
        (SOUND + "  modes: []\n", 4, "the list is empty"),
        (SOUND + "  modes: backwards\n", 4, "did you mean 'backward'?"),
        (SOUND + "  expect: passes\n", 4, "did you mean 'pass'?"),
        (SOUND + "  expect: {gpu: pass}\n", 4, "'gpu' is no device or version"),
        (SOUND + "  expect: {cpu-2.9: pass, cpu: {2.9: wrong}}\n", 4, "cpu-2.9 stands twice"),
        (SOUND + "  compare: unorderd\n", 4, "did you mean 'unordered'?"),
        (SOUND + "  compare: (yield got)\n", 4, "Python syntax"),
        (SOUND + "  dims: {n: {sizes: [4, 12]}}\n", 4, "bound of 10; set `bound: 12`"),
        (SOUND + "  dims: {nn: {bound: 4}}\n", 4, "did you mean 'n'?"),
        (SOUND + "  dims: {n: 16}\n", 4, "dims: {n: {bound: 16"),
        (SOUND + "  params: {x: [1]}\n", 4, "names an input and a param"),
        (SOUND + "  params: {lambda: [1]}\n", 4, "such as 'lambda_'"),
        (SOUND + "  params: {size: [(2, 3)]}\n", 4, "YAML has no tuples"),
        (SOUND + "  tags: [xfail]\n", 4, "use another word"),
        (SOUND + "  timeout: 5m\n", 4, "timeout: 60, in seconds"),
        (SOUND + "  run: x\n", 4, "key 'run' stands twice"),
        (SOUND + SOUND, 4, "the name is used twice, first at"),
        (f"s:\n{INPUT}", 1, "`run` is missing"),
        (with_input("{shape: [n], from: nonzero}"), 4, "nonzero makes [n, rank]"),
        (with_input("{shape: [n, 2], from: masked_select}"), 4, "index_select makes any shape"),
        (with_input("{shape: [4], from: expand}"), 4, "needs a name in `shape`"),
        (with_input("{shape: [-1, 3]}"), 4, "write a shape like [n, 3]"),
        (with_input("{shape: [n], range: [2, 1]}"), 4, "swap the two"),
        (with_input("{shape: [n], range: 2}"), 4, "write two numbers"),
        (with_input("{shape: [n], dtype: int32, grad: true}"), 4, "int32 has no gradient"),
        (with_input("{values: [[1], [2, 3]]}"), 4, "rows differ in length"),
        (with_input("{values: [300], dtype: uint8}"), 4, "uint8 cannot hold 300"),
        (with_input("{values: 0x_}"), 4, "'0x_' is not a number"),
        (with_code("y = x", "y.sum(]"), 5, "Python syntax"),
        (with_code("y = x", "torch.sum(y, dim=0, dim=1)"), 5, "keyword argument repeated"),
        (with_code("from math import *", "x"), 4, "import * only allowed at module level"),
        (with_code("x", "y = x"), 5, "end it with an expression"),
        (with_code("if x.any():", "    x"), 4, "end it with an expression"),
        (f"s:\n{INPUT}  run: [x, x]\n", 3, "put the code on lines under `run: |`"),
        (f"s:\n{INPUT}  run: f(lambda t: t)\n", 3, "goes under `run: |`"),
        (f"s:\n{INPUT}  run: 'x\n  op: y\n", 3, "close the quote"),
        ("s:\n  inputs: {x: {shape: [n}}\n  run: x\n", 2, "close the bracket"),
        ("s:\n\trun: x\n", 2, "spaces, not tabs"),
        (f"s:\n{INPUT}  run:\xa0x\n  op: y\n", 3, "no-break space"),
        (f"```yaml\n{SOUND}```\n", 1, "Markdown fence"),
        ("- run: x\n", 1, "maps names to specs"),
        (SOUND + "  <<: *gone\n", 4, "needs an anchor &gone"),
        (SOUND + "  op: !!python/name:os.system\n", 4, "are not read"),
        (SOUND.encode() + b"# caf\xe9\n", 4, "save the file as UTF-8"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) and "\n" not in value else "",
)
def test_one_slip_is_one_fault_with_its_line_and_fix(faults, text, line, wording):
    [(found_line, message)] = faults(text)
    assert wording in message
    assert found_line == line


def test_one_fault_hides_no_other(faults):
    text = """\
        s:
          inputs:
            x: {shape: [n, 3], dtype: flaot}
            y: {shpae: [m]}
            z: {shape: [k], from: nonzero, colour: red}
            big: {shape: [100000, 100000]}
          dims:
            n: {sizes: [11], step: 2}
            m: {bound: 4}
          params: {x: [1]}
          mode: forward
          run: x.sum(
        t: 3
    """
    lines = [line for line, _ in faults(textwrap.dedent(text))]
    assert lines == [3, 4, 5, 5, 6, 8, 8, 10, 11, 12, 13]


def test_faults_of_all_files_come_at_once(spec_file):
    files = [spec_file("a: [", "a.yaml"), spec_file(SOUND, "b.yaml"), spec_file(SOUND, "c.yaml")]
    with pytest.raises(SpecFaults) as caught:
        load(files)
    assert [fault.file for fault in caught.value.faults] == [str(files[0]), str(files[2])]


def test_a_fault_in_merged_keys_points_at_the_template(faults):
    [(line, message)] = faults(f".t: &t\n  op: y\n  dtypes: flaot\n{SOUND}  <<: *t\n")
    assert (line, message[:2]) == (3, "s:")


def test_text_from_the_file_cannot_act_on_a_terminal_or_fill_it(faults):
    for _, message in faults(f'"\\e[2J": {{inputs: {{"\\e[1m{"a" * 900}": 3}}}}\n'):
        assert message.isprintable()
        assert len(message) < 700


@pytest.mark.parametrize(
    "text",
    [
        f"first: &first\n{INPUT}  rnu: x\n",
        f"first: &first\n{INPUT}",
        f"_private:\n{INPUT}  rnu: x\n",
        "x-ray: {input: {}, rnu: x}\n",
        "first: &first {input: {}, rnu: x}\n",
        "_first: {inputs: &i {}, rnu: x}\nsecond: {inputs: *i, run: x}\n",
        "." + SOUND,
        ".t: &t\n  op: y\n" + textwrap.indent(SOUND, "  "),
    ],
)
def test_a_typo_never_turns_a_spec_into_a_template(faults, text):
    assert faults(text)


def numbers(count):
    return f"[{','.join(map(str, range(count)))}]"


def alias_chain(length, width):
    links = (f".a{i + 1}: &a{i + 1} [{f'*a{i},' * width}]\n" for i in range(length))
    return ".a0: &a0 [1]\n" + "".join(links)


LIMITS = {
    "200,000 a run": lambda: SOUND + f"  params: {{a: {numbers(500)}, b: {numbers(401)}}}\n",
    "200,000 a list": lambda: SOUND + f"  params: {{a: [{'0,' * 200_001}]}}\n",
    "2^26 an input": lambda: with_input("{shape: [n, 6710887]}"),
    "2^26 elements": lambda: SOUND + f"  dims: {{n: {{bound: {10**90}}}}}\n",
    "10 MB": lambda: SOUND + "#" * 10_000_000,
    "aliases expand": lambda: alias_chain(30, 9),
    "40 levels": lambda: alias_chain(3000, 1),
    "nested deeper": lambda: "s: " + "[" * 100_000,
    "limit of 1,000;": lambda: SOUND + f"  dims: {{n: {{sizes: {numbers(1001)}}}}}\n",
    "limit of 64": lambda: with_input(f"{{shape: [{'1,' * 65}]}}"),
    "1,000 a mapping": lambda: "s:\n" + "".join(f"  k{i}: 1\n" for i in range(1001)),
    "100,000 characters": lambda: with_code("x;" * 50_001),
    "nests deeper": lambda: with_code("x" + " + x" * 400),
}


@pytest.mark.parametrize("limit", LIMITS)
def test_a_limit_is_refused_by_name(faults, limit):
    [(_, message)] = faults(LIMITS[limit]())
    assert limit in message


def test_what_lies_at_a_limit_is_accepted(spec_file):
    text = with_input("{shape: [8192, 8192]}")
    text += f"  params: {{a: {numbers(500)}, b: {numbers(400)}}}\n"
    assert load([spec_file(text)])[0].spec.case_count == 200_000


def test_a_flood_of_faults_is_cut_off_and_says_so(faults, monkeypatch):
    monkeypatch.setattr(loader, "MAX_FAULTS", 5)
    found = faults("".join(f"s{i}: 1\n" for i in range(50)))
    assert len(found) == 6
    assert found[-1] == (6, "stopped here, after 5 faults")


def test_the_command_exits_2_and_keeps_earlier_results(opcov, spec_file, tmp_path):
    earlier = spec_file("earlier", "out/results.json")
    done = opcov("run", spec_file(SOUND + "  dtype: bool\n  modes: bakward\n"), "--out", "out")
    assert done.returncode == 2
    assert "specs.yaml:4: s: unknown key" in done.stderr
    assert "specs.yaml:5: s: modes: unknown mode" in done.stderr
    assert "Traceback" not in done.stderr
    assert earlier.read_text() == "earlier"


FULL = {
    "op": "torch.add",
    "inputs": {
        "x": {"shape": ["n", 2], "from": "nonzero", "dtype": "float32", "grad": True},
        "y": {"shape": ["m"], "range": [0, 3]},
        "z": {"values": [[1, 2]]},
    },
    "dims": {"n": {"bound": 6, "sizes": [0, 3]}},
    "dtypes": ["float32", "int8"],
    "params": {"k": [1, [2], "a"]},
    "modes": ["forward", "backward"],
    "compare": "got == want",
    "expect": {"cpu": {"2.9": ["pass"]}},
    "tolerance": {"rtol": 0.1},
    "timeout": 3,
    "tags": ["t"],
    "link": "https://example.com",
    "run": "w = x * k\nw + z",
}


def paths(data, prefix=()):
    steps = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for step in steps:
        yield (*prefix, step)
        yield from paths(data[step], (*prefix, step))


KEYS = sorted({step for path in paths(FULL) for step in path if isinstance(step, str)})
ODD = ["", "[key]", "<<", "nms", "expand", "bool", "no", "None", "inf", "default", "__debug__"]
WORDS = st.sampled_from(KEYS + ODD)
ANY = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)
fuzz = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def gives_faults_or_programs(file, content):
    file.write_bytes(content)
    try:
        specs, found = load([file]), []
    except SpecFaults as error:
        specs, found = [], error.faults
    for fault in found:
        assert 1 <= fault.line <= len(content.splitlines()) + 1
        assert fault.message.isprintable()
    for case in (case for origin in specs for case in expand(origin)):
        compile(job_for(case, CPU.tolerances).program.source, case.id, "exec")


@fuzz
@given(st.lists(st.tuples(st.sampled_from(list(paths(FULL))), WORDS | st.none(), ANY), max_size=3))
def test_no_change_to_a_spec_gives_a_traceback(tmp_path, changes):
    spec = copy.deepcopy(FULL)
    for (*parents, last), new_key, value in sorted(changes, key=lambda c: -len(c[0])):
        holder = spec
        for step in parents:
            holder = holder[step]
        if new_key is not None and isinstance(holder, dict):
            holder[new_key] = holder.pop(last, None)
        else:
            holder[last] = value
    gives_faults_or_programs(tmp_path / "s.yaml", yaml.dump({"s": spec}).encode())


SYMBOLS = [
    *(bytes([b]) for b in b"\n\t :,-[]{}&*!|>'\"#%?\0\xff"),
    b"&a ",
    b"*a",
    b"<<: ",
    b"---\n",
]


@fuzz
@given(
    st.booleans(),
    st.lists(
        st.tuples(st.integers(0, 500), st.integers(0, 9), st.sampled_from(SYMBOLS)), max_size=3
    ),
)
def test_no_change_to_the_text_gives_a_traceback(tmp_path, block, edits):
    text = yaml.dump({"s": FULL}, default_flow_style=False if block else None).encode()
    for start, length, symbol in edits:
        text = text[:start] + symbol + text[start + length :]
    gives_faults_or_programs(tmp_path / "s.yaml", text)


@fuzz
@given(ANY.map(lambda data: yaml.dump(data).encode()) | st.binary(max_size=30))
def test_no_other_file_gives_a_traceback(tmp_path, content):
    gives_faults_or_programs(tmp_path / "s.yaml", content)
