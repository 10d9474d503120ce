"""Reads the clues off a position, for one player. It looks at no other player's secret."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.darwins_journey.bot import families as clues
from wayfare.games.darwins_journey.bot.rules_of_thumb import first_unpaid_envelope, placements_left
from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.loaded import Components
from wayfare.games.darwins_journey.rules import campsites as camps
from wayfare.games.darwins_journey.rules import correspondence, museum, scoring
from wayfare.games.darwins_journey.rules import crew_draft as draft
from wayfare.games.darwins_journey.rules import movement as travel
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules.player import Player, Worker
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.network.features import FeatureSink
from wayfare.kit.sets import has, lowest, only, rest, size
from wayfare.kit.types import NONE

PAGES: Final = 4
PAGE_SPOTS: Final = 3
# Nearness counts down from here by what is still lacking.
COMPLETE: Final = 6
STEPS_A_LACK: Final = 3
NEAR: Final = 2
FAR: Final = 4
# These two kinds of clue repeat, and a custom set could pile them up until a hidden unit's sum
# overflowed. Standard games stay well below these.
MOST_LACKS: Final = 26
MOST_TASKS: Final = 8


class Sights:
    """The specimen sites and campsites within a few steps of a space, as sets."""

    def __init__(self, parts: Components, index: i64, start: i64) -> None:
        track = parts.tracks[index]
        near, far = travel.reach(track, start, NEAR, 0), travel.reach(track, start, FAR, 0)
        self.near_sites: i64 = 0
        self.far_sites: i64 = 0
        self.near_camps: i64 = 0
        self.far_camps: i64 = 0
        for space in track.spaces:
            site = 0 if space.site == NONE else only(space.site)
            camp = 0 if space.camp == NONE else only(space.camp)
            if has(near, space.number):
                self.near_sites |= site
                self.near_camps |= camp
            if has(far, space.number):
                self.far_sites |= site
                self.far_camps |= camp


class Surveyor:
    def __init__(self, parts: Components) -> None:
        self.sights = [
            [Sights(parts, index, space.number) for space in track.spaces]
            for index, track in enumerate(parts.tracks)
        ]

    def survey(self, position: Position, player: Player, ear: FeatureSink) -> None:
        _time_and_supplies(position, player, ear)
        _workers(position, player, ear)
        _special_tiles(position, player, ear)
        _crew(position, player, ear)
        _stamps(position, player, ear)
        _museum(position, player, ear)
        wanted = _objectives(position, player, ear) | _goals(position, player, ear)
        self._travel(position, player, wanted & ~player.researched, ear)
        if position.mover == player.seat:
            _tasks(position, ear)

    def _travel(self, position: Position, player: Player, wanted: i64, ear: FeatureSink) -> None:
        ocean = position.parts.ocean
        all_near: i64 = 0
        all_far: i64 = 0
        for at_sea in range(2):
            near: i64 = 0
            far: i64 = 0
            near_camps: i64 = 0
            far_camps: i64 = 0
            index = ocean if at_sea else 0
            while index < ocean + at_sea:
                space: i64 = player.at[index]
                if space != NONE:
                    ear.note(clues.SPACE, index, space + 1)
                    sights = self.sights[index][space]
                    near |= _specimens_at(position, sights.near_sites) & ~player.researched
                    far |= _specimens_at(position, sights.far_sites) & ~player.researched
                    near_camps |= sights.near_camps
                    far_camps |= sights.far_camps
                index += 1
            free_camps = camps.pitchable(position, player, far_camps, 99)
            ear.note(clues.NEW_NEAR, at_sea, size(near))
            ear.note(clues.NEW_FAR, at_sea, size(far))
            ear.note(clues.CAMP_NEAR, at_sea, size(free_camps & near_camps))
            ear.note(clues.CAMP_FAR, at_sea, size(free_camps))
            all_near |= near
            all_far |= far
        ear.note(clues.NEW_WANTED, 0, size(all_near & wanted))
        ear.note(clues.NEW_WANTED, 1, size(all_far & wanted))
        ear.note(clues.NEW_WANTED, 2, size(position.museum & wanted))
        ear.note(clues.NEW_UNDELIVERED, 0, size(all_near & ~position.museum))
        ear.note(clues.NEW_UNDELIVERED, 1, size(all_far & ~position.museum))
        ear.note(clues.LAG, position.round - 1, travel.markers_passed(position, player) + 1)


def _specimens_at(position: Position, sites: i64) -> i64:
    specimens: i64 = 0
    while sites:
        specimens |= only(position.site_specimens[lowest(sites)])
        sites = rest(sites)
    return specimens


def _place_in(order: tuple[int, ...], seat: i64) -> i64:
    for place in range(len(order)):
        if order[place] == seat:
            return place + 1
    return 0


def _time_and_supplies(position: Position, player: Player, ear: FeatureSink) -> None:
    ear.note(clues.PLAYERS, 0, position.parts.players - 1)
    ear.note(
        clues.PHASE, position.phase, position.reward_step + 1 if position.phase == at.REWARDS else 1
    )
    ear.note(clues.PLACEMENTS, 0, placements_left(position, player))
    ear.note(clues.READY, position.round - 1, size(player.ready) + 1)
    ear.note(clues.TURN_ORDER, 0, _place_in(position.order, player.seat))
    ear.note(clues.TURN_ORDER, 1, _place_in(position.reserved_order, player.seat))
    ear.note(clues.COINS, 0, player.coins)
    ear.note(clues.KNOWLEDGE, 0, player.knowledge)
    ear.note(clues.EVOLUTION, 0, player.evolution)
    ear.note(clues.LENSES, 0, size(player.lens_spots))
    ear.note(clues.TENTS, 0, size(player.camps))
    seen: i64 = 0
    for place in range(len(position.scrolls)):
        colour: i64 = position.scrolls[place]
        if colour != NONE and not has(seen, colour):
            seen |= only(colour)
            ear.note(clues.SCROLL, colour, clues.SCROLL.levels - place // terms.SCROLL_WIDTH)


def _spot_power(position: Position, worker: Worker, seals: i64, depth: i64) -> i64:
    reach = min(seals, depth)
    return reach + 1 if reach and worker.size >= position.parts.silver_seals else reach


def _workers(position: Position, player: Player, ear: FeatureSink) -> None:
    """The pages are in the order of the colours that they need."""
    one, two, three = player.workers[1], player.workers[2], player.workers[3]
    ready = player.ready
    longest = max(one.size, max(two.size, three.size))
    shortest = min(one.size, min(two.size, three.size))
    ear.note(clues.ROWS, 0, longest)
    ear.note(clues.ROWS, 1, one.size + two.size + three.size - longest - shortest)
    ear.note(clues.ROWS, 2, shortest)
    longest_ready = max(one.size if has(ready, 1) else 0, two.size if has(ready, 2) else 0)
    ear.note(clues.READY_ROW, 0, max(longest_ready, three.size if has(ready, 3) else 0))
    ear.note(clues.READY_PLAIN, 0, 1 if has(ready, 0) else 0)
    ear.note(clues.READY_PLAIN, 1, 1 if has(ready, terms.WORKERS - 1) else 0)
    for page in range(PAGES):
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
        for number in range(terms.FIRST_STUDENT, terms.LAST_STUDENT + 1):
            worker = one if number == 1 else two if number == 2 else three
            seals = worker.count(page) + worker.purple
            if seals:
                most = max(most, seals)
                spread += 1
                power = max(power, _spot_power(position, worker, seals, depth))
                if has(ready, number):
                    ready_power = max(ready_power, _spot_power(position, worker, seals, free_depth))
        ear.note(clues.COLOUR_DEPTH, page, most)
        ear.note(clues.COLOUR_SPREAD, page, spread)
        ear.note(clues.PAGE_OPEN, page, depth - 1)
        ear.note(clues.PAGE_POWER, page, power)
        ear.note(clues.PAGE_READY, page, ready_power)
        if ready and has(position.occupied_sections, position.parts.spots[top].section):
            ear.note(clues.PENALTY, page, 1)
    small = position.parts.spots[PAGES * PAGE_SPOTS + terms.SPECIAL_SPOTS]
    if ready and has(position.occupied_sections, small.section):
        ear.note(clues.PENALTY, PAGES, 1)
    ear.note(clues.PENALTY, PAGES + 1, 1 if ready and player.penalty_cut else 0)


def _special_tiles(position: Position, player: Player, ear: FeatureSink) -> None:
    one, two, three = player.workers[1], player.workers[2], player.workers[3]
    for place in range(len(position.specials)):
        tile: i64 = position.specials[place]
        spot = PAGES * PAGE_SPOTS + place
        needs = position.parts.specials[tile].needs
        a, b, c = one.short_of(needs), two.short_of(needs), three.short_of(needs)
        nearness = max(1, clues.TILE_OPEN.levels - min(a, min(b, c)))
        if has(position.locked, spot):
            ear.note(clues.TILE_LOCKED, tile, nearness)
            continue
        ear.note(clues.TILE_OPEN, tile, nearness)
        spare, ready = player.knowledge, player.ready
        able = (a <= spare and has(ready, 1)) or (b <= spare and has(ready, 2))
        if (able or (c <= spare and has(ready, 3))) and not has(position.occupied_spots, spot):
            ear.note(clues.TILE_READY, tile, 1)


def _crew(position: Position, player: Player, ear: FeatureSink) -> None:
    if position.phase == at.DRAFT:
        for kept in draft.kept_by(position, player.seat):
            ear.note(clues.DRAFTED, kept, 1)
    cards = player.unclaimed_crew
    while cards:
        card = lowest(cards)
        cards = rest(cards)
        needs = position.parts.crew[card].needs
        nearness: i64 = 0
        for number in range(terms.FIRST_STUDENT, terms.LAST_STUDENT + 1):
            worker = player.workers[number]
            short = worker.short_of(needs)
            if worker.crew == NONE and worker.size + short <= position.parts.seal_room:
                nearness = max(nearness, COMPLETE - short)
        ear.note(clues.CREW, card, nearness)
        ear.note(clues.ANY_CREW, 0, nearness)


def _lack(position: Position, player: Player, what: i64, count: i64) -> i64:
    lack = max(0, count - scoring.count(position, player, what))
    if what == terms.COUNT_EVOLUTION or what == terms.COUNT_COINS or what == terms.COUNT_VP:
        return (lack + STEPS_A_LACK - 1) // STEPS_A_LACK
    return lack


def _objectives(position: Position, player: Player, ear: FeatureSink) -> i64:
    """Returns the specimens that would help one of the player's objectives."""
    parts = position.parts
    wanted: i64 = 0
    lacks: i64 = 0
    tiles = player.objectives
    while tiles:
        tile = lowest(tiles)
        tiles = rest(tiles)
        objective = parts.objectives[tile]
        nearness: i64 = COMPLETE
        for need in objective.needs:
            lack = _lack(position, player, need.what, need.count)
            if lack:
                nearness -= lack
                helpful: i64 = parts.specimens_counted[need.what]
                wanted |= helpful
                lacks += 1
                if lacks <= MOST_LACKS:
                    ear.note(clues.LACKING, need.what, lack)
        if has(player.reserve, tile):
            ear.note(clues.RESERVE, objective.metal, max(1, nearness))
        else:
            ear.note(clues.SLOT_WAITING, _place_in(player.slot_tiles, tile) - 1, max(1, nearness))
    slots = player.slots_claimed
    while slots:
        ear.note(clues.SLOT_CLAIMED, lowest(slots), 1)
        slots = rest(slots)
    for metal in range(2):
        deck: i64 = parts.decks[metal]
        tiles = position.display & deck if player.ready or position.tasks else 0
        best: i64 = 0
        while tiles:
            nearness = COMPLETE
            for need in parts.objectives[lowest(tiles)].needs:
                nearness -= _lack(position, player, need.what, need.count)
            best = max(best, max(1, nearness))
            tiles = rest(tiles)
        ear.note(clues.ON_OFFER, metal, best)
    return wanted


