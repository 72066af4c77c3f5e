"""Lesson 4: the chance of a try."""

from classroom.exercises.course import Lesson
from classroom.figures.emblems import branching
from classroom.figures.tree import can_draw, turn_tree
from classroom.lessons.chance_of_a_try import edition_1, edition_2, practice, skills_1
from classroom.lessons.shared.clubs import two_stage
from classroom.widgets import explore

LESSON = Lesson(
    number=4,
    name="chance-of-a-try",
    title="The chance of a try",
    ages=(11, 14),
    aim="Use a tree diagram",
    game="rugby",
    editions={1: edition_1.EDITION_1, 2: edition_2.EDITION_2},
    explore=explore.own_trials,
    package=__name__,
    emblem=branching,
    suits=lambda game: can_draw(turn_tree(two_stage(game))),
    forms=("rules", "tally"),
    skills={1: skills_1.SKILLS_1, 4: practice.SKILLS},
)
