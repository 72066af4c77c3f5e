"""Lesson 15: sets."""

from classroom.exercises.course import Lesson
from classroom.figures.venn import BOTH, shaded_venn
from classroom.lessons.sets import edition_4, experiment, practice
from classroom.widgets import explore

LESSON = Lesson(
    number=15,
    name="sets",
    title="Sets",
    ages=(14, 16),
    aim="Use set notation, and Venn diagrams of three sets",
    game="rugby",
    editions={4: edition_4.EDITION_4},
    explore=explore.activity(lambda game, code: experiment.three_events(code)),
    package=__name__,
    emblem=lambda: shaded_venn(("",) * 4, [BOTH]),
    skills={4: practice.SKILLS},
)
