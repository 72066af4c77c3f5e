"""docs/rules.md says what the charts do, and its figures are the calculated ones."""

import json
from pathlib import Path

import pytest
from charts import built_in

from classroom import team_score
from classroom.odds.distribution import decimal_text, percent
from classroom.odds.paths import chance_of, turn_points
from classroom.odds.scores import times_scored
from classroom.odds.ways import count_ways, impossible_scores, possible_scores, scoring_values
from classroom.odds.winning import Outlook
from classroom.rules.wording.words import listed, spoken, throws_name
from classroom.school.league import table as league

PAGE = (Path(__file__).parents[2] / "docs/rules.md").read_text("utf-8")
RUGBY, PRACTICE, FOOTBALL = map(built_in, ("rugby", "practice", "football"))


def table(heading):
    """The rows of the table that has this column."""
    (block,) = [block for block in PAGE.split("\n\n") if f"| {heading} |" in block.split("\n")[0]]
    rows = block.replace("`", "").splitlines()[2:]
    return [[cell.strip() for cell in row.strip("|").split("|")] for row in rows]


def game_called(cell):
    return built_in(cell.replace(" with", ""))


@pytest.mark.parametrize(
    ("game", "heading"), [(RUGBY, "Total"), (PRACTICE, "Die"), (FOOTBALL, "Two dice")]
)
def test_the_charts(game, heading):
    for (dice, name, then), row in zip(table(heading), game.opening.outcomes, strict=True):
        assert (dice, name) == (throws_name(game.opening, row), row.name)
        assert not game.worth(row) or str(game.worth(row)) in then
        if len(row.then) == 1:
            scoring = row.then[0].outcomes[0]
            assert throws_name(row.then[0], scoring) in then
            assert then.endswith(("a try", f"{game.worth(scoring)}", f"{game.worth(scoring)} more"))


def test_the_variations():
    changes = dict(table("What changes"))
    assert list(changes) == list(RUGBY.offers)
    for name in ("short", "sevens"):
        assert changes[name] == f"{built_in(f'rugby {name}').turns} attacks a half"
    points = built_in("rugby league").points
    assert changes["league"].endswith(", ".join(f"{spoken(e)} {n}" for e, n in points.items()))


def test_the_odds():
    for name, *figures in table("Mean score"):
        game = game_called(name)
        score = team_score(game)
        assert figures == [
            f"{game.main}, {chance_of(game, game.main)}",
            decimal_text(score.mean, 1),
            "{} to {}".format(*score.middle()),
            percent(score.chance(0)),
            percent(score.level),
            str(possible_scores(game)[-1]),
        ]
    assert table("Points from one rugby attack") == [
        ["Chance", *map(str, turn_points(RUGBY).values())]
    ]
    tries = times_scored(RUGBY, "try")
    shares = [percent(one, 0) for one in (*map(tries.chance, range(4)), tries.at_least(4))]
    assert table("Tries in one rugby match") == [["Chance", *shares]]
    for name, gaps in table("Impossible below the highest score"):
        assert gaps == listed(impossible_scores(game_called(name)))


def test_the_plans():
    figures = json.loads(
        (Path(__file__).parents[1] / "samples/reference-figures.json").read_bytes()
    )
    wins = figures["football"]["home_wins"]  # which test_published_figures.py calculates
    for visitor, home, shown in table("Home wins"):
        assert shown == f"{wins[f'visitor_{visitor}_home_{home}']:.1%}"


def test_the_figures_in_sentences():
    def additions(game):
        return turn_points(game).at_least(1) * game.match_turns

    ways = count_ways(scoring_values(RUGBY), 21)
    kick, two = (turn_points(FOOTBALL, roll).mean for roll in FOOTBALL.opening.outcomes[0].then)
    only_by_choice = sorted(set(possible_scores(FOOTBALL)) - set(team_score(FOOTBALL)))
    words = " ".join(PAGE.split())
    for sentence in (
        f"has had {RUGBY.turns} attacks",
        f"about {additions(RUGBY)} scores to add up. This gives about {additions(PRACTICE)}.",
        f"{FOOTBALL.periods} quarters. In each, the visitor takes {FOOTBALL.turns} rolls",
        f"A win earns {league.WIN} league points and a draw earns {league.DRAW}.",
        f"cannot score {listed((n for n in only_by_choice if n <= 140), 'or')} either",
        f"15 has {ways[15]} ways and 21 has {ways[21]}",
        f"a kick adds {kick} of a point and going for two adds {two}.",
        f"overtime wins {Outlook(FOOTBALL.lasting(1)).first_in_overtime(0)} of the time",
    ):
        assert sentence in words
