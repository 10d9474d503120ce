"""A pad that is filled in from a game's last position gives that game's result."""

from collections import Counter

import pytest

import wayfare
from wayfare import catalog
from wayfare.core.campaign import Trophy
from wayfare.core.score_pad import ScorePad
from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.rules import pawn as deeds
from wayfare.games.tokaido.rules.crossroads import calligraphy
from wayfare.games.toko_island.components.terms import LEVELS, MISSIONS, SIZES
from wayfare.kit.sets import listed


def add_up(game, shared=None, seats=()):
    pad = ScorePad(shared or {}, seats)
    return game.box().add_up(game.new_state(), pad), pad


def problems(game, shared=None, seats=()):
    _, pad = add_up(game, shared, seats)
    sheets = {"shared": pad.shared, **dict(enumerate(pad.sheets))}
    return {
        (part, key): (field["problem"]["kind"], field["problem"]["most"])
        for part, sheet in sheets.items()
        for key, field in sheet.fields.items()
        if field["problem"]
    }


def played(game, seed, bot="random"):
    bots = [wayfare.make_bot(bot, game, seed, iterations=5)] * game.players
    return wayfare.replay(wayfare.play_game(game, bots, seed=seed))


def tokaido_entries(state):
    parts, seats, shared = state.components, [], {}
    for pawn in state.players():
        met = [parts.encounters[card].id for card in pawn.noted(deeds.MET)]
        own = Counter(f"meals.{parts.meals[meal].cost}" for meal in pawn.meals)
        own.update(f"springs.{parts.springs[card].points}" for card in pawn.noted(deeds.BATHED))
        own.update("encounters.samurai" if one == "samurai" else "encounters." for one in met)
        own.update(f"panoramas.{parts.panoramas[one].id}" for one in pawn.noted(deeds.PAINTED))
        kinds = [parts.souvenirs[card].kind for card in pawn.noted(deeds.COLLECTED)]
        own.update(f"souvenirs.{terms.SOUVENIR_KINDS[kind]}" for kind in kinds)
        stops = [parts.road[place].stop for place in pawn.noted(deeds.STOPPED_AT)]
        seats.append({**own, "temple.gift": pawn.gift})
        seats[-1]["traveler.tile"] = "".join(state.characters()[pawn.number])
        seats[-1]["crossroads.stops"] = stops.count(terms.ENCOUNTER)
        for one in pawn.noted(deeds.FINISHED_FIRST):
            shared[f"first.{parts.panoramas[one].id}"] = str(pawn.number)
        if parts.has_crossroads:
            cards, later = parts.crossroads, parts.pawns - 1 - pawn.slot
            crossroads = {
                "cherry_trees": pawn.times(deeds.GOT, terms.CHERRY_TREE),
                "bathhouses": pawn.times(deeds.GOT, terms.BATHHOUSE),
                "legends": [cards.legends[one].id for one in pawn.noted(deeds.ACQUIRED)],
                "calligraphy": [cards.calligraphy[one].id for one in calligraphy.held(state, pawn)],
                "coins": pawn.coins,
                "arrival": ["last", "last_but_one", "earlier"][min(later, 2)],
            }
            seats[-1] |= {f"crossroads.{key}": value for key, value in crossroads.items()}
    return shared | {"temple.neutral": state.pawns[-1].gift}, seats


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize(
    "options", [{}, {"crossroads": True}, {"initiation": True, "return_trip": True}]
)
def test_tokaidos_pad_agrees_with_the_game(players, options):
    game = wayfare.load("tokaido", players, **options)
    for seed in range(25):
        state = played(game, seed)
        totals, pad = add_up(game, *tokaido_entries(state))
        assert pad.refused_keys() == []
        assert (totals.scores, totals.winners) == (state.scores(), state.winners())
        assert (totals.sources, totals.characters) == (state.score_sources(), state.characters())


