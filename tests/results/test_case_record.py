"""What a real run records for a reader of the report."""

from tests.helpers import spec


def test_a_case_records_its_call_its_inputs_and_its_static_failure(judged):
    inputs = "{x: {shape: [n, 4]}, i: {values: [0, 2], dtype: int64}, w: {shape: [4]}}"
    (result,) = judged(spec("it", "raise ValueError('no')", inputs=inputs)).values()
    assert "raise ValueError('no')" in result.call
    assert result.inputs == {
        "x": "float32[n, 4] from index_select",
        "i": "int64 [0, 2]",
        "w": "float32[4]",
    }
    assert (result.static_verdict, result.static_message) == ("error", "ValueError: no")
