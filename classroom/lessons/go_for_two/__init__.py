"""Lesson 7: go for two."""

from classroom.exercises.course import Lesson
from classroom.lessons.go_for_two import edition_2, practice, questions, teaching
from classroom.pictures.emblems import counters
from classroom.widgets import explore

LESSON = Lesson(
    number=7,
    name="go-for-two",
    title="Go for two",
    ages=(14, 16),
    aim="Weigh expected points against winning (after lesson 6)",
    game="football",
    editions={1: questions.EDITION_1, 2: edition_2.EDITION_2},
    explore=explore.match,
    prompts=teaching.PROMPTS,
    worked=teaching.WORKED,
    words=teaching.words,
    emblem=lambda: counters((1, 2), ["or"]),
    suits=questions.choice_line,
    forms=("rules",),
    practice=practice.PRACTICE,
)
