"""Lesson 12: the draw."""

from classroom.exercises.course import Lesson
from classroom.lessons.the_draw import hat, practice, questions, teaching
from classroom.rules.game import Game
from classroom.store.notes import Notes
from classroom.store.store import Store


def _explore(_store: Store, _game: Game, _owner: str) -> object:
    from classroom.lessons.the_draw.drawing import Drawing

    return Drawing(Notes(), hat.NAMES)


LESSON = Lesson(
    number=12,
    name="the-draw",
    title="The draw",
    ages=(14, 16),
    aim="Label trees whose second branches change, and find a probability ‘given that’",
    game="rugby",
    editions={1: questions.EDITION_1},
    explore=_explore,
    prompts=teaching.PROMPTS,
    worked=teaching.WORKED,
    words=teaching.words,
    emblem=hat.emblem,
    practice=practice.PRACTICE,
)
