"""The academy: taking wax seals from the scrolls, and purple ones."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.effects import FREE_SEAL
from wayfare.games.darwins_journey.components.terms import SCROLL_WIDTH, ScrollPlace, WorkerIndex
from wayfare.games.darwins_journey.rules.actions import PURPLE, SEAL, for_student
from wayfare.games.darwins_journey.rules.player import Player, Worker
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.sequences import appended
from wayfare.kit.sets import including, offer
from wayfare.kit.types import NONE, BitSet


def has_room(position: Position, worker: Worker) -> bool:
    return worker.size < position.components.seal_room


def scroll_cost(position: Position, player: Player, place: ScrollPlace) -> i64:
    if player.free_scrolls:
        return 0
    return position.components.scroll_costs[place // SCROLL_WIDTH]


def seal_cost(
    position: Position, player: Player, task: Task, place: ScrollPlace, worker: Worker
) -> i64:
    """The scroll and the worker's leftmost free slot. A discount comes off the total."""
    if task.effect.kind == FREE_SEAL:
        return 0
    slot = position.components.seal_costs[worker.size]
    return max(scroll_cost(position, player, place) + slot - task.amount, 0)


def add_seals(
    position: Position, player: Player, task: Task, budget: i64, actions: list[int]
) -> None:
    for scroll in range(i64(len(position.components.scroll_costs))):
        left = scroll * SCROLL_WIDTH
        students = _students_who_can_pay(position, player, task, left, budget)
        for place in range(left, left + SCROLL_WIDTH):
            if students and position.scrolls[place] != NONE:
                offer(actions, for_student(position.actions, SEAL, place, 0), students)


def _students_who_can_pay(
    position: Position, player: Player, task: Task, place: ScrollPlace, budget: i64
) -> BitSet:
    found: BitSet = 0
    for number in range(i64(terms.FIRST_STUDENT), terms.LAST_STUDENT + 1):
        row = player.workers[number]
        if has_room(position, row) and seal_cost(position, player, task, place, row) <= budget:
            found = including(found, number)
    return found


def add_purple_seals(position: Position, player: Player, actions: list[int]) -> None:
    for number in range(i64(terms.FIRST_STUDENT), terms.LAST_STUDENT + 1):
        if position.purple_seals and has_room(position, player.workers[number]):
            actions.append(for_student(position.actions, PURPLE, 0, number))


def add_to_row(player: Player, number: WorkerIndex, seal: terms.Colour) -> None:
    worker = player.workers[number]
    trained = Worker(appended(worker.seals, seal), worker.crew)
    player.set_worker(number, trained)
    player.seals_taken += 1
    player.longest_row = max(player.longest_row, trained.size)


def take_seal(
    position: Position, player: Player, task: Task, place: ScrollPlace, number: WorkerIndex
) -> None:
    cost = seal_cost(position, player, task, place, player.workers[number])
    buy_seal(position, player, place, number, cost)


def buy_seal(
    position: Position, player: Player, place: ScrollPlace, number: WorkerIndex, cost: i64
) -> None:
    player.coins -= cost
    add_to_row(player, number, position.scrolls[place])
    position.scrolls[place] = NONE
    _announce_seal(position, player, number, place, cost)


def take_purple_seal(position: Position, player: Player, number: WorkerIndex) -> None:
    position.purple_seals -= 1
    add_to_row(player, number, terms.PURPLE)
    _announce_seal(position, player, number, NONE, 0)


def _announce_seal(
    position: Position, player: Player, number: WorkerIndex, place: ScrollPlace, cost: i64
) -> None:
    if position.journal is not None:
        position.announce(
            {
                "kind": "seal_taken",
                "seat": player.seat,
                "worker": number + 1,
                "seal": terms.SEAL_NAMES[player.workers[number].seals[-1]],
                "scroll": None if place == NONE else int(place // SCROLL_WIDTH + 1),
                "coins": cost,
            }
        )
