"""Superseded by edition 2. It is kept only because stored work is marked from it."""

from dataclasses import replace
from fractions import Fraction

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import COUNT_THE_WAYS, chance, number, why
from classroom.exercises.questions.chart_chances import (
    choice_note,
    event_chance,
    event_working,
    first_lines,
    line_chance,
    one_turn,
)
from classroom.exercises.questions.mistakes import added_along, every_follow_up_scores
from classroom.exercises.questions.parts import Choose, Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext, UnsuitedError
from classroom.exercises.questions.working import equals, plus
from classroom.figures.tree import can_draw, start, turn_tree, twig
from classroom.figures.tree_diagram import draw_tree
from classroom.lessons.chance_of_a_try.trees import success_box
from classroom.odds.paths import Path, Step, chance_of, paths, routes, turn_points
from classroom.rules.game import Game
from classroom.rules.wording.words import a, capital, counted, played, plural, spoken, throws_name

_MOST_ROUTES = 4


def _routes(game: Game) -> list[Path]:
    found = routes(game.opening, game.main)
    if len(found) > _MOST_ROUTES:
        raise UnsuitedError(f"There are too many routes to {a(game.main)} to ask about them all.")
    return found


def _name(game: Game, route: Path) -> str:
    """Return a route in words, with its dice where the names alone would be ambiguous."""
    alike = [one for one in routes(game.opening, game.main) if one.name == route.name]
    names = [
        step.outcome.name.lower()
        + (" on the first roll" if len(route.steps) == 1 and len(game.rolls) > 1 else "")
        + (f" ({throws_name(step.roll, step.outcome)})" if alike[1:] or not route.steps[1:] else "")
        for step in route.steps
    ]
    return capital(", then ".join(names))


def first_roll(s: QuestionContext) -> Question:
    roll, found = s.game.opening, routes(s.game.opening, s.game.main)
    steps = list(dict.fromkeys(route.steps[0] for route in found))[:3]
    if len(found) == len(found[0].steps) == 1:  # that line's chance is a later question
        steps = [Step(roll, line) for line in roll.outcomes if line is not steps[0].outcome][:2]
    if not steps:
        raise UnsuitedError("The chart has only one row, so its chances are not asked for.")
    text = first_lines(s.game)
    if s.level == 1:
        text += f" Count the ways, out of {roll.ways}."
    return Question(
        "read-the-chart",
        givens=tuple(roll.outcomes.index(step.outcome) for step in steps),
        text=text,
        parts=tuple(map(line_chance, steps)),
        working=tuple(f"{step.outcome.name}: {equals(str(step), step.chance)}." for step in steps),
        hint=COUNT_THE_WAYS,
    )


def follow_up(s: QuestionContext) -> Question:
    route = next((one for one in routes(s.game.opening, s.game.main) if len(one.steps) > 1), None)
    if route is None:
        raise UnsuitedError(f"No follow-up roll leads to {a(s.game.main)}, so none is asked about.")
    before, step = route.steps[:2]
    ways = counted(step.ways, "way")
    return Question(
        "follow-up",
        givens=(step.roll.key, step.roll.outcomes.index(step.outcome)),
        text=f"After ‘{before.outcome.name}’ you roll again. Find the chance for that roll alone."
        + choice_note(s.game, s.game.main),
        parts=(line_chance(step),),
        working=(f"{ways} out of {step.roll.ways}: {equals(str(step), step.chance)}.",),
        hint=COUNT_THE_WAYS,
    )


def tree_counts(s: QuestionContext) -> Question:
    game, found, root = s.game, _routes(s.game), turn_tree(s.game)
    if not can_draw(root):
        raise UnsuitedError("The tree for these rules is too large to draw.")
    turns, parts, working = root.whole_count, [], []
    for route in found:
        hint = "That many get the follow-up roll. What fraction of them go on to score?"
        all_score = every_follow_up_scores(route.steps[0].chance * turns, hint)
        parts.append(number(f"{_name(game, route)}:", route.chance * turns, all_score))
        working.append(f"{_name(game, route)}: {turns} × {route.working} = {route.chance * turns}.")
    if len(found) > 1:
        total = chance_of(game, game.main) * turns
        parts.append(number(f"With {a(game.main)}, in all:", total))
        working.append(f"{plus(route.chance * turns for route in found)} = {total}.")
    return Question(
        "tree-counts",
        givens=(turns,),
        text=f"Imagine {played(game, turns)} that go just as the chances say. "
        f"Use the tree. How many go each way?{choice_note(game, game.main)}",
        parts=tuple(parts),
        working=tuple(working),
        figure=draw_tree(root, "blank counts"),
        hint="Share them out along the branches, one roll at a time.",
    )


