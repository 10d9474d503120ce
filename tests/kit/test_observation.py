import pytest

from wayfare.kit.observation import ObservationWriter
from wayfare.kit.sets import set_of
from wayfare.kit.types import NONE


def write(writer):
    writer.block("purse", owner="seat 1: ")
    for coins in (1, 9, -2):
        writer.share(coins, 4)
    writer.flag(True)
    writer.block("cards")
    writer.one_hot(NONE, 2)
    writer.one_hot(1, 2)
    writer.members(set_of([0, 2]), 3)
    writer.counts([1, 0, 1], 3, full=4)
    return writer


def test_the_same_calls_give_the_numbers_and_their_layout():
    assert write(ObservationWriter(names_blocks=True)).layout() == [
        ("seat 1: purse", 4),
        ("cards", 10),
    ]
    numbers = write(ObservationWriter()).numbers()
    assert numbers == [0.25, 1, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0.25, 0.5, 0]


def test_numbers_before_any_block_are_in_the_layout_too():
    writer = ObservationWriter(names_blocks=True)
    writer.one_hot(0, 3)
    assert writer.layout() == [("unnamed", 3)]


@pytest.mark.parametrize("index", [-2, 3])
def test_an_index_cannot_spill_into_another_block(index):
    with pytest.raises(IndexError, match="outside an observation's block of 3"):
        ObservationWriter().one_hot(index, 3)


def test_a_thermometer_fills_one_number_after_another():
    writer = ObservationWriter()
    for amount in (5, 9, -1):
        writer.thermometer(amount, 4, step=2)
    assert writer.numbers() == [1, 1, 0.5, 0, 1, 1, 1, 1, 0, 0, 0, 0]


def test_a_block_can_be_written_in_any_order():
    writer = ObservationWriter()
    writer.flag(False)
    writer.share_at(2, 3, 1, 4)
    writer.flag_at(0, 3)
    writer.skip(3)
    for indices in ([1, 0, 1, 1, 1], [1]):
        for index in indices:
            writer.count_at(index, 2, full=3)
        writer.skip(2)
    assert writer.numbers() == [0, 1, 0, 0.25, 1 / 3, 1, 0, 1 / 3]
