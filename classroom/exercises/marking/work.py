"""A pupil's work: what they typed, and enough to make their sheet again. No score is stored."""

import json
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache, partial
from typing import Any

from classroom.common.errors import ClassroomError, quoted
from classroom.common.frozen import freeze
from classroom.exercises.course import Course, Lesson
from classroom.exercises.marking.reading import LONGEST_ANSWER
from classroom.exercises.questions.question import Question
from classroom.exercises.sheets.sheet import Sheet, make_sheet
from classroom.rules.files.reader import from_source
from classroom.store.files import safe_name
from classroom.store.formats import Json, Kind, NewerFileError, exactly

MOST_BYTES = 2_000_000
MOST_TRIES = 20  # kept for one box: the first ones and the latest
LONGEST_NAME = 80


@dataclass(frozen=True)
class Answer:
    """What a pupil has typed in one box."""

    tries: tuple[str, ...] = ()
    draft: str = ""  # in the box now, whether or not it has been checked
    shown: bool = False  # the working was seen before this was right
    before: int | None = None  # in a running score, the total that the pupil was told they had


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


@dataclass(frozen=True)
class Work:
    """One pupil's answers to one sheet. `edits.py` has the changes that they can make."""

    sheet: Sheet
    name: str
    number: int | None = None  # in the register
    id: str = field(default_factory=lambda: secrets.token_hex(4))  # names repeat; this does not
    started: str = field(default_factory=_now)
    saved: str = field(default_factory=_now)
    answers: Mapping[str, tuple[Answer, ...]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        freeze(self, "answers")

    def answer(self, question: Question, place: int) -> Answer:
        answers = self.answers.get(question.key, ())
        return answers[place] if place < len(answers) else Answer()

    def with_answer(self, question: Question, place: int, **changes: Any) -> "Work":
        answers = [self.answer(question, n) for n in range(len(question.parts))]
        if (changed := replace(answers[place], **changes)) == answers[place]:
            return self
        answers[place] = changed
        return replace(self, saved=_now(), answers={**self.answers, question.key: tuple(answers)})

    @property
    def key(self) -> str:
        return f"{self.sheet.lesson.name}_{safe_name(self.name)}_{self.id}"

    @property
    def file_name(self) -> str:
        return f"{self.key}.json"


def pupils_name(typed: str) -> str:
    name = " ".join("".join(c if c.isprintable() else " " for c in typed).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise ClassroomError(f"Type your name first. It can be up to {LONGEST_NAME} letters.")
    return name


def work_kind(course: Course) -> Kind[Work]:
    """Return the file format of saved and handed-in work. The course makes its sheet again."""
    return Kind("work", "saved/work", 2, partial(_work, course), _json)


def _json(work: Work) -> Json:
    sheet = work.sheet
    return {
        "id": work.id,
        "name": work.name,
        "number": work.number,
        "started": work.started,
        "saved": work.saved,
        "sheet": sheet.lesson.name,
        "edition": sheet.edition,
        "rules": sheet.game.source.to_json(),
        "level": sheet.level,
        "code": sheet.code,
        "answers": {key: [*map(_answer_json, answers)] for key, answers in work.answers.items()},
    }


def _answer_json(answer: Answer) -> Json:
    return {name: value for name, value in vars(answer).items() if value is not None}


def _work(course: Course, record: Json) -> Work:
    name, edition = exactly(str, record["sheet"]), exactly(int, record["edition"])
    lesson = next((one for one in course.sheets if one.name == name), None)
    if lesson is None or edition > lesson.newest:
        raise NewerFileError(
            f"It is for edition {edition} of {quoted(name)}, from a newer Dice Classroom."
        )
    return Work(
        _sheet(lesson, json.dumps(record["rules"]), record["level"], record["code"], edition),
        pupils_name(exactly(str, record["name"])),
        None if record["number"] is None else exactly(int, record["number"]),
        safe_name(record["id"]),
        datetime.fromisoformat(record["started"]).isoformat(),
        datetime.fromisoformat(record["saved"]).isoformat(),
        {key: tuple(map(_answer, exactly(list, it))) for key, it in record["answers"].items()},
    )


@lru_cache(maxsize=32, typed=True)  # most of a class hands in the same sheet
def _sheet(lesson: Lesson, rules: str, level: int, code: str, edition: int) -> Sheet:
    """`rules` are JSON, so that house rules are read once for the class and not for each pupil."""
    return make_sheet(lesson, from_source(json.loads(rules)), level, code, edition)


def _answer(record: Json) -> Answer:
    tries = (exactly(str, one)[: LONGEST_ANSWER + 1] for one in exactly(list, record["tries"]))
    return Answer(
        tuple(tries),
        exactly(str, record["draft"]),
        exactly(bool, record["shown"]),
        exactly(int, record["before"]) if "before" in record else None,
    )
