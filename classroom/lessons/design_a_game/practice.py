"""Working back from a probability to the spinner, the bag or the prize."""

from fractions import Fraction
from itertools import repeat

from classroom.exercises.questions.boxes import aimed_at, different, explain, number, why
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import Skill, Skills
from classroom.figures.figures import table
from classroom.figures.models import bar
from classroom.lessons.shared.bags import proper_fractions
from classroom.rules.wording.words import counted

DESIGNING, EXPECTED = ("P3", "P4", "7.SP.C.7"), ("P2", "7.SP.C.6")
_TOP = "Took the top of the fraction as the count"


def _target(s: QuestionContext) -> Fraction:
    return s.rng.pick(proper_fractions(*((3, 4, 5), (4, 5, 8, 10), (8, 12, 15, 20))[s.level - 1]))


def _in_parts(whole: int, share: Fraction) -> tuple[str, str]:
    part = whole // share.denominator
    return (
        f"Find one part: {whole} ÷ {share.denominator} = {part}.",
        f"Take {counted(share.numerator, 'part')}: {part} × {share.numerator} = {whole * share}.",
    )


@aimed_at(*DESIGNING)
def colour_it(s: QuestionContext) -> Question:
    red = _target(s)
    sectors = red.denominator * s.rng.pick((2, 3, 4))
    slip = Mistake(red.numerator, _TOP, "Find that fraction of all the sections.")
    return Question(
        "red-sections",
        givens=(sectors, red),
        text=f"A fair spinner has {sectors} equal sections. The probability of red must be {red}.",
        parts=(number("How many sections must be red?", sectors * red, slip),),
        working=_in_parts(sectors, red),
        figure=bar([""] * sectors) if s.level == 1 else None,
    )


@aimed_at(*DESIGNING)
def raffle(s: QuestionContext) -> Question:
    win = _target(s)
    tickets = win.denominator * s.rng.pick((5, 6, 8, 10) if s.level == 1 else (10, 15, 20, 25, 30))
    winners = tickets * win
    slips = (
        Mistake(winners, "Gave the opposite", "That is how many must win."),
        Mistake(tickets - win.numerator, _TOP, "Find that fraction of all the tickets first."),
        Mistake(
            tickets - tickets // win.denominator,
            "Took only one part",
            "Look at the top of the fraction.",
        ),
    )
    box = number("How many tickets must lose?", tickets - winners)
    return Question(
        "losing-tickets",
        givens=(tickets, win),
        text=f"There are {tickets} raffle tickets in a box. "
        f"The probability of winning must be {win}.",
        parts=(number(box.label, box.value, *slips[: 3 if win.numerator > 1 else 2]),),
        working=(
            *_in_parts(tickets, win),
            f"The rest lose: {tickets} − {winners} = {tickets - winners}.",
        ),
        figure=bar([*"W" * win.numerator, *"L" * (win.denominator - win.numerator)], tickets)
        if s.level == 1
        else None,
        solved=table(("Tickets", "Win", "Lose"), [(tickets, winners, tickets - winners)]),
    )


def hinge(s: QuestionContext) -> Question:
    return next(
        it
        for it in map(raffle, repeat(s))
        if isinstance(box := it.parts[0], Number) and box.mistakes[2:]
    )


@aimed_at(*DESIGNING)
def add_reds(s: QuestionContext) -> Question:
    red = _target(s)
    parts = red.denominator - red.numerator
    blue = parts * s.rng.pick(range(2, 7))
    hint = "The red ones are a fraction of all the counters, not of the blue ones."
    each = blue // parts
    return Question(
        "reds-to-add",
        givens=(blue, red),
        text=f"A bag holds {blue} blue counters. Amy wants the probability of red to be {red}.",
        parts=(
            number(
                "How many red counters must she add?",
                each * red.numerator,
                Mistake(blue * red, "Gave odds, not a chance", hint),
            ),
        ),
        working=(
            f"Find the fraction that will be blue: 1 − {red} = {1 - red}.",
            f"Find one part: {blue} ÷ {parts} = {each}.",
            f"Find the red parts: {each} × {red.numerator} = {each * red.numerator}.",
        ),
    )


@aimed_at("P8", "7.SP.C.8")
def second_step(s: QuestionContext) -> Question:
    first, faces = s.rng.pick(proper_fractions(3, 4, 5, 8)), s.rng.pick(range(1, 6))
    sides = s.rng.pick((6, 8, 10, 12))
    win = first * Fraction(faces, sides)
    return Question(
        "second-step",
        givens=(first, sides, win),
        text=f"A player gets to a final spin with probability {first}. "
        f"That spinner has {sides} equal "
        f"sections. The probability of winning the whole game must be {win}.",
        parts=(number("How many of the sections must win?", faces),),
        working=(
            f"Divide, to find the second branch: {win} ÷ {first} = {Fraction(faces, sides)}.",
            f"Find that fraction of the sections: {Fraction(faces, sides)} of {sides} = {faces}.",
        ),
    )


