"""Lesson 12: the draw."""

from classroom.exercises.course import Lesson
from classroom.lessons.the_draw import edition_1, edition_4, hat, practice, skills_1
from classroom.lessons.the_draw.drawing import Drawing
from classroom.widgets import explore

LESSON = Lesson(
    number=12,
    name="the-draw",
    title="The draw",
    ages=(14, 16),
    aim="Label trees whose second branches change, for two draws and for three",
    game="rugby",
    editions={1: edition_1.EDITION_1, 4: edition_4.EDITION_4},
    explore=explore.activity(lambda game, code: Drawing(hat.NAMES, code)),
    package=__name__,
    emblem=hat.emblem,
    skills={1: skills_1.SKILLS_1, 4: practice.SKILLS},
)
