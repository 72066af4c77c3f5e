"""The course. Each lesson is a folder here, and a line in this list and in `projector`."""

from classroom.exercises.course import Course
from classroom.lessons.chance_of_a_try import LESSON as CHANCE_OF_A_TRY
from classroom.lessons.design_a_game import LESSON as DESIGN_A_GAME
from classroom.lessons.dice_football import LESSON as DICE_FOOTBALL
from classroom.lessons.go_for_two import LESSON as GO_FOR_TWO
from classroom.lessons.impossible_scores import LESSON as IMPOSSIBLE_SCORES
from classroom.lessons.mini_league import LESSON as MINI_LEAGUE
from classroom.lessons.running_score import LESSON as RUNNING_SCORE
from classroom.lessons.the_long_run import LESSON as THE_LONG_RUN
from classroom.lessons.two_dice import LESSON as TWO_DICE

COURSE = Course(
    (
        RUNNING_SCORE,
        IMPOSSIBLE_SCORES,
        TWO_DICE,
        CHANCE_OF_A_TRY,
        THE_LONG_RUN,
        DICE_FOOTBALL,
        GO_FOR_TWO,
        MINI_LEAGUE,
        DESIGN_A_GAME,
    )
)
