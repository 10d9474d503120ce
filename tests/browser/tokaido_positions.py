"""Positions from recorded games of Tokaido."""

from functools import cache

from tests.browser.harness import played, step_where
from wayfare.catalog import game_of


@cache
def position(decision, barred=None):
    """A record and a step at which someone makes this decision, with something barred if asked."""
    for seed in range(100):
        record = played("tokaido", 5, seed)
        state = game_of(record).new_state()
        for step, _ in enumerate(record.steps(state)):
            if state.to_move() < 0:
                continue
            view = state.view(state.to_move())
            reasons = [bar["reason"] for bar in view["barred"]]
            open_choice = view["decision"] == decision and len(view["options"]) > 1
            if open_choice and barred in [None, *reasons]:
                return {"record": record, "step": step}
    raise AssertionError(f"No game has a {decision} decision.")


def sit_to_move(site, player, where, **how):
    table = site.table(**where)
    seat = table.view()["to_move"]
    player.sit(table, [seat], **how)
    return table, table.view(seat)


def before_move(record, wanted):
    """The first move for which `wanted(pawn, space)`, as the view and the board show them."""

    def fits(state, action):
        verb, _, space = action.partition(" ")
        if verb != "move":
            return False
        view = state.view(None)
        return wanted(view["pawns"][view["active"]], state.game.board()["spaces"][int(space)])

    return {"record": record, "step": step_where(record, fits)}
