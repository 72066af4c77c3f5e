"""What the teacher puts to the class, and the answers that wait for Reveal."""

from classroom.exercises.course import Worked
from classroom.exercises.making import event_working
from classroom.odds.distribution import percent
from classroom.odds.paths import chance_of
from classroom.odds.spread import ordinary
from classroom.pictures.figures import Picture
from classroom.pictures.tree import can_draw, draw_tree, turn_tree
from classroom.rules.game import Game
from classroom.wording.words import a, capital, counted, plural, roll_and_count


def guess(game: Game) -> list[str]:
    return [
        f"Guess: how many {plural(game.main)} in {counted(36, game.turn_word)}?",
        f"{capital(a(game.main))} is the main score. Write down your guess.",
    ]


def down_each_branch(game: Game) -> list[str]:
    turns = counted(turn_tree(game).whole_count, game.turn_word)
    return [f"Suppose that {turns} go just as we expect. How many go down each branch?"]


def method(game: Game) -> list[str]:
    return ["Multiply along a route.", f"Add the routes that end in {a(game.main)}."]


def routes(game: Game) -> Picture | None:
    root = turn_tree(game)
    return draw_tree(root, "blank fractions") if can_draw(root) else None


def every_ending(game: Game) -> list[str]:
    key = ["The points are in brackets."] * can_draw(turn_tree(game, whole=True))
    return [*key, f"How many {plural(game.turn_word)} end each way?"]


def _exact_chance(game: Game) -> list[str]:
    value, turns = chance_of(game, game.main), 540
    low, high = ordinary(value, turns)
    count = turn_tree(game).whole_count
    return [
        f"Of {counted(count, game.turn_word)}, expect {value * count} to give {a(game.main)}.",
        f"{event_working(game, game.main)} That is {percent(value)}.",
        f"In {counted(turns, game.turn_word)}, {low} to {high} is no surprise.",
    ]


EXACT_CHANCE = Worked("The exact chance", _exact_chance)

PROMPTS = {
    "guess": guess,
    "tally": roll_and_count,
    "branches": down_each_branch,
    "method": method,
    "endings": every_ending,
}
WORKED = (EXACT_CHANCE,)