@aimed_at(*EXPECTED)
def stall_profit(s: QuestionContext) -> Question:
    """Support is asked for each step."""
    odds, price = s.rng.pick((4, 5) if s.level == 1 else (5, 6, 8, 10)), s.rng.pick((1, 2))
    wins = s.rng.pick(range(3, 11) if s.level == 1 else range(10, 31, 5))
    prize, plays = s.rng.pick(range(price + 1, odds * price)), wins * odds
    paid, profit = wins * prize, plays * price - wins * prize
    slip = Mistake(paid, "Gave the prizes, not the profit", "That is what the stall pays out.")
    steps = [number("How many wins should it expect?", wins)] if s.level == 1 else []
    return Question(
        "fair-day-profit",
        givens=(price, odds, prize, plays),
        text=f"A game at a fair costs £{price}. "
        f"The probability of winning is 1/{odds}, and a winner "
        f"gets £{prize}. The stall has {plays} players.",
        parts=(*steps, number("How many pounds of profit should the stall expect?", profit, slip)),
        working=(
            f"Find the expected wins: {plays} ÷ {odds} = {wins}.",
            f"Find what the stall pays out: {wins} × {prize} = {paid}.",
            f"Take that from what it is paid: {plays} × {price} − {paid} = {profit}.",
        ),
        figure=bar(["Win", *[""] * (odds - 1)], plays) if s.level == 1 else None,
    )


@aimed_at(*EXPECTED, "P8")
def set_the_prize(s: QuestionContext) -> Question:
    first, second = different(s.rng, (2, 3, 4, 5), 2)
    price, wins = s.rng.pick((1, 2, 3)), s.rng.pick((5, 10, 20))
    prize, plays = s.rng.pick(range(price + 1, price * first * second)), wins * first * second
    profit = plays * price - wins * prize
    return Question(
        "set-the-prize",
        givens=(price, first, second, plays, profit),
        text=f"A game costs £{price}. A player spins two fair spinners, and wins if both show a 1. "
        "One "
        f"is numbered 1 to {first}, and the other 1 to {second}. "
        f"From {plays} games, the stall wants "
        f"to expect a profit of £{profit}.",
        parts=(number("How many pounds should the prize be?", prize),),
        working=(
            f"Find the expected wins: 1/{first} × 1/{second} × {plays} = {wins}.",
            f"Find what the stall can pay out: {plays} × {price} − {profit} = {wins * prize}.",
            f"Share it between the winners: {wins * prize} ÷ {wins} = {prize}.",
        ),
    )


@aimed_at(*DESIGNING)
def cannot_be_done(s: QuestionContext) -> Question:
    odds = s.rng.pick((2, 3) if s.level == 1 else (3, 4, 5, 6))
    sectors = s.rng.pick(it for it in range(odds + 2, 5 + 6 * s.level) if it % odds)
    question = why(
        "why-no-such-spinner",
        givens=(sectors, odds),
        text=f"A spinner has {sectors} equal sections. Lee wants to colour some of them, so that "
        f"the probability of red is 1/{odds}. Explain why he cannot.",
        full=f"He needs 1/{odds} of {sectors} sections, and that is not a whole number.",
        partial="Tries some numbers of red sections, with no reason that covers them all.",
    )
    return explain(s, question, "He cannot share", "whole number", "equally")


SKILLS = Skills(
    taught={
        "spinner": Skill("Design a spinner", colour_it, letter="a", demand=1, levels=(1, 2)),
        "raffle": Skill(
            "Design a raffle", raffle, letter="b", demand=1, method=("Finds how many must win.",)
        ),
        "bag": Skill(
            "Fill a bag",
            add_reds,
            letter="e",
            demand=2,
            levels=(2, 3),
            method=("Finds what share is blue.",),
        ),
        "second": Skill(
            "Design a second step",
            second_step,
            letter="h",
            demand=3,
            levels=(3,),
            method=("Divides by the first probability.",),
        ),
    },
    exam={
        "profit": Skill(
            "Expected profit",
            stall_profit,
            letter="k",
            demand=2,
            method=("Finds what the stall pays out.", "Finds what the stall is paid."),
        ),
        "prize": Skill(
            "Set a prize",
            set_the_prize,
            letter="g",
            demand=3,
            levels=(3,),
            method=(
                "Finds the probability of a win.",
                "Finds the expected wins.",
                "Finds what the stall can pay out.",
            ),
        ),
    },
    written=cannot_be_done,
    hinge=hinge,
    homework=(
        {"spinner": 3, "raffle": 2},
        {"raffle": 2, "spinner": 2, "bag": 2, "profit": 1},
        {"raffle": 1, "bag": 2, "second": 2, "prize": 1},
    ),
    starter=("spinner", "raffle", "bag"),
)
