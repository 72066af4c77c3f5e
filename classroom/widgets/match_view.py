"""What the scoreboard shows of a match, as markup."""

from html import escape

from classroom.boards import Play
from classroom.odds.distribution import percent
from classroom.odds.winning import best_play
from classroom.pictures.charts import roll_chart
from classroom.pictures.dice import dice
from classroom.pictures.markup import figure
from classroom.rules.game import Roll
from classroom.rules.match import OVERTIME_DIE, Choice, Match, Toss
from classroom.wording import commentary
from classroom.wording.words import listed


def banner(play: Play, *, totals: bool) -> str:
    match = play.match
    waiting = match.finished or isinstance(match.awaiting, Toss) or match.awaiting is OVERTIME_DIE

    def side(team: int) -> str:
        to_roll = not waiting and team == match.team
        marker = '<i role="img" aria-label="to roll">●</i>' if to_roll else ""
        card = '<small class="dc-carded">Card</small>' if match.carded(team) and not waiting else ""
        name = f"<span>{marker}<bdi>{escape(play.teams[team])}</bdi>{card}</span>"
        score = f'<b class="dc-score">{match.score[team] if totals else "?"}</b>'
        return f'<div class="dc-side">{name}{score}</div>'

    title = f"<small>{escape(match.game.title)}</small>"
    clock = f'<div class="dc-clock">{escape(commentary.clock(match))}{title}</div>'
    return f'<div class="dc-banner">{side(0)}{clock}{side(1)}</div>'


def throw(play: Play, *, totals: bool) -> str:
    """The dice on the table, and a line of commentary."""
    match = play.match
    thrown = [move for move in match.moves if isinstance(move, tuple)]
    said = commentary.last_move(match, play.teams, play.kickers)
    if isinstance(match.awaiting, Toss):
        said = "Toss the coin to see who starts."
    elif not match.moves:
        said = f"{play.teams[match.team]} to start."
    elif isinstance(match.awaiting, Choice):
        said += f" {listed((roll.name for roll in match.awaiting.rolls), 'or').capitalize()}?"
    elif match.finished:
        said += " " + (commentary.result(match, play.teams) if totals else "Full time. Who won?")
    faces = thrown[-1] if thrown else (0,) * match.game.opening.dice
    # The count makes the markup new, so the dice tumble even when they fall the same way twice.
    return (
        f'<div class="dc-throw" data-throws="{len(thrown)}">{dice(faces, size=88).svg}'
        f'<p role="status">{escape(said)}</p></div>'
    )


def charts(match: Match, *, pictures: bool) -> str:
    """The opening roll's chart, and the follow-up's if there is one, with the lines just rolled."""
    game = match.game
    played = [turn for turn in match.turns if turn.throws]
    throws = played[-1].throws if played else ()
    lit = {one.roll.key: one.roll.outcomes.index(one.outcome) for one in throws}
    follow_ups = [one.roll for one in throws[1:][-1:]]
    if isinstance(match.awaiting, Choice):
        follow_ups = list(match.awaiting.rolls[:2])
    elif isinstance(match.awaiting, Roll) and match.mid_turn:
        follow_ups = [*follow_ups, match.awaiting]
    tables = (
        figure(roll_chart(game, roll, pictures=pictures), lit.get(roll.key))
        for roll in (game.opening, *follow_ups)
    )
    return "".join(tables)


def winning(play: Play) -> str:
    """Each team's exact chance of winning from here, if both choose well."""
    first, second = best_play(play.match.game, play.match.first).now(play.match)
    shares = {"first": first, "draw": 1 - first - second, "second": second}
    bar = "".join(
        f'<span class="dc-{part}" style="width:{float(share):.2%}"></span>'
        for part, share in shares.items()
    )
    draw = f", a draw {percent(shares['draw'])}" if shares["draw"] else ""
    one, other = (f"<bdi>{escape(team)}</bdi>" for team in play.teams)
    return (
        f'<div class="dc-chances" aria-hidden="true">{bar}</div>'
        f"<p>Chance of winning: {one} <b>{percent(first)}</b>, "
        f"{other} <b>{percent(second)}</b>{draw}</p>"
    )
