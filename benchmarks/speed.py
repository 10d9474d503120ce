"""Wayfare's speed and memory beside OpenSpiel's hearts and catanatron, in one run, on CPU time.

Usage: python benchmarks/speed.py [--seconds S] [--games N] [GAME[+OPTION] ...]
"""

import argparse
import math
import multiprocessing
import platform
import random
import resource
import sys
import time

import numpy as np
import pyspiel
from catanatron import Color, RandomPlayer
from catanatron import Game as Catan
from open_spiel.python.observation import make_observation

import wayfare
from wayfare.adapters import pettingzoo
from wayfare.adapters.vector import VectorEnv
from wayfare.kit.observer import Observer

PLAYERS = 4
TURN_SECONDS = 0.02
CLONES = 200
SEARCH_ITERATIONS = 100_000
PLAYING_JOBS = ("playout", "stepped", "by odds")
OBSERVING_JOBS = ("observed", "VectorEnv", "PettingZoo")
BATCH = 256


def load(name):
    game, *switches = name.split("+")
    return wayfare.load(game, players=PLAYERS, **dict.fromkeys(switches, True))


def mid_game_cloner(clone):
    def work():
        for _ in range(CLONES):
            clone()
        return CLONES

    return work


def wayfare_jobs(name):
    game, rng = load(name), wayfare.Rng(1)

    def playout():
        return game.new_state().playout(rng)

    def stepped():
        state, count = game.new_state(), 0
        while not state.is_over():
            if state.to_move() == wayfare.CHANCE:
                state.apply(state.sample_chance(rng))
            else:
                state.apply(random.choice(state.legal_actions()))
                count += 1
        return count

    def stepped_by_odds():
        state, count = game.new_state(), 0
        while not state.is_over():
            if state.to_move() == wayfare.CHANCE:
                outcomes, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply(random.choices(outcomes, odds)[0])
            else:
                state.apply(random.choice(state.legal_actions()))
                count += 1
        return count

    clone = mid_game_cloner(halfway(game).clone)
    return {"playout": playout, "stepped": stepped, "by odds": stepped_by_odds, "clone": clone}


def observing_jobs(name):
    game, rng, generator = load(name), wayfare.Rng(1), np.random.default_rng(1)
    observer = Observer(game)
    seen, mask = np.empty(observer.size, np.float32), np.empty(game.num_actions, bool)
    envs, seats = VectorEnv(game, BATCH, seed=1), pettingzoo.env(game)
    batch = envs.reset()

    def observed():
        state, count = game.new_state(), 0
        while (seat := state.to_move()) != wayfare.NOBODY:
            if seat == wayfare.CHANCE:
                state.apply(state.sample_chance(rng))
            else:
                observer.write(state, seat, seen, mask)
                state.apply(random.choice(state.legal_actions()))
                count += 1
        return count

    def batched():
        nonlocal batch
        batch = envs.step(random_actions(batch.masks, generator))
        return BATCH

    def by_agent():
        seats.reset()
        count = 0
        for _ in seats.agent_iter():
            arrays, _, over, _, _ = seats.last()
            seats.step(None if over else random.choice(arrays["action_mask"].nonzero()[0]))
            count += not over
        return count

    return {"observed": observed, "VectorEnv": batched, "PettingZoo": by_agent}


def random_actions(masks, generator):
    """One legal action for each row, each as likely as any other."""
    rows, width = masks.shape
    legal = np.flatnonzero(masks)
    starts = np.searchsorted(legal, np.arange(rows + 1) * width)
    picks = starts[:-1] + (generator.random(rows) * np.diff(starts)).astype(int)
    return legal[picks] % width


def halfway(game):
    """The first position past the middle of a random game at which a seat has a choice."""
    actions = wayfare.play_game(game, ["random"] * PLAYERS).actions
    state = game.new_state()
    for step, name in enumerate(actions):
        if step >= len(actions) // 2 and state.to_move() >= 0 and len(state.legal_actions()) > 2:
            break
        state.apply(game.parse_action(name))
    return state


def hearts_jobs():
    game = pyspiel.load_game("hearts")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(PLAYERS)]

    def playout():
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, random.getrandbits(31))
        # Every step but the pass direction and the 52 cards of the deal is a player's.
        return state.move_number() - 53

    def stepped():
        state, count = game.new_initial_state(), 0
        while not state.is_terminal():
            # Hearts' draws are uniform, so it is spared the slower chance_outcomes().
            count += not state.is_chance_node()
            state.apply_action(random.choice(state.legal_actions()))
        return count

    def stepped_by_odds():
        state, count = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(random.choices(outcomes, odds)[0])
            else:
                state.apply_action(random.choice(state.legal_actions()))
                count += 1
        return count

    observation = make_observation(game, pyspiel.IIGObservationType(perfect_recall=True))

    mask = np.empty(game.num_distinct_actions(), bool)

    def observed(with_mask=True):
        state, count = game.new_initial_state(), 0
        while not state.is_terminal():
            legal = state.legal_actions()
            if (seat := state.current_player()) >= 0:
                observation.set_from(state, seat)
                count += 1
                if with_mask:
                    # Quicker than `mask[legal] = True`, and than `legal_actions_mask`.
                    mask.fill(False)
                    for action in legal:
                        mask[action] = True
            state.apply_action(random.choice(legal))
        return count

    middle = game.new_initial_state()
    while middle.move_number() < 85:
        middle.apply_action(random.choice(middle.legal_actions()))
    jobs = {"playout": playout, "stepped": stepped, "by odds": stepped_by_odds}
    jobs |= {"observed": observed, "no mask": lambda: observed(with_mask=False)}
    return jobs | {"clone": mid_game_cloner(middle.clone)}


