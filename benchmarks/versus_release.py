"""One of today's bots against an earlier release's, which run in their own install.

Usage: python benchmarks/versus_release.py PYTHON MATCH [--game NAME] [--games N] [--ms MS]
PYTHON is that install's interpreter, and the release must have the same rules for the game.
Both sides think by their own process's CPU clock.
"""

import argparse
import json
import multiprocessing
import os
import statistics
import subprocess
import sys
import time
from functools import partial

import wayfare
from wayfare.bots.levels import SearchBot


def timed(bot, state):
    """The action's name, and the CPU seconds that it took."""
    start = time.process_time()
    action = bot.choose(state)
    return state.game.action_name(action), time.process_time() - start


def serve(title, level, seed, ms):
    """Runs in the earlier release: reads the steps since its last move, and answers with one."""
    game = wayfare.load(title)
    bot = wayfare.make_bot(level, game, seed)
    if level == "expert":
        bot = SearchBot(game, seed, think_ms=ms, clock=time.process_time)
    state = game.new_state()
    print(json.dumps([wayfare.__version__, wayfare.COMPILED]), flush=True)
    for line in sys.stdin:
        for name in json.loads(line):
            state.apply(game.parse_action(name))
        print(json.dumps(timed(bot, state)), flush=True)


def play(python, title, match, ms, seed):
    """The new bot's share of the win, its lead on the others' mean, and each side's times."""
    game, rng = wayfare.load(title), wayfare.Rng(seed)
    seat, rivals = seed % game.players, game.players - 1
    if match == "expert":
        bot, level = SearchBot(game, seed, think_ms=ms, clock=time.process_time), "expert"
    else:
        bot, level = wayfare.make_bot("network,search=false", game), "normal"
    command = [python, __file__, "serve", title, level, str(seed), str(ms)]
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    state, unsent, own_times, old_times = game.new_state(), [], [], []
    with subprocess.Popen(command, env=environment, text=True, **pipes) as old:
        release = json.loads(old.stdout.readline())
        while not state.is_over():
            if state.to_move() == wayfare.CHANCE:
                name = game.action_name(state.sample_chance(rng))
            elif state.to_move() == seat:
                name, seconds = timed(bot, state)
                own_times.append(seconds)
            else:
                print(json.dumps(unsent), file=old.stdin, flush=True)
                name, seconds = json.loads(old.stdout.readline())
                unsent = []
                old_times.append(seconds)
            state.apply(game.parse_action(name))
            unsent.append(name)
    scores, winners = state.scores(), state.winners()
    lead = scores[seat] - (sum(scores) - scores[seat]) / rivals
    return (seat in winners) / len(winners), lead, own_times, old_times, release


def main():
    from strength import mean_interval, wilson

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python")
    parser.add_argument(
        "match", choices=("expert", "network"), help="against its experts, or alone against normal"
    )
    parser.add_argument("--game", default="tokaido", help="with its usual number of players")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--ms", type=float, default=50)
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first game's seed")
    parser.add_argument("--workers", type=int, default=1)
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.games)
    with multiprocessing.Pool(args.workers) as pool:
        results = pool.map(partial(play, args.python, args.game, args.match, args.ms), seeds, 1)
    shares, leads, own_times, old_times, releases = zip(*results, strict=True)
    for (version, compiled), times in [
        ((wayfare.__version__, wayfare.COMPILED), own_times),
        (releases[0], old_times),
    ]:
        engine = "compiled" if compiled else "INTERPRETED"
        # A choice with one candidate takes no thought.
        thought = [1000 * one for game in times for one in game if 1000 * one > args.ms / 2] or [0]
        print(f"{version}, {engine}: {statistics.fmean(thought):.1f} ms a searched choice")
    print(f"{args.games} games: wins {wilson(shares)}, leads by {mean_interval(leads)} points")


if __name__ == "__main__":
    if sys.argv[1:2] == ["serve"]:
        serve(*sys.argv[2:4], int(sys.argv[4]), float(sys.argv[5]))
    else:
        main()
