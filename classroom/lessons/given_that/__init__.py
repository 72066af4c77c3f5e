"""Lesson 16: given that."""

from classroom.exercises.course import Lesson
from classroom.figures.dice import dice
from classroom.lessons.given_that import edition_4, experiment, practice
from classroom.widgets import explore

LESSON = Lesson(
    number=16,
    name="given-that",
    title="Given that",
    ages=(14, 16),
    aim="Find a conditional probability, and test for independence",
    game="rugby",
    editions={4: edition_4.EDITION_4},
    explore=explore.activity(lambda game, code: experiment.high_rolls(code)),
    package=__name__,
    emblem=lambda: dice((6, 0), size=60),
    skills={4: practice.SKILLS},
)
