"""A result typed in from a paper scoresheet, and whether the dice could have given it."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from classroom.common.errors import ClassroomError, quoted
from classroom.odds.paths import Path, Step, paths
from classroom.rules.game import Game
from classroom.rules.wording.words import counted, listed, plural
from classroom.school.league.table import Result, Side


def read_side(game: Game, team: str, score: str, mains: str) -> Side:
    """One team's line of a paper scoresheet, as typed."""
    points = _whole(score, f"the score for {team}")
    if score_tells_mains(game):
        return Side(points, points // game.points[game.main])
    return Side(points, _whole(mains, f"the number of {plural(game.main)} for {team}"))


def score_tells_mains(game: Game) -> bool:
    """Whether only the main event scores, so that the score tells how many there were."""
    return [event for event, worth in game.points.items() if worth] == [game.main]


def _whole(typed: str, what: str) -> int:
    text = normalize("NFKC", typed).strip().casefold()
    if text in ("nil", "none"):
        return 0
    if not re.fullmatch(r"\d{1,5}", text):
        found = f", not {quoted(typed)}" if text else ""
        raise ClassroomError(f"Type {what} as a whole number, such as 0 or 3{found}.")
    return int(text)


def doubt(game: Game, names: Sequence[str], result: Result) -> str:
    """Why the dice cannot have given this result, if they cannot. Usually it is a slip."""
    if game.overtime and result[0].score == result[1].score:
        return "This game has no draws. Play overtime until someone scores."
    faults = [
        f"{own.score} with {counted(own.mains, game.main)} ({name})"
        for name, (own, other) in zip(names, (result, result[::-1]), strict=True)
        if not _can_score(game, own) and not _won_in_overtime(game, own, other)
    ]
    return f"A team cannot score {listed(faults, 'or')}. Check the scoresheet." if faults else ""


def _can_score(game: Game, side: Side) -> bool:
    if min(side) < 0 or side.mains * game.points[game.main] > side.score:
        return False
    every = paths(game.opening, every_choice=True)
    kinds = {(_side(game, path.steps), path.carded) for path in every}
    wanted = (2 << side.score) - 1
    shorter = scores = {0: 1}  # for each count of the main score, bit s is set if s can be scored
    for _ in range(game.match_turns):
        longer: dict[int, int] = {}
        for turn, carded in kinds:
            for mains, bits in (shorter if carded else scores).items():
                if (total := mains + turn.mains) <= side.mains:
                    longer[total] = longer.get(total, 0) | (bits << turn.score & wanted)
        shorter, scores = scores, longer
    return bool(scores.get(side.mains, 0) >> side.score)


def _won_in_overtime(game: Game, own: Side, other: Side) -> bool:
    """Whether this side could have won in overtime, which ends at the first points scored."""
    if not game.overtime or own.score <= other.score:
        return False
    every = paths(game.opening, every_choice=True)
    starts = (path.steps[: end + 1] for path in every for end in range(len(path.steps)))
    winners = {
        _side(game, start)
        for start in starts
        if _side(game, start).score == game.worth(start[-1].outcome) == own.score - other.score
    }
    return any(_can_score(game, Side(other.score, own.mains - last.mains)) for last in winners)


def _side(game: Game, steps: Sequence[Step]) -> Side:
    path = Path(tuple(steps))
    return Side(path.points(game), path.events.count(game.main))
