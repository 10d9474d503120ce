"""`wayfare train toko-island`: tunes the written policy, and learns each mission's forecast."""

import json
from collections.abc import Callable
from pathlib import Path

from wayfare.games.toko_island.teammate.forecast import file_name
from wayfare.games.toko_island.terms import MISSIONS
from wayfare.games.toko_island.training import tuning
from wayfare.games.toko_island.training.course import TERMS, Course, next_term


def train(
    *, out: Path, seed: int, scale: float, map: tuning.Mapper, report: Callable[[str], None]
) -> dict[str, object]:
    """Writes the data files of the `teammate` folder."""
    weights = tuning.tune(seed, scale, map, report)
    courses = [Course.new(mission, seed, scale) for mission in MISSIONS]
    for term in range(TERMS):
        courses = map(next_term, courses)
        shares = ", ".join(f"{course.mission} {course.trophy_share:.1%}" for course in courses)
        report(f"Term {term + 1} of {TERMS}, trophies: {shares}")
    texts = {"weights.json": json.dumps({"format": 1, "missions": weights}, indent=1)}
    for course in courses:
        texts[file_name(course.mission)] = json.dumps(
            course.learner.weights(), separators=(",", ":")
        )
    out.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (out / name).write_text(text + "\n", encoding="utf-8", newline="\n")
    return {"last_trophy_shares": {c.mission: round(c.trophy_share, 3) for c in courses}}
