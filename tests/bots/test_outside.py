import pytest

import wayfare
from tests.games.tokaido.journeys import start

GAME = wayfare.load("tokaido", 3)


def bot_file(tmp_path, text):
    (tmp_path / "mine.py").write_text(text)
    return f"{tmp_path / 'mine.py'}:Mine"


def test_a_class_with_one_method_plays_and_may_answer_by_name(tmp_path):
    name = bot_file(
        tmp_path,
        "class Mine:\n"
        "    def choose(self, state):\n"
        "        return state.game.action_name(state.legal_actions()[0])\n",
    )
    assert wayfare.play_game(GAME, [name, "easy", "easy"]).scores[0] > 0


def test_a_bot_that_peeks_and_meddles_gets_only_a_resampled_copy():
    class Cheat:
        tiles = None

        def choose(self, state):
            self.tiles = self.tiles or state.view(1)["tiles"] + state.view(2)["tiles"]
            action = state.legal_actions()[0]
            state.playout(wayfare.Rng(0))
            return action

    cheat = Cheat()
    record = wayfare.play_game(GAME, [cheat, "easy", "easy"])
    assert len(cheat.tiles) == 4
    assert {f"draw {tile}" for tile in cheat.tiles} != set(record.actions[2:6])
    assert wayfare.replay(record).is_over()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("class Other: ...", "defines no 'Mine'"),
        ("class Mine: ...", "needs a method choose"),
        ("class Mine", "failed to load: SyntaxError"),
    ],
)
def test_a_file_that_holds_no_bot_says_why(tmp_path, text, message):
    with pytest.raises(wayfare.OptionError, match=message):
        wayfare.make_bot(bot_file(tmp_path, text), GAME)


def test_a_bot_can_import_the_module_beside_it(tmp_path):
    (tmp_path / "my_rules_of_thumb.py").write_text("def pick(state):\n    return 5\n")
    text = (
        "import my_rules_of_thumb\nclass Mine:\n    choose = staticmethod(my_rules_of_thumb.pick)"
    )
    assert wayfare.make_bot(bot_file(tmp_path, text), GAME).choose(start()) == 5
