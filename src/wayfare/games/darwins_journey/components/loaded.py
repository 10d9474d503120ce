"""Lays out a checked component file for one number of players and one version of the rules."""

from operator import attrgetter
from typing import Any, cast, final

from mypy_extensions import i64

from wayfare.core.pickling import Recipe
from wayfare.core.setup import Setup
from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import printed, terms
from wayfare.games.darwins_journey.components.alfred import AlfredParts
from wayfare.games.darwins_journey.components.effects import Effect, Effects, Source, parse_effect
from wayfare.games.darwins_journey.components.printed import Offer, Spot, Track
from wayfare.games.darwins_journey.components.schema import chart
from wayfare.games.darwins_journey.components.schema.file import Area, DarwinFile
from wayfare.kit.sets import excluding, including, set_of, size, union
from wayfare.kit.types import NONE, BitSet


def _seals(letters: str) -> printed.Seals:
    return printed.Seals(tuple([terms.SEAL_LETTERS.index(letter) for letter in letters]))


@final
class Components:
    """Figures that the rules seldom read stay in `file`."""

    def __init__(self, game: Setup, file: DarwinFile) -> None:
        self.game = game
        self.file = file
        self.players = game.players
        # With Alfred, who counts as the second of two players.
        self.sides: i64 = max(self.players, 2)
        solo = self.players == 1
        self.special_spots: i64 = terms.SOLO_SPECIAL_SPOTS if solo else terms.SPECIAL_SPOTS
        self.displayed: i64 = terms.SOLO_DISPLAYED if solo else terms.DISPLAYED_OF_A_METAL
        self.crew_dealt: i64 = terms.SOLO_CREW_DEALT if solo else terms.CREW_DEALT
        # The two rulings that version 1 had wrong.
        self.repeats_only_delivered = game.info.rules_version >= 2
        self.waives_to_either_metal = game.info.rules_version >= 2
        # Numbers the text of every effect that a player can pick with a `use` action.
        self.wordings: dict[str, int] = {}

        self.seals_of_a_colour: i64 = file.supply.seals_by_players[self.sides - 2]
        self.purple_seals: i64 = file.supply.purple_seals
        self.reserve_size: i64 = file.player.reserve
        self.stack_size: i64 = file.player.stack_size
        self.penalty: i64 = file.placing.penalty_by_players[self.sides - 2]
        self.silver_seals: i64 = file.placing.silver_seals
        self.gold_seals: i64 = file.placing.gold_seals
        self.scroll_costs: list[i64] = file.academy.scroll_costs
        self.seal_costs: list[i64] = file.academy.slot_costs
        self.seal_room: i64 = len(self.seal_costs)
        self.lag_markers: list[i64] = file.beagle.lag_markers
        self.seal_points: list[i64] = file.scoring.seal_points
        self.all_tents_points: i64 = file.scoring.all_tents
        self.last_slots_points: i64 = file.scoring.last_slots
        self.museum_base: i64 = file.scoring.museum_base
        self.coins_per_point: i64 = file.scoring.coins_per_point
        self.knowledge_points: i64 = file.scoring.knowledge
        steps = file.evolution.book_steps
        self.last_step: i64 = steps[-1]
        self.books_at: list[i64] = [sum(s <= at for s in steps) for at in range(steps[-1] + 1)]

        # The main pages' spots come first, and those that need no seals last.
        self.spots: list[Spot] = []
        self.main_spots: i64 = sum(len(page.spots) for _, page in file.pages)
        self.sections: dict[str, BitSet] = {}
        # The islands, and then the ocean.
        self.tracks: list[Track] = []
        self.ocean: terms.TrackIndex = len(file.map.islands)
        # The spaces where a specimen lies, and those that a ribbon leads into.
        self.sites: list[printed.Space] = []
        self.ribbons: list[printed.Space] = []
        self.camps: list[printed.Camp] = []
        self.beagle_spaces: list[terms.SpaceIndex] = [0] * terms.ROUNDS
        self.slots: list[printed.Slot] = []
        self.objectives: list[printed.Objective] = []

        # This order numbers the `use` actions.
        self._add_spots()
        self._add_map()
        self._add_museum()
        self._add_objectives()
        self._add_tiles()
        self.section_spots = list(self.sections.values())
        self.alfred: AlfredParts | None = None
        if solo and file.alfred is not None:
            level = cast(terms.DarwinAlfredLevel, game.options["alfred"])
            self.alfred = AlfredParts(file.alfred, level, self.spots, self.seal_room)

        # What `rules/placements.py` needs, and the answers that it keeps.
        self.offers = [spot.offer for spot in self.spots[: self.main_spots]] + self.specials
        self.longest_need: i64 = max([offer.needs.size for offer in self.offers])
        self.offers_met: list[BitSet] = [NONE] * (int(self.longest_need) + 1) ** (terms.COLOURS + 1)
        self.on_plain_spots: list[list[int]] = [[]] * 2**terms.WORKERS
        self.on_squares = self.on_plain_spots.copy()
        self.on_spot = [self.on_plain_spots.copy() for _ in self.spots]

    def __reduce__(self) -> Recipe:
        return attrgetter("components"), (self.game,)

    def _worded(self, effects: list[Effect]) -> Effects:
        for effect in effects:
            for part in effect.parts():
                if not part.is_gain or part is not effect:
                    part.wording = self.wordings.setdefault(part.text(), len(self.wordings))
        return tuple(effects)

    def _effects(
        self, texts: list[str], kind: fx.DarwinSourceKind, name: str, scores_as: terms.ScoreSource
    ) -> Effects:
        source = Source(kind, name, scores_as)
        return self._worded([parse_effect(text, source) for text in texts])

    def _offer(
        self, kind: fx.DarwinSourceKind, name: str, needs: str, texts: list[str], area: Area | None
    ) -> Offer:
        source = Source(kind, name, terms.FROM_DIARY)
        by_distinction: list[Effects] = []
        for distinction in range(len(terms.DISTINCTIONS)):
            earned = [area.silver, area.gold][:distinction] if area else []
            extra = [text for bonus in earned for text in bonus.effects]
            effects = [parse_effect(text, source) for text in texts + extra]
            for effect in effects:
                for bonus in earned:
                    if effect.kind in fx.STEPPED:
                        effect.amount += bonus.more
                        effect.flexible = effect.flexible or bonus.flexible
                    elif effect.kind == fx.ACADEMY:
                        effect.amount += bonus.discount
            by_distinction.append(self._worded(effects))
        return Offer(name, _seals(needs), by_distinction)

    def _add_spot(self, area: terms.DarwinArea, section: str | None, offer: Offer) -> Spot:
        spot = Spot(len(self.spots), area, section, offer)
        self.spots.append(spot)
        if section is not None:
            self.sections[section] = including(self.sections.get(section, 0), spot.index)
        return spot

    def _give_lens(self, spot: Spot, unlock_cost: i64) -> None:
        fee = [f"coins {self.file.placing.lens_fee}"]
        spot.lens_fee = self._effects(fee, "lens", spot.name, terms.FROM_DIARY)
        spot.unlock_cost = unlock_cost

    def _add_spots(self) -> None:
        file = self.file
        split = self.sides >= file.sections.pages_from_players
        diaries = {page: "+".join(diary) for diary in file.sections.diaries for page in diary}
        pages: dict[Any, Any] = dict(file.pages)
        for area, page in pages.items():
            above: terms.SpotIndex = NONE
            for row, part in enumerate(page.spots):
                offer = self._offer("spot", f"{area}-{row + 1}", part.needs, part.effects, page)
                spot = self._add_spot(area, area if split else diaries[area], offer)
                spot.depth = row
                if part.unlock is not None:
                    self._give_lens(spot, part.unlock)
                    spot.unlock_after, above = above, spot.index
        for place in range(self.special_spots):
            side = "special-right" if place % terms.SPECIAL_COLUMNS else "special-left"
            offer = self._offer("spot", f"special-{place + 1}", "", [], None)
            spot = self._add_spot("special", side if split else "special", offer)
            spot.special = place
            is_on_top = place < terms.SPECIAL_COLUMNS
            self._give_lens(spot, NONE if is_on_top else file.special_diary.unlock)
        for place, texts in enumerate(file.small_diary.spots):
            offer = self._offer("spot", f"unlock-{place + 1}", "", texts, None)
            spot = self._add_spot("small", "small", offer)
            spot.is_twin = place > 0 and texts == file.small_diary.spots[place - 1]
        for label, square in file.squares.items():
            texts = square.effects
            if self.sides == 2 and square.two_player_effects is not None:
                texts = square.two_player_effects
            if self.players == 1:
                # Alfred always goes first.
                texts = [text for text in texts if text != "turn_order"]
            self._add_spot("square", None, self._offer("spot", label, "", texts, None))
        for spot in self.spots:
            if spot.section is not None:
                spot.section_spots = self.sections[spot.section]
        self.plain_spots = set_of([spot.index for spot in self.spots if spot.takes_anyone])
        self.lens_spots = set_of([spot.index for spot in self.spots if spot.lens_fee])
        self.locked_spots = set_of([spot.index for spot in self.spots if spot.unlock_cost != NONE])

    def _add_map(self) -> None:
        islands = self.file.map.islands
        for name, island in islands.items():
            self._add_track(name, list(island), terms.FROM_ISLANDS)
        for name, ocean in self.file.map.ocean.items():
            spaces = self._add_track(name, list(ocean), terms.FROM_OCEAN).spaces
            for number, part in enumerate(ocean):
                if part.banner is not None:
                    spaces[number].banner = list(islands).index(part.banner)
                if part.beagle is not None:
                    self.beagle_spaces[part.beagle - 1] = number
                    for beyond in chart.reachable(chart.exits(ocean), number):
                        spaces[beyond].markers_passed += 1

    def _add_track(self, name: str, row: list[chart.MapSpace], source: terms.ScoreSource) -> Track:
        finish = self._effects([f"vp {self.file.scoring.finish}"], "finish", name, source)
        track = Track(len(self.tracks), name, sum(len(t.spaces) for t in self.tracks), finish)
        track.end = len(row) - 1
        for number, leads in enumerate(chart.exits(row)):
            part = row[number]
            space = printed.Space(track, number, leads)
            here = Source("space", space.name, source)
            effects = [parse_effect(text, here) for text in part.effects]
            if part.specimen is not None and self.sides >= part.specimen:
                effects = [Effect(fx.SPECIMEN, 0, here)]
                effects[0].item = space.site = len(self.sites)
                self.sites.append(space)
            if space.name in self.file.map.camps:
                effects.append(Effect(fx.CAMP, 0, here))
                effects[-1].item = space.camp = len(self.camps)
                self._add_camp(space.name)
            space.effects = self._worded(effects)
            if isinstance(part, chart.IslandSpace) and part.ribbon:
                points = [f"vp {part.ribbon}"]
                space.ribbon_effects = self._effects(points, "ribbon", space.name, source)
                space.ribbon = len(self.ribbons)
                self.ribbons.append(space)
            track.spaces.append(space)
        for number, ahead in chart.long_ways(chart.exits(row)).items():
            track.spaces[number].long_way = ahead
        self.tracks.append(track)
        return track

    def _add_camp(self, name: str) -> None:
        part = self.file.map.camps[name]
        costs = list(part.spots)
        if self.players == terms.MAX_PLAYERS and part.third_spot is not None:
            costs.append(part.third_spot)
        effects = self._effects(part.effects, "camp", name, terms.FROM_CAMPSITES)
        self.camps.append(printed.Camp(name, sorted(costs), effects))

    def _add_museum(self) -> None:
        side = terms.MUSEUM_SIDE
        self.specimens: list[printed.Specimen] = []
        self.museum_rows = [set_of([row * side + at for at in range(side)]) for row in range(side)]
        # The specimens that each entry of COUNTED counts.
        self.specimens_counted: list[BitSet] = [0] * len(terms.COUNTED)
        for row, colour in enumerate(self.file.museum.rows):
            in_row = self.museum_rows[row]
            self.specimens_counted[terms.COUNTED.index(f"{colour}_specimens")] = in_row
            for column, species in enumerate(self.file.museum.columns):
                in_column = set_of([other * side + column for other in range(side)])
                self.specimens_counted[terms.COUNTED.index(f"{species}s")] = in_column
                in_line = excluding(union(in_row, in_column), len(self.specimens))
                self.specimens.append(printed.Specimen(f"{colour}-{species}", row, in_line))

    def _add_objectives(self) -> None:
        slots_by_metal: list[BitSet] = []
        for metal, row in enumerate([self.file.slots.silver, self.file.slots.gold]):
            slots_by_metal.append(set_of([len(self.slots) + place for place in range(len(row))]))
            for number, part in enumerate(row, 1):
                name = f"{terms.METALS[metal]}-{number}"
                effects = self._effects(part.effects, "slot", name, terms.FROM_OBJECTIVES)
                slot = printed.Slot(name, metal, number, part.cost, part.points, effects)
                self.slots.append(slot)
        self.last_slots = set_of([len(self.file.slots.silver) - 1, len(self.slots) - 1])
        tiles = self.file.objectives
        parts = [tiles.starting_silver, tiles.starting_gold, tiles.silver, tiles.gold]
        decks: list[BitSet] = []
        for index, deck in enumerate(parts):
            metal, starting = index % 2, index < 2
            decks.append(set_of([len(self.objectives) + place for place in range(len(deck))]))
            for name, wanted in deck.items():
                needs = [printed.Need(terms.COUNTED.index(what), n) for what, n in wanted.items()]
                objective = printed.Objective(name, metal, starting, needs)
                objective.slots = slots_by_metal[metal]
                objective.offset = sum([1 + size(earlier.slots) for earlier in self.objectives])
                self.objectives.append(objective)
        # By metal.
        self.starting_decks, self.decks = decks[:2], decks[2:]

    def _add_tiles(self) -> None:
        file, by_post = self.file, terms.FROM_CORRESPONDENCE
        self.specials: list[Offer] = [
            self._offer("special", name, tile.needs, tile.effects, file.special_diary)
            for name, tile in file.specials.tiles.items()
        ]
        self.crew: list[printed.CrewCard] = []
        for name, card in file.crew.cards.items():
            effects = self._effects(card.effects, "crew", name, terms.FROM_CREW)
            starts = terms.SEAL_LETTERS.index(card.starts)
            self.crew.append(printed.CrewCard(name, starts, _seals(card.needs), effects))
        self.fewest_for_crew: i64 = min(len(card.needs) for card in file.crew.cards.values())
        self.correspondence: list[printed.CorrespondenceTile] = []
        for name, rewards in file.correspondence.tiles.items():
            first = self._effects(rewards.first, "correspondence", name, by_post)
            second = self._effects(rewards.second, "correspondence", name, by_post)
            self.correspondence.append(printed.CorrespondenceTile(name, first, second))
        self.stack_rewards = [
            self._effects(texts, "stack", str(number), by_post)
            for number, texts in enumerate(file.stacks.rewards, 1)
        ]
        self.tent_rewards = [
            self._effects(texts, "tent", str(number), terms.FROM_CAMPSITES)
            for number, texts in enumerate(file.tents.rewards, 1)
        ]
        self.goals = [
            printed.Goal(name, terms.COUNTED.index(tile.each), tile.points)
            for name, tile in file.goals.tiles.items()
        ]
