"""The clean-up between rounds, and filling the objective display and the scrolls."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.terms import SCROLL_WIDTH
from wayfare.games.darwins_journey.rules.actions import DRAW_OBJECTIVE, DRAW_SEAL
from wayfare.games.darwins_journey.rules.events import announce_round
from wayfare.games.darwins_journey.rules.position import CLEANUP, Position
from wayfare.kit.sequences import add, holds, index_of
from wayfare.kit.sets import common, including, size, union
from wayfare.kit.types import NONE, BitSet


def clean_up(position: Position) -> None:
    """The Beagle moves on, the workers return, and the display is discarded."""
    announce_round(position, "cleaned_up")
    position.phase = CLEANUP
    position.round += 1
    for player in position.players:
        player.ready = player.hired
        for number in range(i64(terms.WORKERS)):
            player.worker_spots[number] = NONE
    position.occupied_spots = position.penalised_spots = 0
    position.discarded_objectives = union(position.discarded_objectives, position.display)
    position.display = 0
    _slide_scrolls(position)


def _slide_scrolls(position: Position) -> None:
    """The top scroll's seals leave the game, and the rest slide up as far as they can."""
    scrolls = position.scrolls
    slid: list[terms.Colour] = [NONE] * len(scrolls)
    for column in range(i64(SCROLL_WIDTH)):
        if scrolls[column] != NONE:
            position.seals_boxed += 1
        free = column
        for place in range(column + SCROLL_WIDTH, len(slid), SCROLL_WIDTH):
            if scrolls[place] != NONE:
                slid[free] = scrolls[place]
                free += SCROLL_WIDTH
    position.scrolls = slid


def find_refill(position: Position) -> bool:
    """Notes the draw that is due: objectives of each metal, then seals while they last."""
    for deck in position.components.decks:
        if size(common(position.display, deck)) < position.components.displayed:
            position.pick_from(DRAW_OBJECTIVE, common(position.undrawn_objectives, deck))
            return True
    colours: BitSet = 0
    for colour, seals in enumerate(position.seal_supply):
        if seals:
            colours = including(colours, colour)
    position.pick_from(DRAW_SEAL, colours)
    return colours != 0 and holds(position.scrolls, NONE)


def refill_scroll(position: Position, colour: terms.Colour) -> None:
    position.scrolls[index_of(position.scrolls, NONE)] = colour
    add(position.seal_supply, colour, -1)
