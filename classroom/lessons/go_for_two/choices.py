"""Other clubs' choices: a safe one, and a bold one that is worth more but scores less often."""

from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from classroom.exercises.questions.boxes import chance, number
from classroom.exercises.questions.parts import Choose, Mistake, Number
from classroom.figures.figures import Table, table
from classroom.figures.tree import Branch, start, twig
from classroom.lessons.shared.clubs import needs, scoring_on, totals_with
from classroom.odds.paths import chance_of
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import capital, counted, dice_name

OVERTIME = "If it ends level, you have an even chance in overtime."
WORTH = "Multiply what it is worth by its probability."


class Choice(NamedTuple):
    name: str
    worth: int
    chance: Fraction

    def __str__(self) -> str:
        return f"‘{self.name}’ scores {self.worth} with probability {self.chance}"

    @property
    def expected(self) -> Fraction:
        return self.worth * self.chance

    def _endings(self, behind: int) -> list[tuple[Fraction, int]]:
        """Return the probability and the final lead, first for scoring and then for missing."""
        return [(self.chance, self.worth - behind), (1 - self.chance, -behind)]

    def ahead(self, behind: int) -> Fraction:
        return sum((it for it, lead in self._endings(behind) if lead > 0), Fraction())

    def level(self, behind: int) -> Fraction:
        return sum((it for it, lead in self._endings(behind) if not lead), Fraction())

    def wins(self, behind: int) -> Fraction:
        return self.ahead(behind) + self.level(behind) / 2

    def tree(self, behind: int) -> Branch:
        def ending(go: str, share: Fraction, lead: int) -> Branch:
            overtime = () if lead else (twig("Win", 1, 2, scores=True), twig("Lose", 1, 2))
            name = f"{go} ({'win' if lead > 0 else 'lose' if lead else 'level'})"
            return twig(name, *share.as_integer_ratio(), *overtime, scores=lead > 0)

        scores, misses = self._endings(behind)
        stages = f"{self.name} go", "Overtime"
        return start(self.name, stages, ending("Scores", *scores), ending("Misses", *misses))

    def expected_box(self) -> Number:
        slips = [Mistake(self.worth, "Gave the points, not their mean", WORTH)]
        if self.worth > 1:
            slips.insert(0, Mistake(self.chance, "Gave the chance, not the points", WORTH))
        return number(f"Expected points, {self.name}:", self.expected, *slips)

    def winning_box(self, behind: int) -> Number:
        ahead, level = self.ahead(behind), self.level(behind)
        slips = (
            Mistake(ahead + level, "Took level as a win", "Level is not yet a win."),
            Mistake(ahead, "Took level as a loss", "Level is not a loss. There is still overtime."),
        )
        return chance(f"P(win), {self.name}:", self.wins(behind), *(slips if level else ()))

    @property
    def expected_working(self) -> str:
        return f"{self.name}: {self.worth} × {self.chance} = {self.expected} expected points."

    def winning_working(self, behind: int) -> str:
        ahead, level = self.ahead(behind), self.level(behind)
        if not level:
            return f"{self.name} wins only if it scores: {ahead}."
        outright = f"{ahead} + " if ahead else ""
        return f"{self.name} wins {outright}{level} × 1/2 = {self.wins(behind)}."


Pair = tuple[Choice, Choice]


@cache
def pairs() -> tuple[Pair, ...]:
    """Return every pair of choices. The safe one rolls one die, and the bold one rolls two."""
    every = (
        (
            Choice("Safe", worth, Fraction(faces, 6)),
            Choice("Bold", worth + more, Fraction(ways, 36)),
        )
        for worth, more, faces, ways in product((1, 2, 3), (1, 2, 3, 4), (3, 4, 5), (6, 9, 12, 15))
    )
    return tuple((safe, bold) for safe, bold in every if safe.expected != bold.expected)


def on_the_last_go(rng: SeededRandom, *, disagree: bool) -> tuple[Pair, int]:
    """Return two choices and how far behind the team is. Either is as likely to be the better."""
    return rng.pick(_last_goes(rng.below(2), disagree=disagree))


@cache
def _last_goes(better: int, *, disagree: bool) -> tuple[tuple[Pair, int], ...]:
    return tuple(
        (pair, behind)
        for pair in pairs()
        for behind in (0, pair[0].worth)
        if pair[better].wins(behind) > pair[1 - better].wins(behind)
        and (pair[better].expected < pair[1 - better].expected) == disagree
    )


def with_dice(game: Game, rng: SeededRandom, pair: Pair) -> tuple[Pair, Table]:
    """Return the choices, with their chances worked out from dice, and the chart of those dice."""
    safe, bold = pair
    faces, totals = range(7 - int(6 * safe.chance), 7), totals_with(int(36 * bold.chance), 2)
    charts = scoring_on(game, "", tuple(faces), 1), scoring_on(game, "", rng.pick(totals))
    safe, bold = (
        it._replace(chance=chance_of(its, its.main)) for it, its in zip(pair, charts, strict=True)
    )
    rows = (
        (
            f"{it.name}: {dice_name(its.opening.dice)}",
            f"{capital(needs(its))} scores {counted(it.worth, 'point')}.",
        )
        for it, its in zip(pair, charts, strict=True)
    )
    return (safe, bold), table(("Choice", "What scores"), rows, "Another club’s choice")


def position(behind: int) -> str:
    return f"{counted(behind, 'point')} behind" if behind else "level"


def better(label: str, values: list[Fraction], mistake: str = "") -> Choose:
    hint = "Compare the two numbers that answer this question."
    return Choose(label, ("Safe", "Bold"), values.index(max(values)), hint, mistake)
