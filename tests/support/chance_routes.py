"""Edition 2 of lessons 3, 5, 6 and 9, answered from the page alone by listing outcomes."""

import re
from collections import Counter
from fractions import Fraction
from itertools import count, product

from second_route import decimals, numbers, rows_of, sectors, solves, yes
from tree_route import from_chart, totals

THROWS = list(product(range(1, 7), repeat=2))
RULES = {"Add": lambda a, b: a + b, "Multiply": lambda a, b: a * b, "Take": lambda a, b: abs(a - b)}


def share(outcomes, happens):
    outcomes = list(outcomes)
    return Fraction(sum(bool(happens(one)) for one in outcomes), len(outcomes))


def on(wanted):
    return share(THROWS, lambda throw: sum(throw) in wanted)


def scoring_totals(text):
    return totals(re.search(r" (?:on|total is) (\d[^.]*)\.", text)[1])


def tokens(chance):
    """Equally likely outcomes with this chance of success."""
    return [n < chance.numerator for n in range(chance.denominator)]


def none_and_some(*chances):
    some = share(product(*map(tokens, chances)), any)
    return [1 - some, some]


@solves("fill-the-space", "two-spinners")
def _(game, q, sheet):
    rule = RULES[re.search("Add|Multiply|Take", q.text)[0]]
    down, across = (
        [[*map(int, one)] for one in sectors(q.figure)]
        if "Spin" in q.text
        else (numbers(q.text)[:6], range(1, 7))
    )
    scores = [rule(a, b) for a, b in product(down, across)]
    if q.in_figure:
        cells = [cell for _, *row in rows_of(q.figure)[1:] for cell in row]
        assert all(
            cell in (str(it), cell * ("box" in cell))
            for cell, it in zip(cells, scores, strict=False)
        )
    first = (
        [it for cell, it in zip(cells, scores, strict=False) if "box" in cell]
        if q.in_figure
        else [len(scores)]
    )
    (wanted,), more = numbers(q.parts[-1].label), "more" in q.parts[-1].label
    return [*first, share(scores, lambda it: it >= wanted if more else it == wanted)]


@solves("coin-and-spinner")
def _(game, q, sheet):
    (least,), side = numbers(q.text), "HT"["tails" in q.text]
    cells = [cell for _, *row in rows_of(q.figure)[1:] for cell in row]
    return [share(cells, lambda cell: cell[0] == side and int(cell[1:]) >= least)]


@solves("club-line", "one-go")
def _(game, q, sheet):
    wanted = scoring_totals(q.text)
    return [on(wanted), on({*range(13)} - wanted)]


@solves("event-in-words")
def _(game, q, sheet):
    (n,) = numbers(q.text)
    tests = {
        "less": n.__gt__,
        "more": n.__lt__,
        "least": n.__le__,
        "multiple": lambda t: t % n == 0,
    }
    return [on({*filter(tests[re.search("|".join(tests), q.text)[0]], range(13))})]


@solves("who-is-favoured")
def _(game, q, sheet):
    ava, ben = (on(numbers(words)) for words in q.text.split("Ben"))
    return [ava, ben, "Ava" if ava > ben else "Ben" if ben > ava else "Neither: it is fair"]


@solves("find-the-total")
def _(game, q, sheet):
    ranges = {n: range(n, 13) if "more" in q.text else range(n + 1) for n in range(2, 13)}
    return [n for n, wanted in ranges.items() if on(wanted) == numbers(q.text)[0]]


@solves("any-dice")
def _(game, q, sheet):
    counts = Counter(map(sum, product(range(1, numbers(q.text)[1] + 1), repeat=2)))
    (best, ways), (_, fewer) = counts.most_common(2)
    assert ways > fewer
    return [best, Fraction(ways, counts.total())]


@solves("win-on-totals")
def _(game, q, sheet):
    return [on(numbers(q.text))]


@solves("plot-a-run")
def _(game, q, sheet):
    columns = re.findall(
        r"(\d+) trials, successes (.*?), relative frequency (box|[\d.]+\d)", q.figure.alt
    )
    found = [
        Fraction(seen) * int(trials) if "box" in hits else Fraction(int(hits), int(trials))
        for trials, hits, seen in columns
        if "box" in hits + seen
    ]
    assert all(found[place] in q.figure.scale.levels for place in q.figure.scale.places)
    return found + found[-1:] * (len(q.parts) > len(found))


@solves("drawing-pin", "spinner-trials")
def _(game, q, sheet):
    (trials, hits), (more,) = numbers(q.text), numbers(q.parts[1].label)
    return [Fraction(hits, trials), Fraction(hits * more, trials)]


@solves("hidden-bag")
def _(game, q, sheet):
    size, trials, hits = numbers(q.text)
    return [Fraction(hits, trials), Fraction(hits * size, trials)]


@solves("bag-backwards")
def _(game, q, sheet):
    blue, trials, hits = numbers(q.text)
    return [red for red in range(200) if red * trials == hits * (red + blue)]


@solves("pooled")
def _(game, q, sheet):
    (_, *sizes), (name, *results) = q.figure.rows
    sizes, results = [*map(int, sizes)], [*map(Fraction, results)]
    hits = sum(
        it * (1 if name == "Successes" else n) for it, n in zip(results, sizes, strict=False)
    )
    most = [q.figure.header[1 + sizes.index(max(sizes))]] * (name == "Successes")
    return [*most, hits, hits / sum(sizes)]


