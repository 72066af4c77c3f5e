"""Edition 2 of lessons 1, 2 and 8, answered from the page alone by counting and by trying."""

import re
from itertools import combinations, combinations_with_replacement, product

import league_route
from second_route import SOLVERS, numbers, rows_of, score_dice, solves, yes


def added(sheet, last):
    shown = sheet.questions[: sheet.questions.index(last) + 1]
    parts = [part for one in shown if one.kind == "running-total" for part in one.parts]
    points = [score_dice(sheet.game, part.dice) for part in parts]
    assert sheet.level == 3 or points == [sum(numbers(part.label)) for part in parts]
    return points


@solves("running-total")
def _(game, q, sheet):
    points = added(sheet, q)
    return [sum(points[: n + 1]) for n in range(len(points))][-len(q.parts) :]


@solves("count-the-scores")
def _(game, q, sheet):
    points = added(sheet, q)
    return [*(points.count(numbers(part.label)[0]) for part in q.parts[:-1]), sum(points)]


@solves("bridge")
def _(game, q, sheet):
    start, points = numbers(q.text)
    (first,) = [hop for hop in range(1, points) if (start + hop) % 10 == 0]
    return [first, points - first, start + points]


@solves("pairs-to-ten")
def _(game, q, sheet):
    return [sum(numbers(q.parts[0].label))]


@solves("by-times-tables")
def _(game, q, sheet):
    found = numbers(q.text)
    return [
        sum(
            worth
            for times, worth in zip(found[::2], found[1::2], strict=False)
            for _ in range(times)
        )
    ]


@solves("how-far-behind", "add-and-compare")
def _(game, q, sheet):
    *ours, theirs = numbers(q.text)
    return [sum(ours), len(range(sum(ours), theirs))][-len(q.parts) :]


def points_of(q):
    return [int(it) for it in re.findall(r"(\d+)s\b", q.text)]


def ways(points, score):
    every = (combinations_with_replacement(points[::-1], n) for n in range(score // points[0] + 1))
    return {way for some in every for way in some if sum(way) == score}


def gaps(points, up_to):
    made = {0}
    for score in range(up_to + 1):
        made |= {score + it for it in points if score in made}
    return [score for score in range(up_to + 1) if score not in made]


def one_way(q, part):
    way = tuple(numbers(part.answer))
    return {way} & ways(points_of(q), numbers(part.label)[0])


@solves("club-one-way")
def _(game, q, sheet):
    return [one_way(q, part) for part in q.parts]


@solves("club-gaps", "possible-and-not")
def _(game, q, sheet):
    *first, last = q.parts
    return [*(one_way(q, it) for it in first), {*gaps(points_of(q), numbers(last.label)[1])}]


@solves("club-all-ways")
def _(game, q, sheet):
    found = ways(points_of(q), numbers(q.parts[0].label)[0])
    assert 2 <= len(found) <= 5 and re.findall(r"There are (\d)", q.text) in ([], [str(len(found))])
    return [found]


@solves("club-never-seen")
def _(game, q, sheet):
    return [yes(not ways(points_of(q), numbers(q.text)[-1]))]


@solves("add-to-a-run")
def _(game, q, sheet):
    *run, step = numbers(q.text)[2:]
    assert len(run) == step and not {*run} & {*gaps(points_of(q), 99)}
    return [{it + step for it in run}]


@solves("club-last-gap")
def _(game, q, sheet):
    found = gaps(points_of(q), 200)
    return [found[-1], len(found)][: len(q.parts)]


@solves("short-match")
def _(game, q, sheet):
    goes, *points = numbers(q.text)
    every = {*map(sum, combinations_with_replacement(points, goes))}
    return sorted(every, reverse=True)[: len(q.parts)]


@solves("find-the-points")
def _(game, q, sheet):
    up_to, *impossible = numbers(q.text)
    return [{*it} for it in combinations(range(1, 20), 2) if gaps(it, up_to) == impossible]


def earned(q, own, other):
    """League points, and the bonus among them. A side is its score and its main scores."""
    win, least = numbers(q.text)[0], int(re.search(r"Scoring (\d)", q.text)[1])
    draw = sum(map(int, re.findall(r"a draw (\d)", q.text)))
    bonus = int(own[1] >= least)
    return (win if own[0] > other[0] else draw * (own[0] == other[0])) + bonus, bonus


@solves("match-points")
def _(game, q, sheet):
    one, other = ([*map(int, row[1:3])] for row in rows_of(q.figure)[1:])
    return [earned(q, one, other)[0], earned(q, other, one)[0]]


@solves("complete-the-table")
def _(game, q, sheet):
    matches = {}
    for teams, scores, mains in q.chart.rows:
        sides = list(zip(numbers(scores), numbers(mains)[-2:], strict=False))
        for team, match in zip(teams.split(" v "), (sides, sides[::-1]), strict=False):
            matches.setdefault(team, []).append(match)
    found = []
    for team, *cells in rows_of(q.figure)[1:]:
        signs = [(own[0] > other[0]) - (own[0] < other[0]) for own, other in matches[team]]
        points, bonus = map(sum, zip(*(earned(q, *match) for match in matches[team]), strict=False))
        for cell, value in zip(cells, (*map(signs.count, (1, 0, -1)), bonus, points), strict=True):
            assert "box" in cell or int(cell) == value
            found += [value] * ("box" in cell)
    return found


@solves("a-teams-season", "behind-the-leaders")
def _(game, q, sheet):
    win, draw, _, won, drawn, _, bonus, *top = numbers(q.text)
    total = sum([win] * won + [draw] * drawn + [1] * bonus)
    return [total, top[0] - total] if top else [win * won, draw * drawn, total][-len(q.parts) :]


@solves("wins-from-points")
def _(game, q, sheet):
    win, draw, _, played, lost, points, bonus = numbers(q.text)
    tried = product(range(played), repeat=2)
    (found,) = [
        [w, d] for w, d in tried if (w + d + lost, w * win + d * draw + bonus) == (played, points)
    ]
    return found


@solves("teams-from-matches")
def _(game, q, sheet):
    return [n for n in range(30) if len([*combinations(range(n), 2)]) == numbers(q.text)[0]]


@solves("share-the-titles")
def _(game, q, sheet):
    teams, leagues = numbers(q.text)
    return [leagues / teams]


for kind, solver in (
    ("fair-teams", league_route.fair_teams),
    ("fixtures", league_route.fixtures),
):
    SOLVERS[kind] = lambda game, q, sheet, solver=solver: solver(game, q)

of_two_dice = SOLVERS["difference"]  # lesson 3 has a kind of the same name
SOLVERS["difference"] = lambda game, q, sheet: (
    league_route.difference(game, q) if q.figure else of_two_dice(game, q, sheet)
)
