"""Each usual mistake, made again as a pupil would make it.

A route gets the game, the question and its right answers, which other tests have checked. It
never reads the question's own mistakes. For each box that has any, by its place, it gives a few
words of each mistake's name and the value or values that the thinking leads to.
"""

import re
from fractions import Fraction
from itertools import combinations_with_replacement, count, permutations, product
from math import prod
from statistics import mean

import brute
from second_route import decimals, numbers

ROUTES = {}
THROWS = list(product(range(1, 7), repeat=2))
ADDED, MISSED, EARLY = "Added along", "Missed a route", "every follow-up"
EVEN, SUMMED, END = "as equally likely", "Added the chances", "end of the range"


def slips(*kinds):
    def register(route):
        ROUTES.update(dict.fromkeys(kinds, route))
        return route

    return register


def one(kinds, name, wrong, place=0):
    """For a kind with one mistake. `wrong` gets the right answer, then the numbers in its text."""

    def route(game, q, right):
        return {place: {name: wrong(right[place], *numbers(q.text))}}

    slips(*kinds.split())(route)


def odds(chance):
    return {"Gave odds": chance / (1 - chance)} if chance < 1 else {}


def opposite(chance):
    return {"opposite": 1 - chance}


def unordered(throws):
    return sum(pair in throws for pair in combinations_with_replacement(range(1, 7), 2))


def making(totals):
    return [throw for throw in THROWS if sum(throw) in totals]


def totals_in(words):
    spans = (range(int(low), int(high)) for low, high in re.findall(r"(\d+) to (\d+)", words))
    return {*numbers(words)}.union(*spans)


def miscounted(throws):
    """An event on two dice."""
    totals = {*map(sum, throws)}
    found = odds(Fraction(len(throws), 36))
    found["two orders"] = [Fraction(unordered(throws), bottom) for bottom in (21, 36)]
    if sorted(throws) == making(totals):
        found[EVEN] = [Fraction(len(totals), bottom) for bottom in (11, 12)]
    return found


def row_of_chart(roll, row):
    if roll.dice == 1:
        return odds(Fraction(len(row.faces), 6))
    named_by_totals = any(first != second for first, second in row.faces)
    ignoring = Fraction(len(making({*map(sum, row.faces)})), 36)
    return miscounted(row.faces) | ({"earlier row": ignoring} if named_by_totals else {})


# Lessons 1 and 2

one("smudged how-far-behind", "for a difference", lambda _, ours, theirs: ours + theirs)
one("add-on", "starting score", lambda right, start, *_: right - start)
one("bridge", "all again", lambda _, start, points: points, place=1)
one("by-times-tables", "Counted, not", lambda _, *lots: sum(lots[::2]))
one("collecting", "carry", lambda right, start, _: start - start % 10 + right % 10)
one("shopping", "one of each", lambda _, purse, *lots: sum(lots[1::2]))
one("missing-piles", "Stopped", lambda right, *given: right * given[-1])


@slips("check-by-counting", "count-the-scores")
def _(game, q, right):
    return {-1: {"Counted, not": sum(right[:-1])}}


@slips("find-the-slip")
def _(game, q, right):
    return {0: {"last sum": int(q.figure.header[-1])}}


@slips("add-and-compare")
def _(game, q, right):
    start, *_, theirs = numbers(q.text)
    return {0: {"starting score": right[0] - start}, 1: {"for a difference": right[0] + theirs}}


@slips("catch-up")
def _(game, q, right):
    return {1: {"level": next(n for n in count() if n * max(brute.values(game)) >= right[0])}}


@slips("missing-count")
def _(game, q, right):
    return {0: {"Stopped": right[0] * numbers(q.text)[-1]}}


@slips("club-last-gap")
def _(game, q, right):
    return {0: {"too soon": max(n for n in range(right[0]) if not brute.sums(n, q.givens))}}


@slips("highest")
def _(game, q, right):
    return {0: {"one period": Fraction(right[0], game.periods)}}


@slips("short-match")
def _(game, q, right):
    goes, *_, high = numbers(q.text)
    return {1: {"Missed a way": (goes - 1) * high}} if right[1:] else {}


# Lessons 3 and 9


