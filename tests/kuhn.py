"""Kuhn poker, as an outside game with no kit and no strategy. The second has an observation."""

from wayfare import CHANCE, NOBODY, Game, GameInfo, State

CARDS = "JQK"
PASS, BET, DEAL = range(3)
ENDINGS = ("pp", "bp", "bb", "pbp", "pbb")


class Kuhn(Game):
    info = GameInfo("kuhn", "Kuhn poker", "Three cards, one bet.", "Harold Kuhn", 2, 2, 2)

    def __init__(self, players=None, options=None, components=None):
        super().__init__(players, options, components)
        self.name_actions(["pass", "bet"], [f"deal {card}" for card in CARDS])

    def new_state(self):
        return Hand(self)


class Hand(State):
    def __init__(self, game, cards=(), bets=""):
        super().__init__(game)
        self.cards, self.bets = list(cards), bets

    def to_move(self):
        if len(self.cards) < 2:
            return CHANCE
        return NOBODY if self.bets in ENDINGS else len(self.bets) % 2

    def legal_actions(self):
        if self.to_move() == CHANCE:
            return [DEAL + card for card in range(3) if card not in self.cards]
        return [] if self.is_over() else [PASS, BET]

    def chance_outcomes(self):
        return [(deal, 1 / (3 - len(self.cards))) for deal in self.legal_actions()]

    def step(self, action):
        if action >= DEAL:
            self.cards.append(action - DEAL)
        else:
            self.bets += "pb"[action]

    def clone(self):
        return Hand(self.game, self.cards, self.bets)

    def resample(self, seat, rng):
        twin = self.clone()
        twin.cards[1 - seat] = rng.choice([card for card in range(3) if card != self.cards[seat]])
        return twin

    def view(self, seat=None):
        return {"card": None if seat is None else CARDS[self.cards[seat]], "bets": self.bets}

    def scores(self):
        if not self.is_over():
            return [0, 0]
        folded = self.bets.endswith("bp")
        winner = len(self.bets) % 2 if folded else self.cards.index(max(self.cards))
        stake = 2 if self.bets.endswith("bb") else 1
        return [stake, -stake] if winner == 0 else [-stake, stake]

    def winners(self):
        return [seat for seat, score in enumerate(self.scores()) if score > 0]


class Observed(Hand):
    def observe(self, seat):
        return [self.cards[seat] / 2 if len(self.cards) == 2 else 0.0, len(self.bets) / 3]

    def clone(self):
        return Observed(self.game, self.cards, self.bets)


class ObservedKuhn(Kuhn):
    def new_state(self):
        return Observed(self)

    def observation_layout(self):
        return [("card", 1), ("bets", 1)]
