"""What a view promises is what the rules then give."""

from collections import Counter

import pytest

import wayfare
from tests.games.darwins_journey.scene import Scene
from tests.games.darwins_journey.walks import scarce, walk
from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.rules import navigation
from wayfare.games.darwins_journey.rules.events import source_data
from wayfare.games.darwins_journey.rules.position import ASK_ORDER, ASK_TARGET

GAINS = fx.KINDS[: fx.EXPLORE]


def penniless():
    scene = Scene()
    scene.me.coins = 0
    return scene


@pytest.mark.parametrize(
    ("card", "seals", "helps"),
    [
        (1, "BBYYG", True),  # 8 coins
        (2, "GGGGR", True),  # exploring, which can stop on 4 coins
        (14, "GGBBR", False),  # 8 VP
        (16, "BBBRR", False),  # 3 coins, which is one too few
    ],
)
def test_a_blocked_decision_says_whether_a_claim_would_help(card, seals, helps):
    scene = penniless().hold(card).seals(2, seals).play("place 1 unlock-1")
    assert (scene.kind, scene.view["decision"]["claim_helps"]) == ("blocked", helps)


def test_two_claims_may_help_where_neither_would_alone():
    scene = penniless().hold(16).seals(2, "BBBRR").tents("O6").reserve("s4")
    scene.research("blue-bird", "blue-fossil").play("place 1 unlock-1")
    assert scene.view["decision"]["claim_helps"]
    scene.play("crew 16 worker 2", "claim s4 slot 1", "revisit O6", "skip")
    assert scene.kind == "unlock"


def on_island_b(coins):
    scene = Scene().put("B3")
    scene.me.coins = coins
    return scene.play("place 1 exploration-1")


def test_a_campsite_shows_its_price_and_promises_only_what_can_be_paid_for():
    camp = {"kind": "camp", "amount": 0, "item": "B4", "pitch": 1}
    poor, able = on_island_b(0).option("move B4"), on_island_b(1).option("move B4")
    assert poor["effects"] == [camp | {"obstacle": {"reason": "coins", "needs": 1, "has": 0}}]
    assert (poor["wasted"], poor["needless"]) == (True, True)
    assert able["effects"] == [camp | {"gives": [{"kind": "evolution", "amount": 3}]}]
    assert not able["wasted"]


def test_a_move_that_gives_something_else_is_not_wasted():
    scene = Scene().tents("A4").put("A3").play("place 1 exploration-1")
    assert not scene.option("move A4")["wasted"], "It crosses a ribbon."
    scene = Scene().tents("O6").put("O3").play("place 1 navigation-1", "move O5").again()
    assert scene.seals(2, "B").play("place 2 navigation-1").option("move O6")["wasted"]
    scene = Scene().tents("O6").put("O3").seals(2, "BBBB").play("place 2 navigation-1")
    assert not scene.option("move O6")["wasted"], "It passes a lag marker."


def test_a_wasted_move_is_not_needless_when_it_is_the_only_one():
    scene = Scene().put("A24").put("C4").research("red-reptile").envelopes(4, 2, 5).stamps(1, 1, 2)
    only = scene.end_actions().play("skip").option("move C5")
    assert (scene.legal(), only["wasted"], only["needless"]) == (["skip", "move C5"], True, False)


@pytest.mark.parametrize(("card", "seals", "wasted"), [(1, "BBYYG", False), (14, "GGBBR", True)])
def test_a_placement_that_a_claim_would_rescue_is_not_wasted(card, seals, wasted):
    option = penniless().hold(card).seals(2, seals).option("place 1 unlock-1")
    assert option["effects"][0]["obstacle"] == {"reason": "coins", "needs": 4, "has": 0}
    assert (option["wasted"], "claim_helps" in option) == (wasted, not wasted)


def test_knowledge_spent_on_placing_cannot_be_traded_as_well():
    scene = Scene().special(3).seals(2, "GR").seals(3, "G")
    scene.me.knowledge = 1
    assert [scene.option(f"place {n} special-1")["wasted"] for n in (2, 3)] == [False, True]


def test_a_crew_card_with_no_use_asks_first_and_is_not_urged():
    scene = Scene().put("O4").hold(8).seals(2, "BBBGR").play("place 1 turn-order")
    assert scene.option("crew 8 worker 2")["needless"]
    assert (scene.kind, scene.view["decision"]["unused"]) == ("end_turn", [])


def test_a_barred_worker_counts_its_wild_seals():
    scene = Scene().open("exploration-2", "exploration-3").seals(2, "GP")
    barred = scene.barred(worker=2, spot="exploration-3")
    assert (barred["missing"], barred["wild"], barred["cost"]["knowledge"]) == (["green"] * 2, 1, 1)


def test_full_workers_dear_slots_and_a_second_locked_action_are_barred_with_reasons():
    scene = Scene().seals(3, "GGGGGG").play("place 1 academy-1")
    assert scene.barred(worker=3)["reason"] == "full_row"
    scene = penniless().research("blue-bird", "blue-fossil").put("O1").reserve("g3")
    dear = scene.barred(objective="g3", slot="gold-1")
    assert (dear["reason"], dear["cost"]["coins"]) == ("coins", 5)
    scene = Scene().special(6, place=3).claim_card(9)
    assert scene.barred(spot="special-3")["reason"] == "borrows_again"


# The rest holds every option of seeded games against what the engine does when it is played.


def played(state, name, extra_coins=0):
    after = state.clone()
    after.journal = []
    after.players[state.mover].coins += extra_coins
    after.apply(state.game.parse_action(name))
    return after


