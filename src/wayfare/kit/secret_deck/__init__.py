"""A deck whose drawn cards only some seats see, and which can be dealt afresh for a bot.

Cards are drawn face down onto numbered piles. A pile is shown to any seats, and then its cards are
taken in the open or put back under the deck. Keep a `SecretDeck` in the state:

>>> from wayfare.core.rng import Rng
>>> from wayfare.kit.secret_deck.deck import shuffled_deck
>>> from wayfare.kit.secret_deck.redeal import redeal
>>> MARKET = 0
>>> goods = shuffled_deck([0, 0, 1, 2], piles=1)
>>> goods.draw(MARKET, 0)  # Each is a chance step, which picks from `goods.deck.top`.
>>> goods.draw(MARKET, 2)
>>> goods.show(MARKET, seat=0)
>>> goods.take(MARKET, 0)

Views and observations ask `seen_by`, and never read a pile:

>>> goods.seen_by(MARKET, seat=0), goods.seen_by(MARKET, seat=1)
([2], None)

The state's `clone` calls the deck's, and its `redeal` replaces the deck with a new deal:

>>> redeal(goods, 0, Rng(1)).piles[MARKET]
[2]
>>> {redeal(goods, 1, Rng(seed)).piles[MARKET][0] for seed in range(20)}
{0, 1, 2}

A pile that has been shown must be emptied before more is drawn onto it. Use another pile meanwhile.
"""
