"""Superseded by edition 2. It is kept only because stored work is marked from it."""

from dataclasses import replace
from fractions import Fraction

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import COUNT_THE_WAYS, chance, number, why, yes_or_no
from classroom.exercises.questions.chart_chances import choice_note, event_chance, event_working
from classroom.exercises.questions.mistakes import counting_mistakes
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext, UnsuitedError
from classroom.exercises.questions.targets import Plan, one_time_in
from classroom.exercises.questions.totals import Totals, fewest_totals, throws_of, ways_of
from classroom.exercises.questions.working import equals
from classroom.figures.dice import grid
from classroom.lessons.design_a_game.edition_2 import (
    RIVALS,
    adding,
    which_faces,
    which_totals,
    why_not_sevenths,
)
from classroom.odds.paths import chance_of, routes
from classroom.odds.spread import ordinary
from classroom.rules.game import Game
from classroom.rules.wording.words import a, counted, listed, played, plural

_NEW = "Start a new chart for two dice."
_WAYS = f"Totals 2 to 12 have {listed(ways_of([total]) for total in range(2, 13))} ways."


def read_a_design(s: QuestionContext) -> Question:
    totals = (s.rng.pick((3, 4, 5)), s.rng.pick((8, 9, 10)))
    ways, throws = ways_of(totals), throws_of(totals)
    text = f"A new chart for two dice gives {a(s.game.main)} on {listed(totals, 'or')} only."
    hint = "Each square of the grid is one way. Count the squares."
    counts = [number(f"Number of ways to roll {total}:", ways_of([total])) for total in totals]
    part = chance(f"Chance of {a(s.game.main)}:", Fraction(ways, 36), *counting_mistakes(throws, 2))
    working = (adding(totals), f"The chance is {equals(f'{ways}/36', Fraction(ways, 36))}.")
    if s.level == 1:
        return Question(
            "count-a-design",
            givens=totals,
            text=text,
            parts=(*counts, part),
            working=working,
            figure=grid(),
            hint=hint,
        )
    return Question(
        "read-a-design",
        givens=totals,
        text=text,
        parts=(part,),
        working=working,
        figure=grid(),
        hint=COUNT_THE_WAYS,
    )


