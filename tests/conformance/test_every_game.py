"""The conformance suite, over every game, player count and value of an option."""

import pytest
from pydantic import TypeAdapter

import wayfare
from wayfare.catalog import BUILT_IN, game_class
from wayfare.lab import conformance
from wayfare.lab.conformance import contract
from wayfare.lab.setups import choices_for


def setups(name):
    """The default set-up, and a few that between them have each player count and variant."""
    info = game_class(name).info
    yield None, {}
    counts = range(info.min_players, info.max_players + 1)
    shared = [option for option in info.options if not option.solo]
    for number in range(max([len(counts), *(len(option.choices) for option in shared)])):
        players, options = counts[number % len(counts)], {}
        for at, option in enumerate(info.options):
            choices = choices_for(option, players)
            options[option.name] = choices[(number + at) % len(choices)]
        yield players, options


@pytest.mark.parametrize("check", conformance.CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize("name", BUILT_IN)
def test_conformance(name, check):
    for seed, (players, options) in enumerate(setups(name)):
        check(wayfare.load(name, players, **options), seed)
    for edition in game_class(name).earlier_editions():
        check(edition(), 0)


def with_a_stray_field(data):
    """Each way of adding one, at any depth. The first item of a list stands for the rest."""
    if isinstance(data, dict):
        yield data | {"stray": [[None]]}
        for key, value in data.items():
            yield from (data | {key: changed} for changed in with_a_stray_field(value))
    elif isinstance(data, list) and data:
        yield from ([changed, *data[1:]] for changed in with_a_stray_field(data[0]))


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_schema_check_finds_an_undeclared_field_at_any_depth(name):
    game = wayfare.load(name)
    schemas = [TypeAdapter(schema) for schema in game.schemas()]
    state = game.new_state()
    state.journal = []
    state.playout(wayfare.Rng(0))
    events = {event.public["kind"]: event.public for event in state.journal}
    for data in (state.view(0), game.board(), *events.values()):
        assert contract._schema_error(data, schemas) == ""
        assert all(contract._schema_error(changed, schemas) for changed in with_a_stray_field(data))


def test_a_game_that_shows_an_undeclared_field_fails(monkeypatch):
    game = wayfare.load("tokaido", 2)
    monkeypatch.setitem(game.board()["spaces"][3], "secret", 1)
    with pytest.raises(AssertionError, match=r"do not declare \.spaces\[3\]\.secret in this"):
        contract.views_and_events_are_plain_data(game, 0)
