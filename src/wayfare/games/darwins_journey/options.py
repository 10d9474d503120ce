"""Explains the open decision: each option's target, cost and effects, and what is barred."""

from mypy_extensions import i64

from wayfare.core.sets import NONE, has, listed
from wayfare.games.darwins_journey import (
    academy,
    camps,
    chain,
    diaries,
    draft,
    flow,
    museum,
    notation,
    objectives,
    terms,
    travel,
)
from wayfare.games.darwins_journey import effects as fx
from wayfare.games.darwins_journey import position as at
from wayfare.games.darwins_journey.board import colour_names
from wayfare.games.darwins_journey.events import (
    Data,
    effect_data,
    given_up,
    printed_effects,
    task_data,
)
from wayfare.games.darwins_journey.lookahead import ClaimSearch
from wayfare.games.darwins_journey.notation import Meaning
from wayfare.games.darwins_journey.player import Player
from wayfare.games.darwins_journey.position import Position, Task


class Account:
    """What an action would do, whether or not the player can afford it."""

    def __init__(self) -> None:
        self.target: Data = {}
        self.coins = 0
        self.knowledge = 0
        self.cost_parts: list[Data] = []
        self.effects: list[Data] = []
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


def decision_kind(position: Position) -> str:
    asking = position.asking
    if asking == at.ASK_TARGET:
        return fx.KINDS[position.tasks[position.focus].effect.kind]
    if asking == at.ASK_DONE:
        return "end_turn" if position.phase == at.ACTIONS else "reward_claims"
    if asking == at.ASK_PLACE:
        return "place"
    if asking == at.ASK_KEEP or asking == at.ASK_PAIR:
        return at.PHASES[position.phase]
    return "order" if asking == at.ASK_ORDER else "blocked"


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
        skipped = [tasks[position.focus]] if alone else tasks[chain.top_group(position) :]
        account.effects = [given_up(position, task) for task in skipped]
    elif position.asking == at.ASK_ORDER:
        account.effects = [
            task_data(position, position.tasks[chain.task_worded(position, subject)])
        ]
    elif verb != notation.DONE:
        task = position.tasks[position.focus]
        if not task.begun:
            account.charge("price", task.effect.price_coins)
            account.knowledge = task.effect.price_knowledge
        _target(position, player, task, meaning, account)
    return account


