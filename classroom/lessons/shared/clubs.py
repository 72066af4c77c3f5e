"""Other clubs' charts: a game's own words, with numbers from a code. Editions depend on these."""

from dataclasses import replace
from functools import cache
from itertools import combinations, product

from classroom.exercises.questions.totals import ways_of
from classroom.figures.figures import Table, table
from classroom.odds.paths import routes
from classroom.rules.game import Game, Outcome, Roll, every_throw
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import a, capital, dice_name, spoken, throws_name

NAMES = ("Otters", "Foxes", "Hawks", "Badgers", "Sharks", "Tigers", "Ravens", "Wolves")
_MOST_TOTALS = 3  # on one line
# Ways of 36 that score at once and that earn a die, and that die's faces that score. Every count
# on the tree is whole, the two routes differ, and so do that die's two branches.
TWO_ROUTES = [
    (at_once, again, faces)
    for at_once in range(1, 6)
    for again in (3, 6, 9, 12)
    for faces in (1, 2, 4, 5)
    if again * faces % 6 == 0 and at_once not in (again, again * faces // 6)
]


def two_stage(game: Game) -> Game:
    """Return the game with a main score that can take two rolls: in football, the field goal."""

    def takes_two(event: str) -> bool:
        found = routes(game.opening, event)
        return any(it.steps[1:] and not it.steps[0].outcome.scores for it in found)

    return replace(game, main=next(filter(takes_two, (game.main, *game.points)), game.main))


def club(
    game: Game,
    rng: SeededRandom,
    at_once: int,
    again: int,
    faces: int,
    dice: int = 2,
    direct: str = "",
) -> Game:
    """Return a club whose first roll scores in `at_once` ways, and earns a die in `again` ways.

    That die scores on `faces` faces. `direct` is what is scored at once, if that is another event.
    """
    game = two_stage(game)
    scored, missed = _scoring(game.main), f"No {spoken(game.main)}"
    earned = (it.steps[0].outcome.name for it in routes(game.opening, game.main) if it.steps[1:])
    name = next((it for it in earned if it.casefold() != scored.name.casefold()), "Second roll")
    second = _roll(name, 1, missed, (scored, tuple(range(7 - faces, 7))))
    pairs = product(totals_with(at_once, dice), totals_with(again, dice))
    scoring, earning = rng.pick((one, other) for one, other in pairs if not {*one} & {*other})
    lines = (_scoring(direct or game.main), scoring), (Outcome(name, (), then=(second,)), earning)
    opening = _roll(game.turn_word, dice, "No score" if direct else missed, *lines)
    return replace(game, name=rng.pick(NAMES), opening=opening)


def two_route_club(game: Game, rng: SeededRandom) -> Game:
    return club(game, rng, *rng.pick(TWO_ROUTES))


def scoring_on(game: Game, name: str, totals: tuple[int, ...], dice: int = 2) -> Game:
    """Return a club whose chart has one line that scores, and no follow-up roll."""
    line = _scoring(game.main), totals
    opening = _roll(game.turn_word, dice, f"No {spoken(game.main)}", line)
    return replace(game, name=name, opening=opening)


def plain_club(game: Game, rng: SeededRandom, ways: int) -> Game:
    return scoring_on(game, rng.pick(NAMES), rng.pick(totals_with(ways, 2)))


def needs(its: Game) -> str:
    return throws_name(its.opening, its.opening.outcomes[0])


def club_rule(its: Game) -> str:
    return f"The {its.name} roll two dice and add them. They get {a(its.main)} on {needs(its)}."


def _scoring(event: str) -> Outcome:
    return Outcome(capital(spoken(event)), (), (event,))


@cache
def totals_with(ways: int, dice: int) -> tuple[tuple[int, ...], ...]:
    sizes, totals = range(1, _MOST_TOTALS + 1), range(dice, 6 * dice + 1)
    sets = (some for size in sizes for some in combinations(totals, size))
    return tuple(some for some in sets if ways_of(some, dice) == ways)


def _roll(name: str, dice: int, missed: str, *lines: tuple[Outcome, tuple[int, ...]]) -> Roll:
    """Return a roll on which each line takes its totals, and the other totals score nothing."""
    rest = {sum(throw) for throw in every_throw(dice)}.difference(*(totals for _, totals in lines))
    outcomes = (
        replace(line, faces=tuple(throw for throw in every_throw(dice) if sum(throw) in totals))
        for line, totals in (*lines, (Outcome(missed, ()), rest))
    )
    return Roll(f"{name} {dice}", name, dice, tuple(outcomes))


def club_chart(its: Game) -> Table:
    scores, earns, rest = its.opening.outcomes
    (second,) = earns.then
    then = f"Roll one die: {throws_name(second, second.outcomes[0])} gives {a(its.main)}."
    rows = (
        (throws_name(its.opening, scores), scores.name),
        (throws_name(its.opening, earns), f"{earns.name}. {then}"),
        ("Anything else", rest.name),
    )
    how = dice_name(its.opening.dice) + (" and add them" if its.opening.dice > 1 else "")
    return table(("You roll", "What happens"), rows, f"The {its.name}’ chart: roll {how}")
