"""What is legal now, and the odds of the draw that is due. Each heading's file says why."""

from mypy_extensions import i64

from wayfare.core.rng import Rng
from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.terms import SpotIndex, WorkerIndex
from wayfare.games.darwins_journey.rules import (
    academy,
    campsites,
    correspondence,
    crew,
    exploration,
    museum,
    navigation,
    objectives,
    placements,
    placing,
    unlocking,
)
from wayfare.games.darwins_journey.rules import actions as verbs
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.deck import even_outcomes, weighted_draw, weighted_outcomes
from wayfare.kit.sequences import holds
from wayfare.kit.sets import has, nth, offer, size
from wayfare.kit.types import Action, BitSet, Verb


def legal_actions(position: Position) -> list[int]:
    asking = position.asking
    if asking < at.ASK_PLACE:
        picks: list[int] = []
        offer(picks, position.actions.first(position.pile_verb), position.pile)
        return picks
    player = position.players[position.mover]
    if asking == at.ASK_PLACE:
        actions = placements.legal_placements(position, player)
    else:
        actions = [verbs.DONE] if asking == at.ASK_DONE else position.choices.copy()
    if _may_claim(position, player):
        _add_claims(position, player, actions)
        if asking == at.ASK_TARGET and position.choices[-1] > actions[-1]:
            # A waiver onto the other metal is numbered after the claims.
            actions.sort()
    return actions


def is_legal(position: Position, action: Action) -> bool:
    """The commonest actions are checked without listing the others."""
    if not 0 <= action < len(position.actions.meanings):
        return False
    meaning = position.actions.meanings[action]
    if position.asking < at.ASK_PLACE:
        return meaning.verb == position.pile_verb and has(position.pile, meaning.subject)
    if position.asking == at.ASK_PLACE and meaning.verb == verbs.PLACE:
        return _can_place(position, meaning.subject, meaning.detail)
    if position.tasks and holds(position.choices, action):
        return True
    return holds(legal_actions(position), action)


def _can_place(position: Position, index: SpotIndex, number: WorkerIndex) -> bool:
    player, spot = position.players[position.mover], position.components.spots[index]
    return has(player.ready, number) and placing.why_barred(position, player, spot, number) is None


def random_action(position: Position, rng: Rng) -> Action:
    """As fair as a choice from `legal_actions`, which `test_whole_games.py` checks."""
    if position.asking != at.ASK_PLACE and not position.tasks:
        return rng.choice(legal_actions(position))
    player = position.players[position.mover]
    claims: list[int] = []
    _add_claims(position, player, claims)
    if position.tasks:
        pick = rng.below(len(claims) + len(position.choices)) - len(claims)
        return claims[pick] if pick < 0 else position.choices[pick]
    # Trying pairs of spot and worker until one is legal is quicker than listing them.
    spots = placements.open_spots(position, player)
    spot_count, ready = size(spots), size(player.ready)
    while True:
        pick = rng.below(len(claims) + spot_count * ready) - len(claims)
        if pick < 0:
            return claims[pick]
        index, number = nth(spots, pick // ready), nth(player.ready, pick % ready)
        if _can_place(position, index, number):
            return verbs.placing(index, number)


def chance_outcomes(position: Position) -> list[tuple[int, float]]:
    first = position.actions.first(position.pile_verb)
    if position.pile_verb == verbs.DRAW_SEAL:
        return weighted_outcomes(position.seal_supply, first)
    return even_outcomes(position.pile, first)


def random_outcome(position: Position, rng: Rng) -> Action:
    first = position.actions.first(position.pile_verb)
    if position.pile_verb == verbs.DRAW_SEAL:
        return first + weighted_draw(position.seal_supply, rng)
    return first + nth(position.pile, rng.below(size(position.pile)))


def _may_claim(position: Position, player: Player) -> bool:
    """False at most steps, and quickly."""
    return objectives.may_be_met(player) != 0 or crew.may_be_met(position, player) != 0


def _add_claims(position: Position, player: Player, actions: list[int]) -> None:
    objectives.add_claims(position, player, player.coins, actions)
    crew.add_claims(position, player, actions)


def can_claim(position: Position, player: Player) -> bool:
    if not _may_claim(position, player):
        return False
    actions: list[int] = []
    _add_claims(position, player, actions)
    return len(actions) > 0


def has_target(position: Position, player: Player, task: Task, budget: i64) -> bool:
    actions: list[int] = []
    add_targets(position, player, task, budget, actions)
    return len(actions) > 0


def add_targets(
    position: Position, player: Player, task: Task, budget: i64, actions: list[int]
) -> None:
    """Appends the actions that carry out a task with `budget` coins, in ascending order."""
    effect = task.effect
    if not task.begun:
        budget -= effect.price_coins
        if budget < 0 or effect.price_knowledge > player.knowledge:
            return
    kind = effect.kind
    if kind == fx.EXPLORE:
        exploration.add_moves(position, player, task, actions)
    elif kind == fx.NAVIGATE or kind == fx.SHIP_TO_BEAGLE:
        navigation.add_moves(position, player, task, actions)
    elif kind == fx.STAMPS:
        correspondence.add_stamps(position, player, task, actions)
    elif kind == fx.ACADEMY or kind == fx.FREE_SEAL:
        academy.add_seals(position, player, task, budget, actions)
    elif kind == fx.PURPLE_SEAL:
        academy.add_purple_seals(position, player, actions)
    elif kind == fx.OBJECTIVE:
        objectives.add_takes(position, player, budget, actions)
    elif kind == fx.WAIVE_OBJECTIVE:
        objectives.add_waivers(position, player, budget, actions)
    elif kind == fx.EITHER:
        uses: list[int] = []
        for option in effect.options:
            if option.is_gain or has_target(position, player, Task(option, 0), budget):
                add_use(position, option, uses)
        actions.extend(sorted(uses))
    else:
        verb, targets = _simple_targets(position, player, task, budget)
        offer(actions, position.actions.first(verb), targets)


def _simple_targets(
    position: Position, player: Player, task: Task, budget: i64
) -> tuple[Verb, BitSet]:
    """For an effect that points at one thing."""
    kind = task.effect.kind
    if kind == fx.UNLOCK or kind == fx.FREE_UNLOCK:
        return verbs.UNLOCK, unlocking.unlockable(position, player, task, budget)
    if kind == fx.DELIVER:
        return verbs.DELIVER, museum.deliverable(position, player)
    if kind == fx.REPEAT_DELIVERY:
        return verbs.DELIVER, museum.repeatable(position, player)
    if kind == fx.CAMP or kind == fx.TENT_ANYWHERE:
        camps = campsites.in_reach(position, task.effect)
        return verbs.TENT, campsites.pitchable(position, player, camps, budget)
    if kind == fx.REPEAT_CAMP:
        return verbs.REVISIT, player.camps
    if kind == fx.LOCKED_ACTION:
        return verbs.BORROW, unlocking.borrowable(position)
    if kind == fx.PLACE_EXPLORER:
        return verbs.LAND, exploration.unvisited_islands(position, player)
    if kind == fx.COPY_CREW:
        return verbs.COPY, crew.copyable(position)
    return verbs.RESEARCH, museum.researchable(position, player, kind)


def add_use(position: Position, effect: fx.Effect, uses: list[int]) -> None:
    action = position.actions.number(verbs.USE, effect.wording)
    if not holds(uses, action):
        uses.append(action)