def goes_on(state, after):
    """Whether effects that were not waiting in `state` still wait, in the same turn."""
    turns = {(each.mover, each.phase, each.reward_step) for each in (state, after)}
    return len(turns) == 1 and any(task not in state.tasks for task in after.tasks)


def outcome(state, name, extra_coins=0):
    """Plays an option and declines all that it offers.

    Returns the gains, and for each effect that was offered the position that asks for its target.
    """
    after, offers = played(state, name, extra_coins), []
    while goes_on(state, after):
        if after.asking == ASK_TARGET:
            offers.append(after)
        elif after.asking == ASK_ORDER:
            uses = [n for n in names(after) if n.startswith("use")]
            offers += [played(after, use) for use in uses]
        journal, after = after.journal, played(after, "skip")
        after.journal[:0] = journal
    gains = Counter()
    # A tent's own reward may have been waiting since before this option.
    older = [source_data(t.effect.source) for t in state.tasks if t.effect.is_gain]
    for event in (event.public for event in after.journal):
        if event["kind"] in ("rewarded", "envelope_opened"):
            break
        if event["kind"] == "gained" and event["seat"] == state.mover:
            if event["source"] in older:
                continue
            gains[event["effect"]["kind"]] += event["effect"]["amount"] or 1
        elif event["kind"] == "researched" and not name.startswith("research"):
            gains["specimen"] += 1
    return gains, [asking for asking in offers if not asking.tasks[asking.focus].begun]


def names(state, verb=""):
    legal = [state.game.action_name(action) for action in state.legal_actions()]
    return [name for name in legal if name.startswith(verb)]


def offer_of(promise, offers):
    for asking in offers:
        effect = asking.tasks[asking.focus].effect
        same_discount = effect.kind != fx.ACADEMY or effect.amount == promise["amount"]
        if fx.KINDS[effect.kind] == promise["kind"] and same_discount:
            return asking
    return None


def stamps_sent(asking):
    sent = 0
    while sent == 0 or (asking.asking == ASK_TARGET and asking.tasks[asking.focus].begun):
        asking, sent = played(asking, names(asking, "stamp")[0]), sent + 1
    return sent


def check_details(promise, asking):
    kind = promise["kind"]
    if kind == "stamps":
        assert stamps_sent(asking) == promise["amount"]
    elif kind == "camp":
        tent = asking.view()["decision"]["options"][1]
        assert (tent["cost"]["coins"], tent["effects"]) == (promise["pitch"], promise["gives"])
    elif kind == "either":
        usable = [side for side in promise["options"] if "obstacle" not in side]
        assert len(usable) == len(names(asking, "use"))
    elif kind in ("deliver", "research_museum"):
        firsts = names(asking, kind.partition("_")[0])
        again = any(outcome(asking, first)[1] for first in firsts)
        assert again == ("obstacle" not in promise["then"])


def check_option(state, option):
    name = option["action"]
    gains, offers = outcome(state, name)
    promised = Counter()
    for promise in option["effects"]:
        obstacle = promise.get("obstacle")
        if promise["kind"] in GAINS:
            promised[promise["kind"]] += 0 if obstacle else promise["amount"] or 1
        elif promise["kind"] == "place_explorer" and "item" in promise:
            assert (
                promise["item"] in played(state, name).view()["players"][state.mover]["explorers"]
            )
        elif obstacle is None:
            assert offer_of(promise, offers)
            check_details(promise, offer_of(promise, offers))
        else:
            assert not offer_of(promise, offers)
            if obstacle["reason"] == "coins":
                short = obstacle["needs"] - obstacle["has"]
                assert offer_of(promise, outcome(state, name, short)[1])
                assert not offer_of(promise, outcome(state, name, short - 1)[1])
    assert +promised == gains
    if option.get("wasted"):
        assert not gains and not offers
    elif option["verb"] in ("place", "move", "borrow", "revisit") and option["effects"]:
        after = played(state, name)
        passed = [navigation.markers_passed(s, s.players[state.mover]) for s in (state, after)]
        assert gains or offers or passed[1] > passed[0] or names(after, "c")


def obstacles(effects):
    for effect in effects:
        if "obstacle" in effect:
            yield effect["kind"], effect["obstacle"]["reason"]
        yield from obstacles(effect.get("options", []))


def check_game(game, seed):
    """Returns the obstacles that came up. Options that promise the same are played once."""
    met, checked = set(), set()
    for state in walk(game, seed):
        decision = state.view()["decision"]
        for option in decision["options"] if decision else []:
            key = repr((state.round, state.mover, option["verb"], option["effects"]))
            if option["verb"] not in ("skip", "done", "pair") and key not in checked:
                checked.add(key)
                met.update(obstacles(option["effects"]))
                check_option(state, option)
    return met


def test_every_option_gives_what_it_promises_and_no_more():
    met = check_game(wayfare.load("darwins-journey", 4), 17)
    for players, seed in [(3, 1), (4, 2), (3, 4), (4, 5)]:
        met |= check_game(scarce(players), seed)
    assert met >= {
        *[("camp", reason) for reason in ("coins", "no_pieces", "no_room", "already")],
        *[(kind, "no_pieces") for kind in ("stamps", "unlock")],
        *[(kind, "no_room") for kind in ("academy", "objective")],
        *[(kind, "no_target") for kind in ("deliver", "explore", "evolution", "objective")],
        *[("unlock", "coins"), ("either", "knowledge"), ("specimen", "already")],
    }
