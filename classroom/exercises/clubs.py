"""Other clubs' charts: a game's own words, with numbers from a code. Editions depend on these."""

from dataclasses import replace
from functools import cache
from itertools import combinations, product

from classroom.exercises.totals import ways_of
from classroom.odds.paths import routes
from classroom.pictures.figures import Table, table
from classroom.rules.game import Game, Outcome, Roll, every_throw
from classroom.rules.luck import Luck
from classroom.wording.words import a, capital, dice_name, spoken, throws_name

NAMES = ("Otters", "Foxes", "Hawks", "Badgers", "Sharks", "Tigers", "Ravens", "Wolves")
_MOST_TOTALS = 3  # on one line


def two_stage(game: Game) -> Game:
    """The same game, about a score that can take a second roll: in football, the field goal."""

    def takes_two(event: str) -> bool:
        found = routes(game.opening, event)
        return any(it.steps[1:] and not it.steps[0].outcome.scores for it in found)

    return replace(game, main=next(filter(takes_two, (game.main, *game.points)), game.main))


def club(game: Game, luck: Luck, at_once: int, again: int, faces: int, dice: int = 2) -> Game:
    """Of its first roll's ways, some score at once, and some earn a die that scores on `faces`."""
    game = two_stage(game)
    event, scored = (game.main,), capital(spoken(game.main))
    earned = (it.steps[0].outcome.name for it in routes(game.opening, game.main) if it.steps[1:])
    name = next((it for it in earned if it.casefold() != scored.casefold()), "Second roll")
    second = _roll(game, name, 1, (Outcome(scored, (), event), tuple(range(7 - faces, 7))))
    pairs = product(_totals_with(at_once, dice), _totals_with(again, dice))
    scoring, earning = luck.pick((one, other) for one, other in pairs if not {*one} & {*other})
    lines = (Outcome(scored, (), event), scoring), (Outcome(name, (), then=(second,)), earning)
    opening = _roll(game, game.turn_word, dice, *lines)
    return replace(game, name=luck.pick(NAMES), opening=opening)


@cache
def _totals_with(ways: int, dice: int) -> tuple[tuple[int, ...], ...]:
    sizes, totals = range(1, _MOST_TOTALS + 1), range(dice, 6 * dice + 1)
    sets = (some for size in sizes for some in combinations(totals, size))
    return tuple(some for some in sets if ways_of(some, dice) == ways)


def _roll(game: Game, name: str, dice: int, *lines: tuple[Outcome, tuple[int, ...]]) -> Roll:
    """Each line takes its totals, and the rest score nothing."""
    rest = {sum(throw) for throw in every_throw(dice)}.difference(*(totals for _, totals in lines))
    outcomes = (
        replace(line, faces=tuple(throw for throw in every_throw(dice) if sum(throw) in totals))
        for line, totals in (*lines, (Outcome(f"No {spoken(game.main)}", ()), rest))
    )
    return Roll(f"{name} {dice}", name, dice, tuple(outcomes))


def club_chart(its: Game) -> Table:
    scores, earns, rest = its.opening.outcomes
    (second,) = earns.then
    needs = f"Roll one die: {throws_name(second, second.outcomes[0])} gives {a(its.main)}."
    rows = (
        (throws_name(its.opening, scores), scores.name),
        (throws_name(its.opening, earns), f"{earns.name}. {needs}"),
        ("Anything else", rest.name),
    )
    how = dice_name(its.opening.dice) + " and add them" * (its.opening.dice > 1)
    return table(("You roll", "What happens"), rows, f"The {its.name}’ chart: roll {how}")
