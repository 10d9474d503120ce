"""Prints seeded games, so that two builds of the engine can be compared."""

import json

import wayfare
from wayfare.catalog import BUILT_IN


def seeded_games():
    games = []
    setups = [wayfare.load(name, 3) for name in BUILT_IN]
    for game in [*setups, wayfare.load("tokaido", 3, crossroads=True)]:
        for seed in range(10):
            state = game.new_state()
            games.append([state.playout(wayfare.Rng(seed)), state.view(0)])
        bots = [wayfare.make_bot(level, game, iterations=3) for level in wayfare.bots.LEVELS[1:]]
        games.append(wayfare.play_game(game, bots).actions)
    return games


if __name__ == "__main__":
    print(json.dumps({"compiled": wayfare.COMPILED, "games": seeded_games()}))
