import json
from importlib.resources import files

import pytest

import wayfare
from wayfare.catalog import game_class
from wayfare.lab.trial import try_components

TOKAIDO = game_class("tokaido").standard_components()


@pytest.mark.parametrize("name", ["tokaido", "toko-island", "darwins-journey"])
def test_an_export_saved_by_a_windows_editor_passes_the_check(command, tmp_path, monkeypatch, name):
    monkeypatch.setattr("wayfare.lab.trial.GAMES_PER_SETUP", 1)
    text = command("components", "export", name)
    (tmp_path / "mine.toml").write_text(text, encoding="utf-8-sig", newline="\r\n")
    verdict = json.loads(command("components", "check", "mine.toml", "--json"))
    assert (verdict["valid"], verdict["game"], verdict["differences"]) == (True, name, [])


def test_a_house_rule_is_listed_and_played(command, tmp_path):
    file = tmp_path / "mine.toml"
    command("components", "export", "tokaido", "--out", file)
    file.write_text(file.read_text().replace("meal_points = 6", "meal_points = 20"))
    assert "figures.meal_points: 6 -> 20" in command("components", "check", file)
    arena = ["arena", "tokaido", "easy", "-n", 2, "--workers", 1, "--components", file, "--json"]
    assert json.loads(command(*arena))["bots"][0]["score"]["value"] > 100
    with pytest.raises(wayfare.WayfareError, match="exists already"):
        command("components", "export", "tokaido", "--out", file)
    assert "meal_points = 20" in file.read_text()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('game = "tokaido"', "", "game: expected one of tokaido, .*; this key is missing"),
        ('game = "tokaido"', 'game = "chess"', "game: expected .*; found 'chess'"),
        (
            "farm_coins = 3",
            'farm_coins = "three"',
            "figures.farm_coins: .*whole number; found 'three'",
        ),
        ("farm_coins = 3", "farm_coins = ", "not valid TOML.*line"),
    ],
)
def test_a_wrong_file_gets_its_key_and_what_was_expected(command, tmp_path, old, new, message):
    (tmp_path / "mine.toml").write_text(TOKAIDO.replace(old, new))
    with pytest.raises(wayfare.ComponentError, match=message):
        command("components", "check", "mine.toml")


def test_a_set_whose_games_do_not_end_is_refused(command, tmp_path, monkeypatch):
    monkeypatch.setattr("wayfare.lab.trial.MAX_STEPS", 50)
    (tmp_path / "mine.toml").write_text(TOKAIDO)
    with pytest.raises(wayfare.ComponentError, match=r"players=2: .* not ended after 50 steps"):
        command("components", "check", "mine.toml")


@pytest.mark.parametrize("method", ["new_state", "strategy"])
def test_any_failure_of_a_trial_game_is_a_problem_with_the_file(monkeypatch, method):
    monkeypatch.setattr("wayfare.lab.trial.build", lambda *set_up: Broken(method))
    with pytest.raises(wayfare.ComponentError, match=r"players=2: a trial game failed.*IndexError"):
        try_components(TOKAIDO)


class Broken:
    """Tokaido, except that one of its methods fails."""

    def __init__(self, method):
        setattr(self, method, [].pop)

    def __getattr__(self, name):
        return getattr(wayfare.load("tokaido"), name)


def test_a_file_past_a_limit_is_refused_before_any_game(monkeypatch):
    monkeypatch.setattr("wayfare.core.record.MAX_STEPS", 50)
    monkeypatch.delattr("wayfare.lab.trial._play_through")
    with pytest.raises(wayfare.ComponentError, match="steps; the limit is 50"):
        try_components(TOKAIDO)


@pytest.mark.parametrize(("name", "setups"), [("tokaido", (20, 24)), ("darwins-journey", (6, 11))])
def test_a_file_from_before_an_expansion_is_not_tried_with_it(monkeypatch, name, setups):
    monkeypatch.setattr("wayfare.lab.trial._play_through", lambda game, rng: None)
    kind = game_class(name)
    base = files(kind.__module__.rpartition(".")[0]) / f"components/sets/{kind.standard_set}.toml"
    old, new = map(try_components, (base.read_text(encoding="utf-8"), kind.standard_components()))
    assert old.differences == new.differences == new.lacks == []
    assert old.lacks == [option.name for option in kind.info.options if option.expansion]
    assert (old.setups, new.setups) == setups
