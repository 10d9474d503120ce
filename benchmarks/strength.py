"""How well the bots play: matches on fresh seeds, seats rotated, with 95% intervals.

Usage: python benchmarks/strength.py MATCH [--games N] [--seed S] [--workers W] [--game NAME]
Bots think by the CPU clock, so a busy machine does not weaken them.
"""

import argparse
import multiprocessing
import statistics
import time
from dataclasses import dataclass, field
from functools import partial

import wayfare
from wayfare.adapters.payoff import earned
from wayfare.bots.levels import SearchBot
from wayfare.core.quantiles import student_t
from wayfare.games.toko_island.bot.rules_of_thumb import Policy
from wayfare.games.toko_island.bot.weights import WRITTEN
from wayfare.games.toko_island.components.terms import LEVELS, MISSIONS, SPECIALS
from wayfare.lab import intervals

MATCHES = ("yardstick", "trophies", "experts", "learned", "levels", "tenfold", "variants")
# The time that a learned part and its rival each get.
LEARNED_MS = 5


class Greedy:
    """Tokaido's yardstick: nearest space, basket worth most, cheapest meal, one coin."""

    def choose(self, state):
        view = state.view(state.to_move())
        options = view["options"]
        if view["decision"] in ("buy", "keep", "paint", "offer"):
            choice = max(options, key=lambda option: (option["points"], -option["cost"]))
        elif view["decision"] == "eat":
            choice = max(options, key=lambda option: (option["points"] > 0, -option["cost"]))
        else:
            choice = options[0]
        return state.game.parse_action(choice["action"])


class PolicyAlone:
    """Toko Island's written policy with no search, with its tuned weights or its first ones."""

    def __init__(self, game, tuned):
        policy = game.general_strategy().policy if tuned else Policy(game.components, WRITTEN)
        self.choose = policy.best_action


def label(entrant):
    return entrant if isinstance(entrant, str) else f"expert {entrant:g} ms"


@dataclass(frozen=True)
class Match:
    """The first entrant is measured. An entrant is a bot's name, or an expert's time in ms."""

    game: str
    entrants: tuple
    options: dict = field(default_factory=dict)
    # Report its gain over the match before it, which has the same deals.
    follows: bool = False

    def __str__(self):
        names = map(label, self.entrants)
        options = [name if value is True else value for name, value in self.options.items()]
        return f"{' '.join([self.game, *options])}: {', '.join(names)}"


def crews(entrants):
    """Each hard mission, played by each of these in turn."""
    return [
        Match("toko-island", (entrant,) * 4, {"mission": mission, "level": "hard"}, at > 0)
        for mission in MISSIONS
        for at, entrant in enumerate(entrants)
    ]


def variants(game, ms):
    if game == "toko-island":
        tables = [{"mission": mission, "level": level} for mission in MISSIONS for level in LEVELS]
        tables += [
            {"mission": MISSIONS[at % len(MISSIONS)], "level": "hard", "token": token}
            for at, token in enumerate(SPECIALS)
        ]
        return [Match(game, (ms,) * (at % 4 + 1), options) for at, options in enumerate(tables)]
    info = wayfare.load(game).info
    tables = [(players, {}) for players in range(max(2, info.min_players), info.max_players + 1)]
    tables += [(3, {option.name: True}) for option in info.options if not option.solo]
    return [Match(game, (ms, *["normal"] * (seats - 1)), options) for seats, options in tables]


def matches(name, game, ms):
    team = game == "toko-island"
    if name == "yardstick":
        return [Match("tokaido", (ms or 200, "greedy", "greedy", "greedy"))]
    if name == "trophies":
        return crews([ms or 20])
    if name == "experts":
        return [Match("darwins-journey", (ms or 300,) * 3)]
    if name == "variants":
        return variants(game, ms or 20)
    if name == "learned" and team:
        return crews(["untuned policy", "tuned policy", "written", LEARNED_MS])
    if name == "learned":
        return [Match(game, (LEARNED_MS, "written"))]
    if name == "levels" and team:
        return crews(["easy", "normal", ms or 100])
    if name == "levels":
        pairs = [("easy", "random"), ("normal", "easy"), (ms or 100, "normal")]
        return [Match(game, pair) for pair in pairs]
    short = ms or 2
    return crews([short, 10 * short]) if team else [Match(game, (10 * short, short))]


