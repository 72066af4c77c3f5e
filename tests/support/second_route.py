"""Each kind of question, answered as a pupil would: from the page and the dice.

A solver reads the question's numbers and figure, never its key, and gives an answer for each box.
"""

import re
from collections import Counter
from fractions import Fraction
from itertools import accumulate, count

import brute
from brute import chance_that, event_chance, events, share, turn_points, worth

SOLVERS = {}


def solves(*kinds):
    def register(solver):
        SOLVERS.update(dict.fromkeys(kinds, solver))
        return solver

    return register


def numbers(text):
    found = re.findall(r"\d+/\d+|\d{1,3}(?:,\d{3})+|\d+", text)
    return [Fraction(one) if "/" in one else int(one.replace(",", "")) for one in found]


def decimals(text):
    return [Fraction(one) for one in re.findall(r"\d+(?:\.\d+)?", text)]


def rows_of(picture):
    """The cells of a table that is drawn, with its header first."""
    rows = picture.alt.partition("Table. ")[2].removesuffix(".").split("; ")
    return [re.split(": |, ", row) for row in rows]


def sectors(picture):
    return [one.split(", ") for one in re.findall(r"equal sectors: (.*?)\.", picture.alt)]


def labels(question):
    return [numbers(part.label) for part in question.parts]


def cells(question):
    return [[Fraction(cell) for cell in row[1:]] for row in question.figure.rows]


def yes(answer):
    return "Yes" if answer else "No"


def named(label, things):
    """The row or roll that a label speaks of."""
    spoken_of = [one for one in things if one.name.lower() in label.lower()]
    return max(spoken_of, key=lambda one: len(one.name))


def score_dice(game, picture):
    if not picture or isinstance(picture, str):
        return 0
    rows, rolls = [], [game.opening]
    for throw in picture.alt.split("then"):
        rows.append(brute.row_for(rolls[0], tuple(numbers(throw))))
        rolls = rows[-1].then
    assert not rolls
    return worth(game, rows)


def scoresheet(sheet, last):
    """The points of each turn, up to the end of this question."""
    shown = sheet.questions[: sheet.questions.index(last) + 1]
    parts = [part for one in shown if one.kind == "keep-score" for part in one.parts]
    return [score_dice(sheet.game, part.dice) for part in parts]


@solves("keep-score")
def _(game, q, sheet):
    points = scoresheet(sheet, q)
    for part, scored in zip(q.parts, points[-len(q.parts) :], strict=True):
        assert sheet.level == 3 or sum(numbers(part.label)) == scored
    return list(accumulate(points))[-len(q.parts) :]


@solves("check-by-counting")
def _(game, q, sheet):
    points = scoresheet(sheet, q)
    assert numbers(q.text) == [len(points)]
    asked = [value for (value,) in labels(q)[:-1]]
    assert set(points) <= {0, *asked}
    return [*map(points.count, asked), sum(points)]


@solves("smudged")
def _(game, q, sheet):
    before, after = numbers(q.text)
    assert after - before in brute.values(game)
    return [after - before]


@solves("find-the-slip")
def _(game, q, sheet):
    points, written = cells(q)
    (slip,) = [n for n, total in enumerate(written) if total != [0, *written][n] + points[n]]
    return [slip + 1, sum(points)]


@solves("catch-up")
def _(game, q, sheet):
    behind, ahead = numbers(q.text)
    return [ahead - behind, next(n for n in count() if behind + n * brute.values(game)[-1] > ahead)]


@solves("missing-count")
def _(game, q, sheet):
    total, *pairs, value = numbers(q.text.replace("twice", "2"))
    return [
        Fraction(total - sum(a * b for a, b in zip(pairs[::2], pairs[1::2], strict=True)), value)
    ]


@solves("add-on")
def _(game, q, sheet):
    return [sum(numbers(q.text))]


@solves("alone")
def _(game, q, sheet):
    return [yes(labels(q)[0][0] in brute.values(game))]


@solves("one-way", "show-it-can")
def _(game, q, sheet):
    given = [tuple(numbers(part.answer)) for part in q.parts]
    for way, (score,) in zip(given, labels(q), strict=True):
        assert sum(way) == score and set(way) <= set(brute.values(game))
    return [{way} for way in given]


@solves("all-ways")
def _(game, q, sheet):
    ways = brute.sums(labels(q)[0][0], brute.values(game))
    assert sheet.level > 1 or numbers(q.text)[-1] == len(ways)
    return [ways]


@solves("cannot-make")
def _(game, q, sheet):
    ((low, high),) = labels(q)
    return [{n for n in range(low, high + 1) if not brute.sums(n, brute.values(game))}]


@solves("never-seen")
def _(game, q, sheet):
    possible = brute.reachable(game)
    return [yes(score not in possible) for (score,) in labels(q)]


@solves("highest")
def _(game, q, sheet):
    return [max(brute.reachable(game))]


