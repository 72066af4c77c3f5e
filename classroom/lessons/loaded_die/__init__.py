"""Lesson 13: the loaded die."""

from classroom.exercises.course import Lesson
from classroom.figures.dice import dice
from classroom.lessons.loaded_die import edition_1, kicks, practice, skills_1
from classroom.lessons.loaded_die.verdict import Verdict
from classroom.rules.game import Game as Game
from classroom.store.store import Store as Store
from classroom.store.tab_state import TabState as TabState
from classroom.widgets import explore

LESSON = Lesson(
    number=13,
    name="loaded-die",
    title="The loaded die",
    ages=(13, 16),
    aim="Estimate from data, judge whether a die is fair, and design a simulation",
    game="rugby",
    editions={1: edition_1.EDITION_1},
    explore=explore.activity(Verdict),
    package=__name__,
    emblem=lambda: dice((1, 1, 4), size=60),
    suits=kicks.kicking_faces,
    skills={1: skills_1.SKILLS_1, 4: practice.SKILLS},
)
