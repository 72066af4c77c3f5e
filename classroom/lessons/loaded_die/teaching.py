"""What the teacher puts to the class, and the answers that wait for Reveal."""

from fractions import Fraction
from itertools import product

from classroom.exercises.course import Worked
from classroom.exercises.questions.chart_chances import no_surprise_for_pairs
from classroom.figures.figures import Table, table
from classroom.lessons.loaded_die.kicks import FAIR, LOADED, RARE, SIZES, Kick
from classroom.lessons.loaded_die.simulations import has_run
from classroom.odds.apparatus import at_most
from classroom.odds.distribution import percent
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import listed

KICKS, RUN, TRIALS = 6, 4, 10  # in the class's simulation


def words(_game: Game) -> list[str]:
    return [
        "Biased, or loaded: the outcomes are not equally likely.",
        "Sample: the trials that we have seen.",
        "Simulation: dice stand in for the real thing.",
    ]


def two_sixes(_game: Game) -> list[str]:
    return ["Is this die loaded?", "It was rolled 6 times, and showed two sixes."]


def the_suspect(game: Game) -> list[str]:
    kick = Kick.of(game)
    return [
        f"A kick is good on {listed(kick.faces, 'or')}.",
        "Half of the dice in our box are loaded: they show 1 half the time.",
    ]


def on_paper(game: Game) -> list[str]:
    kick, rng, found = Kick.of(game), SeededRandom("plan", "dice"), []
    for name, die in zip("ABC", (FAIR, LOADED, LOADED), strict=True):
        rolls = die.roll(rng, max(SIZES))
        good = (sum(face in kick.faces for face in rolls[:size]) for size in SIZES)
        found.append(f"die {name}, {listed(good)}")
    return [
        *the_suspect(game),
        f"A computer rolled three. Good kicks after {listed(SIZES)} rolls: {'; '.join(found)}.",
        "Take a verdict after each number. Only then say that A was fair, and the others loaded.",
    ]


def how_many(_game: Game) -> list[str]:
    return [
        "How many kicks are enough?",
        "We count the good kicks, and call a die loaded if there are too few.",
        f"A fair die gives so few at most 1 time in {1 / RARE}.",
    ]


def catching(game: Game, *, shown: bool = True) -> Table:
    kick = Kick.of(game)
    rows = (
        (
            size,
            f"{kick.too_few(size)} or fewer" if kick.too_few(size) >= 0 else "No number",
            percent(kick.accused(LOADED, size), 0) if shown else "?",
        )
        for size in SIZES
    )
    return table(("Kicks", "Too few", "Loaded dice caught"), rows)


def run_chance(game: Game) -> Fraction:
    good = Kick.of(game).chance(FAIR)
    runs = (kicks for kicks in product((True, False), repeat=KICKS) if has_run(kicks, RUN))
    return sum((good ** sum(it) * (1 - good) ** (KICKS - sum(it)) for it in runs), Fraction())


def design(_game: Game) -> list[str]:
    return [
        "How could dice estimate this?",
        f"A kicker with a fair die takes {KICKS} kicks. How likely are {RUN} good ones in a row?",
    ]


def a_good_roll(game: Game) -> list[str]:
    return [f"A roll is good on {listed(Kick.of(game).faces, 'or')}."]


def no_surprise(game: Game) -> list[str]:
    return [no_surprise_for_pairs(run_chance(game), TRIALS)]


def method(_game: Game) -> list[str]:
    return [
        "Estimate = successes ÷ trials.",
        "To predict, multiply the estimate by the number of goes.",
        "Trust the biggest sample.",
    ]


def _sixes(_game: Game) -> list[str]:
    often = percent(1 - at_most(1, 6, FAIR.chance(6)), 0)
    return [f"We cannot tell. A fair die shows two or more sixes in 6 rolls {often} of the time."]


def _enough(game: Game) -> list[str]:
    kick = Kick.of(game)
    return [
        f"Loading takes P(good) from {kick.chance(FAIR)} to {kick.chance(LOADED)}.",
        "A small sample lets many loaded dice through.",
    ]


def _design(game: Game) -> list[str]:
    return [
        f"One trial is {KICKS} rolls. Good is {listed(Kick.of(game).faces, 'or')}.",
        f"Repeat it, and count the trials that have a run of {RUN}.",
    ]


SIXES = Worked("Two sixes", _sixes)
ENOUGH = Worked("How many kicks?", _enough, catching)
DESIGN = Worked("The simulation", _design)
PROMPTS = {
    "warm-up": two_sixes,
    "verdict": on_paper,
    "enough": how_many,
    "design": design,
    "pool": no_surprise,
    "method": method,
}
WORKED = (SIXES, ENOUGH, DESIGN)
