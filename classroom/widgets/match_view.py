"""What the scoreboard shows of a match, as markup."""

from collections import Counter
from html import escape

from classroom.figures.charts import box_score, brief_chart, roll_summary
from classroom.figures.dice import dice
from classroom.figures.emblems import trophy
from classroom.figures.markup import figure
from classroom.figures.pitch import pitch
from classroom.figures.theme import KITS
from classroom.odds.distribution import percent
from classroom.odds.winning import best_play
from classroom.rules.game import Roll
from classroom.rules.match import OVERTIME_DIE, Choice, Match, Toss, Turn
from classroom.rules.wording import commentary
from classroom.rules.wording.words import dice_name, listed
from classroom.school.league.boards import Play

_MOST_COUNTERS = 15  # in a row. More are stacked by their value.


def kits(teams: tuple[str, str]) -> list[str]:
    """Each team's colour. A team that is named after a colour wears it.

    >>> kits(("Otters", "The Reds")), kits(("Greens", "Green Giants"))
    (['blue', 'red'], ['green', 'blue'])
    """
    words = ([word.removesuffix("s") for word in team.lower().split()] for team in teams)
    first, second = (next((word for word in some if word in KITS), "") for some in words)
    first = first or ("blue" if second == "red" else "red")
    return [first, second if second not in ("", first) else "red" if first == "blue" else "blue"]


def _wearing(play: Play, team: int) -> str:
    return f'style="--dc-kit:var(--dc-{kits(play.teams)[team]})"'


def banner(play: Play, *, totals: bool) -> str:
    match = play.match
    waiting = match.finished or isinstance(match.awaiting, Toss) or match.awaiting is OVERTIME_DIE

    def side(team: int) -> str:
        to_roll = not waiting and team == match.team
        marker = '<i role="img" aria-label="to roll">●</i>' if to_roll else ""
        card = '<small class="dc-carded">Card</small>' if match.carded(team) and not waiting else ""
        name = f"<span><bdi>{escape(play.teams[team])}</bdi></span>{marker}{card}"
        score = f'<b class="dc-score">{match.score[team] if totals else "?"}</b>'
        return f'<div class="dc-side" {_wearing(play, team)}>{name}{score}</div>'

    title = f"<small>{escape(match.game.title)}</small>"
    clock = f'<div class="dc-clock">{escape(commentary.clock(match))}{title}</div>'
    return (
        f'<div class="dc-banner">{side(0)}{clock}{side(1)}</div>'
        f'<div class="dc-counters">{_counters(play, 0)}{_counters(play, 1)}</div>'
    )


def _scores(match: Match, team: int) -> list[int]:
    return [turn.points for turn in match.turns if turn.team == team and turn.points]


def _counters(play: Play, team: int) -> str:
    points = _scores(play.match, team)
    counters = [f"<b>{value}</b> " for value in points]
    if len(points) > _MOST_COUNTERS:
        counters = [f"<span>{n} ×</span> <b>{it}</b> " for it, n in sorted(Counter(points).items())]
    label = f'role="group" aria-label="Scores of {escape(play.teams[team])}"'
    return f"<div {label} {_wearing(play, team)}>{''.join(counters)}</div>"


def _last_turn(match: Match) -> Turn | None:
    return next((turn for turn in reversed(match.turns) if turn.throws), None)


def field(play: Play, *, totals: bool) -> str:
    """The pitch as markup, or the result once it is full time."""
    match = play.match
    if match.finished:
        return _full_time(play, totals=totals)
    turn = _last_turn(match)
    scored = turn and turn.throws[-1].points
    cheer = f"{turn.throws[-1].outcome.name}!" if turn and scored else ""
    wearing = _wearing(play, turn.team if turn else match.team)
    # The count makes the markup new, so the ball moves even to where it went last time.
    return f'<div {wearing} data-rolls="{match.rolls}">{pitch(match.game, turn, cheer)}</div>'


