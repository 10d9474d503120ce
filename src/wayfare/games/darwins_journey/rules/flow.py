"""The order of play: who is asked what, from the set-up to the final scoring."""

from mypy_extensions import i64

from wayfare.core.state import CHANCE, NOBODY
from wayfare.games.darwins_journey.components.terms import ROUNDS
from wayfare.games.darwins_journey.rules import actions as verbs
from wayfare.games.darwins_journey.rules import (
    chain,
    cleanup,
    crew,
    crew_draft,
    events,
    legality,
    objectives,
    placing,
    rewards,
    scoring,
    setup,
)
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules.alfred import effects, turns
from wayfare.games.darwins_journey.rules.alfred import setup as alfreds_setup
from wayfare.games.darwins_journey.rules.alfred.agenda import Alfred
from wayfare.games.darwins_journey.rules.gains import grant
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.actions import Meaning
from wayfare.kit.sets import size
from wayfare.kit.types import NONE, Action, Seat


def step(position: Position, action: Action) -> None:
    if position.journal is None:
        carry_out(position, position.actions.meanings[action])
        return advance(position)
    told = len(position.journal)
    carry_out(position, position.actions.meanings[action])
    advance(position)
    position.journal[told:] = events.condensed(position.journal[told:])


def carry_out(position: Position, meaning: Meaning) -> None:
    """Hands an action to its heading's file."""
    verb, subject = meaning.verb, meaning.subject
    if verb == verbs.DRAW_CREW:
        return crew_draft.deal(position, subject)
    if verb >= verbs.DRAW_BONUS:
        return turns.draw(Alfred(position), meaning)
    if position.mover == CHANCE:
        return setup.draw(position, meaning)
    player = position.players[position.mover]
    if verb == verbs.PLACE:
        spot = position.components.spots[subject]
        placing.place(position, player, spot, meaning.detail)
        if position.components.alfred is not None:
            turns.take_lens_fee(Alfred(position), spot)
    elif verb == verbs.CLAIM:
        objectives.claim(position, player, subject, meaning.detail, "objective_claimed")
    elif verb == verbs.CREW:
        crew.claim(position, player, subject, meaning.detail)
    elif verb == verbs.DONE:
        _hand_over(position)
    elif verb == verbs.KEEP:
        crew_draft.keep(position, player.seat, subject)
    elif verb == verbs.PAIR:
        setup.take_pair(position, player, subject)
    else:
        chain.answer(position, player, meaning)


def advance(position: Position) -> None:
    """Does all that needs no decision and no draw."""
    while True:
        if position.phase == at.ACTIONS or position.phase == at.REWARDS:
            if _ask_mover(position):
                return
            _hand_over(position)
        elif _prepare(position):
            return


def _ask_mover(position: Position) -> bool:
    """False if nothing is left of the mover's turn, or share of the reward phase."""
    if position.is_alfred(position.mover):
        return turns.find_draw(Alfred(position)) and _ask(position, CHANCE, at.ASK_NOTHING)
    player = position.players[position.mover]
    objectives.rule_out(position, player)
    if position.tasks and chain.ask_next(position, player):
        return True
    if position.phase == at.ACTIONS and not position.has_placed:
        position.asking = at.ASK_PLACE
        return True
    # While a claim is open, the turn ends only when the player says so.
    position.asking = at.ASK_DONE
    return legality.can_claim(position, player)


def _ask(position: Position, mover: Seat, asking: at.Question) -> bool:
    position.mover = mover
    position.asking = asking
    return True


def _prepare(position: Position) -> bool:
    """Asks for the next step outside a round. False if it moved on to another phase instead."""
    if position.phase == at.SETUP:
        if setup.find_draw(position):
            return _ask(position, CHANCE, at.ASK_NOTHING)
        position.phase = at.DRAFT
    elif position.phase == at.DRAFT:
        if crew_draft.goes_on(position):
            seat = crew_draft.picker(position)
            position.pick_from(verbs.KEEP, crew_draft.cards_held(position, seat))
            return _ask(position, seat, at.ASK_KEEP)
        crew_draft.reveal_crew(position)
        position.phase = at.STARTING_OBJECTIVES
    elif position.phase == at.STARTING_OBJECTIVES:
        if setup.find_pair_draw(position):
            return _ask(position, CHANCE, at.ASK_NOTHING)
        position.pick_from(verbs.PAIR, setup.free_pairs(position))
        if size(position.pile) > 1:
            # Pairs are chosen in reverse turn order.
            return _ask(position, position.order[size(position.pile) - 1], at.ASK_PAIR)
        if alfreds_setup.find_draw(position):
            return _ask(position, CHANCE, at.ASK_NOTHING)
        setup.give_last_pair(position)
        _start_round(position)
    elif position.phase == at.CLEANUP:
        if cleanup.find_refill(position):
            return _ask(position, CHANCE, at.ASK_NOTHING)
        _start_round(position)
    else:
        return _ask(position, NOBODY, at.ASK_NOTHING)
    return False


def _start_round(position: Position) -> None:
    position.phase = at.ACTIONS
    position.pile = 0
    events.announce_round(position, "round_started")
    _start_turn(position, 0)


def _start_turn(position: Position, turn: i64) -> None:
    position.turn = turn
    position.mover = position.order[turn]
    position.has_placed = False
    if position.journal is not None:
        position.announce({"kind": "turn_started", "seat": position.mover})


def _start_next_turn(position: Position) -> bool:
    """A player passes only when out of workers. False once all have."""
    if position.journal is not None and not position.players[position.mover].ready:
        position.announce({"kind": "out_of_workers", "seat": position.mover})
    turn = position.turn
    for _ in position.players:
        turn = (turn + 1) % position.components.sides
        if position.players[position.order[turn]].ready:
            _start_turn(position, turn)
            return True
    return False


def _reward_mover(position: Position) -> None:
    if position.is_alfred(position.mover):
        effects.perform(Alfred(position), rewards.award(position))
    else:
        grant(position, position.players[position.mover], rewards.award(position))


def _hand_over(position: Position) -> None:
    """The mover has finished a turn, or a share of the reward phase."""
    if position.phase == at.ACTIONS:
        if _start_next_turn(position):
            return
        rewards.start(position)
    if rewards.serve_next(position):
        if rewards.open_envelope(position) != NONE:
            _reward_mover(position)
    elif position.round == ROUNDS:
        scoring.score_end(position)
    else:
        cleanup.clean_up(position)
