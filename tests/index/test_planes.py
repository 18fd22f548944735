"""Arithmetic on planes must agree with arithmetic on each word's own number."""

from hypothesis import given
from hypothesis import strategies as st

from solver.index import planes

numbers = st.lists(st.integers(0, 63), min_size=1, max_size=70)
masks = st.sets(st.integers(0, 300))


def sliced(values):
    return planes.sliced(bytes(values), max(values).bit_length())


def unsliced(number, size):
    return [sum((plane >> n & 1) << j for j, plane in enumerate(number)) for n in range(size)]


def mask_of(members):
    return sum(1 << n for n in members)


@given(masks, st.integers(0, 40))
def test_members_and_first(members, count):
    assert planes.members(mask_of(members)) == sorted(members)
    assert planes.first(mask_of(members), count) == mask_of(sorted(members)[:count])


@given(st.lists(st.lists(masks, max_size=9), max_size=4))
def test_add(columns):
    total = planes.add([list(map(mask_of, column)) for column in columns])
    assert unsliced(total, 301) == [
        sum(2**j for j, column in enumerate(columns) for members in column if n in members)
        for n in range(301)
    ]


@given(st.lists(st.tuples(st.integers(0, 63), st.integers(0, 9)), min_size=1))
def test_plus(pairs):
    a, b = map(sliced, zip(*pairs, strict=True))
    for total in (planes.plus(a, b), planes.plus(b, a)):
        assert unsliced(total, len(pairs)) == [x + y for x, y in pairs]


@given(numbers, st.integers(-1, 70))
def test_at_least(values, bound):
    found = planes.at_least(sliced(values), bound, mask_of(range(len(values))))
    assert found == mask_of(n for n, value in enumerate(values) if value >= bound)


@given(numbers, st.integers(0, 9))
def test_short_of(values, extra):
    bound = max(values) + extra
    left = planes.short_of(sliced(values), bound, mask_of(range(len(values))))
    assert unsliced(left, len(values)) == [bound - value for value in values]
