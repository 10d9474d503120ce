"""Wayfare's expert against OpenSpiel's Python ISMCTSBot, with the same CPU time a decision.

python benchmarks/versus_ismcts.py tokaido --games 40 --ms 100

Competitive games have two players who swap seats. In a cooperative one each bot plays alone.
ISMCTSBot has no clock, so its simulations are set from what its last ones cost, and time that it
did not use is added to its next decision. Its random rollouts run inside Wayfare's engine, which
gives it many times the simulations that OpenSpiel's own evaluator would.
"""

import argparse
import time

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import wayfare
from wayfare.adapters import openspiel
from wayfare.adapters.payoff import earned
from wayfare.bots.levels import SearchBot
from wayfare.cli.flags import parse_options
from wayfare.lab.intervals import Tally
from wayfare.lab.wording import percent, set_up, with_span

FEWEST_SIMULATIONS = 2


class EngineRollouts(mcts.RandomRolloutEvaluator):
    def __init__(self, seed):
        super().__init__()
        self.rng = wayfare.Rng(seed)

    def evaluate(self, state):
        end = state.engine.clone()
        end.playout(self.rng)
        return np.array(earned(end, "trophy"))


class Timed:
    """Keeps count of a bot's time on the decisions that had more than one action."""

    def __init__(self, seconds):
        self.budget = seconds
        self.seconds = 0.0
        self.decisions = 0
        self.wins, self.trophies, self.scores = Tally(), Tally(), Tally()

    def choose(self, state, seed):
        if len(state.legal_actions()) == 1:
            return state.legal_actions()[0]
        self.decisions += 1
        started = time.process_time()
        action = self.think(state, seed)
        self.seconds += time.process_time() - started
        return action


class Expert(Timed):
    def think(self, state, seed):
        bot = SearchBot(state.engine.game, seed, 1000 * self.budget, clock=time.process_time)
        return bot.choose(state.engine)


class Ismcts(Timed):
    def __init__(self, seconds, uct_c):
        super().__init__(seconds)
        self.uct_c = uct_c
        self.simulations = 0
        self.simulation_seconds = seconds / 10

    def think(self, state, seed):
        allowance = self.decisions * self.budget - self.seconds
        simulations = max(FEWEST_SIMULATIONS, round(allowance / self.simulation_seconds))
        random = np.random.RandomState(seed)
        bot = ismcts.ISMCTSBot(
            state.get_game(), EngineRollouts(seed), self.uct_c, simulations, random_state=random
        )
        started = time.process_time()
        action = bot.step(state)
        self.simulation_seconds = (time.process_time() - started) / simulations
        self.simulations += simulations
        return action


def play(game, seats, seed):
    state, rng = game.new_initial_state(), wayfare.Rng(seed)
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(state.engine.sample_chance(rng))
        else:
            state.apply_action(seats[state.current_player()].choose(state, rng.word()))
    for seat, bot in enumerate(seats):
        bot.wins.add([earned(state.engine, "win")[seat]])
        bot.trophies.add([earned(state.engine, "trophy")[seat]])
        bot.scores.add([state.engine.scores()[seat]])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=wayfare.game_names())
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--ms", type=float, default=100, help="CPU time a decision")
    parser.add_argument("--uct-c", type=float, default=0.7, help="ISMCTSBot's exploration")
    parser.add_argument("--option", "-o", action="append", metavar="NAME=VALUE")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()

    info = wayfare.load(asked.game).info
    alone, aim = info.cooperative, {"reward": "trophy"} if info.trophies else {}
    name = dict(zip(wayfare.game_names(), openspiel.register(), strict=True))[asked.game]
    parameters = {"players": 1 if alone else 2, **aim, **parse_options(asked.option)}
    game = pyspiel.load_game(name, parameters)
    ours, theirs = Expert(asked.ms / 1000), Ismcts(asked.ms / 1000, asked.uct_c)
    for number in range(asked.games):
        pair = [theirs, ours] if number % 2 else [ours, theirs]
        for seats in ([ours], [theirs]) if alone else [pair]:
            play(game, seats, asked.seed + number)

    engine = "compiled" if wayfare.COMPILED else "plain Python"
    print(f"{set_up(game.engine)}: {asked.games} games, {engine}, with 95% intervals")
    for label, bot in (("expert", ours), ("ISMCTSBot", theirs)):
        trophies = f"trophies {with_span(bot.trophies.share(), percent)}, " if aim else ""
        print(
            f"{label:10} {trophies}wins {with_span(bot.wins.share(), percent)}, "
            f"score {with_span(bot.scores.mean())}, "
            f"{1000 * bot.seconds / bot.decisions:.0f} ms a decision"
        )
    print(f"ISMCTSBot ran {theirs.simulations / theirs.decisions:.0f} simulations a decision.")


if __name__ == "__main__":
    main()
