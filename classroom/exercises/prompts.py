"""What the teacher puts to the class, by lesson and part. The screen and the plan share it."""

from collections.abc import Callable

from classroom.exercises.sheet import NoSenseError
from classroom.exercises.sheets.design_a_game import RIVALS
from classroom.exercises.sheets.dice_football import other_event, run_length
from classroom.exercises.sheets.go_for_two import choice_line
from classroom.exercises.sheets.impossible_scores import class_targets
from classroom.exercises.sheets.running_score import warm_up
from classroom.exercises.targets import targets
from classroom.odds.ways import scoring_values
from classroom.rules.game import Game, Outcome
from classroom.rules.words import a, counted, listed, plural

PAIRS_TARGET = 1  # the class hits the first target together, in the editor


def the_choice(game: Game) -> Outcome:
    if not (line := choice_line(game)):
        raise NoSenseError("These rules give a team no choice. Pick dice football for this part.")
    return line


def _which_choice(game: Game) -> list[str]:
    line = the_choice(game)
    names = listed((roll.name.lower() for roll in line.then), "or")
    return [f"{line.name}! Now choose: {names}? Which gives more points on average?"]


def _whole_matches(game: Game) -> list[str]:
    the_choice(game)
    return ["Always one choice, always the other, or think each time? How much does it matter?"]


def _brief(game: Game) -> list[str]:
    turns, mains = counted(36, game.turn_word), plural(game.main)
    return [
        f"Design a new chart for two dice. Target: {targets(game)[PAIRS_TARGET].text.lower()}.",
        "Try to find a chart that no other pair will have.",
        f"Predict: how many {mains} in {turns}?",
        "Swap charts with another pair. Check theirs on the grid.",
        f"Roll {turns} on their chart. Count the {mains}.",
    ]


PROMPTS: dict[tuple[str, str], Callable[[Game], list[str]]] = {
    ("running-score", "warm-up"): lambda game: [
        f"A team scores {', '.join(map(str, warm_up(game)))}.",
        "What is its total?",
    ],
    ("impossible-scores", "warm-up"): lambda game: [
        f"When a team scores, it gets {listed(scoring_values(game), 'or')} points. "
        "It can score many times.",
        "Is there any total that a team can never have?",
        "Write down your guess. Keep it for later.",
    ],
    ("impossible-scores", "ways"): lambda game: [
        f"Find all the ways to make {listed(class_targets(game)) or 'a score of your choice'}.",
        "How do you know that you have them all?",
    ],
    ("impossible-scores", "proof"): lambda game: [
        "Suppose a match could go on for ever. We cannot test every score.",
        f"Take a score that you can make, and add {scoring_values(game)[0]}. What do you notice?",
        "When can we stop testing?",
    ],
    ("impossible-scores", "one-match"): lambda game: [
        f"In a real match a team has only {counted(game.match_turns, game.turn_word)}.",
        "What is its highest score? Is every score just below that possible?",
    ],
    ("dice-football", "chances"): lambda game: [
        f"What is the chance of {a(event)} in one {game.turn_word}?"
        for event in (game.main, other_event(game))
        if event
    ],
    ("dice-football", "at-least-one"): lambda game: [
        f"What is the chance of {a(game.main)} at least once in "
        f"{counted(run_length(game), game.turn_word)}?"
    ],
    ("go-for-two", "warm-up"): _which_choice,
    ("go-for-two", "last-roll"): lambda game: [
        f"{the_choice(game).name}, on the very last {game.turn_word} of the match!",
        "With those points you are level, or 1 behind, or 2 behind. Which do you choose each time?",
    ],
    ("go-for-two", "whole-matches"): _whole_matches,
    ("go-for-two", "overtime"): lambda _game: [
        "In one round, each team rolls once. How often does each team win in that round?",
        "What happens if both miss?",
    ],
    ("mini-league", "verdict"): lambda _game: ["Were our winners better, or luckier?"],
    ("design-a-game", "race"): lambda _game: [
        f"{name} scores on {listed(totals, 'or')}." for name, totals in RIVALS.items()
    ],
    ("design-a-game", "brief"): _brief,
}
