"""Lesson 8: mini league."""

from classroom.exercises.course import Lesson
from classroom.lessons.mini_league import edition_2, practice, questions, tables, teaching
from classroom.pictures.emblems import trophy
from classroom.widgets import explore

LESSON = Lesson(
    number=8,
    name="mini-league",
    title="Mini league",
    ages=(8, 14),
    aim="Run fixtures and a table: skill, or luck?",
    game="rugby",
    editions={1: questions.EDITION_1, 2: edition_2.EDITION_2},
    explore=explore.match,
    prompts=teaching.PROMPTS,
    worked=teaching.WORKED,
    words=teaching.words,
    emblem=trophy,
    forms=("rules", "scoresheet"),
    played=tables.shortest,
    practice=practice.PRACTICE,
)
