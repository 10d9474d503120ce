"""Alfred's turn: he draws a card, and does its first possible option."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.alfred import CardOption
from wayfare.games.darwins_journey.components.printed import Spot
from wayfare.games.darwins_journey.components.terms import ALFRED
from wayfare.games.darwins_journey.rules import actions as verbs
from wayfare.games.darwins_journey.rules.alfred import effects, options, setup, tracks
from wayfare.games.darwins_journey.rules.alfred.agenda import Alfred
from wayfare.games.darwins_journey.rules.event_types import DarwinAlfredOption
from wayfare.games.darwins_journey.rules.position import ACTIONS
from wayfare.kit.actions import Meaning
from wayfare.kit.sequences import appended
from wayfare.kit.sets import covers, first, set_of, without
from wayfare.kit.types import NONE, Card


def must_reshuffle(alfred: Alfred) -> bool:
    """Drawn cards stay up, across rounds too, until both delivery cards are."""
    return covers(set_of(list(alfred.position.face_up)), alfred.parts.last_cards)


def find_draw(alfred: Alfred) -> bool:
    """Notes the cards to draw from, if his turn is just beginning."""
    position = alfred.position
    if position.phase != ACTIONS or position.has_placed:
        return False
    if must_reshuffle(alfred):
        position.face_up, position.option_done = (), NONE
        position.announce({"kind": "alfred_reshuffled", "seat": ALFRED})
    cards = without(first(len(alfred.parts.cards)), set_of(list(position.face_up)))
    position.pick_from(verbs.DRAW_ALFRED, cards)
    return True


def draw(alfred: Alfred, meaning: Meaning) -> None:
    if meaning.verb == verbs.DRAW_BONUS:
        setup.lay_bonus_cards(alfred, meaning.subject)
    else:
        _take_turn(alfred, meaning.subject)


def _take_turn(alfred: Alfred, card: Card) -> None:
    position, name = alfred.position, alfred.parts.card_names[card]
    position.mover, position.has_placed, position.pile = ALFRED, True, 0
    position.face_up = appended(position.face_up, card)
    position.announce({"kind": "alfred_drew", "seat": ALFRED, "card": name})
    for index, option in enumerate(alfred.parts.cards[card]):
        plan = options.plan_for(alfred, option)
        if alfred.is_watched():
            _announce_try(alfred, name, index, option, plan)
        if plan.failed is None:
            position.option_done = index
            return options.carry_out(alfred, option, plan)


def _announce_try(
    alfred: Alfred, card: str, index: i64, option: CardOption, plan: options.Plan
) -> None:
    alfred.position.announce(
        {
            "kind": "alfred_tried",
            "seat": ALFRED,
            "card": card,
            "index": index,
            "option": option_data(option),
            "failed": plan.failed,
            "passed": plan.passed,
            "worker": None if plan.worker == NONE else int(plan.worker + 1),
            "spot": None if plan.spot is None else plan.spot.name,
        }
    )


def option_data(option: CardOption) -> DarwinAlfredOption:
    data: DarwinAlfredOption = {"kind": terms.OPTION_KINDS[option.kind]}
    if option.workers:
        data["workers"] = [number + 1 for number in option.workers]
    if option.kind == terms.OPTION_SPECIAL and option.spot is not None:
        data["spot"] = option.spot.name
    return data


def take_lens_fee(alfred: Alfred, spot: Spot) -> None:
    """The fee for a player's worker on his lens may have been a coin too many."""
    if spot.lens_fee:
        tracks.spill_coins(alfred, spot.lens_fee[0].source)
        effects.perform(alfred, ())
