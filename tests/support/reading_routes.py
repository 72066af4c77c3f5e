"""What the second routes for graded skills share: reading a page, and registering a route."""

import re
from fractions import Fraction
from itertools import count

from mistake_routes import ROUTES
from second_route import SOLVERS


def route(*kinds):
    """Register a function of a question. For each box it gives the answer, or else a pair.

    The pair is the answer, and the value of each usual mistake by a few words of its name.
    """

    def register(find):
        def boxes(q):
            return [it if isinstance(it, tuple) else (it, {}) for it in find(q)]

        for kind in kinds:
            assert kind not in SOLVERS
            SOLVERS[kind] = lambda game, q, sheet: [answer for answer, _ in boxes(q)]
            ROUTES[kind] = lambda game, q, right: dict(enumerate(slips for _, slips in boxes(q)))
        return find

    return register


def read(text):
    """Every number in the text, be it whole, a fraction or a decimal."""
    found = re.findall(r"\d+/\d+|\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?", text)
    values = [Fraction(it.replace(",", "")) for it in found]
    return [int(it) if it.denominator == 1 else it for it in values]


def asked(q):
    return q.parts[-1].label


def row(q, place=0):
    return [it for cell in q.figure.rows[place][1:] for it in read(cell)]


def share(outcomes, event):
    outcomes = list(outcomes)
    return Fraction(sum(map(bool, map(event, outcomes))), len(outcomes))


def faces(chance):
    """A die that says yes with this probability."""
    return [n < chance.numerator for n in range(chance.denominator)]


def first(fits, start=0):
    """By trial: the smallest whole number that fits."""
    return next(n for n in count(start) if fits(n) or n > 100_000)


def odds(chance):
    return {"Gave odds": chance / (1 - chance)}