@solves("is-it-a-surprise", "test-a-design")
def _(game, q, sheet):
    chance, trials, seen, margin = numbers(q.text.partition("probability")[2])
    deviation = float(trials * chance * (1 - chance)) ** 0.5
    assert 0 <= seen <= trials and 2 * deviation - 1e-9 <= margin < 2 * deviation + 1
    assert abs(seen - trials * chance) != margin
    return [trials * chance, yes(abs(seen - trials * chance) > margin)]


@solves("a-season")
def _(game, q, sheet):
    matches = [n for n, times in enumerate(q.figure.rows[0][1:]) for _ in range(int(times))]
    assert len(matches) == numbers(q.text)[0]
    return [share(matches, lambda n: n >= numbers(q.parts[0].label)[0])]


@solves("room-to-move")
def _(game, q, sheet):
    now, more = decimals(q.text)
    runs = (numbers(part.label)[0] for part in q.parts)
    return [max((now * n + hits) / (n + more) for hits in range(int(more) + 1)) for n in runs]


@solves("club-box-score")
def _(game, q, sheet):
    def fits(row, guess):
        *scores, total = (guess if "box" in cell else int(cell) for cell in row)
        return sum(scores) == total

    return [next(n for n in count() if fits(row, n)) for _, *row in rows_of(q.figure)[1:]]


@solves("two-scores")
def _(game, q, sheet):
    every = from_chart(q.chart)
    return [share(every, lambda it: it[0] == 0), share(every, lambda it: it == (1, True))]


@solves("two-goes")
def _(game, q, sheet):
    go = numbers(q.text)[0] if "probability" in q.text else on(scoring_totals(q.text))
    branches = sorted(re.findall(r"(Yes|No): box (\w)", q.figure.alt), key=lambda it: it[1])
    return [*(go if name == "Yes" else 1 - go for name, _ in branches), *none_and_some(go, go)]


@solves("spin-again")
def _(game, q, sheet):
    go = share(sectors(q.figure)[0], "R".__eq__)
    return [1 - go, *none_and_some(go, go)]


@solves("two-bags")
def _(game, q, sheet):
    a, b, c, d = numbers(q.text)
    return none_and_some(Fraction(a, a + b), Fraction(c, c + d))


@solves("three-goes")
def _(game, q, sheet):
    go, goes = numbers(q.text.partition("probability")[2])
    every = list(product(tokens(go), repeat=goes))
    return [share(every, any), share(every, lambda it: sum(it) == 1)][: len(q.parts)]


@solves("two-throws")
def _(game, q, sheet):
    return none_and_some(*numbers(q.text) * 2)


@solves("independent-or-not")
def _(game, q, sheet):
    return [yes("puts it back" in q.text)]


@solves("one-go-backwards")
def _(game, q, sheet):
    tried = {Fraction(top, bottom) for bottom in range(2, 12) for top in range(bottom)}
    return [go for go in tried if go + (1 - go) * go == numbers(q.text)[-1]]


@solves("how-many-goes")
def _(game, q, sheet):
    (go, target), won = numbers(q.text), 0
    for goes in count(1):
        won += (1 - won) * go
        if 100 * won > target:
            return [goes]


def checked(part, works):
    """Many lists are right. The key's must work, and so gives the words to compare."""
    assert works(set(numbers(part.answer)))
    return part.in_words


@solves("hit-a-target", "last-design")
def _(game, q, sheet):
    target, *barred = numbers(q.text.partition("probability")[2])
    return [36 * target, checked(q.parts[1], lambda it: on(it) == target and not it & {*barred})]


@solves("add-a-total")
def _(game, q, sheet):
    had = scoring_totals(q.text)
    return [on(had), on({*had, numbers(q.text)[-1]})]


@solves("tune-a-club")
def _(game, q, sheet):
    had, target = scoring_totals(q.text), numbers(q.text)[-1]
    return [36 * (target - on(had)), checked(q.parts[1], lambda it: on(it | had) == target)]


def with_a_die(wanted, faces):
    return share(product(THROWS, range(6)), lambda it: sum(it[0]) in wanted and it[1] < faces)


@solves("choose-the-faces")
def _(game, q, sheet):
    wanted = numbers(re.search("On (.*?), roll", q.text)[1])
    return [on(wanted), *(n for n in range(7) if with_a_die(wanted, n) == numbers(q.text)[-1])]


@solves("choose-the-totals")
def _(game, q, sheet):
    least, *_, target = numbers(q.text)
    return [checked(q.parts[0], lambda it: with_a_die(it, 7 - least) == target)]


@solves("colour-a-spinner")
def _(game, q, sheet):
    parts, target = numbers(q.text)
    return next([red, parts - red] for red in range(parts) if Fraction(red, parts) == target)


@solves("fill-a-bag")
def _(game, q, sheet):
    *had, blue, target = numbers(q.text)
    return [n for n in range(99) if Fraction(sum(had) + n, sum(had) + n + blue) == target]


@solves("price-a-score")
def _(game, q, sheet):
    chance, points, turns = numbers(q.text.partition("probability")[2])
    return [chance * turns, points / (turns * chance)]


@solves("can-three-dice")
def _(game, q, sheet):
    reach = {Fraction(ways, 216) for ways in range(217)}
    return [yes(numbers(q.parts[0].label)[0] in reach)]
