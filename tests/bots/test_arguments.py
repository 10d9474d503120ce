"""Bots with arguments, budgets and set-ups of their own."""

from functools import partial
from pathlib import Path
from typing import Literal

import pytest

import wayfare
from wayfare.bots import outside
from wayfare.bots.specs import BotSpec, split_label

GAME = wayfare.load("tokaido", 3)


class Probe:
    def __init__(
        self,
        game,
        anything=None,
        depth=1,
        greedy=False,
        tag="",
        count: int = 0,
        code: "str | None" = None,
        weights: Path | None = None,
        layers: tuple[int, ...] = (),
        style: Literal["bold", "shy"] = "shy",
        think_ms=None,
        iterations=100,
    ):
        self.given = locals()

    def choose(self, state):
        return state.legal_actions()[0]


@pytest.fixture(autouse=True)
def probe(monkeypatch):
    monkeypatch.setattr(outside.pkgutil, "resolve_name", {"probes:Probe": Probe}.get)
    monkeypatch.setitem(outside.BUILT_IN, "probe", "probes:Probe")


def given(bot, **more):
    return wayfare.make_bot(bot, GAME, **more)._bot.given


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("anything=-3", -3),
        ("anything=1e-3", 0.001),
        ("anything=False", False),
        ("anything=nan", "nan"),
        ("anything='3'", "3"),
        ('anything="a,b=c"', "a,b=c"),
        ("anything=[1,[2,'x']]", [1, [2, "x"]]),
        (r"anything=D:\new\Bob's (v3).npz", r"D:\new\Bob's (v3).npz"),
        ("anything=other.py:Bot", "other.py:Bot"),
        ("anything=~/v3.npz", f"{Path.home()}/v3.npz"),
        ("depth=0.5", 0.5),
        ("depth=none", None),
        ("depth='auto'", "auto"),
        ("greedy=no", False),
        ("tag=007", "007"),
        ("code=1e5", "1e5"),
        ("code=none", None),
        ("weights=12", Path("12")),
        ("layers=[64,64]", (64, 64)),
    ],
)
def test_an_argument_gets_the_type_that_its_parameter_suggests(typed, value):
    found = given(f"probe,{typed},style=bold")
    argument = found[typed.partition("=")[0]]
    assert (argument, type(argument), found["style"]) == (value, type(value), "bold")


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("probe,wieghts=a", "no argument 'wieghts'. Did you mean 'weights'"),
        ("probe,zzz=1", "It takes: anything, depth"),
        ("probe,depth=12o", "depth should be a valid integer, not '12o'"),
        ("probe,count=0.5", "count should be a valid integer"),
        ("probe,greedy=maybe", "greedy should be a valid boolean"),
        ("probe,style=wild", "should be 'bold' or 'shy'"),
        ("probe,depth=1,depth=2", "depth is given twice"),
        ("probe,depth=1,greedy", "comes key=value, not 'greedy'"),
        ("probe,iterations=0", "iterations must be above 0"),
        ("probe,game=chess", "is given its game"),
        ("easy,normal", "Name each bot apart"),
        ("expert,depth=2", "expert has no argument 'depth'"),
        ("mine.py,depth=2", "Name a class in that file"),
        ("prob,depth=2", "no bot 'prob'. Name one of .*expert, .*probe"),
        (lambda g: Probe(g), "lambda needs the argument 'g'"),
        (partial(lambda weights: weights.open(), weights=Path("v9.npz")), "no file v9.npz"),
        (lambda: None, "returned None, which is not a bot"),
        (partial(Probe, dept=2), "Did you mean 'depth'"),
        (Probe(GAME), "Each game gets a new bot"),
    ],
)
def test_a_wrong_bot_is_explained(bot, message):
    with pytest.raises(wayfare.OptionError, match=message):
        wayfare.make_bot(bot, GAME)


def test_a_budget_reaches_a_constructor_unless_the_bot_has_its_own():
    def budget(bot, **more):
        found = given(bot, **more)
        return found["think_ms"], found["iterations"]

    assert budget(Probe) == (None, 100)
    assert budget(Probe, think_ms=20, iterations=7) == (20, 7)
    assert budget("probe@5,depth=2", think_ms=20) == (None, 5)
    assert budget("probe@30ms", iterations=7) == (30, 100)
    assert budget(partial(Probe, iterations=5), iterations=7) == (None, 5)


def test_classes_and_factories_play_and_take_keywords():
    assert given("probe,depth=2", tag="a,b")["tag"] == "a,b"
    by_factory = [Probe, partial(Probe, depth=2), lambda game: Probe(game)]
    assert wayfare.play_game(GAME, by_factory) == wayfare.play_game(GAME, [Probe(GAME)] * 3)


@pytest.mark.parametrize(
    ("text", "label", "source", "keys"),
    [
        (r"C:\a,b\bot.py:Bot@9,w=D:\v.npz", None, r"C:\a,b\bot.py:Bot", ["iterations", "w"]),
        ("new=bot.py:Bot,w=a=b", "new", "bot.py:Bot", ["w"]),
        ("Ada, the bot=bot.py:Bot", "Ada, the bot", "bot.py:Bot", []),
        ("probe,rival=bot.py:Bot", None, "probe", ["rival"]),
        ("lr=0.1,seed=2/bot.py:Bot,w=1", None, "lr=0.1,seed=2/bot.py:Bot", ["w"]),
    ],
)
def test_paths_and_names_may_have_the_signs(tmp_path, monkeypatch, text, label, source, keys):
    monkeypatch.chdir(tmp_path)
    Path("lr=0.1,seed=2").mkdir()
    Path("lr=0.1,seed=2/bot.py").touch()
    found, bot = split_label(text, outside.bot_names)
    spec = BotSpec.of(bot)
    assert (found, spec.source, list(spec.arguments)) == (label, source, keys)


class Declares(Probe):
    def __init__(self, players=2):
        assert players == 3, "It was made although it had said no."

    @classmethod
    def supports(cls, game, players):
        return game.players == players


class DeclaresOnceMade(Probe):
    def __init__(self, players=2):
        self.players = players

    def supports(self, game):
        return game.players == self.players


class Raises(Probe):
    def __init__(self, game, players=2):
        if game.players != players:
            raise wayfare.OptionError("The weights do not fit.")


@pytest.mark.parametrize("kind", [Declares, DeclaresOnceMade, Raises])
def test_a_bot_is_refused_a_set_up_that_it_does_not_support(kind):
    wayfare.make_bot(kind, GAME, players=3)
    with pytest.raises(outside.Unsupported, match=r"cannot play Tokaido \(3 players\)") as raised:
        wayfare.make_bot(kind, GAME)
    assert ("do not fit" in str(raised.value)) == (kind is Raises)
