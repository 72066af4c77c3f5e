"""Lesson 3: two dice."""

from classroom.exercises.course import Lesson
from classroom.lessons.two_dice import questions, teaching
from classroom.pictures.dice import dice
from classroom.widgets import explore

LESSON = Lesson(
    number=3,
    name="two-dice",
    title="Two dice",
    ages=(10, 13),
    aim="Count the ways, and write chances as fractions",
    game="rugby",
    editions=(questions.EDITION_1,),
    explore=explore.dice_grid,
    prompts=teaching.PROMPTS,
    worked=teaching.WORKED,
    emblem=lambda: dice((3, 4), size=60),
    suits=lambda game: game.opening.dice == 2,
)
