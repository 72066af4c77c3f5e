"""The graded skills on two or more events, answered by listing everyone, or every outcome."""

import re
from fractions import Fraction
from itertools import permutations, product
from math import prod

from reading_routes import asked, faces, first, odds, read, route, share
from second_route import rows_of
from skill_routes import HUNDREDTHS, THROWS, counters, one_from

ADDED, MISSED, PUT_BACK = "Added along", "Missed a route", "first one back"
LABELS = "bus|coat|tea|cake|art|music|map|gift|train|scarf|gym|run"
KINDS = (True, False), (True, True), (False, True), (False, False)  # as a Venn diagram lists them


def people(counts):
    return [kind for kind, many in zip(KINDS, counts, strict=True) for _ in range(many)]


def shown(q):
    """Everyone in a finished Venn diagram, table or frequency tree."""
    alt = q.figure.alt
    if alt.startswith("Venn"):
        return people(read(alt))
    if alt.startswith("Tree"):
        _, _, both, one, _, other, neither = read(alt)
    else:
        _, (_, both, one, _), (_, other, neither, _), _ = rows_of(q.figure)
    return people(map(int, (one, both, other, neither)))


def fits(q, words):
    """The test of a person that some words describe."""
    names = list(dict.fromkeys(re.findall(rf"\b({LABELS})\b", q.text)))
    clauses = [
        it for it in re.split(r" and | but |, or ", words) if re.search(rf"\b({LABELS})\b", it)
    ]
    wanted = [
        (names.index(re.search(rf"\b({LABELS})\b", it)[1]), "not" not in it) for it in clauses
    ]
    join = any if ", or " in words else all
    return lambda person: join(person[place] == yes for place, yes in wanted)


def event(q, everyone, *, venn=False):
    test = fits(q, asked(q))
    chance, both, slips = share(everyone, test), share(everyone, all), {}
    if test((True, True)) and sum(map(test, KINDS)) > 1:
        slips["Left out the overlap"] = chance - both
    if ", or " in asked(q):
        slips["overlap twice"] = sum(share(everyone, lambda it, n=n: it[n]) for n in (0, 1))
    if venn and not test((False, False)):
        slips["‘neither’"] = share(filter(any, everyone), test)
    return chance, slips


@route("survey-on-a-venn", "survey-in-a-table")
def _(q):
    return [event(q, shown(q), venn="Venn" in q.text)]


@route("survey-on-a-tree")
def _(q):
    (chance, slips), test = event(q, shown(q)), fits(q, asked(q))
    if len(kinds := [*filter(test, KINDS)]) == 1:
        slips["one branch"] = share((it for it in shown(q) if it[0] == kinds[0][0]), test)
    return [(chance, slips)]


def told(q):
    """Everyone, from the sizes of the two groups and of either their overlap or the outside."""
    total, one, other, last = read(q.text)
    tries = ((one - n, n, other - n, total - one - other + n) for n in range(total))
    return next(it for it in tries if it[3 if "neither" in q.text else 1] == last)


@route("either-one")
def _(q):
    return [event(q, people(told(q)), venn=True)]


@route("how-many-did-both")
def _(q):
    return [told(q)[1]]


@route("complete-a-venn")
def _(q):
    counts, regions = told(q), q.figure.alt.split("; ")
    boxes = [
        (counts[n], {"overlap twice": counts[n] + counts[1]} if n in (0, 2) else {})
        for n, region in enumerate(regions)
        if "box" in region
    ]
    return [*boxes, event(q, people(counts))]


@route("table-from-words")
def _(q):
    total, group, only, other = read(q.text)
    both = first(lambda n: n + only == group)
    return [event(q, people((only, both, other - both, total - only - other)))]


@route("red-or-blue")
def _(q):
    red, blue = read(q.text)
    size = red.denominator * blue.denominator
    spinner = "r" * int(red * size) + "b" * int(blue * size)
    return [(Fraction(len(spinner), size), {"‘or’ as": red * blue})]


@route("complete-a-frequency-tree", "complete-and-use-a-frequency-tree")
def _(q):
    total, group, both, last = read(q.text)
    if "%" in q.text:
        group = Fraction(group * total, 100)
        both *= group
    other = last - both if "In all" in q.text else last
    ovals = [group, both, group - both, total - group, other, total - group - other]
    labels = re.findall(r": (box \w|\d+)", q.figure.alt)
    assert all(int(it) == n for it, n in zip(labels, ovals, strict=True) if it.isdigit())
    boxes = [n for it, n in sorted(zip(labels, ovals, strict=True)) if "box" in it]
    everyone = people(int(ovals[n]) for n in (2, 1, 4, 5))
    return [*boxes, event(q, everyone)] if "chosen" in q.text else boxes


