"""Crew cards: claiming one with a worker's seals, and copying one."""

from wayfare.games.darwins_journey.components.printed import CrewCard
from wayfare.games.darwins_journey.components.terms import FIRST_STUDENT, LAST_STUDENT, WorkerIndex
from wayfare.games.darwins_journey.rules.actions import CREW, for_student
from wayfare.games.darwins_journey.rules.gains import grant
from wayfare.games.darwins_journey.rules.player import Player, Worker
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.sets import excluding, listed, lowest, rest, set_of
from wayfare.kit.types import NONE, BitSet, Card


def can_claim(worker: Worker, card: CrewCard) -> bool:
    """A worker claims one card at most. Purple seals are wild, and knowledge is not."""
    return worker.crew == NONE and not worker.short_of(card.needs)


def may_be_met(position: Position, player: Player) -> BitSet:
    """No card can be claimed while every row is too short."""
    if player.longest_row < position.components.fewest_for_crew:
        return 0
    return player.unclaimed_crew


def add_claims(position: Position, player: Player, actions: list[int]) -> None:
    cards = may_be_met(position, player)
    while cards:
        card = lowest(cards)
        cards = rest(cards)
        for number in range(FIRST_STUDENT, LAST_STUDENT + 1):
            if can_claim(player.workers[number], position.components.crew[card]):
                actions.append(for_student(position.actions, CREW, card, number))


def closest_worker(position: Position, player: Player, card: Card) -> WorkerIndex:
    """The worker that lacks the fewest seals for a card and has room for them, or NONE."""
    needs = position.components.crew[card].needs
    closest: WorkerIndex = NONE
    fewest = needs.size + 1
    for number in range(FIRST_STUDENT, LAST_STUDENT + 1):
        worker = player.workers[number]
        short = worker.short_of(needs)
        has_room = worker.size + short <= position.components.seal_room
        if worker.crew == NONE and has_room and short < fewest:
            closest, fewest = number, short
    return closest


def claim(position: Position, player: Player, card: Card, number: WorkerIndex) -> None:
    player.unclaimed_crew = excluding(player.unclaimed_crew, card)
    player.set_worker(number, Worker(player.workers[number].seals, card))
    printed = position.components.crew[card]
    position.announce(
        {"kind": "crew_claimed", "seat": player.seat, "card": printed.name, "worker": number + 1}
    )
    grant(position, player, printed.effects)


def copyable(position: Position) -> BitSet:
    """Any unclaimed card in play but one that copies, so that every chain ends."""
    cards = [card for player in position.players for card in listed(player.unclaimed_crew)]
    return set_of([card for card in cards if not position.components.crew[card].copies])


def copy(position: Position, player: Player, card: Card) -> None:
    printed = position.components.crew[card]
    position.announce(
        {"kind": "crew_copied", "seat": player.seat, "card": printed.name, "worker": None}
    )
    grant(position, player, printed.effects)
