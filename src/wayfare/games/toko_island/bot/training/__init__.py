"""`wayfare train toko-island`: tunes the written policy, and learns each mission's forecast."""

import json
from collections.abc import Callable
from pathlib import Path

from wayfare.core.game import Game
from wayfare.games.toko_island.bot.forecast import file_name
from wayfare.games.toko_island.bot.training import tuning
from wayfare.games.toko_island.bot.training.epochs import EPOCHS, Checkpoint, next_epoch
from wayfare.games.toko_island.components.terms import MISSIONS


def train(
    *,
    kind: type[Game],
    out: Path,
    seed: int,
    scale: float,
    map: tuning.Mapper,
    report: Callable[[str], None],
) -> dict[str, object]:
    """Writes the data files of the `bot` folder."""
    weights = tuning.tune(kind, seed, scale, map, report)
    checkpoints = [Checkpoint.new(kind, mission, seed, scale) for mission in MISSIONS]
    for epoch in range(EPOCHS):
        checkpoints = map(next_epoch, checkpoints)
        shares = ", ".join(f"{c.mission} {c.trophy_share:.1%}" for c in checkpoints)
        report(f"Epoch {epoch + 1} of {EPOCHS}, trophies: {shares}")
    texts = {"weights.json": json.dumps({"format": 1, "missions": weights}, indent=1)}
    for checkpoint in checkpoints:
        texts[file_name(checkpoint.mission)] = json.dumps(
            checkpoint.learner.weights(), separators=(",", ":")
        )
    out.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (out / name).write_text(text + "\n", encoding="utf-8", newline="\n")
    return {"last_trophy_shares": {c.mission: round(c.trophy_share, 3) for c in checkpoints}}