@route("count-along")
def _(q):
    seeds, grow, flower = read(q.text)
    assert (seeds * grow * flower).denominator == 1
    return [(seeds * share(product(faces(grow), faces(flower)), all), {"whole": seeds * flower})]


def two_steps(q):
    """Each event's words and probability."""
    found = re.findall(r"The probability that (.+?) is ([\d./]+\d)\.", q.text)
    return [words for words, _ in found], [Fraction(it) for _, it in found]


def along(words, chances, label):
    """The answer and the mistakes for one route, or for exactly one of the two events."""
    outcomes = list(product(*map(faces, chances)))
    if "exactly one" in label:
        routes = [share(outcomes, lambda it, way=way: it == way) for way in KINDS[::2]]
        return share(outcomes, lambda it: sum(it) == 1), {MISSED: routes}
    wanted = tuple(it in label for it in words)
    one, two = (share(outcomes, lambda it, n=n: it[n] == wanted[n]) for n in (0, 1))
    astray = share(outcomes, lambda it: it == (wanted[0], not wanted[1]))
    slips = {ADDED: one + two, "second branch": two, "wrong branch": astray}
    return share(outcomes, lambda it: it == wanted), slips


@route("two-steps", "two-steps-on-a-tree")
def _(q):
    return [along(*two_steps(q), asked(q))]


@route("label-two-steps", "label-and-use")
def _(q):
    words, (one, two) = two_steps(q)
    chances = (one, 1 - one), (two, 1 - two), (two, 1 - two)
    on_tree = [chances[0][0], *chances[1], chances[0][1], *chances[2]]
    labels = re.findall(r": (box \w|\d)", q.figure.alt)
    boxes = [
        (n, {"opposite": 1 - n})
        for it, n in sorted(zip(labels, on_tree, strict=True))
        if "box" in it
    ]
    return [*boxes, along(words, (one, two), asked(q))][: len(q.parts)]


@route("two-steps-backwards")
def _(q):
    words, (one, both) = two_steps(q)
    (two,) = (it for it in HUNDREDTHS if one * it == both)
    return [along(words, (one, two), asked(q))]


def at_least_one(chances):
    outcomes = list(product(*map(faces, chances)))
    some = share(outcomes, any)
    return some, {
        "Added the chances": sum(chances),
        "Found all": share(outcomes, all),
        "opposite": 1 - some,
    }


@route("at-least-one-of-two", "three-lights")
def _(q):
    return [at_least_one(read(q.text))]


@route("some-reds")
def _(q):
    red, spins = read(q.text.replace("twice", "2"))
    return [at_least_one([red] * spins)]


@route("no-reds")
def _(q):
    red, spins = read(q.text.replace("twice", "2"))
    outcomes = list(product(faces(red), repeat=spins))
    return [
        (
            share(outcomes, lambda it: not any(it)),
            {"not all": share(outcomes, lambda it: not all(it))},
        )
    ]


@route("count-the-squares", "none-then-some")
def _(q):
    squares = [it for _, *cells in rows_of(q.figure)[1:] for it in cells]
    counts = {"neither": [0], "at least one": [1, 2], "both": [2], "exactly one": [1]}

    def answer(label):
        letter = "B" if "blue" in label else "R"
        wanted = next((it for words, it in counts.items() if words in label), None)
        return share(squares, lambda it: it.count(letter) in wanted) if wanted else len(squares)

    return [answer(it.label) for it in q.parts]


@route("coin-backwards")
def _(q):
    (head,) = (it for it in HUNDREDTHS if it + (1 - it) * it == read(q.text)[0])
    return [(head * head, {"opposite": (1 - head) * (1 - head)})]


def kicks(q):
    good = [read(it) for it in q.text.split(". ")[1:3]]
    return [(one in good[0], two in good[1]) for one, two in THROWS]


@route("expected-kicks")
def _(q):
    rounds = kicks(q)
    hit_first, routes = sum(it[0] for it in rounds), [*map(rounds.count, KINDS[::2])]
    exactly_one = (
        share(rounds, lambda it: sum(it) == 1),
        {MISSED: [Fraction(it, 36) for it in routes]},
    )
    return [hit_first, 36 - hit_first, *routes, exactly_one]


@route("both-kicks")
def _(q):
    return [(share(kicks(q), all), {ADDED: Fraction(sum(map(sum, kicks(q))), 36)})]


