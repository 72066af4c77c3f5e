"""Charts, spinners and bags to design. No two questions have the same target."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import aimed_at, number, out_of, why, yes_or_no
from classroom.exercises.questions.mistakes import counting_mistakes
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.targets import Plan, at_least, one_time_in
from classroom.exercises.questions.totals import Totals, fewest_totals, throws_of, ways_of
from classroom.exercises.questions.working import equals, plus
from classroom.figures.dice import grid
from classroom.figures.spinner import spinner
from classroom.lessons.shared.clubs import club_rule, plain_club
from classroom.odds.paths import chance_of
from classroom.odds.spread import ordinary
from classroom.rules.wording.words import a, counted, listed, plural, spoken

DESIGNING = ("P7", "7.SP.C.7")
_TOTALS, _CELL = range(2, 13), 27


def _design(kind: str, event: str, ways: int, without: Sequence[int] = ()) -> Question:
    value = Fraction(ways, 36)
    part = Totals("Which totals will score?", ways, tuple(sorted({*_TOTALS} - {*without})))
    hint = f"Find {value} of the 36 outcomes."
    top = Mistake(value.numerator, "Took the top of the fraction as the count", hint)
    return Question(
        kind,
        givens=(ways, *without),
        text="Two dice are rolled and added. "
        f"Design a chart so that the probability of {a(event)} is {value}."
        + (f" You may not use {listed(without, 'or')}." if without else ""),
        parts=(number("How many of the 36 outcomes must score?", ways, top), part),
        working=(f"{value} of 36 = {ways} outcomes.", adding(part.example)),
        figure=grid(cell=_CELL),
        hint=hint,
        solved=grid(throws_of(part.example), cell=_CELL),
    )


def example(s: QuestionContext) -> Question:
    return replace(_design("example", spoken(s.game.main), 6, (7,)), parts=())


@aimed_at(*DESIGNING)
def hit_a_target(s: QuestionContext) -> Question:
    ways = s.rng.pick((2, 3, 4, 12, 18) if s.level == 1 else (21, 22, 24, 26, 27, 28))
    without = [s.rng.pick((6, 7, 8))] if s.level > 1 else []
    return _design("hit-a-target", spoken(s.game.main), ways, without)


@aimed_at(*DESIGNING)
def add_a_total(s: QuestionContext) -> Question:
    its = plain_club(s.game, s.rng, s.rng.pick((1, 2, 3, 4, 5)))
    had = sorted({*map(sum, its.opening.outcomes[0].faces)})
    total = s.rng.pick(it for it in _TOTALS if it not in had and ways_of([it, *had]) % 2)
    throws, event = throws_of([*had, total]), spoken(its.main)
    return Question(
        "add-a-total",
        givens=(*had, "and", total),
        text=f"{club_rule(its)} Now they change their chart, so that {total} scores too. "
        "Work out each probability.",
        parts=(
            out_of(f"Old P({event}) =", ways_of(had), 36),
            out_of(f"New P({event}) =", len(throws), 36, *counting_mistakes(throws, 2)),
        ),
        working=(adding(tuple(had)), adding((*had, total))),
        figure=grid(cell=_CELL),
        hint="Count the squares for each total that scores.",
        solved=grid(throws, cell=_CELL),
    )


@aimed_at(*DESIGNING)
def tune_a_club(s: QuestionContext) -> Question:
    its = plain_club(s.game, s.rng, s.rng.pick((2, 4, 5, 7)))
    had = {*map(sum, its.opening.outcomes[0].faces)}
    spare, before = tuple(sorted({*_TOTALS} - had)), chance_of(its, its.main)
    goals = (9, 12, 18) if s.level == 2 else (21, 22, 24, 27)
    more = s.rng.pick(goals) - ways_of(had)
    part, value = Totals("Which totals should they add?", more, spare), before + Fraction(more, 36)
    whole = Mistake(36 * value, "Missed a route", "Some outcomes score already.")
    return Question(
        "tune-a-club",
        givens=(*sorted(had), value),
        text=f"{club_rule(its)} They want its probability to be {value}.",
        parts=(number("How many more outcomes must score?", more, whole), part),
        working=(
            f"{value} of 36 = {36 * value}, and {36 * value} − {ways_of(had)} = {more}.",
            adding(part.example),
        ),
        hint="How many outcomes do they need? How many do they have?",
    )


def _ways_and_faces(s: QuestionContext) -> tuple[int, int]:
    return s.rng.pick((3, 4, 5, 6, 9, 12)), s.rng.pick((1, 2, 3, 4, 5))


@aimed_at("P8", *DESIGNING)
def choose_the_faces(s: QuestionContext) -> Question:
    ways, faces = _ways_and_faces(s)
    return which_faces(s, fewest_totals(_TOTALS)[ways], faces)


def which_faces(s: QuestionContext, totals: tuple[int, ...], faces: int) -> Question:
    ways = ways_of(totals)
    value = Fraction(ways * faces, 216)
    return Question(
        "choose-the-faces",
        givens=(ways, faces),
        text="Roll two dice and add them. "
        f"On {listed(totals, 'or')}, roll one more die, which may give {a(s.game.main)}. "
        f"Nothing else scores. The probability of {a(s.game.main)} must be {value}.",
        parts=(
            out_of("Work out the probability of rolling that die.", ways, 36),
            number("How many faces of that die must score?", faces),
        ),
        working=(adding(totals), f"{value} ÷ {ways}/36 = {faces}/6."),
        hint="Count the outcomes first. What fraction of that probability is the target?",
    )


@aimed_at("P8", *DESIGNING)
def choose_the_totals(s: QuestionContext) -> Question:
    return which_totals(s, *_ways_and_faces(s))


def which_totals(s: QuestionContext, ways: int, faces: int) -> Question:
    part, value = Totals("Which totals will earn that die?", ways), Fraction(ways * faces, 216)
    return Question(
        "choose-the-totals",
        givens=(ways, faces),
        text=f"Two dice are rolled and added. Some totals earn one more die, which needs "
        f"{at_least(faces)} for {a(s.game.main)}. Nothing else scores. "
        f"The probability of {a(s.game.main)} must be {value}.",
        parts=(part,),
        working=(f"{value} ÷ {faces}/6 = {ways}/36.", adding(part.example)),
        hint="Work backwards along the route.",
    )


@aimed_at(*DESIGNING)
def exit_question(s: QuestionContext) -> Question:
    return _design("last-design", "win", s.rng.pick((8, 10, 14, 15, 16, 20)))


RIVALS = {"Sam": (2, 3, 4, 10, 11, 12), "Ali": (6, 7, 8)}  # more totals, but fewer ways


def adding(totals: tuple[int, ...], dice: int = 2) -> str:
    sum_of_ways = equals(plus(ways_of([total], dice) for total in totals), ways_of(totals, dice))
    return f"Ways to roll {listed(totals, 'or')}: {sum_of_ways}."


def why_not_sevenths(s: QuestionContext) -> Question:
    return why(
        "why-not-sevenths",
        text=f"No chart gives exactly {one_time_in(s.game, 7)}, "
        "however many follow-up rolls it has. Why not? (A chart may never say 'start again'.)",
        full="Every chance is a whole number of ways out of 6 × 6 × … × 6. That has only the prime "
        "factors 2 and 3, so 7 never goes into it.",
        partial="Says that 7 does not go into 36 or 216, without covering any number of dice.",
    )


_SHARES = [Fraction(*it) for it in ((1, 2), (1, 3), (2, 3), (1, 4), (3, 4), (2, 5), (3, 5), (5, 6))]


@aimed_at("P4", "7.SP.C.7")
def colour_a_spinner(s: QuestionContext) -> Question:
    sectors = s.rng.pick((6, 8, 10, 12))
    value = s.rng.pick(it for it in _SHARES if not sectors % it.denominator)
    red, hint = value * sectors, "Find that fraction of all the parts."
    top = Mistake(value.numerator, "Took the top of the fraction as the count", hint)
    return Question(
        "colour-a-spinner",
        givens=(sectors, value),
        text=f"This spinner has {sectors} equal parts. "
        f"Make each red or blue, so that the probability of red is {value}.",
        parts=(
            number("How many parts are red?", red, top),
            number("How many are blue?", sectors - red),
        ),
        working=(f"{value} of {sectors} = {red}, and {sectors} − {red} = {sectors - red}.",),
        figure=spinner([""] * sectors, radius=48),
        hint=hint,
    )


@aimed_at("P4", "7.SP.C.7")
def fill_a_bag(s: QuestionContext) -> Question:
    value = s.rng.pick(_SHARES[1:])
    size = value.denominator * s.rng.pick((4, 5, 6, 7))
    red, blue = int(value * size), int((1 - value) * size)
    had = s.rng.pick(range(2, red - 1)) if s.level == 3 else 0
    hint = "The reds are a fraction of all the counters, not of the blue ones."
    of_blue = Mistake(value * blue, "Gave odds, not a chance", hint)
    return Question(
        "fill-a-bag",
        givens=(had, blue, value),
        text=f"A bag holds {f'{had} red and ' if had else ''}{blue} blue counters. "
        f"Add red ones, so that the probability of red is {value}.",
        parts=(number("How many red counters must you add?", red - had, of_blue),),
        working=(
            f"The blues must be {1 - value} of the bag, so it holds {blue} ÷ {1 - value} = {size}.",
            f"{size} − {blue}{f' − {had}' if had else ''} = {red - had}.",
        ),
        hint="What fraction of the bag will be blue?",
    )


@aimed_at("P2", "7.SP.C.6")
def set_the_points(s: QuestionContext) -> Question:
    ways, sets = s.rng.pick((5, 7, 11, 13)), s.rng.pick((1, 2, 3))
    game, each, points = s.game, ways * sets, s.rng.pick((3, 4, 6, 8, 9))
    return Question(
        "price-a-score",
        givens=(ways, sets, points),
        text=f"A new chart gives {a(game.main)} with probability {ways}/36, and has no other "
        f"score. A team should average {each * points} points in "
        f"{counted(36 * sets, game.turn_word)}.",
        parts=(
            number(f"How many {plural(game.main)} should it expect?", each),
            number(f"How many points should {a(game.main)} be worth?", points),
        ),
        working=(f"{ways}/36 of {36 * sets} = {each}.", f"{each * points} ÷ {each} = {points}."),
        hint="Find the expected number. Then share out the points.",
    )


@aimed_at("P2", "P3", "7.SP.C.7")
def judge_a_test(s: QuestionContext) -> Question:
    game, times, expected = s.game, s.rng.pick((3, 4, 5, 8)), s.rng.pick(range(20, 51, 5))
    turns, wrong = times * expected, bool(s.rng.below(2))
    margin = ordinary(Fraction(1, times), turns)[1] - expected
    gap = margin + s.rng.pick((5, 6, 7)) if wrong else s.rng.pick(range(2, margin))
    seen, hint = expected + gap * s.rng.pick((1, -1)), "How far is it from the expected number?"
    mistake = "" if wrong else "Expected an exact count"
    return Question(
        "test-a-design",
        givens=(times, expected, seen),
        text=f"Jo makes a spinner that should give {a(game.main)} with probability 1/{times}. "
        f"She tests it with {turns} spins, and gets {counted(seen, game.main)}. "
        f"A count within {margin} of the expected number is no surprise.",
        parts=(
            number("How many should she expect?", expected),
            yes_or_no("Does the test suggest that her spinner is wrong?", wrong, hint, mistake),
        ),
        working=(
            f"1/{times} of {turns} = {expected}. "
            f"So {expected - margin} to {expected + margin} is no surprise.",
        ),
        hint="Find that fraction of the trials.",
    )


@aimed_at("P7", "P8")
def can_it_be_done(s: QuestionContext) -> Question:
    can = bool(s.rng.below(2))
    times = s.rng.pick((8, 24, 27, 54, 72) if can else (10, 15, 16, 20, 48))
    plan = f"1/{times} = {Plan.for_chance(Fraction(1, times)).working}." if can else ""
    hint = "Three dice have 216 outcomes. Would a whole number of them score?"
    return Question(
        "can-three-dice",
        givens=(times,),
        text="A chart may roll two dice, and then one more die.",
        parts=(yes_or_no(f"Can it give a probability of exactly 1/{times}?", can, hint),),
        working=(plan or f"There are 216 outcomes, and {times} does not go into 216.",),
    )


@aimed_at(*DESIGNING)
def reason(s: QuestionContext) -> Question:
    if s.level == 3:
        return why_not_sevenths(s)
    if s.level == 2:
        return why(
            "why-no-proof",
            text="Ali's chart should score 9 times in 36 rolls. He tests it, and it scores exactly "
            "9 times. Does that prove that it is right? How could he be sure?",
            full="No: a slightly wrong chart could score 9 by luck. He should count its outcomes.",
            partial="Says that it could be luck, or says to count outcomes, but not both.",
        )
    many, few = s.rng.pick(((2, 3, 12), (2, 11, 12))), s.rng.pick((6, 7, 8))
    return why(
        "why-one-total",
        text=f"With two dice, Sam scores on {listed(many, 'or')}. Ali scores only on {few}. "
        "Why does Ali score more often?",
        full=f"Ali has {ways_of([few])} of the 36 outcomes, and Sam has only {ways_of(many)}.",
        partial="Says that middle totals come up more, without counting outcomes.",
        starter="Ali scores more often because he has",
        bank=("outcomes", "totals", "probability"),
    )


EDITION_2 = Edition(
    support=(colour_a_spinner, add_a_total, hit_a_target, judge_a_test, reason),
    core=(
        hit_a_target,
        tune_a_club,
        fill_a_bag,
        choose_the_faces,
        set_the_points,
        judge_a_test,
        reason,
    ),
    stretch=(
        tune_a_club,
        fill_a_bag,
        choose_the_totals,
        set_the_points,
        judge_a_test,
        can_it_be_done,
        reason,
    ),
    exit=exit_question,
    chart_for=(),
    example=example,
    seeds={
        colour_a_spinner: "spinner",
        add_a_total: "add",
        hit_a_target: "target",
        judge_a_test: "test",
        reason: "why",
        tune_a_club: "tune",
        fill_a_bag: "bag",
        choose_the_faces: "faces",
        set_the_points: "points",
        choose_the_totals: "totals",
        can_it_be_done: "can",
    },
)
