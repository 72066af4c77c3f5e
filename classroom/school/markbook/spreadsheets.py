"""The mark book as a file that Excel opens properly. Text never turns into a formula or a date."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

import pandas as pd
from pandas import DataFrame

from classroom.exercises.marking.score import SIGNS
from classroom.odds.distribution import decimal_text
from classroom.school.classlists.register import ClassList
from classroom.school.markbook import next_steps, pivots
from classroom.school.markbook.assignments import Assignment
from classroom.school.markbook.book import Book
from classroom.school.markbook.frame import boxes_frame
from classroom.school.markbook.handins import Skipped, plain
from classroom.school.markbook.shares import Marks, total
from classroom.school.markbook.year import Year

Row = Sequence[object]
_TINTS = dict(zip(SIGNS.values(), ("C6EBCB", "E6F4E0", "FFE9A3", "F9C9BF", "F9C9BF"), strict=False))
_LONGEST_CELL = 32_000  # Excel's own limit is just above this
_WIDEST = 50
CSV_ADVICE = "For Excel, choose .xlsx: a .csv needs an apostrophe before text such as 4/36."
_WRITTEN = {
    "pupil": "Pupil",
    "lesson": "Lesson",
    "text": "Question",
    "answer": "Answer",
    "marks": "Your mark (0 to 2)",
    "full": "2 marks",
    "partial": "1 mark",
}
_RETEACH = {
    "mistake": "Mistake",
    "pupils": "Pupils",
    "still_wrong": "Still wrong",
    "lesson": "Lesson",
    "idea": "What to reteach",
    "example": "Example",
    "typed": "A pupil typed",
    "working": "Working",
    "who": "Who",
}


def as_csv(books: Sequence[Book], skipped: Sequence[Skipped] = ()) -> bytes:
    """Return a table with a row for each pupil. A byte-order mark tells Excel that it is UTF-8."""
    text, table = io.StringIO(), pivots.marks_table(boxes_frame(books), pivots.missing_table(books))
    csv.writer(text).writerows(map(_excel_safe, row) for row in _rows(table))
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(books: Sequence[Book], skipped: Sequence[Skipped] = ()) -> bytes:
    from openpyxl import Workbook

    frame, missing = boxes_frame(books), pivots.missing_table(books)
    left_out = DataFrame(
        [(it.file, it.kind, it.reason) for it in skipped], columns=["File", "Kind", "Why"]
    )
    workbook = Workbook()
    workbook.remove(workbook.active)
    _add_sheet(workbook, "Marks", _rows(pivots.marks_table(frame, missing)))
    if len(on_screen := frame[~frame["on_paper"]]):
        _add_typed_answers(workbook, on_screen)
    by_book = [(book.title, boxes_frame([book])) for book in books if book.counted]
    _add_sheet(workbook, "Next steps", (row for it in by_book for row in _next_steps(*it)))
    _add_sheet(workbook, "Objectives", (row for it in by_book for row in _objectives(*it)))
    for title, table in (
        ("To check", pivots.to_check(books)),
        ("Not handed in", missing.drop(columns="No.")),
        ("Files not marked", left_out),
    ):
        if len(table):
            _add_sheet(workbook, title, _rows(table))
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def year_as_xlsx(year: Year, register: ClassList, books: Sequence[Book]) -> bytes:
    """Return a class's whole book. `books` are all that have marks, whether or not they count."""
    from openpyxl import Workbook

    dated = [replace(it, assignment=_dated(it.assignment)) for it in books]
    by_work: list[Row] = [
        ("Pupil", "No.", "All", *(_dated(it.assignment).heading for it in year.books)),
        (
            *("The class", None, sum(year.skills.values(), Marks()).per_cent),
            *(total(it.counted).per_cent for it in year.books),
        ),
    ]
    by_skill: list[Row] = [
        ("Pupil", "No.", *(f"{it.lesson.title}: {it.skill.title}" for it in year.skills)),
        ("The class", None, *(it.per_cent for it in year.skills.values())),
    ]
    for pupil in year.pupils_in(register):
        work, skills = year.work_of(pupil.id), year.skills_of(pupil.id)
        each = (work.get(book.assignment.id) for book in year.books)
        who, whole = (pupil.label, pupil.number or None), total(work.values()).per_cent
        by_work.append((*who, whole, *(it and total([it]).per_cent for it in each)))
        by_skill.append((*who, *(skills.get(it, Marks()).per_cent for it in year.skills)))
    workbook = Workbook()
    workbook.remove(workbook.active)
    for title, rows in (("Work, in per cent", by_work), ("Skills, in per cent", by_skill)):
        _narrow(_add_sheet(workbook, title, rows))
    marks = pivots.marks_table(boxes_frame(dated), pivots.missing_table(dated))
    _add_sheet(workbook, "Marks", _rows(marks))
    if len(queries := pivots.to_check(dated)):
        _add_sheet(workbook, "To check", _rows(queries))
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def _dated(assignment: Assignment) -> Assignment:
    return replace(assignment, title=f"{assignment.done_on} {assignment.title}")


