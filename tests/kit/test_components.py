import pytest

import wayfare
from wayfare.catalog import BUILT_IN, build


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format = 0x" + "f" * 9000, "format: a number here has more than the 64 bits"),
        ("game = [{a = 0b" + "1" * 30_000 + "}]", "game: a number here"),
        ("game." + "a." * 990 + "a = 1", "nested too deeply"),
        ("a." * 90_000 + "a = 1", "nested too deeply"),
        ("game = " + "[" * 5000, "nested too deeply"),
        ("game = '" + "x" * 100_000 + "'", r"^game: this file is for .{1,40}; expected"),
    ],
    ids=["a vast number", "one inside", "a deep key", "a vast key", "deep lists", "a long name"],
)
def test_an_outsized_value_gets_a_short_error(name, text, message):
    with pytest.raises(wayfare.ComponentError, match=message):
        build(name, None, {}, text)
