"""The mini league's keys, worked out again from nothing but what the pupil sees."""

import re
from fractions import Fraction
from itertools import combinations, product

from classroom.exercises.questions.parts import Choose
from classroom.school.league.scoresheets import doubt
from classroom.school.league.table import Side


def numbers(text):
    return [int(found) for found in re.findall(r"\d+", text)]


def earned(score, tries, against):
    return (4 if score > against else 2 if score == against else 0) + (tries > 3)


def fair_teams(game, question):
    pupils, teams = numbers(question.text)
    sizes = [0] * teams
    for _ in range(pupils):
        sizes[sizes.index(min(sizes))] += 1
    return [min(sizes), sizes.count(min(sizes) + 1)]


def fixtures(game, question):
    teams = numbers(question.text)[0]
    pairs = list(combinations(range(teams), 2))
    rounds = [Fraction(len(pairs), (teams - 1) // 2)] if "rests" in question.text else []
    if question.figure:
        assert sum(row.count("○") for row in question.figure.rows) == len(pairs)
    return [sum(0 in pair for pair in pairs), len(pairs), *rounds]


def one_match(game, question):
    (first, *one), (second, *other) = question.figure.rows
    one, other = Side(*map(int, one)), Side(*map(int, other))
    assert not doubt(game, "AB", (one, other))
    assert first in question.parts[0].label and second in question.parts[1].label
    return [earned(*one, other.score), earned(*other, one.score)]


def season(game, question):
    won, drawn, lost, bonus = map(int, question.figure.rows[0])
    assert bonus <= won + drawn + lost and not (game.overtime and drawn)
    answers = {
        "wins": sum([4] * won),
        "in all": sum([4] * won + [2] * drawn) + bonus,
        "prove": "No",
    }
    return [answers[word] for part in question.parts for word in answers if word in part.label]


def whole_table(game, question):
    points = {part.label.rstrip(":"): 0 for part in question.parts}
    for match, score, tries in question.figure.rows:
        for side, team in enumerate(match.split(" v ")):
            own, against = numbers(score)[side], numbers(score)[1 - side]
            points[team] += earned(own, numbers(tries)[side], against)
    return list(points.values())


def difference(game, question):
    own, other = (map(int, row[1:]) for row in question.figure.rows)
    return [sum(map(int.__sub__, own, other))]


def backwards(game, question):
    played, *lost, points, bonus = numbers(question.text)
    (only,) = [
        [won, beaten if game.overtime else drawn]
        for won, drawn, beaten in product(range(played + 1), repeat=3)
        if (won + drawn + beaten, 4 * won + 2 * drawn + bonus) == (played, points)
        and (not drawn if game.overtime else [beaten] == lost)
    ]
    return only


SWEEPS = {}


def clean_sweep(game, question):
    teams = numbers(question.text)[0]
    if teams not in SWEEPS:
        seasons = list(product(*combinations(range(teams), 2)))  # each match's winner
        swept = [[won.count(team) == teams - 1 for team in range(teams)] for won in seasons]
        counts = sum(one[0] for one in swept), sum(map(any, swept))
        SWEEPS[teams] = [Fraction(count, len(seasons)) for count in counts]
    return SWEEPS[teams]


def titles(game, question):
    teams, leagues = numbers(question.text)
    return [Fraction(leagues, teams), "Just as likely"]


SOLVERS = {
    **dict.fromkeys(("plain-match", "bonus-match", "example"), one_match),
    **{
        solver.__name__.replace("_", "-"): solver
        for solver in (fair_teams, fixtures, season, whole_table, difference, backwards)
    },
    "clean-sweep": clean_sweep,
    "titles": titles,
}


def agrees(game, question):
    key = [part.in_words if isinstance(part, Choose) else part.value for part in question.parts]
    return key == SOLVERS[question.kind](game, question)
