"""Expected value, and choosing by it. This goes beyond GCSE."""

from fractions import Fraction
from math import prod

from classroom.exercises.questions.boxes import (
    aimed_at,
    decimal_probability,
    decimal_value,
    explain,
    number,
    why,
)
from classroom.exercises.questions.parts import Choose, Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import Skill, Skills
from classroom.exercises.questions.working import plus, times_out
from classroom.figures.emblems import squares
from classroom.figures.figures import table
from classroom.figures.models import bar
from classroom.lessons.shared.bags import TENTHS, proper_fractions
from classroom.odds.distribution import decimal
from classroom.rules.wording.words import listed

EXPECTED, DECIDING = ("HSS-MD.A.2",), ("HSS-MD.A.2", "HSS-MD.B.5")


def _lucky_dip(s: QuestionContext) -> tuple[int, list[tuple[int, int]], str]:
    """Return how many envelopes there are, how many hold each prize, and the words."""
    size = s.rng.pick((10,) if s.level == 1 else (20, 25, 50))
    prizes = [
        (s.rng.pick((1, 2, 3)), s.rng.pick((10, 20, 50))),
        (s.rng.pick((4, 5)), s.rng.pick((2, 4, 5))),
    ]
    held = listed(f"{many} with {prize} tokens" for many, prize in prizes)
    return size, prizes, f"A box has {size} envelopes: {held}. The rest are empty."


@aimed_at(*EXPECTED)
def expected_value(s: QuestionContext) -> Question:
    size, prizes, text = _lucky_dip(s)
    total, full = sum(map(prod, prizes)), sum(many for many, _ in prizes)
    slips = (
        Mistake(total, "Gave the total, not the mean", "That is all the envelopes together."),
        Mistake(Fraction(total, full), "Left out the empty ones", "The empty envelopes count too."),
        Mistake(
            Fraction(sum(it for _, it in prizes), 2),
            "Ignored the frequencies",
            "Are the prizes equally likely?",
        ),
    )
    mean = Fraction(total, size)
    box = decimal_value("Work out the mean number of tokens in an envelope.", mean, *slips)
    letters = [prize for many, prize in prizes for _ in range(many)] + [0] * (size - full)
    return Question(
        "envelopes",
        givens=(size, *prizes[0], *prizes[1]),
        text=text,
        parts=(box,),
        working=(
            f"Add up all the tokens: {plus(map(times_out, prizes))} = {total}.",
            f"Share them between all the envelopes: {total} ÷ {size} = {decimal(mean)}.",
        ),
        figure=squares(letters, across=5) if s.level == 1 else None,
        solved=table(
            ("Tokens", *(it for _, it in prizes), 0),
            [("Envelopes", *(it for it, _ in prizes), size - full)],
        ),
    )


@aimed_at("P2", *EXPECTED)
def over_many_goes(s: QuestionContext) -> Question:
    win = s.rng.pick(proper_fractions(*((3, 4, 5) if s.level == 1 else (5, 6, 8, 10))))
    goes, prize = (
        win.denominator * s.rng.pick((2, 3, 4, 5, 10)),
        s.rng.pick(range(2, 3 + 3 * s.level)),
    )
    wins = goes * win
    slip = Mistake(wins, "Counted, not added", "That is how many wins. What is each one worth?")
    return Question(
        "tokens-expected",
        givens=(prize, win, goes),
        text=f"A game pays {prize} tokens with probability {win}. Dev plays it {goes} times.",
        parts=(number("How many tokens should he expect?", wins * prize, slip),),
        working=(
            f"Find the expected wins: {win} of {goes} = {wins}.",
            f"Multiply by the prize: {wins} × {prize} = {wins * prize}.",
        ),
        figure=bar([""] * win.denominator, goes, range(win.numerator)) if s.level == 1 else None,
    )


@aimed_at(*DECIDING)
def fair_prize(s: QuestionContext) -> Question:
    win = s.rng.pick(proper_fractions(5, 7, 8, 9, 10))
    cost = win.numerator * s.rng.pick(range(2, 7))
    slip = Mistake(
        cost * win, "Multiplied, to go backwards", "The prize must be more than the cost."
    )
    return Question(
        "prize-to-break-even",
        givens=(cost, win),
        text=f"A game costs {cost} tokens, and the probability of winning is {win}.",
        parts=(number("What prize makes its expected value equal to its cost?", cost / win, slip),),
        working=(
            "The expected value is the prize times its probability.",
            f"Divide: {cost} ÷ {win} = {cost / win}.",
        ),
    )


