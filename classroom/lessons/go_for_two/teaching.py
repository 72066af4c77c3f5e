"""What the teacher puts to the class, and the answers that wait for Reveal."""

from classroom.exercises.course import Worked
from classroom.exercises.questions.chart_chances import no_surprise_for_pairs
from classroom.exercises.questions.question import UnsuitedError
from classroom.lessons.go_for_two.edition_1 import (
    choice_line,
    first_wins,
    if_level,
    last_roll_wins,
    mean_working,
    sudden_death_working,
)
from classroom.odds.distribution import percent
from classroom.odds.paths import turn_points
from classroom.odds.winning import BEST, best_play, can_look_ahead, chance_with_plans
from classroom.rules.game import Game, Outcome
from classroom.rules.wording.words import listed
from classroom.school.league.table import signed

_NO_CHOICE = "These rules give a team no choice to make."
GAMES = 10  # of overtime, for each pair


def the_choice(game: Game) -> Outcome:
    if not (line := choice_line(game)):
        raise UnsuitedError(
            f"{game.title} gives a team no choice to make, and this part needs one."
        )
    return line


def words(_game: Game) -> list[str]:
    return [
        "Expected value: the mean in the long run. Multiply each value by its probability, "
        "and add.",
        "Strategy: a rule for what to choose.",
    ]


def from_the_map(game: Game) -> list[str]:
    """For a room with no screen: the map's row with one turn each still to come."""
    rolls = the_choice(game).then
    if game.match_turns < 2 or not can_look_ahead(game):
        return ["This match does not suit the map, so go on to overtime."]
    slot = [n for n in range(2 * game.match_turns) if game.slot(n, 0)[1]][-2]
    best: dict[str, list[str]] = {}
    for lead in range(-8, 9):
        chances = [best_play(game).after_choosing(roll, slot, lead) for roll in rolls]
        name = rolls[chances.index(max(chances))].name if len({*chances}) > 1 else "Either"
        best.setdefault(name, []).append(signed(lead))
    return [
        f"With one more {game.turn_word} of its own to come, "
        f"{game.teams[1]} wins most by this strategy.",
        *(f"{name}: a lead of {listed(leads, 'or')}." for name, leads in best.items()),
    ]


def no_surprise(game: Game) -> list[str]:
    return [no_surprise_for_pairs(first_wins(turn_points(game).at_least(1)), GAMES)]


def which_choice(game: Game) -> list[str]:
    line = the_choice(game)
    names = listed((roll.name.lower() for roll in line.then), "or")
    return [f"{line.name}! Now choose: {names}?", "Which gives more points on average?"]


def on_the_last_roll(game: Game) -> list[str]:
    return [
        f"{the_choice(game).name}, on the very last {game.turn_word} of the match!",
        "With those points you are level, or 1 behind, or 2 behind. Which do you choose each time?",
        if_level(game),
    ]


def which_plan(game: Game) -> list[str]:
    the_choice(game)
    return ["Always one choice, always the other, or think each time?", "How much does it matter?"]


def one_round(game: Game) -> list[str]:
    return [
        "How often does each team win?",
        f"A go scores {turn_points(game).at_least(1)} of the time. Start with one go each.",
    ]


def method(_game: Game) -> list[str]:
    return [
        "Points, or winning?",
        "Expected points: multiply each result by its probability, and add.",
        "P(win): add up only the routes that win.",
    ]


def _expected_points(game: Game) -> list[str]:
    if not (line := choice_line(game)):
        return [f"One {game.turn_word}: {mean_working(turn_points(game))} on average.", _NO_CHOICE]
    return [f"{it.name}: {mean_working(turn_points(game, it))} on average." for it in line.then]


def _last_roll(game: Game) -> list[str]:
    if not (line := choice_line(game)):
        return [_NO_CHOICE]
    points = [(roll.name, turn_points(game, roll)) for roll in line.then]
    return [
        f"{f'{behind} behind' if behind else 'Level'} on the last roll. "
        + " ".join(f"{name} wins {last_roll_wins(game, one, behind)[0]}." for name, one in points)
        for behind in range(3)
    ]


def _whole_matches(game: Game) -> list[str]:
    if not (line := choice_line(game)):
        return [_NO_CHOICE]
    if not can_look_ahead(game):
        return ["This match is too long to work out the chance of winning."]
    usual = line.then[0]
    plans = {f"Always ‘{roll.name}’": roll.key for roll in line.then}
    return [
        f"How often {game.teams[1]} wins, if {game.teams[0]} always takes ‘{usual.name}’:",
        *(
            f"{name}: {percent(chance_with_plans(game, (usual.key, plan)))}."
            for name, plan in {**plans, "The best choice each time": BEST}.items()
        ),
    ]


EXPECTED_POINTS = Worked("Expected points", _expected_points)
LAST_ROLL = Worked("The last roll", _last_roll)
WHOLE_MATCHES = Worked("Whole matches", _whole_matches)
OVERTIME = Worked("Overtime", lambda game: sudden_death_working(turn_points(game).at_least(1)))

PROMPTS = {
    "warm-up": which_choice,
    "last-roll": on_the_last_roll,
    "whole-matches": which_plan,
    "map": from_the_map,
    "overtime": one_round,
    "pool": no_surprise,
    "method": method,
}
WORKED = (EXPECTED_POINTS, LAST_ROLL, WHOLE_MATCHES, OVERTIME)
