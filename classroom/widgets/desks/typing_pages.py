"""The pages on which marks are typed: from paper, and for written answers."""

import json
from collections.abc import Mapping, Sequence
from fractions import Fraction
from html import escape
from itertools import groupby
from typing import NamedTuple

from classroom.exercises.course import Course
from classroom.exercises.questions.parts import Explain
from classroom.exercises.sheets.sheet import Sheet
from classroom.figures.markup import paragraphs, prose
from classroom.odds.distribution import decimal
from classroom.school.classlists.register import ClassList
from classroom.school.markbook.assignments import Typed
from classroom.school.markbook.book import LEFT_OUT, Book, Entry, written_words
from classroom.school.markbook.cells import Given
from classroom.widgets.live_table import LiveTable

_NO_MARK = {"not marked": "", "absent": "A", "queried": "?"}
HOW_TO_TYPE = (
    "Type each mark, or A for absent. Tab, Enter and the arrows move. It saves as you type."
)


class _Row(NamedTuple):
    whose: str
    name: str
    sheet: Sheet
    entry: Entry | None


def read_edits(edits: Mapping[str, str]) -> dict[str, dict[Typed, str]]:
    """Return what was typed in these pages' boxes, by assignment id."""
    found: dict[str, dict[Typed, str]] = {}
    for key, text in edits.items():
        its_id, *at = json.loads(key)
        found.setdefault(its_id, {})[Typed(*at)] = text
    return found


def _key(book: Book, at: Typed) -> str:
    return json.dumps([book.assignment.id, *at], separators=(",", ":"))


def _cell(book: Book, at: Typed, given: Given, most: int) -> tuple[str, str]:
    """Return the text and tone of a box. What she typed is shown as she typed it."""
    if isinstance(given, Fraction):
        text, tone = decimal(given), "good" if given == most else "plain" if given else "bad"
    else:
        text, tone = _NO_MARK[given], "note" if given == "queried" else "plain"
    return book.assignment.typed.get(at, text), tone


def show_paper_marks(
    table: LiveTable, book: Book, register: ClassList | None, course: Course
) -> None:
    """Show a row for each pupil. With no `register`, there is nowhere to save, and no boxes."""
    rows, cells = _rows(book, register, course), {}
    for whose, _, _, entry in rows:
        if entry:
            for number, (given, most) in enumerate(zip(entry.given, entry.most, strict=True), 1):
                at = Typed(whose, number)
                cells[_key(book, at)] = _cell(book, at, given, most)
            cells[f"total {whose}"] = entry.total, "plain"
            # Empty boxes speak for themselves, and that note would move the rows as she types.
            notes = (it for it in entry.notes if not it.startswith(LEFT_OUT))
            cells[f"note {whose}"] = " ".join(notes), "plain"

    def line(row: _Row) -> str:
        def box(number: int) -> str:
            key = _key(book, Typed(row.whose, number))
            return table.box(key, f"{row.name}, Q{number}") if register else table.text(key)

        boxes = [*map(box, range(1, len(row.sheet.items) + 1))]
        ends = (table.text(f"{it} {row.whose}") for it in ("total", "note"))
        cells = "".join(f"<td>{it}</td>" for it in (*boxes, *ends))
        return f'<tr><th scope="row">{escape(row.name)}</th>{cells}</tr>'

    def section(some: Sequence[_Row], *, several: bool) -> str:
        caption = f"<caption>Level {some[0].sheet.level}</caption>" if several else ""
        head, body = _headings(some[0].sheet), "".join(map(line, some))
        return f'<table class="dc-typing">{caption}<thead>{head}</thead>{body}</table>'

    def draw() -> str:
        groups = [list(some) for _, some in groupby(sorted(rows, key=_paper), _paper)]
        return "".join(section(it, several=len(groups) > 1) for it in groups)

    table.show(draw, "Marks from paper", cells)


def _rows(book: Book, register: ClassList | None, course: Course) -> list[_Row]:
    on_paper = [entry for entry in book.entries if not entry.work]
    if not register:
        return [_Row(str(n), it.name, it.sheet, it) for n, it in enumerate(on_paper)]
    entries = {it.pupil.id: it for it in on_paper if it.pupil}
    on_screen = {it.pupil.id for it in book.entries if it.pupil and it.work}
    rows = []
    for pupil in register.by_id.values():
        if entry := entries.get(pupil.id):
            rows.append(_Row(pupil.id, pupil.label, entry.sheet, entry))
        elif pupil.number and pupil.id not in on_screen:
            sheet = book.assignment.spec_for(pupil.id).sheet(course)
            rows.append(_Row(pupil.id, pupil.label, sheet, None))
    return rows


def _paper(row: _Row) -> tuple[int, list[list[int]]]:
    """Rows with the same value here can share their headings."""
    return row.sheet.level, [item.marks for item in row.sheet.items]


def _headings(sheet: Sheet) -> str:
    questions = "".join(
        f'<th title="{escape(it.question.text)}">Q{number}<small>of {sum(it.marks)}</small></th>'
        for number, it in enumerate(sheet.items, 1)
    )
    return f"<tr><th>Pupil</th>{questions}<th>Marks</th><th>Note</th></tr>"


class _Written(NamedTuple):
    entry: Entry
    at: Typed
    text: str
    part: Explain
    words: str


def show_written(table: LiveTable, book: Book, *, editable: bool) -> None:
    """Show each question's written answers together, under its marking guide."""
    answers = sorted(written_answers(book), key=_question)
    cells = {
        _key(book, it.at): _cell(book, it.at, it.entry.given[it.at.question - 1], it.part.marks)
        for it in answers
    }

    def line(one: _Written) -> str:
        name, words = one.entry.name, escape(one.words) or "–"
        box = table.box(_key(book, one.at), f"Mark for {name}") if editable else ""
        return f'<tr><th scope="row">{escape(name)}</th><td>{box}</td><td>{words}</td></tr>'

    def section(some: Sequence[_Written]) -> str:
        part = some[0].part
        guide = paragraphs(f"2 marks: {part.full}", f"1 mark: {part.partial}")
        return (
            f'<tbody><tr><td colspan="3"><div class="dc-card"><b>{prose(some[0].text)}</b>{guide}'
            f"</div></td></tr>{''.join(map(line, some))}</tbody>"
        )

    def draw() -> str:
        sections = (section(list(some)) for _, some in groupby(answers, _question))
        return f'<table class="dc-written">{"".join(sections)}</table>'

    table.show(draw, "Written answers", cells)


def written_answers(book: Book) -> list[_Written]:
    return [
        _Written(
            entry,
            Typed(entry.submissions[0].key, one.number, written=True),
            one.question.text,
            box.part,
            written_words(box),
        )
        for entry in book.entries
        for one in (entry.score.questions if entry.score else ())
        for box in one.every_box
        if isinstance(box.part, Explain)
    ]


def _question(one: _Written) -> tuple[str, str]:
    return one.text, one.part.full
