"""The balance report: one HTML file with no script and no outside request."""

from wayfare.core.info import OptionValue
from wayfare.lab.balance import Balance
from wayfare.lab.report import charts
from wayfare.lab.report.findings import findings, strategy_note
from wayfare.lab.report.templates import template
from wayfare.lab.wording import budget, percent


def render(balance: Balance, planned_games: int) -> str:
    reference = balance.reference
    return template("page.jinja").render(
        balance=balance,
        percent=percent,
        planned_games=planned_games,
        budget=budget(balance.iterations, balance.think_ms),
        labels=charts.set_labels(balance),
        findings=findings(balance),
        strategy_note=strategy_note(balance),
        charts=charts.category_charts(balance),
        sources=charts.source_chart(balance),
        histogram=charts.histogram(balance),
        like_reference=reference is not None
        and reference.players == balance.players
        and _turned_on(reference.options) == _turned_on(balance.options)
        and not balance.varied,
    )


def _turned_on(options: dict[str, OptionValue]) -> dict[str, OptionValue]:
    return {name: value for name, value in options.items() if value}
