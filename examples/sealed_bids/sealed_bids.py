"""Sealed Bids: a whole Wayfare game in one file, with chance and a secret.

Everyone holds the bids 1 to 5. Each round a prize from 1 to 5 is turned up, and each player lays
a bid face down. The highest bid that nobody else made takes the prize. Bids are used once.
"""

from wayfare import CHANCE, NOBODY, GameInfo, Option
from wayfare.kit.game import BaseGame, BaseState

VALUES = [1, 2, 3, 4, 5]
BID, PRIZE = range(2)


class SealedBids(BaseGame):
    info = GameInfo(
        name="sealed-bids",
        title="Sealed Bids",
        summary="Five prizes, five secret bids. The highest bid that nobody matches wins.",
        designers="after the traditional card game Goofspiel",
        min_players=2,
        max_players=4,
        default_players=3,
        options=(Option("carry_over", "A prize that nobody wins is added to the next."),),
    )

    def set_up(self):
        self.actions.add_each(BID, "bid", VALUES)
        self.actions.start_draws()
        self.actions.add_each(PRIZE, "prize", VALUES)

    def new_state(self):
        return Auction(self)

    def max_steps(self):
        return len(VALUES) * (1 + self.players)


class Auction(BaseState):
    def __init__(self, game):
        super().__init__(game)
        self.prizes = list(VALUES)
        self.pot = 0
        self.bidding = False
        # A sealed bid stays in its hand until it is shown, so hands are always public.
        self.hands = [list(VALUES) for _ in range(game.players)]
        self.bids = []
        self.points = [0] * game.players

    def to_move(self):
        if self.bidding:
            return len(self.bids)
        return CHANCE if self.prizes else NOBODY

    def legal_actions(self):
        verb, values = (BID, self.hands[len(self.bids)]) if self.bidding else (PRIZE, self.prizes)
        return [self.game.actions.number(verb, VALUES.index(value)) for value in values]

    def step(self, action):
        meaning = self.game.actions.meanings[action]
        if meaning.verb == PRIZE:
            self._turn_up_prize(VALUES[meaning.subject])
        else:
            self._lay_bid(self.to_move(), VALUES[meaning.subject])

    def _turn_up_prize(self, prize):
        self.prizes.remove(prize)
        self.pot += prize
        self.bidding = True
        self.announce({"kind": "prize", "text": f"The prize is {self.pot}."})

    def _lay_bid(self, seat, bid):
        self.bids.append(bid)
        self.confide(
            seat,
            private={"kind": "bid", "text": f"Player {seat + 1} bids {bid}."},
            public={"kind": "bid", "text": f"Player {seat + 1} lays a bid face down."},
        )
        if len(self.bids) == self.game.players:
            self._show_bids()

    def _show_bids(self):
        unmatched = [bid for bid in self.bids if self.bids.count(bid) == 1]
        text = f"The bids were {', '.join(map(str, self.bids))}."
        if unmatched:
            winner = self.bids.index(max(unmatched))
            self.points[winner] += self.pot
            text += f" Player {winner + 1} takes {self.pot}."
        if unmatched or not self.game.options["carry_over"]:
            self.pot = 0
        for hand, bid in zip(self.hands, self.bids, strict=True):
            hand.remove(bid)
        self.bids = []
        self.bidding = False
        self.announce({"kind": "result", "text": text})

    def reveals(self, action):
        return self.to_move() in (CHANCE, self.game.players - 1)

    def redeal(self, seat, rng):
        for other in range(len(self.bids)):
            if other != seat:
                self.bids[other] = rng.choice(self.hands[other])

    def build_view(self, seat):
        return {
            "pot": self.pot,
            "prizes_left": list(self.prizes),
            "hands": [list(hand) for hand in self.hands],
            "bids_laid": len(self.bids),
            "your_bid": self.bids[seat] if seat in range(len(self.bids)) else None,
            "scores": self.scores(),
        }

    def write_observation(self, writer, seat):
        # Seats are listed from the observer's, so that one policy fits every seat.
        seats = [(seat + step) % self.game.players for step in range(self.game.players)]
        writer.block("pot")
        writer.share(self.pot, sum(VALUES))
        writer.block("prizes_left")
        writer.counts([prize - 1 for prize in self.prizes], len(VALUES))
        writer.block("own_bid")
        writer.counts([bid - 1 for bid in self.bids[seat : seat + 1]], len(VALUES))
        writer.block("hands")
        for other in seats:
            writer.counts([bid - 1 for bid in self.hands[other]], len(VALUES))
        writer.block("scores")
        for other in seats:
            writer.share(self.points[other], sum(VALUES))

    def scores(self):
        return list(self.points)