def _design(game: Game, times: int, *, steps: bool, without: int | None = None) -> Question:
    part = Totals("Totals that score:", 36 // times, tuple(t for t in range(2, 13) if t != without))
    text = f"{_NEW} It must give {one_time_in(game, times)}, with no follow-up roll."
    text += f" You may not use {without}." if without else ""
    hint = f"One time in {times} is 1/{times} of the 36 ways."
    copied = Mistake(times, "Took 'one time in n' as n ways", hint)
    first = [number("How many of the 36 ways must score?", part.ways, copied)] if steps else []
    working = (f"36 ÷ {times} = {part.ways} ways.", _WAYS, adding(part.example))
    kind, givens = "plan-a-design" if steps else "design", (times, without or "any")
    return Question(
        kind, givens=givens, text=text, parts=(*first, part), working=working, hint=hint
    )


def one_in_six(s: QuestionContext) -> Question:
    return _design(s.game, 6, steps=s.level == 1, without=None if s.level == 1 else 7)


def another_target(s: QuestionContext) -> Question:
    return _design(s.game, s.rng.pick((4, 9, 12) if s.level == 1 else (2, 4, 9)), steps=True)


def _spare_totals(game: Game) -> tuple[int, ...]:
    """Return the totals of the opening roll that can never lead to the main score."""
    roll, found = game.opening, routes(game.opening, game.main)
    used = {sum(throw) for route in found for throw in route.steps[0].outcome.faces}
    spare = tuple(total for total in range(roll.dice, 6 * roll.dice + 1) if total not in used)
    if roll.dice > 2 or len(found) > 4:
        raise UnsuitedError("This chart is too large to change by hand, so only new ones are made.")
    if not spare:
        raise UnsuitedError(f"Every total can give {a(game.main)}, so none is added to the chart.")
    return spare


def change_a_total(s: QuestionContext) -> Question:
    game, roll, total = s.game, s.game.opening, s.rng.pick(_spare_totals(s.game))
    ways, before = ways_of([total], roll.dice), chance_of(game, game.main)
    gain = Fraction(ways, roll.ways)
    text = f"Change the game's own chart. A first roll of {total} now gives {a(game.main)} too."
    text += choice_note(game, game.main)
    if s.level == 1:
        part = number(f"How many more should you expect in {played(game, 36)}?", gain * 36)
        working = f"{ways}/{roll.ways} of 36 = {gain * 36}."
        hint = f"In how many ways can you roll {total}?"
        return Question(
            "more-scores", givens=(total,), text=text, parts=(part,), working=(working,), hint=hint
        )
    forgot = Mistake(gain, "Missed a route", "The old routes are still there.")
    one_way = Mistake(
        before + Fraction(1, roll.ways),
        "Took a total as one way",
        f"Count the ways to roll {total}.",
    )
    parts = (
        event_chance(game, game.main, f"Chance of {a(game.main)} before:"),
        chance(f"Chance of {a(game.main)} now:", before + gain, forgot, one_way),
    )
    lines = (event_working(game, game.main), f"{before} + {ways}/{roll.ways} = {before + gain}.")
    return Question(
        "change-a-total",
        givens=(total,),
        text=text,
        parts=parts,
        working=lines,
        hint="Add the routes.",
    )


def tune_the_chart(s: QuestionContext) -> Question:
    game, roll, spare = s.game, s.game.opening, _spare_totals(s.game)
    before = chance_of(game, game.main)
    within_reach = {before + Fraction(n, roll.ways): n for n in fewest_totals(spare, roll.dice)}
    roundest = sorted(within_reach.keys() - {1}, key=lambda value: (value.denominator, value))
    value = s.rng.pick(roundest[:3] or within_reach)
    part = Totals("Totals to add:", within_reach[value], spare, roll.dice)
    text = (
        f"Change the game's own chart so that the chance of {a(game.main)} is {value}. "
        f"Choose from {listed(spare)}: each total you choose now gives {a(game.main)} at once."
        + choice_note(game, game.main)
    )
    working = (
        event_working(game, game.main),
        f"{value} − {before} = {part.ways}/{roll.ways}.",
        adding(part.example, roll.dice),
    )
    return Question("tune-the-chart", givens=(value,), text=text, parts=(part,), working=working)


def follow_up_faces(s: QuestionContext) -> Question:
    totals, faces = s.rng.pick((((7,), 2), ((7,), 3), ((5, 6), 2), ((5, 6), 3), ((4, 7), 1)))
    return replace(which_faces(s, totals, faces), kind="follow-up-faces", givens=(*totals, faces))


def follow_up_totals(s: QuestionContext) -> Question:
    times, faces = s.rng.pick(((8, 3), (24, 3), (27, 2), (27, 4), (54, 2)))
    question = which_totals(s, 216 // (times * faces), faces)
    return replace(question, kind="follow-up-totals", givens=(times, faces))


def set_the_points(s: QuestionContext) -> Question:
    game = s.game
    times, each, points = s.rng.pick((4, 6, 9)), s.rng.pick((2, 3, 4)), s.rng.pick((5, 7, 8))
    return Question(
        "set-the-points",
        givens=(times, each, points),
        text=f"A new chart gives {one_time_in(game, times)}, and nothing else scores. A team has "
        f"{counted(times * each, game.turn_word)}. It should average {each * points} points.",
        parts=(
            number(f"How many {plural(game.main)} should it expect?", each),
            number(f"How many points must {a(game.main)} be worth?", points),
        ),
        working=(f"{times * each} ÷ {times} = {each}.", f"{each * points} ÷ {each} = {points}."),
        hint=f"Find 1/{times} of the {plural(game.turn_word)}. Then share out the points.",
    )


def judge_a_test(s: QuestionContext) -> Question:
    game, times, expected = s.game, s.rng.pick((4, 6, 9)), s.rng.pick((20, 30, 40))
    turns, seen = times * expected, expected + s.rng.pick((-4, -3, 3, 4))
    low, high = ordinary(Fraction(1, times), turns)
    hint = "Roll it all again. Would she get the same number?"
    parts = (
        number("How many did she expect?", expected),
        yes_or_no(
            "Does this show that her chart is wrong?",
            yes=False,
            hint=hint,
            mistake="Expected an exact count",
        ),
    )
    hint = f"Find 1/{times} of {turns}."
    return Question(
        "judge-a-test",
        givens=(times, expected, seen),
        text=f"Jo's chart should give {one_time_in(game, times)}. She tests it for "
        f"{counted(turns, game.turn_word)}, and gets {counted(seen, game.main)}.",
        parts=parts,
        working=(f"{turns} ÷ {times} = {expected}.", f"Dice vary: {low} to {high} is no surprise."),
        hint=hint,
    )


def can_it_be_done(s: QuestionContext) -> Question:
    asked = sorted(s.rng.pick(some) for some in ((5, 7), (8, 24), (10, 15, 20), (27, 54, 72)))
    text = "You may roll two dice, and then one more die. Can a chart give exactly this chance?"
    hint = "Three dice fall in 216 ways. Would a whole number of them score?"
    parts = tuple(yes_or_no(f"1/{times}", 216 % times == 0, hint) for times in asked)
    working = tuple(
        f"216 ÷ {times} is not a whole number."
        if 216 % times
        else f"1/{times} = {Plan.for_chance(Fraction(1, times)).working}."
        for times in asked
    )
    return Question("can-it-be-done", givens=tuple(asked), text=text, parts=parts, working=working)


def why_fewer_totals(s: QuestionContext) -> Question:
    (many, more), (few, fewer) = RIVALS.items()
    return why(
        "why-fewer-totals",
        text=f"With two dice, {many} scores on {listed(more, 'or')}. {few} scores on "
        f"{listed(fewer, 'or')}. {few} has fewer totals, but scores more often. Why?",
        full="Totals are not equally likely. "
        f"{few} has {ways_of(fewer)} of the 36 ways, and {many} has only {ways_of(more)}.",
        partial="Says that middle totals come up more, without counting ways.",
    )


def exit_question(s: QuestionContext) -> Question:
    return _design(s.game, 3, steps=False)


EDITION_1 = Edition(
    support=(
        read_a_design,
        one_in_six,
        another_target,
        change_a_total,
        judge_a_test,
        why_fewer_totals,
    ),
    core=(
        read_a_design,
        another_target,
        one_in_six,
        change_a_total,
        follow_up_faces,
        set_the_points,
        judge_a_test,
        why_fewer_totals,
    ),
    stretch=(
        one_in_six,
        tune_the_chart,
        follow_up_totals,
        set_the_points,
        judge_a_test,
        can_it_be_done,
        why_not_sevenths,
    ),
    exit=exit_question,
)
