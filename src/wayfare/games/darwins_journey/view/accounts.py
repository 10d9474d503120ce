"""What an action points at, what it costs, and the effects that are printed for it."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.printed import Effects
from wayfare.games.darwins_journey.rules import academy, chain, museum
from wayfare.games.darwins_journey.rules import actions as notation
from wayfare.games.darwins_journey.rules import campsites as camps
from wayfare.games.darwins_journey.rules import crew_draft as draft
from wayfare.games.darwins_journey.rules import movement as travel
from wayfare.games.darwins_journey.rules import placing as diaries
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules.actions import Meaning
from wayfare.games.darwins_journey.rules.events import Data, printed_effects
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.types import NONE


class Account:
    """What an action would do, whether or not the player can afford it."""

    def __init__(self) -> None:
        self.target: Data = {}
        self.coins = 0
        self.knowledge = 0
        self.cost_parts: list[Data] = []
        # What it is sure to give, and what it grants for the player to use if they can.
        self.effects: list[Data] = []
        self.grants: Effects = ()
        # The waiting tasks that it takes up or gives up.
        self.tasks: list[Task] = []
        self.details: Data = {}

    def charge(self, reason: str, coins: int) -> None:
        if coins:
            self.coins += coins
            self.cost_parts.append({"reason": reason, "coins": coins})

    def gain(self, kind: int, amount: int) -> None:
        if amount:
            self.effects.append({"kind": fx.KINDS[kind], "amount": amount})

    def cost(self) -> Data:
        return {"coins": self.coins, "knowledge": self.knowledge, "parts": self.cost_parts}


def account_for(position: Position, action: i64) -> Account:
    meaning = position.notation.meanings[action]
    player = position.players[position.mover]
    verb, subject = meaning.verb, meaning.subject
    account = Account()
    if verb == notation.PLACE:
        _placing(position, player, subject, meaning.detail, account)
    elif verb == notation.CLAIM or verb == notation.CREW or verb == notation.KEEP:
        _card_or_tile(position, player, meaning, account)
    elif verb == notation.PAIR:
        account.target = {"pair": subject + 1, "objectives": draft.pair_names(position, subject)}
    elif verb == notation.SKIP:
        alone = position.asking == at.ASK_TARGET
        tasks = position.tasks
        account.tasks = [tasks[position.focus]] if alone else tasks[chain.top_group(position) :]
    elif position.asking == at.ASK_ORDER:
        account.tasks = [position.tasks[chain.task_worded(position, subject)]]
    elif verb != notation.DONE:
        task = position.tasks[position.focus]
        if not task.begun:
            account.charge("price", task.effect.price_coins)
            account.knowledge = task.effect.price_knowledge
        _target(position, player, task, meaning, account)
    return account


def price_placing(
    position: Position, player: Player, index: i64, number: i64, account: Account
) -> None:
    spot = position.parts.spots[index]
    account.target = {"worker": number + 1, "spot": spot.name}
    account.charge("penalty", diaries.penalty(position, player, spot))
    account.knowledge = player.workers[number].short_of(position.offer_at(spot).needs)


def _placing(position: Position, player: Player, index: i64, number: i64, account: Account) -> None:
    spot = position.parts.spots[index]
    offer = position.offer_at(spot)
    worker = player.workers[number]
    earned = 0 if spot.takes_anyone else diaries.distinction(position.parts, worker)
    price_placing(position, player, index, number, account)
    account.grants = offer.by_distinction[earned]
    account.details["distinction"] = terms.DISTINCTIONS[earned]
    owner = diaries.lens_owner(position, index)
    if owner != NONE and owner != player.seat:
        account.details["lens_owner"] = owner


def _card_or_tile(position: Position, player: Player, meaning: Meaning, account: Account) -> None:
    parts = position.parts
    verb = meaning.verb
    if verb == notation.CREW or verb == notation.KEEP or verb == notation.COPY:
        account.target["crew"] = parts.crew[meaning.subject].name
        if verb == notation.KEEP:
            account.effects = printed_effects(parts.crew[meaning.subject].effects)
        else:
            account.grants = parts.crew[meaning.subject].effects
        if verb == notation.CREW:
            account.target["worker"] = meaning.detail + 1
        return
    account.target["objective"] = parts.objectives[meaning.subject].name
    slot = meaning.detail
    if slot != NONE:
        account.charge("slot", parts.slots[slot].cost)
    elif verb != notation.TAKE:
        slot = player.slot_tiles.index(meaning.subject)
    if slot != NONE:
        account.target["slot"] = parts.slots[slot].name
        if verb != notation.TAKE:
            account.grants = parts.slots[slot].effects


def _target(
    position: Position, player: Player, task: Task, meaning: Meaning, account: Account
) -> None:
    parts = position.parts
    verb, subject, detail = meaning.verb, meaning.subject, meaning.detail
    if verb == notation.MOVE:
        _moving(position, player, subject, detail, account)
    elif verb == notation.USE:
        account.grants = (chain.option_worded(task.effect, subject),)
    elif verb == notation.STAMP:
        used = subject == terms.USED_STAMPS
        account.target = {"stack": 0 if used else subject + 1, "envelope": detail + 1}
        if not used and player.stacks[subject] == 1:
            account.grants = parts.stack_rewards[subject]
    elif verb == notation.SEAL:
        _sealing(position, player, task, subject, detail, account)
    elif verb == notation.PURPLE:
        account.target = {"seal": "purple", "worker": detail + 1}
    elif verb == notation.UNLOCK or verb == notation.BORROW:
        spot = parts.spots[subject]
        account.target["spot"] = spot.name
        account.charge("unlock", spot.unlock_cost if task.effect.kind == fx.UNLOCK else 0)
        account.grants = position.offer_at(spot).effects
    elif verb == notation.TENT or verb == notation.REVISIT:
        account.target["space"] = parts.camps[subject].name
        account.grants = parts.camps[subject].effects
        if verb == notation.TENT:
            account.charge("camp", max(0, camps.spot_cost(position, subject)))
            account.grants = camps.pitch_effects(position, player, subject)
    elif verb == notation.LAND:
        track = parts.tracks[subject]
        account.target = {"track": track.name, "space": track.spaces[0].name}
    elif verb == notation.DELIVER or verb == notation.RESEARCH:
        account.target["specimen"] = parts.specimens[subject].name
        if verb == notation.DELIVER:
            account.gain(fx.COINS, museum.delivery_coins(position, subject))
            steps = museum.delivery_steps(position, subject)
            account.gain(fx.EVOLUTION, min(steps, parts.last_step - player.evolution))
    else:
        _card_or_tile(position, player, meaning, account)


def _moving(position: Position, player: Player, index: i64, goal: i64, account: Account) -> None:
    track = position.parts.tracks[index]
    jumped = travel.jumped_spaces(position, player, index)
    steps = travel.distance(track, player.at[index], goal, jumped)
    path = travel.route(track, player.at[index], goal, steps, jumped)
    account.target = {"track": track.name, "space": track.spaces[goal].name}
    account.details = {"path": [space.name for space in path], "steps": steps}
    markers = track.spaces[goal].markers_passed - track.spaces[player.at[index]].markers_passed
    if markers:
        account.details["markers"] = markers
    for space in path:
        if space.ribbon != NONE and position.ribbon_takers[space.ribbon] == NONE:
            account.effects += printed_effects(space.ribbon_effects)
        if space.banner != NONE and player.at[space.banner] == NONE:
            island = position.parts.tracks[space.banner].name
            account.effects.append({"kind": "place_explorer", "amount": 0, "item": island})
    if goal == track.end and travel.nobody_at_end(position, index):
        account.effects += printed_effects(track.finish)
    account.grants = track.spaces[goal].effects


def _sealing(
    position: Position, player: Player, task: Task, place: i64, number: i64, account: Account
) -> None:
    account.target = {
        "scroll": place // terms.SCROLL_WIDTH + 1,
        "place": place % terms.SCROLL_WIDTH + 1,
        "seal": terms.SEAL_NAMES[position.scrolls[place]],
        "worker": number + 1,
    }
    worker = player.workers[number]
    scroll = academy.scroll_cost(position, player, place)
    slot: i64 = position.parts.seal_costs[worker.size]
    account.charge("scroll", scroll)
    account.charge("seal_slot", slot)
    due = academy.seal_cost(position, player, task, place, worker)
    account.charge("discount", due - scroll - slot)
