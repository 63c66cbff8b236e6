import pytest
from hypothesis import given
from hypothesis import strategies as st
from opgate.engine.sharding import dealt, parse_shard
from opgate.errors import OpgateError


@given(st.lists(st.integers(1, 500), min_size=8, max_size=60), st.integers(1, 8))
def test_shards_cover_the_run_once_and_evenly(sizes, count):
    weights = {f"op{number}": size for number, size in enumerate(sizes)}
    shards = dealt(weights, count)
    assert sorted(op for own in shards for op in own) == sorted(weights)
    assert max(map(len, shards)) - min(map(len, shards)) <= 1
    loads = [sum(weights[op] for op in own) for own in shards]
    assert max(loads) - min(loads) <= max(sizes)
    assert dealt(dict(reversed(weights.items())), count) == shards


def test_a_shard_that_would_have_no_work_is_refused():
    with pytest.raises(OpgateError, match="work for 2 of the 3 shards"):
        dealt({"a": 5, "b": 1, "in another dtype": 0}, 3)


@pytest.mark.parametrize("text", ["0/2", "3/2", "2", "1/0", "a/b", "-1/2", "1/2/3", ""])
def test_a_bad_shard_is_explained(text):
    with pytest.raises(OpgateError, match="write I/N with I from 1 to N"):
        parse_shard(text)
