"""Lessons 10 to 13, answered from the page alone by listing equally likely outcomes."""

import re
from fractions import Fraction
from itertools import permutations, product

from second_route import cells, decimals, labels, numbers, rows_of, sectors, solves, yes

REGIONS = [(True, False), (True, True), (False, True), (False, False)]  # as a diagram is read out


def share(outcomes, event):
    outcomes = list(outcomes)
    return Fraction(sum(map(event, outcomes)), len(outcomes))


def bag(text):
    found = re.findall(r"(\d+) (red|blue|green|forward|back)", text)
    return [kind for count, kind in found for _ in range(int(count))]


def and_not(things, label):
    wanted = re.search(r"P\((.*)\)", label)[1]
    return [share(things, lambda it: it == wanted), share(things, lambda it: it != wanted)]


@solves("read-the-scale")
def _(game, q, sheet):
    _, _, steps, *places = numbers(q.figure.alt)
    return [Fraction(place, steps) for place in places]


@solves("one-die")
def _(game, q, sheet):
    (n,) = numbers(q.text) or [2]
    found = share(
        range(1, 7),
        lambda it: it > n if "more" in q.text else it < n if "less" in q.text else it % n == 0,
    )
    named = {0: "Impossible", Fraction(1, 2): "Even chance", 1: "Certain"}
    return [found, named.get(found, "Likely" if 2 * found > 1 else "Unlikely")]


@solves("which-arrow")
def _(game, q, sheet):
    _, _, steps, *places = numbers(q.figure.alt)
    arrows = {Fraction(place, steps): it for it, place in zip("XYZ", places, strict=True)}
    return [arrows[and_not(bag(q.text), part.label)[0]] for part in q.parts]


@solves("spin-once")
def _(game, q, sheet):
    return and_not(sectors(q.figure)[0], q.parts[0].label)


@solves("name-picker")
def _(game, q, sheet):
    pupils, hawks = numbers(q.text)
    return and_not(["a Hawk"] * hawks + [""] * (pupils - hawks), q.parts[0].label)


@solves("take-one")
def _(game, q, sheet):
    return and_not(bag(q.text), q.parts[0].label)


@solves("missing-probability")
def _(game, q, sheet):
    known, times = sum(decimals(" ".join(q.figure.rows[0]))), sum(numbers(q.text))
    (found,) = [p for n in range(1, 100) if known + (p := Fraction(n, 100)) + times * p == 1]
    assert q.figure.header[q.figure.rows[0].index("?")].lower() in q.parts[0].label
    return [found, *(found * spins for (spins,) in labels(q)[1:])]


@solves("fill-the-bag")
def _(game, q, sheet):
    red, chance = numbers(q.text)
    (blue,) = [n for n in range(200) if Fraction(red, red + n) == chance]
    return [blue, next(n for n in range(200) if 2 * (red + n) == red + n + blue)]


def people(counts):
    return [region for region, count in zip(REGIONS, counts, strict=True) for _ in range(count)]


def on_diagram(question):
    """The names of the two events, and who is in each."""
    alt = question.figure.alt
    if alt.startswith("Venn"):
        return re.findall(r"(\w+) only", alt.lower()), people(numbers(alt))
    (_, second, *_), (first, both, only, _), (_, other, neither, _), _ = rows_of(question.figure)
    return [first.lower(), second.lower()], people(map(int, (only, both, other, neither)))


def holds(words, names):
    """Whether someone is in an event that is put in words, or in set notation."""

    def is_so(term, person):
        name = term.removeprefix("not ").removesuffix("′")
        return person[names.index(name)] == (name == term)

    terms, join = re.split(" (?:and|or|∩|∪) ", words), any if re.search(" or |∪", words) else all
    return lambda person: join(is_so(term, person) for term in terms)


def asked(part):
    if part.label.startswith("Given"):
        return ", given ".join(re.findall("bus|late", part.label)[::-1])
    return re.search(r"P\((.*)\)", part.label)[1].lower()


@solves("read-a-venn")
def _(game, q, sheet):
    names, everyone = on_diagram(q)
    return [share(everyone, holds(asked(part), names)) for part in q.parts]


@solves("dice-venn")
def _(game, q, sheet):
    face, low, high = numbers(q.text)
    totals = range(low, high + 1) if f"{low} to {high}" in q.text else (low, high)
    everyone = [(face in it, sum(it) in totals) for it in product(range(1, 7), repeat=2)]
    return [*map(everyone.count, REGIONS), share(everyone, any)]


def survey(text):
    """The only counts that fit what is told."""
    total, first, second, last = numbers(text)
    tried = ([first - n, n, second - n, total - first - second + n] for n in range(total))
    (counts,) = [it for it in tried if it[3 if "neither" in text else 1] == last]
    assert min(counts) > 0
    return counts


