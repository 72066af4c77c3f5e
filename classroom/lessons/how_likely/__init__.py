"""Lesson 10: how likely?"""

from classroom.exercises.course import Lesson
from classroom.lessons.how_likely import practice, questions, teaching
from classroom.pictures.spinner import spinner
from classroom.rules.game import Game
from classroom.store.notes import Notes
from classroom.store.store import Store


def _explore(_store: Store, game: Game, _owner: str) -> object:
    from classroom.lessons.how_likely.placing import Placing

    return Placing(game, Notes())


LESSON = Lesson(
    number=10,
    name="how-likely",
    title="How likely?",
    ages=(11, 13),
    aim="Put events on the probability scale, and find the probability of ‘not’",
    game="rugby",
    editions={1: questions.EDITION_1},
    explore=_explore,
    prompts=teaching.PROMPTS,
    worked=teaching.WORKED,
    words=teaching.words,
    emblem=lambda: spinner("ABABBC"),
    forms=("rules",),
    practice=practice.PRACTICE,
)
