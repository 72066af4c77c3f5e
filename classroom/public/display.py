"""How a value shows itself in a notebook: as tables, and as the same tables in plain text."""

from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING, Any

from classroom.figures.figures import Table

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class ShowsTables:
    __slots__ = ()

    def _shown(self) -> Sequence[str | Table]:
        raise NotImplementedError

    def _repr_html_(self) -> str:
        return "".join(map(_html, self._shown()))

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text("\n\n".join(map(_text, self._shown())))


def axes_or_new(ax: "Axes | None") -> "Axes":
    from matplotlib import pyplot

    return pyplot.subplots(figsize=(7, 3.4), layout="constrained")[1] if ax is None else ax


def as_typed(words: str) -> str:
    """The text with its dollar signs escaped, so that matplotlib sees no formula in it."""
    return words.replace("$", r"\$")


def _html(shown: str | Table) -> str:
    """A paragraph or table as HTML that needs no style sheet, so it reads in any notebook."""
    if isinstance(shown, str):
        return f"<p>{_escaped(shown)}</p>"

    def row(cells: Sequence[object], tag: str) -> str:
        inside = (f'<{tag} style="text-align:left">{_escaped(cell)}</{tag}>' for cell in cells)
        return f"<tr>{''.join(inside)}</tr>"

    caption = f"<p><b>{_escaped(shown.caption)}</b></p>" if shown.caption else ""
    body = "".join(row(cells, "td") for cells in shown.rows)
    return f"{caption}<table><thead>{row(shown.header, 'th')}</thead><tbody>{body}</tbody></table>"


def _escaped(words: object) -> str:
    return escape(str(words)).replace("$", "<span>$</span>")  # or Jupyter looks for a formula


def _text(shown: str | Table) -> str:
    if isinstance(shown, str):
        return shown
    rows = [[*map(str, row)] for row in (shown.header, *shown.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    return "\n".join(filter(None, (shown.caption, *lines)))