def test_tokaidos_awkward_sums():
    ada = {"souvenirs.object": 2, "souvenirs.food": 2, "souvenirs.art": 1, "temple.gift": 5}
    ben = {"meals.3": 2, "temple.gift": 5, "panoramas.sea": 5, "springs.2": 1}
    cleo = {"meals.1": 3, "temple.gift": 1}
    totals, _ = add_up(wayfare.load("tokaido", 3, initiation=True), {}, [ada, ben, cleo])
    assert [one["souvenirs"] for one in totals.sources] == [(1 + 3 + 5) + (1 + 3), 0, 0]
    assert [one["temple"] for one in totals.sources] == [10, 10, 7]
    assert totals.awards == [["collector"], ["sea", "gourmet", "bather"], []]
    assert (totals.scores, totals.winners) == ([31, 53, 26], [1])


@pytest.mark.parametrize(
    ("seats", "expected"),
    [
        ([{"meals.1": 4}], {(0, "meals.1"): ("range", 3)}),
        (
            [{"meals.1": 3, "meals.2": 2}],
            dict.fromkeys([(0, "meals.1"), (0, "meals.2")], ("together", 4)),
        ),
        (
            [{"meals.3": 4}, {"meals.3": 3}],
            dict.fromkeys([(0, "meals.3"), (1, "meals.3")], ("supply", 6)),
        ),
        (
            [{"souvenirs.art": 4}] * 2,
            dict.fromkeys([(0, "souvenirs.art"), (1, "souvenirs.art")], ("supply", 6)),
        ),
        (
            [{"springs.2": 4}, {"springs.3": 3}],
            dict.fromkeys([(0, "springs.2"), (1, "springs.3")], ("supply", 6)),
        ),
        ([{"encounters.samurai": 3}], {(0, "encounters.samurai"): ("supply", 2)}),
        ([{"panoramas.paddy": 4}], {(0, "panoramas.paddy"): ("range", 3)}),
        ([{"panoramas.paddy": 3}] * 2, {("shared", "first.paddy"): ("missing", 0)}),
        ([{"temple.gift": 21}], {(0, "temple.gift"): ("range", 20)}),
        ([{"temple.gift": -1}], {(0, "temple.gift"): ("range", 20)}),
        ([{"temple.gift": "2.5"}], {(0, "temple.gift"): ("range", 20)}),
    ],
)
def test_tokaidos_pad_refuses_what_no_game_gives(seats, expected):
    assert problems(wayfare.load("tokaido", 3, initiation=True), {}, seats) == expected


@pytest.mark.parametrize(
    ("seat", "expected"),
    [
        ({"temple.gift": 7}, ("supply", 20)),
        ({"encounters.": 3}, ("supply", 7)),
    ],
)
def test_tokaidos_road_has_room_for_only_so_many_stops(seat, expected):
    found = problems(wayfare.load("tokaido", 3, initiation=True), {}, [seat] * 3)
    assert list(found.values()) == [expected] * 3


def test_nobody_can_buy_every_souvenir():
    every = {f"souvenirs.{kind}": 6 for kind in terms.SOUVENIR_KINDS}
    assert set(problems(wayfare.load("tokaido", initiation=True), {}, [every]).values()) == {
        ("together", 23)
    }


def test_umegae_scores_for_the_stops_at_which_she_bought_calligraphy():
    umegae = {
        "traveler.tile": "umegae",
        "encounters.": 1,
        "crossroads.calligraphy": ["fasting", "nostalgia"],
    }
    game = wayfare.load("tokaido", crossroads=True)
    assert add_up(game, {}, [umegae])[0].sources[0]["traveler"] == 3
    assert problems(game, {}, [umegae | {"crossroads.stops": 1}])[0, "crossroads.stops"] == (
        "range",
        7,
    )


def test_a_sheet_that_was_left_blank_is_no_result():
    darwin, toko = wayfare.load("darwins-journey", 2), wayfare.load("toko-island")
    assert add_up(darwin, {}, [{"track.points": 0}])[1].refused_keys() == ["seats[1]"]
    assert add_up(toko)[1].refused_keys() == ["shared"]


