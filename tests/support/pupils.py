"""Invented pupils, and the work that they hand in."""

import io
import zipfile
from itertools import product

from classroom.exercises import marking
from classroom.exercises.parts import Explain
from classroom.exercises.sheet import make_sheet
from classroom.exercises.work import Work
from classroom.school.classlist import class_from_bytes

_FIRST = ("Zoë", "Amir", "Łucja", "Sam", "Anne Marie", "Kwame")
_LAST = ("O'Neill", "de la Cruz", "Null", "Lee", "Müller")
THIRTY = list(product(_FIRST, _LAST))
NAMES = [f"{first} {last}" for first, last in THIRTY]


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


def answer(work, question, place, *tries):
    for typed in tries:
        work.answers_to(question)[place].draft = typed
        marking.check(work, question, place)


def blank(name, level=2, code="otter", sheet="mini-league", number=None):
    return Work(make_sheet(sheet, None, level, code), name, number)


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
