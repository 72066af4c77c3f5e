"""What the teacher puts to the class, and the answers that wait for Reveal."""

from classroom.exercises.course import Worked
from classroom.rules.game import Game
from classroom.wording.words import a


def guess(_game: Game) -> list[str]:
    return ["Will all the teams finish level?", "Every team uses the same dice. Guess!"]


def method(_game: Game) -> list[str]:
    return ["Who won? Who gets a bonus?", "Then add up the league points."]


def better_or_luckier(_game: Game) -> list[str]:
    return ["Were our winners better, or luckier?"]


def _verdict(game: Game) -> list[str]:
    return [
        "Luckier. Every team has the same dice and the same chart.",
        f"On every {game.turn_word}, each has the same chance of {a(game.main)}.",
        "Luck alone spreads a table out. It takes many matches to spot a better team.",
    ]


VERDICT = Worked("Better or luckier?", _verdict)

PROMPTS = {"guess": guess, "verdict": better_or_luckier, "method": method}
WORKED = (VERDICT,)
