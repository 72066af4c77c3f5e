"""From expected counts on a tree to multiplying along its branches and adding its routes."""

from fractions import Fraction

from classroom.exercises.parts import Choose, Mistake
from classroom.exercises.sheet import Maker, NoSenseError, Question, Setting
from classroom.exercises.sheets.common import (
    COUNT_THE_WAYS,
    added_along,
    chance,
    equals,
    event_chance,
    event_working,
    line_chance,
    number,
    plus,
    why,
)
from classroom.odds.distribution import percent
from classroom.odds.paths import Path, chance_of, routes, turn_points
from classroom.odds.spread import ordinary
from classroom.pictures.tree import can_draw, draw_tree, turn_tree
from classroom.rules.game import Game
from classroom.rules.words import a, capital, counted, dice_name, plural, spoken, throws_name

_MOST_ROUTES = 4


def _routes(game: Game) -> list[Path]:
    found = routes(game.opening, game.main)
    if len(found) > _MOST_ROUTES:
        raise NoSenseError(f"There are too many routes to {a(game.main)} to ask about them all.")
    return found


def _name(route: Path) -> str:
    if len(route.steps) > 1:
        return ", then ".join(step.outcome.name.lower() for step in route.steps)
    step = route.steps[0]
    return f"{step.outcome.name.lower()} at once, on {throws_name(step.roll, step.outcome)}"


def first_roll(s: Setting) -> Question:
    roll = s.game.opening
    steps = list(dict.fromkeys(route.steps[0] for route in routes(roll, s.game.main)))[:3]
    text = f"Each {s.game.turn_word} starts with {dice_name(roll.dice)}. Find each line's chance."
    if s.level == 1:
        text += f" Count its ways, out of {roll.ways}."
    working = tuple(f"{step.outcome.name}: {equals(str(step), step.chance)}." for step in steps)
    places = tuple(roll.outcomes.index(step.outcome) for step in steps)
    parts = tuple(map(line_chance, steps))
    return Question("read-the-chart", places, text, parts, working, hint=COUNT_THE_WAYS)


def follow_up(s: Setting) -> Question:
    route = next((one for one in routes(s.game.opening, s.game.main) if len(one.steps) > 1), None)
    if route is None:
        raise NoSenseError(f"No follow-up roll leads to {a(s.game.main)}, so none is asked about.")
    before, step = route.steps[:2]
    text = f"After '{before.outcome.name}' you roll again. Think of that roll alone."
    working = (
        f"{counted(step.ways, 'way')} out of {step.roll.ways}: {equals(str(step), step.chance)}.",
    )
    givens = (step.roll.key, step.roll.outcomes.index(step.outcome))
    return Question("follow-up", givens, text, (line_chance(step),), working, hint=COUNT_THE_WAYS)


def tree_counts(s: Setting) -> Question:
    game, found, root = s.game, _routes(s.game), turn_tree(s.game)
    if not can_draw(root):
        raise NoSenseError("The tree for these rules is too large to draw.")
    turns, parts, working = root.whole_count, [], []
    for route in found:
        hint = "That many get the follow-up roll. What fraction of them go on to score?"
        all_score = Mistake(
            route.steps[0].chance * turns, "Took every follow-up roll as a score", hint
        )
        parts.append(number(f"{capital(_name(route))}:", route.chance * turns, all_score))
        working.append(
            f"{capital(_name(route))}: {turns} × {route.working} = {route.chance * turns}."
        )
    if len(found) > 1:
        total = chance_of(game, game.main) * turns
        parts.append(number(f"{capital(plural(game.main))} in all:", total))
        working.append(f"{plus(route.chance * turns for route in found)} = {total}.")
    text = (
        f"Imagine {counted(turns, game.turn_word)} that go just as the chances say. "
        "Use the tree. How many go each way?"
    )
    figure = draw_tree(root, "blank counts")
    hint = "Share them out along the branches, one roll at a time."
    return Question("tree-counts", (turns,), text, tuple(parts), tuple(working), figure, hint)


def each_route(s: Setting) -> Question:
    found = _routes(s.game)
    if len(found) == 1:
        raise NoSenseError(f"There is one route to {a(s.game.main)}, so none are compared.")
    parts = tuple(
        chance(f"{capital(_name(route))}:", route.chance, added_along(route.steps))
        for route in found
    )
    working = tuple(f"{capital(_name(r))}: {equals(r.working, r.chance)}." for r in found)
    text = f"Find the chance of each route to {a(s.game.main)}."
    hint = "Multiply the chances along the branches."
    return Question("each-route", (), text, parts, working, hint=hint)


def main_chance(s: Setting) -> Question:
    game = s.game
    _routes(game)
    text = f"Think of one whole {game.turn_word}, with its follow-up rolls."
    if s.level == 1:
        text += " Use your counts: how many score, out of how many?"
    part, working = event_chance(game, game.main), (event_working(game, game.main),)
    return Question("event-chance", (game.main,), text, (part,), working, hint="Add the routes.")


