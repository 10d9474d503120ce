"""The order of play: who is asked what, from the set-up to the final scoring."""

from mypy_extensions import i64

from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, NOBODY
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules import (
    academy,
    chain,
    correspondence,
    crew,
    objectives,
    scoring,
)
from wayfare.games.darwins_journey.rules import actions as notation
from wayfare.games.darwins_journey.rules import crew_draft as draft
from wayfare.games.darwins_journey.rules import placing as diaries
from wayfare.games.darwins_journey.rules import setup as dealing
from wayfare.games.darwins_journey.rules.actions import Meaning
from wayfare.games.darwins_journey.rules.events import announce, report
from wayfare.games.darwins_journey.rules.placements import legal_placements
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import (
    ACTIONS,
    AFTER_GOAL,
    ASK_DONE,
    ASK_KEEP,
    ASK_NOTHING,
    ASK_PAIR,
    ASK_PLACE,
    ASK_TARGET,
    BEFORE_ENVELOPES,
    BEFORE_GOAL,
    CLEANUP,
    DRAFT,
    OVER,
    PAIRS,
    REWARDS,
    SETUP,
    Position,
    Tally,
)
from wayfare.kit.sets import appended, has, holds, is_member, lowest, nth, offer, set_of, size
from wayfare.kit.types import NONE


def legal_actions(position: Position) -> list[int]:
    asking = position.asking
    if asking >= ASK_PLACE:
        player = position.players[position.mover]
        if asking == ASK_PLACE:
            actions = legal_placements(position, player)
        else:
            actions = [notation.DONE] if asking == ASK_DONE else position.choices.copy()
        chain.add_claims(position, player, actions)
        if asking == ASK_TARGET and position.choices[-1] > actions[-1]:
            # A waiver onto the other metal is numbered after the claims.
            actions.sort()
        return actions
    actions = []
    if asking == ASK_KEEP:
        cards = draft.cards_held(position, position.mover)
        offer(actions, position.notation.start(notation.KEEP), cards)
    elif asking == ASK_PAIR:
        offer(actions, position.notation.start(notation.PAIR), draft.free_pairs(position))
    elif position.mover == CHANCE:
        offer(actions, position.first_outcome, position.pile)
    return actions


def is_legal(position: Position, action: i64) -> bool:
    """The commonest actions are checked without listing the others."""
    names = position.notation
    if position.mover == CHANCE:
        return is_member(position.pile, action - position.first_outcome)
    if position.asking == ASK_PLACE and names.is_placing(action):
        index, number = names.spot_and_worker(action)
        return diaries.can_place(position, position.players[position.mover], index, number)
    if position.tasks and holds(position.choices, action):
        return True
    if position.asking == ASK_KEEP:
        cards = draft.cards_held(position, position.mover)
        return is_member(cards, action - names.start(notation.KEEP))
    return holds(legal_actions(position), action)


