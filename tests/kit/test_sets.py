import random

import pytest

from wayfare.kit import sets


@pytest.mark.parametrize("count", [0, 1, 7, 33, sets.MAX_MEMBERS])
def test_a_set_agrees_with_its_list(count):
    numbers = sorted(random.Random(count).sample(range(sets.MAX_MEMBERS), count))
    members = sets.set_of(numbers)
    assert (sets.size(members), sets.listed(members)) == (count, numbers)
    assert [number for number in range(-70, 140) if sets.is_member(members, number)] == numbers


def test_actions_of_any_size_are_offered():
    for base in (0, 2040, 10**6):
        actions = []
        sets.offer(actions, base, sets.first(20))
        assert actions == list(range(base, base + 20))


def test_a_changed_tuple_differs_in_one_place():
    assert sets.replaced((1, 1, 1), 2, 5) == (1, 1, 5)
    assert sets.added((1, 1, 1), 0, -1) == (0, 1, 1)
