"""How far the coach can be trusted, and what it costs.

Usage: python benchmarks/coach.py MEASURE [SETUP ...] [--games N]

reviews      how many of each bot's moves are marked, and a review's CPU time
calibration  stated chances against how self-play games ended
intervals    how often a move's 95% interval holds the estimate of a search ten times as long
puzzles      how often a longer search with another seed finds a shipped puzzle's answer
"""

import argparse
import time
from collections import Counter, defaultdict
from statistics import fmean

from strength import wilson

import wayfare
from wayfare.bots import coach
from wayfare.bots.coach import puzzles
from wayfare.bots.coach.puzzle_files import read_puzzles
from wayfare.bots.coach.study import FAULTS
from wayfare.bots.coach.trials import trials_at
from wayfare.lab.training.algorithm import weak_start

FIRST_SEED = 5_000_000
BANDS = 5
CALIBRATION_TRIALS = 48
# Each name takes its set-ups in turn.
SETUPS = {
    "tokaido": [("tokaido", players, {}) for players in (4, 2, 3, 5)],
    "crossroads": [("tokaido", players, {"crossroads": True}) for players in (4, 2, 3, 5)],
    "toko-island": [
        ("toko-island", 2, {"level": "hard", "mission": mission})
        for mission in ("lamarck", "kablik", "herschel", "darwin")
    ],
    "darwins-journey": [("darwins-journey", players, {}) for players in (4, 2, 3)],
    "alfred": [("darwins-journey", 1, {"alfred": level}) for level in ("yellow", "blue", "green")],
}


def set_up(name, number):
    kind, players, options = SETUPS[name][number % len(SETUPS[name])]
    return wayfare.load(kind, players, **options)


def played(name, number, level, iterations=None):
    """A game, and its decisions."""
    game, seed = set_up(name, number), FIRST_SEED + number
    bots = [
        wayfare.make_bot(level, game, seed + n, iterations=iterations) for n in range(game.players)
    ]
    actions = [game.parse_action(one) for one in wayfare.play_game(game, bots, seed).actions]
    return game, list(coach.decisions(game, actions))


def some_choices(states, count, seed):
    states = [state for state in states if len(state.legal_actions()) > 1]
    wayfare.Rng(seed).shuffle(states)
    return states[:count]


def reviews(name, args):
    for level in ("expert", "normal", "easy"):
        grades, seats, times = Counter(), [], []
        for number in range(args.games):
            game, decisions = played(name, number, level, args.iterations or 200)
            start = time.process_time()
            lesson = coach.summarise(map(coach.review, decisions), game)
            times.append(time.process_time() - start)
            grades.update(mark["grade"] for mark in lesson["marks"])
            seats += lesson["seats"]
        marked = ", ".join(f"{grades[grade]} {grade}" for grade in FAULTS)
        print(
            f"{name:16}{level:7}{sum(seat['decisions'] for seat in seats)} decisions: {marked}; "
            f"accuracy {fmean(seat['accuracy'] for seat in seats):.0f}; "
            f"{min(times):.1f} to {max(times):.1f} s a review"
        )


def calibration(name, args):
    """The mover's chance after the coach's best move, which is then played."""
    bands = defaultdict(list)
    for number in range(args.games):
        game, rng = set_up(name, number), wayfare.Rng(FIRST_SEED + number)
        # With no rival, experts nearly always win, which would leave the lower bands empty.
        is_alone = game.players == 1 or game.info.cooperative
        end = weak_start(game, game.general_strategy(), rng) if is_alone else game.new_state()
        bot = wayfare.make_bot("expert", game, rng.word(), iterations=args.iterations or 1)
        stated = []
        while not end.is_over():
            if end.to_move() == wayfare.CHANCE:
                end.apply(end.sample_chance(rng))
            elif len(end.legal_actions()) > 1 and rng.below(args.every) == 0:
                best = wayfare.analyse(end, number, iterations=CALIBRATION_TRIALS)[0]
                stated.append((best.chance, end.to_move()))
                end.apply(game.parse_action(best.action))
            else:
                end.apply(bot.choose(end))
        shares = game.strategy().advisor().chances(end, end.scores())
        for chance, seat in stated:
            bands[min(BANDS - 1, int(BANDS * chance))].append((chance, shares[seat]))
    for band, cases in sorted(bands.items()):
        stated, won = zip(*cases, strict=True)
        print(
            f"{name:16}from {band / BANDS:4.0%}: {len(cases):5} positions, "
            f"stated {fmean(stated):.1%}, won {wilson(won)}, "
            f"off by {100 * (fmean(won) - fmean(stated)):+.1f}"
        )


def intervals(name, args):
    held, best_held, trials = [], [], args.iterations or 100
    for number in range(args.games):
        _, decisions = played(name, number, "normal")
        states = [one.state for one in decisions if one.played is not None]
        for state in some_choices(states, args.positions, number):
            short = wayfare.analyse(state, 1, iterations=trials)
            long = wayfare.analyse(state, 2, iterations=10 * trials)
            scores = {move.action: move.expected_score for move in long}
            # Sums of equal numbers differ in their last digits.
            inside = [m.score_low - 1e-6 <= scores[m.action] <= m.score_high + 1e-6 for m in short]
            held += inside
            best_held.append(inside[0])
    print(
        f"{name:16}{len(held)} moves: {fmean(held):.1%} held; "
        f"{len(best_held)} best moves: {fmean(best_held):.1%}"
    )


def shipped_puzzles(name, args):
    if name not in wayfare.game_names():
        return
    agreed = []
    for puzzle in read_puzzles(wayfare.load(name).strategy().advisor().puzzles):
        trials = trials_at(wayfare.replay(puzzle.record))
        best = puzzles.long_search(trials, FIRST_SEED, args.iterations or 2 * puzzles.LONG_TRIALS)[
            0
        ]
        agreed.append(trials.state.game.action_name(best.move[0]) in puzzle.answers)
    print(f"{name:16}{sum(agreed)} of {len(agreed)} agree")


MEASURES = {
    "reviews": reviews,
    "calibration": calibration,
    "intervals": intervals,
    "puzzles": shipped_puzzles,
}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("names", nargs="*", default=list(SETUPS), metavar="SETUP")
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--positions", type=int, default=6, help="from each game, for intervals")
    parser.add_argument("--every", type=int, default=30, help="calibrate at one choice in so many")
    parser.add_argument("--iterations", type=int, help="of the bots, or of the search")
    args = parser.parse_args()
    print(f"{'compiled' if wayfare.COMPILED else 'INTERPRETED'} engine, {args.games} games each")
    for name in args.names:
        MEASURES[args.measure](name, args)


if __name__ == "__main__":
    main()
