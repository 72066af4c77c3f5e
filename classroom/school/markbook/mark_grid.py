"""The grid that a teacher fills in with a test's marks.

Each row has its own pupil, paper and ids, and each heading its question and maximum. So it means
the same after it is sorted, or saved as CSV.
"""

import io
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from classroom.exercises.questions.question import LEVEL_NAMES
from classroom.exercises.sheets.sheet import Sheet
from classroom.school.classlists.register import Pupil, id_from

NUMBER, PUPIL, TOTAL, PAPER, ID = "No.", "Pupil", "Total", "Paper", "Id"
HOW = (
    "Type each pupil's mark for each question. Half marks are fine.",
    "Type 0 for a question that was wrong, or was not tried.",
    "Leave a cell empty only if you have not marked it. It is left out of that pupil's total.",
    "For a pupil who was absent, type A in their first cell.",
    "You may sort the rows, add a pupil, or save as CSV. Keep the headings, Paper and Id.",
    "Then choose this file in the Marks tab of the home page, or give it to classroom mark.",
)
_LEVELS = (
    "Each level has its own tab. A CSV file holds only one tab, so save this as a workbook.",
    "If a pupil sat another level, type their name and marks in a new row on that level's tab.",
)
_DIGITS, _LETTERS = "0123456789", "ghijklmnop"


class RowId(NamedTuple):
    """An Id cell. It is written in letters alone, since filling down would add 1 to a number."""

    work: str
    pupil: str
    check: str  # of the name that was printed, so that the id finds its pupil in any row

    def __str__(self) -> str:
        return "-".join(self).translate(str.maketrans(_DIGITS, _LETTERS))

    @classmethod
    def read(cls, text: str) -> "RowId | None":
        found = re.fullmatch("([a-p]{8})-([a-p]{8})-([a-p]{8})", text.casefold())
        digits = str.maketrans(_LETTERS, _DIGITS)
        return found and cls(*(part.translate(digits) for part in found.groups()))


def name_check(name: str) -> str:
    return id_from(name)


def blank_grid(work_id: str, rows: Sequence[tuple[Pupil, Sheet]]) -> bytes:
    """Return an empty grid as a workbook, with a tab for each level that the pupils sit."""
    from openpyxl import Workbook
    from openpyxl.styles import Font

    workbook, levels = Workbook(), sorted({test.level for _, test in rows})
    workbook.remove(workbook.active)
    for level in levels:
        tab = workbook.create_sheet(LEVEL_NAMES[level].capitalize() if levels[1:] else "Marks")
        _fill(tab, work_id, [it for it in rows if it[1].level == level])
    notes = workbook.create_sheet("How to fill it in")
    for line in (rows[0][1].title, *(_LEVELS if levels[1:] else ()), *HOW):
        notes.append([line])
    notes.column_dimensions["A"].width, notes["A1"].font = 95, Font(bold=True)
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def _fill(sheet: Any, work_id: str, rows: Sequence[tuple[Pupil, Sheet]]) -> None:
    from openpyxl.formatting.rule import FormulaRule
    from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
    from openpyxl.utils import get_column_letter

    most = [sum(item.marks) for item in rows[0][1].items]
    last, edge = get_column_letter(len(most) + 2), Side("thin", "BBBBBB")
    questions = (f"Q{number} (max {marks})" for number, marks in enumerate(most, 1))
    sheet.append([NUMBER, PUPIL, *questions, f"{TOTAL} (of {sum(most)})", PAPER, ID])
    for row, (pupil, test) in enumerate(rows, 2):
        total = f'=IF(COUNT(C{row}:{last}{row}),SUM(C{row}:{last}{row}),"")'
        ids = str(RowId(work_id, pupil.id, name_check(pupil.label)))
        paper = test.footer.replace(" ·", ",")
        sheet.append([pupil.number, pupil.label, *[None] * len(most), total, paper, ids])
        sheet.cell(row, 2).data_type, sheet.cell(row, 2).quotePrefix = "s", True  # never a formula
    for column in sheet.iter_cols():
        wordy = column[0].value in (PUPIL, PAPER, ID)
        longest = max(len(str(cell.value)) for cell in column)
        sheet.column_dimensions[column[0].column_letter].width = longest + 3 if wordy else 8.5
        column[0].font, column[0].fill = Font(bold=True), PatternFill("solid", fgColor="F1ECDF")
        for cell in column:
            cell.border = Border(edge, edge, edge, edge)
            cell.alignment = Alignment("left" if wordy else "center", "top", wrap_text=not wordy)
    for place, marks in enumerate(most, 3):
        letter, red = get_column_letter(place), PatternFill("solid", bgColor="F9C9BF")
        over = FormulaRule([f"AND(ISNUMBER({letter}2),{letter}2>{marks})"], fill=red)
        sheet.conditional_formatting.add(f"{letter}2:{letter}{len(rows) + 1}", over)
    sheet.row_dimensions[1].height, sheet.freeze_panes = 32, "C2"
    sheet.page_setup.orientation = "landscape"