def test_a_traveler_must_be_chosen_and_only_once():
    seats = [{"traveler.tile": tile} for tile in ("kinko", "kinko", "nampo")]
    assert problems(wayfare.load("tokaido", 4), {}, seats) == {
        (0, "traveler.tile"): ("taken", 0),
        (1, "traveler.tile"): ("taken", 0),
        (2, "traveler.tile"): ("unknown", 0),
        (3, "traveler.tile"): ("missing", 0),
    }


def test_a_pad_follows_the_component_file():
    text = (
        wayfare.load("tokaido").standard_components().replace("meal_points = 6", "meal_points = 9")
    )
    game = catalog.build("tokaido", 3, {"initiation": True}, text)
    assert add_up(game, {}, [{"meals.1": 2}])[0].sources[0]["meals"] == 18


def darwin_entries(state):
    parts, seats = state.components, []
    for player in state.players:
        rows = "ABCD" if state.is_alfred(player.seat) else "1234"
        seats.append(
            {f"seals.{row}": worker.size for row, worker in zip(rows, player.workers, strict=False)}
            | {
                "track.points": player.score - sum(player.points[7:13]),
                "track.evolution": player.evolution,
                "left.tents": 5 - player.tents_left,
                "left.coins": player.coins,
                "left.knowledge": player.knowledge,
                "objectives.slots": [parts.slots[at].name for at in listed(player.slots_claimed)],
                "crew.cards": [parts.crew[card].name for card in listed(player.crew)],
            }
        )
    return {"museum.rows": sum(state.museum & row == row for row in parts.museum_rows)}, seats


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_darwins_pad_agrees_with_the_game(players):
    game = wayfare.load("darwins-journey", players)
    for state in [played(game, 0, "easy"), *(played(game, seed) for seed in range(4))]:
        totals, pad = add_up(game, *darwin_entries(state))
        assert pad.refused_keys() == []
        assert (totals.scores, totals.winners) == (state.scores(), state.winners())
        assert totals.opponent_score == state.opponent_score()
        assert totals.characters == state.characters()


def test_darwins_museum_and_evolution():
    ada = {"track.points": 50, "track.evolution": 17, "seals.2": 6, "seals.4": 5, "left.coins": 14}
    ada |= {"objectives.slots": ["silver-4", "silver-5", "gold-5"], "left.tents": 5}
    ben = {"track.points": 104, "track.evolution": 18, "left.knowledge": 1}
    totals, _ = add_up(wayfare.load("darwins-journey", 2), {"museum.rows": 2}, [ada, ben])
    assert totals.sources[0] == {
        "track": 50,
        "objectives": 2 + 5 + 8 + 4,
        "seals": 13,
        "tents": 5,
        "evolution": (9 + 1) * (2 + 2),
        "coins": 2,
        "knowledge": 0,
    }
    assert (totals.scores, totals.winners) == ([129, 145], [1])


def test_darwins_pad_refuses_what_no_game_gives():
    ada = {"track.evolution": 37, "seals.3": 7, "crew.cards": ["1", "2", "3", "4"]}
    assert problems(
        wayfare.load("darwins-journey", 2), {"museum.rows": 5}, [ada, {"crew.cards": ["4"]}]
    ) == {
        ("shared", "museum.rows"): ("range", 4),
        (0, "track.evolution"): ("range", 36),
        (0, "seals.3"): ("range", 6),
        (0, "crew.cards"): ("too_many", 3),
        (1, "crew.cards"): ("taken", 0),
    }


