"""Lesson 2: impossible scores."""

from classroom.exercises.course import Lesson
from classroom.figures.emblems import squares
from classroom.lessons.impossible_scores import edition_1, edition_2, practice, skills_1
from classroom.odds.ways import scoring_values
from classroom.widgets import explore

LESSON = Lesson(
    number=2,
    name="impossible-scores",
    title="Impossible scores",
    ages=(9, 13),
    aim="Find the scores that cannot happen, and prove it",
    game="rugby",
    editions={1: edition_1.EDITION_1, 2: edition_2.EDITION_2},
    explore=explore.score_grid,
    package=__name__,
    emblem=lambda: squares((9, 10, "?", 12, "?", 14, 15, "?"), ["?"], across=4),
    suits=lambda game: len(scoring_values(game)) > 1,
    forms=("rules",),
    skills={1: skills_1.SKILLS_1, 4: practice.SKILLS},
)
