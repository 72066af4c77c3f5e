"""Short ways to make the common answer boxes, and to draw numbers that tell mistakes apart."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from fractions import Fraction
from typing import ParamSpec, TypeVar

from classroom.exercises.questions.parts import Choose, Explain, Form, Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.odds.distribution import decimal
from classroom.rules.seeded_random import SeededRandom

P = ParamSpec("P")
T = TypeVar("T")
COUNT_THE_WAYS = "How many ways are there? Out of how many in all?"
_MOST_DRAWS = 120  # part of each edition: where no numbers will do, the last are kept


def number(
    label: str,
    value: Fraction | int,
    *mistakes: Mistake,
    form: Form = "any",
    between: str = Number.between,
) -> Number:
    """Return a box for one number. A usual mistake that gives the right answer is left out."""
    wrong = tuple(mistake for mistake in mistakes if mistake.value != value)
    apart = len({(it.name, it.value) for it in wrong}) == len({it.value for it in wrong})
    return Number(label, value, form, wrong, between, ambiguous=wrong != mistakes or not apart)


def chance(
    label: str, value: Fraction, *mistakes: Mistake, between: str = Number.between
) -> Number:
    return number(label, value, *mistakes, form="fraction", between=between)


def out_of(label: str, ways: int, total: int, *mistakes: Mistake) -> Number:
    """Return a box for `ways` out of `total`. The key shows that fraction before cancelling."""
    box = chance(label, Fraction(ways, total), *mistakes, between=COUNT_THE_WAYS)
    return replace(box, worked_as=f"{ways}/{total}")


def probability(event: str, ways: int, total: int, *mistakes: Mistake) -> Number:
    """Return a box that asks in an exam's words. The key shows the fraction before cancelling."""
    label = f"Work out the probability that {event}."
    box = number(label, Fraction(ways, total), *mistakes, form="probability")
    return replace(box, worked_as=f"{ways}/{total}")


def decimal_probability(event: str, value: Fraction, *mistakes: Mistake) -> Number:
    """As `probability`, but the key shows a decimal."""
    box = probability(event, *value.as_integer_ratio(), *mistakes)
    return replace(box, worked_as=decimal(value))


def in_decimals(label: str, value: Fraction, *mistakes: Mistake) -> Number:
    asked = f"{label} Give it as a decimal." if label.endswith((".", "?")) else label
    return number(asked, value, *mistakes, form="decimal")


def decimal_value(label: str, value: Fraction, *mistakes: Mistake) -> Number:
    """Return a box that takes any form of its value. The key shows a decimal."""
    return replace(number(label, value, *mistakes), worked_as=decimal(value))


def also(box: Number, *mistakes: Mistake) -> Number:
    """Return the box with more usual mistakes, which do not affect the numbers that are drawn.

    So a released question can gain them and stay the same question.
    """
    return replace(box, mistakes=(*box.mistakes, *(it for it in mistakes if it.value != box.value)))


def tenths(rng: SeededRandom, how_many: int) -> list[Fraction]:
    """Return some different tenths. None is a half, as that would hide giving the opposite."""
    return [Fraction(it, 10) for it in rng.shuffled((1, 2, 3, 4, 6, 7, 8, 9))[:how_many]]


def different(rng: SeededRandom, pool: Iterable[T], how_many: int) -> list[T]:
    """Return different things. Each is a pick of its own, so practice can vary just one."""
    picked, pool = list[T](), list(pool)
    for _ in range(how_many):
        picked.append(rng.pick(it for it in pool if it not in picked))
    return picked


def aimed_at(*objectives: str) -> Callable[[Callable[P, Question]], Callable[P, Question]]:
    """Give a question its objectives, and draw its numbers until they tell mistakes apart."""

    def aim(make: Callable[P, Question]) -> Callable[P, Question]:
        def draw(*args: P.args, **options: P.kwargs) -> Question:
            for _ in range(_MOST_DRAWS):
                question = make(*args, **options)
                if not any(isinstance(part, Number) and part.ambiguous for part in question.parts):
                    break
            return replace(question, objectives=objectives)

        return draw

    return aim


def yes_or_no(label: str, yes: bool, hint: str, mistake: str = "") -> Choose:
    return Choose(label, ("Yes", "No"), 0 if yes else 1, hint, mistake)


def explain(s: QuestionContext, question: Question, starter: str, *bank: str) -> Question:
    """Return a written question, with a sentence starter and a word bank at support."""
    (part,) = question.parts
    assert isinstance(part, Explain)
    helped = replace(part, starter=starter, bank=bank)
    return replace(question, parts=(helped,)) if s.level == 1 else question


def why(
    kind: str,
    *,
    text: str,
    full: str,
    partial: str,
    starter: str = "",
    bank: tuple[str, ...] = (),
    givens: tuple[object, ...] = (),
) -> Question:
    """Return a written question. `full` says what earns 2 marks, and `partial` what earns 1."""
    part = Explain("Explain.", full, partial, starter, bank)
    return Question(kind, givens=givens, text=text, parts=(part,))
