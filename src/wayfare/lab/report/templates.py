"""The reports' Jinja templates, with the filters that they share."""

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from wayfare.lab.wording import option_text, percent, points, score_of, span


def template(name: str) -> Template:
    templates = Environment(
        loader=PackageLoader("wayfare.lab.report", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(
        option=option_text, percent=percent, points=points, score_of=score_of, span=span
    )
    return templates.get_template(name)
