"""One assignment's marks. Every mark is worked out afresh from what was typed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from classroom.common.errors import quoted
from classroom.exercises.course import Course
from classroom.exercises.marking.joining import joined
from classroom.exercises.marking.reading import LONGEST_ANSWER
from classroom.exercises.marking.score import MarkedBox, Score, marks_text, score
from classroom.exercises.marking.work import Work
from classroom.exercises.sheets.sheet import Sheet
from classroom.rules.wording.words import listed
from classroom.school.classlists.likeness import as_typed
from classroom.school.classlists.register import ClassList, Pupil
from classroom.school.markbook.assignments import Assignment, Typed
from classroom.school.markbook.cells import Given, joined_mark
from classroom.school.markbook.grid_rows import GridRow
from classroom.school.markbook.handins import HandIn, plain
from classroom.school.markbook.submissions import Submission

RENUMBERED = "The register numbers have changed since this grid was printed."
LEFT_OUT = "Not marked, and left out:"


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One pupil's marks for one sheet, from a hand-in or from paper."""

    pupil: Pupil | None  # None if it cannot be traced to anyone on the class list
    name: str
    number: int | None  # in the register
    sheet: Sheet
    file: str
    given: tuple[Given, ...]  # each question's mark, or why it has none
    most: tuple[int, ...]  # for each question
    notes: tuple[str, ...]
    counted: bool  # towards the class's figures. A pupil has at most one entry that is.
    submissions: tuple[Submission, ...]  # that it was made from
    work: Work | None = None  # these two are a hand-in's
    score: Score | None = None

    @property
    def marks(self) -> Fraction | None:
        found = [it for it in self.given if isinstance(it, Fraction)]
        return sum(found, Fraction()) if found else None

    @property
    def out_of(self) -> int | None:
        """The most that could be earned on the questions that have a mark."""
        pairs = zip(self.given, self.most, strict=True)
        return sum(most for given, most in pairs if isinstance(given, Fraction)) or None

    @property
    def total(self) -> str:
        return "" if self.marks is None else marks_text(self.marks, self.out_of or 0)


@dataclass(frozen=True, kw_only=True)
class Book:
    assignment: Assignment
    entries: tuple[Entry, ...]  # every hand-in, and the paper marks that are traced
    untraced: tuple[Entry, ...]  # hand-ins and rows that belong to no pupil, and count nowhere
    missing: tuple[tuple[Pupil, str], ...]  # each with a note, if some work might be theirs
    notes: tuple[str, ...]  # about whole grids

    @property
    def name(self) -> str:
        spec = self.assignment.spec
        return f"test {spec.code}" if spec.is_test else spec.name

    @property
    def title(self) -> str:
        return self.assignment.heading if self.assignment.spec.is_test else self.assignment.title

    @property
    def counted(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.counted]


def marked(assignment: Assignment, register: ClassList, course: Course) -> Book:
    """Return the marks. With an empty register, each name that was typed is taken as a pupil."""
    marker, traced = _Marker(assignment, register, course), assignment.traced(register)
    hand_ins = defaultdict[object, list[Submission]](list)
    papers: dict[str, list[Submission]] = {pupil: [] for pupil in assignment.typed_for}
    rows = [it.source for it in traced if isinstance(it.source, GridRow)]
    numbers = {as_typed(row.name): row.number for row in rows if row.number}
    for one in sorted(traced, key=lambda it: (len(it.source.file), it.source.file, it.contents)):
        if isinstance(one.source, HandIn):
            hand_ins[one.key, one.source.work.sheet.footer].append(one)
        elif not register.pupils:  # a row that was added has no number, and takes its namesake's
            name = as_typed(one.source.name)
            papers.setdefault(f"{name} {one.source.number or numbers.get(name)}", []).append(one)
        elif one.pupil or one.source.cells:
            papers.setdefault(one.pupil or one.key, []).append(one)
    every = [*map(marker.from_hand_in, hand_ins.values())]
    every += (marker.from_paper(who, rows) for who, rows in papers.items())
    untraced = _in_order(it for it in every if not it.counted)
    entries = _in_order(_one_each([it for it in every if it.counted or it.work]))
    return Book(
        assignment=assignment,
        entries=entries,
        untraced=untraced,
        missing=tuple(_missing(assignment, register, entries, untraced)),
        notes=tuple(sorted({note for row in rows for note in row.grid_notes})),
    )


def written_words(box: MarkedBox) -> str:
    """Return a written answer as it is shown. It may be several copies' words, joined."""
    return plain(box.answer.draft[: 5 * LONGEST_ANSWER])


