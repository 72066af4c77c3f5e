"""Lesson 5: the long run."""

from classroom.exercises.course import Lesson
from classroom.lessons.the_long_run import edition_2, practice, questions, teaching
from classroom.pictures.emblems import wandering
from classroom.widgets import explore

LESSON = Lesson(
    number=5,
    name="the-long-run",
    title="The long run",
    ages=(11, 15),
    aim="See relative frequency settle down",
    game="rugby",
    editions={1: questions.EDITION_1, 2: edition_2.EDITION_2},
    explore=explore.own_trials,
    prompts=teaching.PROMPTS,
    worked=teaching.WORKED,
    words=teaching.words,
    emblem=wandering,
    forms=("graph",),
    practice=practice.PRACTICE,
)
