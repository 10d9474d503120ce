"""Plays many seeded games of Darwin's Journey, checks each, and shows that every part was used.

Usage: python benchmarks/darwin_soak.py [--games N] [--bot-every N] [--seed S]
Games go round every player count, with and without first_game. Most are random; some of those
start rich, which reaches the far ends of the map. The others are played by the network.
"""

import argparse
import sys
import time
from collections import Counter

import wayfare
from wayfare.games.darwins_journey.bot.strategy import action_values, noisy_best
from wayfare.games.darwins_journey.rules import actions as verbs

# One random game in this many, and every bot game, is played step by step and its events read.
WATCH_EVERY = 11
RICH = {"coins": 60, "knowledge": 40}
# What each kind of event shows to have been used: the kind of part, and the key that names it.
USES = {
    "placed": [("spot", "spot"), ("special tile", "tile")],
    "unlocked": [("lens", "spot")],
    "tent_pitched": [("camp", "space")],
    "delivered": [("delivery", "specimen")],
    "objective_claimed": [("objective", "objective"), ("slot", "slot")],
    "crew_claimed": [("crew card", "card")],
}


def every_part(board):
    spaces = [space["id"] for track in board["tracks"] for space in track["spaces"][1:]]
    return {
        "spot": [spot["id"] for spot in board["spots"]],
        "lens": [spot["id"] for spot in board["spots"] if spot["unlock_cost"] is not None],
        "special tile": list(board["specials"]),
        "correspondence tile": [f"{t} {n}" for t in board["correspondence"] for n in (1, 2)],
        "Beagle goal": list(board["goals"]),
        "crew card": list(board["crew"]),
        "objective": list(board["objectives"]),
        "slot": [slot["id"] for slot in board["slots"]],
        "map space": spaces,
        "camp": list(board["camps"]),
        "delivery": [specimen["id"] for row in board["museum"] for specimen in row],
    }


def count_uses(journal, used):
    tile = None
    for event in (event.public for event in journal):
        for part, key in USES.get(event["kind"], ()):
            used[part, event[key]] += 1
        if event["kind"] == "moved":
            used["map space", event["path"][-1]] += 1
        elif event["kind"] == "envelope_opened":
            tile = event["tile"]
        elif event["kind"] == "rewarded":
            used["correspondence tile", f"{tile} {event['place']}"] += 1
        elif event["kind"] == "goal_scored" and event["total"]:
            used["Beagle goal", event["goal"]] += 1


def play_watched(state, rng, strategy, used):
    """Returns the number of steps."""
    state.journal = []
    pieces, limit = state.pieces(), state.game.max_steps()
    for step in range(limit):
        if state.is_over():
            count_uses(state.journal, used)
            return step
        if state.to_move() == wayfare.CHANCE:
            action = state.sample_chance(rng)
        elif strategy:
            actions = strategy.candidates(state)
            action = actions[
                noisy_best(action_values(strategy.value_function, state, actions), 2.0, rng)
            ]
        else:
            action = rng.choice(state.legal_actions())
        state.apply(action)
        if state.actions.meanings[action].verb == verbs.PLACE and step % 8 == 0:
            check(state, pieces)
    raise AssertionError(f"not over after {limit} steps")


def check(state, pieces):
    assert state.pieces() == pieces, "a piece was lost or made"
    assert all(min(player.coins, player.knowledge) >= 0 for player in state.players), "a debt"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--bot-every", type=int, default=97, help="one game in this many")
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    args = parser.parse_args()
    games = [
        wayfare.load("darwins-journey", players, first_game=first_game)
        for first_game in (False, False, False, True)
        for players in (2, 3, 4)
    ]
    strategies = [game.strategy() for game in games]
    used, longest, by_bots = Counter(), 0, 0
    for seed in range(args.seed, args.seed + args.games):
        state, rng = games[seed % len(games)].new_state(), wayfare.Rng(seed)
        pieces = state.pieces()
        strategy = strategies[seed % len(games)] if seed % args.bot_every == 0 else None
        by_bots += strategy is not None
        if strategy is None and seed % 5 == 0:
            for player in state.players:
                player.coins, player.knowledge = RICH["coins"], RICH["knowledge"]
        try:
            if strategy or seed % WATCH_EVERY == 0:
                longest = max(longest, play_watched(state, rng, strategy, used))
            else:
                state.playout(rng)
            check(state, pieces)
            assert state.winners(), "nobody won"
        except Exception as error:
            error.add_note(f"in the game with seed {seed}")
            raise
    print(f"{args.games:,} games, {by_bots:,} by bots, in {time.process_time():.0f} s of CPU time.")
    print(f"The longest watched game took {longest} steps. In watched games:")
    unused = []
    for part, names in every_part(games[-1].board()).items():
        rarest = min(names, key=lambda name, part=part: used[part, name])
        unused += [f"{part} {name}" for name in names if not used[part, name]]
        print(f"  {part}: {len(names)} in all; least used is {rarest}, {used[part, rarest]} times")
    if unused:
        sys.exit(f"Never used: {', '.join(unused)}")


if __name__ == "__main__":
    main()
