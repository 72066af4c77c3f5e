"""The course. Each lesson is a folder here, and has its place in one of these units."""

from classroom.exercises.course import Course, Unit
from classroom.lessons.chance_of_a_try import LESSON as CHANCE_OF_A_TRY
from classroom.lessons.design_a_game import LESSON as DESIGN_A_GAME
from classroom.lessons.dice_football import LESSON as DICE_FOOTBALL
from classroom.lessons.given_that import LESSON as GIVEN_THAT
from classroom.lessons.go_for_two import LESSON as GO_FOR_TWO
from classroom.lessons.how_likely import LESSON as HOW_LIKELY
from classroom.lessons.impossible_scores import LESSON as IMPOSSIBLE_SCORES
from classroom.lessons.loaded_die import LESSON as LOADED_DIE
from classroom.lessons.mini_league import LESSON as MINI_LEAGUE
from classroom.lessons.running_score import LESSON as RUNNING_SCORE
from classroom.lessons.sets import LESSON as SETS
from classroom.lessons.the_draw import LESSON as THE_DRAW
from classroom.lessons.the_long_run import LESSON as THE_LONG_RUN
from classroom.lessons.tree_diagrams import LESSON as TREE_DIAGRAMS
from classroom.lessons.two_dice import LESSON as TWO_DICE
from classroom.lessons.two_events import LESSON as TWO_EVENTS
from classroom.lessons.unknown_bags import LESSON as UNKNOWN_BAGS

_UNITS = (
    Unit("number", (8, 11), (RUNNING_SCORE, IMPOSSIBLE_SCORES, MINI_LEAGUE)),
    Unit(
        "probability",
        (11, 14),
        (
            HOW_LIKELY,
            TWO_DICE,
            TWO_EVENTS,
            TREE_DIAGRAMS,
            CHANCE_OF_A_TRY,
            THE_LONG_RUN,
            DICE_FOOTBALL,
            DESIGN_A_GAME,
        ),
    ),
    Unit(
        "further-probability",
        (14, 16),
        (SETS, THE_DRAW, GIVEN_THAT, UNKNOWN_BAGS, LOADED_DIE, GO_FOR_TWO),
    ),
)
_LESSONS = (lesson for unit in _UNITS for lesson in unit.lessons)
COURSE = Course(tuple(sorted(_LESSONS, key=lambda lesson: lesson.number)), _UNITS)
