"""The sheets of an .xlsx, .xls or .ods file. Calamine reads the cells, but not errors or hiding."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from xml.etree.ElementTree import Element, fromstring

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from classroom.common.errors import ClassroomError
from classroom.school.classlists.grids import SAVE_AS, Grid, numbered_rows

MOST_UNPACKED = 50_000_000
MOST_CELLS = 5_000_000  # from A1 to the furthest that is filled. Calamine makes room for them all.
_COPY = "Copy the names into a new workbook, or paste them."
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


@dataclass(frozen=True)
class _Outline:
    hidden: frozenset[int] = frozenset()
    cells: int = 0
    errors: tuple[tuple[int, int, str], ...] = ()  # each row, column and text, such as #DIV/0!


def read_sheets(data: bytes, file: str) -> list[Grid]:
    try:
        outlines = _outlines(data, file) if data.startswith(b"PK") else {}
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [
            _sheet(book, one.name, outlines.get(one.name))
            for one in book.sheets_metadata
            if (one.typ, one.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        ]
    except (ClassroomError, KeyboardInterrupt):
        raise
    except BaseException:  # calamine is Rust, and its panics are not Exceptions
        fault = f"{file} is damaged, has a password, or is not an Excel workbook."
        raise ClassroomError(f"{fault} {SAVE_AS}") from None


def _sheet(book: CalamineWorkbook, name: str, outline: _Outline | None) -> Grid:
    if outline and outline.cells > MOST_CELLS:
        fault = f"The sheet {name} reaches over the limit of {MOST_CELLS:,} cells. {_COPY}"
        return Grid({}, name, fault=fault)
    cells = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
    rows = [[f"{it:.15g}" if isinstance(it, float) else str(it) for it in row] for row in cells]
    for row, column, text in outline.errors if outline else ():
        with suppress(IndexError):
            rows[row - 1][column - 1] = text
    note = "In this kind of file, rows that a filter hides are read too. Save it as .xlsx if so."
    hidden = outline.hidden if outline else frozenset()
    return Grid(numbered_rows(rows, hidden), name, hidden, "" if outline else note)


def _outlines(data: bytes, file: str) -> dict[str, _Outline]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MOST_UNPACKED:
            limit = f"{MOST_UNPACKED // 10**6} MB"
            raise ClassroomError(f"{file} unpacks to over the limit of {limit}. {_COPY}")
        if "content.xml" in archive.namelist():
            tables = fromstring(archive.read("content.xml")).iter(f"{_ODS}table")
            return {table.attrib[f"{_ODS}name"]: _ods_outline(table) for table in tables}
        return dict(_xlsx_outlines(archive))


def _xlsx_outlines(archive: zipfile.ZipFile) -> Iterator[tuple[str, _Outline]]:
    """Each sheet's name and outline. Any namespace is accepted, for Strict Open XML's sake."""
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    files = {
        link.get("Id"): link.attrib["Target"].lstrip("/").removeprefix("xl/") for link in links
    }
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next(value for key, value in sheet.items() if key.endswith("}id"))
        hidden, errors, number, tall, wide = set(), [], 0, 0, 1
        for row in fromstring(archive.read(f"xl/{files[link]}")).iterfind(".//{*}row"):
            number = int(row.get("r", number + 1))
            hidden |= {number} if row.get("hidden") in ("1", "true") else set()
            errors += [
                (number, _column(cell.get("r", "A")), cell.findtext("{*}v") or "#N/A")
                for cell in row.iterfind("{*}c[@t='e']")
            ]
            for cell in [cell for cell in row if len(cell)][-1:]:
                tall, wide = number, max(wide, _column(cell.get("r", "A")))
        yield sheet.attrib["name"], _Outline(frozenset(hidden), tall * wide, tuple(errors))


def _column(reference: str) -> int:
    letters = re.sub("[^A-Z]", "", reference)[::-1]
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters))


def _ods_outline(table: Element) -> _Outline:
    hidden: set[int] = set()
    number = tall = wide = 0
    for row in table.iter(f"{_ODS}table-row"):
        first, number = number + 1, number + int(row.get(f"{_ODS}number-rows-repeated", 1))
        across = 0
        for cell in row:
            across += int(cell.get(f"{_ODS}number-columns-repeated", 1))
            tall, wide = (number, max(wide, across)) if len(cell) else (tall, wide)
        if tall == number <= MOST_CELLS and row.get(f"{_ODS}visibility", "visible") != "visible":
            hidden.update(range(first, number + 1))
    return _Outline(frozenset(hidden), tall * wide)
