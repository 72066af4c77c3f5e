"""Read a text file or a workbook as rows of text, and say how to convert any other kind."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import PurePath

from classroom.common.errors import ClassroomError
from classroom.school.classlists.headings import find_heading_row
from classroom.school.classlists.names import looks_like_a_name
from classroom.store.text import WITH_LOOKALIKES, decode, encoding_of

MOST_BYTES = 10_000_000
MOST_PUPILS = 5_000
MOST_ROWS = 4 * MOST_PUPILS  # with room for titles, staff and a row for each parent
_MOST_COLUMNS = 500
SAVE_AS = "Save or export it as .xlsx or .csv, or copy the names and paste them."
_PASTE = "Copy the names from it, and paste them or save them as a .txt file."
_WRONG_KINDS = (
    (rb"%PDF", f"a PDF. {_PASTE}"),
    (rb"{\\rtf", f"a word processor's file. {_PASTE}"),
    (rb"\x89PNG|\xff\xd8\xff|GIF8", "a picture. Type the names in, one on each line."),
    (rb"(?i)\s*<(\?xml|!doctype|html|table|meta)", f"a web page or XML. {SAVE_AS}"),
    (rb'\s*[\[{]\s*["\[{]', "not a class list. Choose a .csv, .tsv, .txt or .xlsx file."),
)
_WRONG_ENDINGS = {
    ".numbers": f"a Numbers file. {SAVE_AS}",
    ".gsheet": "only a link to Google Sheets. There, choose File, Download, then .xlsx or .csv.",
    **dict.fromkeys((".doc", ".docx", ".odt", ".pages"), f"a word processor's file. {_PASTE}"),
    **dict.fromkeys((".toml", ".py"), "not a class list. Choose a .csv, .txt or .xlsx file."),
}


@dataclass(frozen=True)
class Grid:
    rows: dict[int, list[str]]  # by row number. Empty rows are left out.
    sheet: str = ""
    hidden: frozenset[int] = frozenset()  # rows that a filter, say, keeps off the screen
    note: str = ""  # what was assumed
    fault: str = ""  # why this sheet cannot be used


def too_many() -> ClassroomError:
    return ClassroomError(
        f"That list is over the limit of {MOST_PUPILS:,} pupils. Export one class or year."
    )


def read_grids(data: bytes, file: str) -> list[Grid]:
    """One grid for a text file, or one for each sheet of a workbook that has anything in it."""
    if len(data) > MOST_BYTES:
        raise ClassroomError(
            f"{file} is over the limit of {MOST_BYTES // 10**6} MB. Is it the right file?"
        )
    kinds = [kind for start, kind in _WRONG_KINDS if re.match(start, data)]
    if kind := _WRONG_ENDINGS.get(PurePath(file).suffix.lower()) or next(iter(kinds), ""):
        raise ClassroomError(f"{file} is {kind}")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from classroom.school.classlists.workbooks import read_sheets

        return [grid for grid in read_sheets(data, file) if grid.rows or grid.fault]
    if max(data.count(b"\n"), data.count(b"\r")) > 40 * MOST_PUPILS:
        raise too_many()
    text, encoding = decode(data, WITH_LOOKALIKES), encoding_of(data, WITH_LOOKALIKES)
    if re.search("[\x00-\x08\x0e-\x19]", text.rstrip("\0")):
        raise ClassroomError(f"{file} is not text or a workbook. {SAVE_AS}")
    grid = _split(text.rstrip("\0\x1a"))
    if encoding.lower().startswith(("utf", "ascii")):
        return [grid]
    advice = 'If a name looks wrong, save the file as .xlsx or "CSV UTF-8".'
    note = f"The letters were read as {encoding}. {advice} {grid.note}"
    return [replace(grid, note=note.strip())]


def numbered_rows(
    rows: Iterable[Iterable[str]], hidden: Collection[int] = ()
) -> dict[int, list[str]]:
    """The tidied rows that are not empty, by number. It stops just past MOST_ROWS."""
    found, shown = {}, 0
    for number, row in enumerate(rows, 1):
        cells = [cell and tidy_cell(cell) for cell in islice(row, _MOST_COLUMNS)]
        if any(cells):
            found[number], shown = cells, shown if number in hidden else shown + 1
        if shown > MOST_ROWS:
            break
    return found


def tidy_cell(cell: str) -> str:
    cell = re.sub("[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\xad]", "", cell)
    cell = " ".join(re.sub("[\x00-\x1f\x7f-\x9f]|_x000D_", " ", cell).split())
    return re.sub(r'^="(.*)"$', r"\1", cell)


def _split(text: str) -> Grid:
    text = re.sub("[\x0b\x0c\u2028\u2029]", "\n", text)
    if stated := re.match(r'(?i)"?sep=(.)"?[,;\t ]*(?=\n)', text):
        return Grid(numbered_rows(_cells(text[stated.end() :], stated[1])))
    lines = [line for line in text.split("\n") if line.strip()]
    if names := _names_in_rows(lines):
        note = "Each line was read as several pupils." if len(lines) > 1 else ""
        return Grid(numbered_rows([name] for name in names), note=note)
    start = "\n".join(lines[:60])
    return Grid(numbered_rows(_cells(text, max("\n\t;,|", key=lambda mark: _fit(start, mark)))))


def _names_in_rows(lines: list[str]) -> list[str]:
    """The names, if the lines list them as a sentence does, or else []. "Last, First" is one."""
    one_line = len(lines) == 1
    mark = next((mark for mark in "\t;" if one_line and mark in lines[0]), ",")
    rows = [row for line in lines for row in _cells(re.sub(r",? (and|&) ", mark, line), mark)]
    names = [name for row in rows for name in row if name.strip()]
    whole = all(len(name.split()) > 1 for name in names)
    if one_line:
        several = mark != "," or len(names) > 2 or whole
    else:
        several = whole and all(", " in line and '"' not in line for line in lines[:-1])
        several = several and all(map(looks_like_a_name, names))
    return names if several and rows and not find_heading_row({1: rows[0]}) else []


def _fit(text: str, mark: str) -> tuple[int, float]:
    """A score for this mark as the column separator. A new line means a plain list of names."""
    rows = numbered_rows(_cells(text, mark))
    widths = Counter(len(row) for row in rows.values())
    share = 1 - widths[1] / len(rows) if rows else 0
    if mark != "\n" and not share:
        return -1, 0
    heading = find_heading_row(rows)
    one_column = len(rows[heading[0]]) == 1 if heading else ", " in text
    known = len(heading[1]) + (0 if one_column else 1) if heading else 0
    if mark == "," and one_column and _is_last_comma_first(rows.values()):
        return 0, 0
    return known, 0.3 if mark == "\n" else share


def _is_last_comma_first(rows: Iterable[list[str]]) -> bool:
    """Whether the commas are inside names, once a title or a footer is allowed for."""
    parted = [row for row in rows if len(row) > 1]
    plain = [
        row
        for row in parted
        if len(row) == 2 and all(re.search(r"[^\W\d]{2}", c) and "@" not in c for c in row)
    ]
    return len(plain) > len(parted) / 2


def _cells(text: str, mark: str) -> list[list[str]]:
    mark = "\x1f" if mark == "\n" else mark
    try:
        lines = io.StringIO(text, newline="")
        return list(csv.reader(lines, delimiter=mark, skipinitialspace=mark != " ", strict=True))
    except (csv.Error, ValueError):  # a stray quote must not swallow the pupils below it
        part = re.escape(mark)
        cell = re.compile(rf' *(?:"([^"]*)" *|([^{part}]*)){part}')
        return [
            [inside or _unpaired(bare) for inside, bare in cell.findall(line + mark)]
            for line in text.split("\n")
        ]


def _unpaired(cell: str) -> str:
    return cell.strip('"') if cell.count('"') == 1 else cell
