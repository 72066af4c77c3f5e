"""Lesson 9: design a game."""

from classroom.exercises.course import Lesson
from classroom.figures.emblems import squares
from classroom.lessons.design_a_game import edition_1, edition_2, practice, skills_1
from classroom.widgets import explore

LESSON = Lesson(
    number=9,
    name="design-a-game",
    title="Design a game",
    ages=(11, 16),
    aim="Change a chart to hit a target",
    game="rugby",
    editions={1: edition_1.EDITION_1, 2: edition_2.EDITION_2},
    explore=explore.editor,
    package=__name__,
    emblem=lambda: squares(range(2, 13), (5, 6), across=4),
    suits=lambda game: game.opening.dice == 2,
    forms=("dice-tally",),
    skills={1: skills_1.SKILLS_1, 3: skills_1.SKILLS_3, 4: practice.SKILLS},
)
