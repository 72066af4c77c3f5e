"""Answers that were still on their way to Python when a page went. pages/unsaved.js keeps them."""

from contextlib import suppress
from functools import partial

from classroom.errors import ClassroomError
from classroom.exercises import marking
from classroom.exercises.work import Work
from classroom.room import Room
from classroom.store.formats import Kind, exactly

# The text of one box. Its key is the work's, then the places of the question and of the box.
TYPING: Kind[str] = Kind(
    "typing", "saved/typing", 1, lambda it: exactly(str, it["text"]), lambda text: {"text": text}
)


def recover_typing(room: Room, sheet: str) -> None:
    """Put each box that was left unsaved into its work on this sheet."""
    for name, text in room.store.list(TYPING, f"{sheet}_").items():
        key, question, place = name.rsplit(".", 2)
        with suppress(ClassroomError):  # the page will say what is wrong with that work
            room.store.update(room.work, key, partial(_typed, int(question), int(place), text))
            room.store.delete(TYPING, name)


def _typed(number: int, place: int, text: str, work: Work | None) -> Work | None:
    if work is None:
        return None
    question = work.sheet.questions[number]
    return marking.typed(work, question, place, text, seen=work.answer(question, place).draft)
