"""A teacher's lesson: a choice of game and class, and screens that all follow it."""

from collections.abc import Callable
from dataclasses import replace

from classroom.errors import ClassroomError, nearest, quoted
from classroom.exercises.course import Lesson
from classroom.exercises.question import UnsuitedError
from classroom.pictures.charts import whole_chart
from classroom.pictures.markup import figure, paragraphs, prose
from classroom.rules.game import Game
from classroom.rulesfile.reader import load_game
from classroom.school.classes import CLASS, classes
from classroom.school.settings import SETTINGS, Settings
from classroom.school.shelf import tidy_title
from classroom.store.kept import Kept
from classroom.store.store import Store
from classroom.widgets.kit import (
    Panel,
    Widget,
    column,
    html,
    notice,
    offer,
    page,
    row,
    show,
    strict,
    styled,
)
from classroom.widgets.picker import GamePicker
from classroom.widgets.reveal import ask
from classroom.widgets.slots import Slot
from classroom.widgets.stage import Screens, Stage
from classroom.wording.words import how_to_play

_ANOTHER = object()


class LessonView(Panel):
    """In a notebook it shows as menus of games and classes. `show` gives one of its screens."""

    def __init__(self, store: Store, lesson: Lesson, screens: Screens, game: Game | None) -> None:
        super().__init__(store)
        self._store, self._lesson, self._usual = store, lesson, load_game(lesson.game)
        self._screens: Screens = {"rules": _rules, "exit": _exit, **screens}
        self._slots: dict[str, Slot] = {}
        key = lesson.name + (f"-{game.source.digest}" if game else "")
        self._kept = Kept(store, SETTINGS, key, Settings(game or self._usual), self.say)
        self._picker = GamePicker(store, self._kept.value.game, self._pick_game)
        self._classes = self.dropdown("Class", [], self._pick_class)
        self._naming = self.watch(
            self.entry("Its name", placeholder="such as 7B"), self._name_class
        )
        self._class_menu = row(self._classes, self._naming)
        self.lay_out(self._picker.view, self._class_menu)
        show(self._naming, False)
        with self.quietly():
            self._catch_up()
        for kind in (SETTINGS, CLASS):
            self.follow(kind.folder, self._catch_up)

    def show(self, part: str) -> Widget:
        if not isinstance(part, str) or part not in self._screens:
            others = nearest(str(part), self._screens)
            raise ClassroomError(f"This lesson has no part called {quoted(part)}. {others}")
        if part not in self._slots:  # running a cell again leaves its screen as it was
            self._slots[part] = Slot(column())
        self._fill(part)
        return page(self._slots[part].view)

    def _pick_game(self, game: Game) -> None:
        self._change(lambda settings: replace(settings, game=game))

    def _pick_class(self) -> None:
        title = self._classes.value
        show(self._naming, title is _ANOTHER)
        if title is not _ANOTHER:
            self._change(lambda settings: replace(settings, class_title=title))

    def _name_class(self) -> None:
        title = tidy_title(self._naming.value)
        self._naming.value = ""
        show(self._naming, False)
        self._change(lambda settings: settings.naming(title))

    def _change(self, change: Callable[[Settings], Settings]) -> None:
        self._kept.change(change)
        with self.quietly():
            self._catch_up()

    def _catch_up(self) -> None:
        self._kept.refresh()
        settings = self._kept.value
        if settings.game.source != self._picker.game.source:
            self._picker.set(settings.game)
        named = (title for one in self._store.list(SETTINGS).values() for title in one.named)
        titles = sorted({*classes(self._store).titles(), *named, settings.class_title} - {""})
        choices = [("Not named", ""), *((it, it) for it in titles), ("Another…", _ANOTHER)]
        naming = self._naming.layout.display != "none"
        offer(self._classes, choices, _ANOTHER if naming else settings.class_title)
        for part in self._slots:
            self._fill(part)

    def _fill(self, part: str) -> None:
        def make() -> list[Widget]:
            stage = Stage(self._store, self._lesson, game, title, self._class_menu)
            try:
                return [self._screens[part](stage).view]
            except (ClassroomError, UnsuitedError) as reason:
                if strict() and (isinstance(reason, ClassroomError) or game == self._usual):
                    raise RuntimeError(f"The screen {part!r} could not be made.") from reason
                return [html(notice(str(reason)))]

        game, title = self._kept.value.game, self._kept.value.class_title
        self._slots[part].fill(make, unless_same=(game.source, title))


def _exit(stage: Stage) -> Panel:
    return ask(stage.lesson.exit_question(stage.game))


def _rules(stage: Stage) -> Panel:
    game, panel = stage.game, Panel()
    styled(panel.view, "rules")
    opening, *follow_ups = map(figure, whole_chart(game, pictures=True))
    words = html(f"<h3>{prose(game.title)}</h3>" + paragraphs(*how_to_play(game)), "asked")
    panel.lay_out(
        row(words, html(opening, "charts"), look="split"), html("".join(follow_ups), "charts")
    )
    return panel
