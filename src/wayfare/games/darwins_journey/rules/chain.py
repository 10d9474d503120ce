"""Chains of effects: finds the next decision on the stack of tasks, and carries out the answer."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components.effects import Effect
from wayfare.games.darwins_journey.rules import (
    academy,
    campsites,
    correspondence,
    crew,
    exploration,
    legality,
    museum,
    navigation,
    objectives,
    unlocking,
)
from wayfare.games.darwins_journey.rules import actions as verbs
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules.events import announce_skip
from wayfare.games.darwins_journey.rules.gains import apply_gain, grant, pay, research
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.actions import Meaning
from wayfare.kit.pending import next_level, take, top_group
from wayfare.kit.types import NONE


def ask_next(position: Position, player: Player) -> bool:
    """Works down the stack until the player has a say. False if it ran out first."""
    while position.tasks:
        start = top_group(position.tasks)
        if _apply_a_gain(position, player, start):
            continue
        if _ask_about_group(position, player, start):
            return True
        # An action with no target is skipped, unless a claim might still give it one.
        if legality.can_claim(position, player):
            position.asking = at.ASK_BLOCKED
            position.choices = [verbs.SKIP]
            return True
        _skip_group(position, player, start, True)
    return False


def _do_next(position: Position, effect: Effect) -> None:
    position.tasks.append(Task(effect, next_level(position.tasks)))


def _apply_a_gain(position: Position, player: Player, start: i64) -> bool:
    """A gain and those that follow it, up to an action. A gain has no price."""
    for index in range(start, i64(len(position.tasks))):
        if position.tasks[index].effect.is_gain:
            effect: Effect | None = take(position.tasks, index).effect
            while effect is not None and effect.is_gain:
                apply_gain(position, player, effect)
                effect = effect.then
            if effect is not None:
                _do_next(position, effect)
            return True
    return False


def _ask_about_group(position: Position, player: Player, start: i64) -> bool:
    """Asks for a target, or for the order if the group has different things that can be done."""
    tasks = position.tasks
    focus: i64 = NONE
    uses: list[int] | None = None
    for index in range(start, i64(len(tasks))):
        task = tasks[index]
        if focus == NONE:
            position.choices = [verbs.SKIP]
            legality.add_targets(position, player, task, player.coins, position.choices)
            if len(position.choices) > 1:
                focus = index
        elif task.effect.wording == tasks[focus].effect.wording:
            continue
        elif legality.has_target(position, player, task, player.coins):
            uses = uses or [verbs.SKIP]
            legality.add_use(position, tasks[focus].effect, uses)
            legality.add_use(position, task.effect, uses)
    if uses is None:
        position.asking = at.ASK_TARGET
        position.focus = focus
    else:
        position.asking = at.ASK_ORDER
        position.choices = sorted(uses)
    return focus != NONE


def _begin(position: Position, player: Player) -> Task:
    """Takes the task in focus off the stack, pays its price and queues what follows it."""
    task = take(position.tasks, position.focus)
    effect = task.effect
    if not task.begun and effect.is_priced():
        pay(position, player, effect.price_coins, effect.price_knowledge)
    if not task.begun and effect.then is not None:
        _do_next(position, effect.then)
    return task


def _skip(position: Position, player: Player, task: Task, level: i64, forced: bool) -> None:
    later = task.after_skip()
    if later is not None:
        position.tasks.append(Task(later, level))
    announce_skip(position, player.seat, task, forced)


def _skip_group(position: Position, player: Player, start: i64, forced: bool) -> None:
    level, count = position.tasks[start].level, len(position.tasks) - start
    for _ in range(count):
        _skip(position, player, take(position.tasks, start), level, forced)


def answer(position: Position, player: Player, meaning: Meaning) -> None:
    """Carries out any action of a decision about tasks, other than a claim."""
    tasks = position.tasks
    if position.asking == at.ASK_TARGET and meaning.verb == verbs.SKIP:
        task = take(tasks, position.focus)
        _skip(position, player, task, next_level(tasks), False)
    elif position.asking == at.ASK_TARGET:
        _carry_out(position, player, _begin(position, player), meaning)
    elif meaning.verb == verbs.SKIP:
        _skip_group(position, player, top_group(tasks), position.asking == at.ASK_BLOCKED)
    else:
        _do_next(position, take(tasks, task_worded(position, meaning.subject)).effect)


def task_worded(position: Position, wording: i64) -> i64:
    index = top_group(position.tasks)
    while position.tasks[index].effect.wording != wording:
        index += 1
    return index


def option_worded(effect: Effect, wording: i64) -> Effect:
    return next(option for option in effect.options if option.wording == wording)


def _carry_out(position: Position, player: Player, task: Task, meaning: Meaning) -> None:
    verb, subject, detail = meaning.verb, meaning.subject, meaning.detail
    if verb == verbs.MOVE and subject == position.components.ocean:
        navigation.navigate(position, player, task, navigation.route_to(position, player, detail))
    elif verb == verbs.MOVE:
        route = exploration.route_to(position, player, subject, detail)
        exploration.explore(position, player, task, route)
    elif verb == verbs.STAMP:
        correspondence.send(position, player, task, subject, detail)
    elif verb == verbs.SEAL:
        academy.take_seal(position, player, task, subject, detail)
    elif verb == verbs.PURPLE:
        academy.take_purple_seal(position, player, detail)
    elif verb == verbs.UNLOCK:
        unlocking.unlock(position, player, task, position.components.spots[subject])
    elif verb == verbs.BORROW:
        unlocking.borrow(position, player, position.components.spots[subject])
    elif verb == verbs.TENT:
        campsites.pitch(position, player, subject)
    elif verb == verbs.REVISIT:
        grant(position, player, campsites.revisit(position, player, subject))
    elif verb == verbs.LAND:
        exploration.land(position, player, subject)
    elif verb == verbs.DELIVER:
        museum.deliver(position, player, subject)
    elif verb == verbs.RESEARCH:
        research(position, player, subject)
    elif verb == verbs.TAKE:
        objectives.take(position, player, subject, detail)
    elif verb == verbs.WAIVE or verb == verbs.WAIVE_ACROSS:
        objectives.claim(position, player, subject, detail, "objective_waived")
    elif verb == verbs.COPY:
        crew.copy(position, player, subject)
    else:
        grant(position, player, (option_worded(task.effect, subject),))
