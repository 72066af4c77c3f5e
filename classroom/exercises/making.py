"""Pieces that several sheets build their questions from."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Literal

from classroom.exercises.parts import Choose, Explain, Form, Mistake, Number
from classroom.exercises.question import Maker, Question, Setting
from classroom.odds.paths import Step, chance_of, paths, routes
from classroom.odds.spread import ordinary
from classroom.pictures.dice import dice
from classroom.pictures.figures import Picture
from classroom.rules.game import Game, Roll, every_throw
from classroom.rules.luck import Luck
from classroom.rules.match import Throw, Turn
from classroom.wording.words import a, capital, counted, dice_name, throws_name

COUNT_THE_WAYS = "How many ways are there? Out of how many in all?"
_MOST_DRAWS = 120  # part of each edition: where no numbers will do, the last are kept


def number(
    label: str,
    value: Fraction | int,
    *mistakes: Mistake,
    form: Form = "any",
    between: str = Number.between,
) -> Number:
    """A box for one number. Under some rules a usual mistake gives the right answer; it goes."""
    wrong = tuple(mistake for mistake in mistakes if mistake.value != value)
    apart = len({(it.name, it.value) for it in wrong}) == len({it.value for it in wrong})
    return Number(label, value, form, wrong, between, blurred=wrong != mistakes or not apart)


def chance(
    label: str, value: Fraction, *mistakes: Mistake, between: str = Number.between
) -> Number:
    return number(label, value, *mistakes, form="fraction", between=between)


def out_of(label: str, ways: int, total: int, *mistakes: Mistake) -> Number:
    """A probability that is found by counting, and that the key leaves as it was counted."""
    box = chance(label, Fraction(ways, total), *mistakes, between=COUNT_THE_WAYS)
    return replace(box, worked_as=f"{ways}/{total}")


def in_decimals(label: str, value: Fraction, *mistakes: Mistake) -> Number:
    return number(label, value, *mistakes, form="decimal")


def also(box: Number, *mistakes: Mistake) -> Number:
    """The box with more usual mistakes, which have no say in the numbers that are drawn.

    So a released question can gain them and stay the same question.
    """
    return replace(box, mistakes=(*box.mistakes, *(it for it in mistakes if it.value != box.value)))


def end_slip(event: str, end: int, ways: int, total: int) -> Mistake:
    """For an event such as ‘more than 10’. `ways` is the count with 10 taken the wrong way."""
    hint = f"Does ‘{event}’ take in {end} itself?"
    return Mistake(Fraction(ways, total), "Took the end of the range the wrong way", hint, total)


def tenths(luck: Luck, how_many: int) -> list[Fraction]:
    """All different. None is a half, which is its own opposite and so hides a slip."""
    return [Fraction(it, 10) for it in luck.shuffled((1, 2, 3, 4, 6, 7, 8, 9))[:how_many]]


def opposite(value: Fraction) -> Mistake:
    return Mistake(1 - value, "Gave the opposite", "That is the opposite. The two add up to 1.")


def aimed_at(*objectives: str) -> Callable[[Maker], Maker]:
    """Give a question its objectives, and draw its numbers until they tell mistakes apart."""

    def aim(make: Maker) -> Maker:
        def draw(s: Setting) -> Question:
            for _ in range(_MOST_DRAWS):
                question = make(s)
                if not any(isinstance(part, Number) and part.blurred for part in question.parts):
                    break
            return replace(question, objectives=objectives)

        return draw

    return aim


def yes_or_no(label: str, yes: bool, hint: str, mistake: str = "") -> Choose:
    return Choose(label, ("Yes", "No"), 0 if yes else 1, hint, mistake)


def choice_note(game: Game, event: str | None = None) -> str:
    """A sentence to settle each choice that bears on a turn's points, or on one event."""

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
    """The opening words of a question on an event's chance."""
    follows = any(len(route.steps) > 1 for route in routes(game.opening, event))
    whole = ", with any follow-up rolls" if follows else ""
    return f"Think about one {game.turn_word}{whole}.{choice_note(game, event)}"


def why(kind: str, text: str, full: str, partial: str, *givens: object) -> Question:
    return Question(kind, givens, text, (Explain("Explain.", full, partial),))


def why_with_help(
    kind: str, text: str, full: str, partial: str, starter: str, *bank: str
) -> Question:
    return Question(kind, (), text, (Explain("Explain.", full, partial, starter, bank),))


def odds_slip(ways: int, total: int) -> Mistake:
    hint = "You compared the ways for with the ways against. Compare them with all the ways."
    return Mistake(Fraction(ways, total - ways), "Gave odds, not a chance", hint, total - ways)


def line_chance(step: Step, label: str = "", *, lowest: bool = False) -> Number:
    """The chance of one line of a chart, with the usual ways of miscounting it."""
    faces, roll = step.outcome.faces, step.roll
    label = label or f"{step.outcome.name} ({throws_name(roll, step.outcome)}):"
    mistakes = counting_mistakes(faces, roll.dice)
    if not throws_name(roll, step.outcome).startswith(("any", "double")):
        totals = {sum(throw) for throw in faces}
        with_those_totals = sum(sum(throw) in totals for throw in every_throw(roll.dice))
        hint = "Check for a double. An earlier row of the chart takes it first."
        overlap = Fraction(with_those_totals, roll.ways)
        mistakes.append(Mistake(overlap, "Counted a roll that an earlier row takes", hint))
    form: Literal["lowest", "fraction"] = "lowest" if lowest else "fraction"
    return number(label, step.chance, *mistakes, form=form, between=COUNT_THE_WAYS)


