"""A teacher's lesson: a choice of game and class, and screens that all follow it."""

from collections.abc import Callable
from dataclasses import replace

from classroom.common.errors import ClassroomError, nearest, quoted
from classroom.exercises.context import AppContext
from classroom.exercises.course import Lesson
from classroom.exercises.questions.question import UnsuitedError
from classroom.figures.stills import Still
from classroom.rules.files.reader import load_game
from classroom.rules.game import Game
from classroom.school.classlists.classes import CLASS, class_titles
from classroom.school.settings import SETTINGS, LessonSettings
from classroom.school.week import live_week
from classroom.store.live_record import LiveRecord
from classroom.store.named import tidy_title
from classroom.store.page import PageBackend
from classroom.store.store import Store
from classroom.store.tab_state import TabState
from classroom.widgets import slides
from classroom.widgets.elements import Widget, column, html, notice, offer, page, row, show, styled
from classroom.widgets.panel import Panel, strict
from classroom.widgets.picker import GamePicker
from classroom.widgets.slots import Slot, closing_all
from classroom.widgets.stage import Screens, Stage

_ANOTHER = object()
_SCRATCH = Store(PageBackend({}, lambda offer: None, {}))
_IN_EVERY_LESSON = {
    "words": slides.new_words,
    "rules": slides.rules,
    "example": slides.worked_example,
    "exit": slides.exit_question,
}


class LessonView(Panel):
    """In a notebook it shows as menus of games and classes. `show` gives one of its screens."""

    def __init__(
        self, context: AppContext, lesson: Lesson, screens: Screens, game: Game | None
    ) -> None:
        super().__init__(store := context.store)
        self._notes, self._week = context.window.notes, live_week(store, self.say)
        self._store, self._lesson, self._usual = store, lesson, load_game(lesson.game)
        self._screens: Screens = {**_IN_EVERY_LESSON, **screens}
        self._slots: dict[str, Slot] = {}
        self._undrawn: list[Callable[[], object]] = []
        self._projector, self._opening = context.window.projector, False
        key = lesson.name + (f"-{game.source.digest}" if game else "")
        self._record = LiveRecord(
            store, SETTINGS, key, LessonSettings(game or self._usual), self.say
        )
        self._picker = GamePicker(
            store, game or self._usual, self._pick_game, lesson.suits, on_saved=self._redraw
        )
        self._classes = self.dropdown("Class", [], self._pick_class)
        self._naming = self.watch(
            self.entry("Its name", placeholder="such as 7B"), self._name_class
        )
        self._class_menu = row(self._classes, self._naming)
        self._caution = html(css="for-teachers")
        self._place = styled(self.watch(self.entry("Screen"), self._reached), "place")
        emblem = html(lesson.emblem().svg, "emblem")
        self.lay_out(emblem, self._picker.view, self._class_menu, self._caution, self._place)
        styled(self.view, "cover")
        if (title := context.window.class_title) is not None:
            self._record.change(lambda now: replace(now, class_title=title and tidy_title(title)))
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

    def _ipython_display_(self) -> None:
        # Only a cover hears that the page is open, so with no cover nothing waits.
        self._opening = self._projector and not self._place.value
        super()._ipython_display_()

    def _soon(self, draw: Callable[[], object]) -> None:
        """Plots take a second, and none is on the first screen. So they wait until that shows."""
        if self._opening:
            self._undrawn.append(draw)
        else:
            draw()

    def _reached(self) -> None:
        """The projector's page types its screen's number here, and "end" from the exit on."""
        self._opening = False
        while self._undrawn:
            self._undrawn.pop(0)()
        number, _, end = self._place.value.partition(" ")
        title, name = self._record.value.class_title, self._lesson.name
        if number.isdecimal() and len(number) < 4:
            self._week.change(lambda it: it.reaching(title, name, int(number), end=bool(end)))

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

    def _change(self, change: Callable[[LessonSettings], LessonSettings]) -> None:
        self._record.change(change)
        self._redraw()

    def _redraw(self) -> None:
        with self.quietly():
            self._catch_up()

    def _catch_up(self) -> None:
        self._record.refresh()
        settings = self._record.value
        self._picker.keep_up_with(settings.game)
        self._caution.value = self._about(self._picker.game)
        titles = sorted({*class_titles(self._store), settings.class_title} - {""})
        choices = [("Not named", ""), *((it, it) for it in titles), ("Another…", _ANOTHER)]
        naming = self._naming.layout.display != "none"
        offer(self._classes, choices, _ANOTHER if naming else settings.class_title)
        for part in self._slots:
            self._fill(part)

    def _about(self, game: Game) -> str:
        if game == self._usual:
            return ""
        if not self._lesson.suits(game):
            return notice(f"{game.title} does not suit this lesson. Choose another game.")
        return notice(
            f"The teacher notes are written for {self._usual.name}. The screens follow your game."
        )

    def _fill(self, part: str) -> None:
        def make() -> list[Widget]:
            stage = Stage(
                self._store,
                self._lesson,
                game,
                title,
                self._class_menu,
                self._notes,
                part,
                self._soon,
            )
            try:
                return [self._screens[part](stage).view]
            except (ClassroomError, UnsuitedError) as reason:
                if strict() and (isinstance(reason, ClassroomError) or game == self._usual):
                    raise RuntimeError(f"The screen {part!r} could not be made.") from reason
                return [html(notice(str(reason)))]

        game, title = self._picker.game, self._record.value.class_title
        self._slots[part].fill(make, unless_same=(game.source, title))


def stills_of(lesson: Lesson, screens: Screens, game: Game, code: str, name: str) -> list[Still]:
    """The screen is made out of sight, away from any class's saved work, and closed again."""
    with closing_all():
        stage = Stage(_SCRATCH, lesson, game, "", row(), TabState(), name)
        try:
            return [*{**_IN_EVERY_LESSON, **screens}[name](stage).stills(code)]
        except UnsuitedError as reason:
            return [Still([str(reason)])]
