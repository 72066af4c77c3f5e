"""A piece of work that a class was set: who had which copy, and all that has come back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from pathlib import PurePosixPath
from statistics import median_low
from typing import NamedTuple

from classroom.common.frozen import freeze
from classroom.exercises.course import Course
from classroom.exercises.marking.work import Work, work_kind
from classroom.exercises.sheets.sheet import Sheet, read_level
from classroom.school.classlists.register import ClassList, id_from
from classroom.school.markbook.cells import is_absent
from classroom.school.markbook.specs import SheetSpec
from classroom.school.markbook.submissions import Submission, read_submission, submission_json
from classroom.store.formats import Json, Kind, exactly

NOBODY = ""  # the teacher's answer for work from outside the class
LONGEST_MARK = 20


class Issued(NamedTuple):
    """One pupil's copy."""

    number: int  # in the register, on the day
    level: int
    code: str


def issued_to(register: ClassList, code: str, level: int | None = None) -> dict[str, Issued]:
    """Return a copy for each pupil: at this level, or else at their own."""
    return {it.id: Issued(it.number, level or it.level or 2, code) for it in register.pupils}


class Typed(NamedTuple):
    """Where a mark was typed on screen."""

    whose: str  # a pupil's id, or for a written answer the key of its hand-in
    question: int
    written: bool = False


@dataclass(frozen=True, kw_only=True)
class Assignment:
    id: str
    title: str
    day: str  # that it was set
    spec: SheetSpec
    copies: Mapping[str, Issued] = field(default_factory=dict)  # by pupil id
    files: tuple[str, ...] = ()  # inside printed/
    link: str | None = None  # the query of the pupils' link, if one was made
    submissions: tuple[Submission, ...] = ()
    imports: Mapping[str, str] = field(default_factory=dict)  # what was chosen, by the time
    typed: Mapping[Typed, str] = field(default_factory=dict)
    typed_on: str = ""  # the first day

    def __post_init__(self) -> None:
        freeze(self, "copies", "imports", "typed")

    @classmethod
    def of(
        cls, class_title: str, sheet: Sheet, day: str, *, any_code: bool = False
    ) -> "Assignment":
        """Return a record with no copies yet. With `any_code`, pupils choose their own."""
        spec = replace(SheetSpec.of(sheet), code="" if any_code else sheet.code)
        return cls(id=assignment_id(class_title, spec), title=sheet.title, day=day, spec=spec)

    @property
    def heading(self) -> str:
        return f"{self.title} ({self.spec.code})" if self.spec.code else self.title

    @property
    def was_set(self) -> bool:
        """Whether it was printed or linked here, and not only made to hold marks."""
        return bool(self.copies) or self.link is not None

    @property
    def has_marks(self) -> bool:
        return bool(self.submissions or self.typed)

    @property
    def typed_for(self) -> set[str]:
        """The pupils whose marks from paper have been typed on screen."""
        return {at.whose for at in self.typed if not at.written}

    @property
    def own_codes(self) -> bool:
        return any(copy.code != self.spec.code for copy in self.copies.values())

    @property
    def done_on(self) -> str:
        """About when the class did it. A unit may be printed weeks before."""
        days = [it.day for it in self.submissions if it.has_marks] or [self.typed_on]
        return max(self.day, median_low(days))

    def spec_for(self, pupil: str) -> SheetSpec:
        copy = self.copies.get(pupil)
        return replace(self.spec, level=copy.level, code=copy.code) if copy else self.spec

    def traced(self, register: ClassList) -> list[Submission]:
        """Return the submissions, each with its pupil as things now stand.

        The teacher's answers come first. Copies of one piece of work share what any of them shows.
        A likeness is not enough for a pupil who has other work here under another name.
        """
        known, copies = register.by_id, defaultdict[str, list[Submission]](list)
        for one in self.submissions:
            copies[one.key].append(one)
        found: list[Submission] = []
        for key, same in copies.items():
            sure = sorted({(it.pupil, it.evidence) for it in same if it.pupil in known})
            pupil, evidence = sure[0] if len({it for it, _ in sure}) == 1 else ("", "")
            if (said := register.settled.get(key)) is not None and (said in known or not said):
                pupil, evidence = said, "teacher"
            found += (it.traced(pupil, evidence) for it in same)
        names = defaultdict[str, set[str]](set)
        for one in found:
            names[one.pupil].add(one.name_key)
        return [
            it.traced("", "") if it.evidence == "likeness" and len(names[it.pupil]) > 1 else it
            for it in found
        ]

    def tally(self, register: ClassList) -> tuple[int, int, int]:
        """Return how many pupils' work is in, how many it is for, and how much is in doubt."""
        traced = [it for it in self.traced(register) if it.has_marks]
        done = {it.pupil for it in traced if it.pupil}
        done |= {it.whose for it, text in self.typed.items() if not (it.written or is_absent(text))}
        wanted = {pupil.id for pupil in register.pupils if self.is_for(pupil.id)}
        return len(done), len(wanted | done), len({it.key for it in traced if it.in_doubt})

    def is_for(self, pupil: str) -> bool:
        """Whether a pupil was set it. One who has joined since was not."""
        return pupil in self.copies or not self.copies

    def set_again(self, newer: "Assignment") -> "Assignment":
        """Add another printing or link. A pupil with typed marks keeps their first copy."""
        # A link does not know who had which printed copy.
        copies = {**self.copies, **newer.copies} if newer.files else {**newer.copies, **self.copies}
        copies |= {pupil: copy for pupil, copy in self.copies.items() if pupil in self.typed_for}
        return replace(
            self.with_files(newer.files),
            spec=self.spec if self.has_marks or not newer.files else newer.spec,
            copies=copies,
            link=self.link if newer.link is None else newer.link,
        )

    def with_files(self, files: Iterable[str]) -> "Assignment":
        """List more printed files, in place of earlier ones with the same names, of any kind."""
        by_name = {PurePosixPath(path).stem: path for path in (*self.files, *files)}
        return replace(self, files=tuple(by_name.values()))

    def with_import(self, key: str, label: str, arrived: Iterable[Submission]) -> "Assignment":
        """Add submissions. One that is here already is not added again."""
        found = {one.contents: one for one in self.submissions}
        for one in arrived:
            before = found.get(one.contents, one)
            best = before if before.evidence or not one.evidence else one
            found[one.contents] = replace(best, imports=before.imports | {key})
        submissions = tuple(found[it] for it in sorted(found))
        return replace(self, submissions=submissions, imports={**self.imports, key: label})

    def without_import(self, key: str) -> "Assignment | None":
        """Take out what only this import brought. Returns None if that leaves no record at all."""
        rest = (replace(it, imports=it.imports - {key}) for it in self.submissions)
        return self.keeping(it for it in rest if it.imports)

    def keeping(self, submissions: Iterable[Submission]) -> "Assignment | None":
        kept = tuple(submissions)
        imports = {key: self.imports[key] for one in kept for key in one.imports}
        left = replace(self, submissions=kept, imports=imports)
        return left if left.was_set or left.has_marks else None

    def with_typed(self, marks: Mapping[Typed, str], day: str) -> "Assignment":
        """Set marks that were typed on screen. Empty text takes one out."""
        tidied = {at: " ".join(text.split())[:LONGEST_MARK] for at, text in marks.items()}
        typed = {at: text for at, text in {**self.typed, **tidied}.items() if text}
        return replace(self, typed=typed, typed_on=self.typed_on or day)


