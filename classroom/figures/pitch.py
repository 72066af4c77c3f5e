"""A pitch, and where a turn's throws have taken the ball. The first team attacks to the right."""

from html import escape
from itertools import pairwise

from classroom.rules.game import Game
from classroom.rules.match import Throw, Turn

WIDTH, HEIGHT = 1200, 124
_GOAL_LINE = 90
_Point = tuple[float, float]  # as shares of the way to the far end, and of the way down
_CENTRE = (0.5, 0.5)

_H_POSTS = "M30 100V22M60 100V22M30 72h30"
_Y_POSTS = "M45 104V72M24 22V72h42V22"
# The lines across it, and its posts. A game that is not listed gets a plain pitch.
_RUGBY, _GRIDIRON, _PLAIN = (4, _H_POSTS), (10, _Y_POSTS), (2, "")
_MARKINGS = {"rugby": _RUGBY, "practice": _RUGBY, "football": _GRIDIRON, "pro-football": _GRIDIRON}


def pitch(game: Game, turn: Turn | None, cheer: str = "") -> str:
    """The pitch as SVG. Screen readers skip it, as the commentary says the same."""
    markings = _MARKINGS.get(game.source.built_in, _PLAIN)
    parts = [_grass(*markings), _ball(game, turn, oval=markings is not _PLAIN)]
    if turn and cheer:
        parts.append(_cheer(cheer, turn.team, big=game.main in turn.throws[-1].outcome.scores))
    return (
        f'<svg class="dc-pitch" viewBox="0 0 {WIDTH} {HEIGHT}" aria-hidden="true">'
        f"{''.join(parts)}</svg>"
    )


def route(game: Game, throws: tuple[Throw, ...]) -> list[_Point]:
    """From the centre, a point for each throw. A higher total gains more ground."""
    points = [_CENTRE]
    for throw in throws:
        x, total, outcome = points[-1][0], sum(throw.faces), throw.outcome
        lane = 0.25 + total % 3 * 0.25
        if game.main in outcome.scores:
            points.append((0.955, lane))
        elif throw.points:
            points.append((0.962, 0.36))  # over the bar
        elif throw.roll.kicker and not outcome.then:
            points.append((0.975, 0.84))  # wide
        else:
            gain = 0.65 if outcome.then else total / (12 * throw.roll.dice)
            points.append((min(x + (0.9 - x) * gain, 0.9), lane))
    return points


def _grass(strips: int, posts: str) -> str:
    edges = [_GOAL_LINE + n * (WIDTH - 2 * _GOAL_LINE) / strips for n in range(strips + 1)]
    mown = "".join(f"M{a:g} 0H{b:g}V{HEIGHT}H{a:g}z" for a, b in list(pairwise(edges))[::2])
    lines = "".join(f"M{x:g} 0v{HEIGHT}" for x in edges)
    far_end = f'transform="translate({WIDTH} 0) scale(-1 1)"'
    return (
        f'<path class="dc-mown" d="{mown}"/><path class="dc-marks" d="{lines}"/>'
        f'<path class="dc-posts" d="{posts}"/><path class="dc-posts" d="{posts}" {far_end}/>'
    )


def _ball(game: Game, turn: Turn | None, *, oval: bool) -> str:
    def place(point: _Point) -> _Point:
        along = 1 - point[0] if turn and turn.team else point[0]
        return round(along * WIDTH), round(point[1] * HEIGHT)

    *_, before, after = [_CENTRE, *route(game, turn.throws if turn else ())]
    (x0, y0), (x, y) = place((min(before[0], 0.78), before[1])), place(after)  # a kick is set back
    across, down = (27, 17) if oval else (18, 18)
    return (
        f'<path class="dc-trail" d="M{x0} {y0}Q{(x0 + x) / 2:g} {min(y0, y) - 36} {x} {y}"/>'
        f'<g transform="translate({x} {y})"><ellipse class="dc-ball" rx="{across}" ry="{down}" '
        f'style="--dc-x:{x0 - x}px;--dc-y:{y0 - y}px"/></g>'
    )


def _cheer(words: str, team: int, *, big: bool) -> str:
    """The words for a score, sized to fit the half of the pitch that the ball has left."""
    x = WIDTH * (0.66 if team else 0.34)
    size = min(84 if big else 48, 1000 // len(words))
    y = HEIGHT / 2 + 0.35 * size
    confetti = "".join(
        f'<rect class="dc-confetti" x="{n * 97 % WIDTH}" y="{n * 53 % (HEIGHT - 16)}" width="14" '
        f'height="7" style="rotate:{n * 47 % 180}deg"/>'
        for n in range(1, 37)
    )
    return (
        f'{confetti if big else ""}<text class="dc-cheer" x="{x:g}" y="{y:g}" '
        f'font-size="{size}" text-anchor="middle">{escape(words)}</text>'
    )
