"""The graded skills on number and on one event, answered from the page by counting or by trial."""

import re
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, permutations, product
from math import prod
from statistics import mean

from reading_routes import asked, faces, first, odds, read, route, row, share
from second_route import rows_of

THROWS = list(product(range(1, 7), repeat=2))
EVEN = "as equally likely"
HUNDREDTHS = [Fraction(n, 100) for n in range(101)]


@route("add-by-bridging")
def _(q):
    had, more = read(q.text)
    unit = 100 if had > 100 else 10
    hop = first(lambda n: (had + n) % unit == 0)
    slips = {"carry": had + more - unit, "wrong place": had - 1 + more, "twice": had + hop + more}
    return [(len([*range(had), *range(more)]), slips)]


@route("add-by-pairs")
def _(q):
    return [sum(read(q.text))]


@route("count-up")
def _(q):
    end, done = read(q.text)
    return [(len(range(done, end)), {"Added": end + done})]


@route("round-and-adjust")
def _(q):
    had, more = read(q.text)
    rounded = round(more, -2)
    return [(had + more, {"wrong way": had + rounded + (rounded - more)})]


@route("to-a-target")
def _(q):
    target, *months = read(q.text)
    return [sum(months), first(lambda n: sum(months) + n == target)]


@route("zoo-tickets")
def _(q):
    (adults, children, paid), adult, child = read(q.text), row(q, 0), row(q, 1)
    cost = sum(adult * adults + child * children)
    return [(cost, {"one of each": sum(adult + child)}), paid - cost]


@route("card-totals")
def _(q):
    cards, *shown = read(q.text)
    return [{*map(sum, product(shown, repeat=cards))}]


@route("count-the-totals")
def _(q):
    cards, *shown = read(q.text)
    hands = list(product(shown, repeat=cards))
    slips = {"new order": len(hands), "Missed": len(shown), "Multiplied": cards * len(shown)}
    return [(len({*map(sum, hands)}), slips)]


def mixtures(total, small, big):
    return [(m, n) for m, n in product(range(total + 1), repeat=2) if m * small + n * big == total]


@route("stamp-gaps")
def _(q):
    (small, big), (_, most) = read(q.text), read(asked(q))
    return [{n for n in range(1, most + 1) if not mixtures(n, small, big)}]


@route("small-packs")
def _(q):
    small, big, total = read(q.text)
    ((few, _),) = mixtures(total, small, big)
    assert read(asked(q)) == [small]
    return [few]


@route("all-the-ways")
def _(q):
    ways = mixtures(*read(q.text))
    return [len(ways), min(map(sum, ways))]


@route("largest-gap")
def _(q):
    small, big = read(q.text)
    made = {m * small + n * big for m, n in product(range(30), repeat=2)}
    return [max({*range(100)} - made)]


def dropped(people, seats):
    return {"Dropped": first(lambda n: (n + 1) * seats > people)}


@route("tables-needed")
def _(q):
    children, seats = read(q.text)
    full, over = divmod(children, seats)
    slips = dropped(children, seats) | {"Gave the remainder": over, "Added the": full + over}
    return [(first(lambda n: n * seats >= children), slips)]


@route("hire-boats")
def _(q):
    people, seats, price = read(q.text)
    boats = first(lambda n: n * seats >= people)
    return [(boats, dropped(people, seats)), boats * price, boats * seats - people]


@route("read-the-books")
def _(q):
    (place,) = (n for n, name in enumerate(q.figure.header[1:]) if name in asked(q))
    may, june = row(q, 0)[place], row(q, 1)[place]
    return [may + june if "altogether" in asked(q) else abs(may - june)]


@route("quiz-points")
def _(q):
    gain, loss, right, wrong = read(q.text)
    return [(sum([gain] * right + [-loss] * wrong), {"Added": gain * right + loss * wrong})]


@route("quiz-backwards")
def _(q):
    many, gain, loss, score = read(q.text)
    return [first(lambda n: sum([gain] * (many - n) + [-loss] * n) == score)]


