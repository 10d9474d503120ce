"""Lays out a balance report's charts. Positions are percentages of a chart's width or height."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from wayfare.lab.balance import Balance, Category, SetReport
from wayfare.lab.intervals import Estimate
from wayfare.lab.report.findings import side_of_par
from wayfare.lab.wording import Style, percent, points, readable, score_of, signed, span

MAX_TICKS = 6
MAX_BARS = 40
TONES = {1: "above", 0: "level", -1: "below"}
SERIES = ("first", "second")
COLUMNS = {"trophy_share": "Trophies", "win_share": "Wins", "score": "Mean score"}


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    step: float

    @classmethod
    def covering(cls, values: Iterable[float], least_step: float) -> "Axis":
        numbers = list(values)
        low, high = min(numbers), max(numbers)
        step = round_step((high - low) / MAX_TICKS, least_step)
        first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
        return cls(first * step, max(last, first + 1) * step, step)

    def at(self, value: float) -> float:
        return round(100 * (value - self.low) / (self.high - self.low), 2)

    def ticks(self) -> list[float]:
        count = round((self.high - self.low) / self.step)
        return [self.low + self.step * tick for tick in range(count + 1)]


@dataclass(frozen=True)
class Mark:
    estimate: Estimate
    look: str

    def bounds(self) -> tuple[float, float]:
        low, high = self.estimate.low, self.estimate.high
        return (self.estimate.value,) * 2 if low is None or high is None else (low, high)


@dataclass(frozen=True)
class Cell:
    text: str = "–"
    bounds: str = ""
    look: str = ""

    @classmethod
    def of(cls, estimate: Estimate | None, style: Style, look: str = "") -> "Cell":
        return cls(style(estimate.value), span(estimate, style), look) if estimate else cls()


@dataclass
class Line:
    name: str
    marks: list[Mark] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)


@dataclass(frozen=True)
class Chart:
    """A table with a dot and an interval on each line. `legend` pairs a look with its meaning."""

    title: str
    note: str
    columns: list[str]
    lines: list[Line]
    legend: list[tuple[str, str]]
    is_share: bool
    par: float | None = None
    has_people: bool = False

    def axis(self) -> Axis:
        values = [bound for line in self.lines for mark in line.marks for bound in mark.bounds()]
        if self.par is not None:
            # Some room each side of par, so that small differences look small.
            room = min(self.par, 1 - self.par) / 3 if self.is_share else 1
            values += [self.par - room, self.par + room]
        return Axis.covering(values, 0.01 if self.is_share else 1)


@dataclass(frozen=True)
class Histogram:
    """Each series is a look and its bars: left edge, width, height and a label."""

    axis: Axis
    series: list[tuple[str, list[tuple[float, float, float, str]]]]


def round_step(at_least: float, unit: float) -> float:
    """The smallest of 1, 2, 5, 10, 20 ... units that is large enough."""
    power = 10 ** math.floor(math.log10(max(at_least / unit, 1)))
    return float(unit * power * next(n for n in (1, 2, 5, 10) if unit * power * n >= at_least))


def set_labels(balance: Balance) -> list[str]:
    ids = [report.components for report in balance.sets]
    return ids if len(set(ids)) == len(ids) else [f"{ids[0]} (first)", f"{ids[1]} (second)"]


def category_charts(balance: Balance) -> list[Chart]:
    categories: dict[str, Category] = {}
    for report in balance.sets:
        for category in report.categories:
            categories.setdefault(category.name, category)
    return [_category_chart(balance, category) for category in categories.values()]


def _category_chart(balance: Balance, category: Category) -> Chart:
    is_share = category.measure != "score"
    if len(balance.sets) == 1:
        lines = _plain_lines(balance.sets[0], category)
        opponent = [score_of(balance.opponent)] if balance.opponent else []
        columns = [*(COLUMNS[name] for name in _figures(category)), *opponent, "Games"]
        legend = [("above", "clearly above par"), ("below", "clearly below"), ("level", "neither")]
    else:
        lines = _compared_lines(balance, category)
        columns = [*set_labels(balance), "Change"]
        legend = list(zip(SERIES, set_labels(balance), strict=True))
    reference = balance.reference
    has_people = reference is not None and reference.category == category.name
    if reference is not None and has_people:
        columns.insert(len(balance.sets), "People")
        legend.append(("people", "people"))
        for name, line in lines.items():
            share = reference.win_shares.get(name)
            line.cells.insert(len(balance.sets), Cell() if share is None else Cell(f"{share:.0%}"))
            line.marks += [] if share is None else [Mark(Estimate(share), "people")]
    par: float = getattr(balance.sets[0], category.measure).value
    return Chart(
        title=readable(category.name),
        note=_note(balance, is_share, par),
        columns=columns,
        lines=list(lines.values()),
        legend=legend,
        is_share=is_share,
        par=par,
        has_people=has_people,
    )


def _style(measure: str) -> Style:
    return points if measure == "score" else percent


def _note(balance: Balance, is_share: bool, par: float) -> str:
    if not is_share:
        return (
            "Everyone at the table shares these, so they show in the mean score of the games "
            f"that had them. Par is the mean of all games, {points(par)}."
        )
    if balance.trophies:
        return f"How often the trophy was earned. Par is the share of all games, {percent(par)}."
    if not balance.has_rivals:
        who = "team" if balance.cooperative else "bot"
        return f"How often the {who} won. Par is the share of all games, {percent(par)}."
    return f"How often a player with each one won. Par is an even share, {percent(par)}."


def _figures(category: Category) -> list[str]:
    """The category's own measure, and those that are shown beside it."""
    names = list(COLUMNS)
    return names[names.index(category.measure) :]


