"""Whether `expert` keeps to its time: the CPU time of each real choice, at the fullest table.

Usage: python benchmarks/punctuality.py [--ms MS ...] [--decisions N]
"""

import argparse
import itertools
import statistics
import time

import wayfare
from wayfare.bots.levels import SearchBot


def decision_times(name, ms):
    """Plays game after game, and yields the milliseconds that each choice took."""
    game = wayfare.load(name, wayfare.load(name).info.max_players)
    bot, rng = SearchBot(game, think_ms=ms, clock=time.process_time), wayfare.Rng(1)
    while True:
        state = game.new_state()
        while not state.is_over():
            if state.to_move() == wayfare.CHANCE:
                state.apply(state.sample_chance(rng))
                continue
            start = time.process_time()
            action = bot.choose(state)
            spent = 1000 * (time.process_time() - start)
            if len(state.legal_actions()) > 1:
                yield spent
            state.apply(action)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ms", type=float, nargs="+", default=[20, 200])
    parser.add_argument("--decisions", type=int, default=300)
    args = parser.parse_args()
    print(f"{'compiled' if wayfare.COMPILED else 'INTERPRETED'} engine, {args.decisions} choices")
    for name, ms in itertools.product(wayfare.game_names(), args.ms):
        times = list(itertools.islice(decision_times(name, ms), args.decisions))
        print(
            f"{name:18}given {ms:g} ms: median {statistics.median(times):.1f}, "
            f"longest {max(times):.1f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
