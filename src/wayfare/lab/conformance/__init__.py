"""What must hold of every game. Each check plays one seeded game and raises `AssertionError`.

A game in another package runs them all with `check_game`, or one a test from `CHECKS`.
"""

from collections.abc import Callable

from wayfare.core.game import Game
from wayfare.lab.conformance import contract, secrets

CHECKS: list[Callable[[Game, int], None]] = [
    contract.steps_are_well_formed,
    contract.playouts_end,
    contract.pieces_and_points_add_up,
    contract.names_and_records_round_trip,
    contract.copies_are_independent,
    contract.illegal_actions_change_nothing,
    contract.views_and_events_are_plain_data,
    secrets.confided_steps_stay_secret,
    secrets.resampled_games_look_the_same,
    secrets.unseen_steps_leave_no_trace,
    secrets.bots_play_legally_and_blind,
]


def check_game(game: Game, seed: int = 0) -> None:
    for check in CHECKS:
        check(game, seed)