@slips("count-ways")
def _(game, q, right):
    events = [THROWS, *(making([total]) for total in q.givens)]
    return {place: {"two orders": unordered(throws)} for place, throws in enumerate(events)}


@slips("total-chance", "either-total", "win-on-totals", "count-a-design", "read-a-design")
def _(game, q, right):
    return {-1: miscounted(making(q.givens))}


@slips("add-a-total")
def _(game, q, right):
    return {1: miscounted(making(totals_in(q.text)))}


@slips("read-the-chart")
def _(game, q, right):
    rows = (game.opening.outcomes[place] for place in q.givens)
    return {place: row_of_chart(game.opening, row) for place, row in enumerate(rows)}


@slips("club-line")
def _(game, q, right):
    return {0: miscounted(making(totals_in(q.text))), 1: opposite(right[1])}


@slips("one-go")
def _(game, q, right):
    return {1: opposite(right[1])}


@slips("last-line", "rate-so-far", "not-a-win")
def _(game, q, right):
    return {0: opposite(right[0])}


@slips("fill-the-space", "two-spinners")
def _(game, q, right):
    rows = [re.split(": |, ", row)[1:] for row in q.solved.alt.rstrip(".").split("; ")[1:]]
    scores = [numbers(cell)[0] for row in rows for cell in row]
    (end,), or_more = numbers(q.parts[-1].label), "more" in q.parts[-1].label
    wanted = {it for it in scores if it == end or (or_more and it > end)}
    found = {-1: odds(right[-1]) | {EVEN: Fraction(len(wanted), len({*scores}))}}
    if or_more:
        found[-1][END] = Fraction(sum(it > end for it in scores), len(scores))
    return found | ({} if q.in_figure else {0: {"count of pairs": len(rows) + len(rows[0])}})


@slips("coin-and-spinner")
def _(game, q, right):
    return {0: odds(right[0]) | {"one row": 2 * right[0]}}


@slips("two-cards")
def _(game, q, right):
    _, red, _, blue = numbers(q.text)
    return {0: {EVEN: Fraction(1, len({*map(sum, product(range(red), range(blue)))}))}}


@slips("event-in-words")
def _(game, q, right):
    found, at_the_end = miscounted(making(q.givens)), Fraction(len(making(numbers(q.text))), 36)
    if "multiple" not in q.text:
        found[END] = right[0] - at_the_end if "at least" in q.text else right[0] + at_the_end
    return {0: found}


@slips("expected-from-totals")
def _(game, q, right):
    return {0: {"Gave the ways": len(making(totals_in(q.text)))}}


@slips("any-dice")
def _(game, q, right):
    _, sides = numbers(q.text)
    return {0: {"middle": sides}, 1: {EVEN: Fraction(1, len(range(2, 2 * sides + 1)))}}


@slips("at-least")
def _(game, q, right):
    (least,) = numbers(q.parts[0].label)
    above = Fraction(len(making(range(least + 1, 13))), 36)
    found = {
        0: miscounted(making(range(least, 13))) | {END: above},
        1: miscounted([(n, n) for n in range(1, 7)]),
    }
    return found | ({2: {"overlap twice": right[0] + right[1]}} if right[2:] else {})


@slips("who-is-favoured")
def _(game, q, right):
    return {n: miscounted(making(numbers(it))) for n, it in enumerate(q.text.split("Ben"))}


@slips("expect-total")
def _(game, q, right):
    return {0: {"scale up": len(making(numbers(q.parts[0].label)))}}


@slips("difference")
def _(game, q, right):
    if "Otters" in q.parts[0].label:  # lesson 8 has a kind of the same name
        return {0: {"wrong way": -right[0]}}
    (gap,) = numbers(q.parts[0].label)
    return {0: miscounted([it for it in THROWS if abs(it[0] - it[1]) == gap])}


TOP = "top of the fraction"
one("plan-a-design", "one time in n", lambda _, times, *rest: times)
one("colour-a-spinner", TOP, lambda _, parts, target: target.numerator)
one("hit-a-target last-design", TOP, lambda _, target, *barred: target.numerator)
one("tombola", "opposite", lambda right, tickets, _: tickets - right)
one("tune-a-club", MISSED, lambda _, *given: 36 * given[-1])
one("fill-a-bag", "Gave odds", lambda _, *given: given[-2] * given[-1])


