"""Lays out a checked component file for one number of players and one version of the rules."""

from functools import lru_cache
from typing import Any

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.access import AccessTable
from wayfare.games.darwins_journey.components.effects import Effect, Source, parse_effect
from wayfare.games.darwins_journey.components.printed import (
    Camp,
    CrewCard,
    Effects,
    Goal,
    Letter,
    Need,
    Objective,
    Offer,
    SealNeeds,
    Site,
    Slot,
    Space,
    Specimen,
    Spot,
    Track,
)
from wayfare.games.darwins_journey.components.schema.chart import (
    IslandSpace,
    OceanSpace,
    exits,
    reachable,
)
from wayfare.games.darwins_journey.components.schema.tables import Area, Bonus, MainPage
from wayfare.games.darwins_journey.components.schema.whole import DarwinFile
from wayfare.kit.component_file import read_components
from wayfare.kit.sets import only, set_of
from wayfare.kit.types import NONE


def _with_kind(bundles: list[Effects], kind: int) -> i64:
    """The set of the bundles that hold an effect of this kind."""
    found: i64 = 0
    for index, bundle in enumerate(bundles):
        for effect in bundle:
            if any(part.kind == kind for part in effect.parts()):
                found |= only(index)
    return found


class Components:
    def __init__(self, players: i64, text: str, rules_version: i64) -> None:
        file = read_components(text, DarwinFile, "darwins-journey")
        self.players = players
        self.text = text
        self.file = file
        self.rules_version = rules_version
        # The two rulings that version 1 had wrong.
        self.repeats_only_delivered = rules_version >= 2
        self.waives_to_either_metal = rules_version >= 2
        # Numbers the text of every effect that a player can pick with a `use` action.
        self.wordings: dict[str, int] = {}

        self.seals_of_a_colour: i64 = file.supply.seals_by_players[players - 2]
        self.purple_seals: i64 = file.supply.purple_seals
        self.starting_coins: i64 = file.player.coins
        self.starting_knowledge: i64 = file.player.knowledge
        self.lenses: i64 = file.player.lenses
        self.reserve_size: i64 = file.player.reserve
        self.stack_size: i64 = file.player.stack_size
        self.penalty: i64 = file.placing.penalty_by_players[players - 2]
        self.silver_seals: i64 = file.placing.silver_seals
        self.gold_seals: i64 = file.placing.gold_seals
        self.scroll_costs = file.academy.scroll_costs
        self.seal_costs = file.academy.slot_costs
        self.seal_room: i64 = len(self.seal_costs)
        self.lag_markers = file.beagle.lag_markers
        self.seal_points = file.scoring.seal_points
        self.all_tents_points: i64 = file.scoring.all_tents
        self.last_slots_points: i64 = file.scoring.last_slots
        self.museum_base: i64 = file.scoring.museum_base
        self.coins_per_point: i64 = file.scoring.coins_per_point
        self.knowledge_points: i64 = file.scoring.knowledge
        steps = file.evolution.book_steps
        self.last_step: i64 = steps[-1]
        self.books_at = [len([s for s in steps if s <= step]) for step in range(steps[-1] + 1)]

        self.sections: list[str] = []
        self.spots: list[Spot] = []
        self.specials: list[Offer] = []
        self.locked_spots: i64 = 0
        self.lens_spots: i64 = 0
        self.plain_spots: i64 = 0
        self.cheapest_unlock: i64 = file.special_diary.unlock
        self.tracks: list[Track] = []
        self.sites: list[Site] = []
        self.camps: list[Camp] = []
        self.ribbons: list[Space] = []
        self.beagle_spaces = [0] * terms.ROUNDS
        self.ocean: i64 = len(file.map.islands)
        self.specimens: list[Specimen] = []
        # The specimens that each entry of COUNTED counts, and those of each museum row.
        self.specimens_counted: list[i64] = [0] * len(terms.COUNTED)
        self.museum_rows: list[int] = []
        self.objectives: list[Objective] = []
        # Sets of objectives and slots, by metal.
        self.starting_decks = [0, 0]
        self.decks: list[i64] = [0, 0]
        self.metal_slots: list[i64] = [0, 0]
        self.last_slots: i64 = 0
        self.slots: list[Slot] = []
        # The set of the slots that so many coins pay for, up to the dearest.
        self.slots_within: list[i64] = []
        self.crew: list[CrewCard] = []
        self.fewest_for_crew: i64 = min(len(card.needs) for card in file.crew.cards.values())
        self.letters: list[Letter] = []
        self.goals = [
            Goal(name, terms.COUNTED.index(tile.each), tile.points)
            for name, tile in file.goals.tiles.items()
        ]
        self.tent_rewards: list[Effects] = []
        self.stack_rewards: list[Effects] = []
        # What a locked action and a copied crew card cannot choose, so that every chain ends.
        self.borrowing_spots: i64 = 0
        self.borrowing_tiles: i64 = 0
        self.copying_crew: i64 = 0
        self.access = AccessTable([], [])

        self._add_spots()
        self._add_map()
        self._add_museum()
        self._add_objectives()
        self._add_tiles()
        self.access = AccessTable([spot.offer for spot in self.spots], self.specials)

    def __reduce__(self) -> tuple[Any, ...]:
        return components_for, (self.players, self.text, self.rules_version)

    def _worded(self, effects: list[Effect]) -> Effects:
        for effect in effects:
            for part in effect.parts():
                if part.kind >= fx.FIRST_ACTION or part is not effect:
                    part.wording = self.wordings.setdefault(part.text(), len(self.wordings))
        return tuple(effects)

    def _effects(self, texts: list[str], kind: str, name: str, scores_as: int) -> Effects:
        source = Source(kind, name, scores_as)
        return self._worded([parse_effect(text, source) for text in texts])

    def _offer(
        self, kind: str, name: str, needs: str, texts: list[str], area: Area | None
    ) -> Offer:
        source = Source(kind, name, terms.FROM_DIARY)
        bonuses: list[Bonus] = [area.silver, area.gold] if area else []
        levels: list[Effects] = []
        for distinction in range(len(terms.DISTINCTIONS)):
            earned = bonuses[:distinction]
            extra = [text for bonus in earned for text in bonus.effects]
            effects = [parse_effect(text, source) for text in texts + extra]
            for effect in effects:
                for bonus in earned:
                    if effect.kind in fx.STEPPED:
                        effect.amount += bonus.more
                        effect.flexible = effect.flexible or bonus.flexible
                    elif effect.kind == fx.ACADEMY:
                        effect.amount += bonus.discount
            levels.append(self._worded(effects))
        return Offer(name, SealNeeds(needs), levels)

    def _add_spot(self, area: str, glass: str, section: str | None, offer: Offer) -> Spot:
        if section is not None and section not in self.sections:
            self.sections.append(section)
        number = NONE if section is None else self.sections.index(section)
        spot = Spot(offer.name, area, glass, number, offer)
        fee = self.file.placing.lens_fee
        spot.lens_fee = self._effects([f"coins {fee}"], "lens", spot.name, terms.FROM_DIARY)
        self.spots.append(spot)
        return spot

    def _lock(self, spot: Spot, cost: int) -> None:
        spot.unlock_cost = cost
        self.cheapest_unlock = min(self.cheapest_unlock, cost)
        self.locked_spots |= only(self.spots.index(spot))

    def _add_spots(self) -> None:
        file = self.file
        split = self.players >= file.sections.pages_from_players
        pages: dict[str, MainPage] = dict(file.pages)
        diaries: dict[str, str] = {
            page: "+".join(diary) for diary in file.sections.diaries for page in diary
        }
        for area, page in pages.items():
            above = NONE
            for row, printed in enumerate(page.spots):
                name = f"{area}-{row + 1}"
                offer = self._offer("spot", name, printed.needs, printed.effects, page)
                glass = "round" if printed.unlock is None else "lens"
                spot = self._add_spot(area, glass, area if split else diaries[area], offer)
                if printed.unlock is not None:
                    self._lock(spot, printed.unlock)
                    spot.unlock_after = above
                    above = len(self.spots) - 1
        for place in range(terms.SPECIAL_SPOTS):
            side = "special-right" if place % terms.SPECIAL_COLUMNS else "special-left"
            empty = self._offer("spot", f"special-{place + 1}", "", [], None)
            spot = self._add_spot("special", "lens", side if split else "special", empty)
            spot.special = place
            if place >= terms.SPECIAL_COLUMNS:
                self._lock(spot, file.special_diary.unlock)
        for place, texts in enumerate(file.small_diary.spots):
            offer = self._offer("spot", f"unlock-{place + 1}", "", texts, None)
            spot = self._add_spot("small", "round", "small", offer)
            spot.is_twin = place > 0 and texts == file.small_diary.spots[place - 1]
        for label, square in file.squares.items():
            texts = square.effects
            if self.players == 2 and square.two_player_effects is not None:
                texts = square.two_player_effects
            self._add_spot("square", "square", None, self._offer("spot", label, "", texts, None))
        for index, spot in enumerate(self.spots):
            same = [at for at, other in enumerate(self.spots) if other.section == spot.section]
            spot.neighbours = set_of(same)
            self.lens_spots |= only(index) if spot.has_lens else 0
            self.plain_spots |= only(index) if spot.takes_anyone else 0
        self.borrowing_spots = _with_kind([s.offer.effects for s in self.spots], fx.LOCKED_ACTION)

    def _add_track(self, name: str, row: list[IslandSpace] | list[OceanSpace], source: int) -> None:
        spaces: list[Space] = []
        for number, leads in enumerate(exits(row)):
            printed = row[number]
            space = Space(f"{name}{number}", number, leads, set_of(leads))
            here = Source("space", space.name, source)
            effects = [parse_effect(text, here) for text in printed.effects]
            if printed.specimen is not None and self.players >= printed.specimen:
                effects = [Effect(fx.SPECIMEN, 0, here)]
                effects[0].item = space.site = len(self.sites)
                self.sites.append(Site(len(self.tracks), space))
            if space.name in self.file.map.camps:
                effects.append(Effect(fx.CAMP, 0, here))
                effects[-1].item = space.camp = len(self.camps)
                self._add_camp(space.name)
            space.effects = self._worded(effects)
            if isinstance(printed, IslandSpace) and printed.ribbon:
                space.ribbon = len(self.ribbons)
                gain = [f"vp {printed.ribbon}"]
                space.ribbon_effects = self._effects(gain, "ribbon", space.name, source)
                self.ribbons.append(space)
            spaces.append(space)
        finish = self._effects([f"vp {self.file.scoring.finish}"], "finish", name, source)
        start = sum(len(track.spaces) for track in self.tracks)
        self.tracks.append(Track(name, start, spaces, finish))

    def _add_camp(self, name: str) -> None:
        printed = self.file.map.camps[name]
        costs = list(printed.spots)
        if self.players == terms.MAX_PLAYERS and printed.third_spot is not None:
            costs.append(printed.third_spot)
        effects = self._effects(printed.effects, "camp", name, terms.FROM_CAMPSITES)
        self.camps.append(Camp(name, sorted(costs), effects))

    def _add_map(self) -> None:
        islands = self.file.map.islands
        for name, island in islands.items():
            self._add_track(name, island, terms.FROM_ISLANDS)
        for name, ocean in self.file.map.ocean.items():
            self._add_track(name, ocean, terms.FROM_OCEAN)
            spaces = self.tracks[-1].spaces
            for number, printed in enumerate(ocean):
                if printed.banner is not None:
                    spaces[number].banner = list(islands).index(printed.banner)
                if printed.beagle is not None:
                    self.beagle_spaces[printed.beagle - 1] = number
                    for beyond in reachable(exits(ocean), number):
                        spaces[beyond].markers_passed += 1

    def _add_museum(self) -> None:
        side = terms.MUSEUM_SIDE
        for row, colour in enumerate(self.file.museum.rows):
            in_row = set_of([row * side + column for column in range(side)])
            self.museum_rows.append(in_row)
            self.specimens_counted[terms.COUNTED.index(f"{colour}_specimens")] = in_row
            for column, species in enumerate(self.file.museum.columns):
                in_column = set_of([other * side + column for other in range(side)])
                self.specimens_counted[terms.COUNTED.index(f"{species}s")] = in_column
                self.specimens.append(Specimen(colour, species, row, in_row ^ in_column))

    def _add_objectives(self) -> None:
        printed = self.file.objectives
        decks = [printed.starting_silver, printed.starting_gold, printed.silver, printed.gold]
        for index, deck in enumerate(decks):
            metal, starting = index % 2, index < 2
            for name, wanted in deck.items():
                needs = [Need(terms.COUNTED.index(what), count) for what, count in wanted.items()]
                pile = self.starting_decks if starting else self.decks
                pile[metal] |= only(len(self.objectives))
                self.objectives.append(Objective(name, metal, starting, needs))
        for metal, row in enumerate([self.file.slots.silver, self.file.slots.gold]):
            for place, slot in enumerate(row):
                name = f"{terms.METALS[metal]}-{place + 1}"
                effects = self._effects(slot.effects, "slot", name, terms.FROM_OBJECTIVES)
                self.metal_slots[metal] |= only(len(self.slots))
                self.slots.append(Slot(name, metal, place + 1, slot.cost, slot.points, effects))
            self.last_slots |= only(len(self.slots) - 1)
        costs = [int(slot.cost) for slot in self.slots]
        for coins in range(max(costs) + 1):
            self.slots_within.append(set_of([at for at, cost in enumerate(costs) if cost <= coins]))

    def _add_tiles(self) -> None:
        file = self.file
        for name, tile in file.specials.tiles.items():
            offer = self._offer("special", name, tile.needs, tile.effects, file.special_diary)
            self.specials.append(offer)
        for name, card in file.crew.cards.items():
            effects = self._effects(card.effects, "crew", name, terms.FROM_CREW)
            starts = terms.SEAL_LETTERS.index(card.starts)
            self.crew.append(CrewCard(name, starts, SealNeeds(card.needs), effects))
        by_post = terms.FROM_CORRESPONDENCE
        for name, letter in file.correspondence.tiles.items():
            first = self._effects(letter.first, "correspondence", name, by_post)
            second = self._effects(letter.second, "correspondence", name, by_post)
            self.letters.append(Letter(name, first, second))
        for place, texts in enumerate(file.stacks.rewards):
            self.stack_rewards.append(self._effects(texts, "stack", str(place + 1), by_post))
        for place, texts in enumerate(file.tents.rewards):
            reward = self._effects(texts, "tent", str(place + 1), terms.FROM_CAMPSITES)
            self.tent_rewards.append(reward)
        self.borrowing_tiles = _with_kind([t.effects for t in self.specials], fx.LOCKED_ACTION)
        self.copying_crew = _with_kind([card.effects for card in self.crew], fx.COPY_CREW)


# Anyone may send a server a large file, so few of these are kept.
@lru_cache(maxsize=8)
def _shared(players: int, text: str, rules_version: int) -> Components:
    return Components(players, text, rules_version)


def components_for(players: int, text: str, rules_version: int) -> Components:
    return _shared(players, text, rules_version)