def make_bot(entrant, game, seed):
    if entrant == "greedy":
        return Greedy()
    if entrant in ("untuned policy", "tuned policy"):
        return PolicyAlone(game, entrant == "tuned policy")
    if entrant == "written":
        written = game.general_strategy()
        return SearchBot(game, seed, LEARNED_MS, clock=time.process_time, strategy=written)
    if isinstance(entrant, str):
        return wayfare.make_bot(entrant, game, seed)
    return SearchBot(game, seed, think_ms=entrant, clock=time.process_time)


def luck(game, record):
    """By how much the draws after the deal beat their odds, in the forecast's chances.

    Its mean is zero whatever the forecast says, so taking it off a result adds no bias.
    """
    strategy, state, rng = game.strategy(), game.new_state(), wayfare.Rng()

    def chance_after(outcome):
        after = state.clone()
        after.apply(outcome)
        return strategy.advisor().chances(after, strategy.estimate(after, rng))[0]

    total = 0.0
    for name in record.actions:
        action = game.parse_action(name)
        if state.to_move() == wayfare.CHANCE and not name.startswith("deal"):
            for outcome, odds in state.chance_outcomes():
                total += ((outcome == action) - odds) * chance_after(outcome)
        state.apply(action)
    return total


def play(match, seed):
    """The first entrant's share of the trophy and of the win, its luck, its score, and the mean.

    In a game with no trophies the two shares are the same.
    """
    players = len(match.entrants)
    game = wayfare.load(match.game, players, **match.options)
    seat = seed % players
    seated = [match.entrants[(at - seat) % players] for at in range(players)]
    bots = [make_bot(entrant, game, seed * players + at) for at, entrant in enumerate(seated)]
    record = wayfare.play_game(game, bots, seed)
    team = game.info.cooperative
    end = wayfare.replay(record)
    shares = earned(end, "trophy")[seat], earned(end, "win")[seat]
    fortune = luck(game, record) if team else 0
    return *shares, fortune, record.scores[seat], statistics.fmean(record.scores)


def wilson(shares):
    share = intervals.wilson(statistics.fmean(shares), len(shares))
    return f"{share.value:.1%} ({share.low:.1%} to {share.high:.1%})"


def mean_interval(values, digits=1):
    half = student_t(len(values) - 1) * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.fmean(values):.{digits}f} ± {half:.{digits}f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("match", choices=MATCHES)
    parser.add_argument("--game", default="tokaido", help="for the last four matches")
    parser.add_argument("--option", help="a switch to turn on in every match, such as crossroads")
    parser.add_argument("--ms", type=float, help="the expert's time, if not the match's own")
    parser.add_argument("--only", default="", help="only the matches with this in their title")
    parser.add_argument("--games", type=int, default=120)
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first game's seed")
    parser.add_argument("--workers", type=int, default=1)
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.games)
    print(f"{'compiled' if wayfare.COMPILED else 'INTERPRETED'} engine, {args.games} games each")
    print("Brackets and ± give 95% intervals.")
    earlier, all_gains = [], {}
    with multiprocessing.Pool(args.workers) as pool:
        for match in matches(args.match, args.game, args.ms):
            if args.option:
                match.options[args.option] = True
            if args.only not in str(match):
                continue
            results = pool.map(partial(play, match), seeds, 1)
            shares, wins, lucks, scores, means = zip(*results, strict=True)
            figures = [f"wins {wilson(wins)}", f"score {mean_interval(scores)}"]
            if wayfare.load(match.game).info.trophies:
                figures.insert(0, f"trophies {wilson(shares)}")
            merited = [100 * (share - part) for share, part in zip(shares, lucks, strict=True)]
            if any(lucks):
                figures.append(f"trophies less luck {mean_interval(merited)}%")
            else:
                figures.append(f"table's mean {mean_interval(means)}")
            if match.follows and earlier:
                gains = [now - then for now, then in zip(merited, earlier, strict=True)]
                all_gains.setdefault(match.entrants[0], []).extend(gains)
                figures.append(f"a gain of {mean_interval(gains, 2)}")
            earlier = merited
            print(f"{match}\n    {', '.join(figures)}", flush=True)
    for entrant, gains in all_gains.items():
        print(f"The gain of {label(entrant)} over all missions: {mean_interval(gains, 2)} points")


if __name__ == "__main__":
    main()