def _narrow(sheet: Any) -> None:
    """Narrow the columns of figures, and wrap their headings."""
    for cell in sheet[1][1:]:
        sheet.column_dimensions[cell.column_letter].width = 13 if len(cell.value) > 3 else 5
    sheet.row_dimensions[1].height = 90


def _add_typed_answers(workbook: Any, frame: DataFrame) -> None:
    reteach = pivots.what_to_reteach(frame)
    reteach["example"] = (
        reteach["example"].astype(str) + ". " + reteach["text"] + " " + reteach["label"]
    )
    _tint(_add_sheet(workbook, "Picture", _picture(frame)))
    _add_sheet(workbook, "Written answers", _rows(_headed(pivots.written_table(frame), _WRITTEN)))
    _add_sheet(workbook, "Reteach", _rows(_headed(reteach, _RETEACH)))


def _next_steps(title: str, frame: DataFrame) -> Iterator[Row]:
    yield from ((title,), (next_steps.advice(frame),), ())
    for table in (next_steps.lessons_to_teach(frame), next_steps.class_objectives(frame)):
        yield from (*_rows(table), ())


def _objectives(title: str, frame: DataFrame) -> Iterator[Row]:
    yield from ((f"{title}, in per cent",), *_rows(next_steps.pupils_objectives(frame)), ())


FORMATS = {".xlsx": as_xlsx, ".csv": as_csv}


def _excel_safe(cell: object) -> object:
    """Add an apostrophe to text that Excel would run ("=1+1") or take as a date ("1/9")."""
    if not isinstance(cell, str):
        return cell
    text = " ".join(plain(cell).split())
    # Where semicolons separate the columns, Excel starts a new cell after each one.
    text = re.sub(r";(?=[ \"]*[-=+@])", ";'", text)
    return f"'{text}" if re.match(r"[-=+@＝＋－＠]|[\d ./:-]+$", text) else text


def _headed(table: DataFrame, headings: dict[str, str]) -> DataFrame:
    return table[[*headings]].rename(columns=headings)


def _rows(table: DataFrame) -> list[Row]:
    return [[*table.columns], *([*map(_cell, row)] for row in table.itertuples(index=False))]


def _cell(value: Any) -> object:
    if isinstance(value, str) or pd.isna(value):
        return value if isinstance(value, str) else None
    return int(value) if value == int(value) else float(decimal_text(Fraction(value), 2))


def _picture(frame: DataFrame) -> Iterator[Row]:
    yield ("Pupil", *(f"Q{number}" for number in sorted(frame["question"].unique())))
    for title, table in pivots.pictures(frame):
        yield (f"{table['lesson'].iloc[0]}: {title}",)
        yield from table.set_index("pupil").filter(regex="^Q").replace(SIGNS).itertuples()
        yield ()
    yield from ((f"Key: {outcome}", sign) for outcome, sign in SIGNS.items())


def _add_sheet(workbook: Any, title: str, rows: Iterable[Row]) -> Any:
    from openpyxl.styles import Alignment, Font

    sheet = workbook.create_sheet(title)
    # The marks stay one line to a pupil. Elsewhere, long text wraps.
    aligned = Alignment(wrap_text=title != "Marks", vertical="top")
    widths: dict[str, int] = {}
    for number, row in enumerate(rows, 1):
        for place, value in enumerate(row, 1):
            if value in (None, ""):
                continue
            cell = sheet.cell(number, place)
            cell.value = plain(value)[:_LONGEST_CELL] if isinstance(value, str) else value
            cell.alignment = aligned
            if isinstance(value, str):
                cell.data_type, cell.quotePrefix = "s", True  # text, even after it is edited
            if number == 1 or len(row) == 1:
                cell.font = Font(name="Calibri", size=11, bold=True)
            widths[cell.column_letter] = max(widths.get(cell.column_letter, 4), len(str(value)))
    for letter, width in widths.items():
        sheet.column_dimensions[letter].width = min(width + 2, _WIDEST)
    sheet.freeze_panes = "B2"
    sheet.page_setup.orientation = "landscape"
    return sheet


def _tint(sheet: Any) -> None:
    from openpyxl.styles import Alignment, PatternFill

    for row in sheet.iter_rows(min_col=2):
        for cell in row:
            cell.alignment = Alignment(horizontal="center")
            if cell.value in _TINTS:
                cell.fill = PatternFill("solid", fgColor=_TINTS[cell.value])
