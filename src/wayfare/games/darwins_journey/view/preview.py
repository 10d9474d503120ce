"""What an action points at, what it costs, and the effects that are printed for it."""

from typing import final

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules import (
    academy,
    campsites,
    chain,
    correspondence,
    exploration,
    museum,
    navigation,
    placing,
    setup,
)
from wayfare.games.darwins_journey.rules import actions as verbs
from wayfare.games.darwins_journey.rules.events import printed_effects
from wayfare.games.darwins_journey.rules.gains import evolution_left
from wayfare.games.darwins_journey.rules.movement import is_first_to_the_end
from wayfare.games.darwins_journey.rules.position import ASK_ORDER, ASK_TARGET, Position, Task
from wayfare.games.darwins_journey.view.schema import view as schema
from wayfare.kit.pending import top_group
from wayfare.kit.types import NONE, Action, Card, Verb


@final
class Preview:
    """What an action of the mover's would do, whether or not it is legal."""

    def __init__(self, position: Position, action: Action) -> None:
        meaning = position.actions.meanings[action]
        self.position = position
        self.player = position.players[position.mover]
        self.target: schema.DarwinTarget = {}
        self.cost: schema.DarwinCost = {"coins": 0, "knowledge": 0, "parts": []}
        # Its `effects` are those that it is sure to give.
        self.option: schema.DarwinOption = {
            "action": meaning.name,
            "verb": verbs.VERBS[meaning.verb],
            "target": self.target,
            "cost": self.cost,
            "effects": [],
        }
        # What it grants, for the player to use if they can.
        self.grants: fx.Effects = ()
        # The waiting tasks that it takes up or gives up.
        self.tasks: list[Task] = []
        self._fill(meaning.verb, meaning.subject, meaning.detail)

    def _charge(self, reason: schema.DarwinCostReason, coins: i64) -> None:
        if coins:
            self.cost["coins"] += coins
            self.cost["parts"].append({"reason": reason, "coins": coins})

    def _gain(self, kind: fx.EffectKind, amount: i64) -> None:
        if amount:
            self.option["effects"].append({"kind": fx.KINDS[kind], "amount": amount})

    def _fill(self, verb: Verb, subject: i64, detail: i64) -> None:
        position, tasks = self.position, self.position.tasks
        if verb == verbs.PLACE:
            self._placement(subject, detail)
        elif verb == verbs.CLAIM:
            self._objective(verb, subject, detail)
        elif verb == verbs.CREW:
            self.grants = self._crew_card(subject)
            self.target["worker"] = detail + 1
        elif verb == verbs.KEEP:
            self.option["effects"] = printed_effects(self._crew_card(subject))
        elif verb == verbs.PAIR:
            self.target["pair"] = subject + 1
            self.target["objectives"] = setup.pair_names(position, subject)
        elif verb == verbs.SKIP:
            alone = position.asking == ASK_TARGET
            self.tasks = [tasks[position.focus]] if alone else tasks[top_group(tasks) :]
        elif position.asking == ASK_ORDER:
            self.tasks = [tasks[chain.task_worded(position, subject)]]
        elif verb != verbs.DONE:
            self._target(tasks[position.focus], verb, subject, detail)

    def _crew_card(self, card: Card) -> fx.Effects:
        self.target["crew"] = self.position.components.crew[card].name
        return self.position.components.crew[card].effects

    def _placement(self, index: terms.SpotIndex, number: terms.WorkerIndex) -> None:
        position, player = self.position, self.player
        spot, worker = position.components.spots[index], player.workers[number]
        self.target.update({"worker": number + 1, "spot": spot.name})
        self._charge("penalty", placing.penalty_due(position, player, spot))
        self.cost["knowledge"] = placing.knowledge_due(position, spot, worker)
        earned = 0 if spot.takes_anyone else placing.distinction(position, worker)
        self.grants = position.offer_at(spot).by_distinction[earned]
        self.option["distinction"] = terms.DISTINCTIONS[earned]
        owner = placing.lens_owner(position, spot)
        if owner != NONE and owner != player.seat:
            self.option["lens_owner"] = owner

    def _objective(self, verb: Verb, tile: terms.Tile, slot: terms.SlotIndex) -> None:
        components = self.position.components
        self.target["objective"] = components.objectives[tile].name
        if slot != NONE:
            self._charge("slot", components.slots[slot].cost)
        elif verb != verbs.TAKE:
            slot = self.player.slot_tiles.index(tile)
        if slot != NONE:
            self.target["slot"] = components.slots[slot].name
        if verb != verbs.TAKE:
            self.grants = components.slots[slot].effects

    def _target(self, task: Task, verb: Verb, subject: i64, detail: i64) -> None:
        position, player, target = self.position, self.player, self.target
        components = position.components
        if not task.begun:
            self._charge("price", task.effect.price_coins)
            self.cost["knowledge"] = task.effect.price_knowledge
        if verb == verbs.MOVE:
            self._move(subject, detail)
        elif verb == verbs.USE:
            self.grants = (chain.option_worded(task.effect, subject),)
        elif verb == verbs.STAMP:
            target.update({"stack": correspondence.stack_number(subject), "envelope": detail + 1})
            if correspondence.would_empty(player, subject):
                self.grants = components.stack_rewards[subject]
        elif verb == verbs.SEAL:
            self._seal(task, subject, detail)
        elif verb == verbs.PURPLE:
            target.update({"seal": "purple", "worker": detail + 1})
        elif verb == verbs.UNLOCK or verb == verbs.BORROW:
            spot = components.spots[subject]
            target["spot"] = spot.name
            self._charge("unlock", spot.unlock_cost if task.effect.kind == fx.UNLOCK else 0)
            self.grants = position.offer_at(spot).effects
        elif verb == verbs.TENT:
            target["space"] = components.camps[subject].name
            self._charge("camp", max(0, campsites.spot_cost(position, subject)))
            self.grants = campsites.pitch_effects(position, player, subject)
        elif verb == verbs.REVISIT:
            target["space"] = components.camps[subject].name
            self.grants = components.camps[subject].effects
        elif verb == verbs.LAND:
            track = components.tracks[subject]
            target.update({"track": track.name, "space": track.spaces[0].name})
        elif verb == verbs.RESEARCH:
            target["specimen"] = components.specimens[subject].name
        elif verb == verbs.DELIVER:
            target["specimen"] = components.specimens[subject].name
            self._gain(fx.COINS, museum.delivery_coins(position, subject))
            steps = museum.delivery_steps(position, subject)
            self._gain(fx.EVOLUTION, min(steps, evolution_left(position, player)))
        elif verb == verbs.COPY:
            self.grants = self._crew_card(subject)
        else:
            self._objective(verb, subject, detail)

    def _move(self, track: terms.TrackIndex, goal: terms.SpaceIndex) -> None:
        position, player, option = self.position, self.player, self.option
        if track == position.components.ocean:
            route = navigation.route_to(position, player, goal)
        else:
            route = exploration.route_to(position, player, track, goal)
        self.target.update({"track": route.track.name, "space": route.goal.name})
        option.update({"path": [space.name for space in route.path], "steps": route.steps})
        if route.goal.markers_passed != route.start.markers_passed:
            option["markers"] = route.goal.markers_passed - route.start.markers_passed
        for space in route.path:
            if exploration.ribbon_pays(position, space):
                option["effects"] += printed_effects(space.ribbon_effects)
            if navigation.banner_lands(player, space):
                island = position.components.tracks[space.banner].name
                option["effects"].append({"kind": "place_explorer", "amount": 0, "item": island})
        if is_first_to_the_end(position, player, route.track, route.goal):
            option["effects"] += printed_effects(route.track.finish)
        self.grants = route.goal.effects

    def _seal(self, task: Task, place: terms.ScrollPlace, number: terms.WorkerIndex) -> None:
        position, player, worker = self.position, self.player, self.player.workers[number]
        self.target["scroll"] = place // terms.SCROLL_WIDTH + 1
        self.target["place"] = place % terms.SCROLL_WIDTH + 1
        self.target["seal"] = terms.SEAL_NAMES[position.scrolls[place]]
        self.target["worker"] = number + 1
        scroll = academy.scroll_cost(position, player, place)
        slot = position.components.seal_costs[worker.size]
        self._charge("scroll", scroll)
        self._charge("seal_slot", slot)
        due = academy.seal_cost(position, player, task, place, worker)
        self._charge("discount", due - scroll - slot)
