"""How often a review finds fault with `expert`, which should be seldom, and with `easy`.

Usage: python benchmarks/review_noise.py [--games N]
"""

import argparse
import itertools
import time

import wayfare
from wayfare.bots import coach

# Longer than the review's own search, so that a move of the expert's is seldom a real mistake.
EXPERT_ITERATIONS = 3 * coach.REVIEW_ITERATIONS
OPTIONS = {"toko-island": {"level": "hard"}}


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
    parser.add_argument("--games", type=int, default=3)
    args = parser.parse_args()
    print(f"{'compiled' if wayfare.COMPILED else 'INTERPRETED'} engine, {args.games} games each")
    for name, level in itertools.product(wayfare.game_names(), ("expert", "easy")):
        game = wayfare.load(name, 2, **OPTIONS.get(name, {}))
        games, times = zip(*(reviewed(game, level, n) for n in range(args.games)), strict=True)
        faults = list(itertools.chain(*games))
        print(
            f"{name:18}{level:8}{sum(faults)} mistakes in {len(faults)} decisions, "
            f"{sum(times) / args.games:.0f} s a review",
            flush=True,
        )


if __name__ == "__main__":
    main()