def counting_mistakes(faces: Sequence[tuple[int, ...]], how_many: int) -> list[Mistake]:
    ways, total = len(faces), len(every_throw(how_many))
    mistakes = [odds_slip(ways, total)] if ways < total else []
    if how_many != 2:
        return mistakes
    totals = {sum(throw) for throw in faces}
    if ways == sum(sum(throw) in totals for throw in every_throw(2)):
        hint = "The totals are not equally likely. Count the ways the two dice can fall."
        name = "Took all totals as equally likely"
        mistakes += [
            Mistake(Fraction(len(totals), bottom), name, hint, bottom) for bottom in (11, 12)
        ]
    pairs = len({frozenset(throw) for throw in faces})
    hint = "Roll the dice one at a time. A 1 then a 2 is not the same as a 2 then a 1."
    name = "Took the two orders of a roll as one"
    return mistakes + [Mistake(Fraction(pairs, bottom), name, hint, bottom) for bottom in (36, 21)]


def event_chance(game: Game, event: str, label: str = "") -> Number:
    """The chance of scoring an event in one turn, by all its routes."""
    found, value = routes(game.opening, event), chance_of(game, event)
    label = label or f"Chance of {a(event)}:"
    if len(found) == len(found[0].steps) == 1:
        return line_chance(found[0].steps[0], label)
    starts = sum(step.chance for step in {route.steps[0] for route in found})
    hint = "Getting the follow-up roll is not the same as scoring. It can fail."
    mistakes = [Mistake(starts, "Took every follow-up roll as a score", hint)]
    if len(found) > 1:
        hint = f"There is more than one route to {a(event)}. Have you got them all?"
        mistakes += [Mistake(value - route.chance, "Missed a route", hint) for route in found]
    else:
        mistakes.append(added_along(found[0].steps))
    return chance(label, value, *mistakes, between="Find the chance of each route first.")


def added_along(steps: Iterable[Step]) -> Mistake:
    hint = "One thing must happen and then another. That is rarer than either, so do not add."
    return Mistake(sum(step.chance for step in steps), "Added along a branch", hint)


def event_working(game: Game, event: str) -> str:
    found = routes(game.opening, event)
    sum_of_routes = (
        " + ".join(route.working for route in found) if len(found) <= 6 else "all routes"
    )
    return f"{capital(a(event))}: {equals(sum_of_routes, chance_of(game, event))}."


def no_surprise_for_pairs(value: Fraction, each: int) -> str:
    """For a plan, which cannot know the size of the class."""
    ranges = ((pairs, *ordinary(value, each * pairs)) for pairs in (1, 10, 12, 15))
    usual = "; ".join(f"{counted(n, 'pair')}, {low} to {high}" for n, low, high in ranges)
    return f"These counts are no surprise. {usual}."


def equals(working: str, value: Fraction | int) -> str:
    return working if working == str(value) else f"{working} = {value}"


def roll_turn(game: Game, luck: Luck) -> Turn:
    """One turn that is played. The team takes the first of any choice."""
    throws = []
    rolls: Sequence[Roll] = [game.opening]
    while rolls:
        faces = luck.dice(rolls[0].dice)
        outcome = rolls[0].lines[faces]
        throws.append(Throw(rolls[0], faces, outcome, game.worth(outcome)))
        rolls = outcome.then
    return Turn(0, 0, tuple(throws))


def roll_turns(game: Game, luck: Luck, how_many: int) -> list[Turn]:
    turns: list[Turn] = []
    for _ in range(how_many):
        turns.append(Turn(0, 0) if turns and turns[-1].carded else roll_turn(game, luck))
    return turns


def lively_turns(game: Game, luck: Luck, how_many: int, scoring: int) -> list[Turn]:
    """One team's turns. Dull dice are rolled again, so that there is something to add."""
    for _ in range(40):
        turns = roll_turns(game, luck, how_many)
        if (
            sum(turn.points > 0 for turn in turns) >= min(scoring, how_many)
            and not turns[-1].carded
        ):
            break
    return turns


def team_scores(game: Game, luck: Luck, matches: int) -> list[int]:
    """One team's final scores, before overtime, for a plan to print."""
    played = (roll_turns(game, luck, game.match_turns) for _ in range(matches))
    return [sum(turn.points for turn in turns) for turns in played]


def turn_dice(turn: Turn) -> Picture | None:
    return dice(*(throw.faces for throw in turn.throws)) if turn.throws else None


def turn_given(turn: Turn) -> str:
    """A turn's dice in a question's givens: 34-5 is a 3 and a 4, then a 5. A lost turn is x."""
    return "-".join("".join(map(str, throw.faces)) for throw in turn.throws) or "x"


def plus(numbers: Iterable[object]) -> str:
    return " + ".join(map(str, numbers)) or "0"
