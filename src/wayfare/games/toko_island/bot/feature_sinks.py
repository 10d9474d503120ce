"""The inputs of a value network: small facts about a position.

A feature belongs to a family, says which thing it is about, and has a level, such as a count.
"""

from mypy_extensions import i64


class Family:
    def __init__(self, name: str, things: i64, levels: i64, start: i64) -> None:
        self.name = name
        self.things = things
        self.levels = levels
        self.start = start

    def end(self) -> i64:
        return self.start + self.things * self.levels


def add_family(families: list[Family], name: str, things: int, levels: int) -> Family:
    families.append(Family(name, things, levels, families[-1].end() if families else 0))
    return families[-1]


class FeatureSink:
    def activate(self, feature: i64) -> None:
        raise NotImplementedError

    def note(self, family: Family, thing: i64, level: i64) -> None:
        """Levels count from 1, and stop at the family's last. Level 0 says nothing."""
        if level > 0 and thing < family.things:
            self.activate(family.start + thing * family.levels + min(level, family.levels) - 1)


class FeatureList(FeatureSink):
    def __init__(self) -> None:
        self.features: list[int] = []

    def activate(self, feature: i64) -> None:
        self.features.append(feature)
