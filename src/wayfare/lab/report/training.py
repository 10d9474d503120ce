"""The training report: the learning curve, and the latest checkpoint's matches."""

from dataclasses import dataclass

from wayfare.adapters.payoff import has_rivals
from wayfare.lab.report.charts import Axis, Cell, Chart, Line, Mark
from wayfare.lab.report.templates import template
from wayfare.lab.training.run import Run
from wayfare.lab.wording import percent

CURVES = {
    "mean_score": ("Mean score", "Of every seat in self-play, which now and then errs on purpose."),
    "win_share": ("Wins", "The share of self-play games that were won."),
    "score_loss": ("Score error", "The mean squared error of the points to come, in units."),
    "win_loss": ("Win error", "The cross-entropy of the chance to win."),
    "policy_loss": ("Policy error", "The cross-entropy with the search's ranking of the actions."),
}


@dataclass(frozen=True)
class Curve:
    title: str
    note: str
    across: Axis
    up: Axis
    # As an SVG polyline has them, in a box of 100 by 100.
    points: str


def render(run: Run) -> str:
    rivals = has_rivals(run.game)
    names = [name for name in CURVES if name != "win_share" or not rivals]
    return template("training.jinja").render(
        run=run,
        curves=[_curve(name, run.smoothed_curve()) for name in names],
        matches=_matches(run, rivals),
    )


def _curve(name: str, generations: list[dict[str, float]]) -> Curve:
    points = [(point["games"], point[name]) for point in generations]
    across = Axis.covering([0, points[-1][0]], 1)
    up = Axis.covering([value for _, value in points], 0.001)
    # A single point is drawn as a level line.
    points = points if len(points) > 1 else [(0, points[0][1]), *points]
    line = " ".join(f"{across.at(games)},{100 - up.at(value):.2f}" for games, value in points)
    return Curve(*CURVES[name], across, up, line)


def _matches(run: Run, rivals: bool) -> Chart:
    history, par = run.history, 0.5 if rivals else None
    latest = history.checkpoints[-1]
    results = [one for one in history.matches if one.checkpoint == latest or not rivals]
    lines = []
    for result in results:
        share, look = result.win_share, "level"
        if par is not None and share.low is not None and share.high is not None:
            look = "above" if share.low > par else "below" if share.high < par else "level"
        games = result.checkpoint if result.against is None else result.against
        cells = [Cell.of(share, percent, look), Cell(f"{result.games:,}")]
        lines.append(Line(f"After {games:,}" if games else "The start", [Mark(share, look)], cells))
    if par is None:
        note = "How often each checkpoint won, with no search."
        return Chart("Checkpoints", note, ["Wins", "Games"], lines, [], is_share=True)
    note = (
        f"The network after {latest:,} games, at tables of {run.game.players} that it shares "
        "evenly with an earlier one. Neither searches. Par is 50%."
    )
    legend = [("above", "clearly above par"), ("below", "clearly below"), ("level", "neither")]
    return Chart("Against earlier checkpoints", note, ["Wins", "Games"], lines, legend, True, par)
