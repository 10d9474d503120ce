"""How much the seat, and each piece that a seat plays with, has to do with winning."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from wayfare.adapters.payoff import has_rivals, opponent_of
from wayfare.bots.specs import Factory
from wayfare.catalog import build
from wayfare.core.errors import ComponentError, OptionError
from wayfare.core.game import Game
from wayfare.core.info import OptionValue, Reference
from wayfare.lab.intervals import Estimate, Tally
from wayfare.lab.match import Match, strategy_for
from wayfare.lab.results import GameResult, Totals
from wayfare.lab.setups import choices_for
from wayfare.lab.wording import option_text

SEAT = "seat"
Measure = Literal["win_share", "trophy_share", "score"]


@dataclass(frozen=True)
class Row:
    """Here and below, `trophy_share` and `opponent_score` are None in a game that has none."""

    name: str
    games: int
    win_share: Estimate
    score: Estimate
    trophy_share: Estimate | None
    opponent_score: Estimate | None = None


@dataclass(frozen=True)
class Category:
    """What all rivals share cannot move their win shares, so its measure is score."""

    name: str
    measure: Measure
    rows: list[Row]


@dataclass(frozen=True)
class Source:
    """Mean points from one source, for all seats and for the winners."""

    name: str
    everyone: Estimate
    winners: Estimate | None


@dataclass(frozen=True)
class SetReport:
    """The games with one component set. `margin` is the winner's lead over the next seat.

    `strategy` names what the bot played with, if it is a built-in one that uses a strategy.
    """

    components: str
    games: int
    win_share: Estimate
    score: Estimate
    winning_score: Estimate | None
    margin: Estimate | None
    score_counts: dict[int, int]
    sources: list[Source]
    categories: list[Category]
    trophy_share: Estimate | None
    strategy: str | None
    opponent_score: Estimate | None


@dataclass(frozen=True)
class Change:
    """The second component set's figure minus the first's."""

    category: str
    name: str
    win_share: Estimate
    score: Estimate
    trophy_share: Estimate | None


@dataclass(frozen=True)
class Balance:
    """`games` includes `forfeits`, which no other figure counts.

    `general_strategy` says that the bot's own strategies for the two sets differ, and went unused.
    `opponent` names the one that is no seat, if there is one.
    """

    game: str
    title: str
    players: int
    options: dict[str, OptionValue]
    varied: list[str]
    cooperative: bool
    bot: str
    iterations: int | None
    think_ms: float | None
    seed: int
    games: int
    forfeits: int
    sets: list[SetReport]
    changes: list[Change]
    reference: Reference | None
    trophies: bool
    general_strategy: bool
    opponent: str | None

    @property
    def is_solo(self) -> bool:
        """One seat, in a game that is not made for a team."""
        return self.players == 1 and not self.cooperative

    @property
    def has_rivals(self) -> bool:
        return not (self.cooperative or self.is_solo)


def plan_balance(
    game: Game,
    bot: str | Factory,
    *,
    fixed: Collection[str] = (),
    vary: Sequence[str] = (),
    compare: str | None = None,
    seed: int = 0,
    iterations: int | None = None,
    think_ms: int | None = None,
) -> Match:
    """One bot in every seat. Options that are more than a switch vary unless they are `fixed`.

    `compare` is the text of a second component set. If the bot would play the two with different
    strategies, it plays both with the general one, so that only the components differ.
    """
    choices = {option.name: choices_for(option, game.players) for option in game.info.options}
    usual = {option.name for option in game.info.options if len(option.choices) > 2}
    for name in vary:
        if name not in choices:
            offered = ", ".join(choices) or "none"
            raise OptionError(f"{game.info.title} has no option {name!r}. It has: {offered}.")
        if choices[name] == (None,):
            raise OptionError(f"Option {name!r} is for one player, not {game.players}.")
        if name in fixed:
            raise OptionError(f"Option {name!r} cannot be both set and varied.")
    varied = {
        name: values
        for name, values in choices.items()
        if name in vary or (name in usual and name not in fixed)
    }
    variants = [
        game.options | dict(zip(varied, values, strict=True))
        for values in itertools.product(*varied.values())
    ]
    sets = [game.custom_components]
    first = _set_ups(game, variants, game.custom_components)
    general = False
    if compare is not None:
        try:
            second = _set_ups(game, variants, compare)
        except ComponentError as error:
            raise ComponentError(f"In the set to compare:\n{error}") from None
        sets.append(compare)
        pairs = list(zip(first, second, strict=True))
        general = any(one.strategy().name != other.strategy().name for one, other in pairs)
    match = Match.plan(
        game, [bot], seed=seed, iterations=iterations, think_ms=think_ms, general_strategy=general
    )
    (entrant,) = match.entrants
    if compare is not None and entrant.built_in and entrant.name == "normal":
        equal = _equal_iterations(pairs, general, entrant.iterations)
        match = match.model_copy(
            update={"entrants": [entrant.model_copy(update={"iterations": equal})]}
        )
    return match.model_copy(update={"variants": variants, "component_sets": sets, "details": True})


def _set_ups(
    game: Game, variants: list[dict[str, OptionValue]], components: str | None
) -> list[Game]:
    return [build(type(game), game.players, options, components) for options in variants]


def _equal_iterations(
    pairs: list[tuple[Game, Game]], general: bool, asked: int | None
) -> int | None:
    """`normal` searches less with a costly set, so then it must do so with the other too."""
    budgets = [{strategy_for(game, general).normal_iterations for game in pair} for pair in pairs]
    if all(len(budget) == 1 for budget in budgets):
        return asked
    fewest = min(map(min, budgets))
    return fewest if asked is None else min(asked, fewest)


def balance_of(match: Match, results: Iterable[GameResult]) -> Balance:
    game = match.game_of(1)
    varied = [
        name
        for name, value in game.options.items()
        if any(v[name] != value for v in match.variants)
    ]
    by_set = [_SetTotals(match.game_of(at + 1)) for at in range(len(match.component_sets))]
    games = forfeits = 0
    for result in results:
        games += 1
        if result.forfeit is not None:
            forfeits += 1
            continue
        options = match.options_of(result.number)
        setup = [(name, option_text(options[name])) for name in varied]
        by_set[match.set_of(result.number)].add(result, setup)
    sets = [
        totals.report(match.strategy_of(at))
        for at, totals in enumerate(by_set)
        if totals.whole.scores.games
    ]
    entrant = match.entrants[0]
    return Balance(
        game=match.game,
        title=game.info.title,
        players=match.players,
        options={name: value for name, value in game.options.items() if name not in varied},
        varied=varied,
        cooperative=game.info.cooperative,
        bot=entrant.label,
        iterations=entrant.iterations,
        think_ms=entrant.think_ms,
        seed=match.seed,
        games=games,
        forfeits=forfeits,
        sets=sets,
        changes=_changes(*sets) if len(sets) == 2 else [],
        reference=game.info.reference,
        trophies=game.info.trophies,
        general_strategy=match.general_strategy and entrant.uses_strategy,
        opponent=opponent_of(game),
    )


def _changes(before: SetReport, after: SetReport) -> list[Change]:
    def rows(report: SetReport) -> dict[tuple[str, str], Row]:
        whole = Row("all", report.games, report.win_share, report.score, report.trophy_share)
        parts = {(part.name, row.name): row for part in report.categories for row in part.rows}
        return {("overall", whole.name): whole, **parts}

    def change(key: tuple[str, str], old: Row, new: Row) -> Change:
        trophies = None
        if old.trophy_share and new.trophy_share:
            trophies = new.trophy_share.minus(old.trophy_share)
        wins, score = new.win_share.minus(old.win_share), new.score.minus(old.score)
        return Change(*key, wins, score, trophies)

    earlier = rows(before)
    return [change(key, earlier[key], row) for key, row in rows(after).items() if key in earlier]


def _row(name: str, totals: Totals) -> Row:
    wins, score, opponent = totals.wins, _mean(totals.scores), totals.opponent_scores.mean()
    return Row(name, wins.games, wins.share(), score, totals.trophy_share(), opponent)


class _SetTotals:
    """The running sums for one component set."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.whole = Totals(game.info)
        self._winning_scores = Tally()
        self._margins = Tally()
        self._score_counts: Counter[int] = Counter()
        self._sources: dict[str, tuple[Tally, Tally]] = defaultdict(lambda: (Tally(), Tally()))
        self._traits: dict[str, dict[str, Totals]] = defaultdict(dict)
        self._differs_by_seat: set[str] = set()

    def add(self, result: GameResult, setup: list[tuple[str, str]]) -> None:
        assert result.scores and result.traits and result.sources
        cooperative = self._game.info.cooperative
        scores = result.scores
        self.whole.add(result, range(len(scores)))
        self._score_counts.update(scores[:1] if cooperative else scores)
        if result.winners:
            self._winning_scores.add([scores[result.winners[0]]])
        if has_rivals(self._game):
            best, second, *_ = sorted(scores, reverse=True)
            self._margins.add([best - second])
        self._add_sources(result.sources, result.winners)
        for (category, name), seats in self._holders(result.traits, setup).items():
            self._traits[category].setdefault(name, Totals(self._game.info)).add(result, seats)
            if len(seats) < len(scores):
                self._differs_by_seat.add(category)

    def _holders(
        self, traits: list[list[tuple[str, str]]], setup: list[tuple[str, str]]
    ) -> dict[tuple[str, str], list[int]]:
        holders = defaultdict(list)
        for seat, own in enumerate(traits):
            place = [(SEAT, f"seat {seat + 1}")] if has_rivals(self._game) else []
            named = {category for category, _ in own}
            unnamed = [trait for trait in setup if trait[0] not in named]
            for trait in dict.fromkeys([*place, *own, *unnamed]):
                holders[trait].append(seat)
        return holders

    def _add_sources(self, sources: list[dict[str, int]], winners: list[int]) -> None:
        for name in dict.fromkeys(name for seat in sources for name in seat):
            everyone, winning = self._sources[name]
            points = [seat.get(name, 0) for seat in sources]
            everyone.add([fmean(points)])
            if winners:
                winning.add([fmean(points[seat] for seat in winners)])

    def report(self, strategy: str | None) -> SetReport:
        whole, fair = _row("all", self.whole), Estimate(1 / self._game.players)
        return SetReport(
            components=self._game.components_id,
            games=whole.games,
            win_share=fair if has_rivals(self._game) else whole.win_share,
            score=whole.score,
            winning_score=self._winning_scores.mean(),
            margin=self._margins.mean(),
            score_counts=dict(sorted(self._score_counts.items())),
            sources=[self._source(name) for name in self._sources],
            categories=[self._category(name) for name in self._traits],
            trophy_share=whole.trophy_share,
            strategy=strategy,
            opponent_score=whole.opponent_score,
        )

    def _source(self, name: str) -> Source:
        everyone, winners = self._sources[name]
        # A game that did not list this source gave nothing from it.
        for tally, scores in ((everyone, self.whole.scores), (winners, self._winning_scores)):
            while tally.games < scores.games:
                tally.add([0])
        return Source(name, _mean(everyone), winners.mean())

    def _category(self, name: str) -> Category:
        rows = [_row(trait, totals) for trait, totals in self._traits[name].items()]
        measure: Measure = "score"
        if not has_rivals(self._game) or name in self._differs_by_seat:
            measure = "trophy_share" if self._game.info.trophies else "win_share"
        numbers_seats = len(rows) == self._game.players and all(r.name[:1].isdigit() for r in rows)
        solo = {option.name: option.choices for option in self._game.info.options if option.solo}
        levels = [option_text(choice) for choice in solo.get(name, ())]
        if all(row.name in levels for row in rows):
            rows.sort(key=lambda row: levels.index(row.name))
        elif name == SEAT or numbers_seats:
            rows.sort(key=lambda row: row.name)
        else:
            rows.sort(key=lambda row: (-getattr(row, measure).value, -row.score.value))
        return Category(name, measure, rows)


def _mean(tally: Tally) -> Estimate:
    mean = tally.mean()
    assert mean is not None
    return mean
