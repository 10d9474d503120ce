import pytest

from tests.games.darwins_journey.scene import Scene


@pytest.mark.parametrize(("scroll", "scroll_cost"), [(1, 0), (2, 1), (3, 2), (4, 3)])
@pytest.mark.parametrize(("held", "slot_cost"), list(enumerate([0, 0, 1, 1, 2, 3])))
def test_a_seal_costs_its_scroll_and_its_slot(scroll, scroll_cost, held, slot_cost):
    scene = Scene().seals(3, "G" * held).play("place 1 academy-1", f"seal {scroll}b worker 3")
    assert scene.me.coins == 20 - scroll_cost - slot_cost
    assert scene.me.workers[2].blue == 1


def test_only_workers_two_to_four_with_room_take_seals():
    scene = Scene().seals(3, "GGGGGG").play("place 1 academy-1")
    assert scene.legal("seal 1a") == ["worker 2", "worker 4"]


def test_a_seal_that_costs_too_much_is_barred_and_scrolls_wait_for_the_cleanup():
    scene = Scene()
    scene.me.coins = 1
    assert scene.play("place 1 academy-1").barred(scroll=3)["cost"]["coins"] == 2
    assert scene.play("seal 2a worker 2").view["scrolls"][1] == [None, "blue", "yellow"]
