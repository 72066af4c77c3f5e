"""Lesson 10: how likely?"""

from classroom.exercises.course import Lesson
from classroom.figures.spinner import spinner
from classroom.lessons.how_likely import edition_1, practice, teaching
from classroom.rules.game import Game
from classroom.store.store import Store
from classroom.store.tab_state import TabState


def _explore(_store: Store, game: Game, _owner: str) -> object:
    from classroom.lessons.how_likely.placing import Placing

    return Placing(game, TabState())


LESSON = Lesson(
    number=10,
    name="how-likely",
    title="How likely?",
    ages=(11, 13),
    aim="Put events on the probability scale, and find the probability of ‘not’",
    game="rugby",
    editions={1: edition_1.EDITION_1},
    explore=_explore,
    prompts=teaching.PROMPTS,
    worked=teaching.WORKED,
    words=teaching.words,
    emblem=lambda: spinner("ABABBC"),
    forms=("rules",),
    practice=practice.PRACTICE,
)
