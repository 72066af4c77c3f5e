"""Lesson 6: dice football."""

from classroom.exercises.course import Lesson
from classroom.figures.emblems import posts
from classroom.lessons.dice_football import edition_1, edition_2, practice, sets, skills_1
from classroom.widgets import explore

LESSON = Lesson(
    number=6,
    name="dice-football",
    title="Dice football",
    ages=(11, 14),
    aim="Keep a box score, and find the probability of at least one",
    game="football",
    editions={1: edition_1.EDITION_1, 2: edition_2.EDITION_2},
    explore=explore.match,
    package=__name__,
    emblem=posts,
    suits=sets.suits,
    forms=("rules", "scoresheet"),
    skills={1: skills_1.SKILLS_1, 4: practice.SKILLS},
)
