"""Sealed Bids as the manual of 0.4.0 showed it, on `Game` and `State` alone. It must keep working.

Everyone holds the bids 1 to 5. Each round a prize from 1 to 5 is turned up, and each player lays
a bid face down. The highest bid that nobody else made takes the prize. Bids are used once.
"""

from wayfare.core.events import Event
from wayfare.core.game import Game
from wayfare.core.info import GameInfo, Option
from wayfare.core.state import CHANCE, NOBODY, State
from wayfare.core.strategy import Strategy

VALUES = [1, 2, 3, 4, 5]


def bid_action(bid):
    return bid - 1


def prize_action(prize):
    return len(VALUES) + prize - 1


class SealedBids(Game):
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

    def __init__(self, players=None, options=None, components=None):
        super().__init__(players, options, components)
        self.name_actions(
            players=[f"bid {bid}" for bid in VALUES],
            chance=[f"prize {prize}" for prize in VALUES],
        )

    def new_state(self):
        return Auction(self)

    def strategy(self):
        return Strategy()

    def max_steps(self):
        return len(VALUES) * (1 + self.players)

    def observation_layout(self):
        return [
            ("pot", 1),
            ("prizes_left", len(VALUES)),
            ("own_bid", len(VALUES)),
            ("hands", len(VALUES) * self.players),
            ("scores", self.players),
        ]


class Auction(State):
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
        if self.bidding:
            return [bid_action(bid) for bid in self.hands[self.to_move()]]
        return [prize_action(prize) for prize in self.prizes]

    def chance_outcomes(self):
        if self.to_move() != CHANCE:
            return []
        return [(action, 1 / len(self.prizes)) for action in self.legal_actions()]

    def step(self, action):
        value = VALUES[action % len(VALUES)]
        if not self.bidding:
            self.prizes.remove(value)
            self.pot += value
            self.bidding = True
            self._tell({"kind": "prize", "text": f"The prize is {self.pot}."})
            return
        seat = self.to_move()
        self.bids.append(value)
        self._tell(
            {"kind": "bid", "text": f"Player {seat + 1} lays a bid face down."},
            private={"kind": "bid", "text": f"Player {seat + 1} bids {value}."},
            witnesses=(seat,),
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
        self._tell({"kind": "result", "text": text})

    def _tell(self, public, private=None, witnesses=()):
        if self.journal is not None:
            self.journal.append(Event(public, private, witnesses))

    def reveals(self, action):
        return self.to_move() in (CHANCE, self.game.players - 1)

    def clone(self):
        twin = Auction(self.game)
        twin.prizes = list(self.prizes)
        twin.pot = self.pot
        twin.bidding = self.bidding
        twin.hands = [list(hand) for hand in self.hands]
        twin.bids = list(self.bids)
        twin.points = list(self.points)
        return twin

    def resample(self, seat, rng):
        twin = self.clone()
        for other in range(len(self.bids)):
            if other != seat:
                twin.bids[other] = rng.choice(self.hands[other])
        return twin

    def view(self, seat=None):
        return {
            "pot": self.pot,
            "prizes_left": list(self.prizes),
            "hands": [list(hand) for hand in self.hands],
            "bids_laid": len(self.bids),
            "your_bid": self.bids[seat] if seat in range(len(self.bids)) else None,
            "scores": self.scores(),
        }

    def describe(self, seat=None):
        return "\n".join(f"{key}: {value}" for key, value in self.view(seat).items())

    def observe(self, seat):
        view = self.view(seat)
        # Seats are listed from the observer's, so that one policy fits every seat.
        seats = [(seat + step) % self.game.players for step in range(self.game.players)]
        return [
            self.pot / sum(VALUES),
            *(float(prize in self.prizes) for prize in VALUES),
            *(float(bid == view["your_bid"]) for bid in VALUES),
            *(float(bid in self.hands[other]) for other in seats for bid in VALUES),
            *(self.points[other] / sum(VALUES) for other in seats),
        ]

    def scores(self):
        return list(self.points)

    def winners(self):
        if not self.is_over():
            return []
        return [seat for seat, points in enumerate(self.points) if points == max(self.points)]
