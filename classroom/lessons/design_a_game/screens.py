"""Lesson 9: change a chart to hit a target; predict, then test."""

from collections import Counter
from functools import partial

from classroom.exercises.targets import targets
from classroom.lessons.design_a_game import teaching
from classroom.lessons.design_a_game.questions import RIVALS
from classroom.pictures.dice import grid
from classroom.pictures.figures import table
from classroom.pictures.markup import figure, prose
from classroom.rules.game import Game, every_throw
from classroom.rules.luck import Luck
from classroom.widgets.editor.panel import ChartEditor
from classroom.widgets.kit import Panel, html, row, styled
from classroom.widgets.pool import Pool
from classroom.widgets.reveal import Reveal
from classroom.widgets.stage import Screens, Stage
from classroom.wording.codes import fresh_code
from classroom.wording.words import capital, counted, listed, plural


class Race(Panel):
    """Two charts read against the same dice. Reveal lights each one's ways."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._luck = Luck(fresh_code())
        self._totals: Counter[int] = Counter()
        self._sides = {name: styled(html(look="card"), "rival") for name in RIVALS}
        lines = partial(teaching.WHO_SCORES_MORE.lines, game)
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


def _pool(stage: Stage) -> Panel:
    game = stage.game
    chance = targets(game)[teaching.PAIRS_TARGET].value
    return Pool(stage, plural(game.main), game.turn_word, 36, chance)


def _brief(stage: Stage) -> Panel:
    game = stage.game
    panel = Panel()
    listing = "".join(f"<li>{prose(step)}</li>" for step in teaching.brief(game))
    panel.lay_out(row(html(f"<ol>{listing}</ol>", "brief"), html(figure(grid())), look="split"))
    return panel


def _targets(stage: Stage) -> Panel:
    def draw() -> None:
        rows = [
            (target.text, capital(str(target.plan)) if reveal.shown else "?")
            for target in targets(stage.game)
        ]
        listing.value = figure(table(("Target", "One way to hit it"), rows))

    listing = html()
    reveal = Reveal(list, listing, on_change=draw)
    draw()
    return reveal


SCREENS: Screens = {
    "race": lambda stage: Race(stage.game),
    "editor": lambda stage: ChartEditor(stage.store, stage.game, "lesson"),
    "brief": _brief,
    "pool": _pool,
    "targets": _targets,
}
