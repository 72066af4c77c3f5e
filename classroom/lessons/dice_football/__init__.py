"""Lesson 6: dice football."""

from classroom.exercises.course import Lesson
from classroom.lessons.dice_football import edition_2, practice, questions, teaching
from classroom.pictures.emblems import posts
from classroom.widgets import explore

LESSON = Lesson(
    number=6,
    name="dice-football",
    title="Dice football",
    ages=(11, 14),
    aim="Keep a box score, and find the probability of at least one",
    game="football",
    editions={1: questions.EDITION_1, 2: edition_2.EDITION_2},
    explore=explore.match,
    prompts=teaching.PROMPTS,
    worked=teaching.WORKED,
    words=teaching.words,
    emblem=posts,
    suits=teaching.suits,
    forms=("rules", "scoresheet"),
    practice=practice.PRACTICE,
)