@route("coin-then-spinner")
def _(q):
    (red,), (games,) = read(q.text), read(asked(q))
    win = share(product((True, False), faces(red)), all)
    if "must you play" in asked(q):
        return [(first(lambda n: n * win == games), {"whole": games / red})]
    return [(games * win, {"whole": games * red})]


def attempts(one, two):
    """What happens to each of some learners: 1 or 2 for the test that they pass, or 0."""
    return [1 if now else 2 if later else 0 for now, later in product(faces(one), faces(two))]


@route("share-out-learners")
def _(q):
    total, one, two = read(q.text)
    now, later = (total * share(attempts(one, two), n.__eq__) for n in (1, 2))
    assert later.denominator == 1
    return [now, total - now, (later, {"whole": total * two}), now + later][: len(q.parts)]


@route("learners-on-a-tree")
def _(q):
    _, now, _, later, never = read(q.figure.alt)
    wanted = {"first": [1], "second": [2], "failed": [0], "one of": [1, 2], "took": [0, 2]}
    (ends,) = (it for words, it in wanted.items() if words in asked(q))
    chance = share([1] * now + [2] * later + [0] * never, ends.__contains__)
    return [(chance, odds(chance))]


@route("second-attempt")
def _(q):
    (one, two), end = read(q.text), 0 if "fails" in asked(q) else 2
    alone = share((it for it in attempts(one, two) if it != 1), end.__eq__)
    return [
        (share(attempts(one, two), end.__eq__), {ADDED: 1 - one + alone, "second branch": alone})
    ]


@route("either-attempt")
def _(q):
    one, two = read(q.text)
    slips = {
        MISSED: share(attempts(one, two), (2).__eq__),
        "first branches": one + two,
        "wrong branch": one * two,
    }
    return [(share(attempts(one, two), bool), slips)]


@route("expected-passes")
def _(q):
    one, two, total = read(q.text)
    return [
        (
            total * share(attempts(one, two), bool),
            {MISSED: total * share(attempts(one, two), (2).__eq__)},
        )
    ]


@route("second-attempt-backwards")
def _(q):
    one, in_all = read(q.text)
    (two,) = (it for it in HUNDREDTHS if 1 - (1 - one) * (1 - it) == in_all)
    return [(two, {"whole route": in_all - one})]


def picked(words):
    """The test of what is taken from a bag, in order, that some words describe."""
    named = re.findall(r"red|blue|forward", words)
    if "one of each" in words or "different" in words:
        return lambda it: len({*it}) == len(it)
    if not named:
        return lambda it: len({*it}) == 1
    if "exactly one" in words:
        return lambda it: it.count(named[0]) == 1
    return lambda it: list(it) == named if named[1:] else {*it} == {*named}


def without_replacement(bag, draws, label):
    test, taken = picked(label), list(permutations(bag, draws))
    routes = [*filter(test, product(dict.fromkeys(bag), repeat=draws))]
    routes = [it for it in routes if it in {*taken}]
    slips = {PUT_BACK: share(product(bag, repeat=draws), test)}
    if routes[1:]:
        slips[MISSED] = share(taken, routes[0].__eq__)
    else:
        slips["top changed"] = Fraction(sum(map(test, taken)), len(bag) ** draws)
    return share(taken, test), slips


@route("two-counters", "three-counters", "three-colours", "three-teams", "three-names")
def _(q):
    bag = [kind for many, kind in re.findall(r"(\d+) (\w+?)s?\b", q.text) for _ in range(int(many))]
    chance, slips = without_replacement(bag, 3 if "three" in q.text.lower() else 2, asked(q))
    return [(chance, {"opposite": 1 - chance} if "different" in asked(q) else slips)]


@route("two-reds")
def _(q):
    bag = counters(q.text)
    chance, slips = without_replacement(bag, 2, asked(q))
    return [(chance, slips | {ADDED: sum(share(it, "red".__eq__) for it in (bag, bag[1:]))})]


@route("second-draw")
def _(q):
    bag, (gone, wanted) = counters(q.text), re.findall("red|blue", asked(q))
    seconds = [two for one, two in permutations(bag, 2) if one == gone]
    slips = {PUT_BACK: share(bag, wanted.__eq__)}
    if gone == wanted:
        slips["top changed"] = Fraction(bag.count(wanted) - 1, len(bag))
    return [(share(seconds, wanted.__eq__), slips)]


@route("complete-two-draws")
def _(q):
    bag = counters(q.text)
    assert re.findall(r"(\w+): box", q.figure.alt) == ["Red", "Red"]
    after = ([two for one, two in permutations(bag, 2) if one == gone] for gone in ("red", "blue"))
    boxes = [(share(it, "red".__eq__), {PUT_BACK: share(bag, "red".__eq__)}) for it in after]
    return [*boxes, without_replacement(bag, 2, asked(q))]


