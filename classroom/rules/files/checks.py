"""The faults of a rules file that show only in the whole game."""

from collections.abc import Collection, Iterator, Sequence

from classroom.common.errors import nearest, quoted
from classroom.rules.files import limits
from classroom.rules.files.section import Section
from classroom.rules.game import Game, Roll


def usual_events(roll: Roll) -> Iterator[str]:
    """What can be scored by a team that makes no choices."""
    for outcome in roll.outcomes:
        yield from outcome.scores
        for follow_up in outcome.then[:1]:
            yield from usual_events(follow_up)


def _most_points(game: Game, roll: Roll) -> int:
    return max(
        game.worth(outcome) + max((_most_points(game, then) for then in outcome.then), default=0)
        for outcome in roll.outcomes
    )


def check_playable(file: Section, game: Game) -> None:
    if not any(game.points[event] for event in usual_events(game.opening)):
        result = "overtime could never end" if game.overtime else "every match would end 0–0"
        raise file.fault(
            f'No turn can score, so {result}. Give a line scores = "goal", and put goal = 1 '
            "under [points]."
        )
    if game.match_turns > limits.TURNS:
        raise file.fault(
            f"periods × turns is {game.match_turns} turns for each team. "
            f"The limit is {limits.TURNS}. Use fewer turns."
        )
    highest = game.match_turns * _most_points(game, game.opening)
    if highest > limits.TEAM_SCORE:
        raise file.fault(
            f"A team could score {highest:,} points. The limit is {limits.TEAM_SCORE:,}. "
            "Use fewer turns or smaller points."
        )


def check_all_is_used(layer: Section, games: Sequence[Game], known: Collection[str] | None) -> None:
    """Refuse a roll or a score that no game uses, since it is most likely a misspelling.

    `known` holds the events of the rules that this layer changes, if it changes any.
    """
    rolls = [roll for game in games for roll in game.rolls]
    reached = dict.fromkeys(roll.key for roll in rolls)
    for key, roll in layer.sections("roll").items():
        if key not in reached:
            replacing = f" To replace a roll, use its name. {nearest(key, reached)}"
            raise roll.fault(
                f'This roll can never be reached. Put then = "{key}" on a line, or take it out.'
                + ("" if known is None else replacing)
            )
    scored = {event for roll in rolls for line in roll.outcomes for event in line.scores}
    points = layer.section("points")
    for event in points.entries:
        if known is not None and event not in known and event not in scored:
            raise points.fault(f"No line scores {quoted(event)}. {nearest(event, known)}")