def each_route(s: QuestionContext) -> Question:
    game, found = s.game, _routes(s.game)
    if len(found) == 1:
        raise UnsuitedError(f"There is one route to {a(game.main)}, so none are compared.")
    if all(len(route.steps) == 1 for route in found):
        raise UnsuitedError(f"No follow-up roll leads to {a(game.main)}, so none is asked about.")
    parts = tuple(
        chance(f"{_name(game, route)}:", route.chance, added_along(route.steps)) for route in found
    )
    working = tuple(f"{_name(game, r)}: {equals(r.working, r.chance)}." for r in found)
    text = f"Find the chance of each route to {a(game.main)}.{choice_note(game, game.main)}"
    hint = "Multiply the chances along the branches."
    return Question("each-route", text=text, parts=parts, working=working, hint=hint)


def main_chance(s: QuestionContext) -> Question:
    game, found = s.game, _routes(s.game)
    text = one_turn(game, game.main)
    if s.level == 1 and can_draw(turn_tree(game)):
        text += f" Use your counts: how many give {a(game.main)}, out of how many?"
    hint = "Find the chance of each route, then add." if found[1:] else COUNT_THE_WAYS
    part, working = event_chance(game, game.main), (event_working(game, game.main),)
    return Question(
        "event-chance", givens=(game.main,), text=text, parts=(part,), working=working, hint=hint
    )


def changed_rule(s: QuestionContext) -> Question:
    """Change a rule so that two routes differ. In rugby they are equal, which hides mistakes."""
    game, found = s.game, _routes(s.game)
    place = max(range(len(found)), key=lambda one: len(found[one].steps))
    route, others = found[place], found[:place] + found[place + 1 :]
    *before, last = route.steps
    shared = any(last.roll is step.roll for other in others for step in other.steps)
    names = [line.name for roll in game.rolls for line in roll.outcomes]
    if not before or shared or names.count(before[-1].outcome.name) > 1:
        raise UnsuitedError(
            f"No follow-up roll of its own leads to {a(game.main)}, so none is changed."
        )
    reach, rest = route.chance / last.chance, chance_of(game, game.main) - route.chance
    sixths = s.rng.pick(
        n for n in range(1, 6) if Fraction(n, 6) != last.chance and reach * n / 6 != rest
    )
    new = reach * sixths / 6
    need = "a 6" if sixths == 1 else f"{7 - sixths} or more"
    text = (
        f"Change one rule. After ‘{before[-1].outcome.name}’ you now roll one die, "
        f"and need {need} to score {a(game.main)}.{choice_note(game, game.main)}"
    )
    added = added_along(before)
    doubled = Mistake(2 * new, "Doubled one route", "The routes are no longer equally likely.")
    missed = Mistake(new, "Missed a route", "That is one route. The rest are still there.")
    added = added._replace(value=added.value + Fraction(sixths, 6))
    slips = (doubled, missed) if others else (added,)
    parts: tuple[Number, ...] = (
        chance(f"Chance of that route, from the start of the {game.turn_word}:", new, added),
        chance(f"Chance of {a(game.main)} now:", rest + new, *slips),
    )
    working: tuple[str, ...] = (
        f"{' × '.join(map(str, before))} × {sixths}/6 = {new}.",
        f"{equals(plus([*(other.chance for other in others), new]), rest + new)}.",
    )
    if not others:
        parts, working = parts[1:], working[:1]
    hint = "Draw the tree again, with the new chance on that branch."
    return Question(
        "changed-rule", givens=(place, sixths), text=text, parts=parts, working=working, hint=hint
    )


def expected(s: QuestionContext) -> Question:
    game, value = s.game, chance_of(s.game, s.game.main)
    _routes(game)
    turns = value.denominator * s.rng.pick(
        (*range(5, 13), *range(20, 100, 10)) if s.level == 1 else range(12, 60)
    )
    text = f"A class plays {played(game, turns)}.{choice_note(game, game.main)}"
    part = number(f"How many should it expect to give {a(game.main)}?", value * turns)
    working = (f"{value} of {turns:,} = {value * turns}.",)
    hint = f"Use the chance of {a(game.main)}."
    return Question(
        "expected-count", givens=(turns,), text=text, parts=(part,), working=working, hint=hint
    )