@solves("near-the-top")
def _(game, q, sheet):
    possible = brute.reachable(game)
    return [set(range(max(possible) - 6, max(possible))) - possible]


@solves("other-scores")
def _(game, q, sheet):
    return [max(n for n in range(60) if not brute.sums(n, numbers(q.text)))]


def totals(*wanted):
    return share(2, lambda throw: sum(throw) in wanted)


@solves("count-ways")
def _(game, q, sheet):
    return [36, *(36 * totals(*wanted) for wanted in labels(q)[1:])]


@solves("total-chance")
def _(game, q, sheet):
    return [totals(*labels(q)[0])]


@solves("either-total")
def _(game, q, sheet):
    return [totals(*numbers(q.text))]


@solves("at-least")
def _(game, q, sheet):
    (least,) = labels(q)[0]
    tests = (lambda t: sum(t) >= least, lambda t: t[0] == t[1])
    either = share(2, lambda throw: any(test(throw) for test in tests))
    return [*(share(2, test) for test in tests), either][: len(q.parts)]


@solves("fair-game")
def _(game, q, sheet):
    ava, ben = (totals(*numbers(side)) for side in q.text.split("Ben"))
    return ["Neither: it is fair" if ava == ben else "Ava" if ava > ben else "Ben"]


@solves("expect-total")
def _(game, q, sheet):
    return [numbers(q.text)[0] * totals(*labels(q)[0])]


@solves("difference")
def _(game, q, sheet):
    return [share(2, lambda throw: abs(throw[0] - throw[1]) in labels(q)[0])]


def row_chance(roll, label):
    row = named(label, roll.outcomes)
    return share(roll.dice, lambda throw: brute.row_for(roll, throw) is row)


@solves("read-the-chart", "last-line")
def _(game, q, sheet):
    return [row_chance(game.opening, part.label) for part in q.parts]


@solves("follow-up")
def _(game, q, sheet):
    row = named(q.text.split("’")[0], game.opening.outcomes)
    return [row_chance(row.then[0], q.parts[0].label)]


def route_chance(game, label):
    roll, route = [game.opening], ()
    for step in label.split(", then "):
        route += (named(step, roll[0].outcomes),)
        roll = route[-1].then
    assert game.main in route[-1].scores
    return chance_that(game.opening, lambda rows: rows[: len(route)] == route)


@solves("each-route")
def _(game, q, sheet):
    found = [route_chance(game, part.label) for part in q.parts]
    assert sum(found) == event_chance(game, game.main)
    return found


@solves("tree-counts")
def _(game, q, sheet):
    turns = numbers(q.text)[0]
    found = [route_chance(game, part.label) for part in q.parts[:-1]]
    return [turns * chance for chance in (*found, event_chance(game, game.main))]


@solves("event-chance")
def _(game, q, sheet):
    *rows, last = q.parts
    (event,) = [one for one in game.points if last.label.endswith(f" {one.replace('_', ' ')}:")]
    return [*(row_chance(game.opening, part.label) for part in rows), event_chance(game, event)]


@solves("changed-rule")
def _(game, q, sheet):
    rows = [row for roll in game.rolls for row in roll.outcomes]
    changed, need = named(q.text.split("’")[0], rows), numbers(q.text)[0]

    def gets_there(rows):
        return changed in rows and game.main not in events(rows[: rows.index(changed) + 1])

    new = chance_that(game.opening, gets_there) * share(1, lambda throw: throw[0] >= need)
    rest = chance_that(game.opening, lambda r: game.main in events(r) and not gets_there(r))
    return [new, new + rest][-len(q.parts) :]


@solves("expected-count", "near-expected")
def _(game, q, sheet):
    *stated, turns = numbers(q.text)
    chance = event_chance(game, game.main)
    assert stated in ([], [chance])
    assert len(q.parts) == 1 or 4 * turns * chance * (1 - chance) > 3**2
    return [turns * chance, "No"][: len(q.parts)]


@solves("whole-tree")
def _(game, q, sheet):
    return [numbers(q.text)[0] * turn_points(game)[points] for (points,) in labels(q)]


@solves("is-it-due")
def _(game, q, sheet):
    return ["The same as usual"]


@solves("two-routes")
def _(game, q, sheet):
    at_once, *faces = numbers(q.text)
    return [share(2, lambda t: t[0] == at_once or (t[0] in faces[:2] and t[1] in faces[2:]))]


@solves("relative-frequency")
def _(game, q, sheet):
    turns, hits = numbers(q.text)
    return [Fraction(hits, turns)]


@solves("pooling")
def _(game, q, sheet):
    turns, hits = cells(q)
    return [q.figure.header[1 + turns.index(max(turns))], sum(hits) / sum(turns)]


