"""Lesson 4: guess, roll, pool; expected counts on a tree; and only then fractions."""

from dataclasses import replace
from functools import partial

from classroom.figures.charts import chart_for
from classroom.figures.figures import Figure, table
from classroom.figures.markup import figure, paragraphs
from classroom.figures.stills import Still
from classroom.figures.tree import Labels, can_draw, draw_tree, turn_tree
from classroom.lessons.chance_of_a_try import teaching
from classroom.lessons.shared.clubs import two_stage
from classroom.odds import experiments
from classroom.odds.paths import turn_points
from classroom.rules.wording.words import counted, roll_and_count
from classroom.widgets.elements import html, row, styled
from classroom.widgets.panel import Panel
from classroom.widgets.pool import main_pool
from classroom.widgets.reveal import Reveal
from classroom.widgets.slides import WithStills, led, match, tell
from classroom.widgets.stage import Screen, Screens, Stage
from classroom.widgets.trials import Trials

_LABELS: tuple[tuple[Labels, Labels], ...] = (
    ("blank counts", "counts"),
    ("blank fractions", "fractions"),
)


class Tree(Panel):
    """Its boxes stay empty until Reveal, so that the class can fill them in."""

    def __init__(self, stage: Stage, *, whole: bool = False) -> None:
        super().__init__()
        self._game = stage.game
        self._root, self._picture = turn_tree(stage.game, whole=whole), html(css="tree")
        step = partial(Reveal, self, stage.notes)
        lines = None if whole else partial(teaching.exact_chance, stage.game)
        self._numbers = step(list, self._draw, ("Reveal the numbers", "Hide the numbers"))
        self._fractions = step(list, self._draw, ("Switch to fractions", "Switch to counts"))
        self._chance = chance = step(
            lines, labels=("Reveal the probability", "Hide the probability")
        )
        switches = row(self._numbers.switch, self._fractions.switch, chance.switch, css="steps")
        self.lay_out(switches, self._picture, chance.answer)
        styled(self.view, "whole" if whole else "plain")
        self._draw()

    def stills(self, code: str) -> list[Still]:
        def drawn(fractions: bool, numbers: bool) -> list[Figure]:
            return [self._figure(fractions=fractions, numbers=numbers)]

        again = ["Now write the probability on each branch."]
        return [
            Still((), drawn(False, False), solved=drawn(False, True)),
            Still(again, drawn(True, False), self._chance.lines, drawn(True, True)),
        ]

    def _figure(self, *, fractions: bool, numbers: bool) -> Figure:
        """A tree with too many branches to draw becomes a table."""
        if can_draw(self._root):
            return draw_tree(self._root, _LABELS[fractions][numbers], room=1000)
        chances, turns = turn_points(self._game), self._root.whole_count
        values = (it if fractions else it * turns for it in chances.values())
        cells = [value if numbers else "?" for value in values]
        heading = "Chance" if fractions else f"Of {counted(turns, self._root.name)}"
        rows = ((f"With {counted(n, 'point')}", it) for n, it in zip(chances, cells, strict=True))
        return table(("Ending", heading), rows, "This tree has too many branches to draw")

    def _draw(self) -> None:
        shown = self._figure(fractions=self._fractions.shown, numbers=self._numbers.shown)
        self._picture.value = figure(shown)


def _experiment(stage: Stage, *, reveal: bool = True) -> Panel:
    both = experiments.main_event(stage.game), experiments.points_a_turn(stage.game)
    return Trials(stage, *both, reveal=reveal)


def _example(stage: Stage) -> Panel:
    """Reveal puts the finished tree beside the chart."""

    def draw() -> None:
        solved.value = figure(teaching.EXAMPLE.figure(game) if reveal.shown else None)

    game, panel, solved = stage.game, Panel(), html(css="shown-figure")
    reveal = Reveal(panel, stage.notes, partial(teaching.EXAMPLE.lines, game), draw)
    chart = html(figure(teaching.example_chart(game)), "shown-figure")
    question = html(paragraphs(*teaching.example(game)[:1]), "posed")
    beside = row(chart, solved, css="beside-figure")
    panel.lay_out(question, beside, row(reveal.switch), reveal.answer)
    styled(panel.view, "slide")
    draw()
    shown, tree = teaching.example_chart(game), teaching.EXAMPLE.figure(game)
    still = Still(teaching.example(game)[:1], [shown], reveal.lines, [tree or shown])
    return WithStills(panel, lambda code: [still])


def _of_two_stages(screen: Screen) -> Screen:
    return lambda stage: screen(replace(stage, game=two_stage(stage.game)))


_TWO_STAGES: Screens = {
    "guess": tell(teaching.guess, draw=lambda game: chart_for(game, game.main)),
    "tally": led(roll_and_count, partial(main_pool, reveal=False)),
    "more-dice": partial(_experiment, reveal=False),
    "branches": led(teaching.down_each_branch, Tree),
    "our-dice": main_pool,
    "their-dice": _experiment,
    "example": _example,
    "method": tell(teaching.method, draw=teaching.tree),
    "endings": led(teaching.every_ending, partial(Tree, whole=True)),
}
SCREENS: Screens = {
    **{name: _of_two_stages(screen) for name, screen in _TWO_STAGES.items()},
    "match": match,
    # Release 1.0's notebook has its own words above these, which are about the main score.
    "pool": main_pool,
    "experiment": _experiment,
    "tree": Tree,
    "whole-tree": partial(Tree, whole=True),
}
