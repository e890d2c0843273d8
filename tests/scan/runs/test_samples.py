"""The comparison of samples and the count of padded graphs, without a run."""

import numpy as np
import torch
from hypothesis import given
from hypothesis import strategies as st

from opcov.backends.xla.devices import CPU
from opcov.scan.runs.comparison import departure, mismatches
from opcov.scan.runs.inside.values import sample_of
from opcov.scan.runs.messages import Batches, Line, Sample
from opcov.scan.runs.padding import look_ahead


def sample(tensor, key=0, op="mul"):
    return sample_of(Sample((key,), Line(), op, 1), torch.as_tensor(tensor))


@given(st.integers(1, 3000), st.data())
def test_one_wrong_element_is_seen_anywhere_and_rounding_is_not(size, data):
    want = torch.from_numpy(np.random.default_rng(size).uniform(1, 2, size)).float()
    got = want * (1 + 1e-6)
    assert mismatches([sample(want)], [sample(got)], CPU) == ([], 1)
    got[data.draw(st.integers(0, size - 1))] = data.draw(st.sampled_from([0, np.nan, np.inf, 9]))
    assert len(mismatches([sample(want)], [sample(got)], CPU)[0]) == 1


def test_a_mask_of_huge_numbers_hides_nothing():
    want, got = (torch.tensor([-3e38, -np.inf, np.nan, value]) for value in (1.0, 1.1))
    assert mismatches([sample(want)], [sample(want)], CPU) == ([], 1)
    assert mismatches([sample(want)], [sample(got)], CPU)[0][0].worst_pair()[1] == 1


def test_the_reasons_for_a_difference():
    def reason(want, got, control):
        return departure(mismatches(want, got, CPU)[0], [control]).reason

    one, two = [sample([1.0])], [sample([2.0])]
    assert reason(one, two, control=one) == "fault"
    assert reason(one, two, control=two) == reason(one, two, control=[]) == "unstable"
    order, other = [sample([0, 1], op="argsort")], [sample([1, 0], op="argsort")]
    assert reason(order, other, control=order) == "not unique"
    # An argmax that flips after rounding has grown, though it did not in the control.
    want, got = [*one, sample([3], 1)], [sample([1.01]), sample([4], 1)]
    assert reason(want, got, control=[sample([1.02]), want[1]]) == "unstable"


@given(st.lists(st.integers(1, 600), min_size=2, unique=True))
def test_each_padding_leaves_the_graphs_that_it_says(lengths):
    ahead = look_ahead(Batches(Line(), [((4, n), (4,)) for n in lengths], True), 2)
    assert (ahead.graphs, ahead.paddings[-1].graphs) == (2 * len(lengths), 2)
    for each in ahead.paddings[:-1]:
        assert each.graphs == 2 * len({-(-n // each.multiple) for n in lengths}) < ahead.graphs


def test_a_short_last_batch_is_no_matter_of_padding():
    assert look_ahead(Batches(Line(), [((4, 9),), ((4, 9),), ((1, 9),)], True), 1) is None