@route("count-handshakes")
def _(q):
    people = range(*read(q.text))
    return [(len([*combinations(people, 2)]), {"twice": len([*permutations(people, 2)])})]


@route("arrow-on-a-scale")
def _(q):
    steps, letter = read(q.figure.alt)[2], asked(q).split()[-2]
    at = int(re.search(rf"Arrow {letter}: step (\d+)", q.figure.alt)[1])
    return [(Fraction(at, steps), {"marks": Fraction(at, len(range(steps + 1)))})]


def counters(text):
    found = re.findall(r"(\d+) (red|blue|green|yellow)", text)
    return [colour for many, colour in found for _ in range(int(many))]


def one_from(bag, label):
    chance = share(bag, lambda it: it in label)
    return chance, odds(chance) | {
        EVEN: share({*bag}, lambda it: it in label),
        "opposite": 1 - chance,
    }


@route("one-counter")
def _(q):
    return [one_from(counters(q.text), asked(q))]


@route("not-late", "from-none")
def _(q):
    (given,) = read(q.text)
    return [(share(faces(given), lambda it: not it), {"opposite": given})]


@route("last-colour")
def _(q):
    red, blue, *times = read(q.text)
    (green,) = (it for it in HUNDREDTHS if red + blue + it + sum(times) * it == 1)
    return [(green, {"share out": 1 - red - blue} if times else {"take from 1": red + blue})]


@route("how-many-blue")
def _(q):
    red, chance = read(q.text)
    blue = first(lambda n: Fraction(red, red + n) == chance)
    return [(blue, {"total": red + blue})]


@route("number-cards")
def _(q):
    cards, (least,), (step,) = (
        range(1, read(q.text)[0] + 1),
        *(read(it.label) for it in q.parts[:2]),
    )
    multiple = share(cards, lambda n: n % step == 0)
    return [
        (
            share(cards, lambda n: n > least),
            {"end of the range": share(cards, lambda n: n >= least)},
        ),
        multiple,
        (share(cards, lambda n: n % step), {"opposite": multiple}),
    ]


@route("pens-in-a-box")
def _(q):
    (green,), (red, blue) = read(q.text), row(q)
    total = first(lambda n: red * n + blue * n + green == n)
    return [(red * total, {"total": total})]


@route("add-counters")
def _(q):
    red, blue, chance = read(q.text)
    more = first(lambda n: Fraction(red, red + blue + n) == chance)
    return [(more, {"total": blue + more})]


def scores(q):
    _, down, _, across = read(q.text)
    combine = sum if "adds" in q.text else prod
    return {it: combine(it) for it in product(range(1, down + 1), range(1, across + 1))}


def score_event(q):
    every, (number,) = scores(q).values(), read(asked(q))

    def fits(score):
        return score > number if "more than" in asked(q) else score == number

    return share(every, fits), odds(share(every, fits)) | {EVEN: share({*every}, fits)}


@route("spin-both")
def _(q):
    return [score_event(q)]


@route("complete-the-space")
def _(q):
    _, *rows = rows_of(q.figure)
    boxes = {
        it: (r + 1, c) for r, cells in enumerate(rows) for c, it in enumerate(cells) if "box" in it
    }
    return [*(scores(q)[boxes[it]] for it in sorted(boxes)), score_event(q)]


@route("roll-two-dice")
def _(q):
    (number,), words = read(asked(q)), asked(q)
    measure = (
        sum if "total" in words else prod if "product" in words else lambda it: abs(it[0] - it[1])
    )

    def fits(value):
        return value >= number if "or more" in words else value == number

    chance = share(THROWS, lambda it: fits(measure(it)))
    if measure is not sum:
        return [(chance, odds(chance))]
    totals = sum(map(fits, range(2, 13)))
    pairs = sum(fits(sum(it)) for it in combinations_with_replacement(range(1, 7), 2))
    slips = {
        EVEN: [Fraction(totals, 11), Fraction(totals, 12)],
        "two orders": [Fraction(pairs, 36), Fraction(pairs, 21)],
    }
    return [(chance, odds(chance) | slips)]


