"""A match, told in words."""

from collections.abc import Sequence

from classroom.rules.match import OVERTIME_DIE, Choice, Match, Toss
from classroom.rules.wording.words import capital, counted, period_name


def result(match: Match, teams: Sequence[str]) -> str:
    first, second = match.score
    score = f"{teams[0]} {first}, {teams[1]} {second}."
    if not match.finished:
        return f"So far: {score}"
    winner = teams[0] if first > second else teams[1]
    return f"Full time: {score} " + ("A draw." if first == second else f"A win for {winner}!")


def last_move(match: Match, teams: Sequence[str], kickers: Sequence[str]) -> list[str]:
    """What has just happened, headline first. It gives no total, so a class can do the adding."""
    if not match.moves:
        return []
    before, move, game = match.undone(), match.moves[-1], match.game
    team = teams[before.team]
    if isinstance(before.awaiting, Toss):
        return [f"The toss goes to {teams[match.first]}."]
    if isinstance(before.awaiting, Choice):
        chosen = next(roll for roll in before.awaiting.rolls if roll.key == move)
        return [f"The choice of {team}: {chosen.name.lower()}."]
    if before.awaiting is OVERTIME_DIE:
        return [f"{teams[match.team]} will roll first.", "The first to score wins."]
    changed = match.turns[before.turns_finished :]
    throw = changed[0].throws[-1]
    who = kickers[before.team] if throw.roll.kicker and kickers[before.team] else team
    said = [f"{who}: {throw.outcome.name.lower()}{'!' if throw.points else '.'}"]
    said.append(throw.outcome.says)
    if throw.points:
        said.append(f"{counted(throw.points, 'point')}.")
    if throw.outcome.miss_turn:
        taken = 1 + sum(turn.team == before.team for turn in before.turns[: before.turns_finished])
        cost = "That costs the next" if taken < game.match_turns else "Too late to cost any"
        said.append(f"{cost} {game.turn_word}.")
    said += [f"{teams[lost.team]} must sit out one {game.turn_word}." for lost in changed[1:]]
    if match.awaiting is OVERTIME_DIE:
        said.append("All level, so it goes to overtime!")
    elif match.period > before.period:
        said.append(f"End of the {game.period_word}.")
    return list(filter(None, said))


def clock(match: Match) -> str:
    """Where the match has got to."""
    game = match.game
    if match.finished:
        return "Full time"
    if match.period == game.periods:
        return period_name(game, match.period)
    finished = match.turns[: match.turns_finished]
    taken = sum(turn.period == match.period and turn.team == match.team for turn in finished)
    turn = f"{game.turn_word} {taken + 1} of {game.turns}"
    return f"{period_name(game, match.period)}, {turn}" if game.periods > 1 else capital(turn)
