"""Edition 2's tree questions, answered from the page alone by listing equally likely outcomes."""

import re
from fractions import Fraction
from itertools import product

import brute
from second_route import numbers, solves, yes


def totals(words):
    found = numbers(words)
    return set(range(found[0], found[1] + 1)) if " to " in words else set(found)


def from_chart(chart):
    """For every throw of three dice: how the first roll went, and whether it ends in a score."""
    (scoring, _), (earning, follow_up), _ = chart.rows
    needs = totals(re.search("one die: (.*?) gives", follow_up)[1])
    return [
        (
            first := 0 if a + b in totals(scoring) else 1 if a + b in totals(earning) else 2,
            not first or (first == 1 and c in needs),
        )
        for a, b, c in product(range(1, 7), repeat=3)
    ]


def from_spinner(question):
    sectors = re.search(r"sectors: ([WBL, ]+)", question.figure.alt)[1].split(", ")
    red, blue = numbers(question.text)[:2]
    return [
        ("WBL".index(sector), sector == "W" or (sector == "B" and counter))
        for sector, counter in product(sectors, [True] * red + [False] * blue)
    ]


def share(outcomes, first=None, scores=None):
    fits = (first in (None, its) and scores in (None, scored) for its, scored in outcomes)
    return Fraction(sum(fits), len(outcomes))


def counts(outcomes, question):
    turns = numbers(question.text)[-1]
    assert f"{share(outcomes, 2) * turns})" in question.figure.alt  # the branch that is filled in
    branches = ((0, None), (1, None), (1, True), (1, False))
    return [*(turns * share(outcomes, *it) for it in branches), share(outcomes, scores=True)]


@solves("club-first-roll")
def _(game, q, sheet):
    return [share(from_chart(q.chart), first) for first in (0, 1)]


@solves("club-counts")
def _(game, q, sheet):
    return counts(from_chart(q.chart), q)


@solves("spinner-counts")
def _(game, q, sheet):
    return counts(from_spinner(q), q)


@solves("club-tree")
def _(game, q, sheet):
    every = from_chart(q.chart)
    again = [outcome for outcome in every if outcome[0] == 1]
    return [*(share(every, n) for n in range(3)), share(again, 1, True), share(again, 1, False)]


@solves("club-routes", "spinner-routes")
def _(game, q, sheet):
    every = from_chart(q.chart) if q.chart else from_spinner(q)
    if q.parts[1].label.startswith("P(no "):
        return [share(every, scores=True), share(every, scores=False)]
    return [share(every, 1, True), share(every, scores=True)]


@solves("our-game")
def _(game, q, sheet):
    (event,) = [it for it in game.points if f" {it.replace('_', ' ')} is " in q.text]
    chance, given = numbers(q.text.partition(" is ")[2])[0], numbers(q.text.rpartition(". ")[2])[0]
    assert chance == brute.event_chance(game, event)
    return [given / chance if "expects" in q.text else given * chance]


@solves("after-a-run")
def _(game, q, sheet):
    return [yes(not re.search("(more|less) likely", q.text))]


@solves("two-clubs")
def _(game, q, sheet):
    def scoring_throws(row):
        at_once, again, faces = (int(cell.partition("/")[0]) for cell in row[1:])
        throws = product(range(36), range(6))
        return sum(n < at_once or (n < at_once + again and m < faces) for n, m in throws)

    town, city = (Fraction(scoring_throws(row), 216) for row in q.figure.rows)
    assert town != city
    return [town, city, "Town" if town > city else "City"]


@solves("missing-branch")
def _(game, q, sheet):
    at_once, again, _ = (Fraction(int(n), 36) for n in re.findall(r"(\d+) in 36", q.figure.alt))
    tried = (Fraction(faces, 6) for faces in range(7))
    (found,) = [p for p in tried if at_once + again * p == numbers(q.text)[0]]
    return [found, 1 - found]


@solves("any-second-roll")
def _(game, q, sheet):
    at_once, again = numbers(q.text)
    tried = [at_once + again * Fraction(faces, 6) for faces in range(7)]
    return [min(tried), max(tried)]


@solves("one-die-routes")
def _(game, q, sheet):
    words = re.search(r"\. An? (.*?) gives.* On an? (.*?) you.* then an? (.*?) gives", q.text)
    scoring, earning, needs = map(totals, words.groups())
    throws = product(range(1, 7), repeat=2)
    return [Fraction(sum(a in scoring or (a in earning and b in needs) for a, b in throws), 36)]
