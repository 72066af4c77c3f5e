"""Lesson 4: guess, roll, pool; expected counts on a tree; and only then fractions."""

from functools import partial

from classroom import experiments
from classroom.odds.paths import chance_of
from classroom.pictures.tree import Labels, can_draw, draw_tree, turn_tree
from classroom.rules.game import Game
from classroom.rules.words import plural
from classroom.widgets.kit import Panel, html, notice, row, styled
from classroom.widgets.lesson import Parts
from classroom.widgets.pool import Pool
from classroom.widgets.reveal import Reveal, revealed
from classroom.widgets.scoreboard import Scoreboard
from classroom.widgets.trials import Trials


class Tree(Panel):
    """Its boxes stay empty until Reveal, so that the class can fill them in."""

    def __init__(self, game: Game, *, whole: bool = False) -> None:
        super().__init__()
        self._root, self._picture = turn_tree(game, whole=whole), html(look="tree")
        self._fractions = False
        lines = list if whole else revealed("chance-of-a-try", "The exact chance", game)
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


def main_pool(lesson: str, game: Game) -> Panel:
    chance = chance_of(game, game.main)
    return Pool(f"{lesson}-{game.fingerprint}", plural(game.main), game.turn_word, 36, chance)


PARTS: Parts = {
    "match": partial(Scoreboard, place="chance-of-a-try"),
    "pool": partial(main_pool, "chance-of-a-try"),
    "experiment": lambda game: Trials(
        experiments.main_event(game), experiments.points_a_turn(game)
    ),
    "tree": Tree,
    "whole-tree": partial(Tree, whole=True),
}