def random_action(position: Position, rng: Rng) -> i64:
    if position.asking != ASK_PLACE and not position.tasks:
        return rng.choice(legal_actions(position))
    player = position.players[position.mover]
    claims: list[int] = []
    chain.add_claims(position, player, claims)
    if position.tasks:
        pick = rng.below(len(claims) + len(position.choices)) - len(claims)
        return claims[pick] if pick < 0 else position.choices[pick]
    # Trying pairs of spot and worker until one is legal is as fair as listing them, and quicker.
    spots = diaries.open_spots(position, player)
    spot_count, ready = size(spots), size(player.ready)
    while True:
        pick = rng.below(len(claims) + spot_count * ready) - len(claims)
        if pick < 0:
            return claims[pick]
        index, number = nth(spots, pick // ready), nth(player.ready, pick % ready)
        if diaries.can_place(position, player, index, number):
            return position.notation.placing(index, number)


def step(position: Position, action: i64) -> None:
    if position.journal is None:
        _step(position, action)
    else:
        position.tally = Tally()
        _step(position, action)
        position.tally = None


def _step(position: Position, action: i64) -> None:
    if position.mover == CHANCE:
        dealing.draw(position, action)
    elif position.notation.is_placing(action):
        index, number = position.notation.spot_and_worker(action)
        diaries.place(position, position.players[position.mover], index, number)
    else:
        decide(position, position.players[position.mover], position.notation.meanings[action])
    advance(position)


def decide(position: Position, player: Player, meaning: Meaning) -> None:
    verb = meaning.verb
    if verb == notation.CLAIM:
        objectives.claim(position, player, meaning.subject, meaning.detail, False)
    elif verb == notation.CREW:
        crew.claim(position, player, meaning.subject, meaning.detail)
    elif verb == notation.DONE:
        _hand_over(position)
    elif verb == notation.KEEP:
        draft.keep(position, player.seat, meaning.subject)
    elif verb == notation.PAIR:
        draft.take_pair(position, player, meaning.subject)
    else:
        chain.answer(position, player, meaning)


def advance(position: Position) -> None:
    """Does all that needs no decision and no draw."""
    while True:
        phase = position.phase
        if phase == ACTIONS or phase == REWARDS:
            player = position.players[position.mover]
            objectives.note_hopeful(position, player)
            if position.tasks and chain.ask_next(position, player):
                return
            if phase == ACTIONS and not position.has_placed:
                position.asking = ASK_PLACE
                return
            if chain.can_claim(position, player):
                position.asking = ASK_DONE
                return
            _hand_over(position)
        elif phase == OVER:
            _ask(position, NOBODY, ASK_NOTHING)
            return
        elif _prepare(position):
            return


def _ask(position: Position, mover: i64, asking: i64) -> bool:
    position.mover = mover
    position.asking = asking
    return True


def _prepare(position: Position) -> bool:
    """Asks for the next step before a round. False if it moved on to another phase instead."""
    players = position.parts.players
    if position.phase == SETUP or position.phase == CLEANUP:
        if dealing.find_draw(position):
            return _ask(position, CHANCE, ASK_NOTHING)
        if position.phase == SETUP:
            position.phase = DRAFT
        else:
            _start_round(position)
    elif position.phase == DRAFT:
        if position.hands and draft.current_pick(position) < terms.CREW_KEPT:
            return _ask(position, len(position.kept) % players, ASK_KEEP)
        draft.reveal_crew(position)
        position.phase = PAIRS
    else:
        if dealing.find_pair_draw(position):
            return _ask(position, CHANCE, ASK_NOTHING)
        free = draft.free_pairs(position)
        if size(free) > 1:
            return _ask(position, draft.pair_chooser(position), ASK_PAIR)
        draft.take_pair(position, position.players[position.order[0]], lowest(free))
        position.pairs = ()
        _start_round(position)
    return False


def _announce_round(position: Position, kind: str) -> None:
    if position.journal is not None:
        announce(position, kind, {"round": position.round, "order": list(position.order)})


def _start_round(position: Position) -> None:
    position.phase = ACTIONS
    position.pile = 0
    _announce_round(position, "round_started")
    _start_turn(position, 0)


def _start_turn(position: Position, turn: i64) -> None:
    position.turn = turn
    position.mover = position.order[turn]
    position.has_placed = False
    if position.journal is not None:
        report(position, position.players[position.mover], "turn_started", {})


def _hand_over(position: Position) -> None:
    """The mover has finished a turn, or a share of the reward phase."""
    if position.phase == REWARDS:
        _next_in_queue(position)
        return
    player = position.players[position.mover]
    if position.journal is not None and not player.ready:
        report(position, player, "out_of_workers", {})
    players = position.parts.players
    order: tuple[i64, ...] = position.order
    turn = position.turn
    for _ in range(players):
        turn += 1
        if turn == players:
            turn = 0
        if position.players[order[turn]].ready:
            _start_turn(position, turn)
            return
    _start_rewards(position)


def _start_rewards(position: Position) -> None:
    front = position.reserved_order
    if front:
        order = front
        moved = set_of(list(front))
        for seat in position.order:
            if not has(moved, seat):
                order = appended(order, seat)
        position.order = order
        position.reserved_order = ()
    position.phase = REWARDS
    position.reward_step = BEFORE_ENVELOPES
    position.queue = position.order
    position.turn = NONE
    _announce_round(position, "rewards_started")
    _next_in_queue(position)


def open_envelope(position: Position) -> i64:
    """The envelope that is being resolved, or NONE."""
    if position.phase == REWARDS and BEFORE_ENVELOPES < position.reward_step < BEFORE_GOAL:
        return position.reward_step - 1
    return NONE


def _next_in_queue(position: Position) -> None:
    position.turn += 1
    while position.turn == len(position.queue):
        if position.reward_step == AFTER_GOAL:
            _end_round(position)
            return
        _next_reward_step(position)
    position.mover = position.queue[position.turn]
    envelope = open_envelope(position)
    if envelope != NONE:
        correspondence.reward(position, position.players[position.mover], envelope)


def _next_reward_step(position: Position) -> None:
    if open_envelope(position) != NONE:
        correspondence.close_envelope(position, open_envelope(position))
    elif position.reward_step == BEFORE_GOAL:
        scoring.score_goal(position)
    position.reward_step += 1
    position.turn = 0
    if open_envelope(position) != NONE:
        correspondence.open_envelope(position, open_envelope(position))
    else:
        position.queue = position.order


def _end_round(position: Position) -> None:
    if position.round == terms.ROUNDS:
        position.phase = OVER
        scoring.score_end(position)
        return
    _announce_round(position, "cleaned_up")
    position.phase = CLEANUP
    position.round += 1
    for player in position.players:
        player.ready = player.hired
        player.worker_spots = [NONE] * terms.WORKERS
    position.occupied_spots = 0
    position.occupied_sections = 0
    position.penalised_spots = 0
    position.discarded_objectives |= position.display
    position.display = 0
    academy.slide_scrolls(position)