@slips("change-a-total")
def _(game, q, right):
    before, after = right
    return {
        0: one_turn(game, game.main),
        1: {MISSED: after - before, "one way": before + Fraction(1, 36)},
    }


# Lessons 4 and 6


def routes_to(game, event):
    """The chances along each route to an event, in a game of two rolls."""
    found = []
    for row in game.opening.outcomes:
        first = Fraction(len(row.faces), 6**game.opening.dice)
        if event in row.scores:
            found.append([first])
        elif row.then and (
            then := brute.chance_that(row.then[0], lambda it: event in it[0].scores)
        ):
            found.append([first, then])
    return found


def one_turn(game, event):
    found = routes_to(game, event)
    if len(found) > 1:
        return {EARLY: sum(it[0] for it in found), MISSED: [*map(prod, found)]}
    if len(found[0]) > 1:
        return {EARLY: found[0][0], ADDED: sum(found[0])}
    (row,) = (row for row in game.opening.outcomes if event in row.scores)
    return row_of_chart(game.opening, row)


def two_routes(at_once, again, then):
    return {EARLY: at_once + again, MISSED: [at_once, again * then], ADDED: at_once + again + then}


def tree_of(q):
    at_once, again, _, then, _ = map(Fraction, q.givens[:5])
    return at_once, again, then


@slips("follow-up")
def _(game, q, right):
    return {0: odds(right[0])}


@slips("tree-counts")
def _(game, q, right):
    return {n: {EARLY: it[0] * q.givens[0]} for n, it in enumerate(routes_to(game, game.main))}


@slips("each-route")
def _(game, q, right):
    return {n: {ADDED: sum(it)} for n, it in enumerate(routes_to(game, game.main))}


@slips("event-chance")
def _(game, q, right):
    event, *places = q.givens
    rows = {n: row_of_chart(game.opening, game.opening.outcomes[it]) for n, it in enumerate(places)}
    return rows | {-1: one_turn(game, event)}


@slips("changed-rule")
def _(game, q, right):
    again, _ = max(routes_to(game, game.main), key=len)
    return {0: {ADDED: again + right[0] / again}, 1: {"Doubled": 2 * right[0], MISSED: right[0]}}


@slips("two-routes")
def _(game, q, right):
    return {0: two_routes(*(Fraction(faces, 6) for faces in q.givens))}


@slips("one-die-routes")
def _(game, q, right):
    return {0: two_routes(*tree_of(q))}


@slips("club-first-roll")
def _(game, q, right):
    return {n: miscounted(making(totals_in(row[0]))) for n, row in enumerate(q.chart.rows[:2])}


@slips("club-counts", "spinner-counts")
def _(game, q, right):
    (at_once, again, then), games = tree_of(q), numbers(q.text)[-1]
    return {
        2: {EARLY: right[1], "the whole": then * games},
        3: {EARLY: right[1], "the whole": (1 - then) * games},
        4: two_routes(at_once, again, then),
    }


@slips("club-tree")
def _(game, q, right):
    found = {place: odds(chance) for place, chance in enumerate(right)}
    return found | {n: found[n] | {"whole route": right[1] * right[n]} for n in (3, 4)}


@slips("club-routes", "spinner-routes")
def _(game, q, right):
    _, again, then = tree = tree_of(q)
    if q.parts[1].label.startswith("P(no"):
        return {0: two_routes(*tree), 1: opposite(right[1])}
    return {0: {ADDED: again + then, "second branch": then}, 1: two_routes(*tree)}


@slips("two-clubs")
def _(game, q, right):
    return {n: two_routes(*map(Fraction, row[1:])) for n, row in enumerate(q.figure.rows)}


@slips("missing-branch")
def _(game, q, right):
    return {0: {MISSED: numbers(q.text)[0] / tree_of(q)[1]}}


@slips("our-game")
def _(game, q, right):
    return {0: {"backwards": prod(numbers(q.text))}} if "expects" in q.text else {}


@slips("two-lights")
def _(game, q, right):
    return {0: {ADDED: sum(decimals(q.text))}}


@slips("decimal-tree")
def _(game, q, right):
    first, after_one, after_other = (Fraction(tenths, 10) for tenths in q.givens[1:])
    return {2: {MISSED: first * after_one, "first branches": after_one + after_other}}


