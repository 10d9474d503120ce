import pytest

from wayfare.kit.actions import ActionTable

PASS, BUY, SELL, ROLL = range(4)


def test_each_verb_has_one_run_and_draws_come_last():
    actions = ActionTable()
    actions.add(PASS, "pass")
    actions.add_each(BUY, "buy", ["tea", "silk"])
    actions.add_each(SELL, "sell", [])
    actions.start_draws()
    actions.add_each(ROLL, "roll", range(1, 3))
    assert actions.names() == (["pass", "buy tea", "buy silk"], ["roll 1", "roll 2"])
    assert [actions.first(verb) for verb in (PASS, BUY, SELL, ROLL)] == [0, 1, 3, 3]
    meaning = actions.meanings[actions.number(BUY, 1)]
    assert (meaning.verb, meaning.subject, meaning.name) == (BUY, 1, "buy silk")


def test_a_game_without_chance_has_no_draws():
    actions = ActionTable()
    actions.add(PASS, "pass")
    assert actions.names() == (["pass"], [])


def test_a_verb_out_of_order_is_refused():
    actions = ActionTable()
    actions.add(BUY, "buy")
    with pytest.raises(ValueError, match="Verb 0 must be added before verb 1"):
        actions.add(PASS, "pass")
