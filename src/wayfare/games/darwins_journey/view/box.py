"""Darwin's Journey on cardboard: the tiles to lay out, and a score pad for the final scoring."""

from collections.abc import Iterable, Sequence
from typing import Protocol, cast

from wayfare.core.box import Dealt, Totals, step_at_random
from wayfare.core.rng import Rng
from wayfare.core.score_pad import ScorePad, Sheet
from wayfare.core.state import State
from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules import scoring, setup
from wayfare.games.darwins_journey.rules.actions import scroll_place
from wayfare.games.darwins_journey.rules.alfred.agenda import Alfred
from wayfare.games.darwins_journey.rules.alfred.setup import bonus_cards
from wayfare.games.darwins_journey.rules.events import crew_names
from wayfare.games.darwins_journey.rules.player import Player, Worker
from wayfare.games.darwins_journey.rules.position import ASK_KEEP, ASK_PAIR, Position
from wayfare.kit.sets import listed, set_of
from wayfare.kit.types import NONE

# The rules set no end to these, so they only catch a slip of the thumb.
MOST_ON_THE_TRACK = 399
MOST_COINS = 199
MOST_KNOWLEDGE = 49
MOST_OTHER_BOOKS = 49
FINAL_SOURCES = range(terms.FROM_OBJECTIVES, terms.FROM_KNOWLEDGE + 1)


class Named(Protocol):
    @property
    def name(self) -> str: ...


def _names(pieces: Sequence[Named], chosen: Iterable[int]) -> list[str]:
    return [pieces[one].name for one in chosen]


class DarwinBox:
    def deal(self, state: State, rng: Rng) -> list[Dealt]:
        position = cast(Position, state)
        components = position.components
        while position.asking not in (ASK_KEEP, ASK_PAIR):
            step_at_random(position, rng)
        hands = position.hands or [player.crew for player in position.players]
        what, secret = "draft" if position.hands else "crew", len(position.hands) > 1
        crews = [
            Dealt(what, crew_names(position, hand), seat=seat, secret=secret)
            for seat, hand in enumerate(hands[: components.players])
        ]
        scrolls = {at: seal for at, seal in enumerate(position.scrolls) if seal != NONE}
        # The draft is played out only to reach the draws that follow it.
        while position.asking != ASK_PAIR:
            step_at_random(position, rng)
        sites = [site.name for site in components.sites]
        dealt = [
            Dealt("order", [str(seat) for seat in position.order]),
            Dealt("specials", _names(components.specials, position.specials)),
            Dealt("correspondence", _names(components.correspondence, position.envelopes)),
            Dealt("goals", _names(components.goals, position.goals)),
            Dealt("map", _names(components.specimens, position.site_specimens), sites),
            Dealt("museum", _names(components.specimens, listed(position.museum))),
            Dealt("display", _names(components.objectives, listed(position.display))),
            Dealt(
                "scrolls",
                [terms.COLOUR_NAMES[seal] for seal in scrolls.values()],
                [scroll_place(at) for at in scrolls],
            ),
            *crews,
            *(Dealt("pair", setup.pair_names(position, at)) for at in range(components.sides)),
        ]
        if components.alfred is not None:
            while position.first_bonus == NONE:
                step_at_random(position, rng)
            cards = bonus_cards(Alfred(position))
            dealt.append(Dealt("bonus", list(cards), [str(space) for space in cards.values()]))
        return [one for one in dealt if one.items]

    def add_up(self, state: State, pad: ScorePad) -> Totals:
        position = cast(Position, state)
        rows = position.components.museum_rows
        position.museum = sum(rows[: pad.shared.count("museum.rows", len(rows))])
        for player in position.players:
            _read_board(position, pad.next_sheet(), player)
        pad.check_unique("crew.cards")
        scoring.score_end(position)
        sources = [_sources(player) for player in position.players]
        crews, alfred = state.characters(), state.opponent_score()
        return Totals(state.scores(), state.winners(), sources, crews, opponent_score=alfred)


def _sources(player: Player) -> dict[str, int]:
    final: dict[str, int] = {terms.SCORE_SOURCES[one]: player.points[one] for one in FINAL_SOURCES}
    return {"track": player.score - sum(final.values()), **final}


def _read_board(position: Position, sheet: Sheet, player: Player) -> None:
    components, is_alfred = position.components, position.is_alfred(player.seat)
    player.score = sheet.count("track.points", MOST_ON_THE_TRACK)
    player.evolution = sheet.count("track.evolution", components.last_step)
    if position.game.custom_components is not None:
        player.extra_books = sheet.count("track.books", MOST_OTHER_BOOKS)
    for worker in range(0 if is_alfred else terms.FIRST_STUDENT, terms.LAST_STUDENT + 1):
        name = terms.ROW_LETTERS[worker] if is_alfred else worker + 1
        seals = sheet.count(f"seals.{name}", components.seal_room, least=1)
        player.set_worker(worker, Worker((terms.PURPLE,) * seals))
    player.tents_left -= sheet.count("left.tents", player.tents_left)
    if is_alfred and components.alfred is not None:
        player.coins = sheet.count("left.coins", components.alfred.max_coins)
        return
    player.coins = sheet.count("left.coins", MOST_COINS)
    player.knowledge = sheet.count("left.knowledge", MOST_KNOWLEDGE)
    slots = sheet.some("objectives.slots", [slot.name for slot in components.slots])
    player.slots_claimed = set_of(slots)
    rewards = [effect for slot in slots for effect in components.slots[slot].effects]
    player.extra_books += sum(effect.amount for effect in rewards if effect.kind == fx.BOOK)
    crew = [card.name for card in components.crew]
    player.crew = set_of(sheet.some("crew.cards", crew, terms.CREW_KEPT))
