"""Each lesson's screens. They need matplotlib, so a pupil's browser never loads this list."""

from classroom.lessons.chance_of_a_try.screens import SCREENS as CHANCE_OF_A_TRY
from classroom.lessons.design_a_game.screens import SCREENS as DESIGN_A_GAME
from classroom.lessons.dice_football.screens import SCREENS as DICE_FOOTBALL
from classroom.lessons.go_for_two.screens import SCREENS as GO_FOR_TWO
from classroom.lessons.how_likely.screens import SCREENS as HOW_LIKELY
from classroom.lessons.impossible_scores.screens import SCREENS as IMPOSSIBLE_SCORES
from classroom.lessons.loaded_die.screens import SCREENS as LOADED_DIE
from classroom.lessons.mini_league.screens import SCREENS as MINI_LEAGUE
from classroom.lessons.running_score.screens import SCREENS as RUNNING_SCORE
from classroom.lessons.the_draw.screens import SCREENS as THE_DRAW
from classroom.lessons.the_long_run.screens import SCREENS as THE_LONG_RUN
from classroom.lessons.two_dice.screens import SCREENS as TWO_DICE
from classroom.lessons.two_events.screens import SCREENS as TWO_EVENTS
from classroom.widgets.stage import Screens

SCREENS: dict[str, Screens] = {
    "running-score": RUNNING_SCORE,
    "impossible-scores": IMPOSSIBLE_SCORES,
    "two-dice": TWO_DICE,
    "chance-of-a-try": CHANCE_OF_A_TRY,
    "the-long-run": THE_LONG_RUN,
    "dice-football": DICE_FOOTBALL,
    "go-for-two": GO_FOR_TWO,
    "mini-league": MINI_LEAGUE,
    "design-a-game": DESIGN_A_GAME,
    "how-likely": HOW_LIKELY,
    "two-events": TWO_EVENTS,
    "the-draw": THE_DRAW,
    "loaded-die": LOADED_DIE,
}
