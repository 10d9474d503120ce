"""A redealt stack is any that fits what the seat saw, and depends on nothing else."""

import doctest
import random
from itertools import product
from pathlib import Path

import pytest

from tests.kit.secret_deck.deals import MOST_MISFIT, misfit
from wayfare.core.rng import Rng
from wayfare.kit import secret_stack
from wayfare.kit.secret_stack import full_stack
from wayfare.kit.sets import first, has, listed

CARDS, SEATS = 4, 3


def test_the_example_in_the_docstring_runs():
    source = (Path(__file__).parents[2] / "src/wayfare/kit/secret_stack.py").read_text()
    example = doctest.DocTestParser().get_doctest(source, dict(vars(secret_stack)), "", None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted and not failed


def random_history(rng):
    stack, history = full_stack(first(CARDS), SEATS), []
    while len(history) < 9:
        kind, seat = rng.choice(["look", "take", "take", "play"]), rng.randrange(SEATS)
        cards = listed(stack.hand(seat) if kind == "play" else stack.left)
        if cards:
            history.append((kind, seat, rng.choice(cards)))
            stack, _ = replay(history)
    return history


def replay(history):
    """The stack, and what seat 0 saw on the way. None for an impossible history."""
    stack, seen = full_stack(first(CARDS), SEATS), []
    for kind, seat, card in history:
        if kind == "look":
            stack = stack.looked_at(seat)
            seen += [stack.left] * (seat == 0)
        elif has(stack.hand(seat) if kind == "play" else stack.left, card):
            stack = stack.played(seat, card) if kind == "play" else stack.taken(seat, card)
        else:
            return None
    return stack, seen


def lookalikes(history):
    """Every stack that seat 0 cannot tell from the true one."""
    _, seen = replay(history)
    ways = [
        [(kind, seat, other) for other in (range(CARDS) if kind == "take" and seat else [card])]
        for kind, seat, card in history
    ]
    return [found[0] for found in map(replay, product(*ways)) if found and found[1] == seen]


def hands(stack):
    return tuple(stack.hand(seat) for seat in range(SEATS))


@pytest.mark.parametrize("seed", range(25))
def test_redeals_are_exactly_the_hands_that_fit(seed):
    history, rng = random_history(random.Random(seed)), Rng(seed)
    stack, others = replay(history)[0], lookalikes(history)
    fitting = {hands(other) for other in others}
    deals = [stack.redealt(0, rng) for _ in range(12 * len(fitting))]
    assert {hands(deal) for deal in deals} == fitting
    assert len({hands(other.redealt(0, Rng(1))) for other in others + deals}) == 1
    with_rivals = {card for held in fitting for card in listed(held[1] | held[2])}
    assert listed(stack.maybe_with_rivals(0)) == sorted(with_rivals)
    assert all(deal.redealt(1, rng).hand(1) == deal.hand(1) for deal in deals)


def test_a_rival_is_as_likely_to_have_taken_one_card_as_another():
    stack, rng = full_stack(first(CARDS), SEATS).taken(1, 0).taken(2, 1), Rng(1)
    deals = [hands(stack.redealt(0, rng)) for _ in range(600)]
    assert misfit(deals, dict.fromkeys(set(deals), 1 / 12)) < MOST_MISFIT


def test_shown_hands_stay_and_do_not_tell_in_which_order_they_were_taken():
    empty = full_stack(first(CARDS), SEATS)
    one, other = (empty.taken(1, a).taken(1, b).with_hands_shown() for a, b in ((0, 2), (2, 0)))
    assert listed(one.redealt(0, Rng(1)).hand(1)) == [0, 2]
    assert one.last_taken() == other.last_taken()
