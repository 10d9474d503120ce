"""The expert takes each second option and each amulet where it plainly pays."""

import pytest

import wayfare
from tests.games.tokaido.crossroads.positions import start, stop
from tests.games.tokaido.journeys import MENU, do, draw

# The rivals are about to reach the final inn, so little is left to chance.
LATE = (41, 53, 53)


def late(*travelers, **keys):
    return start(*travelers, **{"spaces": LATE} | keys)


def collector():
    state = late(coins=4)
    state.pawn.keepsakes = 9
    return stop(state, 45)


def at_supper(**keys):
    return draw(stop(late(**keys), 54), *MENU)


PAYING = {
    "choose legend": collector,
    "choose amulet": lambda: do(stop(late("miyataka", coins=2), 43), "choose temple", "donate 1"),
    "choose calligraphy": lambda: stop(late(coins=20), 49),
    "choose bathhouse": lambda: stop(late(coins=30), 48),
    "choose gamble": lambda: do(
        stop(late(coins=2, amulets=["health"], calligraphy=["foresight"]), 47),
        *("use health", "choose farm"),
    ),
    "choose cherry": lambda: stop(late(calligraphy=["contemplation", "foresight"]), 52),
    "use fortune": lambda: late(coins=0, amulets=["fortune"], spaces=(52, 53, 53)),
    "use health": lambda: stop(late(amulets=["health"]), 52),
    "use hospitality": lambda: at_supper(coins=0, amulets=["hospitality"]),
    "use devotion": lambda: at_supper(amulets=["devotion"]),
    "move 53": lambda: late(coins=6, amulets=["friendship"], spaces=(51, 53, 52)),
}


@pytest.mark.parametrize("action", PAYING)
def test_the_expert_finds(action):
    state = PAYING[action]()
    expert = wayfare.make_bot("expert", state.game, 1, iterations=60)
    assert state.game.action_name(expert.choose(state)) == action


def test_the_expert_moves_again_to_finish_a_panorama_that_a_rival_would_block():
    state = start(amulets=["vitality"], spaces=(49, 50, 50), coins=0)
    for pawn in state.pawns:
        pawn.panorama_parts = [0, 0, 4]
    stop(state, 51, "choose cherry")
    expert = wayfare.make_bot("expert", state.game, 1, iterations=60)
    assert state.game.action_name(expert.choose(state)) == "use vitality"
