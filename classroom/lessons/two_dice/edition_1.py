"""Superseded by edition 2. It is kept only because stored work is marked from it."""

from fractions import Fraction
from functools import partial

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import COUNT_THE_WAYS, also, chance, number, why
from classroom.exercises.questions.chart_chances import first_lines, line_chance
from classroom.exercises.questions.mistakes import counting_mistakes, end_slip
from classroom.exercises.questions.parts import Choose, Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext, UnsuitedError
from classroom.exercises.questions.working import equals, plus
from classroom.figures.dice import grid
from classroom.lessons.two_dice.spaces import WAYS, making
from classroom.odds.paths import Step
from classroom.rules.game import Faces, every_throw
from classroom.rules.wording.words import counted, listed


def _pairs(throws: list[Faces]) -> str:
    return listed(f"({one}, {other})" for one, other in throws)


def _chance(label: str, throws: list[Faces]) -> Number:
    value = Fraction(len(throws), WAYS)
    return chance(label, value, *counting_mistakes(throws, 2), between=COUNT_THE_WAYS)


def _working(throws: list[Faces]) -> str:
    which = f": {_pairs(throws)}" if len(throws) <= 10 else ""
    value = equals(f"{len(throws)}/{WAYS}", Fraction(len(throws), WAYS))
    return f"{counted(len(throws), 'way')}{which}. The chance is {value}."


def count_ways(s: QuestionContext) -> Question:
    totals = s.rng.pick([(4, 8), (5, 8), (5, 10), (6, 9), (6, 10)])
    hint = "Swap the two dice over, and you may be on a different square."
    slip = "Took the two orders of a roll as one"
    parts = [number("How many squares are there in all?", WAYS, Mistake(21, slip, hint))]
    for total in totals:
        unordered = Mistake(len({frozenset(throw) for throw in making(total)}), slip, hint)
        parts.append(number(f"How many have a total of {total}?", len(making(total)), unordered))
    text = "Each square is one way for two dice to fall: one down the side, one along the top."
    if s.level > 1:
        text += " Work out the totals that you need."
    return Question(
        "count-ways",
        givens=totals,
        text=text,
        parts=tuple(parts),
        working=(f"6 × 6 = {WAYS}.", *(f"{total}: {_pairs(making(total))}." for total in totals)),
        figure=grid(totals=s.level == 1, cell=30),
    )


def total_chance(s: QuestionContext, among: tuple[int, ...]) -> Question:
    total = s.rng.pick(among)
    text = "You roll two dice and add them."
    if s.level == 1:
        text += f" Count the squares that show {total}. Write that number over all the squares."
    return Question(
        "total-chance",
        givens=(total,),
        text=text,
        parts=(_chance(f"Chance of a total of {total}:", making(total)),),
        working=(_working(making(total)),),
        hint=COUNT_THE_WAYS,
    )


def at_least(s: QuestionContext) -> Question:
    least = s.rng.pick((8, 9, 11))
    high, doubles = making(*range(least, 13)), [t for t in every_throw(2) if t[0] == t[1]]
    above = end_slip(f"{least} or more", least, len(high) - len(making(least)), WAYS)
    parts = [
        also(_chance(f"Chance of a total of {least} or more:", high), above),
        _chance("Chance of a double:", doubles),
    ]
    working = [_working(high), _working(doubles)]
    if s.level == 3:
        either = sorted({*high, *doubles})
        hint = "Some squares are both. Count each square once."
        twice = Mistake(Fraction(len(high) + 6, WAYS), "Counted an overlap twice", hint)
        parts.append(
            chance("Chance of one or the other, or both:", Fraction(len(either), WAYS), twice)
        )
        overlap = len(high) + 6 - len(either)
        working.append(
            f"Take off the {counted(overlap, 'square')} counted twice: "
            f"{len(high)} + 6 − {overlap} = {len(either)} ways out of {WAYS}."
        )
    return Question(
        "at-least",
        givens=(least, len(parts)),
        text="Roll two dice. A double is the same number on both.",
        parts=tuple(parts),
        working=tuple(working),
        hint=COUNT_THE_WAYS,
    )


def fair_game(s: QuestionContext) -> Question:
    mine = sorted(s.rng.shuffled((2, 3, 11, 12))[:3])
    yours = sorted(s.rng.pick([(6, 8), (5, 7), (7,), (5,), (9,), (4,), (6,)]))
    ways = len(making(*mine)), len(making(*yours))
    right = 2 if ways[0] == ways[1] else ways.index(max(ways))
    hint = "More totals need not mean more ways. Count the squares for each player."
    options, mistake = ("Ava", "Ben", "Neither: it is fair"), "Took all totals as equally likely"
    return Question(
        "fair-game",
        givens=(*mine, "v", *yours),
        text=f"Two dice are rolled and added. Ava wins on {listed(mine, 'or')}. "
        f"Ben wins on {listed(yours, 'or')}.",
        parts=(Choose("Who is more likely to win?", options, right, hint, mistake, tempting=0),),
        working=(f"Ava has {ways[0]} of the {WAYS} ways. Ben has {ways[1]}.",),
    )


