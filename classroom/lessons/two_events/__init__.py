"""Lesson 11: two events."""

from classroom.exercises.course import Lesson
from classroom.figures.venn import venn
from classroom.lessons.two_events import edition_1, practice, skills_1
from classroom.lessons.two_events.sorting import Sorting
from classroom.rules.game import Game as Game
from classroom.store.store import Store as Store
from classroom.store.tab_state import TabState as TabState
from classroom.widgets import explore

LESSON = Lesson(
    number=11,
    name="two-events",
    title="Two events",
    ages=(11, 15),
    aim="Use Venn diagrams and two-way tables for ‘and’, ‘or’ and ‘not’",
    game="rugby",
    editions={1: edition_1.EDITION_1},
    explore=explore.activity(lambda game, code: Sorting()),
    package=__name__,
    emblem=lambda: venn(("A", "B"), ("", "both", "", "")),
    suits=lambda game: game.opening.dice == 2,
    skills={1: skills_1.SKILLS_1, 4: practice.SKILLS},
)
