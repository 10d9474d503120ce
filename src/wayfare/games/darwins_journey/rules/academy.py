"""Wax seals: the scrolls, the purple seals and the workers' rows."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.terms import (
    FIRST_STUDENT,
    LAST_STUDENT,
    PURPLE,
    SCROLL_WIDTH,
    SEAL_NAMES,
)
from wayfare.games.darwins_journey.rules import actions as notation
from wayfare.games.darwins_journey.rules.events import report
from wayfare.games.darwins_journey.rules.player import Player, Worker
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.sets import appended, offer, only, replaced
from wayfare.kit.types import NONE


def scroll_cost(position: Position, player: Player, place: i64) -> i64:
    if player.free_scrolls:
        return 0
    return position.parts.scroll_costs[place // SCROLL_WIDTH]


def seal_cost(position: Position, player: Player, task: Task, place: i64, worker: Worker) -> i64:
    if task.effect.kind == fx.FREE_SEAL:
        return 0
    slot: i64 = position.parts.seal_costs[worker.size]
    cost = scroll_cost(position, player, place) + slot - task.amount
    return max(cost, 0)


def add_seals(
    position: Position, player: Player, task: Task, budget: i64, actions: list[int]
) -> None:
    scrolls: list[i64] = position.scrolls
    base = position.notation.for_student(notation.SEAL, 0, 0)
    students: i64 = 0
    for place, seal in enumerate(scrolls):
        # The seals of a scroll cost the same.
        if place % SCROLL_WIDTH == 0:
            students = _students_who_can_pay(position, player, task, place, budget)
        if seal != NONE:
            offer(actions, base + place * notation.STUDENTS, students)


def _students_who_can_pay(
    position: Position, player: Player, task: Task, place: i64, budget: i64
) -> i64:
    found: i64 = 0
    for number in range(FIRST_STUDENT, LAST_STUDENT + 1):
        worker = player.workers[number]
        has_room = worker.size < position.parts.seal_room
        if has_room and seal_cost(position, player, task, place, worker) <= budget:
            found |= only(number)
    return found


def add_purple_seals(position: Position, player: Player, actions: list[int]) -> None:
    for number in range(FIRST_STUDENT, LAST_STUDENT + 1):
        if position.purple_seals and player.workers[number].size < position.parts.seal_room:
            actions.append(position.notation.for_student(notation.PURPLE, 0, number))


def add_to_row(player: Player, number: i64, seal: i64) -> None:
    worker = player.workers[number]
    trained = Worker(appended(worker.seals, seal), worker.crew)
    player.workers = replaced(player.workers, number, trained)
    player.seals_taken += 1
    player.longest_row = max(player.longest_row, worker.size + 1)


def take_seal(position: Position, player: Player, task: Task, place: i64, number: i64) -> None:
    seal: i64 = position.scrolls[place]
    cost = seal_cost(position, player, task, place, player.workers[number])
    player.coins -= cost
    position.scrolls[place] = NONE
    add_to_row(player, number, seal)
    if position.journal is not None:
        scroll = place // SCROLL_WIDTH + 1
        facts = {"worker": number + 1, "seal": SEAL_NAMES[seal], "scroll": scroll, "coins": cost}
        report(position, player, "seal_taken", facts)


def take_purple_seal(position: Position, player: Player, number: i64) -> None:
    position.purple_seals -= 1
    add_to_row(player, number, PURPLE)
    if position.journal is not None:
        facts = {"worker": number + 1, "seal": "purple", "scroll": None, "coins": 0}
        report(position, player, "seal_taken", facts)


def slide_scrolls(position: Position) -> None:
    """The top scroll's seals leave, and the rest slide up their columns as far as they can."""
    scrolls: list[i64] = position.scrolls
    slid = [NONE] * len(scrolls)
    for column in range(SCROLL_WIDTH):
        if scrolls[column] != NONE:
            position.seals_boxed += 1
        free: i64 = column
        for place in range(free + SCROLL_WIDTH, len(slid), SCROLL_WIDTH):
            if scrolls[place] != NONE:
                slid[free] = scrolls[place]
                free += SCROLL_WIDTH
    position.scrolls = slid
