"""Lesson 3: two dice."""

from classroom.exercises.course import Lesson
from classroom.figures.dice import dice
from classroom.lessons.two_dice import edition_1, edition_2, practice, skills_1
from classroom.script.dice_grid import DiceGrid
from classroom.widgets import explore

LESSON = Lesson(
    number=3,
    name="two-dice",
    title="Two dice",
    ages=(10, 13),
    aim="Fill in a sample space, and write probabilities as fractions",
    game="rugby",
    editions={1: edition_1.EDITION_1, 2: edition_2.EDITION_2},
    explore=explore.activity(lambda game, code: DiceGrid(game, fractions=False)),
    package=__name__,
    emblem=lambda: dice((3, 4), size=60),
    suits=lambda game: game.opening.dice == 2,
    forms=("dice-tally",),
    skills={1: skills_1.SKILLS_1, 4: practice.SKILLS},
)
