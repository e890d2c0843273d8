"""Expansion, ids, size points and shards."""

import math
from pathlib import Path

from _pytest.mark.expression import Expression
from hypothesis import given
from hypothesis import strategies as st

from opcov.spec import files
from opcov.spec.cases import NamedSpec, expand, size_points
from opcov.spec.loader import load
from opcov.spec.model import Spec
from opcov.spec.shard import Shard

LOOKALIKES = [1, 1.0, "1", True, "True", None, "None", math.inf, "inf", [1, 2], "[1x2]", [[1], 2]]
VALUES = st.sampled_from(LOOKALIKES) | st.recursive(
    st.integers() | st.floats() | st.text(max_size=4).filter(lambda text: "(" not in text),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=3,
)
PARAMS = st.dictionaries(
    st.sampled_from(["a", "b", "größe"]), st.lists(VALUES, min_size=1, max_size=3, unique_by=repr)
)


def ids(**keys):
    spec = Spec.model_validate({"inputs": {}, "run": "x"} | keys)
    found = {case.id: case for case in expand(NamedSpec("s", spec, Path("s.yaml"), 1))}
    assert len(found) == spec.case_count
    return found


def test_ids_read_as_dtype_mode_and_params():
    assert list(ids(modes=["forward", "synced"], params={"how": "mean", "dim": [-1, [0, 1]]})) == [
        "s[float32-dim:-1-how:mean]",
        "s[float32-synced-dim:-1-how:mean]",
        "s[float32-dim:[0x1]-how:mean]",
        "s[float32-synced-dim:[0x1]-how:mean]",
    ]


def test_values_that_look_alike_get_ids_of_their_own():
    assert len(ids(params={"p": LOOKALIKES})) == len(LOOKALIKES)


@given(PARAMS)
def test_each_combination_is_one_case_that_k_can_select(params):
    cases = ids(params=params, dtypes=["bool", "int8"], modes=["forward", "backward"])
    assert len(cases) == 4 * math.prod(map(len, params.values()))
    for case_id in list(cases)[::4]:
        assert Expression.compile(case_id).evaluate(lambda word, whole=case_id: word == whole)


@given(PARAMS)
def test_an_id_keeps_its_meaning_when_neighbours_come_or_move(params):
    grown = {name: ["new_value", *values[::-1]] for name, values in reversed(params.items())}
    after = ids(params=grown, dtypes=["bool", "float32"], modes=["synced", "forward"])
    for case_id, case in ids(params=params).items():
        assert repr(after[case_id].params) == repr(case.params)


def points(dims):
    inputs = {f"x_{name}": {"shape": [name]} for name in dims}
    return size_points(Spec.model_validate({"inputs": inputs, "dims": dims, "run": "x"}))


def test_default_sizes_follow_the_bound():
    assert [point["n"] for point in points({"n": {}})] == [0, 1, 4, 7, 10]
    assert [point["n"] for point in points({"n": {"bound": 100}})] == [0, 1, 40, 70, 100]
    assert points({}) == ({},)


def test_two_names_meet_at_equal_sizes_and_each_as_the_larger():
    ordinary = [(p["n"], p["m"]) for p in points({"n": {}, "m": {}}) if min(p.values()) > 1]
    assert {(n > m) - (n < m) for n, m in ordinary} == {-1, 0, 1}


@given(st.dictionaries(st.sampled_from("nmk"), st.sets(st.integers(0, 10), min_size=1), min_size=1))
def test_every_size_is_swept_without_taking_the_product(sizes):
    found = points({name: {"sizes": list(each)} for name, each in sizes.items()})
    assert {name: {point[name] for point in found} for name in sizes} == sizes
    assert len({tuple(point.values()) for point in found}) == len(found)
    assert len(found) <= 2 * max(map(len, sizes.values())) + 1


@given(st.sets(st.text(max_size=3)), st.integers(1, 5))
def test_shards_are_even_and_hold_each_case_once(case_ids, count):
    parts = [Shard.parse(f"{i + 1}/{count}").select(case_ids) for i in range(count)]
    assert sorted(case for part in parts for case in part) == sorted(case_ids)
    assert max(map(len, parts)) - min(map(len, parts)) <= 1


def test_each_written_spec_has_an_op_and_tags():
    specs = load(files.find([]))
    assert len(specs) >= 150
    assert all(origin.spec.op and origin.spec.tags for origin in specs)
