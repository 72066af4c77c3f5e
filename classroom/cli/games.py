"""`classroom play` and `classroom odds`."""

import json
from fractions import Fraction
from typing import Annotated

import typer

from classroom.cli.options import AsJson, GameName, Variations
from classroom.common.errors import ClassroomError
from classroom.figures.charts import match_record, whole_chart
from classroom.figures.figures import Table, table
from classroom.odds.distribution import Distribution, decimal_text, fraction_text, percent
from classroom.odds.paths import chance_of, paths, turn_points
from classroom.odds.scores import team_score, times_scored
from classroom.odds.ways import impossible_scores
from classroom.public import games
from classroom.rules.files.reader import load_game
from classroom.rules.game import Game
from classroom.rules.wording.commentary import result
from classroom.rules.wording.words import a, capital, listed, plural

_LONGEST_LIST = 20
_PLAIN_SIGNS = {ord("×"): "x", ord("→"): "->"}  # for a console that would show "?"


def play(
    game: GameName,
    variations: Variations = None,
    code: Annotated[str | None, typer.Option(help="The same code gives the same match.")] = None,
    dice: Annotated[str | None, typer.Option(help='Real dice in order, like "1 2 3 4".')] = None,
    as_json: AsJson = False,
) -> None:
    """Play a match and print its scoresheet."""
    if code is not None and dice is not None:
        raise ClassroomError("Give --code or --dice, not both.")
    rules = load_game(game, *variations or ())
    match = games.play(rules, code, dice)
    code = match.code
    if as_json:
        state = {"finished": match.finished, "score": match.score, "periods": match.periods}
        print(json.dumps({**state, "teams": rules.teams, "game": rules.label, "code": code}))
        return
    print(rules.title + (f", code {code}" if code else ""))
    _print_table(match_record(match, rules.teams))
    print(result(match, rules.teams))


def odds(game: GameName, variations: Variations = None, as_json: AsJson = False) -> None:
    """Print a game's chart and its exact odds."""
    rules = load_game(game, *variations or ())
    if as_json:
        print(json.dumps(_exact_odds(rules)))
        return
    headlines = _headlines(rules)  # first, as it may be refused
    print(rules.title)
    for chart in whole_chart(rules):
        _print_table(chart)
    turn = rules.turn_word
    routes = [(p.name, p.points(rules), p.working, p.chance) for p in paths(rules.opening)]
    _print_table(table(("Path", "Points", "Working", "Chance"), routes, f"One {turn}"))
    points = [(value, chance, percent(chance)) for value, chance in turn_points(rules).items()]
    _print_table(table(("Points", "Chance", "About"), points, f"Points from one {turn}"))
    _print_table(table(("", ""), headlines, "One team's match, before any overtime"))


def _exact_odds(game: Game) -> dict[str, object]:
    def exactly(distribution: Distribution) -> dict[str, str]:
        return {str(value): fraction_text(chance) for value, chance in distribution.items()}

    score = team_score(game)
    return {
        "turn_points": exactly(turn_points(game)),
        "team_score": exactly(score),
        "mean": fraction_text(score.mean),
        "level": fraction_text(score.level),
        "impossible": impossible_scores(game),
        "nil": fraction_text(score.chance(0)),
        "middle": score.middle(),
        "main": game.main,
        "main_count": exactly(times_scored(game, game.main)),
        "game": game.label,
    }


def _headlines(game: Game) -> list[tuple[str, str | Fraction]]:
    score, mains = team_score(game), times_scored(game, game.main)
    gaps = impossible_scores(game)
    more = f" ({len(gaps):,} in all)" if len(gaps) > _LONGEST_LIST else ""
    counts = [*map(mains.chance, range(4)), mains.at_least(4)]
    return [
        (f"{capital(a(game.main))} on one {game.turn_word}", chance_of(game, game.main)),
        ("Mean score", decimal_text(score.mean, 1)),
        ("Middle 8 in 10 scores", "{} to {}".format(*score.middle())),
        ("No score at all", percent(score.chance(0))),
        ("Scores level", percent(score.level)),
        (f"0, 1, 2, 3, 4+ {plural(game.main)}", ", ".join(percent(one, 0) for one in counts)),
        ("Impossible scores", (listed(gaps[:_LONGEST_LIST]) or "none") + more),
    ]


def _print_table(shown: Table) -> None:
    from rich import box, console
    from rich.table import Table as RichTable

    drawn = RichTable(*shown.header, box=box.SIMPLE_HEAD, show_header=any(shown.header))
    for column in drawn.columns:
        column.overflow = "fold"
    screen = console.Console(markup=False, emoji=False, highlight=False)
    signs = _PLAIN_SIGNS if screen.options.ascii_only else {}
    for row in shown.rows:
        drawn.add_row(*(str(cell).translate(signs) for cell in row))
    print(shown.caption)
    screen.print(drawn)
