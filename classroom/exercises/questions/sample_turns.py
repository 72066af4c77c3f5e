"""Turns that are rolled from a code, for questions and slides to show."""

from collections.abc import Sequence

from classroom.figures.dice import dice
from classroom.figures.figures import Picture
from classroom.rules.game import Game, Roll
from classroom.rules.match import Throw, Turn
from classroom.rules.seeded_random import SeededRandom


def roll_turn(game: Game, rng: SeededRandom) -> Turn:
    """Roll one turn. Where there is a choice, the team takes the first."""
    throws = []
    rolls: Sequence[Roll] = [game.opening]
    while rolls:
        faces = rng.dice(rolls[0].dice)
        outcome = rolls[0].lines[faces]
        throws.append(Throw(rolls[0], faces, outcome, game.worth(outcome)))
        rolls = outcome.then
    return Turn(0, 0, tuple(throws))


def roll_turns(game: Game, rng: SeededRandom, how_many: int) -> list[Turn]:
    turns: list[Turn] = []
    for _ in range(how_many):
        turns.append(Turn(0, 0) if turns and turns[-1].carded else roll_turn(game, rng))
    return turns


def lively_turns(game: Game, rng: SeededRandom, how_many: int, scoring: int) -> list[Turn]:
    """Roll a team's turns, up to 40 times over, until at least `scoring` of them score."""
    for _ in range(40):
        turns = roll_turns(game, rng, how_many)
        if (
            sum(turn.points > 0 for turn in turns) >= min(scoring, how_many)
            and not turns[-1].carded
        ):
            break
    return turns


def turn_dice(turn: Turn) -> Picture | None:
    return dice(*(throw.faces for throw in turn.throws)) if turn.throws else None


def turn_given(turn: Turn) -> str:
    """Return a turn's dice as a given: 34-5 is a 3 and a 4, then a 5. A lost turn is x."""
    return "-".join("".join(map(str, throw.faces)) for throw in turn.throws) or "x"