@route("lunch-choices")
def _(q):
    return [(len([*product(*map(range, read(q.text)))]), {"Added": sum(read(q.text))})]


@route("no-repeats")
def _(q):
    length, letters = read(q.text)
    words = list(product(range(letters), repeat=length))
    return [(sum(len({*it}) == length for it in words), {"repeats": len(words)})]


@route("card-numbers")
def _(q):
    cards, *_, length = read(q.text)
    made = list(permutations(range(1, cards + 1), length))
    return [
        (len(made), {"repeats": cards**length}),
        (sum(it[-1] % 2 for it in made), {EVEN: Fraction(len(made), 2)}),
    ]


@route("choose-two-books")
def _(q):
    novels, poems = read(q.text)
    shelf = "n" * novels + "p" * poems
    ways = sum("n" in it for it in combinations(shelf, 2))
    return [(ways, {"twice": len([*permutations(range(novels), 2)]) + novels * poems})]


@route("expected-reds")
def _(q):
    red, spins = read(q.text)
    results = faces(red) * (spins // red.denominator)
    assert len(results) == spins
    return [(sum(results), {"opposite": results.count(False)})]


@route("cup-frequency")
def _(q):
    trials, hits = read(q.text)
    chance = share(range(trials), lambda n: n < hits)
    return [(chance, odds(chance) | {"opposite": 1 - chance})]


@route("cup-prediction")
def _(q):
    (trials, hits), (more,) = read(q.text), read(asked(q))
    upright = sum(n % trials < hits for n in range(more))
    return [(upright, {"scale up": hits, "opposite": more - upright, EVEN: Fraction(more, 2)})]


def results(q):
    return [
        name.lower()
        for name, many in zip(q.figure.header[1:], row(q), strict=True)
        for _ in range(many)
    ]


@route("spinner-table")
def _(q):
    chance, slips = one_from(results(q), asked(q))
    return [(chance, {EVEN: slips[EVEN]})]


@route("spinner-prediction")
def _(q):
    chance, (spins,) = share(results(q), lambda it: it in q.parts[0].label), read(asked(q))
    return [chance, (chance * spins, {EVEN: Fraction(spins, 4)})]


@route("pool-two")
def _(q):
    hits, few, more_hits, many = read(q.text)
    each = Fraction(hits, few), Fraction(more_hits, many)
    drops = [n < hits for n in range(few)] + [n < more_hits for n in range(many)]
    return [(share(drops, bool), {"Averaged": mean(each), "biggest": each[many > few]})]


@route("later-throws")
def _(q):
    early, at_first, total, in_all = read(q.text)
    assert read(asked(q)) == [total - early] and (at_first * early).denominator == 1
    later = first(lambda n: (at_first * early + n) / total == in_all)
    return [(later, {"total": in_all * total})]


@route("red-sections")
def _(q):
    sections, chance = read(q.text)
    return [(first(lambda n: Fraction(n, sections) == chance), {"top": chance.numerator})]


@route("losing-tickets")
def _(q):
    tickets, win = read(q.text)
    lose = first(lambda n: Fraction(tickets - n, tickets) == win)
    slips = {"opposite": tickets - lose, "top": tickets - win.numerator}
    return [(lose, slips | {"one part": tickets - Fraction(tickets, win.denominator)})]


@route("reds-to-add")
def _(q):
    blue, chance = read(q.text)
    return [(first(lambda n: Fraction(n, n + blue) == chance), {"odds": chance * blue})]


@route("second-step")
def _(q):
    reach, sides, win = read(q.text)
    return [
        first(
            lambda n: (
                share(product(faces(reach), range(sides)), lambda it: it[0] and it[1] < n) == win
            )
        )
    ]


@route("fair-day-profit")
def _(q):
    price, win, prize, plays = read(q.text)
    games = faces(win) * (plays // win.denominator)
    profit = sum(price - prize * won for won in games), {"prizes": prize * sum(games)}
    return [sum(games), profit][-len(q.parts) :]


@route("set-the-prize")
def _(q):
    price, _, _, one, _, other, plays, profit = read(q.text)
    games = [it == (0, 0) for it in product(range(one), range(other))] * (plays // (one * other))
    return [first(lambda n: sum(price - n * won for won in games) == profit)]


def on_a_die(label):
    number = sum(read(label))
    tests = {
        "even": lambda n: n % 2 == 0,
        "odd": lambda n: n % 2,
        "more than": lambda n: n > number,
        "less than": lambda n: n < number,
    }
    return next((it for words, it in tests.items() if words in label), lambda n: n == number)


def as_fair(label):
    return {"as fair": share(range(1, 7), on_a_die(label))}


@route("die-results")
def _(q):
    rolls = [*map(int, results(q))]
    assert read(q.text) == [len(rolls)]
    return [(share(rolls, on_a_die(asked(q))), as_fair(asked(q)))]


@route("compare-with-fair")
def _(q):
    rolls, (more,) = results(q), read(asked(q))
    six = share(rolls, lambda it: it == "6")
    return [Fraction(len(rolls), 6), six, (six * more, {"as fair": Fraction(more, 6)})]


@route("more-than-fair")
def _(q):
    rolls, seen = read(q.text)
    return [seen - sum(n % 6 == 5 for n in range(rolls))]


@route("weighted-six")
def _(q):
    six, times = read(q.text)
    return [(share([1, 2, 3, 4, 5, *[six] * times], on_a_die(asked(q))), as_fair(asked(q)))]


@route("expected-evens")
def _(q):
    _, six, rolls = read(q.text)
    (each,) = (it for it in HUNDREDTHS if 5 * it + six == 1)
    return [(rolls * sum([each, each, six]), {"as fair": Fraction(rolls, 2)})]


@route("random-digits")
def _(q):
    last = read(q.text)[1]
    wet = [sum(int(it) <= last for it in pair) for pair in re.findall(r"\b\d\d\b", q.text)]
    wanted = {"both": [2], "neither": [0], "at least": [1, 2], "exactly": [1]}
    (days,) = (it for word, it in wanted.items() if word in asked(q))
    return [share(wet, lambda it: it in days)]


@route("recapture")
def _(q):
    marked, caught, again = read(q.text)
    fish = first(lambda n: Fraction(marked, n) == Fraction(again, caught), 1)
    slips = {"seen": marked + caught - again, "divide": marked * caught, "Left out": fish - marked}
    return [(fish, slips)]


@route("recapture-backwards")
def _(q):
    caught, again, birds, times = read(q.text)
    marked = first(lambda n: n * caught == birds * again)
    return [(marked * times - marked, {"total": marked * times})]


@route("envelopes")
def _(q):
    size, few, big, more, small = read(q.text)
    full = [Fraction(big)] * few + [Fraction(small)] * more
    slips = {"total": sum(full), "empty": mean(full), "frequencies": mean({*full})}
    return [(mean(full + [0] * (size - len(full))), slips)]


@route("tokens-expected")
def _(q):
    prize, win, goes = read(q.text)
    games = faces(win) * (goes // win.denominator)
    return [(sum(prize * won for won in games), {"Counted": sum(games)})]


@route("prize-to-break-even")
def _(q):
    cost, win = read(q.text)
    return [(first(lambda n: n * win == cost), {"Multiplied": cost * win})]


@route("which-game")
def _(q):
    (goes,), games = read(q.text), (row(q, 0), row(q, 1))
    x, y = (
        sum(prize * won for won in faces(win) * (goes // win.denominator)) for win, prize in games
    )
    return [x, y, "X" if x > y else "Y" if y > x else "They are the same"]


@route("two-plans")
def _(q):
    need, easy, sure, hard, bold = read(q.text)
    one, two = (
        share(product(faces(chance), repeat=2), lambda it, worth=worth: worth * sum(it) >= need)
        for worth, chance in ((easy, sure), (hard, bold))
    )
    return [one, (two, {"Found all": bold * bold})]
