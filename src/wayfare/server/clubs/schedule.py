"""A season's rounds: who meets whom, and who sits where, each as evenly as can be found."""

import math
import random
from collections import Counter
from itertools import pairwise, permutations

# Each round has its tables, and each table its people by seat, numbered from 0.
Rounds = list[list[list[int]]]

MOST_SWAPS = 400_000
HOTTEST, COLDEST = 0.5, 0.15


def rounds_to_meet(people: int, size: int) -> int:
    """The fewest in which everyone could meet everyone."""
    meetings = sum(math.comb(one, 2) for one in table_sizes(people, size))
    return math.ceil(math.comb(people, 2) / meetings)


def table_sizes(people: int, size: int) -> list[int]:
    """As few tables as will do, and as alike as can be. A table of one is a bye."""
    count = math.ceil(people / size)
    return [(people + at) // count for at in reversed(range(count))]


def make_rounds(people: int, size: int, count: int, seed: int) -> Rounds:
    rng = random.Random(seed)
    if size == 2:
        rounds = _round_robin(rng.sample(range(people), people), count)
    else:
        rounds = _annealed(people, table_sizes(people, size), count, rng)
    _spread_seats([table for tables in rounds for table in tables if len(table) > 1], size)
    return rounds


def _round_robin(people: list[int], count: int) -> Rounds:
    """The circle method: all but one move round, and with an odd number that one is the bye."""
    fixed, ring = ([], people) if len(people) % 2 else (people[:1], people[1:])
    rounds = []
    for _ in range(count):
        pairs = [[ring[at], ring[-at]] for at in range(1, len(ring) // 2 + 1)]
        rounds.append([*pairs, [ring[0], *fixed]])
        ring = ring[1:] + ring[:1]
    return rounds


def _annealed(people: int, sizes: list[int], count: int, rng: random.Random) -> Rounds:
    """Swaps people between tables, to lower the sum of the squares of how often each pair meets."""
    starts = [sum(sizes[:at]) for at in range(len(sizes) + 1)]
    orders = [rng.sample(range(people), people) for _ in range(count)]
    rounds = [[order[start:end] for start, end in pairwise(starts)] for order in orders]
    met = [[0] * people for _ in range(people)]
    for one, other in (
        pair for tables in rounds for table in tables for pair in permutations(table, 2)
    ):
        met[one][other] += 1
    pairs = math.comb(people, 2)
    usual, extra = divmod(sum(map(sum, met)) // 2, pairs)
    least = pairs * usual**2 + extra * (2 * usual + 1)
    cost = sum(times**2 for row in met for times in row) // 2
    best, best_cost = _copy(rounds), cost
    for swap in range(MOST_SWAPS if len(sizes) > 1 else 0):
        if best_cost == least:
            break
        here, there = rng.sample(rng.choice(rounds), 2)
        one, other = rng.choice(here), rng.choice(there)
        moves = [(one, other, third) for third in here if third != one]
        moves += [(other, one, third) for third in there if third != other]
        gain = 2 * sum(met[old][third] - met[new][third] - 1 for old, new, third in moves)
        heat = HOTTEST + (COLDEST - HOTTEST) * swap / MOST_SWAPS
        if gain < 0 and rng.random() >= math.exp(gain / heat):
            continue
        for old, new, third in moves:
            met[old][third] = met[third][old] = met[old][third] - 1
            met[new][third] = met[third][new] = met[new][third] + 1
        here[here.index(one)], there[there.index(other)] = other, one
        cost -= gain
        if cost < best_cost:
            best, best_cost = _copy(rounds), cost
    return best


def _copy(rounds: Rounds) -> Rounds:
    return [[table.copy() for table in tables] for tables in rounds]


def _spread_seats(tables: list[list[int]], size: int) -> None:
    """Goes on until nobody has one seat twice more than another, or nothing can mend that."""
    while any(_trade_seats(tables, *seats) for seats in permutations(range(size), 2)):
        pass


def _trade_seats(tables: list[list[int]], often: int, seldom: int) -> bool:
    """Swaps these two seats along a chain of tables, from someone with too much of the one."""
    surplus = Counter(table[often] for table in tables if often < len(table))
    surplus.subtract(table[seldom] for table in tables if seldom < len(table))
    by_holder: dict[int, list[list[int]]] = {}
    for table in tables:
        if max(often, seldom) < len(table):
            by_holder.setdefault(table[often], []).append(table)
    for start in (person for person, extra in surplus.items() if extra > 0):
        chains: dict[int, list[list[int]]] = {start: []}
        reached = [start]
        for person in reached:
            if surplus[start] - surplus[person] > 2:
                for table in chains[person]:
                    table[often], table[seldom] = table[seldom], table[often]
                return True
            for table in by_holder.get(person, []):
                if table[seldom] not in chains:
                    chains[table[seldom]] = [*chains[person], table]
                    reached.append(table[seldom])
    return False