def whole_tree(s: QuestionContext) -> Question:
    game, root, points = s.game, turn_tree(s.game, whole=True), turn_points(s.game)
    if not can_draw(root) or not 1 < len(points) <= 6:
        raise UnsuitedError("The tree of every score does not suit these rules.")
    turns, values = root.whole_count, sorted(points, reverse=True)
    ends = [(path.points(game), path.chance * turns) for path in paths(game.opening)]
    return Question(
        "whole-tree",
        givens=(turns,),
        text=f"Use the usual chart, and follow every roll to its end. Imagine "
        f"{played(game, turns)} that go just as the chances say. How many end with "
        "each score? Points are in brackets.",
        parts=tuple(
            number(f"{counted(value, 'point')}:", points[value] * turns) for value in values
        ),
        working=tuple(
            f"{counted(value, 'point')}: "
            f"{equals(plus(count for end, count in ends if end == value), points[value] * turns)}."
            for value in values
        ),
        figure=draw_tree(root, "blank counts"),
        hint="Fill in the tree, then collect the ends that score the same.",
    )


def is_it_due(s: QuestionContext) -> Question:
    game = s.game
    if chance_of(game, game.main) == 1:
        raise UnsuitedError(f"Every {game.turn_word} gives {a(game.main)}, so one is never due.")
    text = f"A team has played ten {plural(game.turn_word)} with no {spoken(game.main)}."
    options = ("Higher than usual", "The same as usual", "Lower than usual")
    hint = "Do the dice know what they rolled before?"
    label = f"On the next one that it plays, its chance of {a(game.main)} is:"
    part = Choose(label, options, 1, hint, "Thought it was due", tempting=0)
    working = ("Dice have no memory. Each roll has the same chances.",)
    return Question("is-it-due", text=text, parts=(part,), working=working)


def why_multiply(s: QuestionContext) -> Question:
    game = s.game
    longest = max(routes(game.opening, game.main), key=lambda route: len(route.steps))
    if chance_of(game, game.main) == 1:
        raise UnsuitedError(f"Every {game.turn_word} gives {a(game.main)}, so nothing varies.")
    if len(longest.steps) == 1 or s.level == 1:
        return why(
            "why-not-exact",
            text=f"Will a real class get exactly the number of {plural(game.main)} it expects? "
            "Why?",
            full="Probably not. Dice vary, and the expected number is a long-run average.",
            partial="Says no because of luck, with nothing about the average or being near it.",
        )
    return why(
        "why-multiply",
        text=f"Think about the route ‘{_name(game, longest)}’. "
        "Why do we multiply along it, not add?",
        full="Only a fraction get the follow-up roll, and only a fraction of those score. "
        "A fraction of a fraction is found by multiplying.",
        partial="Says that both must happen, or that it gets rarer, without ‘a fraction of’.",
    )


def exit_question(s: QuestionContext) -> Question:
    at_once, again, then = 1, 2, 2  # faces of one die, chosen so that the two routes differ
    second_roll = twig("Score", then, 6, scores=True), twig("Miss", 6 - then, 6)
    opening = twig("Score", at_once, 6, scores=True), twig("Again", again, 6, *second_roll)
    box = success_box(start("turn", (), *opening), s.game.main)
    return Question(
        "two-routes",
        givens=(at_once, again, then),
        text=f"In a new game you roll one die. Roll a 6 and you score {a(s.game.main)}. "
        f"On a 4 or 5 you roll again, and then need a 5 or 6 to score {a(s.game.main)}.",
        parts=(replace(box, label=f"Chance of {a(s.game.main)}:"),),
        working=(f"{at_once}/6 + {again}/6 × {then}/6 = {box.value}.",),
        hint="Draw a tree.",
    )


EDITION_1 = Edition(
    support=(first_roll, follow_up, tree_counts, main_chance, expected, is_it_due, why_multiply),
    core=(
        first_roll,
        tree_counts,
        each_route,
        main_chance,
        expected,
        is_it_due,
        changed_rule,
        why_multiply,
    ),
    stretch=(each_route, main_chance, is_it_due, changed_rule, whole_tree, why_multiply),
    exit=exit_question,
)
