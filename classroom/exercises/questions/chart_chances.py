"""Boxes, wording and working for questions about the chances on a game's chart."""

from fractions import Fraction

from classroom.exercises.questions.boxes import COUNT_THE_WAYS, chance, number
from classroom.exercises.questions.mistakes import (
    added_along,
    counting_mistakes,
    every_follow_up_scores,
)
from classroom.exercises.questions.parts import Form, Mistake, Number
from classroom.exercises.questions.working import equals
from classroom.odds.paths import Step, chance_of, paths, routes
from classroom.odds.spread import ordinary
from classroom.rules.game import Game, Roll, every_throw
from classroom.rules.wording.words import a, capital, counted, dice_name, throws_name


def choice_note(game: Game, event: str | None = None) -> str:
    """Return a sentence that fixes each choice which affects a turn's points, or one event."""

    def matters(roll: Roll) -> bool:
        return not event or any(event in path.events for path in paths(roll, every_choice=True))

    return "".join(
        dict.fromkeys(
            f" After ‘{line.name}’, the choice is always ‘{line.then[0].name}’."
            for roll in game.rolls
            for line in roll.outcomes
            if len(line.then) > 1 and event not in line.scores and any(map(matters, line.then))
        )
    )


def first_lines(game: Game) -> str:
    dice = dice_name(game.opening.dice)
    return f"The chart starts with a roll of {dice}. Find the chance of each of these rows."


def one_turn(game: Game, event: str) -> str:
    """Return the opening words of a question on an event's chance."""
    follows = any(len(route.steps) > 1 for route in routes(game.opening, event))
    whole = ", with any follow-up rolls" if follows else ""
    return f"Think about one {game.turn_word}{whole}.{choice_note(game, event)}"


def line_chance(step: Step, label: str = "", *, lowest: bool = False) -> Number:
    """Return the box for one chart line's chance, with the usual ways of miscounting it."""
    faces, roll = step.outcome.faces, step.roll
    label = label or f"{step.outcome.name} ({throws_name(roll, step.outcome)}):"
    mistakes = counting_mistakes(faces, roll.dice)
    if not throws_name(roll, step.outcome).startswith(("any", "double")):
        totals = {sum(throw) for throw in faces}
        with_those_totals = sum(sum(throw) in totals for throw in every_throw(roll.dice))
        hint = "Check for a double. An earlier row of the chart takes it first."
        overlap = Fraction(with_those_totals, roll.ways)
        mistakes.append(Mistake(overlap, "Counted a roll that an earlier row takes", hint))
    form: Form = "lowest" if lowest else "fraction"
    return number(label, step.chance, *mistakes, form=form, between=COUNT_THE_WAYS)


def event_chance(game: Game, event: str, label: str = "") -> Number:
    """Return the box for the chance of scoring an event in one turn, by all its routes."""
    found, value = routes(game.opening, event), chance_of(game, event)
    label = label or f"Chance of {a(event)}:"
    if len(found) == len(found[0].steps) == 1:
        return line_chance(found[0].steps[0], label)
    starts = sum(step.chance for step in {route.steps[0] for route in found})
    hint = "Getting the follow-up roll is not the same as scoring. It can fail."
    mistakes = [every_follow_up_scores(starts, hint)]
    if len(found) > 1:
        hint = f"There is more than one route to {a(event)}. Have you got them all?"
        mistakes += [Mistake(value - route.chance, "Missed a route", hint) for route in found]
    else:
        mistakes.append(added_along(found[0].steps))
    return chance(label, value, *mistakes, between="Find the chance of each route first.")


def event_working(game: Game, event: str) -> str:
    found = routes(game.opening, event)
    sum_of_routes = (
        " + ".join(route.working for route in found) if len(found) <= 6 else "all routes"
    )
    return f"{capital(a(event))}: {equals(sum_of_routes, chance_of(game, event))}."


def no_surprise_for_pairs(value: Fraction, each: int) -> str:
    """Return the ordinary range of counts for several sizes of class, for a lesson plan."""
    ranges = ((pairs, *ordinary(value, each * pairs)) for pairs in (1, 10, 12, 15))
    usual = "; ".join(f"{counted(n, 'pair')}, {low} to {high}" for n, low, high in ranges)
    return f"These counts are no surprise. {usual}."
