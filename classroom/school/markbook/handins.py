"""Finding pupils' work in a folder or zip, however the school's platform has named and nested it.

A file is known by what it holds, not by its name. Zips are read in memory and never unpacked.
"""

import io
import json
import os
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path, PurePosixPath
from typing import IO, Literal

from classroom.common.errors import ClassroomError
from classroom.exercises.course import Course
from classroom.exercises.marking.work import MOST_BYTES, Work, work_kind
from classroom.school.classlists.grids import MOST_BYTES as MOST_GRID
from classroom.school.classlists.grids import read_grids
from classroom.school.markbook.grid_rows import ENDINGS, GridRow, read_grid_rows
from classroom.store.formats import Json, Kind, NewerFileError

MOST_FILES = 20_000
MOST_READ = 500_000_000  # bytes in all, once unzipped
MOST_INNER_ZIP = 100_000_000
DEEPEST_ZIP = 3
_START = 4096
_LITTER = ("thumbs.db", "desktop.ini", ".ds_store")
_NOT_WORK = {
    ".ipynb": "This is the notebook. Ask for the file that the Hand in button gives.",
    ".gdoc": "This is only a link to Google Drive. Download the file itself.",
    **dict.fromkeys((".numbers", ".gsheet"), "If this holds marks, export it as .xlsx or .csv."),
    ".url": "This is only a link. Download the file itself.",
    **dict.fromkeys((".7z", ".rar", ".tar", ".gz"), "Only .zip is read. Unpack this first."),
}

Opener = Callable[[], IO[bytes]]


@dataclass(frozen=True)
class HandIn:
    """A pupil's file. A class's book holds thousands, so each is read only when it is needed."""

    file: str
    record: Json
    kind: Kind[Work] = field(compare=False)

    @cached_property
    def work(self) -> Work:
        return self.kind.load(json.dumps(self.record).encode())


@dataclass(frozen=True, order=True)
class Skipped:
    kind: Literal["Damaged", "Duplicate", "Newer", "Other class", "Stray"]
    file: str
    reason: str


@dataclass(frozen=True)
class Pile:
    hand_ins: tuple[HandIn, ...]
    skipped: tuple[Skipped, ...]
    grid_rows: tuple[GridRow, ...] = ()  # from grids of paper marks


def read_pile(course: Course, place: Path) -> Pile:
    """Return the work in a folder, a zip or a single file."""
    if not os.path.exists(place):  # noqa: PTH110 (Path.exists raises for a name that is too long)
        raise ClassroomError(f"There is no folder or zip {place}. Check its name.")
    if not place.is_dir():
        return _read_files(course, [(place.name, partial(_open, place))], [])
    closed: list[Skipped] = []
    return _read_files(course, list(_walk(place, closed)), closed)


def read_uploads(course: Course, uploads: Iterable[tuple[str, bytes]]) -> Pile:
    return _read_files(course, [(name, partial(io.BytesIO, data)) for name, data in uploads], [])


def plain(text: str) -> str:
    """Return the text without the control characters that a workbook or a browser would refuse."""
    return "".join(c if c.isprintable() or c in "\n\u200c\u200d" else " " for c in text).strip()


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _too_many() -> ClassroomError:
    return ClassroomError(
        f"That is over the limit of {MOST_FILES:,} files or {MOST_READ // 10**6} MB. "
        "Choose the folder or zip for one class's work."
    )


def _walk(folder: Path, closed: list[Skipped]) -> Iterator[tuple[str, Opener]]:
    def note(error: OSError) -> None:
        closed.append(Skipped("Damaged", plain(error.filename), "This folder cannot be opened."))

    seen = 0
    for inside, folders, names in os.walk(folder, onerror=note):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        seen += len(folders) + len(names)
        if seen > MOST_FILES:
            raise _too_many()
        for path in (Path(inside, name) for name in sorted(names)):
            if not path.is_fifo():
                yield path.relative_to(folder).as_posix(), partial(_open, path)


def _read_files(course: Course, found: list[tuple[str, Opener]], skipped: list[Skipped]) -> Pile:
    reader = _Reader(course, skipped)
    reader.take_all(found, depth=0)
    first: dict[tuple[str, ...], HandIn] = {}
    for one in sorted(reader.hand_ins, key=lambda it: (len(it.file), it.file)):
        same = one.work.id, one.work.name.casefold(), one.work.sheet.footer
        if (other := first.setdefault(same, one)) is not one:
            reason = f"Another copy of {other.file}. They were joined, and marked as one."
            skipped.append(Skipped("Duplicate", one.file, reason))
    return Pile(tuple(reader.hand_ins), tuple(sorted(skipped)), tuple(reader.grid_rows))


