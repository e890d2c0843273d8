"""Files as people write and save them."""

import json
import math

import pytest

from opcov.core.errors import BadInput
from opcov.spec import files
from opcov.spec.loader import load

PLAIN = """\
größe:
  inputs:
    x: {shape: [n], dtype: float32}
  dtypes: [int64]
  modes: [backward]
  params: {eps: [0.001]}
  expect: [pass]
  run: |
    y = x * eps
    y
"""


@pytest.fixture
def read(tmp_path):
    def specs(content):
        file = tmp_path / "specs.yml"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return {origin.name: origin.spec for origin in load(files.find([tmp_path]))}

    return specs


@pytest.mark.parametrize(
    "variant",
    [
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        ("\ufeff" + PLAIN.replace("\n", "\r\n")).encode("utf-16-be"),
        PLAIN.replace("\n", "\r\n"),
        f"---\n{PLAIN}...\n---\n",
        PLAIN.replace("0.001", "1e-3"),
        PLAIN.replace("float32", "torch.float32").replace("int64", "torch.long"),
        PLAIN.replace("[", "").replace("]", ""),
        PLAIN + "  tags:\n  dims:\n",
        ".t: &t {modes: backward, dtypes: bool}\n" + PLAIN.replace("modes: [backward]", "<<: *t"),
        "t: &t {modes: backward}\n" + PLAIN.replace("modes: [backward]", "<<: [*t]"),
        "x-shelf: {a: &a [backward]}\n" + PLAIN.replace("[backward]", "*a"),
        "unused: &u {dtypes: bool}\n" + PLAIN,
    ],
    ids=range(13),
)
def test_every_spelling_gives_the_same_spec(read, variant):
    assert read(variant) == read(PLAIN)
    assert read(variant)["größe"].params == {"eps": [0.001]}


def test_json_is_yaml(read):
    text = json.dumps({"s": {"inputs": {"x": {"shape": ["n", 2]}}, "run": "x"}})
    assert read(text)["s"].inputs["x"].shape == ["n", 2]


def test_a_whole_spec_can_be_merged_and_still_runs(read):
    specs = read("a: &a {inputs: {}, run: '1', op: f}\nb: {<<: *a, run: '2'}\n")
    assert [(name, spec.run, spec.op) for name, spec in specs.items()] == [
        ("a", "1", "f"),
        ("b", "2", "f"),
    ]


def test_a_long_chain_of_merges_is_not_a_deep_nest(read):
    links = "".join(f"s{i + 1}: &s{i + 1} {{<<: *s{i}}}\n" for i in range(100))
    assert len(read("s0: &s0 {inputs: {}, run: '1'}\n" + links)) == 101


def test_words_are_names_in_one_place_and_values_in_another(read):
    text = (
        "no: {inputs: {on: {shape: [off]}}, run: on, params: {p: [no, None, inf, 010, 1:30, none]}}"
    )
    spec = read(text)["no"]
    assert (spec.run, spec.inputs["on"].shape) == ("on", ["off"])
    assert spec.params["p"] == [False, None, math.inf, 10, "1:30", "none"]


def test_scopes_of_expect_are_flattened_and_2_10_is_not_2_1(read):
    text = (
        "s: {inputs: {}, run: x, expect: {default: pass, 2.10: error, cpu: {2.9: 'wrong, crash'}}}"
    )
    assert read(text)["s"].expect == {
        "": ["pass"],
        "2.10": ["error"],
        "cpu-2.9": ["wrong", "crash"],
    }


@pytest.mark.parametrize(
    ("old", "new"),
    [("", ""), ("run", "rnu"), ("run", "Run"), ("inputs", "input"), ("  ", "\t"), ("{sh", "{{sh")],
)
def test_a_slip_does_not_hide_a_file_from_pytest(spec_file, old, new):
    file = spec_file("")
    file.write_text("s:\n  inputs: {x: {shape: [n, 3]}}\n  run: x\n".replace(old, new))
    assert files.spec_signs(file) == 3


@pytest.mark.parametrize(
    "text",
    [
        "on: {workflow_call: {inputs: {a: {type: string}}}}\njobs: {j: {steps: [{run: make}]}}\n",
        "model:\n  inputs:\n  - {name: image, shape: [batch, 3, 224, 224]}\n",
        "job:\n  run: 3\n  input: data.csv\n  dtype: float32\n",
    ],
)
def test_other_yaml_is_not_taken_for_specs(spec_file, text):
    assert files.spec_signs(spec_file(text)) < 3


def test_a_folder_gives_its_yaml_once_and_in_order(spec_file, tmp_path):
    for name in ("b.yaml", "a.YML", "sub/c.yml", "expected/d.yaml", ".hidden/e.yaml", "f.txt"):
        spec_file("", name)
    found = files.find([tmp_path, tmp_path / "b.yaml"])
    assert [file.name for file in found] == ["a.YML", "b.yaml", "c.yml"]
    with pytest.raises(BadInput, match="no such file"):
        files.find([tmp_path / "gone.yaml"])
