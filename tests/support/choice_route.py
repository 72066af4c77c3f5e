"""Edition 2 of lesson 7, answered from the page alone by playing out every ending."""

import re
from fractions import Fraction
from statistics import mean

from chance_routes import on, tokens
from second_route import numbers, sectors, solves, yes
from tree_route import totals


def choices(q):
    """The points of each equally likely outcome, by the choice's name."""
    if not q.chart:
        found = re.findall(r"‘(\w+)’ scores (\d+) with probability (\d+/\d+)", q.text)
        return {name: [int(n) * it for it in tokens(Fraction(p))] for name, n, p in found}
    (faces, safe), (wanted, bold) = (rule.split("scores") for _, rule in q.chart.rows)
    return {
        "Safe": [numbers(safe)[0] * (face in totals(faces)) for face in range(1, 7)],
        "Bold": [numbers(bold)[0] * it for it in tokens(on(totals(wanted)))],
    }


def average(values):
    return mean(map(Fraction, values))


def lead(q):
    return -sum(map(int, re.findall(r"(\d+) points? behind", q.text)))


def wins(points, ahead):
    return average(Fraction((it + ahead > 0) + (it + ahead >= 0), 2) for it in points)


def best(values):
    assert len({*values.values()}) == 2
    return max(values, key=values.get)


@solves("season-of-choices")
def _(game, q, sheet):
    return [average(it) * numbers(q.text)[-1] for it in choices(q).values()]


@solves("expected-of-choices")
def _(game, q, sheet):
    means = {name: average(it) for name, it in choices(q).items()}
    return [*means.values(), best(means)]


@solves("last-go-tree")
def _(game, q, sheet):
    (points,) = choices(q).values()
    scores = average(map(bool, points))
    values = {"Scores": scores, "Misses": 1 - scores, "Win": Fraction(1, 2)}
    asked = re.findall(r"(Scores|Misses|Win)[^:;]*: box (\w)", q.figure.alt)
    return [
        *(values[name] for name, _ in sorted(asked, key=lambda it: it[1])),
        wins(points, lead(q)),
    ]


@solves("last-go", "points-or-winning")
def _(game, q, sheet):
    means = {name: average(it) for name, it in choices(q).items()}
    chances = {name: wins(it, lead(q)) for name, it in choices(q).items()}
    assert best(means) != best(chances) or (q.kind, sheet.level) == ("last-go", 2)
    return [best(means), *chances.values(), best(chances)]


@solves("two-break-evens")
def _(game, q, sheet):
    safe, worth = choices(q)["Safe"], numbers(q.text)[-1]
    assert worth + lead(q) > 0
    return [average(safe) / worth, wins(safe, lead(q))]


@solves("two-goes-left")
def _(game, q, sheet):
    safe, bold = choices(q).values()
    plan_a = average(wins(safe, lead(q) + first) for first in safe)
    return [plan_a, average(wins(safe if first else bold, lead(q) + first) for first in bold)]


@solves("prize-wheel")
def _(game, q, sheet):
    prize = average(sectors(q.figure)[0])
    return [prize, yes(prize > numbers(q.text)[0])]


@solves("fair-prize")
def _(game, q, sheet):
    (labels,), (cost,) = sectors(q.figure), numbers(q.text)
    return [x for x in range(99) if average(it.replace("x", str(x)) for it in labels) == cost]


@solves("unequal-sudden-death")
def _(game, q, sheet):
    town, city = map(tokens, numbers(q.text))
    rounds = ["Town" if one else "City" if other else "" for one in town for other in city]
    ended = [it == "Town" for it in rounds if it]
    endless = "in the end" in q.parts[1].label
    second = average(ended) if endless else average(it == "" for it in rounds)
    return [average(it == "City" for it in rounds), second]
