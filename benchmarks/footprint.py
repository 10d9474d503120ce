"""What a game holds in the server's memory, beside the estimate by which the cache is bounded.

    python -m benchmarks.footprint [COMPONENT_FILE ...]

Each game is played at random to its end, at its fullest table.
"""

import gc
import sys
import tracemalloc
from pathlib import Path

import wayfare
from wayfare import catalog
from wayfare.kit.component_file import parse_components
from wayfare.server.tables.history import History


def measure(name: str, components: str | None) -> str:
    kind = catalog.game_class(name)
    players = kind.info.max_players
    # The standard game is shared by every table, so it is no part of one's memory.
    game = catalog.build(name, players, {})
    gc.collect()
    before, _ = tracemalloc.get_traced_memory()
    if components is not None:
        game = kind(players, {}, components)
    names = wayfare.play_game(game, ["random"] * players).actions
    history = History.of(game, map(game.parse_action, names))
    del names
    gc.collect()
    held = tracemalloc.get_traced_memory()[0] - before
    return f"{len(history.actions):,} steps, {held / 1e3:,.0f} kB of {history.size / 1e3:,.0f}"


def main() -> None:
    tracemalloc.start()
    for name in catalog.BUILT_IN:
        print(f"{name}: {measure(name, None)}")
        standard = catalog.game_class(name).standard_components()
        bare = "\n".join(line for line in standard.splitlines() if not line.startswith("#"))
        print(f"{name}, as a custom file: {measure(name, bare)}")
    for path in map(Path, sys.argv[1:]):
        text = catalog.read_component_file(path)
        print(f"{path.name}: {measure(str(parse_components(text)['game']), text)}")


if __name__ == "__main__":
    main()
