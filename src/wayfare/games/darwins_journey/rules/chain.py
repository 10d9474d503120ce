"""Runs the stack of tasks: finds the next decision in a chain, and carries out the answer."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.effects import Effect
from wayfare.games.darwins_journey.rules import academy, correspondence, crew, museum, objectives
from wayfare.games.darwins_journey.rules import actions as notation
from wayfare.games.darwins_journey.rules import campsites as camps
from wayfare.games.darwins_journey.rules import movement as travel
from wayfare.games.darwins_journey.rules import placing as diaries
from wayfare.games.darwins_journey.rules.actions import Meaning
from wayfare.games.darwins_journey.rules.events import report, report_skip
from wayfare.games.darwins_journey.rules.gains import apply_gain, grant, research
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import (
    ASK_BLOCKED,
    ASK_ORDER,
    ASK_TARGET,
    Position,
    Task,
)
from wayfare.kit.sets import first, holds, offer, only
from wayfare.kit.types import NONE


def _may_claim(position: Position, player: Player) -> bool:
    """False at most steps, and quickly."""
    return objectives.hopeful(player) != 0 or crew.hopeful(position, player) != 0


def add_claims(position: Position, player: Player, actions: list[int]) -> None:
    if _may_claim(position, player):
        objectives.add_claims(position, player, notation.CLAIM, player.coins, actions)
        crew.add_claims(position, player, actions)


def can_claim(position: Position, player: Player) -> bool:
    if not _may_claim(position, player):
        return False
    actions: list[int] = []
    add_claims(position, player, actions)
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
    if kind == fx.EXPLORE or kind == fx.NAVIGATE or kind == fx.SHIP_TO_BEAGLE:
        travel.add_moves(position, player, task, actions)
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
            if option.kind < fx.FIRST_ACTION or is_doable(position, player, option, budget):
                _add_use(position, option, uses)
        actions.extend(sorted(uses))
    else:
        verb, targets = _simple_targets(position, player, effect, budget)
        offer(actions, position.notation.start(verb), targets)


def _simple_targets(
    position: Position, player: Player, effect: Effect, budget: i64
) -> tuple[i64, i64]:
    """The verb and the set of targets of an effect that points at one thing."""
    kind = effect.kind
    if kind == fx.UNLOCK or kind == fx.FREE_UNLOCK:
        return notation.UNLOCK, diaries.unlockable(position, player, budget, kind == fx.FREE_UNLOCK)
    if kind == fx.DELIVER:
        return notation.DELIVER, museum.deliverable(position, player)
    if kind == fx.REPEAT_DELIVERY:
        return notation.DELIVER, museum.repeatable(position, player)
    if kind == fx.CAMP or kind == fx.TENT_ANYWHERE:
        sites = camps_in_reach(position, effect)
        return notation.TENT, camps.pitchable(position, player, sites, budget)
    if kind == fx.REPEAT_CAMP:
        return notation.REVISIT, player.camps
    if kind == fx.LOCKED_ACTION:
        return notation.BORROW, diaries.borrowable(position)
    if kind == fx.PLACE_EXPLORER:
        return notation.LAND, travel.unvisited_islands(position, player)
    if kind == fx.COPY_CREW:
        return notation.COPY, crew.copyable(position)
    return notation.RESEARCH, museum.researchable(position, player, kind)


def camps_in_reach(position: Position, effect: Effect) -> i64:
    return only(effect.item) if effect.kind == fx.CAMP else first(len(position.parts.camps))


def is_doable(position: Position, player: Player, effect: Effect, budget: i64) -> bool:
    actions: list[int] = []
    add_targets(position, player, Task(effect, 0), budget, actions)
    return len(actions) > 0


def is_wasted(position: Position, player: Player, index: i64, number: i64) -> bool:
    """Whether a legal placement has nothing that could be used as things stand."""
    spot = position.parts.spots[index]
    offer = position.offer_at(spot)
    worker = player.workers[number]
    budget = player.coins - diaries.penalty(position, player, spot)
    knowledge = player.knowledge - worker.short_of(offer.needs)
    for effect in offer.by_distinction[diaries.distinction(position.parts, worker)]:
        step: Effect | None = effect
        while step is not None and (step is effect or not step.is_priced()):
            if step.kind < fx.FIRST_ACTION:
                return False
            if step.price_knowledge <= knowledge and is_doable(position, player, step, budget):
                return False
            step = step.then
    return True


def _add_use(position: Position, effect: Effect, uses: list[int]) -> None:
    action = position.notation.start(notation.USE) + effect.wording
    if not holds(uses, action):
        uses.append(action)


def top_group(position: Position) -> i64:
    """The index of the first task with the highest level."""
    return group_below(position, len(position.tasks))


def group_below(position: Position, end: i64) -> i64:
    """The start of the group that ends just before this index."""
    tasks = position.tasks
    index = end - 1
    while index > 0 and tasks[index - 1].level == tasks[index].level:
        index -= 1
    return index


def ask_next(position: Position, player: Player) -> bool:
    """Works down the stack until the player has a say. False if it ran out first."""
    tasks = position.tasks
    while tasks:
        start = top_group(position)
        if _apply_a_gain(position, player, start):
            continue
        if _ask_about_group(position, player, start):
            return True
        if can_claim(position, player):
            position.asking = ASK_BLOCKED
            position.choices = [notation.SKIP]
            return True
        _skip_group(position, player, start, True)
    return False


def _apply_a_gain(position: Position, player: Player, index: i64) -> bool:
    while index < len(position.tasks):
        if position.tasks[index].effect.kind < fx.FIRST_ACTION:
            _apply_gains(position, player, position.pop_task(index).effect)
            return True
        index += 1
    return False


def _apply_gains(position: Position, player: Player, effect: Effect) -> None:
    """A gain and those that follow it, up to an action. A gain has no price."""
    step: Effect | None = effect
    while step is not None and step.kind < fx.FIRST_ACTION:
        apply_gain(position, player, step)
        step = step.then
    if step is not None:
        position.tasks.append(Task(step, position.next_level()))


def _ask_about_group(position: Position, player: Player, index: i64) -> bool:
    """Asks for a target, or for the order if the group has different things that can be done."""
    tasks = position.tasks
    focus: i64 = NONE
    uses: list[int] | None = None
    while index < len(tasks):
        task = tasks[index]
        if focus == NONE or task.effect.wording != tasks[focus].effect.wording:
            choices = [notation.SKIP]
            add_targets(position, player, task, player.coins, choices)
            if len(choices) > 1 and focus == NONE:
                focus = index
                position.choices = choices
            elif len(choices) > 1:
                if uses is None:
                    uses = [notation.SKIP]
                _add_use(position, tasks[focus].effect, uses)
                _add_use(position, task.effect, uses)
        index += 1
    if uses is None:
        position.asking = ASK_TARGET
        position.focus = focus
    else:
        position.asking = ASK_ORDER
        uses.sort()
        position.choices = uses
    return focus != NONE


def _begin(position: Position, player: Player, index: i64) -> Task:
    """Takes a task off the stack, pays its price and queues what follows it."""
    task = position.pop_task(index)
    effect = task.effect
    if not task.begun:
        if effect.is_priced():
            player.coins -= effect.price_coins
            player.knowledge -= effect.price_knowledge
            if position.journal is not None:
                price = {"coins": effect.price_coins, "knowledge": effect.price_knowledge}
                report(position, player, "paid", price)
        if effect.then is not None:
            position.tasks.append(Task(effect.then, position.next_level()))
    return task


def _skip(position: Position, player: Player, task: Task, level: i64, forced: bool) -> None:
    if position.journal is not None:
        report_skip(position, player, task, forced)
    later = task.after_skip()
    if later is not None:
        position.tasks.append(Task(later, level))


def _skip_group(position: Position, player: Player, start: i64, forced: bool) -> None:
    tasks = position.tasks
    left = len(tasks) - start
    level = tasks[start].level
    while left:
        _skip(position, player, position.pop_task(start), level, forced)
        left -= 1


def answer(position: Position, player: Player, meaning: Meaning) -> None:
    """Carries out any action of a decision about tasks, other than a claim."""
    if position.asking == ASK_TARGET:
        if meaning.verb == notation.SKIP:
            task = position.pop_task(position.focus)
            _skip(position, player, task, position.next_level(), False)
        else:
            _carry_out(position, player, _begin(position, player, position.focus), meaning)
    elif meaning.verb == notation.SKIP:
        _skip_group(position, player, top_group(position), position.asking == ASK_BLOCKED)
    else:
        task = position.pop_task(task_worded(position, meaning.subject))
        position.tasks.append(Task(task.effect, position.next_level()))


def task_worded(position: Position, wording: i64) -> i64:
    index = top_group(position)
    while position.tasks[index].effect.wording != wording:
        index += 1
    return index


def option_worded(effect: Effect, wording: i64) -> Effect:
    return next(option for option in effect.options if option.wording == wording)


def _carry_out(position: Position, player: Player, task: Task, meaning: Meaning) -> None:
    verb, subject, detail = meaning.verb, meaning.subject, meaning.detail
    if verb == notation.MOVE:
        travel.move(position, player, task, subject, detail)
    elif verb == notation.STAMP:
        correspondence.send(position, player, task, subject, detail)
    elif verb == notation.SEAL:
        academy.take_seal(position, player, task, subject, detail)
    elif verb == notation.PURPLE:
        academy.take_purple_seal(position, player, detail)
    elif verb == notation.UNLOCK:
        diaries.unlock(position, player, subject, task.effect.kind == fx.FREE_UNLOCK)
    elif verb == notation.BORROW:
        diaries.borrow(position, player, subject)
    elif verb == notation.TENT:
        camps.pitch(position, player, subject)
    elif verb == notation.REVISIT:
        camps.revisit(position, player, subject)
    elif verb == notation.LAND:
        travel.land(position, player, subject)
    elif verb == notation.DELIVER:
        museum.deliver(position, player, subject)
    elif verb == notation.RESEARCH:
        research(position, player, subject)
    elif verb == notation.TAKE:
        objectives.take(position, player, subject, detail)
    elif verb == notation.WAIVE or verb == notation.WAIVE_ACROSS:
        objectives.claim(position, player, subject, detail, True)
    elif verb == notation.COPY:
        crew.copy(position, player, subject)
    else:
        grant(position, player, (option_worded(task.effect, subject),))
