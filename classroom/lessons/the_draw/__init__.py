"""Lesson 12: the draw."""

from classroom.exercises.course import Lesson
from classroom.lessons.the_draw import edition_1, hat, practice
from classroom.lessons.the_draw.drawing import Drawing
from classroom.rules.game import Game as Game
from classroom.store.store import Store as Store
from classroom.store.tab_state import TabState as TabState
from classroom.widgets import explore

LESSON = Lesson(
    number=12,
    name="the-draw",
    title="The draw",
    ages=(14, 16),
    aim="Label trees whose second branches change, and find a probability ‘given that’",
    game="rugby",
    editions={1: edition_1.EDITION_1},
    explore=explore.activity(lambda game, code: Drawing(hat.NAMES, code)),
    package=__name__,
    emblem=hat.emblem,
    practice=practice.PRACTICE,
)
