"""The mark book's tables as markup. It loads pandas, so it is imported only when needed."""

from collections.abc import Iterable
from html import escape
from typing import Any

from pandas import DataFrame, isna

from classroom.exercises.marking.score import SIGNS, TONES
from classroom.figures.figures import table
from classroom.figures.markup import figure, prose
from classroom.rules.wording.words import counted
from classroom.school.markbook import next_steps, pivots
from classroom.school.markbook.book import Book
from classroom.school.markbook.frame import boxes_frame
from classroom.school.markbook.shares import SECURE
from classroom.widgets.desks.controls import key_to_signs

_MOST_MISTAKES = 10


def page_of(book: Book, name: str) -> str:
    pages = {
        "Marks": _marks,
        "Next steps": _next_steps,
        "Objectives": _objectives,
        "Reteach": _reteach,
    }
    return pages[name](boxes_frame([book]))


def _next_steps(frame: DataFrame) -> str:
    tables = next_steps.lessons_to_teach(frame), next_steps.class_objectives(frame)
    shown = (figure(table(it.columns, it.itertuples(index=False))) for it in tables if len(it))
    return f"<h3>{escape(next_steps.advice(frame))}</h3>{''.join(shown)}"


def _objectives(frame: DataFrame) -> str:
    def cell(share: float) -> str:
        if isna(share):
            return "<td>–</td>"
        weak = share < SECURE
        return f'<td class="dc-bad"><b>{share:.0f}</b></td>' if weak else f"<td>{share:.0f}</td>"

    shares = next_steps.pupils_objectives(frame)
    rows = (
        (name, "".join(map(cell, rest)) + "<td></td>")
        for name, *rest in shares.itertuples(index=False)
    )
    caption = f"Per cent of the marks. Under {SECURE} is in bold."
    return _by_pupil(caption, [*shares.columns[1:], ""], rows)


def _by_pupil(caption: str, headings: Iterable[str], rows: Iterable[tuple[str, str]]) -> str:
    """Return a table. Each of `rows` is a pupil's name, and the markup of their cells."""
    header = "".join(f"<th>{escape(it)}</th>" if it else "<td></td>" for it in ("Pupil", *headings))
    body = "".join(f'<tr><th scope="row">{escape(name)}</th>{cells}</tr>' for name, cells in rows)
    return (
        f'<table class="dc-picture"><caption>{escape(caption)}</caption>'
        f"<thead><tr>{header}</tr></thead><tbody>{body}</tbody></table>"
    )


def _marks(frame: DataFrame) -> str:
    pictures = "".join(_picture(*paper) for paper in pivots.pictures(frame[~frame["on_paper"]]))
    return key_to_signs() + pictures


def _picture(title: str, outcomes: DataFrame) -> str:
    def cells(row: dict[Any, Any]) -> str:
        signs = (
            f'<td class="dc-{TONES[row[it]]}" aria-label="{row[it]}">{SIGNS[row[it]]}</td>'
            for it in questions
        )
        return f"{''.join(signs)}<td>{row['entry'].total}</td><td>{escape(row['note'])}</td>"

    questions = outcomes.filter(regex="^Q").columns
    rows = ((row["pupil"], cells(row)) for row in outcomes.to_dict("records"))
    return _by_pupil(title, [*questions, "Marks", "Note"], rows)


def _reteach(frame: DataFrame) -> str:
    cards = map(_mistake_card, pivots.what_to_reteach(frame).head(_MOST_MISTAKES).itertuples())
    return "".join(cards) or "<p>Nobody has given a wrong answer.</p>"


def _mistake_card(one: Any) -> str:
    count = f"{counted(one.pupils, 'pupil')}, {one.still_wrong} still wrong"
    idea = f"<p><b>The idea to reteach:</b> “{prose(one.idea)}”</p>" if one.idea else ""
    return (
        f'<div class="dc-card"><h3>{escape(one.mistake)} ({count})</h3>{idea}'
        f"<p><b>{one.example}:</b> {prose(f'{one.text} {one.label}')} "
        f"<i>A pupil put {escape(one.typed)}.</i></p>"
        f"{figure(one.figure)}<p><b>Working:</b> {prose(one.working)}</p>"
        f'<p class="dc-faint">{escape(one.who)}</p></div>'
    )
