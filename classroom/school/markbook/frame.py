"""The mark book as one tidy frame: a row for each pupil and box. Every table is a pivot of it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from pandas import DataFrame

from classroom.exercises.marking.score import MarkedBox, MarkedQuestion
from classroom.exercises.questions.parts import Explain
from classroom.exercises.questions.question import LEVEL_NAMES
from classroom.school.markbook.book import Book, Entry, written_words
from classroom.school.markbook.cells import Given
from classroom.school.markbook.handins import plain

NO_USUAL_MISTAKE = "Wrong at first, in no usual way"
PUBLIC = [
    *("work", "pupil", "number", "lesson", "level", "sheet", "file", "note"),
    *("question", "text", "outcome", "box", "label", "answer", "status", "tries", "mistake"),
    *("marks", "out_of"),
]
IN_A_BOOK = [*PUBLIC, "id", "day", "skill"]
_OURS = [
    *("entry", "counted", "on_paper", "written", "paper", "kind", "figure", "working", "credit"),
    *("slips", "full", "partial", "objectives", "topic"),
]
_WHOLE = ("work", "level", "question", "box", "tries", "out_of")
_TYPES = {"number": "Int64", "marks": "float64"} | dict.fromkeys(_WHOLE, "int64")
_TYPES |= dict.fromkeys(("counted", "on_paper", "written"), "bool")


class Slip(NamedTuple):
    mistake: str
    typed: str
    idea: str


def boxes_frame(books: Sequence[Book]) -> DataFrame:
    """Return the frame. No text is parsed, so a pupil called None or NA is still a pupil."""
    entries = ((book, entry) for book in books for entry in book.entries)
    days = {book.assignment.id: book.assignment.done_on for book in books}
    rows = [
        {"work": work, "lesson": book.title, "day": days[book.assignment.id]}
        | _about_entry(entry)
        | row
        for work, (book, entry) in enumerate(entries, 1)
        for row in _boxes(entry)
    ]
    return DataFrame(rows, columns=[*IN_A_BOOK, *_OURS]).astype(_TYPES)


def _about_entry(entry: Entry) -> dict[str, object]:
    sheet = entry.sheet
    title = f"Level {sheet.level} ({LEVEL_NAMES[sheet.level]}), {sheet.game.title}"
    return {
        "entry": entry,
        "pupil": entry.name,
        "id": entry.pupil.id if entry.pupil else "",
        "number": entry.number,
        "note": " ".join(entry.notes),
        "counted": entry.counted,
        "on_paper": not entry.work,
        "level": sheet.level,
        "sheet": sheet.footer,
        "file": entry.file,
        # Entries with the same value here have questions that match, number for number.
        "paper": (title, *(question.kind for question in sheet.questions)),
    }


def _boxes(entry: Entry) -> Iterator[dict[str, object]]:
    for number, (item, given) in enumerate(zip(entry.sheet.items, entry.given, strict=True), 1):
        question, topic = item.question, item.topic
        about: dict[str, object] = {
            "question": number,
            "text": question.text,
            "kind": question.kind,
            "figure": question.figure,
            "topic": topic,
            "skill": topic.skill.title if topic else "",
            # A first edition's questions have no objectives of their own.
            "objectives": question.objectives or (topic.sample(2).objectives if topic else ()),
        }
        if entry.score:
            marked = entry.score.questions[number - 1]
            outcome = marked.outcome
            if not marked.boxes and isinstance(given, Fraction):  # she has marked it
                full = given == entry.most[number - 1]
                outcome = "right first time" if full else "partly right" if given else "wrong"
            for place, box in enumerate(marked.every_box, 1):
                yield about | {"outcome": outcome} | _about_box(place, marked, box, given)
        else:
            yield about | _about_cell(given, sum(item.marks))


def _about_cell(given: Given, most: int) -> dict[str, object]:
    """Describe a question from a grid as one box. If it has no mark, its status says why."""
    mark = given if isinstance(given, Fraction) else None
    status = given if mark is None else "marked on paper"
    about = {"box": 1, "outcome": status, "status": status, "tries": 0, "out_of": most}
    marks = {"marks": None if mark is None else float(mark), "credit": mark}
    return {**about, **marks, "label": "", "answer": "", "mistake": "", "written": False}


def _about_box(
    place: int, marked: MarkedQuestion, box: MarkedBox, given: Given
) -> dict[str, object]:
    """`given` is the whole question's mark, which for a written answer is the teacher's."""
    part, slips = box.part, tuple(_slips(marked, box))
    about = {"box": place, "label": part.label, "status": box.status, "tries": len(box.tries)}
    about |= {"mistake": slips[0].mistake if slips else "", "slips": slips}
    about["written"] = isinstance(part, Explain)
    if isinstance(part, Explain):
        words = written_words(box)
        about |= {"answer": words, "out_of": 0, "full": part.full, "partial": part.partial}
        if isinstance(given, Fraction):
            about |= {"marks": float(given), "out_of": part.marks, "credit": given}
        return about
    return about | {
        "answer": plain(part.as_given(box.tries[-1][0])) if box.tries else "",
        "marks": float(box.marks),
        "out_of": part.marks,
        "credit": box.marks,
        "working": " ".join(marked.question.working) or part.in_words,
    }


def _slips(marked: MarkedQuestion, box: MarkedBox) -> Iterator[Slip]:
    """Yield each usual mistake among the tries. If there is none, yield the first wrong try."""
    wrong = [(typed, mark) for typed, mark in box.tries if mark.verdict != "right"]
    for typed, mark in [one for one in wrong if one[1].mistake] or wrong[:1]:
        name = mark.mistake or ("Rounded too far" if mark.verdict == "close" else NO_USUAL_MISTAKE)
        idea = marked.question.hint if name == NO_USUAL_MISTAKE else mark.message
        yield Slip(name, plain(box.part.as_given(typed))[:80], idea)
