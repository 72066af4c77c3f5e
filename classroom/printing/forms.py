"""What a class needs to play with dice and paper alone. Each follows the game's rules."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from classroom.figures.charts import roll_chart, whole_chart
from classroom.figures.dice import grid
from classroom.figures.figures import table
from classroom.figures.graphs import graph_paper
from classroom.odds.paths import paths
from classroom.printing.blocks import Block, blanks, chart, figure, heading, paragraph, steps
from classroom.rules.game import Game
from classroom.rules.wording.words import (
    a,
    capital,
    how_to_play,
    listed,
    period_name,
    plural,
    spoken,
)
from classroom.school.league.fixtures import round_robin
from classroom.school.league.table import fair_bonus, how_to_score

_MOST_COLUMNS = 10  # of periods, in a box score
_PAIRS = 16
_LEAGUE_SIZES = (4, 6, 8)
_NEW_PAGE: Block = {"kind": "new page"}


@dataclass(frozen=True)
class Form:
    title: str
    blocks: Callable[[Game], list[Block]]

    def document(self, game: Game) -> Block:
        return {
            "template": "form",
            "title": self.title,
            "game": game.title,
            "footer": f"{self.title.lower()} · {game.label}",
            "blocks": self.blocks(game),
        }


def _rules(game: Game) -> list[Block]:
    worth = listed(f"{spoken(event)} {points}" for event, points in game.points.items())
    kicks = [roll.name.lower() for roll in game.rolls if roll.kicker]
    kicker = [f"Choose a kicker for each team. They make these rolls: {listed(kicks)}."]
    rows = sum(len(roll.outcomes) for roll in game.rolls)
    return [
        steps([*how_to_play(game), *(kicker if kicks else [])]),
        paragraph(f"Points: {worth}."),
        chart((roll_chart(game, roll, pictures=True) for roll in game.rolls), roomy=rows < 16),
    ]


def _chart_cards(game: Game) -> list[Block]:
    return [{**chart(whole_chart(game, pictures=True)), "kind": "cards"}]


def _scoresheet(game: Game) -> list[Block]:
    boxed = (game.in_a_row or game.overtime) and 1 < game.periods <= _MOST_COLUMNS
    turn, kicker = game.turn_word, any(roll.kicker for roll in game.rolls)
    task = (
        "the points that it scored"
        if boxed
        else "your points at the top, and your new total below,"
    )
    lost = f" Cross out the box of {a(turn)} that is missed." if game.has_cards else ""
    boxes = {
        "kind": "scoresheet",
        "teams": ["Team", "Team"] if game.toss else game.teams,
        "kicker": kicker,
        "running": not boxed,
        "turns": game.turns,
        "periods": [period_name(game, period) for period in range(game.periods)],
        "last": [] if boxed else ["Final score", capital(plural(game.main))],
    }
    periods = [*range(1, game.periods + 1), *(["OT"] if game.overtime else [])]
    header = (capital(game.period_word), *periods, "Total", capital(plural(game.main)))
    rows = [("" if game.toss else team, *[""] * (len(header) - 1)) for team in game.teams]
    box_score = figure(table(header, rows, "Box score"), [3, *[1] * len(periods), 1.5, 3], 10)
    return [
        paragraph(f"After each {turn}, write {task} in the next box.{lost}"),
        boxes,
        *([box_score] if boxed else []),
        chart(whole_chart(game)),
    ]


def _tally_table(what: str, results: list[str], height: float) -> Block:
    rows = [(result, "", "") for result in [*results, "In all"]]
    return figure(table((what, "Tally", "Count"), rows), (0, 4, 1), height)


def _tally(game: Game) -> list[Block]:
    main, turn = spoken(game.main), game.turn_word
    scores = sorted({path.points(game) for path in paths(game.opening, every_choice=True)})
    return [
        blanks("Names"),
        paragraph(f"Make one mark for each {turn}, in the table that your teacher asks for."),
        _tally_table("Result", [capital(main), f"No {main}"], 14),
        _tally_table("Points", [str(points) for points in scores], 11),
        chart(whole_chart(game)),
    ]


def _dice_tally(_game: Game) -> list[Block]:
    return [
        blanks("Names"),
        paragraph("Roll two dice and add them. Make one mark beside the total."),
        _tally_table("Total", [str(total) for total in range(2, 13)], 8.5),
        paragraph("The sample space. Write the total in every square."),
        figure(grid(totals=False, cell=48)),
    ]


def _class_tally(game: Game) -> list[Block]:
    turns, mains = capital(plural(game.turn_word)), capital(plural(game.main))
    header = ("Pair", turns, mains, f"{turns} so far", f"{mains} so far", "Fraction so far")
    rows = [(pair, *[""] * 5) for pair in [*range(1, _PAIRS + 1), "Class"]]
    return [
        paragraph(
            "Add each pair's counts on to those above. "
            f"The fraction is {mains.lower()} so far over {turns.lower()} so far."
        ),
        figure(table(header, rows), (0, 1, 1, 1, 1, 1), 11),
    ]


def _long_run_graph(_game: Game) -> list[Block]:
    task = "After every 10 trials, write how many successes you have had so far. Divide, and plot."
    axes = figure(graph_paper(range(10, 61, 10), Fraction(1)))
    return [
        blanks("Names"),
        paragraph(task),
        _tally_table("Result", ["Success", "No success"], 18),
        axes,
    ]


def _league_table(game: Game) -> list[Block]:
    header = ("Team", "P", "W", "D", "L", "For", "Against", "Bonus", "Points", "Place")
    rows = [(team, *[""] * 9) for team in range(1, max(_LEAGUE_SIZES) + 1)]
    return [
        paragraph(
            f"{how_to_score(game, fair_bonus(game))} Teams with the same league points share a "
            "place."
        ),
        figure(table(header, rows), (4, 1, 1, 1, 1, 0, 0, 0, 0, 0), 18),
        paragraph("P is played, W is won, D is drawn and L is lost. Use pencil, or tally marks."),
    ]


def _fixtures(game: Game) -> list[Block]:
    mains = capital(plural(game.main))
    header = ("Round", "Team", "Score", mains, "Team", "Score", mains)
    pages: list[Block] = []
    for teams in _LEAGUE_SIZES:
        rows = [
            ("" if place else number, one + 1, "", "", other + 1, "", "")
            for number, played in enumerate(round_robin(teams), 1)
            for place, (one, other) in enumerate(played.fixtures)
        ]
        pages += [
            _NEW_PAGE,
            heading(f"{teams - 1} or {teams} teams"),
            paragraph(f"With {teams - 1} teams, whoever meets team {teams} has a rest."),
            figure(table(header, rows), (0, 1, 1, 1.7, 1, 1, 1.7), min(14, 195 / len(rows))),
        ]
    return pages[1:]


FORMS = {
    "rules": Form("Rules card", _rules),
    "chart-cards": Form("Chart cards", _chart_cards),
    "scoresheet": Form("Scoresheet", _scoresheet),
    "tally": Form("Tally sheet", _tally),
    "dice-tally": Form("Two-dice tally", _dice_tally),
    "class-tally": Form("Class tally", _class_tally),
    "graph": Form("Relative frequency graph", _long_run_graph),
    "league-table": Form("League table", _league_table),
    "fixtures": Form("Fixtures", _fixtures),
}