one("expected-spins", "opposite", lambda right, _, spins: spins - right)
one("one-route", ADDED, lambda _, again, then: again + then)
one("any-second-roll", MISSED, lambda _, at_once, again: again, place=1)


def for_none(*goes):
    return {ADDED: len(goes) - sum(goes), "not all": 1 - prod(goes)}


def for_some(*goes):
    return {SUMMED: sum(goes), "Found all": prod(goes), "opposite": prod(1 - go for go in goes)}


@slips("none-in")
def _(game, q, right):
    return {0: opposite(right[0]), 1: {ADDED: sum([right[0]] * q.givens[0])}}


@slips("at-least-one")
def _(game, q, right):
    return {0: for_some(*[brute.event_chance(game, game.main)] * q.givens[0])}


@slips("two-goes")
def _(game, q, right):
    go, found = Fraction(q.givens[0], 36), {}
    for place, part in enumerate(q.parts[:-2]):
        first, *second = (
            go if it.lower() == "yes" else 1 - go for it in re.findall("(?i)yes|no", part.label)
        )
        found[place] = odds(right[place]) | {"whole route": [first * it for it in second]}
    return found | {-2: for_none(go, go), -1: for_some(go, go)}


@slips("spin-again")
def _(game, q, right):
    go = 1 - right[0]
    return {0: opposite(right[0]), 1: for_none(go, go), 2: for_some(go, go)}


@slips("two-throws")
def _(game, q, right):
    return {0: for_none(*numbers(q.text) * 2), 1: for_some(*numbers(q.text) * 2)}


@slips("two-bags")
def _(game, q, right):
    a, b, c, d = numbers(q.text)
    goes = Fraction(a, a + b), Fraction(c, c + d)
    return {0: for_none(*goes), 1: for_some(*goes)}


@slips("kick-each")
def _(game, q, right):
    return {0: {SUMMED: sum(decimals(q.text))} | opposite(right[0])}


@slips("three-goes")
def _(game, q, right):
    go, goes = numbers(q.text)
    return {0: for_some(*[go] * goes)} | ({1: {MISSED: right[1] / goes}} if right[1:] else {})


one("how-many-goes", SUMMED, lambda _, go, aim: next(n for n in count() if 100 * n * go > aim))


@slips("one-go-backwards")
def _(game, q, right):
    goes, some = numbers(q.text)
    return {0: {SUMMED: some / goes} | opposite(right[0])}


@slips("two-scores")
def _(game, q, right):
    again, then = Fraction(q.givens[1], 36), Fraction(q.givens[2], 6)
    return {1: {EARLY: again, ADDED: again + then}}


# Lessons 5 and 13


def upside_down(share):
    return {"Divided the wrong way": 1 / share} if share else {}


@slips("relative-frequency")
def _(game, q, right):
    return {0: odds(right[0]) | {"exact chance": brute.event_chance(game, game.main)}}


def column(q, heading):
    return int(q.figure.rows[0][q.figure.header.index(str(heading))])


@slips("read-a-match")
def _(game, q, right):
    return {0: {"one column": column(q, q.givens[0])}}


@slips("a-season")
def _(game, q, right):
    just = Fraction(column(q, q.givens[-1]), numbers(q.text)[0])
    return {0: upside_down(right[0]) | {"one column": just}}


@slips("plot-a-run", "room-to-move")
def _(game, q, right):
    found = {
        n: upside_down(it) for n, it in enumerate(right) if "Successes" not in q.parts[n].label
    }
    if "best estimate" in q.parts[-1].label:
        found[len(right) - 1]["sample size"] = right[0]
    return found


@slips("drawing-pin", "spinner-trials", "hidden-bag")
def _(game, q, right):
    return {0: upside_down(right[0]), 1: {"scale up": numbers(q.text)[-1]}}


@slips("pooled", "pooling")
def _(game, q, right):
    averaged = {"Averaged": mean(map(Fraction, q.givens[:3], q.givens[4:7]))}
    return {-1: averaged | (upside_down(right[-1]) if q.kind == "pooled" else {})}


@slips("mean-score")
def _(game, q, right):
    return {0: {"Ignored": sum(map(int, q.figure.header[1:]))}}


@slips("blank-run")
def _(game, q, right):
    return {0: {ADDED: sum(numbers(q.text) * q.givens[0])}}


