import random

import pytest

from wayfare.kit import sequences, sets


@pytest.mark.parametrize("count", [0, 1, 7, 33, sets.MAX_MEMBERS])
def test_a_set_agrees_with_its_list(count):
    numbers = sorted(random.Random(count).sample(range(sets.MAX_MEMBERS), count))
    members = sets.set_of(numbers)
    assert (sets.size(members), sets.listed(members)) == (count, numbers)
    assert [number for number in range(sets.MAX_MEMBERS) if sets.has(members, number)] == numbers


def test_actions_of_any_size_are_offered():
    for base in (0, 2040, 10**6):
        actions = []
        sets.offer(actions, base, sets.first(20))
        assert actions == list(range(base, base + 20))


def test_a_changed_tuple_differs_in_one_place():
    assert sequences.replaced((1, 1, 1), 2, 5) == (1, 1, 5)
    assert sequences.added((1, 1, 1), 0, -1) == (0, 1, 1)


def test_the_holders_of_a_member():
    five = [sets.set_of(members) for members in ([1, 59], [], [1], [59], [1, 2])]
    found = [sets.listed(sets.holders(member, *five)) for member in (0, 1, 2, 59)]
    assert found == [[], [0, 2, 4], [4], [0, 3]]


def test_sets_combine_as_pythons_do():
    one, other = sets.set_of([0, 3, 59]), sets.set_of([3, 4])
    assert sets.listed(sets.union(one, other)) == [0, 3, 4, 59]
    assert sets.listed(sets.common(one, other)) == [3]
    assert sets.listed(sets.without(one, other)) == [0, 59]
    assert [sets.listed(sets.including(other, n)) for n in (3, 9)] == [[3, 4], [3, 4, 9]]
    assert [sets.listed(sets.excluding(other, n)) for n in (3, 9)] == [[4], [3, 4]]


def test_a_tag_and_its_number_come_back_apart():
    for tag, number in [(0, 0), (sequences.TAGS - 1, 0), (3, 5000)]:
        entry = sequences.tagged(tag, number)
        assert (sequences.tag_of(entry), sequences.untagged(entry)) == (tag, number)


def test_index_of_finds_the_first_or_goes_past_the_end():
    assert [sequences.index_of([4, 7, 7], number) for number in (4, 7, 5)] == [0, 1, 3]
