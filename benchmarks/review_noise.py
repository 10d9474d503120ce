"""How often a review finds fault with `expert`, which should be seldom, and with `easy`.

Usage: python benchmarks/review_noise.py [--games N] [SETUP ...]
"""

import argparse
import itertools
import time

import wayfare
from wayfare.bots import coach

# Longer than the review's own search, so that a move of the expert's is seldom a real mistake.
EXPERT_ITERATIONS = 3 * coach.REVIEW_ITERATIONS
SETUPS = {
    "tokaido": ("tokaido", 2, {}),
    "toko-island": ("toko-island", 2, {"level": "hard"}),
    "darwins-journey": ("darwins-journey", 2, {}),
    "crossroads": ("tokaido", 2, {"crossroads": True}),
    "alfred": ("darwins-journey", 1, {"alfred": "yellow"}),
}


def reviewed(game, level, seed):
    """Whether each decision of a game was called a mistake, and the review's CPU time."""
    bots = [
        wayfare.make_bot(level, game, 2 * seed + seat, iterations=EXPERT_ITERATIONS)
        for seat in range(game.players)
    ]
    actions = [game.parse_action(name) for name in wayfare.play_game(game, bots, seed).actions]
    start = time.process_time()
    *decisions, _end = coach.decisions(game, actions)
    faults = [coach.review(decision).mistake is not None for decision in decisions]
    return faults, time.process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(SETUPS), metavar="SETUP")
    parser.add_argument("--games", type=int, default=3)
    args = parser.parse_args()
    print(f"{'compiled' if wayfare.COMPILED else 'INTERPRETED'} engine, {args.games} games each")
    for name, level in itertools.product(args.names, ("expert", "easy")):
        kind, players, options = SETUPS[name]
        game = wayfare.load(kind, players, **options)
        games, times = zip(*(reviewed(game, level, n) for n in range(args.games)), strict=True)
        faults = list(itertools.chain(*games))
        print(
            f"{name:18}{level:8}{sum(faults)} mistakes in {len(faults)} decisions, "
            f"{sum(times) / args.games:.0f} s a review",
            flush=True,
        )


if __name__ == "__main__":
    main()
