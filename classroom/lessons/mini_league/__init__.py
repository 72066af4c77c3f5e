"""Lesson 8: mini league."""

from classroom.exercises.course import Lesson
from classroom.figures.emblems import trophy
from classroom.lessons.mini_league import edition_1, edition_2, practice, skills_1, tables
from classroom.widgets import explore

LESSON = Lesson(
    number=8,
    name="mini-league",
    title="Mini league",
    ages=(8, 14),
    aim="Run fixtures and a table: skill, or luck?",
    game="rugby",
    editions={1: edition_1.EDITION_1, 2: edition_2.EDITION_2},
    explore=explore.match,
    package=__name__,
    emblem=trophy,
    forms=("rules", "scoresheet"),
    played=tables.shortest,
    skills={1: skills_1.SKILLS_1, 4: practice.SKILLS},
)
