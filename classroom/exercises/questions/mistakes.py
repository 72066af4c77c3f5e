"""The usual mistakes that several questions share."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from classroom.exercises.questions.parts import Mistake
from classroom.odds.paths import Step
from classroom.rules.game import every_throw


def end_slip(event: str, end: int, ways: int, total: int) -> Mistake:
    """Return the mistake of counting 10 in ‘more than 10’, or the like. That count is `ways`."""
    hint = f"Does ‘{event}’ take in {end} itself?"
    return Mistake(Fraction(ways, total), "Took the end of the range the wrong way", hint, total)


def opposite(value: Fraction) -> Mistake:
    return Mistake(1 - value, "Gave the opposite", "That is the opposite. The two add up to 1.")


def odds_slip(ways: int, total: int) -> Mistake:
    hint = "You compared the ways for with the ways against. Compare them with all the ways."
    return Mistake(Fraction(ways, total - ways), "Gave odds, not a chance", hint, total - ways)


def equally_likely(kinds: int, wanted: int = 1) -> Mistake:
    hint = "They are not equally likely. Count how many there are of each."
    return Mistake(Fraction(wanted, kinds), "Took the outcomes as equally likely", hint, kinds)


def missed_route(value: Fraction | int) -> Mistake:
    return Mistake(value, "Missed a route", "There is more than one route. Have you got them all?")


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


def every_follow_up_scores(value: Fraction | int, hint: str) -> Mistake:
    return Mistake(value, "Took every follow-up roll as a score", hint)


def added_chances(*chances: Fraction) -> Mistake:
    hint = "One thing must happen and then another. That is rarer than either, so do not add."
    return Mistake(sum(chances), "Added along a branch", hint)


def added_along(steps: Iterable[Step]) -> Mistake:
    return added_chances(*(step.chance for step in steps))
