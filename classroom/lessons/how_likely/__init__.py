"""Lesson 10: how likely?"""

from classroom.exercises.course import Lesson
from classroom.figures.spinner import spinner
from classroom.lessons.how_likely import edition_1, practice, skills_1
from classroom.lessons.how_likely.placing import Placing
from classroom.rules.game import Game as Game
from classroom.store.store import Store as Store
from classroom.store.tab_state import TabState as TabState
from classroom.widgets import explore

LESSON = Lesson(
    number=10,
    name="how-likely",
    title="How likely?",
    ages=(11, 13),
    aim="Put events on the probability scale, and find the probability of ‘not’",
    game="rugby",
    editions={1: edition_1.EDITION_1},
    explore=explore.activity(Placing),
    package=__name__,
    emblem=lambda: spinner("ABABBC"),
    skills={1: skills_1.SKILLS_1, 4: practice.SKILLS},
)
