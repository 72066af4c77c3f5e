"""Answers that were still on their way to Python when a page went. pages/unsaved.js keeps them."""

from contextlib import suppress
from functools import partial

from classroom.common.errors import ClassroomError
from classroom.exercises.context import AppContext
from classroom.exercises.marking import edits
from classroom.exercises.marking.work import Work
from classroom.store.formats import Kind, exactly

# The text of one box. Its key is the work's, then the places of the question and of the box.
TYPING: Kind[str] = Kind(
    "typing", "saved/typing", 1, lambda it: exactly(str, it["text"]), lambda text: {"text": text}
)


def recover_typing(context: AppContext, sheet: str) -> None:
    """Put each box that was left unsaved into its work on this sheet."""
    for name, text in context.store.list(TYPING, f"{sheet}_").items():
        key, question, place = name.rsplit(".", 2)
        with suppress(ClassroomError):  # the page will say what is wrong with that work
            context.store.update(
                context.work, key, partial(_typed, int(question), int(place), text)
            )
            context.store.delete(TYPING, name)


def _typed(number: int, place: int, text: str, work: Work | None) -> Work | None:
    if work is None:
        return None
    question = work.sheet.questions[number]
    return edits.typed(work, question, place, text, seen=work.answer(question, place).draft)