@solves("surprise")
def _(game, q, sheet):
    (turns, first, second), chance = numbers(q.text), event_chance(game, game.main)
    assert sheet.level == 1 or first == chance
    middle = turns * chance
    low, high = (first, second) if sheet.level == 1 else (middle - second, middle + second)
    for (seen,) in labels(q):  # a surprise really is one: over two standard deviations out
        assert low <= seen <= high or (seen - middle) ** 2 > 4 * middle * (1 - chance)
        assert 0 <= seen <= turns
    return [yes(not low <= seen <= high) for (seen,) in labels(q)]


@solves("read-a-match")
def _(game, q, sheet):
    (shares,), heads = cells(q), q.figure.header[1:]
    counts = brute.team_score(game, game.main)
    for head, shown in zip(heads, shares, strict=True):
        low, high = numbers(head)[0], max(counts) if "more" in head else numbers(head)[-1]
        assert abs(100 * sum(p for n, p in counts.items() if low <= n <= high) - shown) <= 2.5
    assert sum(shares) == 100
    (_, least), (matches,) = labels(q)
    wanted = sum(one for head, one in zip(heads, shares, strict=True) if numbers(head)[0] >= least)
    return [wanted, wanted * matches / 100]


@solves("mean-score")
def _(game, q, sheet):
    turns, points = numbers(q.text)[0], turn_points(game)
    shown = dict(zip(map(int, q.figure.header[1:]), cells(q)[0], strict=True))
    assert shown == {value: chance * turns for value, chance in points.items()}
    return [brute.mean(points) * n for n in (turns, 1, labels(q)[2][0])]


def never(chance, turns):
    """The chance of no success, by following both branches of each turn."""
    hits = Counter({0: Fraction(1)})
    for _ in range(turns):
        hits = sum(
            (Counter({n: p * (1 - chance), n + 1: p * chance}) for n, p in hits.items()), Counter()
        )
    return hits[0]


@solves("blank-run")
def _(game, q, sheet):
    assert numbers(q.text) == [turn_points(game)[0]]
    return [never(1 - turn_points(game)[0], labels(q)[0][0])]


@solves("read-the-dice")
def _(game, q, sheet):
    return [sum(score_dice(game, row[team]) for row in q.figure.rows) for team in (1, 2)]


@solves("box-score")
def _(game, q, sheet):
    first, (*second, total) = ([int(n) for n in row if n.isdigit()] for row in q.figure.rows)
    return [sum(first), total - sum(second)]


@solves("none-in")
def _(game, q, sheet):
    return [never(event_chance(game, game.main), turns) for turns in (1, labels(q)[1][0])]


@solves("at-least-one")
def _(game, q, sheet):
    return [1 - never(event_chance(game, game.main), numbers(q.text)[0])]


@solves("how-many-needed")
def _(game, q, sheet):
    miss = 1 - event_chance(game, game.main)
    return [next(n for n in count(1) if 100 * (1 - miss**n) > numbers(q.text)[0])]


def choices(game, texts):
    rolls = [
        roll for one in game.rolls for row in one.outcomes for roll in row.then if row.then[1:]
    ]
    return [turn_points(game, named(text, rolls)) for text in texts]


@solves("choice-scores")
def _(game, q, sheet):
    return [1 - points.get(0, 0) for points in choices(game, (part.label for part in q.parts))]


@solves("choice-totals")
def _(game, q, sheet):
    options = choices(game, (part.label for part in q.parts))
    return [numbers(q.text)[0] * brute.mean(points) for points in options]


@solves("choice-means")
def _(game, q, sheet):
    return [brute.mean(points) for points in choices(game, (part.label for part in q.parts))]


def checked_table(game, q):
    shown = dict(zip(map(int, q.figure.header[1:]), cells(q)[0], strict=True))
    assert shown == turn_points(game)
    return shown


@solves("turn-mean")
def _(game, q, sheet):
    return [brute.mean(checked_table(game, q))]


def wins(game, points, behind):
    level = Fraction(game.overtime, 2)
    return sum(p * (level if n == behind else n > behind) for n, p in points.items())


@solves("last-turn")
def _(game, q, sheet):
    return [wins(game, checked_table(game, q), sum(numbers(q.text)))]


@solves("last-roll")
def _(game, q, sheet):
    options = choices(game, (part.label for part in q.parts[:2]))
    one, other = (wins(game, points, sum(numbers(q.text))) for points in options)
    return [one, other, q.parts[2].options[2 if one == other else other > one]]


@solves("break-even")
def _(game, q, sheet):
    bold, safe = choices(game, (q.text, q.parts[0].label))
    return [brute.mean(safe) / max(bold)]


@solves("sudden-death")
def _(game, q, sheet):
    scores = 1 - turn_points(game).get(0, 0)
    assert numbers(q.text) == [scores]
    first = 1 / (2 - scores)  # it scores now, or else it becomes the second team
    return [(1 - scores) * scores, never(scores, 2), first][: len(q.parts)]


@solves("new-choice")
def _(game, q, sheet):
    points, *faces = numbers(q.text)
    return [points * share(1, lambda throw: throw[0] in faces)]
