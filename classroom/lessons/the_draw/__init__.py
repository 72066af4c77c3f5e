"""Lesson 12: the draw."""

from classroom.exercises.course import Lesson
from classroom.lessons.the_draw import edition_1, hat, practice, teaching
from classroom.rules.game import Game
from classroom.store.store import Store
from classroom.store.tab_state import TabState


def _explore(_store: Store, _game: Game, _owner: str) -> object:
    from classroom.lessons.the_draw.drawing import Drawing

    return Drawing(TabState(), hat.NAMES)


LESSON = Lesson(
    number=12,
    name="the-draw",
    title="The draw",
    ages=(14, 16),
    aim="Label trees whose second branches change, and find a probability ‘given that’",
    game="rugby",
    editions={1: edition_1.EDITION_1},
    explore=_explore,
    prompts=teaching.PROMPTS,
    worked=teaching.WORKED,
    words=teaching.words,
    emblem=hat.emblem,
    practice=practice.PRACTICE,
)
