"""Matches between checkpoints. Each plays by its policy alone, which is quick."""

from dataclasses import dataclass

import numpy as np

from wayfare.adapters.payoff import earned, has_rivals
from wayfare.core.evaluator import next_choice
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.kit.network.batch import Batch
from wayfare.kit.network.model import Network
from wayfare.kit.network.weights_file import Weights
from wayfare.kit.sets import has


@dataclass(frozen=True)
class Job:
    """`challenger` has half of the seats on the whole, and `others` the rest.

    One seat against copies would mislead: in some games, copies get in each other's way.
    """

    game: Game
    challenger: Weights
    others: Weights
    games: int
    seed: int


def play(job: Job) -> list[float]:
    """The challenger's share of each game's win."""
    game, rng, noise = job.game, Rng(job.seed), np.random.default_rng(job.seed)
    strategy = game.general_strategy()
    batches = [Batch(Network(game, weights)) for weights in (job.others, job.challenger)]
    states = [game.new_state() for _ in range(job.games)]
    # A bit for each of its seats. Each second game swaps the sides.
    everyone = 2**game.players - 1
    seats: list[int] = []
    for table in range(job.games):
        mixed = everyone ^ seats[-1] if table % 2 else 1 + rng.below(everyone - 1)
        seats.append(mixed if has_rivals(game) else everyone)
    choices = {table: next_choice(state, strategy, rng) for table, state in enumerate(states)}
    while choices := {table: actions for table, actions in choices.items() if actions}:
        sides: tuple[list[int], list[int]] = [], []
        for table in choices:
            sides[has(seats[table], states[table].to_move())].append(table)
        for batch, tables in zip(batches, sides, strict=True):
            for table in tables:
                batch.add(states[table], states[table].to_move())
            for table, hidden in zip(tables, batch.run()[0] if tables else [], strict=True):
                actions = choices[table]
                # The noise breaks ties, so that an untrained network plays at random.
                logits = batch.network.logits(hidden, actions) + 1e-4 * noise.random(len(actions))
                states[table].step(actions[logits.argmax()])
                choices[table] = next_choice(states[table], strategy, rng)
    if not has_rivals(game):
        return [earned(state, "trophy")[0] for state in states]
    return [
        sum(share for seat, share in enumerate(earned(state, "trophy")) if has(own, seat))
        for state, own in zip(states, seats, strict=True)
    ]
