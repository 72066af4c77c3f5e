"""A game's chart and a match's record, as tables."""

from collections.abc import Sequence
from dataclasses import replace

from classroom.figures.dice import faces
from classroom.figures.figures import Cell, Table, table
from classroom.odds.paths import routes
from classroom.rules.game import Game, Outcome, Roll
from classroom.rules.match import Match
from classroom.rules.wording.words import (
    a,
    capital,
    counted,
    dice_name,
    effect,
    period_name,
    throws_name,
)

_LONGEST_RUN = 500


def roll_chart(game: Game, roll: Roll, *, pictures: bool = False) -> Table:
    """A table of one roll's outcomes. With `pictures`, a single die's faces are drawn."""

    def needs(line: Outcome) -> Cell:
        if pictures and roll.dice == 1:
            return faces([face for (face,) in line.faces])
        return capital(throws_name(roll, line))

    rows = [(needs(line), line.name, capital(effect(game, line))) for line in roll.outcomes]
    header = ("Die" if roll.dice == 1 else "Total", "What happens", "Result")
    return table(header, rows, f"{roll.name}: roll {dice_name(roll.dice)}")


def brief_chart(game: Game, *, pictures: bool = False) -> Table:
    """The opening roll in two columns, for a screen that has more than the chart on it."""

    def happens(line: Outcome) -> str:
        worth = [counted(game.worth(line), "point")] if game.worth(line) else []
        if line.miss_turn or (line.then and not worth):
            worth.append(f"miss {a(game.turn_word)}" if line.miss_turn else "roll again")
        return f"{line.name}: {', '.join(worth)}" if worth else line.name

    full = roll_chart(game, game.opening, pictures=pictures)
    rows = zip((row[0] for row in full.rows), map(happens, game.opening.outcomes), strict=True)
    return table(full.header[:2], rows, full.caption)


def chart_for(game: Game, *events: str) -> Table:
    """The brief chart, and under it each follow-up roll that is on the way to these events."""
    chart = brief_chart(game)
    steps = (
        it for event in events for route in routes(game.opening, event) for it in route.steps[1:]
    )
    rolls = dict.fromkeys(step.roll for step in steps)
    more = ((f"{it.name}, {dice_name(it.dice)}", roll_summary(game, it)) for it in rolls)
    return replace(chart, rows=(*chart.rows, *more))


def whole_chart(game: Game, *, pictures: bool = False) -> list[Table]:
    """The opening roll, then every follow-up roll in one short table."""
    opening, *follow_ups = game.rolls
    rows = [
        (roll.name, capital(dice_name(roll.dice)), roll_summary(game, roll)) for roll in follow_ups
    ]
    rest = [table(("Roll", "Dice", "Result"), rows, "Follow-up rolls")] if rows else []
    return [roll_chart(game, opening, pictures=pictures), *rest]


def roll_summary(game: Game, roll: Roll) -> str:
    lines = [
        f"{capital(throws_name(roll, line))}: {line.name.lower()}, {effect(game, line)}."
        for line in roll.outcomes
        if effect(game, line)
    ]
    return " ".join(lines) or "Nothing happens."


def box_score(match: Match, teams: Sequence[str]) -> Table:
    """A row for each team and a column for each period, as in a newspaper."""
    game, periods, score = match.game, match.periods, match.score
    columns = range(max(game.periods, len(periods)))
    header = [period + 1 if period < game.periods else "OT" for period in columns]
    rows = [
        (name, *(periods[p][team] if p < len(periods) else "" for p in columns), score[team])
        for team, name in enumerate(teams)
    ]
    return table((capital(game.period_word), *header, "Total"), rows)


def scoresheet(match: Match, teams: Sequence[str]) -> Table:
    """A column for each team and a row for each period, with the score after every turn."""
    totals = [0, 0]
    cells: dict[tuple[int, int], list[str]] = {}
    for turn in match.turns:
        totals[turn.team] += turn.points
        entry = str(totals[turn.team]) if turn.throws else "×"
        cells.setdefault((turn.period, turn.team), []).append(entry)
    rows = [
        (period_name(match.game, period), *(_run(cells.get((period, t), [])) for t in (0, 1)))
        for period in range(max(match.game.periods, len(match.periods)))
    ]
    return table(("Score so far", *teams), rows)


def _run(entries: list[str]) -> str:
    """The scores in a line. A very long overtime is cut short, as only its last turn scores."""
    if len(entries) > _LONGEST_RUN:
        return f"{entries[0]} for {len(entries) - 1:,} turns, then {entries[-1]}"
    return " ".join(entries)


def match_record(match: Match, teams: Sequence[str]) -> Table:
    return box_score(match, teams) if match.game.in_a_row else scoresheet(match, teams)
