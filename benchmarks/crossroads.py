"""How often the expert takes each of Crossroads' options and cards, in games against itself.

Usage: python benchmarks/crossroads.py [--games N] [--iterations N]
"""

import argparse
from collections import Counter

import wayfare


def count(players, seed, iterations, offered, taken):
    game = wayfare.load("tokaido", players, crossroads=True)
    bots = [
        wayfare.make_bot("expert", game, seed + at, iterations=iterations) for at in range(players)
    ]
    state = game.new_state()
    for name in wayfare.play_game(game, bots, seed).actions:
        if state.to_move() != wayfare.CHANCE:
            friendly = [
                stop["action"]
                for stop in state.view(state.to_move())["stops"]
                if stop["friendship"]
            ]
            offered.update(map(game.action_name, state.legal_actions()))
            offered["use friendship"] += bool(friendly)
            taken["use friendship" if name in friendly else name] += 1
        state.apply(game.parse_action(name))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=80, help="with 2 to 5 players in turn")
    parser.add_argument("--iterations", type=int, default=200)
    args = parser.parse_args()
    offered, taken = Counter(), Counter()
    for number in range(args.games):
        count(2 + number % 4, 1_000_000 + 10 * number, args.iterations, offered, taken)
    print(f"{'':20}{'offered':>8}{'taken':>8}")
    for name in sorted(offered):
        if name.startswith(("choose", "take", "use")) and offered[name]:
            print(f"{name:20}{offered[name]:>8}{taken[name]:>8}{taken[name] / offered[name]:>6.0%}")


if __name__ == "__main__":
    main()