def _full_time(play: Play, *, totals: bool) -> str:
    first, second = play.match.score
    if not totals or first == second:
        return f'<div class="dc-full-time">{"A draw!" if totals else "Full time. Who won?"}</div>'
    winner, cup = 1 if second > first else 0, trophy().svg
    words = f"<span>A win for <bdi>{escape(play.teams[winner])}</bdi>!</span>"
    return f'<div class="dc-full-time" {_wearing(play, winner)}>{cup}{words}{cup}</div>'


def throw(play: Play, *, totals: bool) -> str:
    """The dice on the table, and the commentary."""
    match = play.match
    thrown = [move for move in match.moves if isinstance(move, tuple)]
    said = commentary.last_move(match, play.teams, play.kickers)
    if isinstance(match.awaiting, Toss):
        said = ["Toss the coin to see who starts."]
    elif not match.moves:
        said = [f"{play.teams[match.team]} to start."]
    elif isinstance(match.awaiting, Choice):
        said.append(f"{listed((roll.name for roll in match.awaiting.rolls), 'or').capitalize()}?")
    elif match.finished:
        said.append(commentary.result(match, play.teams) if totals else "Full time.")
    faces = thrown[-1] if thrown else (0,) * match.game.opening.dice
    added = f"{' + '.join(map(str, faces))} = {sum(faces)}" if thrown and faces[1:] else ""
    headline, *rest = map(escape, said)
    # The count makes the markup new, so the dice tumble even when they fall the same way twice.
    return (
        f'<div class="dc-throw" data-throws="{len(thrown)}">{dice(faces, size=76).svg}'
        f'<p role="status"><span>{added}</span> <b>{headline}</b> {" ".join(rest)}</p></div>'
    )


def charts(match: Match, *, pictures: bool) -> str:
    """The opening roll's chart with its line lit, then what any follow-up needs."""
    game, turn = match.game, _last_turn(match)
    throws = turn.throws if turn else ()
    follow_ups = [one.roll for one in throws[1:][-1:]]
    if isinstance(match.awaiting, Choice):
        follow_ups = list(match.awaiting.rolls)
    elif isinstance(match.awaiting, Roll) and match.mid_turn:
        follow_ups = [match.awaiting]
    lit = game.opening.outcomes.index(throws[0].outcome) if throws else None
    return figure(brief_chart(game, pictures=pictures), lit) + "".join(
        f'<p class="dc-follow-up"><b>{escape(roll.name)}:</b> {dice_name(roll.dice)}. '
        f"{escape(roll_summary(game, roll))}</p>"
        for roll in follow_ups
    )


def record(play: Play, *, adding: bool) -> str:
    """The totals as sums or as a box score, so that a class can check them."""
    match = play.match
    if adding:
        return "".join(_by_kind(name, _scores(match, n)) for n, name in enumerate(play.teams))
    return figure(box_score(match, play.teams)) if match.game.in_a_row or match.finished else ""


def _by_kind(team: str, points: list[int]) -> str:
    kinds = " + ".join(f"{n} × {value}" for value, n in sorted(Counter(points).items()))
    return f"<p><b><bdi>{escape(team)}</bdi>:</b> {kinds} = {sum(points)}</p>" if points else ""


def winning(play: Play) -> str:
    """Each team's exact chance of winning from here, if both choose well."""
    first, second = best_play(play.match.game, play.match.first).now(play.match)
    level = 1 - first - second
    shares = ((first, _wearing(play, 0)), (level, ""), (second, _wearing(play, 1)))
    bar = "".join(f'<span style="width:{float(it):.2%}"><i {kit}></i></span>' for it, kit in shares)
    draw = f", a draw {percent(level)}" if level else ""
    one, other = (f"<bdi>{escape(team)}</bdi>" for team in play.teams)
    return (
        f"<p>Chance of winning: {one} <b>{percent(first)}</b>, "
        f"{other} <b>{percent(second)}</b>{draw}</p>"
        f'<div class="dc-chances" aria-hidden="true">{bar}</div>'
    )
