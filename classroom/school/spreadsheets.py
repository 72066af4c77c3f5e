"""The mark book as a file that Excel opens properly. Text never turns into a formula or a date."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from classroom.exercises.score import SIGNS, Status
from classroom.odds.distribution import decimal_text
from classroom.school.handins import Skipped, plain
from classroom.school.markbook import Book, Entry
from classroom.school.reteach import what_to_reteach

Row = Sequence[str | int | float | None]
_TINTS = dict(zip(SIGNS.values(), ("C6EBCB", "E6F4E0", "FFE9A3", "F9C9BF", "F9C9BF"), strict=False))
_LONGEST_CELL = 32_000  # Excel's own limit is just above this
_WIDEST = 50
_COUNTED: tuple[Status, ...] = ("first try", "after a hint", "after the working", "blank")


def as_csv(books: Sequence[Book], skipped: Sequence[Skipped] = ()) -> bytes:
    """One table, with a row for each pupil. The byte-order mark tells Excel that it is UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in _marks(books))
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(books: Sequence[Book], skipped: Sequence[Skipped] = ()) -> bytes:
    from openpyxl import Workbook

    workbook = Workbook()
    workbook.remove(workbook.active)
    _add_sheet(workbook, "Marks", list(_marks(books)))
    _tint(_add_sheet(workbook, "Picture", list(_picture(books))))
    _add_sheet(workbook, "Written answers", list(_written(books)))
    _add_sheet(workbook, "Reteach", list(_reteach(books)))
    absent = [(p.label, b.lesson.title, note) for b in books for p, note in b.missing]
    if absent:
        _add_sheet(workbook, "Not handed in", [("Pupil", "Lesson", "Note"), *absent])
    if skipped:
        left_out = [(one.file, one.kind, one.reason) for one in skipped]
        _add_sheet(workbook, "Files not marked", [("File", "Kind", "Why"), *left_out])
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


FORMATS = {".xlsx": as_xlsx, ".csv": as_csv}


def _inert(cell: object) -> object:
    """An apostrophe stops Excel running "=1+1", or reading "1/9" as September."""
    if not isinstance(cell, str):
        return cell
    text = " ".join(plain(cell).split())
    # Where semicolons part the columns, Excel starts a new cell after each one.
    text = re.sub(r";(?=[ \"]*[-=+@])", ";'", text)
    return f"'{text}" if re.match(r"[-=+@＝＋－＠]|[\d ./:-]+$", text) else text


def _number(marks: Fraction) -> int | float:
    return int(marks) if marks.denominator == 1 else float(decimal_text(marks, 2))


def _most_questions(books: Sequence[Book]) -> int:
    return max((len(entry.score.questions) for book in books for entry in book.entries), default=0)


def _marks(books: Sequence[Book]) -> Iterator[Row]:
    most = _most_questions(books)
    header = (
        *("Pupil", "No.", "Lesson", "Level", "Marks", "Out of", "Per cent"),
        *("Right first time", "Right after a hint", "After the working", "Not answered"),
        *(f"Q{number}" for number in range(1, most + 1)),
        *("Note", "Written answers", "Sheet", "File"),
    )
    yield header
    for book in books:
        rows: list[tuple[int | None, Row]] = [
            (entry.number, _pupil_row(entry, most)) for entry in book.entries
        ]
        for pupil, note in book.missing:
            gap = [None] * (header.index("Note") - 3)
            said = f"Not handed in. {note}".strip()
            row = (pupil.label, pupil.number, book.lesson.title, *gap, said, None, None, None)
            rows.append((pupil.number, row))
        yield from (row for _, row in sorted(rows, key=lambda one: (one[0] is None, one[0] or 0)))


def _pupil_row(entry: Entry, most: int) -> Row:
    each = [_number(one.marks) if one.boxes else None for one in entry.score.questions]
    share = (
        int(decimal_text(100 * entry.score.marks / entry.score.out_of, 0))
        if entry.score.out_of
        else None
    )
    return (
        *(entry.name, entry.number, entry.sheet.lesson.title, entry.sheet.level),
        *(_number(entry.score.marks), entry.score.out_of, share),
        *map(entry.score.count, _COUNTED),
        *each,
        *[None] * (most - len(each)),
        " ".join(entry.notes),
        " ".join(f"Q{one.number}: {words}" for one, _, words in entry.written() if words),
        entry.sheet.footer,
        entry.hand_in.file,
    )


def _picture(books: Sequence[Book]) -> Iterator[Row]:
    yield ("Pupil", *(f"Q{number}" for number in range(1, _most_questions(books) + 1)))
    for book in books:
        for title, entries in book.by_sheet():
            yield (f"{book.lesson.title}: {title}",)
            yield from (
                (it.name, *(SIGNS[one.outcome] for one in it.score.questions)) for it in entries
            )
            yield ()
    yield from ((f"Key: {outcome}", sign) for outcome, sign in SIGNS.items())


def _written(books: Sequence[Book]) -> Iterator[Row]:
    yield ("Pupil", "Lesson", "Question", "Answer", "Your mark (0 to 2)", "2 marks", "1 mark")
    for book in books:
        rows = (
            (
                entry.name,
                book.lesson.title,
                one.question.text,
                words,
                None,
                guide.full,
                guide.partial,
            )
            for entry in book.entries
            for one, guide, words in entry.written()
        )
        yield from sorted(rows, key=lambda row: row[2])


def _reteach(books: Sequence[Book]) -> Iterator[Row]:
    yield (
        *(
            "Mistake",
            "Pupils",
            "Still wrong",
            "Lesson",
            "What to reteach",
            "Example",
            "A pupil typed",
        ),
        *("Working", "Who"),
    )
    for book in books:
        for one in what_to_reteach(book):
            yield (
                *(one.mistake, len(one.pupils), one.stuck, book.lesson.title, one.idea),
                *(f"{one.where}. {one.question}", one.typed, one.working, ", ".join(one.pupils)),
            )


def _add_sheet(workbook: Any, title: str, rows: Sequence[Row]) -> Any:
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
