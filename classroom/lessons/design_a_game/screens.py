"""Lesson 9: change a chart to hit a target; predict, then test."""

from collections import Counter
from functools import partial

from classroom.exercises.questions.targets import targets
from classroom.exercises.questions.totals import throws_of
from classroom.figures.charts import chart_for
from classroom.figures.dice import grid
from classroom.figures.emblems import squares
from classroom.figures.figures import Table, table
from classroom.figures.markup import figure
from classroom.figures.numbers import bars
from classroom.figures.stills import Still
from classroom.lessons.design_a_game import teaching
from classroom.lessons.design_a_game.edition_1 import RIVALS
from classroom.odds.paths import chance_of
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.codes import fresh_code
from classroom.rules.wording.words import capital, counted, listed, plural, spoken
from classroom.widgets.editor.panel import ChartEditor
from classroom.widgets.elements import again, html, row, styled
from classroom.widgets.panel import Panel
from classroom.widgets.pool import Pool
from classroom.widgets.reveal import Reveal
from classroom.widgets.slides import WithStills, tell
from classroom.widgets.stage import Screens, Stage


class Race(Panel):
    """Two charts read against the same dice. Reveal lights each one's ways."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._luck, self._notes = SeededRandom(fresh_code()), stage.notes
        self._totals = Counter(dict(self._notes.get("totals", list[tuple[int, int]]())))
        self._sides = {name: styled(html(css="card"), "rival") for name in RIVALS}
        lines = partial(teaching.WHO_SCORES_MORE.lines, stage.game)
        self._reveal = Reveal(self, stage.notes, lines, self._draw)
        rolls = [again(self.button(f"Roll {n}", partial(self._roll, n), "main")) for n in (36, 360)]
        self.lay_out(
            row(*rolls, self._reveal.switch, css="steps"),
            row(*self._sides.values(), css="split"),
            self._reveal.answer,
        )
        self._draw()

    def stills(self, code: str) -> list[Still]:
        rng, rolls = SeededRandom(code, "race"), 360
        totals = Counter(sum(rng.dice(2)) for _ in range(rolls))
        words = [f"{name} scores on {listed(its, 'or')}." for name, its in RIVALS.items()]
        scored = {name: sum(totals[it] for it in its) for name, its in RIVALS.items()}
        grids = [grid(throws_of(its)) for its in RIVALS.values()]
        return [
            Still(words, [squares(its, its, 3) for its in RIVALS.values()]),
            Still(
                [f"The computer rolled {rolls} times. Why did this happen?"],
                [bars(scored)],
                self._reveal.lines,
                grids,
            ),
        ]

    def _roll(self, times: int) -> None:
        self._totals.update(sum(self._luck.dice(2)) for _ in range(times))
        self._draw()
        self._notes.put("totals", list(self._totals.items()))

    def _draw(self) -> None:
        rolled = counted(self._totals.total(), "roll")
        for name, totals in RIVALS.items():
            scored = sum(self._totals[total] for total in totals)
            shown = (
                grid(throws_of(totals), cell=40)
                if self._reveal.shown
                else squares(totals, totals, 3)
            )
            self._sides[name].value = (
                f"<h3>{name} scores on {listed(totals, 'or')}</h3>"
                f"<p><b>{scored:,}</b> out of {rolled}</p>" + shown.svg
            )


def _pool(stage: Stage) -> Panel:
    game = stage.game
    chance = targets(game)[teaching.PAIRS_TARGET].value
    return Pool(stage, plural(game.main), game.turn_word, 36, chance)


def _editor(stage: Stage) -> Panel:
    game, event = stage.game, f"P({spoken(stage.game.main)})"
    words = [
        f"What is {event} with this chart?",
        "Then move one total to another row. Predict the change, and work it out.",
    ]
    answer = f"With this chart, {event} = {chance_of(game, game.main)}."
    still = Still(words, [chart_for(game, game.main)], [answer])
    return WithStills(ChartEditor(stage.store, game, "lesson", stage.notes), lambda code: [still])


def _targets(stage: Stage) -> Panel:
    def listed_targets(*, shown: bool) -> Table:
        rows = ((it.text, capital(str(it.plan)) if shown else "?") for it in targets(stage.game))
        return table(("Target", "One way to hit it"), rows)

    def draw() -> None:
        listing.value = figure(listed_targets(shown=reveal.shown))

    def stills(_code: str) -> list[Still]:
        return [Still((), [listed_targets(shown=False)], solved=[listed_targets(shown=True)])]

    panel, listing = Panel(), html(css="targets")
    reveal = Reveal(panel, stage.notes, list, draw)
    panel.lay_out(listing, row(reveal.switch, css="steps"))
    draw()
    return WithStills(panel, stills)


SCREENS: Screens = {
    "race": Race,
    "editor": _editor,
    "brief": tell(teaching.brief, draw=lambda game: grid()),
    "pool": _pool,
    "targets": _targets,
    "method": tell(teaching.method, draw=lambda game: grid(throws_of((4, 10)))),
}
