"""What the teacher puts to the class, and the answers that wait for Reveal."""

from fractions import Fraction

from classroom.exercises.course import Worked
from classroom.exercises.questions.chart_chances import no_surprise_for_pairs
from classroom.exercises.questions.question import Question
from classroom.figures.figures import Picture
from classroom.figures.tree import draw_tree
from classroom.lessons.shared.clubs import club
from classroom.lessons.the_draw import trees
from classroom.lessons.the_draw.hat import HAT
from classroom.odds.apparatus import Bag
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom

TWO_FORWARDS, DRAWS = HAT.chance("forward", "forward"), 20
CLASS, TEAM = 30, 6
_FORWARDS = HAT.counts["forward"]
_THE_HAT = f"A hat has {len(HAT)} names: {_FORWARDS} forwards and {HAT.counts['back']} backs."


def words(_game: Game) -> list[str]:
    return [
        "With replacement: the first is put back.",
        "Dependent: one event changes the probability of the other.",
        "Conditional: a probability ‘given that’ something has happened.",
    ]


def guess(_game: Game) -> list[str]:
    return [
        "Are two forwards more likely than not?",
        f"{_THE_HAT} We draw a captain, and then a kicker from those left.",
    ]


def from_a_hat(_game: Game) -> list[str]:
    return [
        "Draw a captain from a hat of names, then a kicker. Do it again, "
        "putting the first name back."
    ]


def what_to_expect(_game: Game) -> list[str]:
    return [no_surprise_for_pairs(TWO_FORWARDS, DRAWS)]


def put_back(_game: Game) -> list[str]:
    return ["First, we put the name back.", f"{_THE_HAT} Find P(two forwards)."]


def replaced_tree() -> Picture:
    return draw_tree(trees.two_draws(HAT, trees.both("forward"), put_back=True), "fractions")


def kept_out() -> Question:
    return trees.label_the_tree(HAT, "Now the captain’s name stays out.", range(2, 6))


def given(game: Game) -> Question:
    """A club whose second roll scores on 2 or more, so that its two routes differ."""
    return trees.given_that(club(game, SeededRandom("board", "given"), 2, 6, 5))


def method(_game: Game) -> list[str]:
    return [
        "Is the first one put back?",
        "If not, count what is left before you label the second branches.",
        "For ‘given that’, count only those where it happened.",
    ]


def friends(_game: Game) -> list[str]:
    return [
        "Will you be with your friend?",
        f"A class of {CLASS} is drawn at random into teams of {TEAM}.",
    ]


def _put_back(_game: Game) -> list[str]:
    root = trees.two_draws(HAT, trees.both("forward"), put_back=True)
    return ["The hat is the same both times, so the draws are independent.", trees.multiplied(root)]


def _friends(_game: Game) -> list[str]:
    places = Bag.of(yours=TEAM, others=CLASS - TEAM).after("yours", put_back=False)
    return [
        f"Take your place first. That leaves {len(places)} places, "
        f"and {TEAM - 1} are in your team.",
        f"So it is {places.chance('yours')}, a little under {Fraction(TEAM, CLASS)}.",
    ]


def _asked(question: Question) -> list[str]:
    return [question.text, question.parts[-1].label]


PUT_BACK = Worked("With replacement", _put_back)
FRIENDS = Worked("Two friends", _friends)
PROMPTS = {
    "warm-up": guess,
    "hat": from_a_hat,
    "tally": what_to_expect,
    "put-back": put_back,
    "kept-out": lambda game: _asked(kept_out()),
    "given": lambda game: _asked(given(game)),
    "method": method,
    "friends": friends,
}
WORKED = (
    PUT_BACK,
    Worked("Without replacement", lambda game: kept_out().working, lambda game: kept_out().solved),
    Worked("Given that", lambda game: given(game).working, lambda game: given(game).figure),
    FRIENDS,
)
