"""Lesson 5: the long run."""

from classroom.exercises.course import Lesson
from classroom.figures.emblems import wandering
from classroom.lessons.the_long_run import edition_1, edition_2, practice, skills_1
from classroom.widgets import explore

LESSON = Lesson(
    number=5,
    name="the-long-run",
    title="The long run",
    ages=(11, 15),
    aim="See relative frequency settle down",
    game="rugby",
    editions={1: edition_1.EDITION_1, 2: edition_2.EDITION_2},
    explore=explore.own_trials,
    package=__name__,
    emblem=wandering,
    forms=("graph",),
    skills={1: skills_1.SKILLS_1, 4: practice.SKILLS},
)