@aimed_at(*DECIDING)
def which_game(s: QuestionContext) -> Question:
    goes = s.rng.pick((12, 24) if s.level == 1 else (60, 120))
    (safe, few), (bold, more) = games = [
        (Fraction(1, s.rng.pick(odds)), s.rng.pick(prizes))
        for odds, prizes in (((2, 3), range(2, 6)), ((4, 6), range(6, 13)))
    ]
    totals = [goes * win * prize for win, prize in games]
    right = 2 if totals[0] == totals[1] else totals.index(max(totals))
    return Question(
        "which-game",
        givens=(goes, safe, few, bold, more),
        text=f"Cara will play one of these games {goes} times.",
        parts=(
            *(
                number(f"How many tokens should she expect from game {name}?", it)
                for name, it in zip("XY", totals, strict=True)
            ),
            Choose(
                "Which game is better?",
                ("X", "Y", "They are the same"),
                right,
                "Compare the two totals.",
            ),
        ),
        working=tuple(
            f"Game {name}: {goes} × {win} × {prize} = {total}."
            for name, (win, prize), total in zip("XY", games, totals, strict=True)
        ),
        figure=table(("Game", "P(win)", "Prize"), [("X", safe, few), ("Y", bold, more)]),
    )


@aimed_at("P8", "HSS-MD.B.7")
def best_chance(s: QuestionContext) -> Question:
    sure, bold = s.rng.pick(TENTHS[4:]), s.rng.pick(TENTHS[:4])
    twice, once = sure**2, 1 - (1 - bold) ** 2
    return Question(
        "two-plans",
        givens=(sure, bold),
        text="Femi needs 2 points from two quiz questions. "
        "An easy one is worth 1 point, and he gets it "
        f"right with probability {decimal(sure)}. "
        f"A hard one is worth 2, with probability {decimal(bold)}. "
        "The questions are independent.",
        parts=(
            decimal_probability("two easy questions are enough", twice),
            decimal_probability(
                "two hard questions are enough",
                once,
                Mistake(bold**2, "Found all, not at least one", "One right answer will do."),
            ),
        ),
        working=(
            f"He needs both easy ones: {decimal(sure)} × {decimal(sure)} = {decimal(twice)}.",
            "He needs at least one hard one: "
            f"1 − {decimal(1 - bold)} × {decimal(1 - bold)} = {decimal(once)}.",
        ),
    )


@aimed_at("HSS-MD.B.7")
def never_the_mean(s: QuestionContext) -> Question:
    odds, mean = s.rng.pick((2, 4, 5)), s.rng.pick(range(2, 4 * s.level + 1))
    question = why(
        "why-never-the-mean",
        givens=(odds, mean),
        text=f"A game pays {odds * mean} tokens with probability 1/{odds}, or else nothing. "
        "Its expected "
        f"value is {mean}. Jo says: "
        f"‘So I will win {mean} tokens next time.’ Explain why she is wrong.",
        full=f"One go pays {odds * mean} or nothing. {mean} is only the mean over many goes.",
        partial="Says that she cannot win that amount, without saying what it does mean.",
    )
    return explain(s, question, "In one go she can only win", "mean", "many goes")


SKILLS = Skills(
    taught={
        "goes": Skill(
            "Expected winnings",
            over_many_goes,
            letter="a",
            demand=1,
            method=("Finds the expected wins.",),
        ),
        "value": Skill(
            "Expected value", expected_value, letter="b", demand=2, method=("Totals the tokens.",)
        ),
        "prize": Skill("Break even", fair_prize, letter="g", demand=2, levels=(2, 3)),
    },
    exam={
        "games": Skill("Compare two games", which_game, letter="d", demand=2),
        "plans": Skill(
            "Points, or winning?",
            best_chance,
            letter="f",
            demand=3,
            levels=(2, 3),
            method=("Finds the probability that he gets neither right.",),
        ),
    },
    written=never_the_mean,
    hinge=expected_value,
    homework=(
        {"goes": 3, "value": 2},
        {"value": 2, "goes": 2, "prize": 2},
        {"value": 2, "goes": 1, "prize": 2, "plans": 1},
    ),
    starter=("goes", "value", "prize"),
)
