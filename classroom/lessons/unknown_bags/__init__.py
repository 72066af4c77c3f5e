"""Lesson 17: unknown bags."""

from classroom.exercises.course import Lesson
from classroom.figures.models import bag
from classroom.lessons.unknown_bags import edition_4, experiment, practice
from classroom.widgets import explore

LESSON = Lesson(
    number=17,
    name="unknown-bags",
    title="Unknown bags",
    ages=(14, 16),
    aim="Find what is in a bag, by ratio and by algebra",
    game="rugby",
    editions={4: edition_4.EDITION_4},
    explore=explore.activity(lambda game, code: experiment.hidden_bag(code)),
    package=__name__,
    emblem=lambda: bag({"?": 6}, across=3),
    skills={4: practice.SKILLS},
)
