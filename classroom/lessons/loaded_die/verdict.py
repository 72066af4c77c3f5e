"""A die that may be loaded. The class sees its kicks, gives a verdict, and then sees the truth."""

from collections.abc import Sequence

from classroom.figures.numbers import bars
from classroom.lessons.loaded_die.kicks import FAIR, LOADED, SIZES, Kick
from classroom.odds.distribution import percent
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import (
    counted,
)
from classroom.script.screens import (
    Activity,
    Button,
    Move,
    Position,
    Slide,
)

_MOST_KICKS = 300
_VERDICTS = "Fair", "Loaded"


class Verdict(Activity):
    """The clicker tries three dice, of both kinds, each with more kicks than the last."""

    layout, css = "beside", "verdict"

    def __init__(self, game: Game, code: str) -> None:
        self._kick, self._code = Kick.of(game), code

    def after(self, moves: Sequence[Move]) -> Position:
        die, kicks, verdict = 0, 0, None
        for name, value in moves:
            if name == "another":
                die, kicks, verdict = die + 1, value, None
            elif name == "kicks":
                kicks = min(kicks + value, _MOST_KICKS)
            else:
                verdict = value
        next_move: Move | None
        more = (
            Button(
                f"+{n}", Move("kicks", n), main=True, enabled=kicks < _MOST_KICKS, until_reveal=True
            )
            for n in (1, *SIZES)
        )
        verdicts = (
            Button(
                it, Move("verdict", at), chosen=at == verdict, enabled=kicks > 0, until_reveal=True
            )
            for at, it in enumerate(_VERDICTS)
        )
        if not kicks:
            next_move = Move("kicks", SIZES[min(die, len(SIZES) - 1)])
        else:
            next_move = Move("another", SIZES[die + 1]) if SIZES[die + 1 :] else None
        return Position(
            self._slide(die, kicks, verdict),
            controls=[
                ["Take kicks", *more],
                ["Our verdict", *verdicts, Button("Another die", Move("another"))],
            ],
            next_move=next_move,
            topic=die,
        )

    def _truth(self, die: int) -> int:
        """The die's place in `_VERDICTS`. Each is as likely to be loaded as not."""
        rng = SeededRandom(self._code, "suspects", die if die >= len(SIZES) else "first")
        return rng.below(2) if die >= len(SIZES) else rng.shuffled((0, 1, rng.below(2)))[die]

    def _slide(self, die: int, kicks: int, verdict: int | None) -> Slide:
        truth = self._truth(die)
        rolls = (FAIR, LOADED)[truth].roll(SeededRandom(self._code, "rolls", die), kicks)
        good = sum(face in self._kick.faces for face in rolls)
        results = bars({"Good": good, "Missed": kicks - good}, room=300)
        if not kicks:
            return Slide(figures=[results])
        told = f"It was {_VERDICTS[truth].lower()}."
        if verdict is not None:
            told += f" You were {'right' if verdict == truth else 'wrong'}."
        share = percent(self._kick.share_loaded(good, kicks), 0)
        return Slide(
            [f"Die {die + 1}: {good} good out of {counted(kicks, 'kick')}. Fair, or loaded?"],
            [results],
            answer=[told, f"After kicks like these, a die is loaded {share} of the time."],
            solved=[bars({str(face): rolls.count(face) for face in range(1, 7)}, room=300)],
        )
