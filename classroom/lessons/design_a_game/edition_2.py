"""Designs away from the pitch, tests of a design, and the order of each level's questions."""

from fractions import Fraction

from classroom.exercises.course import Edition
from classroom.exercises.questions.boxes import aimed_at, number, why, why_with_help, yes_or_no
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.targets import Plan
from classroom.exercises.questions.totals import ways_of
from classroom.figures.spinner import spinner
from classroom.lessons.design_a_game import designs
from classroom.lessons.design_a_game.designs import why_not_sevenths
from classroom.odds.spread import ordinary
from classroom.rules.wording.words import a, counted, listed, plural, spoken

_SHARES = [Fraction(*it) for it in ((1, 2), (1, 3), (2, 3), (1, 4), (3, 4), (2, 5), (3, 5), (5, 6))]


@aimed_at("P4", "7.SP.C.7")
def colour_a_spinner(s: QuestionContext) -> Question:
    sectors = s.rng.pick((6, 8, 10, 12))
    value = s.rng.pick(it for it in _SHARES if not sectors % it.denominator)
    red, hint = value * sectors, "Find that fraction of all the parts."
    top = Mistake(value.numerator, "Took the top of the fraction as the count", hint)
    return Question(
        "colour-a-spinner",
        (sectors, value),
        f"This spinner has {sectors} equal parts. Make each red or blue, so that P(red) = {value}.",
        (number("Number of red parts:", red, top), number("Number of blue parts:", sectors - red)),
        (f"{value} of {sectors} = {red}, and {sectors} − {red} = {sectors - red}.",),
        spinner([""] * sectors, radius=48),
        hint,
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
        (had, blue, value),
        f"A bag holds {f'{had} red and ' if had else ''}{blue} blue counters. "
        f"Add red ones, so that P(red) = {value}.",
        (number("Red counters to add:", red - had, of_blue),),
        (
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
        (ways, sets, points),
        f"A new chart has P({spoken(game.main)}) = {ways}/36, and no other score. "
        f"A team should average {each * points} points in {counted(36 * sets, game.turn_word)}.",
        (
            number(f"Expected number of {plural(game.main)}:", each),
            number(f"Points for {a(game.main)}:", points),
        ),
        (f"{ways}/36 of {36 * sets} = {each}.", f"{each * points} ÷ {each} = {points}."),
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
        (times, expected, seen),
        f"Jo makes a spinner that should have P({spoken(game.main)}) = 1/{times}. "
        f"She tests it with {turns} spins, and gets {counted(seen, game.main)}. "
        f"A count within {margin} of the expected number is no surprise.",
        (
            number("Expected number:", expected),
            yes_or_no("Does the test suggest that her spinner is wrong?", wrong, hint, mistake),
        ),
        (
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
        (times,),
        "A chart may roll two dice, and then one more die.",
        (yes_or_no(f"Can it give a probability of exactly 1/{times}?", can, hint),),
        (plan or f"There are 216 outcomes, and {times} does not go into 216.",),
    )


@aimed_at(*designs.DESIGNING)
def reason(s: QuestionContext) -> Question:
    if s.level == 3:
        return why_not_sevenths(s)
    if s.level == 2:
        return why(
            "why-no-proof",
            "Ali's chart should score 9 times in 36 rolls. He tests it, and it scores exactly 9 "
            "times. Does that prove that it is right? How could he be sure?",
            "No: a slightly wrong chart could score 9 by luck. He should count its outcomes.",
            "Says that it could be luck, or says to count outcomes, but not both.",
        )
    many, few = s.rng.pick(((2, 3, 12), (2, 11, 12))), s.rng.pick((6, 7, 8))
    return why_with_help(
        "why-one-total",
        f"With two dice, Sam scores on {listed(many, 'or')}. Ali scores only on {few}. "
        "Why does Ali score more often?",
        f"Ali has {ways_of([few])} of the 36 outcomes, and Sam has only {ways_of(many)}.",
        "Says that middle totals come up more, without counting outcomes.",
        "Ali scores more often because he has",
        *("outcomes", "totals", "probability"),
    )


EDITION_2 = Edition(
    support={
        "spinner": colour_a_spinner,
        "add": designs.add_a_total,
        "target": designs.hit_a_target,
        "test": judge_a_test,
        "why": reason,
    },
    core={
        "target": designs.hit_a_target,
        "tune": designs.tune_a_club,
        "bag": fill_a_bag,
        "faces": designs.choose_the_faces,
        "points": set_the_points,
        "test": judge_a_test,
        "why": reason,
    },
    stretch={
        "tune": designs.tune_a_club,
        "bag": fill_a_bag,
        "totals": designs.choose_the_totals,
        "points": set_the_points,
        "test": judge_a_test,
        "can": can_it_be_done,
        "why": reason,
    },
    exit=designs.exit_question,
    chart_for=(),
    example=designs.example,
)
