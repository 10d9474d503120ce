"""A run's results by bot: win shares, scores and ratings."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from openskill.models import PlackettLuce

from wayfare.adapters.payoff import opponent_of
from wayfare.core.info import OptionValue
from wayfare.core.quantiles import Z
from wayfare.lab.intervals import Estimate
from wayfare.lab.match import Match
from wayfare.lab.results import GameResult, Totals


@dataclass(frozen=True)
class Rating:
    mu: float
    sigma: float

    def estimate(self) -> Estimate:
        return Estimate(self.mu, self.mu - Z * self.sigma, self.mu + Z * self.sigma)


@dataclass(frozen=True)
class Standing:
    """Shares and `score` are for one seat, so a bot that fills three compares with one.

    `trophy_share` is None in a game that has no trophies, and `opponent_score` in one that has
    no opponent beside its seats.
    """

    bot: str
    iterations: int | None
    think_ms: float | None
    games: int
    seats: int
    win_share: Estimate
    score: Estimate | None
    rating: Rating | None
    forfeits: int
    trophy_share: Estimate | None = None
    opponent_score: Estimate | None = None


@dataclass(frozen=True)
class Standings:
    """`bots` has the best first, and `forfeits` every game that one of them gave up.

    `strategy` names what the built-in bots played with, if any that uses one took part.
    `opponent` names the one that is no seat, if there is one.
    """

    game: str
    players: int
    options: dict[str, OptionValue]
    components: str
    cooperative: bool
    seed: int
    games: int
    bots: list[Standing]
    forfeits: list[GameResult]
    trophies: bool = False
    strategy: str | None = None
    opponent: str | None = None

    def __getitem__(self, bot: str) -> Standing:
        return {standing.bot: standing for standing in self.bots}[bot]


class Ratings:
    """Plackett-Luce ratings from each game's finishing order."""

    def __init__(self) -> None:
        # A bot does not get better or worse during a run, so no doubt is added between games.
        self._model = PlackettLuce(tau=0.0)
        self._first = Rating(self._model.mu, self._model.sigma)
        self.by_bot: dict[str, Rating] = {}

    def add(self, result: GameResult) -> None:
        if len(set(result.bots)) < 2:
            return
        before = [self.by_bot.get(bot, self._first) for bot in result.bots]
        teams = [[self._model.rating(rating.mu, rating.sigma)] for rating in before]
        rated = self._model.rate(teams, ranks=_ranks(result))
        for bot, seats in seats_by_bot(result).items():
            after = [rated[seat][0] for seat in seats]
            self.by_bot[bot] = Rating(fmean(r.mu for r in after), fmean(r.sigma for r in after))


def _ranks(result: GameResult) -> list[float]:
    scores = result.scores or [0] * len(result.bots)
    standing = [(seat in result.winners, score) for seat, score in enumerate(scores)]
    return [float(sum(other > own for other in standing)) for own in standing]


def seats_by_bot(result: GameResult) -> dict[str, list[int]]:
    seats = defaultdict(list)
    for seat, bot in enumerate(result.bots):
        seats[bot].append(seat)
    return seats


def standings_of(match: Match, results: Iterable[GameResult]) -> Standings:
    game = match.game_of(1)
    cooperative = game.info.cooperative
    totals: dict[str, Totals] = defaultdict(lambda: Totals(game.info))
    ratings = Ratings()
    forfeited: list[GameResult] = []
    offences: Counter[str] = Counter()
    games = 0
    for result in results:
        games += 1
        for bot, seats in seats_by_bot(result).items():
            totals[bot].add(result, seats)
        if not cooperative:
            ratings.add(result)
        if result.forfeit is not None:
            forfeited.append(result)
            offences[result.bots[result.forfeit.seat]] += 1
    bots = [
        Standing(
            bot=entrant.label,
            iterations=entrant.iterations,
            think_ms=entrant.think_ms,
            games=own.wins.games,
            seats=own.wins.seats,
            win_share=own.wins.share(),
            score=own.scores.mean(),
            rating=ratings.by_bot.get(entrant.label),
            forfeits=offences[entrant.label],
            trophy_share=own.trophy_share(),
            opponent_score=own.opponent_scores.mean(),
        )
        for entrant in match.entrants
        if (own := totals.get(entrant.label))
    ]
    return Standings(
        game=match.game,
        players=match.players,
        options=game.options,
        components=game.components_id,
        cooperative=cooperative,
        seed=match.seed,
        games=games,
        bots=sorted(bots, key=_rank_key, reverse=True),
        forfeits=forfeited,
        trophies=game.info.trophies,
        strategy=match.strategy_of(0),
        opponent=opponent_of(game),
    )


def _rank_key(standing: Standing) -> tuple[float, float, float]:
    """Bots that all beat an opponent, or never do, still differ in their lead."""
    own, other = standing.score, standing.opponent_score
    lead = own.value - other.value if own and other else -math.inf
    return (standing.trophy_share or standing.win_share).value, standing.win_share.value, lead
