"""A teacher's lesson: a choice of game, and parts that all follow it."""

from collections.abc import Callable
from importlib import import_module

from classroom.course import find_topic
from classroom.errors import ClassroomError, nearest, quoted
from classroom.exercises.sheet import NoSenseError, sheet_module
from classroom.pictures.charts import whole_chart
from classroom.rules.game import Game
from classroom.rules.words import how_to_play
from classroom.widgets.kit import Panel, Widget, column, html, notice, page, row, strict, styled
from classroom.widgets.markup import figure, paragraphs, prose
from classroom.widgets.picker import GameLike, GamePicker, as_game
from classroom.widgets.reveal import ask

Parts = dict[str, Callable[[Game], Panel]]


def lesson(name: str, game: GameLike | None = None) -> "Lesson":
    """A lesson by its name or number, for its own game unless another is given."""
    return Lesson(name, game)


class Lesson:
    """In a notebook it shows as a menu of games. `show` gives one of its parts."""

    def __init__(self, name: str, game: GameLike | None) -> None:
        topic = find_topic(name)
        self._parts: Parts = {
            "rules": _rules,
            **import_module(f"classroom.widgets.lessons.{topic.name.replace('-', '_')}").PARTS,
            "exit": lambda game: ask(sheet_module(topic).exit_question(game)),
        }
        self._usual = as_game(topic.game)
        self._places: dict[str, Widget] = {}
        self._picker = GamePicker(as_game(game or topic.game), self._follow)

    def show(self, part: str) -> Widget:
        if not isinstance(part, str) or part not in self._parts:
            others = nearest(str(part), self._parts)
            raise ClassroomError(f"This lesson has no part called {quoted(part)}. {others}")
        if part not in self._places:  # running a cell again leaves its part as it was
            self._places[part] = column(self._make(part, self._picker.game))
        return page(self._places[part])

    def _follow(self, game: Game) -> None:
        for part, place in self._places.items():
            place.children = [self._make(part, game)]

    def _make(self, part: str, game: Game) -> Widget:
        try:
            return self._parts[part](game).view
        except (ClassroomError, NoSenseError) as reason:
            if strict() and (isinstance(reason, ClassroomError) or game == self._usual):
                raise
            return html(notice(str(reason)))

    def _ipython_display_(self) -> None:
        self._picker._ipython_display_()


def _rules(game: Game) -> Panel:
    panel = Panel()
    styled(panel.view, "rules")
    opening, *follow_ups = map(figure, whole_chart(game, pictures=True))
    words = html(f"<h3>{prose(game.title)}</h3>" + paragraphs(*how_to_play(game)), "asked")
    panel.lay_out(
        row(words, html(opening, "charts"), look="split"), html("".join(follow_ups), "charts")
    )
    return panel
