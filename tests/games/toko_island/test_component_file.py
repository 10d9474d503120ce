import pytest

import wayfare
from tests.games.toko_island.scenario import edited
from wayfare.catalog import build
from wayfare.lab.conformance import check_game

TIKI = "tiki = { small = 3, medium = 2, large = 1 }"
MASK = "mask = { small = 3, medium = 2, large = 1 }"
BEACH = '{ id = "beach1", zone = "beach", layers = ["small"] }'
BAYS = "  { actions = 1, slots = 4 },\n  { actions = 2, slots = 6 },\n  { actions = 3, slots = 6 },"
TOOLS = "rake = 5\nshovel = 5\npickaxe = 6"

MISTAKES = [
    ([('game = "toko-island"', 'game = "tokaido"')], "game: this file is for 'tokaido'"),
    ([("rake = 5", "rakes = 5")], "tools.rakes: there is no such key"),
    ([("rake = 5", 'rake = "five"')], "tools.rake: .* whole number; found 'five'"),
    ([("rake = 5", "rake = 4")], "tools: there are 15 tools; expected 16"),
    ([(TOOLS, "rake = 0\nshovel = 10\npickaxe = 6")], "tools.rake: .* beach is out of reach"),
    ([(TIKI, TIKI.replace("3", "2"))], "treasures: there are 17 small tokens; expected 18"),
    ([(BEACH, BEACH.replace("small", "tiny"))], r"island.recesses\[0\].layers\[0\]: .* 'small'"),
    ([(BEACH, BEACH.replace('["small"]', "[]"))], r"island.recesses\[0\].layers: .* at least 1"),
    ([('"beach1"', '"beach2"')], "island: the recess id 'beach2' appears 2 times"),
    ([('"beach1"', '"the beach"')], r"island.recesses\[0\].id"),
    ([(BEACH, ", ".join(BEACH.replace("1", f"1{n}") for n in range(8)))], "beach has 13 recesses"),
    ([("actions = 1", "actions = 2")], "ship: a bay with actions = 2 appears 2 times"),
    (
        [(BAYS, "{ actions = 1, slots = 8 }"), (TOOLS, "rake = 3\nshovel = 3\npickaxe = 2")],
        "ship.bays: the tools give 8 actions in all; expected at least 10",
    ),
    ([('["tiki"], lamarck = "hard",', '["tiki"],')], "lamarck hard deck has 9 cards; expected 10"),
    ([('["tiki"]', '["tiki", "tiki"]')], r"deck.cards\[0\]: the treasure 'tiki' appears 2 times"),
    ([('"tiki-2"', '"tiki-1"')], "deck: the card id 'tiki-1' appears 2 times"),
    (
        [
            (TIKI, "tiki = { small = 0, medium = 1, large = 1 }"),
            (MASK, "mask = { small = 6, medium = 3, large = 1 }"),
        ],
        "3 cards of the lamarck hard deck need tiki; expected at most 2",
    ),
    ([("legendary = 24", "legendary = 21")], "missions.kablik: legendary is 21; expected at least"),
    ([("legendary = 6", "legendary = 13")], "missions.lamarck.legendary: 13 .* at most 12"),
    ([("legendary = 24", "legendary = 31")], "missions.kablik.legendary: 31 .* at most 30"),
    ([("legendary = 30", "legendary = 32")], "missions.herschel.legendary: 32 .* at most 31"),
    ([("legendary = 15", "legendary = 18")], "missions.darwin.legendary: 18 .* at most 17"),
    ([("[6, 10, 7, 11]", "[6, 10, 7]")], "side_b: row_points has 3 numbers; expected 4"),
    ([("[6, 10, 7, 11]", str([""] * 40_000))], "^side_b.row_points: [^\n]* at most 5;[^\n]*$"),
    ([(BEACH, "{}," * 60_000 + BEACH)], "^island.recesses: [^\n]* at most 36;[^\n]*$"),
    ([(TIKI, TIKI.replace("3", "13"))], "treasures.tiki.small: .* at most 12"),
    ([("actions = 3", "actions = 7")], r"ship.bays\[2\].actions: .* at most 6"),
    ([("slots = 4", "slots = 9")], r"ship.bays\[0\].slots: .* at most 8"),
    ([("cards = 10", "cards = 21")], "missions.cards: .* at most 20"),
    ([("[6, 10, 7, 11]", "[6, 10, 7, 1000]")], r"row_points\[3\]: .* at most 999"),
    ([('"large", "large", "medium"]', '"large"]')], r"side_b: grid\[3\] has 2 spaces; expected 4"),
]


@pytest.mark.parametrize(("changes", "message"), MISTAKES, ids=[message for _, message in MISTAKES])
def test_a_wrong_file_gets_the_key_and_what_was_expected(changes, message):
    with pytest.raises(wayfare.ComponentError, match=message):
        build("toko-island", 2, {}, edited(*changes))


def test_a_file_from_a_windows_editor_works(tmp_path):
    path = tmp_path / "mine.toml"
    text = edited(('"reconstruction-1"', '"mine"'), ('"beach1"', '"cove"'))
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    game = wayfare.load("toko-island", components=path)
    assert (game.components_id, game.board()["recesses"][0]["id"]) == ("mine", "cove")


def test_a_set_of_another_shape_conforms():
    text = edited(
        (BAYS, "{ actions = 6, slots = 2 }, { actions = 2, slots = 8 }"),
        (TOOLS, "rake = 1\nshovel = 4\npickaxe = 5"),
        ('  ["medium", "large", "large", "medium"],\n', ""),
        ("[6, 10, 7, 11]", "[6, 10, 7]"),
    )
    check_game(build("toko-island", 3, {"mission": "herschel", "token": "times2"}, text))
