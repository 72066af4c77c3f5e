"""A class: pupils in register order. Levels, teams and marks follow a pupil's id."""

import re
import secrets
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from hashlib import sha256

from classroom.common.errors import ClassroomError
from classroom.common.frozen import freeze
from classroom.exercises.marking.work import LONGEST_NAME
from classroom.rules.wording.words import listed, spans
from classroom.school.classlists.grids import MOST_PUPILS, tidy_cell, too_many

_NUMBERED = re.compile(r"(\d{1,4})[.)] *(?=\S)")
_RESPELT = 0.6  # a name that is less like the old one than this is another child's


def fresh_id() -> str:
    return secrets.token_hex(4)


def id_from(*facts: object, length: int = 8) -> str:
    """Return an id that the same facts always give."""
    return sha256(ascii(facts).encode()).hexdigest()[:length]


@dataclass(frozen=True)
class Pupil:
    name: str
    level: int | None = None
    id: str = field(default_factory=fresh_id)
    number: int = 0  # in the register, from 1
    label: str = ""  # the name, with the register number if another pupil shares it
    row: int = field(default=0, compare=False)  # in the file that was just read


@dataclass(frozen=True)
class LeftOut:
    """A row of a file that was not taken for a pupil."""

    pupil: Pupil
    reason: str

    @property
    def can_be_put_back(self) -> bool:
        return 0 < len(self.pupil.name) <= LONGEST_NAME


@dataclass(frozen=True)
class ClassList:
    pupils: tuple[Pupil, ...]
    notes: tuple[str, ...] = ()  # what was assumed
    left_out: tuple[LeftOut, ...] = ()
    settled: Mapping[str, str] = field(default_factory=dict)  # whose work is whose: see `matching`
    former: tuple[Pupil, ...] = ()  # who have left. Their marks stay in the book.

    def __post_init__(self) -> None:
        freeze(self, "settled")

    @property
    def by_id(self) -> dict[str, Pupil]:
        """Everyone who is or was in the class."""
        gone = (replace(it, number=0, label=f"{it.name} (left)") for it in self.former)
        return {pupil.id: pupil for pupil in (*self.pupils, *gone)}

    @property
    def report(self) -> list[str]:
        """The notes, and every row that was left out."""
        rows: dict[str, list[int]] = {}
        for one in self.left_out:
            rows.setdefault(one.reason, []).append(one.pupil.row)
        lines = (
            f"Left out {'rows' if len(numbers) > 1 else 'row'} {listed(spans(numbers))}: {reason}."
            for reason, numbers in rows.items()
        )
        return [*self.notes, *lines]

    def with_row(self, row: int) -> "ClassList":
        """The class with a row that was left out put back in its place."""
        back = [it for it in self.left_out if it.pupil.row == row and it.can_be_put_back]
        if not back:
            raise ClassroomError(f"Row {row} has no name that was left out. Check its number.")
        place = next((n for n, it in enumerate(self.pupils) if it.row > row), len(self.pupils))
        others = replace(self, left_out=tuple(it for it in self.left_out if it is not back[0]))
        return others.with_pupils([*self.pupils[:place], back[0].pupil, *self.pupils[place:]])

    def with_pupils(self, pupils: Iterable[Pupil]) -> "ClassList":
        """The class with these pupils, numbered from 1, and labelled where they share a name."""
        every = list(pupils)
        uses = Counter(pupil.name.casefold() for pupil in every)
        numbered = []
        for number, pupil in enumerate(every, 1):
            suffix = f" (no. {number})" if uses[pupil.name.casefold()] > 1 else ""
            numbered.append(replace(pupil, number=number, label=pupil.name + suffix))
        return replace(self, pupils=tuple(numbered))

    def with_roll(self, pupils: Iterable[Pupil]) -> "ClassList":
        """The class with these pupils, and with everyone else as a former pupil."""
        register = self.with_pupils(pupils)
        here = {pupil.id for pupil in register.pupils}
        gone = (it for it in (*self.former, *self.pupils) if it.id not in here)
        return replace(register, former=tuple(gone))

    def with_level(self, pupil: Pupil, level: int | None) -> "ClassList":
        if all(one.id != pupil.id for one in self.pupils):
            raise ClassroomError(f"{pupil.name} was taken off this list in another window.")
        return self.with_pupils(
            replace(one, level=level) if one.id == pupil.id else one for one in self.pupils
        )

    def with_edits(self, seen: "ClassList", edited: "ClassList") -> "ClassList":
        """The class with the additions, respellings, moves and removals from `seen` to `edited`."""
        now, before = ({pupil.id: pupil for pupil in it.pupils} for it in (self, seen))
        pupils: list[Pupil] = []
        for pupil in edited.pupils:
            if pupil.id not in before:
                pupils.append(self._returning(pupil, pupils))
            elif stored := now.get(pupil.id):
                respelt = pupil.name != before[pupil.id].name
                pupils.append(replace(stored, name=pupil.name) if respelt else stored)
        for place, pupil in enumerate(self.pupils):
            if pupil.id not in before:
                pupils.insert(place, pupil)
        if not pupils:
            raise ClassroomError("That would leave nobody in the class. Delete the class instead.")
        return self.with_roll(pupils)

    def _returning(self, pupil: Pupil, taken: list[Pupil]) -> Pupil:
        """Return the one former pupil with this name, or else the pupil as given."""
        namesakes = [it for it in self.former if it.name == pupil.name and it not in taken]
        return namesakes[0] if len(namesakes) == 1 else pupil


