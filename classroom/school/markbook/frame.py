"""The mark book as one tidy frame: a row for each pupil and box. Every table is a pivot of it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from pandas import DataFrame

from classroom.exercises.marking.reading import LONGEST_ANSWER
from classroom.exercises.marking.score import MarkedBox, MarkedQuestion
from classroom.exercises.questions.parts import Explain
from classroom.exercises.questions.question import LEVEL_NAMES
from classroom.exercises.sheets.papers import Topic
from classroom.school.markbook.book import AnyBook, Entry
from classroom.school.markbook.handins import plain
from classroom.school.markbook.scripts import Script

NO_USUAL_MISTAKE = "Wrong at first, in no usual way"
PUBLIC = [
    *("work", "pupil", "number", "lesson", "level", "sheet", "file", "note"),
    *("question", "text", "outcome", "box", "label", "answer", "status", "tries", "mistake"),
    *("marks", "out_of"),
]
_OURS = ["score", "paper", "kind", "figure", "working", "credit", "slips", "full", "partial"]
_OURS += ["on_paper", "objectives", "topic", "asked"]
_WHOLE = ("work", "level", "question", "box", "tries", "out_of")
_TYPES = {"number": "Int64", "on_paper": "bool", "marks": "float64"} | dict.fromkeys(
    _WHOLE, "int64"
)


class Slip(NamedTuple):
    mistake: str
    typed: str
    idea: str


def boxes_frame(books: Sequence[AnyBook]) -> DataFrame:
    """It is built from values and never parsed, so a pupil called None or NA is still a pupil."""
    entries = ((book, entry) for book in books for entry in book.entries)
    rows = [
        {"work": work, "pupil": entry.name, "number": entry.number, "lesson": book.title}
        | {"note": " ".join(entry.notes)}
        | row
        for work, (book, entry) in enumerate(entries, 1)
        for row in (_on_screen(entry) if isinstance(entry, Entry) else _on_paper(entry.script))
    ]
    return DataFrame(rows, columns=[*PUBLIC, *_OURS]).astype(_TYPES)


def _on_paper(script: Script) -> Iterator[dict[str, object]]:
    """A question is one box. With no mark, its status says why."""
    paper = script.paper
    about = {"level": paper.level, "sheet": paper.footer, "file": script.file, "score": script}
    about |= dict.fromkeys(("label", "answer", "mistake"), "")
    for number, (item, given) in enumerate(zip(paper.items, script.given, strict=True), 1):
        mark = given if isinstance(given, Fraction) else None
        status = given if mark is None else "marked on paper"
        yield about | {
            "on_paper": True,
            "question": number,
            "text": item.question.text,
            "outcome": status,
            "status": status,
            "box": 1,
            "tries": 0,
            "marks": mark if mark is None else float(mark),
            "credit": mark,
            "out_of": sum(item.marks),
            "objectives": item.question.objectives,
            "topic": item.topic,
            "asked": item.question,
        }


def _on_screen(entry: Entry) -> Iterator[dict[str, object]]:
    lesson, about = entry.sheet.lesson.set_after or entry.sheet.lesson, _about_work(entry)
    for marked in entry.score.questions:
        topic = lesson.practice and Topic(lesson, lesson.practice.following(marked.question))
        # A first edition's questions have no objectives of their own.
        aims = marked.question.objectives or (topic.objectives if topic else ())
        asked = about | _about_question(marked) | {"topic": topic, "objectives": aims}
        for place, box in enumerate(marked.every_box, 1):
            yield asked | _about_box(place, marked, box)


def _about_work(entry: Entry) -> dict[str, object]:
    sheet = entry.sheet
    title = f"Level {sheet.level} ({LEVEL_NAMES[sheet.level]}), {sheet.game.title}"
    return {
        "on_paper": False,
        "level": sheet.level,
        "sheet": sheet.footer,
        "file": entry.owner.hand_in.file,
        "score": entry.score,
        # Those with one paper have questions that match, number for number.
        "paper": (title, *(question.kind for question in sheet.questions)),
    }


def _about_question(marked: MarkedQuestion) -> dict[str, object]:
    question = marked.question
    return {
        "question": marked.number,
        "text": question.text,
        "outcome": marked.outcome,
        "asked": question,
        "kind": question.kind,
        "figure": question.figure,
    }


def _about_box(place: int, marked: MarkedQuestion, box: MarkedBox) -> dict[str, object]:
    part, slips = box.part, tuple(_slips(marked, box))
    about = {"box": place, "label": part.label, "status": box.status, "tries": len(box.tries)}
    about |= {"mistake": slips[0].mistake if slips else "", "slips": slips}
    if isinstance(part, Explain):
        words = plain(box.answer.draft[: 5 * LONGEST_ANSWER])
        return about | {"answer": words, "out_of": 0, "full": part.full, "partial": part.partial}
    return about | {
        "answer": plain(part.as_given(box.tries[-1][0])) if box.tries else "",
        "marks": float(box.credit),
        "out_of": part.marks,
        "credit": box.credit,
        "working": " ".join(marked.question.working) or part.in_words,
    }


def _slips(marked: MarkedQuestion, box: MarkedBox) -> Iterator[Slip]:
    """Each usual mistake among the tries, or failing that the first wrong one."""
    wrong = [(typed, mark) for typed, mark in box.tries if mark.verdict != "right"]
    for typed, mark in [one for one in wrong if one[1].mistake] or wrong[:1]:
        name = mark.mistake or ("Rounded too far" if mark.verdict == "close" else NO_USUAL_MISTAKE)
        idea = marked.question.hint if name == NO_USUAL_MISTAKE else mark.message
        yield Slip(name, plain(box.part.as_given(typed))[:80], idea)
