import pytest

from tests.games.darwins_journey.scene import Scene


def test_pages_unlock_from_the_top_and_special_tiles_in_any_order():
    scene = Scene().play("place 2 unlock-1")
    middles = [f"{page}-2" for page in ("exploration", "navigation", "correspondence", "academy")]
    assert scene.legal("unlock") == middles + [f"special-{place}" for place in (3, 4, 5, 6)]
    assert scene.barred(spot="academy-3")["reason"] == "unlock_order"


@pytest.mark.parametrize(
    ("spot", "cost"), [("academy-2", 4), ("navigation-3", 5), ("special-6", 4)]
)
def test_unlocking_costs(spot, cost):
    scene = Scene().open("navigation-2").play("place 2 unlock-1", f"unlock {spot}")
    assert scene.gains() == {"coins": -cost}
    assert scene.view["spots"][spot] == scene.view["spots"][spot] | {"locked": False, "lens": 0}


def test_an_unlock_acts_with_no_seals_penalty_or_distinction_and_leaves_the_spot_free():
    scene = Scene().seals(2, "BBBBBB").play("place 1 exploration-1", "skip").again()
    scene.play("place 2 unlock-1", "unlock exploration-2")
    assert (scene.pending(), scene.gains()) == (["explore 3"], {"coins": -4})
    scene.play("skip").seals(2, "GG", seat=1)
    assert "place 2 exploration-2" in scene.legal()


def test_with_no_lens_left_the_unlock_is_skipped_but_the_worker_may_go():
    scene = Scene()
    scene.me.lenses_left = 0
    assert scene.option("place 2 unlock-1")["wasted"]
    assert scene.play("place 2 unlock-1").state.to_move() == 1
    assert scene.events("skipped")[0]["forced"]