def _goals(position: Position, player: Player, ear: FeatureSink) -> i64:
    """Returns the specimens that would score for a goal to come."""
    wanted: i64 = 0
    for index in range(position.goals_scored(), terms.ROUNDS):
        tile: i64 = position.goals[index]
        goal = position.parts.goals[tile]
        until = index + 1 - position.round
        count = scoring.count(position, player, goal.what)
        lag = scoring.lag(position, player, index + 1)
        ear.note(clues.GOAL, tile, until + 1)
        ear.note(clues.GOAL_COUNT, tile, count)
        ear.note(clues.GOAL_DEBT, until, (lag - count * goal.points + 2) // 3)
        ear.note(clues.GOAL_LAG, until, (lag + 2) // 3)
        helpful: i64 = position.parts.specimens_counted[goal.what]
        wanted |= helpful
    return wanted


def _stamps(position: Position, player: Player, ear: FeatureSink) -> None:
    for stack in range(terms.STACKS):
        left: i64 = player.stacks[stack]
        ear.note(clues.STACK, stack, position.parts.stack_size - left)
    first_open = first_unpaid_envelope(position) if position.round == terms.ROUNDS else 0
    for envelope in range(first_open, terms.ENVELOPES):
        tile: i64 = position.letters[envelope]
        own: i64 = player.sent[envelope]
        rivals_best: i64 = 0
        for rival in position.players:
            if rival is not player:
                theirs: i64 = rival.sent[envelope]
                rivals_best = max(rivals_best, theirs)
        ear.note(clues.ENVELOPE_STAMPS, tile, own)
        ear.note(clues.ENVELOPE_RIVAL, tile, rivals_best)
        if own and envelope >= first_unpaid_envelope(position):
            if own >= rivals_best:
                ear.note(clues.ENVELOPE_PLACE, tile, 2)
            elif correspondence.place_of(correspondence.stamps_on(position, envelope), player.seat):
                ear.note(clues.ENVELOPE_PLACE, tile, 1)


def _museum(position: Position, player: Player, ear: FeatureSink) -> None:
    held = museum.deliverable(position, player)
    alone = held
    for rival in position.players:
        if rival is not player:
            alone &= ~rival.researched
    ear.note(clues.RESEARCHED, 0, size(player.researched))
    ear.note(clues.DELIVERABLE, 0, size(held))
    ear.note(clues.DELIVERABLE, 1, size(alone))
    best: i64 = 0
    second: i64 = 0
    while held:
        steps = museum.delivery_steps(position, lowest(held)) + 1
        second = max(second, min(best, steps))
        best = max(best, steps)
        held = rest(held)
    ear.note(clues.DELIVERY, 0, best)
    ear.note(clues.DELIVERY, 1, second)
    ear.note(clues.MUSEUM, 0, size(position.museum))
    full: i64 = 0
    lack_one: i64 = 0
    lack_two: i64 = 0
    for row in position.parts.museum_rows:
        cells: i64 = row
        lack = size(cells & ~position.museum)
        full += 1 if lack == 0 else 0
        lack_one += 1 if lack == 1 else 0
        lack_two += 1 if lack == 2 else 0
    ear.note(clues.MUSEUM_ROWS, 0, full)
    ear.note(clues.MUSEUM_ROWS, 1, lack_one)
    ear.note(clues.MUSEUM_ROWS, 2, lack_two)


def _tasks(position: Position, ear: FeatureSink) -> None:
    count: i64 = len(position.tasks)
    for index in range(max(0, count - MOST_TASKS), count):
        task = position.tasks[index]
        effect = task.effect
        if effect.is_priced():
            ear.note(clues.TASK_KIND, effect.kind, 1)
            continue
        ear.note(clues.TASK, effect.kind, task.amount + 1)
        if effect.flexible and task.bound == NONE:
            ear.note(clues.TASK_KIND, fx.KIND_COUNT + effect.kind, 1)
        if effect.kind == fx.CAMP:
            ear.note(clues.TASK_CAMP, effect.item, 1)
        elif effect.kind == fx.STAMPS and task.bound != NONE:
            ear.note(clues.TASK_ENVELOPE, position.letters[task.bound], task.amount)