@dataclass
class _Reader:
    course: Course
    skipped: list[Skipped]
    hand_ins: list[HandIn] = field(default_factory=list)
    grid_rows: list[GridRow] = field(default_factory=list)
    files_seen: int = 0
    bytes_read: int = 0

    def take_all(self, found: list[tuple[str, Opener]], depth: int) -> None:
        self.files_seen += len(found)
        for name, opener in found:
            if self._over_the_limit():
                break
            path = PurePosixPath(plain(name).replace("\\", "/"))
            if path.name.lower() in _LITTER or path.name.startswith(("._", "~$")):
                continue
            try:
                with opener() as file:
                    self._take(path, file, depth)
            except NewerFileError as error:
                self.skipped.append(Skipped("Newer", str(path), plain(str(error))))
            except ClassroomError as error:
                self.skipped.append(Skipped("Damaged", str(path), plain(str(error))))
            except Exception:  # whatever one file holds, the rest are still marked
                reason = "It cannot be read. It may be cut short, or locked with a password."
                self.skipped.append(Skipped("Damaged", str(path), reason))
        if self._over_the_limit():
            raise _too_many()

    def _over_the_limit(self) -> bool:
        return self.files_seen > MOST_FILES or self.bytes_read > MOST_READ

    def _take(self, path: PurePosixPath, file: IO[bytes], depth: int) -> None:
        if path.suffix.lower() == ".zip":
            self._take_zip(path, file, depth)
        elif _meant_as_work(self.course, path, start := file.read(_START)):
            kind = work_kind(self.course)
            work = kind.load(start + self._rest(file, MOST_BYTES))
            self.hand_ins.append(HandIn(str(path), json.loads(kind.dump(work)), kind))
        elif (grid_rows := self._grid(path, start, file)) is not None:
            self.grid_rows += grid_rows
        else:
            reason = _NOT_WORK.get(path.suffix.lower(), "It is not from the Hand in button.")
            self.skipped.append(Skipped("Stray", str(path), reason))

    def _grid(self, path: PurePosixPath, start: bytes, file: IO[bytes]) -> list[GridRow] | None:
        if path.suffix.lower() not in ENDINGS:
            return None
        try:
            grids = read_grids(start + self._rest(file, MOST_GRID), path.name)
        except ClassroomError:  # its message is about class lists, so it is replaced
            if "marks" not in path.name.casefold():
                return None
            raise ClassroomError(
                "It cannot be read. Save the grid again, as .xlsx or .csv."
            ) from None
        return read_grid_rows(self.course, grids, str(path))

    def _take_zip(self, path: PurePosixPath, file: IO[bytes], depth: int) -> None:
        if depth == DEEPEST_ZIP:
            raise ClassroomError(f"Zips are read {DEEPEST_ZIP} deep. Unzip this one first.")
        source = io.BytesIO(self._rest(file, MOST_INNER_ZIP)) if depth else file
        with zipfile.ZipFile(source) as archive:
            entries = (entry for entry in archive.infolist() if not entry.is_dir())
            inside: list[tuple[str, Opener]] = [
                (f"{path}/{_entry_name(entry)}", partial(archive.open, entry)) for entry in entries
            ]
            self.take_all(inside, depth + 1)

    def _rest(self, file: IO[bytes], most: int) -> bytes:
        data = file.read(most + 1)
        self.bytes_read += len(data)
        if len(data) > most:
            raise ClassroomError(f"It is over the limit of {most // 10**6} MB for one file.")
        return data


def _meant_as_work(course: Course, path: PurePosixPath, start: bytes) -> bool:
    named = path.suffix.lower() == ".json" and any(f"{t.name}_" in path.name for t in course.sheets)
    return named or b'"dice-classroom-work"' in start.replace(b"\0", b"")  # in UTF-16 too


def _entry_name(entry: zipfile.ZipInfo) -> str:
    """Return the name of a file in a zip. A Mac writes it in UTF-8 without saying so."""
    try:
        return entry.filename.encode("cp437").decode()
    except UnicodeError:
        return entry.filename