def with_ids_from_names(pupils: Iterable[Pupil]) -> list[Pupil]:
    """Give ids that a file gives each time it is read, even after others join or leave.

    Pupils who share a name are told apart by their order, so their ids last only while there are
    just as many of them.
    """
    every = list(pupils)
    uses, seen, found = Counter(it.name for it in every), Counter[str](), []
    for pupil in every:
        seen[pupil.name] += 1
        found.append(replace(pupil, id=id_from(pupil.name, seen[pupil.name], uses[pupil.name])))
    return found


def names_to_edit(register: ClassList) -> str:
    return "\n".join(f"{pupil.number}. {pupil.name}" for pupil in register.pupils)


def with_names(register: ClassList, text: str) -> ClassList:
    """The class as the teacher has retyped it. A line's number says which pupil it was."""
    lines = [line for line in map(tidy_cell, text.splitlines()) if line.strip("0123456789.) ")]
    if len(lines) > MOST_PUPILS:
        raise too_many()
    tags = [_NUMBERED.match(line) for line in lines]
    names = [line[tag.end() :] if tag else line for line, tag in zip(lines, tags, strict=True)]
    if not names or max(map(len, names)) > LONGEST_NAME:
        raise ClassroomError(f"Put one name on each line, of up to {LONGEST_NAME} letters.")
    numbers = [int(tag[1]) if tag else 0 for tag in tags]
    found = _same_pupils(register, names, numbers)
    pupils = [replace(found.get(n) or Pupil(name), name=name) for n, name in enumerate(names)]
    return ClassList(()).with_pupils(pupils)


def _same_pupils(register: ClassList, names: list[str], numbers: list[int]) -> dict[int, Pupil]:
    """Match lines to existing pupils: first by a unique name, then by number and a like name."""
    left = {pupil.number: pupil for pupil in register.pupils}
    before, after = Counter(pupil.name for pupil in left.values()), Counter(names)
    by_name = {it.name: it.number for it in left.values() if before[it.name] == after[it.name] == 1}
    found = {n: left.pop(by_name[name]) for n, name in enumerate(names) if name in by_name}
    for least in (1, _RESPELT):
        for line, (name, number) in enumerate(zip(names, numbers, strict=True)):
            if line not in found and number in left and _alike(name, left[number].name) >= least:
                found[line] = left.pop(number)
    return found


def _alike(one: str, other: str) -> float:
    return SequenceMatcher(None, one.casefold(), other.casefold()).ratio()