def _placing_price(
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
    _placing_price(position, player, index, number, account)
    account.effects = printed_effects(offer.by_distinction[earned])
    account.details["distinction"] = terms.DISTINCTIONS[earned]
    owner = diaries.lens_owner(position, index)
    if owner != NONE and owner != player.seat:
        account.details["lens_owner"] = owner


def _card_or_tile(position: Position, player: Player, meaning: Meaning, account: Account) -> None:
    parts = position.parts
    verb = meaning.verb
    if verb == notation.CREW or verb == notation.KEEP or verb == notation.COPY:
        account.target["crew"] = parts.crew[meaning.subject].name
        account.effects = printed_effects(parts.crew[meaning.subject].effects)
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
            account.effects = printed_effects(parts.slots[slot].effects)


def _target(
    position: Position, player: Player, task: Task, meaning: Meaning, account: Account
) -> None:
    parts = position.parts
    verb, subject, detail = meaning.verb, meaning.subject, meaning.detail
    if verb == notation.MOVE:
        _moving(position, player, subject, detail, account)
    elif verb == notation.USE:
        account.effects = printed_effects((chain.option_worded(task.effect, subject),))
    elif verb == notation.STAMP:
        used = subject == terms.USED_STAMPS
        account.target = {"stack": 0 if used else subject + 1, "envelope": detail + 1}
        if not used and player.stacks[subject] == 1:
            account.effects = printed_effects(parts.stack_rewards[subject])
    elif verb == notation.SEAL:
        _sealing(position, player, task, subject, detail, account)
    elif verb == notation.PURPLE:
        account.target = {"seal": "purple", "worker": detail + 1}
    elif verb == notation.UNLOCK or verb == notation.BORROW:
        spot = parts.spots[subject]
        account.target["spot"] = spot.name
        account.charge("unlock", spot.unlock_cost if task.effect.kind == fx.UNLOCK else 0)
        account.effects = printed_effects(position.offer_at(spot).effects)
    elif verb == notation.TENT or verb == notation.REVISIT:
        account.target["space"] = parts.camps[subject].name
        account.effects = printed_effects(parts.camps[subject].effects)
        if verb == notation.TENT:
            account.charge("camp", max(0, camps.spot_cost(position, subject)))
            account.effects += printed_effects(camps.next_tent_reward(position, player))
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
    for space in path:
        if space.ribbon != NONE and position.ribbon_takers[space.ribbon] == NONE:
            account.effects += printed_effects(space.ribbon_effects)
        if space.banner != NONE and player.at[space.banner] == NONE:
            island = position.parts.tracks[space.banner].name
            account.effects.append({"kind": "place_explorer", "amount": 0, "item": island})
    if goal == track.end and travel.nobody_at_end(position, index):
        account.effects += printed_effects(track.finish)
    account.effects += [effect_data(position, effect) for effect in track.spaces[goal].effects]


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


def option_for(position: Position, action: i64) -> Data:
    meaning = position.notation.meanings[action]
    account = account_for(position, action)
    if meaning.verb == notation.PLACE:
        player = position.players[position.mover]
        account.details["wasted"] = chain.is_wasted(
            position, player, meaning.subject, meaning.detail
        )
    return {
        "action": meaning.name,
        "verb": meaning.name.partition(" ")[0],
        "target": account.target,
        "cost": account.cost(),
        "effects": account.effects,
        **account.details,
    }


def _conceivable(position: Position, player: Player) -> list[tuple[int, str]]:
    """The actions that a player might expect here, each with why it would be barred."""
    parts, names = position.parts, position.notation
    found: list[tuple[int, str]] = []
    if position.asking == at.ASK_PLACE:
        for index, spot in enumerate(parts.spots):
            for number in listed(player.ready):
                short = player.workers[number].short_of(position.offer_at(spot).needs)
                reason = "seals" if short > player.knowledge else "coins"
                if has(position.locked, index):
                    reason = "locked"
                elif spot.has_lens and has(position.occupied_spots, index):
                    reason = "occupied"
                found.append((names.placing(index, number), reason))
    if position.asking != at.ASK_TARGET:
        return found
    task = position.tasks[position.focus]
    kind = task.effect.kind
    if kind == fx.UNLOCK or kind == fx.FREE_UNLOCK:
        for index in listed(position.locked):
            waits = diaries.waits_for_spot_above(position, parts.spots[index])
            found.append(
                (names.start(notation.UNLOCK) + index, "unlock_order" if waits else "coins")
            )
    elif kind == fx.TENT_ANYWHERE:
        for camp in range(len(parts.camps)):
            reason = "occupied" if camps.spot_cost(position, camp) == NONE else "coins"
            reason = "own_tent" if has(player.camps, camp) else reason
            found.append((names.start(notation.TENT) + camp, reason))
    else:
        with_any_purse: list[int] = []
        chain.add_targets(position, player, task, 999, with_any_purse)
        found = [(action, "coins") for action in with_any_purse]
        if kind == fx.OBJECTIVE and objectives.reserve_is_full(position, player):
            for tile in listed(position.display):
                if not objectives.free_slots(position, player, tile):
                    found.append((names.for_objective(notation.TAKE, tile, 0), "no_slot"))
    return found


def barred_targets(position: Position) -> list[Data]:
    legal = set(flow.legal_actions(position))
    player = position.players[position.mover]
    barred: list[Data] = []
    for action, reason in _conceivable(position, player):
        if action in legal:
            continue
        meaning = position.notation.meanings[action]
        missing: list[int] = []
        if meaning.verb == notation.PLACE:
            needs = position.offer_at(position.parts.spots[meaning.subject]).needs
            missing = player.workers[meaning.detail].missing(needs)
            account = Account()
            _placing_price(position, player, meaning.subject, meaning.detail, account)
        else:
            account = account_for(position, action)
        barred.append(
            {
                "target": account.target,
                "reason": reason,
                "missing": colour_names(missing),
                "cost": account.cost(),
            }
        )
    return barred


def public_decision(position: Position) -> Data | None:
    if position.asking == at.ASK_NOTHING:
        return None
    legal = [] if position.asking == at.ASK_KEEP else flow.legal_actions(position)
    options = [option_for(position, action) for action in legal]
    unused: list[Data] = []
    if position.asking == at.ASK_DONE:
        for option in options[1:]:
            key = "crew" if option["verb"] == "crew" else "objective"
            if {key: option["target"][key]} not in unused:
                unused.append({key: option["target"][key]})
    return {
        "kind": decision_kind(position),
        "seat": position.mover,
        "options": options,
        "barred": [],
        "claim_helps": position.asking == at.ASK_BLOCKED and ClaimSearch().finds_help(position),
        "unused": unused,
        "last_chance": position.asking == at.ASK_DONE and position.goals_scored() == terms.ROUNDS,
    }


def movers_decision(position: Position, public: Data) -> Data:
    """The mover also sees a hand of crew cards, and what is barred."""
    if position.asking == at.ASK_KEEP:
        return {
            **public,
            "options": [option_for(position, a) for a in flow.legal_actions(position)],
        }
    return {**public, "barred": barred_targets(position)}
