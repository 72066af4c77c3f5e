"""A class's book with a year of invented work in it, for tests and the benchmark."""

import random
from dataclasses import replace
from datetime import date, timedelta
from itertools import cycle, islice, product

from classroom.exercises.marking.work import Work
from classroom.exercises.sheets.papers import make_test
from classroom.exercises.sheets.sheet import make_sheet
from classroom.rules.files.reader import load_game
from classroom.school.classlists.classes import classes
from classroom.school.classlists.register import ClassList, Pupil
from classroom.school.markbook.assignments import Assignment, Issued, Typed
from classroom.school.markbook.class_book import ClassBook
from classroom.school.markbook.handins import read_uploads

_FIRST = ("Amelia", "Kofi", "Muhammad", "Wei", "Zoë", "Oscar", "Priya", "Tomasz")
_LAST = ("Adams", "Kaur", "Nkrumah", "O'Brien")


def fill_a_year(context, title, pieces=60):
    """Save a class of 32. Every tenth piece is a test with typed marks, and the rest hand-ins."""
    rng, course = random.Random(title), context.course
    names = (f"{first} {last}" for last, first in product(_LAST, _FIRST))
    register = ClassList(()).with_pupils(Pupil(it, rng.choice((1, 2, 2, 3))) for it in names)
    classes(context.store).add(title, register)
    book, skill = ClassBook(context, title), {it: rng.uniform(0.4, 0.95) for it in register.pupils}
    for number, lesson in enumerate(islice(cycle(course.sheets), pieces)):
        day, code = (date(2026, 1, 5) + timedelta(4 * number)).isoformat(), f"week{number}"
        if number % 10 == 9:
            test = make_test(course, course.units[1].lessons, load_game("rugby"), 2, code)
            sheets = dict.fromkeys(register.pupils, test)
        else:
            by_level = {it: make_sheet(lesson, None, it, code) for it in (1, 2, 3)}
            sheets = {it: by_level[it.level] for it in register.pupils}
        copies = {it.id: Issued(it.number, own.level, code) for it, own in sheets.items()}
        work = replace(Assignment.of(title, sheets[register.pupils[0]], day), copies=copies)
        if work.spec.is_test:
            marks = {
                Typed(pupil.id, n): str(sum(rng.random() < able for _ in range(sum(item.marks))))
                for pupil, able in skill.items()
                for n, item in enumerate(test.items, 1)
            }
            book.set(work.with_typed(marks, day))
        else:
            done = [_attempt(sheets[it], it.name, day, able, rng) for it, able in skill.items()]
            files = [(it.file_name, context.work.dump(it)) for it in done]
            book.set(work)
            book.add(read_uploads(course, files), "32 files")
    return book


def _attempt(sheet, name, day, able, rng):
    work = Work(sheet, name, id=f"{rng.getrandbits(32):08x}")
    for question, place, part in sheet.boxes():
        typed = part.answer if rng.random() < able else "99"
        typed = "Because of the dice." if question.written else typed
        work = work.with_answer(question, place, tries=(typed,), draft=typed)
    return replace(work, saved=f"{day}T10:00:00+00:00")
