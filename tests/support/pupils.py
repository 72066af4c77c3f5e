"""Invented pupils, and the work that they hand in."""

import io
import zipfile
from itertools import product

from rooms import room, store
from shipped import make_sheet

from classroom.exercises.marking import edits
from classroom.exercises.marking.score import score
from classroom.exercises.marking.work import Work, pupils_name
from classroom.exercises.questions.parts import Explain
from classroom.lessons import COURSE
from classroom.school.classlists.grids import read_grids
from classroom.school.classlists.reader import class_from_grids
from classroom.school.classlists.register import ClassList, Pupil
from classroom.school.markbook import filing

_FIRST = ("Zoë", "Amir", "Łucja", "Sam", "Anne Marie", "Kwame")
_LAST = ("O'Neill", "de la Cruz", "Null", "Lee", "Müller")
THIRTY = list(product(_FIRST, _LAST))
NAMES = [f"{first} {last}" for first, last in THIRTY]


def mark_books(pile, register=None, elsewhere=()):
    return filing.mark_books(COURSE, pile, register, elsewhere)


def class_of(names_and_levels):
    return ClassList(()).with_pupils(Pupil(*entry) for entry in names_and_levels)


def class_from_bytes(data, file, columns=(), sheet=None):
    return class_from_grids(read_grids(data, file), file, columns, sheet)


def class_from_text(text, columns=()):
    return class_from_bytes(text.encode(), "The list", columns)


def export():
    """Thirty pupils as a school's system gives them, with more than we should keep."""
    rows = [
        f"{last};{first};p{place}@example.org;{place % 3 + 1}"
        for place, (first, last) in enumerate(THIRTY)
    ]
    lines = ["Class 7B", "", "Surname;Forename;Email;Level", *rows, "Total: 30"]
    return "\r\n".join(lines).encode("utf-8-sig")


class Sitting:
    """A pupil at their work. It stands in for the work as it now is."""

    def __init__(self, work):
        self.work = work

    def __getattr__(self, name):
        return getattr(self.work, name)

    def type(self, question, place, text):
        self.work = self.work.with_answer(question, place, draft=text)

    def see_working(self, question):
        self.work = edits.working_seen(self.work, question)

    def to_bytes(self):
        return room().work.dump(self.work)

    def save(self):
        store().update(room().work, self.key, lambda _: self.work)


def read_work(data):
    return room().work.load(data)


def saved_work(lesson):
    return list(store().list(room().work, lesson).values())


def boxes(work, **options):
    return [box for one in score(work, **options).questions for box in one.every_box]


def answer(sitting, question, place, *tries):
    for typed in tries:
        sitting.work = edits.typed(sitting.work, question, place, typed)
        sitting.work = edits.checked(sitting.work, question, place)


def blank(name, level=2, code="otter", sheet="mini-league", number=None, edition=1):
    return Sitting(Work(make_sheet(sheet, None, level, code, edition), pupils_name(name), number))


def finished(name, *, words="It was luck.", **sheet):
    """Everything right first time."""
    work = blank(name, **sheet)
    for question, place, part in work.sheet.boxes():
        answer(work, question, place, words if isinstance(part, Explain) else part.answer)
    return work


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()
