from hypothesis import given
from hypothesis import strategies as st

from opcov.generate.calls import STATIC_SIZES, CallTemplate


def placed(text):
    return {
        name: (call.source("f"), [given.get("shape") for given in call.inputs.values()])
        for name, call in CallTemplate.parse(text).placements()
    }


def test_axes_with_one_label_become_dynamic_together():
    assert placed("$(x<a,b>, y<b,c>)") == {
        "first": ("f(x, y)", [["n", 5], [5, 2]]),
        "last": ("f(x, y)", [[3, "n"], ["n", 2]]),
        "other": ("f(x, y)", [[3, 5], [5, "n"]]),
    }


def test_operands_of_one_shape_are_also_tried_with_only_one_dynamic():
    assert placed("$(x<a,b>, y<a,b>)")["one"] == ("f(x, y)", [["n", 5], [5]])


def test_dim_goes_along_and_across_each_dynamic_axis():
    assert placed("$(x<a,b>, DIM)") == {
        "along": ("f(x, 0)", [["n", 5]]),
        "across": ("f(x, 1)", [["n", 5]]),
        "last_along": ("f(x, 1)", [[3, "n"]]),
        "last_across": ("f(x, 0)", [[3, "n"]]),
    }


def test_a_size_is_read_from_the_tensor_only_where_it_is_dynamic():
    found = placed("x<a,b>; $(@a, @b)")
    assert (found["first"][0], found["last"][0]) == ("f(x.shape[0], 5)", "f(3, x.shape[1])")


def test_a_declaration_becomes_the_keys_of_an_input():
    call = CallTemplate.parse("$(x<n int64 where>, y<2 -0.5..3 const>, z<[1,0] bool>)")
    assert call.inputs == {
        "x": {"shape": ["n"], "dtype": "int64", "from": "where"},
        "y": {"shape": [2], "range": [-0.5, 3], "grad": False},
        "z": {"values": [1, 0], "dtype": "bool"},
    }


def test_a_method_is_called_on_the_first_tensor():
    assert CallTemplate.parse("$(2, x<a>)").source(".polygamma_") == "x.polygamma_(2)"


@given(st.lists(st.lists(st.sampled_from("abcd"), min_size=1, max_size=4), min_size=1, max_size=3))
def test_every_placement_is_dynamic_and_has_no_label_left(shapes):
    operands = (f"x{i}<{','.join(shape)}>" for i, shape in enumerate(shapes))
    placements = list(CallTemplate.parse(f"$({', '.join(operands)})").placements())
    assert placements
    for _, call in placements:
        extents = {extent for given in call.inputs.values() for extent in given["shape"]}
        assert "n" in extents
        assert not extents & STATIC_SIZES.keys()
