"""Lesson 14: tree diagrams."""

from classroom.exercises.course import Lesson
from classroom.figures.emblems import fork
from classroom.lessons.tree_diagrams import edition_4, experiment, practice
from classroom.widgets import explore

LESSON = Lesson(
    number=14,
    name="tree-diagrams",
    title="Tree diagrams",
    ages=(11, 15),
    aim="Use frequency trees, and multiply along a probability tree",
    game="rugby",
    editions={4: edition_4.EDITION_4},
    explore=explore.activity(lambda game, code: experiment.two_kicks(code)),
    package=__name__,
    emblem=lambda: fork("Kick", ("Good", "Miss"), ["Good"]),
    skills={4: practice.SKILLS},
)