one("bag-backwards", "Gave the whole", lambda right, blue, *_: right + blue)


@slips("estimate-from-a-table")
def _(game, q, right):
    fair, (goes,) = Fraction(len(numbers(q.text)[1:]), 6), numbers(q.parts[1].label)
    return {0: {"as fair": fair}, 1: {"as fair": fair * goes}}


@slips("predict-sixes")
def _(game, q, right):
    return {0: {"as fair": Fraction(1, 6)}, 1: {"as fair": Fraction(*numbers(q.parts[1].label), 6)}}


@slips("predict-misses")
def _(game, q, right):
    return {0: {"opposite": numbers(q.parts[0].label)[0] - right[0]}}


@slips("model-a-die")
def _(game, q, right):
    _, times, *good = numbers(q.text)
    return {0: {"Kept 6": Fraction(times, 6)}, 1: {"as fair": Fraction(len(good), 6)}}


@slips("pool-the-drops")
def _(game, q, right):
    (_, *drops), (_, *ups) = q.figure.rows
    shares = [Fraction(int(up), int(size)) for up, size in zip(ups, drops, strict=True)]
    return {0: {"Averaged": mean(shares), "biggest": shares[drops.index(max(drops, key=int))]}}


@slips("simulate-kicks")
def _(game, q, right):
    return {0: {"0 is a digit": 10 * decimals(q.text)[0]}}


# Lesson 7


def at_the_end(chances, behind):
    """`chances` are those of each number of points."""
    ahead = sum(chance for points, chance in chances.items() if points > behind)
    level = chances.get(behind, 0)
    return {"as a win": ahead + level, "as a loss": ahead} if level else {}


def choices(q):
    return [q.givens[0:2], q.givens[2:4]]


def rolls_named(game, keys):
    return [brute.turn_points(game, roll) for key in keys for roll in game.rolls if roll.key == key]


@slips("choice-means")
def _(game, q, right):
    each = rolls_named(game, q.givens)
    return {n: {"the chance": 1 - it[0], "not their mean": max(it)} for n, it in enumerate(each)}


@slips("expected-of-choices")
def _(game, q, right):
    return {
        n: {"the chance": p, "not their mean": worth} for n, (worth, p) in enumerate(choices(q))
    }


@slips("season-of-choices")
def _(game, q, right):
    return {n: {"Counted, not": right[n] / worth} for n, (worth, _) in enumerate(choices(q))}


@slips("turn-mean")
def _(game, q, right):
    return {0: {"Ignored": mean(map(Fraction, q.figure.header[1:]))}}


@slips("last-roll")
def _(game, q, right):
    behind, *keys = q.givens
    return {n: at_the_end(it, behind) for n, it in enumerate(rolls_named(game, keys))}


@slips("last-turn")
def _(game, q, right):
    return {0: at_the_end(brute.turn_points(game), q.givens[0])}


@slips("last-go-tree")
def _(game, q, right):
    worth, chance, behind, _ = q.givens
    return {-1: at_the_end({worth: chance, 0: 1 - chance}, behind)}


@slips("last-go", "points-or-winning")
def _(game, q, right):
    each = ({worth: chance, 0: 1 - chance} for worth, chance in choices(q))
    return {n: at_the_end(it, q.givens[-1]) for n, it in enumerate(each, 1)}


@slips("sudden-death")
def _(game, q, right):
    even = {2: {"as even": Fraction(1, 2)}} if right[2:] else {}
    return {0: {"must miss": numbers(q.text)[0]}} | even


@slips("prize-wheel")
def _(game, q, right):
    return {0: {"Ignored": mean(map(Fraction, {*numbers(q.figure.alt.partition(":")[2])}))}}


one("new-choice", "the chance", lambda right, worth, *_: right / worth)
one("unequal-sudden-death", "must miss", lambda _, town, city: city)
one("lucky-dip", "the total", lambda right, boxes, *_: right * boxes)


@slips("stall-profit")
def _(game, q, right):
    return {0: {"the prizes": numbers(q.text)[0] * numbers(q.parts[0].label)[0] - right[0]}}


# Lesson 8


