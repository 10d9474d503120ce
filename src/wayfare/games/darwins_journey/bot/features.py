"""Reads the features off a position, for one player. It looks at no other player's secret."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.darwins_journey.bot import feature_families as families
from wayfare.games.darwins_journey.bot.rules_of_thumb import first_unpaid_envelope, placements_left
from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.loaded import Components
from wayfare.games.darwins_journey.components.printed import Track
from wayfare.games.darwins_journey.rules import campsites, crew, museum, objectives, rewards
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules.crew_draft import kept_by
from wayfare.games.darwins_journey.rules.movement import reach
from wayfare.games.darwins_journey.rules.navigation import markers_passed
from wayfare.games.darwins_journey.rules.player import Player, Worker
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.network.features import FeatureSink
from wayfare.kit.sets import has, listed, lowest, only, rest, set_of, size
from wayfare.kit.types import NONE, BitSet

PAGES: Final = 4
PAGE_SPOTS: Final = 3
# Nearness counts down from here by what is still lacking.
COMPLETE: Final = 6
STEPS_A_LACK: Final = 3
NEAR: Final = 2
FAR: Final = 4
# These two kinds of feature repeat, and a custom set could pile them up until a hidden unit's sum
# overflowed. Standard games stay well below these.
MOST_LACKS: Final = 26
MOST_TASKS: Final = 8


class Nearby:
    """The specimen sites and campsites within so many steps of a space."""

    def __init__(self, track: Track, start: terms.SpaceIndex, steps: i64) -> None:
        spaces = [track.spaces[number] for number in listed(reach(track, start, steps))]
        self.sites: list[i64] = [space.site for space in spaces if space.site != NONE]
        self.camps = set_of([space.camp for space in spaces if space.camp != NONE])

    def specimens(self, position: Position) -> BitSet:
        found: BitSet = 0
        for site in self.sites:
            found |= only(position.site_specimens[site])
        return found


class FeatureExtractor:
    def __init__(self, components: Components) -> None:
        # By track and space.
        self.near = [[Nearby(t, s.number, NEAR) for s in t.spaces] for t in components.tracks]
        self.far = [[Nearby(t, s.number, FAR) for s in t.spaces] for t in components.tracks]

    def extract(self, position: Position, player: Player, sink: FeatureSink) -> None:
        _time_and_supplies(position, player, sink)
        _workers(position, player, sink)
        _special_tiles(position, player, sink)
        _crew(position, player, sink)
        _stamps(position, player, sink)
        _museum(position, player, sink)
        wanted = _objectives(position, player, sink) | _goals(position, player, sink)
        self._travel(position, player, wanted & ~player.researched, sink)
        if position.mover == player.seat:
            _tasks(position, sink)

    def _travel(self, position: Position, player: Player, wanted: i64, sink: FeatureSink) -> None:
        ocean = position.components.ocean
        all_near: i64 = 0
        all_far: i64 = 0
        for at_sea in range(i64(2)):
            near: i64 = 0
            far: i64 = 0
            near_camps: i64 = 0
            far_camps: i64 = 0
            for index in range(ocean if at_sea else i64(0), ocean + at_sea):
                space: i64 = player.at[index]
                if space != NONE:
                    sink.note(families.SPACE, index, space + 1)
                    near |= self.near[index][space].specimens(position) & ~player.researched
                    far |= self.far[index][space].specimens(position) & ~player.researched
                    near_camps |= self.near[index][space].camps
                    far_camps |= self.far[index][space].camps
            free_camps = campsites.pitchable(position, player, far_camps, 99)
            sink.note(families.NEW_NEAR, at_sea, size(near))
            sink.note(families.NEW_FAR, at_sea, size(far))
            sink.note(families.CAMP_NEAR, at_sea, size(free_camps & near_camps))
            sink.note(families.CAMP_FAR, at_sea, size(free_camps))
            all_near |= near
            all_far |= far
        sink.note(families.NEW_WANTED, 0, size(all_near & wanted))
        sink.note(families.NEW_WANTED, 1, size(all_far & wanted))
        sink.note(families.NEW_WANTED, 2, size(position.museum & wanted))
        sink.note(families.NEW_UNDELIVERED, 0, size(all_near & ~position.museum))
        sink.note(families.NEW_UNDELIVERED, 1, size(all_far & ~position.museum))
        sink.note(families.LAG, position.round - 1, markers_passed(position, player) + 1)


def _place_in(order: tuple[i64, ...], seat: i64) -> i64:
    for place, other in enumerate(order):
        if other == seat:
            return place + 1
    return 0


def _time_and_supplies(position: Position, player: Player, sink: FeatureSink) -> None:
    sink.note(families.PLAYERS, 0, position.components.sides - 1)
    step = position.reward_step + 1 if position.phase == at.REWARDS else 1
    sink.note(families.PHASE, position.phase, step)
    sink.note(families.PLACEMENTS, 0, placements_left(position, player))
    sink.note(families.READY, position.round - 1, size(player.ready) + 1)
    sink.note(families.TURN_ORDER, 0, _place_in(position.order, player.seat))
    sink.note(families.TURN_ORDER, 1, _place_in(position.reserved_order, player.seat))
    sink.note(families.COINS, 0, player.coins)
    sink.note(families.KNOWLEDGE, 0, player.knowledge)
    sink.note(families.EVOLUTION, 0, player.evolution)
    sink.note(families.LENSES, 0, size(player.lens_spots))
    sink.note(families.TENTS, 0, size(player.camps))
    seen: i64 = 0
    for place, colour in enumerate(position.scrolls):
        if colour != NONE and not has(seen, colour):
            seen |= only(colour)
            sink.note(families.SCROLL, colour, families.SCROLL.levels - place // terms.SCROLL_WIDTH)


def _spot_power(position: Position, worker: Worker, seals: i64, depth: i64) -> i64:
    row = min(seals, depth)
    return row + 1 if row and worker.size >= position.components.silver_seals else row


def _workers(position: Position, player: Player, sink: FeatureSink) -> None:
    """The pages are in the order of the colours that they need."""
    one, two, three = player.workers[1], player.workers[2], player.workers[3]
    ready = player.ready
    longest = max(one.size, max(two.size, three.size))
    shortest = min(one.size, min(two.size, three.size))
    sink.note(families.ROWS, 0, longest)
    sink.note(families.ROWS, 1, one.size + two.size + three.size - longest - shortest)
    sink.note(families.ROWS, 2, shortest)
    longest_ready = max(one.size * has(ready, 1), two.size * has(ready, 2))
    sink.note(families.READY_ROW, 0, max(longest_ready, three.size * has(ready, 3)))
    sink.note(families.READY_PLAIN, 0, has(ready, 0))
    sink.note(families.READY_PLAIN, 1, has(ready, terms.FIFTH_WORKER))
    for page in range(i64(PAGES)):
        top = page * PAGE_SPOTS
        depth: i64 = 1 if has(position.locked, top + 1) else 2
        depth = depth if has(position.locked, top + 2) else PAGE_SPOTS
        free_depth = depth
        while free_depth > 1 and has(position.occupied_spots, top + free_depth - 1):
            free_depth -= 1
        most: i64 = 0
        spread: i64 = 0
        power: i64 = 0
        ready_power: i64 = 1 if has(ready, 0) else 0
        for number in range(i64(terms.FIRST_STUDENT), terms.LAST_STUDENT + 1):
            worker = player.workers[number]
            seals = worker.count(page) + worker.purple
            if seals:
                most = max(most, seals)
                spread += 1
                power = max(power, _spot_power(position, worker, seals, depth))
                if has(ready, number):
                    ready_power = max(ready_power, _spot_power(position, worker, seals, free_depth))
        sink.note(families.COLOUR_DEPTH, page, most)
        sink.note(families.COLOUR_SPREAD, page, spread)
        sink.note(families.PAGE_OPEN, page, depth - 1)
        sink.note(families.PAGE_POWER, page, power)
        sink.note(families.PAGE_READY, page, ready_power)
        if ready and has(position.penalised_spots, top):
            sink.note(families.PENALTY, page, 1)
    small_diary = PAGES * PAGE_SPOTS + position.components.special_spots
    if ready and has(position.penalised_spots, small_diary):
        sink.note(families.PENALTY, PAGES, 1)
    sink.note(families.PENALTY, PAGES + 1, 1 if ready and player.penalty_cut else 0)


def _special_tiles(position: Position, player: Player, sink: FeatureSink) -> None:
    one, two, three = player.workers[1], player.workers[2], player.workers[3]
    for place, tile in enumerate(position.specials):
        spot: i64 = PAGES * PAGE_SPOTS + place
        needs = position.components.specials[tile].needs
        a, b, c = one.short_of(needs), two.short_of(needs), three.short_of(needs)
        nearness = max(1, families.TILE_OPEN.levels - min(a, min(b, c)))
        if has(position.locked, spot):
            sink.note(families.TILE_LOCKED, tile, nearness)
            continue
        sink.note(families.TILE_OPEN, tile, nearness)
        spare, ready = player.knowledge, player.ready
        able = (a <= spare and has(ready, 1)) or (b <= spare and has(ready, 2))
        if (able or (c <= spare and has(ready, 3))) and not has(position.occupied_spots, spot):
            sink.note(families.TILE_READY, tile, 1)


def _crew(position: Position, player: Player, sink: FeatureSink) -> None:
    if position.phase == at.DRAFT:
        for kept in kept_by(position, player.seat):
            sink.note(families.DRAFTED, kept, 1)
    cards = player.unclaimed_crew
    while cards:
        card = lowest(cards)
        cards = rest(cards)
        number = crew.closest_worker(position, player, card)
        if number == NONE:
            continue
        nearness = COMPLETE - player.workers[number].short_of(position.components.crew[card].needs)
        sink.note(families.CREW, card, nearness)
        sink.note(families.ANY_CREW, 0, nearness)


def _lack(position: Position, player: Player, what: i64, count: i64) -> i64:
    lack = max(0, count - objectives.count(position, player, what))
    if what == terms.COUNT_EVOLUTION or what == terms.COUNT_COINS or what == terms.COUNT_VP:
        return (lack + STEPS_A_LACK - 1) // STEPS_A_LACK
    return lack


def _objectives(position: Position, player: Player, sink: FeatureSink) -> i64:
    """Returns the specimens that would help one of the player's objectives."""
    components = position.components
    wanted: i64 = 0
    lacks: i64 = 0
    tiles = player.objectives
    while tiles:
        tile = lowest(tiles)
        tiles = rest(tiles)
        objective = components.objectives[tile]
        nearness: i64 = COMPLETE
        for need in objective.needs:
            lack = _lack(position, player, need.what, need.count)
            if lack:
                nearness -= lack
                wanted |= components.specimens_counted[need.what]
                lacks += 1
                if lacks <= MOST_LACKS:
                    sink.note(families.LACKING, need.what, lack)
        if has(player.reserve, tile):
            sink.note(families.RESERVE, objective.metal, max(1, nearness))
        else:
            slot = _place_in(player.slot_tiles, tile) - 1
            sink.note(families.SLOT_WAITING, slot, max(1, nearness))
    slots = player.slots_claimed
    while slots:
        sink.note(families.SLOT_CLAIMED, lowest(slots), 1)
        slots = rest(slots)
    for metal in range(i64(2)):
        tiles = position.display & components.decks[metal]
        best: i64 = 0
        while tiles and (player.ready or position.tasks):
            nearness = COMPLETE
            for need in components.objectives[lowest(tiles)].needs:
                nearness -= _lack(position, player, need.what, need.count)
            best = max(best, max(1, nearness))
            tiles = rest(tiles)
        sink.note(families.ON_OFFER, metal, best)
    return wanted


