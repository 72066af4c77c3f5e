"""Lesson 7: go for two."""

from classroom.exercises.course import Lesson
from classroom.figures.emblems import counters
from classroom.lessons.go_for_two import edition_1, edition_2, own_game, practice, skills_1
from classroom.widgets import explore

LESSON = Lesson(
    number=7,
    name="go-for-two",
    title="Go for two",
    ages=(14, 16),
    aim="Weigh expected points against winning",
    game="football",
    editions={1: edition_1.EDITION_1, 2: edition_2.EDITION_2},
    explore=explore.match,
    package=__name__,
    emblem=lambda: counters((1, 2), ["or"]),
    suits=own_game.choice_line,
    forms=("rules",),
    skills={1: skills_1.SKILLS_1, 3: skills_1.SKILLS_3, 4: practice.SKILLS},
    optional=True,
)
