"""Text, tables and pictures as HTML. Whatever comes in as text stays text."""

import re
from html import escape

from classroom.figures.figures import Cell, Figure, Picture, runs

_SUM = re.compile(r"(?<!\S)(\(?\d[\d,./]*(?: [+−×÷=:] \(?\d[\d,./)]*)+)(?!\S)")
_HIDDEN = r"<i>\g<0></i>"


def prose(text: str) -> str:
    """The text as HTML, with fractions stacked and each sum marked to stay on one line."""
    return "".join(
        f'<span class="dc-sum">{_stacked(piece)}</span>' if place % 2 else _stacked(piece)
        for place, piece in enumerate(_SUM.split(text))
    )


def _stacked(text: str) -> str:
    def term(words: str) -> str:
        """Its brackets are hidden like the slash, and kept for screen readers."""
        return f"<span>{re.sub('[()]', _HIDDEN, words)}</span>"

    return "".join(
        escape(run)
        if isinstance(run, str)
        else f'<span class="dc-fraction">{term(run[0])}<i>/</i>{term(run[1])}</span>'
        for run in runs(text)
    )


def paragraphs(*lines: str) -> str:
    return "".join(f"<p>{prose(line)}</p>" for line in lines if line)


def figure(shown: Figure | None, lit: int | None = None) -> str:
    """A picture or a table. `lit` picks out one of a table's rows."""
    if shown is None:
        return ""
    if isinstance(shown, Picture):
        return shown.svg
    caption = f"<caption>{escape(shown.caption)}</caption>" if shown.caption else ""
    header = "".join(f"<th>{prose(cell)}</th>" if cell else "<td></td>" for cell in shown.header)
    rows = "".join(
        ('<tr class="dc-lit" aria-current="true">' if number == lit else "<tr>")
        + "".join(f"<td>{_cell(cell)}</td>" for cell in row)
        + "</tr>"
        for number, row in enumerate(shown.rows)
    )
    return f"<table>{caption}<thead><tr>{header}</tr></thead><tbody>{rows}</tbody></table>"


def _cell(cell: Cell) -> str:
    return cell.svg if isinstance(cell, Picture) else prose(cell)