@solves("survey-venn")
def _(game, q, sheet):
    shown = re.findall(r": (box|\d+)", q.figure.alt)
    regions = [*zip(shown, survey(q.text), strict=True)]
    assert all(cell in ("box", str(count)) for cell, count in regions)
    return [count for cell, count in regions if cell == "box"]


@solves("pass-or-catch")
def _(game, q, sheet):
    return [share(people(survey(q.text)), any)]


@solves("two-way-table")
def _(game, q, sheet):
    shown = [cell for row in rows_of(q.figure)[1:] for cell in row[1:]]
    tried = (
        (a, b, a + b, c, d, c + d, a + c, b + d, a + b + c + d)
        for a, b, c in product(range(15), repeat=3)
        for d in [int(shown[-1]) - a - b - c]
    )
    (full,) = [
        it
        for it in tried
        if all(cell == str(n) or "box" in cell for cell, n in zip(shown, it, strict=True))
    ]
    place = 3 * ("away" in asked(q.parts[-1])) + ("lost" in asked(q.parts[-1]))
    boxes = [n for cell, n in zip(shown, full, strict=True) if "box" in cell]
    return [*boxes, Fraction(full[place], full[-1])]


@solves("exclusive")
def _(game, q, sheet):
    times, under = numbers(q.text)
    everyone = [(it % times == 0, it < under) for it in map(int, sectors(q.figure)[0])]
    return [yes(not any(map(all, everyone))), share(everyone, any)]


@solves("label-two-draws")
def _(game, q, sheet):
    draws, found = [*permutations(bag(q.text), 2)], []
    for part in q.parts[:-1]:
        first, second = re.findall("forward|back", part.label.lower())
        after = [draw[1] for draw in draws if draw[0] == first]
        found.append(Fraction(after.count(second), len(after)))
    return [*found, share(draws, lambda draw: set(draw) == {"forward"})]


@solves("back-or-not")
def _(game, q, sheet):
    things, kind = bag(q.text), re.search(r"both are (\w+)", q.text)[1]
    ways = product(things, repeat=2), permutations(things, 2)
    return [share(draws, lambda draw: set(draw) == {kind}) for draws in ways]


@solves("one-of-each")
def _(game, q, sheet):
    return [share(permutations(bag(q.text), 2), lambda draw: len(set(draw)) == 2)]


@solves("given-on-a-tree")
def _(game, q, sheet):
    turns, at_once, again, later, missed, nothing = numbers(q.figure.alt)
    assert (at_once + again + nothing, later + missed) == (turns, again)
    return [at_once + later, Fraction(later, at_once + later)][-len(q.parts) :]


@solves("given-in-a-table")
def _(game, q, sheet):
    names, everyone = on_diagram(q)
    pairs = (asked(part).split(", given ") for part in q.parts)
    return [share(filter(holds(given, names), everyone), holds(it, names)) for it, given in pairs]


@solves("friends-together")
def _(game, q, sheet):
    pupils, size = numbers(q.text)
    return [share(permutations(range(pupils), 2), lambda it: it[0] // size == it[1] // size)]


def both_among(some, total):
    return share(permutations(range(total), 2), lambda draw: max(draw) < some)


@solves("how-many-red")
def _(game, q, sheet):
    total, chance = numbers(q.text)
    return [red for red in range(total + 1) if both_among(red, total) == chance]


@solves("two-kickers")
def _(game, q, sheet):
    return [both_among(*reversed(numbers(q.text)))]


@solves("estimate-from-a-table")
def _(game, q, sheet):
    (trials, *faces), (counts,) = numbers(q.text), cells(q)
    assert sum(counts) == trials
    found = sum(counts[face - 1] for face in faces) / trials
    return [found, found * labels(q)[1][0]]


@solves("pool-the-drops")
def _(game, q, sheet):
    drops, hits = cells(q)
    return [sum(hits) / sum(drops)]


@solves("judge-a-die")
def _(game, q, sheet):
    seen, rolls, low, high = numbers(q.text)
    assert seen < high or (6 * seen - rolls) ** 2 > 4 * 5 * rolls  # over two standard deviations
    return [Fraction(rolls, 6), yes(not low <= seen <= high)]


@solves("model-a-die")
def _(game, q, sheet):
    heavy, times, *faces = numbers(q.text)
    sides = [*range(1, 7), *[heavy] * (times - 1)]
    return [share(sides, lambda it: it == heavy), share(sides, lambda it: it in faces)]


@solves("simulate-kicks")
def _(game, q, sheet):
    scoring, run = "0123456789"[: int(10 * decimals(q.text)[0])], labels(q)[1][0]
    trials = re.findall(r"\d+", q.figure.alt)
    return [int(scoring[-1]), share(trials, lambda it: bool(re.search(f"[{scoring}]" * run, it)))]


@solves("predict-sixes")
def _(game, q, sheet):
    found = Fraction(*numbers(q.text))
    return [found, found * labels(q)[1][0]]
