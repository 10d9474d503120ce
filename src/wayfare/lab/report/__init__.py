"""The balance report: one HTML file with no script and no outside request."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from wayfare.core.info import OptionValue
from wayfare.lab.balance import Balance
from wayfare.lab.report import charts
from wayfare.lab.report.findings import findings, strategy_note
from wayfare.lab.wording import budget, option_text, percent, points, score_of, span


def render(balance: Balance, planned_games: int) -> str:
    templates = Environment(
        loader=PackageLoader(__name__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(
        option=option_text, percent=percent, points=points, score_of=score_of, span=span
    )
    reference = balance.reference
    return templates.get_template("page.jinja").render(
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
