"""Rows of text as a table, for a notebook or a terminal."""

from collections.abc import Sequence
from html import escape

Row = Sequence[str]


def html_table(title: str, headings: Row, rows: Sequence[Row]) -> str:
    def line(cells: Row, tag: str) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"

    body = "".join(line(row, "td") for row in rows)
    head = f"<thead>{line(headings, 'th')}</thead>"
    return f"<p><b>{escape(title)}</b></p><table>{head}<tbody>{body}</tbody></table>"


def html_text(text: str) -> str:
    return f'<pre style="white-space: pre-wrap">{escape(text)}</pre>'


def plain_table(headings: Row, rows: Sequence[Row]) -> str:
    """The first column is set to the left, and the rest to the right."""
    first, *widths = (max(map(len, column)) for column in zip(headings, *rows, strict=True))
    return "\n".join(
        "  ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)])
        for row in (headings, *rows)
    )
