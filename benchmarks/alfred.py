"""Alfred's mean score at each level, and how often each bot beats him, with 95% intervals.

Usage: python benchmarks/alfred.py [--games N] [--expert-games N] [--iterations N] [--workers W]
The expert has a budget of iterations, so the figures repeat on any machine.
"""

import argparse
import multiprocessing
from functools import partial

from strength import mean_interval, wilson

import wayfare
from wayfare.bots import LEVELS as BOTS
from wayfare.games.darwins_journey.components.terms import LEVELS


def play(level, bot, iterations, seed):
    """Whether the bot wins, its score, and Alfred's."""
    game = wayfare.load("darwins-journey", alfred=level)
    budget = {"iterations": iterations} if bot == "expert" else {}
    record = wayfare.play_game(game, [wayfare.make_bot(bot, game, seed, **budget)], seed)
    end = wayfare.replay(record)
    return len(end.winners()), end.scores()[0], end.opponent_score()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", nargs="+", choices=BOTS, default=BOTS)
    parser.add_argument("--games", type=int, default=500, help="for each bot and level")
    parser.add_argument("--expert-games", type=int, default=100)
    parser.add_argument("--iterations", type=int, default=100, help="the expert's, a decision")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first game's seed")
    parser.add_argument("--workers", type=int, default=1)
    args = parser.parse_args()
    print(f"{'compiled' if wayfare.COMPILED else 'INTERPRETED'} engine")
    with multiprocessing.Pool(args.workers) as pool:
        for bot in args.bots:
            games = args.expert_games if bot == "expert" else args.games
            seeds = range(args.seed, args.seed + games)
            for level in LEVELS:
                results = pool.map(partial(play, level, bot, args.iterations), seeds)
                wins, scores, alfreds = zip(*results, strict=True)
                print(
                    f"{bot} against {level}, {games} games: wins {wilson(wins)}, "
                    f"scores {mean_interval(scores)} to his {mean_interval(alfreds)}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