@pytest.mark.parametrize("mission", MISSIONS)
@pytest.mark.parametrize("level", LEVELS)
def test_toko_islands_pad_agrees_with_the_game(mission, level):
    game = wayfare.load("toko-island", mission=mission, level=level)
    for seed, bot in enumerate(["random", "easy", "easy"]):
        state = played(game, seed, bot)
        spaces = [state.components.spaces[at] for at in listed(state.filled)]
        entries = {
            "finds.small": 0,
            **Counter(f"finds.{SIZES[find.token.size]}" for find in state.finds),
            "cards.collected": len(state.collected),
            "finds.treasures": len(state.finds),
            "ship.tools": state.tools_left,
            "side_b.spaces": [f"{one.row}-{one.column}-{SIZES[one.size]}" for one in spaces],
        }
        totals, pad = add_up(game, entries)
        won = game.campaign().award(state)
        assert pad.refused_keys() == []
        assert (totals.scores, totals.winners) == (state.scores(), state.winners())
        assert totals.trophy == (won and Trophy(won.id, won.shiny, aided=False, box=True))


@pytest.mark.parametrize(
    ("options", "entries", "expected"),
    [
        ({}, {"ship.tools": 13}, ("range", 12)),
        ({"token": "plus3"}, {"ship.tools": 14}, ("range", 13)),
        ({"mission": "kablik"}, {"finds.small": 9, "finds.large": 2}, ("together", 10)),
        ({"mission": "herschel"}, {"side_b.spaces": ["1-1-small"]}, ("too_few", 10)),
        ({"mission": "darwin"}, {"finds.treasures": 9}, ("range", 23)),
        (
            {"mission": "herschel"},
            {"cards.collected": 1, "side_b.spaces": ["1-1-small", "1-2-medium"]},
            ("too_many", 1),
        ),
    ],
)
def test_toko_islands_pad_refuses_what_no_game_gives(options, entries, expected):
    assert set(problems(wayfare.load("toko-island", **options), entries).values()) == {expected}


def test_a_crew_may_add_up_its_own_side_b():
    game = wayfare.load("toko-island", mission="herschel")
    totals, _ = add_up(game, {"side_b.board": "own", "side_b.points": 30})
    assert totals.trophy == Trophy("herschel-easy", shiny=True, aided=False, box=True)


def deal(name, players, seed=1, **options):
    game = wayfare.load(name, players, **options)
    return game.box().deal(game.new_state(), wayfare.Rng(seed))


def test_tokaido_deals_two_secret_travelers_each_and_a_line():
    *hands, line = deal("tokaido", 2, preparations=True)
    assert [(hand.seat, len(hand.items), hand.secret) for hand in hands] == [
        (0, 2, True),
        (1, 2, True),
    ]
    assert len({tile for hand in hands for tile in hand.items}) == 4
    assert sorted(line.items) == ["0", "1", "neutral"]
    expected = [
        "0" if pawn == "neutral" else coins for pawn, coins in zip(line.items, "012", strict=True)
    ]
    assert line.details == expected
    assert [one.what for one in deal("tokaido", 3, initiation=True)] == ["line"]
    assert len({tuple(deal("tokaido", 3, seed)[-1].items) for seed in range(60)}) == 6


@pytest.mark.parametrize(
    ("players", "options", "particular"),
    [
        (2, {}, {"specials": 6, "map": 10, "museum": 6, "display": 4, "draft": 8, "pair": 4}),
        (4, {"first_game": True}, {"specials": 6, "map": 16, "display": 4, "crew": 12, "pair": 8}),
        (
            1,
            {},
            {
                "specials": 4,
                "map": 10,
                "museum": 6,
                "display": 2,
                "draft": 5,
                "pair": 4,
                "bonus": 2,
            },
        ),
    ],
)
def test_darwins_journey_deals_every_tile(players, options, particular):
    dealt = deal("darwins-journey", players, **options)
    counts = Counter(one.what for one in dealt for _ in one.items)
    usual = {"order": max(players, 2), "correspondence": 3, "goals": 5, "scrolls": 12}
    assert counts == usual | particular
    assert {one.what for one in dealt if one.secret} == ({"draft"} if players == 2 else set())


def test_toko_island_deals_the_ship():
    ship, first = deal("toko-island", 3)
    assert Counter(ship.items) == {"rake": 5, "shovel": 5, "pickaxe": 6}
    assert Counter(ship.details) == {"1": 4, "2": 6, "3": 6}
    assert first.items[0] in "012"
