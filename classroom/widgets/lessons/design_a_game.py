"""Lesson 9: change a chart to hit a target; predict, then test."""

from collections import Counter
from functools import partial

from classroom.exercises.prompts import PAIRS_TARGET, PROMPTS
from classroom.exercises.sheets.design_a_game import RIVALS
from classroom.exercises.targets import targets
from classroom.pictures.dice import grid
from classroom.pictures.figures import table
from classroom.rules.game import Game, every_throw
from classroom.rules.luck import Luck, fresh_code
from classroom.rules.words import capital, counted, listed, plural
from classroom.widgets.editor.panel import ChartEditor
from classroom.widgets.kit import Panel, html, row, styled
from classroom.widgets.lesson import Parts
from classroom.widgets.markup import figure, prose
from classroom.widgets.pool import Pool
from classroom.widgets.reveal import Reveal, revealed

LESSON = "design-a-game"


class Race(Panel):
    """Two charts read against the same dice. Reveal lights each one's ways."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._luck = Luck(fresh_code())
        self._totals: Counter[int] = Counter()
        self._sides = {name: styled(html(look="card"), "rival") for name in RIVALS}
        lines = revealed(LESSON, "Who scores more often", game)
        self._reveal = Reveal(lines, on_change=self._draw)
        rolls = [self.button(f"Roll {n:,}", partial(self._roll, n), "main") for n in (36, 360)]
        self.lay_out(
            row(*rolls, self._reveal.switch),
            row(*self._sides.values(), look="split"),
            self._reveal.answer,
        )
        self._draw()

    def _roll(self, times: int) -> None:
        self._totals.update(sum(self._luck.dice(2)) for _ in range(times))
        self._draw()

    def _draw(self) -> None:
        rolled = counted(self._totals.total(), "roll")
        for name, totals in RIVALS.items():
            scored = sum(self._totals[total] for total in totals)
            lit = [throw for throw in every_throw(2) if sum(throw) in totals]
            self._sides[name].value = (
                f"<h3>{name} scores on {listed(totals, 'or')}</h3>"
                f"<p><b>{scored:,}</b> out of {rolled}</p>"
                + (grid(lit, cell=34).svg if self._reveal.shown else "")
            )


def _pool(game: Game) -> Panel:
    chance = targets(game)[PAIRS_TARGET].value
    return Pool(f"{LESSON}-{game.fingerprint}", plural(game.main), game.turn_word, 36, chance)


def _brief(game: Game) -> Panel:
    panel = Panel()
    listing = "".join(f"<li>{prose(step)}</li>" for step in PROMPTS[LESSON, "brief"](game))
    panel.lay_out(row(html(f"<ol>{listing}</ol>", "brief"), html(figure(grid())), look="split"))
    return panel


def _targets(game: Game) -> Panel:
    def draw() -> None:
        rows = [
            (target.text, capital(str(target.plan)) if reveal.shown else "?")
            for target in targets(game)
        ]
        listing.value = figure(table(("Target", "One way to hit it"), rows))

    listing = html()
    reveal = Reveal(list, listing, on_change=draw)
    draw()
    return reveal


PARTS: Parts = {
    "race": Race,
    "editor": partial(ChartEditor, owner="lesson"),
    "brief": _brief,
    "pool": _pool,
    "targets": _targets,
}
