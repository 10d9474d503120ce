"""Two small games that one seat can lose: against an opponent's score, and against a target."""

from wayfare import CHANCE, NOBODY, GameInfo, Option
from wayfare.kit.game import BaseGame, BaseState

TURNS = 3
WALK, FEED, LEAP, FALL, LAND = range(5)
PACE = {None: 0, "slow": 1, "fast": 3}


class Race(BaseGame):
    """A walk gains 2. A leap gains 0 or 5. Feeding the hare gains 3, and gives it 4."""

    info = GameInfo(
        "race",
        "Race",
        "Outrun the hare, or each other.",
        "nobody",
        min_players=1,
        max_players=2,
        default_players=2,
        options=(Option("hare", "Its pace.", None, tuple(PACE), solo=True),),
        opponent="The hare",
    )

    def set_up(self):
        self.actions.add_each(0, "go", ["walk", "feed", "leap"])
        self.actions.start_draws()
        self.actions.add_each(1, "then", ["fall", "land"])

    def new_state(self):
        return Track(self)

    def max_steps(self):
        return 2 * TURNS * self.players


class Track(BaseState):
    def __init__(self, game):
        super().__init__(game)
        self.turn, self.leaping, self.hare = 0, False, 0
        self.points = [0] * game.players

    def to_move(self):
        if self.turn == TURNS * self.game.players:
            return NOBODY
        return CHANCE if self.leaping else self.turn % self.game.players

    def legal_actions(self):
        return [] if self.is_over() else [FALL, LAND] if self.leaping else [WALK, FEED, LEAP]

    def step(self, action):
        self.leaping = action == LEAP
        if not self.leaping:
            self.points[self.turn % self.game.players] += {WALK: 2, FEED: 3, LAND: 5}.get(action, 0)
            self.hare += PACE[self.game.options.get("hare")] + 4 * (action == FEED)
            self.turn += 1

    def redeal(self, seat, rng):
        pass

    def build_view(self, seat):
        return {"turn": self.turn, "scores": self.scores(), "hare": self.hare}

    def write_observation(self, writer, seat):
        writer.block("track")
        for place in (self.turn, self.points[seat], self.hare):
            writer.share(place, 25)

    def scores(self):
        return list(self.points)

    def opponent_score(self):
        return self.hare if self.game.players == 1 else None


class Climb(Race):
    """The same moves with no hare: 10 points win."""

    info = GameInfo("climb", "Climb", "Reach the top.", "nobody", 1, 1, 1)

    def new_state(self):
        return Slope(self)


class Slope(Track):
    def opponent_score(self):
        return None

    def winners(self):
        return [0] if self.is_over() and self.points[0] >= 10 else []


def after(game, *actions):
    state = game.new_state()
    for action in actions:
        state.apply(action)
    return state