def assignment_id(class_title: str, spec: SheetSpec, *, mixed: bool = False) -> str:
    """Return the same id whenever the same work is set for the same class.

    A test that all sit at one level is a different piece of work at each level.
    """
    level = spec.level if spec.is_test and not mixed else None
    paper = (spec.code, spec.edition, spec.rules.digest, level) if spec.code else ()
    return id_from(class_title.casefold(), spec.name, *paper)


def assignment_kind(course: Course, folder: str) -> Kind[Assignment]:
    return Kind("assignment", folder, 1, partial(_assignment, work_kind(course)), _json)


def _json(one: Assignment) -> Json:
    return vars(one) | {
        "spec": one.spec.to_json(),
        "copies": dict(one.copies),
        "submissions": [*map(submission_json, one.submissions)],
        "imports": dict(one.imports),
        "typed": [[*at, text] for at, text in one.typed.items()],
    }


def _assignment(work: Kind[Work], record: Json) -> Assignment:
    return Assignment(
        id=exactly(str, record["id"]),
        title=exactly(str, record["title"]),
        day=date.fromisoformat(record["day"]).isoformat(),
        spec=SheetSpec.from_json(record["spec"]),
        copies={
            pupil: Issued(exactly(int, number), read_level(level), exactly(str, code))
            for pupil, (number, level, code) in record["copies"].items()
        },
        files=tuple(exactly(str, it) for it in record["files"]),
        link=None if record["link"] is None else exactly(str, record["link"]),
        submissions=tuple(read_submission(work, it) for it in record["submissions"]),
        imports={key: exactly(str, label) for key, label in record["imports"].items()},
        typed={Typed(*at): exactly(str, text) for *at, text in record["typed"]},
        typed_on=exactly(str, record["typed_on"]),
    )
