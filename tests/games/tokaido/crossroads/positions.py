"""Short ways to reach a position of Crossroads. Seat 0 is to move in each."""

from tests.games.tokaido import journeys
from tests.games.tokaido.journeys import do, place
from wayfare.games.tokaido.components.terms import AMULETS
from wayfare.games.tokaido.rules.crossroads.amulets import begin_move

VILLAGE, TEMPLE, ENCOUNTER, PADDY, SPRING, FARM, INN = 1, 2, 3, 4, 5, 7, 14


def start(*travelers, coins=None, amulets=(), calligraphy=(), spaces=(0, 12, 13), **options):
    """The rivals wait far ahead, so that seat 0 can make several stops in a row."""
    state = place(journeys.start(*travelers, crossroads=True, **options), *spaces)
    state.pawn, state.seat = state.pawns[0], 0
    for name in amulets:
        state.amulets = state.amulets.taken(0, AMULETS.index(name))
    for name in calligraphy:
        card = list(state.game.board()["crossroads"]["calligraphy"]).index(name)
        state.calligraphy = state.calligraphy.taken(0, card)
    if coins is not None:
        state.pawn.coins = coins
    begin_move(state)
    return state


def stop(state, space, *actions):
    return do(state, f"move {space}", *actions)


def own(state, *keys):
    values = [state.view(0)["pawns"][0][key] for key in keys]
    return tuple(values) if len(keys) > 1 else values[0]


def forced(state):
    action = state.forced_action()
    return None if action is None else state.game.action_name(action)