def _goals(position: Position, player: Player, sink: FeatureSink) -> i64:
    """Returns the specimens that would score for a goal to come."""
    wanted: i64 = 0
    for index in range(rewards.goals_scored(position), terms.ROUNDS):
        tile: i64 = position.goals[index]
        goal = position.components.goals[tile]
        until = index + 1 - position.round
        count = objectives.count(position, player, goal.what)
        lag = rewards.lag(position, player, index + 1)
        sink.note(families.GOAL, tile, until + 1)
        sink.note(families.GOAL_COUNT, tile, count)
        sink.note(families.GOAL_DEBT, until, (lag - count * goal.points + 2) // 3)
        sink.note(families.GOAL_LAG, until, (lag + 2) // 3)
        wanted |= position.components.specimens_counted[goal.what]
    return wanted


def _stamps(position: Position, player: Player, sink: FeatureSink) -> None:
    for stack in range(i64(terms.STACKS)):
        sink.note(families.STACK, stack, position.components.stack_size - player.stacks[stack])
    first_open = first_unpaid_envelope(position) if position.round == terms.ROUNDS else i64(0)
    for envelope in range(first_open, terms.ENVELOPES):
        tile: i64 = position.envelopes[envelope]
        own: i64 = player.sent[envelope]
        rivals_best: i64 = 0
        for rival in position.players:
            if rival is not player:
                rivals_best = max(rivals_best, rival.sent[envelope])
        sink.note(families.ENVELOPE_STAMPS, tile, own)
        sink.note(families.ENVELOPE_RIVAL, tile, rivals_best)
        if own and envelope >= first_unpaid_envelope(position):
            if own >= rivals_best:
                sink.note(families.ENVELOPE_PLACE, tile, 2)
            elif rewards.place_of(rewards.stamps_on(position, envelope), player.seat):
                sink.note(families.ENVELOPE_PLACE, tile, 1)


def _museum(position: Position, player: Player, sink: FeatureSink) -> None:
    held = museum.deliverable(position, player)
    alone = held
    for rival in position.players:
        if rival is not player:
            alone &= ~rival.researched
    sink.note(families.RESEARCHED, 0, size(player.researched))
    sink.note(families.DELIVERABLE, 0, size(held))
    sink.note(families.DELIVERABLE, 1, size(alone))
    best: i64 = 0
    second: i64 = 0
    while held:
        steps = museum.delivery_steps(position, lowest(held)) + 1
        second = max(second, min(best, steps))
        best = max(best, steps)
        held = rest(held)
    sink.note(families.DELIVERY, 0, best)
    sink.note(families.DELIVERY, 1, second)
    sink.note(families.MUSEUM, 0, size(position.museum))
    full: i64 = 0
    lack_one: i64 = 0
    lack_two: i64 = 0
    for row in position.components.museum_rows:
        lack = size(row & ~position.museum)
        full += lack == 0
        lack_one += lack == 1
        lack_two += lack == 2
    sink.note(families.MUSEUM_ROWS, 0, full)
    sink.note(families.MUSEUM_ROWS, 1, lack_one)
    sink.note(families.MUSEUM_ROWS, 2, lack_two)


def _tasks(position: Position, sink: FeatureSink) -> None:
    count: i64 = len(position.tasks)
    for index in range(max(0, count - MOST_TASKS), count):
        task = position.tasks[index]
        effect = task.effect
        if effect.is_priced():
            sink.note(families.TASK_KIND, effect.kind, 1)
            continue
        sink.note(families.TASK, effect.kind, task.amount + 1)
        if effect.flexible and task.bound == NONE:
            sink.note(families.TASK_KIND, fx.PLAYER_KINDS + effect.kind, 1)
        if effect.kind == fx.CAMP:
            sink.note(families.TASK_CAMP, effect.item, 1)
        elif effect.kind == fx.STAMPS and task.bound != NONE:
            sink.note(families.TASK_ENVELOPE, position.envelopes[task.bound], task.amount)
