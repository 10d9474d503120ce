"""Finds puzzles on the workers, in games that bots play or in people's own."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count, islice

from wayfare.bots import coach
from wayfare.bots.coach.puzzle_files import Puzzle
from wayfare.bots.coach.puzzles import puzzles_in, showing_all
from wayfare.catalog import game_of
from wayfare.core.errors import WayfareError
from wayfare.core.game import Game
from wayfare.core.record import Record
from wayfare.core.rng import Rng
from wayfare.lab.pools import AnyPool
from wayfare.play import play_game
from wayfare.workers.process import Worker

# More would share too much of one position.
MOST_A_GAME = 2
OBVIOUS_SHARE = 0.1
# After so many games in a row with no puzzle, there are taken to be none.
BARREN_GAMES = 200


def from_self_play(pool: AnyPool, game: Game, seed: int) -> Iterator[Puzzle]:
    """Without end, and in an order that depends only on the seed."""
    rng, barren = Rng(seed), 0
    calls = (partial(_self_played, showing_all(game), rng.word()) for _ in count())
    for found in _in_order(pool, calls):
        barren = 0 if found else barren + 1
        if barren == BARREN_GAMES:
            raise WayfareError(
                f"{barren} games in a row had no position with one clearly best move."
            )
        yield from found


def from_mistakes(
    pool: AnyPool, games: Iterable[tuple[Record, list[int]]], seed: int
) -> Iterator[Puzzle]:
    """Each record comes with the seats whose mistakes are wanted."""
    for found in _in_order(pool, (partial(_missed, *game, seed) for game in games)):
        yield from found


def _in_order(pool: AnyPool, calls: Iterable[Callable[[], list[Puzzle]]]) -> Iterator[list[Puzzle]]:
    def task(
        number: int, call: Callable[[], list[Puzzle]], worker: Worker
    ) -> tuple[int, list[Puzzle]]:
        return number, worker.call(call)

    early: dict[int, list[Puzzle]] = {}
    due = 0
    for number, found in pool.run(partial(task, *numbered) for numbered in enumerate(calls)):
        early[number] = found
        while due in early:
            yield early.pop(due)
            due += 1


def _self_played(game: Game, seed: int) -> list[Puzzle]:
    """`normal` leaves positions more like people's than the expert does."""
    record = play_game(game, ["normal"] * game.players, seed)
    actions = [game.parse_action(name) for name in record.actions]
    decisions = list(coach.decisions(game, actions))
    Rng(seed).shuffle(decisions)
    return list(islice(puzzles_in(actions, decisions, seed, OBVIOUS_SHARE), MOST_A_GAME))


def _missed(record: Record, seats: list[int], seed: int) -> list[Puzzle]:
    game = showing_all(game_of(record))
    actions = [game.parse_action(name) for name in record.actions]
    own = (one for one in coach.decisions(game, actions) if one.state.to_move() in seats)
    judged = ((one, coach.review(one, seed).judgement) for one in own)
    faults = (one for one, judgement in judged if judgement and judgement.fault)
    return [
        puzzle
        for puzzle in puzzles_in(actions, faults, seed)
        if record.actions[len(puzzle.record.actions)] not in puzzle.answers
    ]