def league_points(won, drawn, bonus, scored=0, played=0):
    found = {"the bonus": 4 * won + 2 * drawn, "for a draw": 4 * won + bonus}
    found |= {"win as 1": won + 2 * drawn + bonus} if won > 1 else {}
    return found | ({"Gave the score": scored} if scored > 5 * played else {})


def from_results(results, team, bonus_from):
    """`results` has each match's two sides, as (score, main scores), by its two teams."""
    own = [
        sides if pair[0] == team else sides[::-1] for pair, sides in results.items() if team in pair
    ]
    won, drawn = (
        sum(test(us[0], them[0]) for us, them in own) for test in (int.__gt__, int.__eq__)
    )
    bonus = sum(us[1] >= bonus_from for us, _ in own)
    return league_points(won, drawn, bonus, sum(us[0] for us, _ in own), len(own))


@slips("plain-match", "bonus-match", "match-points", "whole-table", "complete-the-table")
def _(game, q, right):
    sides = [numbers(it) for it in q.givens if isinstance(it, str)]
    bonus_from = q.givens[-1] if isinstance(q.givens[-1], int) else 4
    teams = next(n for n in count(2) if n * (n - 1) == len(sides))
    pairs = [it for it in permutations(range(teams), 2) if it[0] < it[1]]
    results = dict(zip(pairs, zip(sides[::2], sides[1::2], strict=True), strict=True))
    places = (
        {3 * team - 1: team for team in range(1, teams)}
        if q.chart
        else {n: n for n in range(teams)}
    )
    return {place: from_results(results, team, bonus_from) for place, team in places.items()}


@slips("season", "a-teams-season", "behind-the-leaders")
def _(game, q, right):
    won, drawn, _, bonus = q.givens[:4]
    (place,) = (n for n, it in enumerate(q.parts) if re.search("in all|points for", it.label))
    return {place: league_points(won, drawn, bonus)}


@slips("fixtures")
def _(game, q, right):
    (teams,) = q.givens
    found = {0: {"itself": teams}, 1: {"twice": len([*permutations(range(teams), 2)])}}
    return found | ({2: {"byes": right[0]}} if right[2:] else {})


@slips("clean-sweep")
def _(game, q, right):
    return {0: {"coming top": Fraction(1, *q.givens)}, 1: {"one named team": right[0]}}


