import pytest
from hypothesis import given
from hypothesis import strategies as st

from opcov.core.errors import BadInput
from opcov.spec.shard import Shard

IDS = st.lists(st.text("ab[]1é", max_size=4), max_size=30)
COUNT = st.integers(1, 12)


def dealt(ids, count):
    return [Shard(index, count).select(iter(ids)) for index in range(1, count + 1)]


@given(IDS, COUNT)
def test_shards_are_complete_disjoint_and_balanced(ids, count):
    shards = dealt(ids, count)
    assert sorted(id_ for shard in shards for id_ in shard) == sorted(set(ids))
    assert max(map(len, shards)) - min(map(len, shards)) <= 1


@given(IDS.flatmap(lambda ids: st.tuples(st.just(ids), st.permutations(ids))), COUNT)
def test_shards_do_not_depend_on_the_order_of_collection(orders, count):
    assert dealt(orders[0], count) == dealt(orders[1], count)


def test_every_machine_deals_alike():
    assert dealt(["d", "B", "a", "é", "c"], 2) == [{"B", "c", "é"}, {"a", "d"}]


def test_a_slow_spec_is_spread_over_the_shards():
    ids = [f"{name}[{variant}]" for name in ("quick", "slow", "tiny") for variant in range(8)]
    assert [sum("slow" in id_ for id_ in shard) for shard in dealt(ids, 4)] == [2] * 4


@pytest.mark.parametrize("text", ["", "1", "0/2", "3/2", "1/0", "-1/2", "1/2/3", "1/" + "9" * 7])
def test_a_bad_shard_is_refused(text):
    with pytest.raises(BadInput, match="I/N"):
        Shard.parse(text)


def test_a_shard_reads_back():
    assert Shard.parse(str(Shard(2, 4))) == Shard(2, 4)