@route("move-a-counter")
def _(q):
    x, y = map(counters, q.text.split("Bag Y"))
    taken = [it for moved in x for it in (*y, moved)]
    return [(share(taken, "red".__eq__), {"moved": share(y, "red".__eq__)})]


def members(name, first_set, second_set, everything):
    """The elements of a set that is written in symbols."""
    if name.startswith("("):
        return everything - members(name[1:-2], first_set, second_set, everything)
    sets = {
        "A": first_set,
        "B": second_set,
        "A′": everything - first_set,
        "B′": everything - second_set,
    }
    one, *rest = name.split()
    if not rest:
        return sets[one]
    return sets[one] & sets[rest[1]] if rest[0] == "∩" else sets[one] | sets[rest[1]]


def set_in(label):
    return re.search(
        r"(?:of |for |P\()([AB(].*?)(?:\)\.$|[.?]$)"
        if "P(" in label
        else r"(?:of|for) ([AB(].*)[.?]$",
        label,
    )[1]


def by_rules(text):
    size, *rules = re.search(r"(\d+)}, A = {(.+)} and B = {(.+)}", text).groups()
    everything = {*range(1, int(size) + 1)}

    def obeys(n, rule):
        k = sum(read(rule))
        tests = {"even": n % 2 == 0, "odd": n % 2, "square": any(m * m == n for m in everything)}
        tests |= {"multiples": k and n % k == 0, "factors": k % n == 0, "above": n > k}
        return next(yes for word, yes in tests.items() if word in rule)

    return *({n for n in everything if obeys(n, rule)} for rule in rules), everything


def by_counts(counts):
    everyone = people(counts)
    return *({n for n, it in enumerate(everyone) if it[side]} for side in (0, 1)), {
        *range(len(everyone))
    }


def chance_of_set(label, sets):
    name = set_in(label)

    def chance(name):
        return Fraction(len(members(name, *sets)), len(sets[2]))

    swapped, plain = name.translate(str.maketrans("∩∪", "∪∩")), re.sub("[()′]", "", name)
    return chance(name), {"Swapped": chance(swapped), "dash": chance(plain)}


@route("list-the-elements")
def _(q):
    return [members(set_in(asked(q)), *by_rules(q.text))]


@route("list-then-probability")
def _(q):
    sets = by_rules(q.text)
    return [members(set_in(q.parts[0].label), *sets), chance_of_set(asked(q), sets)]


@route("regions-to-shade")
def _(q):
    one, both, other, _ = labels = read(q.figure.alt)
    return [members(set_in(asked(q)), {one, both}, {both, other}, {*labels})]


@route("name-the-shading")
def _(q):
    regions = "A only", "Both", "B only", "Neither"
    shaded = {it for it in regions if it in q.figure.alt.partition("Shaded")[2]}
    sets = {*regions[:2]}, {*regions[1:3]}, {*regions}
    return [it for it in q.parts[0].options if members(it, *sets) == shaded]


@route("probability-of-a-set")
def _(q):
    one, other, _ = sets = by_counts(read(q.figure.alt))
    (chance, slips), found = chance_of_set(asked(q), sets), members(set_in(asked(q)), *sets)
    inside = {"‘neither’": Fraction(len(found), len(one | other))} if found <= one | other else {}
    return [(chance, slips | inside)]


@route("venn-with-x")
def _(q):
    (total,), (times, more, neither) = read(q.text), read(q.figure.alt)
    x = first(lambda x: times * x + x + (x + more) + neither == total)
    return [chance_of_set(asked(q), by_counts((times * x, x, x + more, neither)))]


@route("three-sets")
def _(q):
    regions = re.findall(r"(?:\. |; )([\w ,]+): (\d+)", q.figure.alt)
    everyone = [
        {*re.findall("[A-Z][a-z]+", it)} - {"Outside"} for it, n in regions for _ in range(int(n))
    ]
    assert read(q.text) == [len(everyone)]
    if size := re.search("exactly (one|two)", asked(q)):
        return [share(everyone, lambda it: len(it) == {"one": 1, "two": 2}[size[1]])]
    wanted = {it for it in set().union(*everyone) if it.lower() in asked(q)}
    missed = share(everyone, lambda it: wanted <= it and len(it) < 3)
    return [(share(everyone, wanted.issubset), {"overlap": missed})]


@route("three-sets-from-words")
def _(q):
    total, a, b, c, all_three, ab, ac, bc = read(q.text)
    return [1 - Fraction(a + b + c - ab - ac - bc + all_three, total)]