def read_the_chart(s: QuestionContext) -> Question:
    roll = s.game.opening
    if len(roll.outcomes) < 2:
        raise UnsuitedError("The chart has only one row, so its chances are not asked for.")
    others = s.rng.shuffled(range(1, len(roll.outcomes) - 1))
    places = [0, *sorted(others[: 1 if s.level == 1 else 2])]
    steps = [Step(roll, roll.outcomes[place]) for place in places]
    return Question(
        "read-the-chart",
        givens=tuple(places),
        text=first_lines(s.game),
        parts=tuple(line_chance(step, lowest=s.level == 3) for step in steps),
        working=tuple(f"{step.outcome.name}: {equals(str(step), step.chance)}." for step in steps),
        hint=COUNT_THE_WAYS,
    )


def last_line(s: QuestionContext) -> Question:
    roll = s.game.opening
    *others, last = (Step(roll, outcome) for outcome in roll.outcomes)
    if not others:
        raise UnsuitedError("The chart has only one row, so its chances are not asked for.")
    hint = "That is the chance of the other rows. What is left?"
    opposite = Mistake(1 - last.chance, "Gave the opposite", hint)
    part = chance(f"Chance of the last row, ‘{last.outcome.name}’:", last.chance, opposite)
    taken = roll.ways - last.ways
    working = (
        f"The other rows take {equals(plus(step.ways for step in others), taken)} of the ways.",
        f"{roll.ways} − {taken} = {last.ways}, so the chance is {equals(str(last), last.chance)}.",
    )
    text = "On the first roll, the chances of all the chart's rows add up to 1."
    return Question(
        "last-line", text=text, parts=(part,), working=working, hint="Count the other rows first."
    )


def expect(s: QuestionContext) -> Question:
    total, sets = s.rng.pick((4, 5, 6, 8, 9, 10)), s.rng.pick((5, 10, 20))
    ways = len(making(total))
    hint = f"That is for {WAYS} rolls. How many lots of {WAYS} are there?"
    label = f"How many times should it expect a total of {total}?"
    return Question(
        "expect-total",
        givens=(total, sets * WAYS),
        text=f"A class rolls two dice {sets * WAYS} times.",
        parts=(number(label, sets * ways, Mistake(ways, "Did not scale up", hint)),),
        working=(f"{ways}/{WAYS} of {sets * WAYS} = {sets * ways}.",),
        hint="Find its chance first.",
    )


def difference(s: QuestionContext) -> Question:
    gap = s.rng.pick((1, 2, 3))
    throws = [throw for throw in every_throw(2) if max(throw) - min(throw) == gap]
    return Question(
        "difference",
        givens=(gap,),
        text="In a new game you roll two dice, and take the smaller number from the larger.",
        parts=(_chance(f"Chance that the difference is {gap}:", throws),),
        working=(_working(throws),),
        hint="Draw a new grid.",
    )


def why_seven(s: QuestionContext) -> Question:
    seven, twelve = len(making(7)), len(making(12))
    texts = {
        1: "Why does a total of 7 come up more often than a total of 12?",
        2: "Kai says: ‘There are 11 totals, so each has a chance of 1/11.’ Why is Kai wrong?",
        3: "Zoe says: ‘11 is a 5 and a 6. 12 is a 6 and a 6. So they are equally likely.’ "
        "Why is Zoe wrong?",
    }
    full = (
        f"It is the {WAYS} ways that are equally likely. 7 has {seven} of them and 12 has {twelve}."
    )
    if s.level == 3:
        full = "The dice are separate, so (5, 6) and (6, 5) are two ways. 12 has only (6, 6)."
    return why(
        "why-ways",
        text=texts[s.level],
        full=full,
        partial="Says that one has more ways, without counting them.",
    )


_SEVEN, _RARE = partial(total_chance, among=(7,)), partial(total_chance, among=(3, 11))


def exit_question(s: QuestionContext) -> Question:
    throws = making(4, 9)
    return Question(
        "either-total",
        givens=(4, 9),
        text="You roll two dice and add them. You win with a total of 4 or 9.",
        parts=(_chance("Chance that you win:", throws),),
        working=(f"4 has {len(making(4))} ways and 9 has {len(making(9))}.", _working(throws)),
        hint=COUNT_THE_WAYS,
    )


EDITION_1 = Edition(
    support=(count_ways, _SEVEN, _RARE, fair_game, read_the_chart, why_seven),
    core=(count_ways, _SEVEN, _RARE, at_least, fair_game, read_the_chart, last_line, why_seven),
    stretch=(count_ways, _RARE, at_least, read_the_chart, last_line, expect, difference, why_seven),
    exit=exit_question,
)