class _Marker:
    def __init__(self, assignment: Assignment, register: ClassList, course: Course) -> None:
        self._assignment, self._course, self._known = assignment, course, register.by_id

    def from_hand_in(self, copies: Sequence[Submission]) -> Entry:
        first, works = copies[0], [it.source.work for it in copies if isinstance(it.source, HandIn)]
        work, pupil = joined(*works) if works[1:] else works[0], self._known.get(first.pupil)
        scored, given, most, notes = score(work), list[Given](), [], [*self._about_name(first)]
        for one in scored.questions:
            most.append(sum(box.part.marks for box in one.every_box))
            typed = self._assignment.typed.get(Typed(first.key, one.number, written=True), "")
            written, query = joined_mark((), typed, one.number, most[-1])
            given.append(one.marks if one.boxes else written)
            notes.append(query)
        if first.partners:
            notes.append(f"Worked with {listed(first.partners)}.")
        if set(work.answers) - {question.key for question in work.sheet.questions}:
            notes.append("Some answers are to questions that are not on this sheet.")
        return Entry(
            pupil=pupil,
            name=pupil.label if pupil else first.name,
            number=(pupil and pupil.number) or None,
            sheet=work.sheet,
            file=first.source.file,
            given=tuple(given),
            most=tuple(most),
            notes=tuple(filter(None, notes)),
            counted=bool(pupil or not self._known),
            submissions=tuple(copies),
            work=work,
            score=scored,
        )

    def from_paper(self, who: str, copies: Sequence[Submission]) -> Entry:
        """Join a pupil's rows in any grids with the marks that were typed on screen."""
        rows = [it.source for it in copies if isinstance(it.source, GridRow)]
        pupil, spec = self._known.get(who), self._assignment.spec_for(who)
        # A grid knows which level was sat, even if the test has since been printed at another.
        levels = {row.test.level for row in rows if row.has_marks} or {spec.level}
        spec = replace(spec, level=spec.level if spec.level in levels else min(levels))
        rows = [row for row in rows if row.test.level == spec.level] or rows
        if rows and who not in self._assignment.copies:
            spec = replace(rows[0].test, code=max((row.code for row in rows), key=len))
        sheet, cells = spec.sheet(self._course), [cell for row in rows for cell in row.cells]
        most, given, queries = tuple(sum(item.marks) for item in sheet.items), [], []
        for number, marks in enumerate(most, 1):
            typed = self._assignment.typed.get(Typed(who, number), "")
            its_cells = [cell for cell in cells if cell.question == number]
            mark, query = joined_mark(its_cells, typed, number, marks)
            given.append(mark)
            queries.append(query)
        if set(given) == {"absent", "not marked"}:
            given = ["absent" for _ in given]
        counted = bool(pupil) if self._known else any(row.printed for row in rows)
        notes = [*queries, *(note for row in rows for note in row.notes), *_gaps(given)]
        notes += (note for one in copies for note in self._about_name(one))
        if len(levels) > 1:
            notes.append(f"Has marks at more than one level. Only level {spec.level} counts.")
        if not counted and not self._known:
            notes.append("It has no number and no paper, so it is not taken for a pupil.")
        printed = None if self._known else max(row.number or 0 for row in rows)
        return Entry(
            pupil=pupil,
            name=pupil.label if pupil else rows[0].name if rows else "",
            number=(pupil.number if pupil else printed) or None,
            sheet=sheet,
            file=rows[0].file if rows else "",
            given=tuple(given),
            most=most,
            notes=tuple(dict.fromkeys(filter(None, notes))),
            counted=counted,
            submissions=tuple(copies),
        )

    def _about_name(self, one: Submission) -> Iterator[str]:
        could_be = [self._known[it].label for it in one.could_be if it in self._known]
        if pupil := self._known.get(one.pupil):
            if isinstance(one.source, GridRow) and one.name != pupil.name:
                yield f"The grid has their name as {quoted(one.name)}."
            elif one.name.casefold() != pupil.name.casefold():
                yield f"Typed their name as {quoted(one.name)}."
        elif one.in_doubt and could_be:
            yield f"Could be {listed(could_be[:6], 'or')}."
            yield RENUMBERED if one.old_number else ""
        elif self._known:
            yield "Not on the class list."


def _gaps(given: Sequence[Given]) -> Iterator[str]:
    if len(set(given)) == 1 and given[0] in ("absent", "not marked"):
        yield "Absent." if given[0] == "absent" else "Not marked yet."
        return
    for gap, words in {"not marked": LEFT_OUT, "absent": "Absent for:"}.items():
        if gap in given:
            yield f"{words} {listed(f'Q{n}' for n, it in enumerate(given, 1) if it == gap)}."


def _one_each(entries: Sequence[Entry]) -> Iterator[Entry]:
    """Yield the entries. Of a pupil's several starts, only the one with most marks counts."""

    def who(entry: Entry) -> object:
        if entry.pupil:
            return entry.pupil.id
        return as_typed(entry.name), entry.number or entry.submissions[0].number

    ranked = sorted(entries, key=lambda it: (-(it.marks or 0), it.work.id if it.work else ""))
    pieces = Counter(who(it) for it in entries if it.counted)
    files = Counter(it.work.id for it in entries if it.work and not it.submissions[0].partners)
    seen = set()
    for entry in ranked:
        notes, counts = [*entry.notes], entry.counted and who(entry) not in seen
        if entry.counted and (count := pieces[who(entry)]) > 1:
            which = "This one counts" if counts else "It is not counted"
            notes.append(f"One of {count} pieces of work with this name. {which}.")
        if entry.work and files[entry.work.id] > 1:
            notes.append("Began as the same file as another piece of work.")
        seen.add(who(entry))
        yield replace(entry, notes=tuple(notes), counted=counts)


def _in_order(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    return tuple(sorted(entries, key=lambda it: (it.number is None, it.number, it.name.casefold())))


def _missing(
    assignment: Assignment, register: ClassList, entries: Iterable[Entry], untraced: Iterable[Entry]
) -> Iterator[tuple[Pupil, str]]:
    done = {entry.pupil.id for entry in entries if entry.pupil}
    doubtful = (one for entry in untraced for one in entry.submissions if one.in_doubt)
    perhaps = {pupil: one.name for one in doubtful for pupil in one.could_be}
    for pupil in register.pupils:
        if pupil.id not in done and assignment.is_for(pupil.id):
            name = perhaps.get(pupil.id)
            yield pupil, f"The work named {quoted(name)} may be theirs." if name else ""
