"""Expected values away from the pitch, sudden death, and the order of each level's questions."""

from collections import Counter
from fractions import Fraction

from classroom.exercises.course import Edition
from classroom.exercises.questions.boxes import (
    aimed_at,
    chance,
    number,
    why,
    why_with_help,
    yes_or_no,
)
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.working import plus
from classroom.figures.spinner import spinner
from classroom.figures.tree import draw_tree, twig
from classroom.lessons.go_for_two import club_questions as clubs
from classroom.lessons.go_for_two.choices import WORTH


@aimed_at(*clubs.EXPECTED, "HSS-MD.B.5")
def prize_wheel(s: QuestionContext) -> Question:
    sectors = s.rng.pick((4, 5) if s.level == 1 else (6, 8))
    small, large = sectors * s.rng.pick((1, 2)), sectors * s.rng.pick((3, 4, 5, 6, 7))
    prizes = s.rng.shuffled([large, small, small, *[0] * (sectors - 3)])
    mean, counts = sum(prizes) // sectors, Counter(sorted(filter(None, prizes)))
    labels = ["x" if s.level == 3 and it == large else str(it) for it in prizes]
    text, hint = "A fair spinner pays the number of tokens that it stops on.", WORTH
    working = f"{plus(f'{it} × {n}/{sectors}' for it, n in counts.items())} = {mean}."
    if s.level == 3:
        return Question(
            "fair-prize",
            (sectors, small, mean),
            f"{text} One spin costs {mean}. On average, a player should neither gain nor lose.",
            (number("What must x be?", large),),
            (
                f"{sectors} spins cost {sectors} × {mean} = {sum(prizes)}.",
                f"{sum(prizes)} − {small} − {small} = {large}.",
            ),
            spinner(labels),
            "Think of one spin on each sector. What do they cost in all?",
        )
    plain = Mistake(Fraction(small + large, 3), "Ignored the frequencies", hint)
    cost = mean + s.rng.pick((-2, -1, 1, 2))
    gains = yes_or_no(
        "Does a player gain, in the long run?", mean > cost, "Compare it with the cost."
    )
    parts = number("Expected prize:", mean, plain), gains
    givens, text = (sectors, small, large, cost), f"{text} One spin costs {cost}."
    return Question("prize-wheel", givens, text, parts, (working,), spinner(labels), hint)


@aimed_at("P8")
def sudden_death(s: QuestionContext) -> Question:
    first, second = (Fraction(1, it) for it in s.rng.shuffled((2, 3, 4, 5, 6))[:2])
    theirs, again = (1 - first) * second, (1 - first) * (1 - second)
    forgot = Mistake(second, "Forgot that the first must miss", "Town must miss before that.")
    parts = [chance("P(City win in round 1) =", theirs, forgot)]
    working = [f"Town miss, and City score: {1 - first} × {second} = {theirs}."]
    if s.level == 2:
        parts.append(chance("P(a second round) =", again))
        working.append(f"Both miss: {1 - first} × {1 - second} = {again}.")
    else:
        parts.append(chance("P(Town win in the end) =", first / (1 - again)))
        working.append(
            f"A round has a winner {first} + {theirs} = {1 - again} of the time. If not, "
            "it all starts "
            f"again. So Town's share is {first} ÷ {1 - again} = {first / (1 - again)}."
        )
    (one, of), (other, among) = first.as_integer_ratio(), second.as_integer_ratio()
    reply = twig("City win", other, among, scores=True), twig("Again", among - other, among)
    root = twig("round", 1, 1, twig("Town win", one, of), twig("Miss", of - one, of, *reply))
    return Question(
        "unequal-sudden-death",
        (first, second, s.level),
        f"In each round, Town have a go and then City do. The first to score wins. Town score with "
        f"probability {first}, and City with {second}.",
        tuple(parts),
        tuple(working),
        hint="Draw one round as a tree.",
        solved=draw_tree(root, "fractions"),
    )


@aimed_at("HSS-MD.B.7")
def reason(s: QuestionContext) -> Question:
    if s.level == 1:
        return why_with_help(
            "why-one-is-enough",
            "The score is level, with one go left. Why might you choose fewer expected points?",
            "Any score wins, so extra points are worth nothing. "
            "Take the choice that scores most often.",
            "Says that it is safer, with nothing about any score being enough.",
            "When the score is level, I only need",
            *("expected value", "probability", "win"),
        )
    if s.level == 2:
        return why(
            "why-not-points",
            "A coach says: ‘Always go for the most expected points.’ Give a case where that is "
            "bad advice. Say why.",
            "Gives a lead and two choices, "
            "and shows that the one with fewer expected points wins more often.",
            "Says that it depends on the score or the time, with no case.",
        )
    return why(
        "why-they-agree",
        "You are 1 behind, with one go left. Safe scores 1 with probability p. Bold scores 2 with "
        "probability q. Overtime is even. Prove that here, more expected points means more wins.",
        "Expected points are p and 2q. P(win) is p/2 and q. Halving both keeps their order.",
        "Finds both pairs of values but does not compare them, or uses numbers only.",
    )


EDITION_2 = Edition(
    support={
        "season": clubs.over_a_season,
        "expected": clubs.expected_points,
        "wheel": prize_wheel,
        "tree": clubs.label_the_tree,
        "why": reason,
    },
    core={
        "expected": clubs.expected_points,
        "wheel": prize_wheel,
        "tree": clubs.label_the_tree,
        "decide": clubs.decide,
        "sudden death": sudden_death,
        "why": reason,
    },
    stretch={
        "decide": clubs.decide,
        "even": clubs.break_even,
        "wheel": prize_wheel,
        "two goes": clubs.two_goes_left,
        "sudden death": sudden_death,
        "why": reason,
    },
    exit=clubs.exit_question,
    chart_for=(),
    example=clubs.example,
)
