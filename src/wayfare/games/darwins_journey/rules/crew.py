"""Claiming and copying crew cards."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components.terms import FIRST_STUDENT, LAST_STUDENT
from wayfare.games.darwins_journey.rules import actions as notation
from wayfare.games.darwins_journey.rules.events import report
from wayfare.games.darwins_journey.rules.gains import grant
from wayfare.games.darwins_journey.rules.player import Player, Worker
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.sets import lowest, only, replaced, rest
from wayfare.kit.types import NONE


def hopeful(position: Position, player: Player) -> i64:
    """The cards that may be open to a claim."""
    if player.longest_row < position.parts.fewest_for_crew:
        return 0
    return player.unclaimed_crew


def add_claims(position: Position, player: Player, actions: list[int]) -> None:
    cards = hopeful(position, player)
    while cards:
        card = lowest(cards)
        cards = rest(cards)
        needs = position.parts.crew[card].needs
        for number in range(FIRST_STUDENT, LAST_STUDENT + 1):
            worker = player.workers[number]
            if worker.crew == NONE and not worker.short_of(needs):
                actions.append(position.notation.for_student(notation.CREW, card, number))


def closest_worker(position: Position, player: Player, card: i64) -> i64:
    """The worker that lacks the fewest seals for a card and has room for them, or NONE."""
    needs = position.parts.crew[card].needs
    closest: i64 = NONE
    fewest = needs.total + 1
    for number in range(FIRST_STUDENT, LAST_STUDENT + 1):
        worker = player.workers[number]
        short = worker.short_of(needs)
        has_room = worker.size + short <= position.parts.seal_room
        if worker.crew == NONE and has_room and short < fewest:
            closest, fewest = number, short
    return closest


def claim(position: Position, player: Player, card: i64, number: i64) -> None:
    player.unclaimed_crew &= ~only(card)
    player.workers = replaced(player.workers, number, Worker(player.workers[number].seals, card))
    printed = position.parts.crew[card]
    if position.journal is not None:
        report(position, player, "crew_claimed", {"card": printed.name, "worker": number + 1})
    grant(position, player, printed.effects)


def copyable(position: Position) -> i64:
    cards: i64 = 0
    for player in position.players:
        cards |= player.unclaimed_crew
    return cards & ~position.parts.copying_crew


def copy(position: Position, player: Player, card: i64) -> None:
    printed = position.parts.crew[card]
    if position.journal is not None:
        report(position, player, "crew_copied", {"card": printed.name, "worker": None})
    grant(position, player, printed.effects)
