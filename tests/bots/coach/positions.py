from functools import cache

import wayfare
from wayfare.bots import coach

GAME = wayfare.load("tokaido", 2, initiation=True)
SETUPS = {
    "tokaido": ("tokaido", 3, {}),
    "crossroads": ("tokaido", 2, {"crossroads": True}),
    "toko-island": ("toko-island", 2, {"mission": "herschel", "token": "plus2"}),
    "toko-darwin": ("toko-island", 1, {"mission": "darwin", "token": "extra_card"}),
    "darwins-journey": ("darwins-journey", 2, {}),
    "alfred": ("darwins-journey", 1, {"alfred": "blue"}),
}


def actions_of(*names):
    return [GAME.parse_action(name) for name in ("start neutral", "start 1", "start 0", *names)]


def last_decision(actions):
    return list(coach.decisions(GAME, actions))[-1]


@cache
def easy_game(name):
    """The game, its actions and its decisions."""
    kind, players, options = SETUPS[name]
    game = wayfare.load(kind, players, **options)
    record = wayfare.play_game(game, ["easy"] * players, seed=4)
    actions = [game.parse_action(one) for one in record.actions]
    return game, actions, list(coach.decisions(game, actions))


def choices(name):
    states = [decision.state for decision in easy_game(name)[2] if decision.played is not None]
    return [state for state in states if len(state.legal_actions()) > 1]
