"""One name on one hand-in, or one row of a grid, and the pupil that it was traced to."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from classroom.exercises.marking.work import Work
from classroom.school.classlists.likeness import as_typed
from classroom.school.classlists.register import id_from
from classroom.school.markbook.cells import Cell
from classroom.school.markbook.grid_rows import GridRow
from classroom.school.markbook.handins import HandIn
from classroom.school.markbook.specs import SheetSpec
from classroom.store.formats import Json, Kind, exactly

Evidence = Literal["", "teacher", "id", "name", "number or folder", "likeness"]
_PARTNERS = re.compile(r"\s*&\s*|\s+(?:and|\+)\s+", re.IGNORECASE)
_NUMBER = re.compile(r"(?:\(|\bno\.? ?)(?:no\.? ?)?(\d{1,4})\)?$", re.IGNORECASE)
_ROW_LISTS = ("notes", "grid_notes")


@dataclass(frozen=True)
class Submission:
    source: HandIn | GridRow
    name: str  # as typed, without a register number
    number: int | None = None  # that was typed with the name
    partners: tuple[str, ...] = ()
    pupil: str = ""  # the id, if it is sure
    evidence: Evidence = ""
    could_be: tuple[str, ...] = ()  # ids, the likeliest first
    imports: frozenset[str] = frozenset()  # the ids of those that brought it in

    @property
    def in_doubt(self) -> bool:
        return not self.evidence

    @property
    def key(self) -> str:
        """The same for every copy of it. The teacher's answer about it is saved under this."""
        if isinstance(source := self.source, HandIn):
            return f"work {source.record['id']} {self.name.casefold()}"
        row = source.test.code, source.test.name, source.tab, source.number, source.name
        return f"row {id_from(*row, length=16)}"

    @property
    def name_key(self) -> str:
        return f"name {self.name.casefold()}"

    @cached_property
    def contents(self) -> str:
        """A digest of what it says, whatever its file is called."""
        if isinstance(source := self.source, HandIn):
            return id_from(self.name, source.record, length=16)
        return id_from(self.key, source.notes, sorted(cell[:2] for cell in source.cells), length=16)

    @property
    def old_number(self) -> bool:
        """Whether it is a row such as "Sam Lee (no. 7)" that no longer fits the register."""
        return isinstance(self.source, GridRow) and bool(self.number and self.could_be[1:])

    @property
    def has_marks(self) -> bool:
        return isinstance(self.source, HandIn) or self.source.has_marks

    @property
    def day(self) -> str:
        """When the pupil last worked on it, or for a grid's row when it was first brought in."""
        days = [it[:10] for it in self.imports]
        if isinstance(self.source, HandIn):  # a pupil's clock may be ahead
            days.append(self.source.record["saved"][:10])
        return min(days, default="")

    @property
    def place(self) -> str:
        """Where it came from: a file, and for a grid its tab and row."""
        if isinstance(source := self.source, HandIn):
            return source.file
        return ", ".join(filter(None, (source.file, source.tab, f"row {source.line}")))

    def traced(self, pupil: str, evidence: Evidence) -> "Submission":
        return replace(self, pupil=pupil, evidence=evidence)


def submissions_in(source: HandIn | GridRow, known: Collection[str]) -> Iterator[Submission]:
    """Yield one for each name, as two pupils may share a device. The number is the first's.

    `known` are the class's names, as `as_typed` gives them. One of those is never split.
    """
    if isinstance(source, GridRow):
        yield Submission(source, *_without_number(source.name))
        return
    whole, number = source.record["name"], source.record["number"]
    names = _PARTNERS.split(whole)
    names = names if all(map(str.strip, names)) and as_typed(whole) not in known else [whole]
    for place, name in enumerate(names):
        typed, own = _without_number(name)
        others = (*names[:place], *names[place + 1 :])
        yield Submission(source, typed, own or (None if place else number), others)


def _without_number(name: str) -> tuple[str, int | None]:
    """
    >>> _without_number("Sam Lee (no. 7)"), _without_number("Sam Lee")
    (('Sam Lee', 7), ('Sam Lee', None))
    """
    found = _NUMBER.search(name)
    return (name[: found.start()].strip() or name, int(found[1])) if found else (name, None)


def submission_json(one: Submission) -> Json:
    if isinstance(source := one.source, HandIn):
        held: Json = {"file": source.file, "work": source.record}
    else:
        held = {"row": vars(source) | {"test": source.test.to_json()}}
    about = ("name", "number", "partners", "pupil", "evidence", "could_be")
    return held | {name: getattr(one, name) for name in about} | {"imports": sorted(one.imports)}


def read_submission(work: Kind[Work], record: Json) -> Submission:
    source: HandIn | GridRow
    if "work" in record:
        exactly(str, record["work"]["id"] + record["work"]["saved"])
        source = HandIn(exactly(str, record["file"]), record["work"], work)
    else:
        row = record["row"] | {name: tuple(record["row"][name]) for name in _ROW_LISTS}
        row["cells"] = tuple(Cell(*cell) for cell in row["cells"])
        source = GridRow(**row | {"test": SheetSpec.from_json(row["test"])})
    return Submission(
        source,
        exactly(str, record["name"]),
        record["number"],
        tuple(record["partners"]),
        exactly(str, record["pupil"]),
        record["evidence"],
        tuple(record["could_be"]),
        frozenset(record["imports"]),
    )