def changed_rule(s: Setting) -> Question:
    """Rugby's two routes are equally likely, which can hide wrong thinking. Here they differ."""
    game, found = s.game, _routes(s.game)
    place = max(range(len(found)), key=lambda one: len(found[one].steps))
    route, others = found[place], found[:place] + found[place + 1 :]
    *before, last = route.steps
    if not before or any(last.roll is step.roll for other in others for step in other.steps):
        raise NoSenseError(
            f"No follow-up roll of its own leads to {a(game.main)}, so none is changed."
        )
    reach, rest = route.chance / last.chance, chance_of(game, game.main) - route.chance
    sixths = s.luck.pick(
        n for n in range(1, 6) if Fraction(n, 6) != last.chance and reach * n / 6 != rest
    )
    new = reach * sixths / 6
    need = "a 6" if sixths == 1 else f"{7 - sixths} or more"
    text = (
        f"Change one rule. After '{before[-1].outcome.name}' you now roll one die, "
        f"and need {need} for {a(game.main)}."
    )
    added = added_along(before)
    doubled = Mistake(2 * new, "Doubled one route", "The routes are no longer equally likely.")
    missed = Mistake(new, "Missed a route", "That is one route. The rest are still there.")
    parts = (
        chance(
            f"{capital(_name(route))}:",
            new,
            added._replace(value=added.value + Fraction(sixths, 6)),
        ),
        chance(f"Chance of {a(game.main)} now:", rest + new, doubled, missed),
    )
    working = (
        f"{' × '.join(map(str, before))} × {sixths}/6 = {new}.",
        f"{equals(plus([*(other.chance for other in others), new]), rest + new)}.",
    )
    return Question("changed-rule", (place, sixths), text, parts if others else parts[1:], working)


def expected(s: Setting) -> Question:
    game, value = s.game, chance_of(s.game, s.game.main)
    _routes(game)
    turns = value.denominator * s.luck.pick((10, 20, 30, 50))
    text = f"A class plays {counted(turns, game.turn_word)}."
    part = number(f"How many should it expect to give {a(game.main)}?", value * turns)
    working = (f"{value} of {turns:,} = {value * turns}.",)
    hint = f"Use the chance of {a(game.main)}."
    return Question("expected-count", (turns,), text, (part,), working, hint=hint)


def whole_tree(s: Setting) -> Question:
    game, root, points = s.game, turn_tree(s.game, whole=True), turn_points(s.game)
    if not can_draw(root) or not 1 < len(points) <= 6:
        raise NoSenseError("The tree of every score does not suit these rules.")
    turns, values = root.whole_count, sorted(points, reverse=True)
    parts = tuple(number(f"{counted(value, 'point')}:", points[value] * turns) for value in values)
    text = (
        f"Now follow every roll to its end. Imagine {counted(turns, game.turn_word)} that go just "
        "as the chances say. How many end with each score?"
    )
    working = tuple(
        f"{counted(v, 'point')}: {turns} × {points[v]} = {points[v] * turns}." for v in values
    )
    hint = "Fill in the tree, then collect the ends that score the same."
    return Question(
        "whole-tree", (turns,), text, parts, working, draw_tree(root, "blank counts"), hint
    )


def is_it_due(s: Setting) -> Question:
    game = s.game
    if chance_of(game, game.main) == 1:
        raise NoSenseError(f"Every {game.turn_word} gives {a(game.main)}, so one is never due.")
    text = f"A team has played ten {plural(game.turn_word)} with no {spoken(game.main)}."
    options = ("Higher than usual", "The same as usual", "Lower than usual")
    hint = "Do the dice know what they rolled before?"
    part = Choose("Its chance on the next one it plays is:", options, 1, hint, "Thought it was due")
    working = ("Dice have no memory. Each roll has the same chances.",)
    return Question("is-it-due", (), text, (part,), working)


def why_multiply(s: Setting) -> Question:
    game = s.game
    if all(len(route.steps) == 1 for route in routes(game.opening, game.main)) or s.level == 1:
        return why(
            "why-not-exact",
            f"Will a real class get exactly the number of {plural(game.main)} it expects? Why?",
            "Probably not. Dice vary, and the expected number is a long-run average.",
            "Says no because of luck, with nothing about the average or being near it.",
        )
    return why(
        "why-multiply",
        f"Some routes to {a(game.main)} need a follow-up roll. Why do we multiply their chances?",
        "Only a fraction get the follow-up roll, and only a fraction of those score. "
        "A fraction of a fraction is found by multiplying.",
        "Says that both must happen, or that it gets rarer, without 'a fraction of'.",
    )


QUESTIONS: dict[int, list[Maker]] = {
    1: [first_roll, follow_up, tree_counts, main_chance, expected, is_it_due, why_multiply],
    2: [
        first_roll,
        tree_counts,
        each_route,
        main_chance,
        changed_rule,
        expected,
        is_it_due,
        why_multiply,
    ],
    3: [first_roll, each_route, main_chance, changed_rule, whole_tree, is_it_due, why_multiply],
}


def exit_question(game: Game) -> Question:
    at_once, again, then = 1, 2, 3  # faces of one die
    first, second = Fraction(at_once, 6), Fraction(again, 6) * Fraction(then, 6)
    text = (
        f"In a new game you roll one die. A 6 is {a(game.main)}. "
        f"On a 4 or 5 you roll again, and then 4, 5 or 6 is {a(game.main)}."
    )
    part = chance(
        f"Chance of {a(game.main)}:",
        first + second,
        Mistake(
            Fraction(at_once + again, 6),
            "Took every follow-up roll as a score",
            "The second roll can fail.",
        ),
        Mistake(first, "Missed a route", "There are two routes. Find both."),
        Mistake(
            Fraction(at_once + again + then, 6), "Added along a branch", "Multiply along a branch."
        ),
    )
    working = (f"{at_once}/6 + {again}/6 × {then}/6 = {first + second}.",)
    return Question(
        "two-routes", (at_once, again, then), text, (part,), working, hint="Draw a tree."
    )


def reveals(game: Game) -> dict[str, list[str]]:
    value, turns = chance_of(game, game.main), 540
    low, high = ordinary(value, turns)
    count = turn_tree(game).whole_count
    return {
        "The exact chance": [
            f"Of {counted(count, game.turn_word)}, expect {value * count} to give {a(game.main)}.",
            f"{event_working(game, game.main)} That is {percent(value)}.",
            f"In {counted(turns, game.turn_word)}, {low} to {high} is no surprise.",
        ]
    }
