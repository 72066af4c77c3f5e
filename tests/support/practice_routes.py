"""The short questions of homework and tests, answered from the page by counting or by trial."""

import re
from fractions import Fraction
from itertools import combinations, count, product

from second_route import decimals, numbers, solves

DIGITS = [Fraction(n, 10) for n in range(10)]  # each stands for a tenth of the cases


def share(outcomes, event):
    outcomes = list(outcomes)
    return Fraction(sum(map(event, outcomes)), len(outcomes))


def read(q):
    return numbers(q.text)


@solves("collecting")
def _(game, q, sheet):
    return [sum(read(q))]


@solves("shopping")
def _(game, q, sheet):
    purse, many, price, more, other = read(q)
    spent = sum([price] * many + [other] * more)
    return [spent, purse - spent]


@solves("missing-piles")
def _(game, q, sheet):
    total, piles, size, other = read(q)
    return [n for n in range(total) if piles * size + n * other == total]


@solves("stamps")
def _(game, q, sheet):
    (one, other), (_, most) = read(q), numbers(q.parts[0].label)
    made = {m * one + n * other for m, n in product(range(most), repeat=2)}
    return [set(range(1, most + 1)) - made]


@solves("packs")
def _(game, q, sheet):
    small, big, total = read(q)
    (only,) = ([m, n] for m, n in product(range(total), repeat=2) if m * small + n * big == total)
    return only


@solves("beanbags")
def _(game, q, sheet):
    throws, *values = read(q)
    return [set(map(sum, product(values, repeat=throws)))]


@solves("tables-for-lunch")
def _(game, q, sheet):
    children, seats = read(q)
    return [next(n for n in count() if n * seats >= children)]


@solves("handshakes")
def _(game, q, sheet):
    return [len([*combinations(range(*read(q)), 2)])]


@solves("books-read")
def _(game, q, sheet):
    (_, *may, _), (_, *june, total) = q.figure.rows
    assert q.figure.header[1 + june.index("?")] in q.parts[1].label
    return [sum(map(int, may)), int(total) - sum(int(it) for it in june if it != "?")]


@solves("not-a-win", "win-draw-lose")
def _(game, q, sheet):
    return [1 - sum(decimals(q.text))]


@solves("win-or-draw")
def _(game, q, sheet):
    assert sum(decimals(q.text)) < 1
    return [sum(decimals(q.text))]


@solves("expected-from-totals")
def _(game, q, sheet):
    rule = q.text.rpartition(" on ")[2]
    totals = range(numbers(rule)[0], numbers(rule)[1] + 1) if " to " in rule else numbers(rule)
    (rolls,) = numbers(q.parts[0].label)
    return [rolls * share(product(range(1, 7), repeat=2), lambda it: sum(it) in totals)]


@solves("two-cards")
def _(game, q, sheet):
    (_, red, _, blue), (total,) = read(q), numbers(q.parts[0].label)
    return [share(product(range(1, red + 1), range(1, blue + 1)), lambda it: sum(it) == total)]


@solves("expected-spins", "expected-at-a-club")
def _(game, q, sheet):
    red, spins = read(q)
    return [sum(n % red.denominator < red.numerator for n in range(spins))]


@solves("one-route")
def _(game, q, sheet):
    first, then = read(q)
    cases = product(range(first.denominator), range(then.denominator))
    return [share(cases, lambda it: it[0] < first.numerator and it[1] < then.numerator)]


@solves("two-lights")
def _(game, q, sheet):
    first, then = decimals(q.text)
    return [share(product(DIGITS, DIGITS), lambda it: it[0] < first and it[1] < then)]


@solves("kick-each")
def _(game, q, sheet):
    ana, bo = decimals(q.text)
    return [share(product(DIGITS, DIGITS), lambda it: it[0] < ana or it[1] < bo)]


@solves("decimal-tree")
def _(game, q, sheet):
    assert re.findall("box (.)", q.figure.alt) == ["b", "a"]
    first, after_first, after_other, _ = decimals(q.figure.alt)
    cases = product(DIGITS, DIGITS)
    wanted = share(cases, lambda it: it[1] < (after_first if it[0] < first else after_other))
    return [1 - first, 1 - after_first, wanted]


@solves("rate-so-far")
def _(game, q, sheet):
    return [Fraction(*read(q))]


@solves("numbered-cards")
def _(game, q, sheet):
    (_, last), factors = read(q), numbers(q.parts[0].label)
    return [share(range(1, last + 1), lambda card: any(card % it == 0 for it in factors))]


@solves("like-neither")
def _(game, q, sheet):
    total, tea, coffee, both = read(q)
    return [len({*range(total)} - {*range(tea)} - {*range(tea - both, tea - both + coffee)})]


@solves("find-the-overlap")
def _(game, q, sheet):
    total, home, won, lost_away = read(q)
    return [won - (total - home - lost_away)]


@solves("tombola")
def _(game, q, sheet):
    tickets, target = read(q)
    return [lose for lose in range(tickets) if Fraction(tickets - lose, tickets) == target]


@solves("stall-prize")
def _(game, q, sheet):
    cost, win, games = read(q)
    return [games * win, next(n for n in range(999) if n * games * win == games * cost)]


@solves("given-a-win")
def _(game, q, sheet):
    *_, at_home, away = read(q)
    return [share([True] * at_home + [False] * away, bool)]


@solves("predict-misses")
def _(game, q, sheet):
    (good, taken), (season,) = read(q), numbers(q.parts[0].label)
    return [sum(kick % taken >= good for kick in range(season))]


@solves("lucky-dip")
def _(game, q, sheet):
    boxes, few, big, more, small = read(q)
    return [Fraction(sum([big] * few + [small] * more), boxes)]


@solves("stall-profit")
def _(game, q, sheet):
    (price, prize, *faces), (rolls,) = read(q), numbers(q.parts[0].label)
    return [sum(price - prize * (roll % 6 + 1 in faces) for roll in range(rolls))]
