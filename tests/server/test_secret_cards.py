"""Two tables that differ only in a secret send a rival and a spectator the same things."""

import pytest

import wayfare
from tests.server.harness import ok

OPENING = ["start 2", "start 1", "start 0"]


def sent_to(table, seat):
    token = table.tokens.get(seat)
    view = ok(table.get(token=token))
    return view | {"id": None}, ok(table.get("/log", token))


@pytest.mark.parametrize(
    ("stop", "cards"),
    [
        (["move 2", "choose amulet"], ["vitality", "fortune"]),
        (["move 3", "choose calligraphy"], ["foresight", "fasting"]),
    ],
)
def test_crossroads_cards_reach_only_their_buyer(server, stop, cards):
    options = {"crossroads": True, "initiation": True}
    record = wayfare.Record(game="tokaido", players=3, options=options, actions=OPENING)
    tables = [server.table_from(record) for _ in cards]
    # The buyer then gets in front, where the holder of any amulet is asked about Vitality.
    later = ["move 4", "choose cherry", "move 5", "choose bathhouse", "move 7", "choose farm"]
    for step in [*stop, None, *later]:
        for table, card in zip(tables, cards, strict=True):
            ok(table.act(table.turn(), step or f"take {card}"))
        for seat in (1, None):
            assert sent_to(tables[0], seat) == sent_to(tables[1], seat)
    assert sent_to(tables[0], 0) != sent_to(tables[1], 0)