def catanatron_jobs():
    def new_game():
        return Catan([RandomPlayer(color) for color in Color])

    def playout():
        game = new_game()
        game.play()
        return len(game.state.actions)

    middle = new_game()
    for _ in range(400):
        middle.play_tick()
    return {"playout": playout, "clone": mid_game_cloner(middle.copy)}


def timed(work, seconds):
    """What it counted, and in how long. Batches grow, since reading the clock takes time too."""
    count, calls, start = 0, 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        batch = 1 + calls // 4
        calls += batch
        for _ in range(batch):
            count += work()
    return count, spent


def measure(engines, seconds):
    """Engines take many short turns, so that a slow spell of the machine hits all alike."""
    turns = {(engine, job): [] for engine, jobs in engines.items() for job in jobs}
    for _ in range(math.ceil(seconds / TURN_SECONDS)):
        for (engine, job), taken in turns.items():
            taken.append(timed(engines[engine][job], TURN_SECONDS))
    return {
        key: sum(count for count, _ in taken) / sum(spent for _, spent in taken)
        for key, taken in turns.items()
    }


def peak_megabytes():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def memory(name, games):
    game, rng = load(name), wayfare.Rng(1)
    peaks = []
    for batch in (games // 100, games - games // 100):
        for _ in range(batch):
            game.new_state().playout(rng)
        peaks.append(peak_megabytes())
    wayfare.make_bot("expert", game, iterations=SEARCH_ITERATIONS).choose(halfway(game))
    return [*peaks, peak_megabytes()]


def print_speeds(names, rates):
    print(f"{'':20}" + "".join(f"{job + '/s':>12}" for job in PLAYING_JOBS) + f"{'clone, µs':>12}")
    for engine in [*names, "hearts", "catanatron"]:
        speeds = [
            f"{rates[engine, job]:,.0f}" if (engine, job) in rates else "-" for job in PLAYING_JOBS
        ]
        clone = 1e6 / rates[engine, "clone"]
        print(f"{engine:20}" + "".join(f"{speed:>12}" for speed in speeds) + f"{clone:>12.2f}")
    print("\nStepped draws in each engine's quickest way; by odds draws from chance_outcomes().")
    print("\nRatios: speed for play, time for clone")
    for name in names:
        for peer in ("hearts", "catanatron"):
            ratios = [
                f"{job} {rates[name, job] / rates[peer, job]:.2f}x"
                for job in PLAYING_JOBS
                if (peer, job) in rates
            ]
            ratios.append(f"clone {rates[peer, 'clone'] / rates[name, 'clone']:.3f}x")
            print(f"{name:20}to {peer:12}{', '.join(ratios)}")


def print_observing(names, rates):
    peer = rates["hearts", "observed"]
    print("\nWith an observation and a mask at each decision, and the ratio to hearts")
    print(f"{'':20}" + "".join(f"{job + '/s':>20}" for job in OBSERVING_JOBS))
    for name in names:
        cells = [
            f"{rates[name, job]:,.0f} {rates[name, job] / peer:5.2f}x" for job in OBSERVING_JOBS
        ]
        print(f"{name:20}" + "".join(f"{cell:>20}" for cell in cells))
    print(f"{'hearts':20}{peer:>13,.0f}")
    print(f"{'hearts, no mask':20}{rates['hearts', 'no mask']:>13,.0f}")


def print_memory(names, games):
    print("Peak memory of the whole process, peers' libraries included, MB")
    for name in names:
        with multiprocessing.get_context("spawn").Pool(1) as fresh_process:
            early, late, search = fresh_process.apply(memory, (name, games))
        print(
            f"{name:20}{early:.1f} after {games // 100:,} games, {late:.1f} after "
            f"{games:,}, {search:.1f} with a search of {SEARCH_ITERATIONS:,} iterations"
        )
    print()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    names = [*wayfare.game_names(), "tokaido+crossroads"]
    parser.add_argument("names", nargs="*", default=names, metavar="GAME")
    parser.add_argument("--seconds", type=float, default=2, help="CPU time for each figure")
    parser.add_argument("--games", type=int, default=20_000, help="games for memory; 0 skips it")
    args = parser.parse_args()
    build = "compiled" if wayfare.COMPILED else "INTERPRETED"
    print(f"Python {platform.python_version()}, {platform.machine()}, {build} engine\n")
    # First, since a new process on Linux starts with its parent's peak.
    if args.games:
        print_memory(args.names, args.games)
    engines = {name: wayfare_jobs(name) | observing_jobs(name) for name in args.names}
    engines |= {"hearts": hearts_jobs(), "catanatron": catanatron_jobs()}
    rates = measure(engines, args.seconds)
    print_speeds(args.names, rates)
    print_observing(args.names, rates)


if __name__ == "__main__":
    main()