@route("dice-in-three-sets")
def _(q):
    least, face, _ = read(q.text)
    kinds = [(sum(it) % 2 == 0, sum(it) >= least, face in it) for it in THROWS]
    return [kinds.count(tuple("′" not in term for term in it.label.split("∩"))) for it in q.parts]


def given(outcomes, condition, happens):
    outcomes = list(outcomes)
    slips = {
        "round": share(filter(happens, outcomes), condition),
        "Ignored": share(outcomes, happens),
        "as ‘and’": share(outcomes, lambda it: happens(it) and condition(it)),
    }
    return share(filter(condition, outcomes), happens), slips


def given_of(q, everyone):
    return given(everyone, *(fits(q, it) for it in asked(q).split(", work out")))


@route("given-a-table", "given-a-venn", "given-a-tree")
def _(q):
    return [given_of(q, shown(q))]


@route("given-in-words")
def _(q):
    return [given_of(q, people(told(q)))]


@route("complete-then-given")
def _(q):
    _, (_, _, one, group), (_, other, neither, _), _ = rows_of(q.figure)
    counts = int(one), int(group) - int(one), int(other), int(neither)
    return [counts[1], counts[1] + counts[2], given_of(q, people(counts))]


@route("given-a-list")
def _(q):
    (_, size), (least,), odd = read(q.text), read(asked(q)), "odd" in asked(q)
    return [given(range(1, size + 1), lambda n: n % 2 == odd, lambda n: n > least)]


@route("given-the-dice")
def _(q):
    least, face = read(asked(q))
    return [given(THROWS, lambda it: sum(it) >= least, lambda it: face in it)]


@route("turned-round")
def _(q):
    rain, when_wet, when_dry = read(q.text)
    days = [
        (wet, one if wet else other)
        for wet, one, other in product(*map(faces, (rain, when_wet, when_dry)))
    ]
    return [given(days, lambda it: it[1], lambda it: it[0])]


@route("given-a-match")
def _(q):
    chance, slips = given(permutations(counters(q.text), 2), picked("same"), picked("red"))
    return [(chance, {"as ‘and’": slips["as ‘and’"]})]


@route("are-they-independent")
def _(q):
    one, two, both = read(q.text)
    assert max(0, one + two - 1) <= both <= min(one, two)
    together = share(product(faces(one), faces(two)), all)
    return [(together, {ADDED: one + two}), "Yes" if both / one == two else "No"]


@route("estimate-the-reds")
def _(q):
    size, draws, seen = read(q.text)
    return [(first(lambda n: n * draws == seen * size), {"scale up": seen})]


def in_ratio(parts):
    return [
        it for it, many in zip(("red", "blue", "green"), parts, strict=False) for _ in range(many)
    ]


@route("from-a-ratio")
def _(q):
    parts = read(q.text)
    if parts[3:]:
        red, blue, blue_again, green = parts
        parts = red * blue_again, blue * blue_again, green * blue
    return [one_from(in_ratio(parts), asked(q))]


@route("ratio-and-count")
def _(q):
    *parts, blue = read(q.text)
    bag = in_ratio(parts) * first(lambda n: n * parts[1] == blue)
    red = share(bag, "red".__eq__)
    return [(red, odds(red)), len(bag)]


@route("probabilities-in-x")
def _(q):
    red, *green = read(q.text)
    times, more = (*green, 0)[:2] if green else (1, 0)
    (x,) = (it for it in HUNDREDTHS if red + it + times * it + more == 1)
    return [(x, {"share out": x + times * x})]


SIZES = (11, 12, 14)


@route("expression-in-n")
def _(q):
    """An expression's key is its value for each of some bags."""
    (red,), words = read(q.text), asked(q)
    draws = 2 if "both" in words or "second" in words else 1
    bags = (["red"] * red + ["blue"] * (n - red) for n in SIZES)
    return [[share(permutations(bag, draws), picked(words)) for bag in bags]]


def two_reds(red, blue):
    return prod(Fraction(red - n, red + blue - n) for n in (0, 1))


@route("solve-for-n", "blue-from-a-quadratic")
def _(q):
    red, chance = read(q.text)
    blue = first(lambda n: two_reds(red, n) == chance)
    # The other solution of n² − n = k is 1 − n.
    less = red if "sweets" in q.text else 0
    return [(red + blue - less, {"wrong solution": abs(1 - red - blue) - less})]


@route("ratio-and-two-draws")
def _(q):
    _, times, chance = read(q.text)
    return [first(lambda n: two_reds(n, times * n) == chance, 1)]
