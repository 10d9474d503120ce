import random

import pytest

import wayfare
from wayfare.core.names import MAX_NAME_CHARS, distinct_names, is_visible, one_line, unlike

BLANKS = ["", " ", "\u200b", "\u200d\ufe0f", "\u3164", "\uffa0", "\u2800", "\u00ad", "\u0301", "\0"]


@pytest.mark.parametrize("blank", BLANKS, ids=ascii)
def test_a_name_of_nothing_but_blanks_is_not_visible(blank):
    assert not is_visible(blank * 3)
    assert distinct_names(["Ada", blank]) == ["Ada", "Player 2"]


@pytest.mark.parametrize(
    "name", ["Zoë", "旅人", "👩\u200d🔬", "می\u200cخواهم", "-", "7"], ids=ascii
)
def test_a_name_in_any_script_stays_as_it_was_typed(name):
    assert distinct_names([name, "Ada"]) == [name, "Ada"]


@pytest.mark.parametrize("twin", ["Zoë", "ZOË", "Zoe\u0308", "Z\u200boë", "Ｚｏë"], ids=ascii)
def test_a_name_that_looks_like_another_gets_a_number(twin):
    assert unlike(twin, ["Zoë"]) == f"{twin} 2"
    assert unlike(twin, ["Zoë", "zoë 2"]) == f"{twin} 3"
    assert unlike(twin, ["Zoe"]) == twin


def test_a_number_neither_takes_a_later_seats_name_nor_passes_the_limit():
    assert distinct_names(["Ada", "Ada", "Ada 2"]) == ["Ada", "Ada 3", "Ada 2"]
    longest = "x" * MAX_NAME_CHARS
    assert unlike(longest, [longest]) == "x" * (MAX_NAME_CHARS - 2) + " 2"


def test_a_name_cannot_steer_a_terminal_or_reverse_its_sentence():
    assert one_line(" Ada\n\x1b[2J \u202eevil ") == "Ada [2J evil"


def test_any_names_come_out_visible_and_distinct_and_then_stay():
    rng, parts = random.Random(0), ["Ada", "ada", " 2", "Player", " 1", *BLANKS]
    for _ in range(300):
        shown = distinct_names(["".join(rng.choices(parts, k=2)) for _ in range(5)])
        assert all(map(is_visible, shown))
        assert len({name.casefold() for name in shown}) == 5
        assert distinct_names(shown) == shown


def test_a_records_names_are_told_apart():
    record = wayfare.Record(game="tokaido", players=3, actions=[], names=["Ada", "Ada", "\u200b"])
    assert record.seat_names() == ["Ada", "Ada 2", "Player 3"]
