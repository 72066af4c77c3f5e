"""A file of any usual kind as rows of text. The wrong kinds are refused, with the way out."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePath

from classroom.errors import ClassroomError
from classroom.school.alphabets import read_text, unscrambled
from classroom.school.headings import find_heading_row

MOST_BYTES = 10_000_000
MOST_UNPACKED = 50_000_000
MOST_PUPILS = 5_000
_MOST_COLUMNS = 500
_SAVE_AS = "Save or export it as .xlsx or .csv, or copy the names and paste them."
_PASTE = "Copy the names from it, and paste them or save them as a .txt file."
_WRONG_KINDS = (
    (rb"%PDF", f"a PDF. {_PASTE}"),
    (rb"\xd0\xcf\x11\xe0", f"an older Excel or Word file, or has a password. {_SAVE_AS}"),
    (rb"{\\rtf", f"a word processor's file. {_PASTE}"),
    (rb"\x89PNG|\xff\xd8\xff|GIF8", "a picture. Type the names in, one on each line."),
    (rb"(?i)\s*<(\?xml|!doctype|html|table|meta)", f"a web page or XML. {_SAVE_AS}"),
    (rb'\s*[\[{]\s*["\[{]', "not a class list. Choose a .csv, .tsv, .txt or .xlsx file."),
)
_WRONG_ENDINGS = {
    ".ods": f"a LibreOffice file. {_SAVE_AS}",
    ".numbers": f"a Numbers file. {_SAVE_AS}",
    ".gsheet": "only a link to Google Sheets. There, choose File, Download, then .xlsx or .csv.",
    **dict.fromkeys((".docx", ".odt", ".pages"), f"a word processor's file. {_PASTE}"),
    **dict.fromkeys((".toml", ".py"), "not a class list. Choose a .csv, .txt or .xlsx file."),
}


@dataclass(frozen=True)
class Grid:
    rows: dict[int, list[str]]  # by row number. Empty rows are left out.
    sheet: str = ""
    guessed: str = ""  # the alphabet, when the file did not say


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
    if data.startswith(b"PK\x03\x04"):
        return _workbook(data, file)
    if max(data.count(b"\n"), data.count(b"\r")) > 40 * MOST_PUPILS:
        raise too_many()
    text, guessed = read_text(data)
    if re.search("[\x00-\x08\x0e-\x19]", text.rstrip("\0")):
        raise ClassroomError(f"{file} is not text or a workbook. {_SAVE_AS}")
    return [Grid(_split(text.rstrip("\0\x1a")), guessed=guessed)]


def _workbook(data: bytes, file: str) -> list[Grid]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MOST_UNPACKED:
                raise ClassroomError(
                    f"{file} unpacks to over the limit of {MOST_UNPACKED // 10**6} MB. "
                    "Copy the names into a new workbook."
                )
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            grids = []
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # some exports state the wrong size
                    grids.append(Grid(_numbered(sheet.iter_rows(values_only=True)), sheet.title))
    except ClassroomError:
        raise
    except Exception:  # openpyxl has no one error for a bad file
        raise ClassroomError(
            f"{file} is damaged, or is not an Excel workbook. {_SAVE_AS}"
        ) from None
    return [grid for grid in grids if grid.rows]


def _numbered(rows: Iterable[Iterable[object]]) -> dict[int, list[str]]:
    found = {}
    for number, row in enumerate(rows, 1):
        cells = ["" if cell is None else tidy_cell(str(cell)) for cell in list(row)[:_MOST_COLUMNS]]
        if any(cells):
            found[number] = cells
        if len(found) > MOST_PUPILS + 500:  # with room for titles and staff
            raise too_many()
    return found


def tidy_cell(cell: str) -> str:
    cell = re.sub("[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\xad]", "", unscrambled(cell))
    cell = " ".join(re.sub("[\x00-\x1f\x7f-\x9f]|_x000D_", " ", cell).split())
    return re.sub(r'^="(.*)"$', r"\1", cell)


def _split(text: str) -> dict[int, list[str]]:
    text = re.sub("[\x0b\x0c\u2028\u2029]", "\n", text)
    if stated := re.match(r'(?i)"?sep=(.)"?[,;\t ]*(?=\n)', text):
        return _numbered(_cells(text[stated.end() :], stated[1]))
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) == 1 and (names := _names_on_one_line(lines[0])):
        return _numbered([name] for name in names)
    start = "\n".join(lines[:60])
    return _numbered(_cells(text, max("\n\t;,|", key=lambda mark: _fit(start, mark))))


def _names_on_one_line(line: str) -> list[str]:
    """Names with commas between them, unless it is one pupil written "Last, First"."""
    mark = next((mark for mark in "\t;" if mark in line), ",")
    names = next(iter(_cells(re.sub(r",? (and|&) ", mark, line), mark)))
    several = mark != "," or len(names) > 2 or all(len(name.split()) > 1 for name in names)
    return names if several and not find_heading_row({1: names}) else []


def _fit(text: str, mark: str) -> tuple[int, float]:
    """How well this mark parts the columns. A new line stands for a plain list of names."""
    rows = _numbered(_cells(text, mark))
    widths = Counter(len(row) for row in rows.values())
    share = 1 - widths[1] / len(rows) if rows else 0
    if mark != "\n" and not share:
        return -1, 0
    heading = find_heading_row(rows)
    known = len(heading[1]) + (len(rows[heading[0]]) > 1) if heading else 0
    one_column = len(rows[heading[0]]) == 1 if heading else ", " in text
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