one("tables-for-lunch", "remainder", lambda _, children, seats: children // seats)
one("handshakes", "twice", lambda _, people: len([*permutations(range(people), 2)]))


# Lessons 10 to 12


@slips("one-die")
def _(game, q, right):
    takes_in = {"more than": int.__ge__, "less than": int.__le__}
    tests = (test for words, test in takes_in.items() if words in q.text)
    ways = (sum(test(face, *numbers(q.text)) for face in range(1, 7)) for test in tests)
    return {0: {END: [Fraction(it, 6) for it in ways]}}


@slips("read-the-scale")
def _(game, q, right):
    steps, *places = q.givens
    return {n: {"the marks": Fraction(at, len(range(steps + 1)))} for n, at in enumerate(places)}


@slips("spin-once", "take-one", "name-picker")
def _(game, q, right):
    kinds = 2 if q.kind == "name-picker" else 3
    return {0: odds(right[0]) | {EVEN: Fraction(1, kinds)}, 1: opposite(right[1])}


@slips("win-draw-lose")
def _(game, q, right):
    return {0: {"take from 1": sum(decimals(q.text))}}


@slips("missing-probability")
def _(game, q, right):
    known = sum(Fraction(cell) for cell in q.figure.rows[0][1:] if cell != "?")
    found = {0: {"share out": 1 - known} if "times as" in q.text else {"take from 1": known}}
    return found | ({1: {EVEN: Fraction(*numbers(q.parts[1].label), 4)}} if right[1:] else {})


@slips("fill-the-bag")
def _(game, q, right):
    red, _ = numbers(q.text)
    return {0: {"the total": red + right[0]}, 1: {"Only the top": Fraction(right[0] - red, 2)}}


def inside_only(chance, neither, total):
    return {"out of the total": chance * total / (total - neither)} if neither else {}


def either(first, both, second, neither):
    total = first + both + second + neither
    found = inside_only(Fraction(total - neither, total), neither, total)
    twice, lost = Fraction(first + both + second + both, total), Fraction(first + second, total)
    return found | ({"overlap twice": twice, "Left out the overlap": lost} if both else {})


def on_a_diagram(label, chance, regions):
    neither, total = regions[-1], sum(regions)
    if re.search(r" or |A ∪ B\)", label):
        return either(*regions)
    if re.search("not |B′|away and lost", label):
        return {}
    is_overlap = " and " in label and "lost" not in label
    misread = {"‘and’ as ‘or’": 1 - Fraction(neither, total)} if is_overlap else {}
    return inside_only(chance, neither, total) | misread


@slips("read-a-venn", "two-way-table", "pass-or-catch")
def _(game, q, right):
    asked = ((n, it.label) for n, it in enumerate(q.parts) if it.label.startswith("P("))
    return {n: on_a_diagram(label, right[n], q.givens[:4]) for n, label in asked}


def whole_circles(q, right, both):
    only = (n for n, part in enumerate(q.parts) if "only" in part.label)
    return {place: {"overlap twice": right[place] + both} for place in only}


@slips("survey-venn")
def _(game, q, right):
    return whole_circles(q, right, q.givens[1])


@slips("dice-venn")
def _(game, q, right):
    return whole_circles(q, right, right[1]) | {4: either(*right[:4])}


@slips("exclusive", "numbered-cards")
def _(game, q, right):
    size, times, other = q.givens
    second = other.__gt__ if q.kind == "exclusive" else lambda n: n % other == 0
    every = [(n % times == 0, second(n)) for n in range(1, size + 1)]
    return {-1: either(*map(every.count, ((1, 0), (1, 1), (0, 1), (0, 0))))}


@slips("win-or-draw")
def _(game, q, right):
    return {0: {"‘or’ as ‘and’": prod(decimals(q.text))}}


one("like-neither", "overlap twice", lambda _, total, tea, coffee, both: total - tea - coffee)
BACK, ONLY_TOP = "first one back", "Only the top"


def two_alike(wanted, total):
    first = Fraction(wanted, total)
    return {BACK: first * first, ONLY_TOP: first * Fraction(wanted - 1, total)}


@slips("label-two-draws")
def _(game, q, right):
    counts = dict(zip(("forward", "back"), q.givens, strict=False))
    total, found = sum(counts.values()), {}
    for place, part in enumerate(q.parts[:-1]):
        first, second = re.findall("forward|back", part.label.lower())
        found[place] = {BACK: Fraction(counts[second], total)}
        found[place] |= {ONLY_TOP: Fraction(counts[second] - 1, total)} if first == second else {}
    return found | {-1: two_alike(counts["forward"], total)}


@slips("back-or-not")
def _(game, q, right):
    red, blue, kind = q.givens
    wanted = red if kind == "red" else blue
    return {0: {ADDED: Fraction(wanted + wanted, red + blue)}, 1: two_alike(wanted, red + blue)}


@slips("two-kickers")
def _(game, q, right):
    return {0: two_alike(*numbers(q.text)[::-1])}


@slips("one-of-each")
def _(game, q, right):
    red, blue = numbers(q.text)
    pairs = [*product("r" * red + "b" * blue, repeat=2)]
    return {0: {BACK: Fraction(sum(a != b for a, b in pairs), len(pairs)), MISSED: right[0] / 2}}


@slips("friends-together")
def _(game, q, right):
    pupils, size = numbers(q.text)
    return {0: {BACK: Fraction(size, pupils), ONLY_TOP: Fraction(size - 1, pupils)}}


def given(both, event, total):
    """`event` counts all those in the event that is asked about."""
    return {
        "Turned": Fraction(both, event),
        "Ignored": Fraction(event, total),
        "as ‘and’": Fraction(both, total),
    }


@slips("given-in-a-table")
def _(game, q, right):
    bus, both, late, _ = regions = q.givens[:4]
    events = (late + both, bus + both)[: len(right)]
    return {place: given(both, event, sum(regions)) for place, event in enumerate(events)}


@slips("given-on-a-tree")
def _(game, q, right):
    _, again, by_way, _ = q.givens
    return {-1: given(by_way, again, numbers(q.text)[0])}


@slips("given-a-win")
def _(game, q, right):
    total, home, home_wins, _ = numbers(q.text)
    return {0: given(home_wins, home, total) | {"Ignored": []}}
