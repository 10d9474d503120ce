"""`wayfare review`: the coach's lesson from a game record."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import track

import wayfare
from wayfare.bots import coach
from wayfare.bots.coach.english import points, sentences
from wayfare.bots.coach.habits import Habit
from wayfare.bots.coach.lessons import Lesson, MarkedMove
from wayfare.bots.coach.remarks import goal_of
from wayfare.bots.coach.study import FAULTS
from wayfare.catalog import find_game
from wayfare.cli import flags, output
from wayfare.core.advisor import Advisor
from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.core.text_tables import plain_table

LISTED_MARKS = 3
LISTED_HABITS = 3
SUMMED_TIMES = 3
HEADINGS = ("", "accuracy", "inaccuracies", "mistakes", "blunders", "lost by play", "luck")


def review(
    file: Annotated[Path, typer.Argument(help="A game record.")],
    player: flags.Player = None,
    game: flags.GameFile = None,
    seed: flags.Seed = 0,
    as_json: flags.AsJson = False,
) -> None:
    """Review a game: each player's accuracy, luck, habits and costliest moves."""
    if game is not None:
        find_game(game)
    record = wayfare.load_record(file)
    played = Game.of(wayfare.replay(record))
    seats = seats_named(record, player)
    actions = [played.parse_action(name) for name in record.actions]
    decisions = list(coach.decisions(played, actions))
    quiet = not output.stderr.is_terminal
    steps = track(decisions, "Reviewing", console=output.stderr, transient=True, disable=quiet)
    lesson = coach.summarise([coach.review(decision, seed) for decision in steps], played)
    if as_json:
        output.print_json(lesson | {"marks": [m for m in lesson["marks"] if m["seat"] in seats]})
        return
    names = [output.printable(name) for name in record.seat_names()]
    for line in _told(lesson, played, names, seats):
        typer.echo(line)


def seats_named(record: wayfare.Record, player: str | None) -> list[int]:
    """By a name, or else by a number from 1. With neither, all."""
    names = record.seat_names()
    seats = [seat for seat, name in enumerate(names) if (player or name).lower() == name.lower()]
    seats = seats or [seat for seat in range(len(names)) if player == str(seat + 1)]
    if not seats:
        listed = output.printable(", ".join(names))
        raise OptionError(f"There is no player {player!r} in this game. There are: {listed}.")
    return seats


def _told(lesson: Lesson, game: Game, names: Sequence[str], seats: list[int]) -> Iterator[str]:
    advisor = game.strategy().advisor()

    def amount(chance: float, score: float, sign: str = "") -> str:
        """A team plays for a result, and anyone else for points."""
        is_team = game.info.cooperative
        return f"{round(100 * chance):{sign}}%" if is_team else f"{round(score):{sign}}"

    rows = []
    for seat, report in enumerate(lesson["seats"]):
        grades = [mark["grade"] for mark in lesson["marks"] if mark["seat"] == seat]
        accuracy, play, luck = report["accuracy"], report["play"], report["luck"]
        rows.append(
            [
                names[seat],
                "" if accuracy is None else f"{accuracy}%",
                *(str(grades.count(grade)) for grade in FAULTS),
                amount(-play["chance"], -play["points"]),
                amount(luck["chance"], luck["points"], "+") if luck else "",
            ]
        )
    yield plain_table(HEADINGS, rows)
    unit = "the chance of success" if game.info.cooperative else "points"
    yield f"Play and luck are in {unit}. A step counts the actions and draws before a move."
    if best := lesson["best_move"]:
        move = f"{names[best['seat']]}'s '{best['played']}' at step {best['step']}"
        why = advisor.reason_words(best["why"]) if best["why"] else ""
        yield "\n" + sentences(f"the best move was {move}", why)
    for seat in seats:
        marks = [mark for mark in lesson["marks"] if mark["seat"] == seat]
        yield f"\n{names[seat]}" + ("" if marks else ": no move was clearly worse than another.")
        for habit in lesson["seats"][seat]["habits"][:LISTED_HABITS]:
            did = advisor.habit_words(habit["name"])
            times = "Twice" if habit["times"] == 2 else f"{habit['times']} times"
            yield f"  {times} you {did}{_cost(habit, game, advisor)}."
        for mark in marks[:LISTED_MARKS]:
            yield from _told_mark(mark, game, advisor)


def _cost(habit: Habit, game: Game, advisor: Advisor) -> str:
    """A sum of many would count over and over a chance that stayed open."""
    times = habit["times"] if habit["times"] > SUMMED_TIMES else 1
    cost, bonus, lost = habit["cost"] / times, habit["bonus"] / times, habit["points"] / times
    if cost >= 0.01 and (game.info.cooperative or lost <= 0.5):
        amount = f"{cost:.0%} of a {goal_of(game)}"
    elif bonus >= 0.01:
        amount = f"{bonus:.0%} of a {advisor.bonus} result"
    elif lost > 0.5:
        amount = points(round(lost))
    else:
        return ""
    return f", which cost about {amount}{' each time' if times > 1 else ''}"


def _told_mark(mark: MarkedMove, game: Game, advisor: Advisor) -> Iterator[str]:
    why = advisor.reason_words(mark["why"]) if mark["why"] else ""
    yield f"  Step {mark['step']}, {mark['grade']}: '{mark['played']}'."
    yield "    " + sentences(f"better was '{mark['better']}'", why)
    if figures := coach.in_english(mark["remarks"], game):
        yield f"    {figures}"
