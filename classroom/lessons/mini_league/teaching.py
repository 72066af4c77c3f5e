"""What the teacher puts to the class, and the answers that wait for Reveal."""

from collections import Counter

from classroom.exercises.course import Worked
from classroom.exercises.questions.question import QuestionContext
from classroom.lessons.mini_league.edition_1 import rolled_side
from classroom.lessons.mini_league.tables import shortest
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import a, listed
from classroom.school.league.fixtures import every_fixture
from classroom.school.league.table import fair_bonus, standings
from classroom.school.league.teams import TEAM_NAMES


def words(_game: Game) -> list[str]:
    return [
        "Fixture: a match that must be played.",
        "League points: what a result earns. They are not the score.",
        "Bonus: one more league point.",
    ]


def computers_leagues(game: Game) -> list[str]:
    """For a room with no screen. A level score is left as a draw."""
    game = shortest(game)
    s, bonus_from = (
        QuestionContext(game, 2, "plan", SeededRandom("plan", "leagues")),
        fair_bonus(game),
    )
    tops: Counter[str] = Counter()
    for _ in range(20):
        results = {it: (rolled_side(s), rolled_side(s)) for it in every_fixture(4)}
        top = standings(4, results, bonus_from)[0]
        tops["shared" if top.shared else TEAM_NAMES[top.team]] += 1
    counts = listed(f"{name} {tops[name]}" for name in (*TEAM_NAMES[:4], "shared"))
    return [f"A computer played 20 leagues of four equal teams. Who came top: {counts}."]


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

PROMPTS = {
    "guess": guess,
    "luck": computers_leagues,
    "verdict": better_or_luckier,
    "method": method,
}
WORKED = (VERDICT,)
