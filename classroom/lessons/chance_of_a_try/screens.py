"""Lesson 4: guess, roll, pool; expected counts on a tree; and only then fractions."""

from functools import partial

from classroom import experiments
from classroom.lessons.chance_of_a_try import teaching
from classroom.pictures.tree import Labels, can_draw, draw_tree, turn_tree
from classroom.rules.game import Game
from classroom.widgets.kit import Panel, html, notice, row, styled
from classroom.widgets.pool import main_pool
from classroom.widgets.reveal import Reveal
from classroom.widgets.scoreboard import Scoreboard
from classroom.widgets.stage import Screens, Stage
from classroom.widgets.trials import Trials


class Tree(Panel):
    """Its boxes stay empty until Reveal, so that the class can fill them in."""

    def __init__(self, game: Game, *, whole: bool = False) -> None:
        super().__init__()
        self._root, self._picture = turn_tree(game, whole=whole), html(look="tree")
        self._fractions = False
        lines = list if whole else partial(teaching.EXACT_CHANCE.lines, game)
        self._numbers = Reveal(list, label="Reveal the numbers", on_change=self._draw)
        self._answer = Reveal(lines, label="Reveal the chance")
        self._switch = self.button("Switch to fractions", self._flip)
        buttons = [self._numbers.switch, self._switch, *([] if whole else [self._answer.switch])]
        self.lay_out(row(*buttons), self._picture, self._answer.answer)
        styled(self.view, "whole" if whole else "plain")
        self._draw()

    def _flip(self) -> None:
        self._fractions = not self._fractions
        self._switch.description = f"Switch to {'counts' if self._fractions else 'fractions'}"
        self._draw()

    def _draw(self) -> None:
        labels: tuple[tuple[Labels, Labels], ...] = (
            ("blank counts", "counts"),
            ("blank fractions", "fractions"),
        )
        if can_draw(self._root):
            picture = draw_tree(self._root, labels[self._fractions][self._numbers.shown], room=1000)
            self._picture.value = picture.svg
        else:
            self._picture.value = notice("This game's tree has too many branches to draw.")


def _experiment(stage: Stage) -> Panel:
    return Trials(experiments.main_event(stage.game), experiments.points_a_turn(stage.game))


SCREENS: Screens = {
    "match": lambda stage: Scoreboard(stage.store, stage.game, stage.place),
    "pool": main_pool,
    "experiment": _experiment,
    "tree": lambda stage: Tree(stage.game),
    "whole-tree": lambda stage: Tree(stage.game, whole=True),
}