def _plain_lines(report: SetReport, category: Category) -> dict[str, Line]:
    lines = {}
    for row in category.rows:
        tone = TONES[side_of_par(report, category, row)]
        cells = [
            Cell.of(getattr(row, name), _style(name), tone if name == category.measure else "")
            for name in _figures(category)
        ]
        if row.opponent_score:
            cells.append(Cell.of(row.opponent_score, points))
        mark = Mark(getattr(row, category.measure), tone)
        lines[row.name] = Line(readable(row.name), [mark], [*cells, Cell(f"{row.games:,}")])
    return lines


def _compared_lines(balance: Balance, category: Category) -> dict[str, Line]:
    style = _style(category.measure)
    figures = [
        {
            row.name: getattr(row, category.measure)
            for part in report.categories
            if part.name == category.name
            for row in part.rows
        }
        for report in balance.sets
    ]
    lines = {}
    for name in figures[0] | figures[1]:
        before, after = pair = [side.get(name) for side in figures]
        change = after.minus(before) if before and after else None
        lines[name] = Line(
            readable(name),
            [Mark(figure, look) for figure, look in zip(pair, SERIES, strict=True) if figure],
            [Cell.of(before, style), Cell.of(after, style), Cell.of(change, signed(style))],
        )
    return lines


def source_chart(balance: Balance) -> Chart | None:
    if len(balance.sets[0].sources) < 2:
        return None
    sides: list[dict[str, Estimate | None]]
    if len(balance.sets) == 1:
        columns = ["Everyone", "Winners"] if balance.has_rivals else ["All games", "Games won"]
        sources = balance.sets[0].sources
        sides = [{s.name: s.everyone for s in sources}, {s.name: s.winners for s in sources}]
    else:
        columns = set_labels(balance)
        sides = [{s.name: s.everyone for s in report.sources} for report in balance.sets]
    lines = [
        Line(
            readable(name),
            [
                Mark(figure, look)
                for side, look in zip(sides, SERIES, strict=True)
                if (figure := side.get(name))
            ],
            [Cell.of(side.get(name), points) for side in sides],
        )
        for name in sides[0] | sides[1]
    ]
    lines.sort(key=lambda line: -line.marks[0].estimate.value)
    legend = list(zip(SERIES, columns, strict=True))
    return Chart("Where points come from", "Mean points a game.", columns, lines, legend, False)


def histogram(balance: Balance) -> Histogram:
    scores = [score for report in balance.sets for score in report.score_counts]
    width = round(round_step((max(scores) - min(scores)) / MAX_BARS, 1))
    edges = [min(scores) // width * width - 0.5, max(scores) // width * width + width - 0.5]
    axis = Axis.covering(edges, 1)
    shares = []
    for report in balance.sets:
        counts: Counter[int] = Counter()
        for score, count in report.score_counts.items():
            counts[score // width * width] += count
        shares.append({start: count / counts.total() for start, count in counts.items()})
    tallest = max(share for bars in shares for share in bars.values())

    breadth = (axis.at(width) - axis.at(0)) / len(shares)

    def bar(series: int, start: int, share: float) -> tuple[float, float, float, str]:
        left = round(axis.at(start - 0.5) + series * breadth, 2)
        scores = f"{start} to {start + width - 1}" if width > 1 else str(start)
        label = f"{scores} points: {percent(share)}"
        return left, breadth, 100 * share / tallest, label

    series = [[bar(at, *item) for item in bars.items()] for at, bars in enumerate(shares)]
    return Histogram(axis, list(zip(SERIES, series, strict=False)))
