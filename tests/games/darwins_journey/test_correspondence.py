import pytest

from tests.games.darwins_journey.scene import Scene


def test_stamps_come_from_any_stacks_onto_one_envelope():
    scene = Scene().play("place 1 correspondence-1", "stamp 1 to 2")
    assert scene.legal() == ["skip", "stamp 1 to 2", "stamp 2 to 2", "stamp 3 to 2"]
    assert scene.play("skip").me.sent == (0, 1, 0)


@pytest.mark.parametrize(
    ("stack", "reward"), [(1, "explore 2"), (2, "academy 2 off"), (3, "navigate 2")]
)
def test_an_emptied_stack_rewards_after_the_last_stamp(stack, reward):
    scene = Scene()
    scene.me.stacks = (*(1 if number == stack else 3 for number in (1, 2, 3)), 0)
    assert scene.play("place 1 correspondence-1", f"stamp {stack} to 1").kind == "stamps"
    assert scene.play(f"stamp {stack % 3 + 1} to 1").pending() == [reward]


def test_two_emptied_stacks_reward_in_the_order_that_the_player_likes():
    scene = Scene()
    scene.me.stacks = (1, 4, 1, 0)
    scene.play("place 1 correspondence-1", "stamp 1 to 1", "stamp 3 to 1")
    assert scene.legal("use") == ["explore 2", "navigate 2"]


def test_used_stamps_serve_only_when_the_stacks_run_out():
    scene = Scene()
    scene.me.stacks = (0, 0, 1, 5)
    assert scene.play("place 1 correspondence-1").legal("stamp used") == []
    assert scene.play("stamp 3 to 1", "stamp used to 1").me.stacks == (0, 0, 0, 4)
