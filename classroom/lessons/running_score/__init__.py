"""Lesson 1: running score."""

from classroom.exercises.course import Lesson
from classroom.figures.emblems import counters
from classroom.lessons.running_score import edition_1, edition_2, practice, skills_1
from classroom.widgets import explore

LESSON = Lesson(
    number=1,
    name="running-score",
    title="Running score",
    ages=(8, 11),
    aim="Add as a match goes on, and check the total",
    game="practice",
    editions={1: edition_1.EDITION_1, 2: edition_2.EDITION_2},
    explore=explore.adding_match,
    package=__name__,
    emblem=lambda: counters((7, 3, 5), "++"),
    forms=("rules", "scoresheet"),
    skills={1: skills_1.SKILLS_1, 4: practice.SKILLS},
)
