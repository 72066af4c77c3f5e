"""A teacher's lesson: a choice of game and class, and screens that all follow it."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from html import escape
from importlib import import_module
from itertools import count

from classroom.common.errors import ClassroomError
from classroom.exercises.context import AppContext
from classroom.exercises.course import Lesson
from classroom.rules.files.reader import load_game
from classroom.rules.game import Game
from classroom.rules.wording.codes import read_code
from classroom.school.chosen_class import TITLE_FOLDERS, ChosenClass, class_titles
from classroom.school.classlists.classes import class_prefix
from classroom.school.settings import SETTINGS, LessonSettings
from classroom.school.week import Progress, live_week
from classroom.script.blanks import value_of
from classroom.script.lesson_script import packaged_script, teachers_script
from classroom.script.screens import USUAL_CODE
from classroom.store.live_record import LiveRecord
from classroom.store.named import tidy_title
from classroom.widgets.desks.window_class import class_marker
from classroom.widgets.elements import (
    Widget,
    empty_page,
    html,
    notice,
    offer,
    page,
    row,
    show,
    style_sheet,
    styled,
)
from classroom.widgets.live.leader import Leader
from classroom.widgets.panel import Panel, message_for, strict
from classroom.widgets.picker import GamePicker
from classroom.widgets.screens.context import LiveScreen, ScreenContext
from classroom.widgets.screens.views import screen_view
from classroom.widgets.slots import Slot

_ANOTHER = object()
_PRACTICE = "method"  # the screen that is on show while the class does its practice
_ids = count(1)  # of the screens in this Python, by which the projector's page asks for them


@dataclass
class _Screen:
    name: str
    showing: int  # a notebook may show a screen more than once
    id: str
    slot: Slot
    live: LiveScreen | None = None


class LessonView(Panel):
    """In a notebook it shows as menus of games and classes. `show` gives one of its screens."""

    def __init__(
        self, context: AppContext, lesson: Lesson, game: Game | None = None, code: str = USUAL_CODE
    ) -> None:
        super().__init__(store := context.store)
        self._store, self._lesson, self._usual_code = store, lesson, read_code(code)
        self._tab, self._week = context.window.tab, live_week(store, self.say)
        try:
            self._script = teachers_script(context, lesson)
            self._faults = self._script.faults
        except ClassroomError as error:
            self._script, self._faults = packaged_script(context.course, lesson), [str(error)]
        self._screens: dict[tuple[str, int], _Screen] = {}
        self._showings: Counter[str] = Counter()
        self._projector = context.window.projector
        self._wanted: list[str] | None = None  # the screens that the page needs, or None for all
        self._key = f"{lesson.name}-{game.source.digest}" if game else lesson.name
        game = game or load_game(lesson.game)
        self._chosen, self._title = ChosenClass(context, or_first=False), ""
        self._record = LiveRecord(store, SETTINGS, self._key, LessonSettings(game), self.say)
        self._on_show: list[str] = []
        can_lead = self._projector and context.window.server
        self._leader = Leader(context, lesson, self._refill) if can_lead else None
        self._lay_out_cover(game, context.course.place(lesson))
        self._redraw()
        self.redraw_on_tab(self._chosen.tab, self._redraw)
        for folder in TITLE_FOLDERS:
            self.follow(folder, self._catch_up)

    def _lay_out_cover(self, game: Game, place: str) -> None:
        self._picker = GamePicker(
            self._store, game, self._pick_game, self._lesson.suits, on_saved=self._redraw
        )
        self._classes = self.dropdown("Class", [], self._pick_class)
        self._naming = self.watch(
            self.entry("Its name", placeholder="such as 7B"), self._name_class
        )
        self._class_menu = row(self._classes, self._naming)
        self._code_box = styled(self.watch(self.entry("Code"), self._pick_code), "code")
        self._caution, self._blanks = html(css="for-teachers"), html(css="blanks")
        self._place = self.place_box(self._reached, projector=self._projector)
        about = f'<p class="dc-faint">{escape(place)}</p>' + "".join(map(notice, self._faults[:3]))
        self.lay_out(
            html(about),
            html(self._lesson.emblem().svg, "emblem"),
            self._picker.view,
            row(self._class_menu, self._code_box),
            self._caution,
            self._blanks,
            self._place,
            *([self._leader.view] if self._leader else []),
        )
        styled(self.view, "cover")
        show(self._naming, False)

    def show(self, part: str) -> Widget:
        if not isinstance(part, str) or part not in self._script.screens:
            raise ClassroomError(self._script.no_such_screen(part))
        # Running a cell again gives the screen as it was.
        in_notebook = sum(it.name == part for it in self._script.shows)
        key = part, self._showings[part] % max(in_notebook, 1)
        self._showings[part] += 1
        if key not in self._screens:
            own = str(next(_ids))
            box = empty_page("screen", f"screen-{own}", *(["exit"] if part == "exit" else []))
            self._screens[key] = _Screen(*key, own, Slot(box))
        self._fill(screen := self._screens[key])
        return screen.slot.view

    def display_each(self, parts: list[str]) -> None:
        """Display one output for each name: its screen, or a message if there is no such screen."""
        from IPython.display import display

        for part in parts:
            try:
                view = self.show(part)
            except ClassroomError as error:
                view = page(html(notice(str(error))))
            display(view)  # type: ignore[no-untyped-call]

    def _ipython_display_(self) -> None:
        # The page asks for screens through the cover, so with no cover they are all made at once.
        if self._projector and self._wanted is None:
            self._wanted = []
        super()._ipython_display_()

    def _reached(self) -> None:
        """The page types "3 end: 4 5: 4". That is its screen's number, "end" from the exit
        question on, the ids of the screens that it needs, and the ids of those on show."""
        place, wanted, on_show, *_ = f"{self._place.value}::".split(":")
        self._wanted, self._on_show = wanted.split(), on_show.split()
        self._refill()
        number, _, end = place.partition(" ")
        if number == "1":  # matplotlib takes a second to load, and the cover can best spare it
            import_module("classroom.figures.plots.canvas")
        title, name, today = self._title, self._lesson.name, date.today().isoformat()
        if number.isdecimal() and len(number) < 4:
            reached = partial(
                Progress.reaching, lesson=name, screen=int(number), day=today, end=bool(end)
            )
            self._week.change(lambda week: week.changing(title, reached))

    def _lead(self) -> None:
        """Tell a live class what is on show."""
        if not (self._leader and self._leader.live and self._place.value):
            return
        shown = [it for it in self._screens.values() if it.id in self._on_show]
        asking = next((it.live for it in shown if it.live and it.live.task), None)
        self._leader.show(
            asking.task if asking else None,
            self._picker.game,
            revealed=bool(asking and asking.revealed),
            practice=any(it.name == _PRACTICE for it in shown),
        )

    def _refill(self) -> None:
        """Make any screens that are out of date, and tell a live class."""
        self._fill(*self._screens.values())
        self._lead()

    @property
    def _code(self) -> str:
        return self._tab.get(f"{self._lesson.name} code", self._usual_code)

    def _pick_code(self) -> None:
        try:
            code = read_code(self._code_box.value.strip() or self._usual_code)
            self._tab.put(f"{self._lesson.name} code", code)
        finally:
            self._code_box.value = self._code
        self._redraw()

    def _pick_game(self, game: Game) -> None:
        self._record.change(lambda settings: replace(settings, game=game))
        self._redraw()

    def _pick_class(self) -> None:
        title = self._classes.value
        show(self._naming, title is _ANOTHER)
        if title is not _ANOTHER:
            self._choose_class(title)

    def _name_class(self) -> None:
        title = tidy_title(self._naming.value)
        self._naming.value = ""
        show(self._naming, False)
        self._choose_class(title)

    def _choose_class(self, title: str) -> None:
        """Switch class. One that has not had this lesson yet takes the game that is on show."""
        if title:
            self._settings_of(title).change(lambda it: replace(it, named=(title,)))
        self._chosen.choose(title)

    def _settings_of(self, title: str) -> LiveRecord[LessonSettings]:
        first = LessonSettings(self._record.value.game)
        return LiveRecord(self._store, SETTINGS, class_prefix(title) + self._key, first, self.say)

    def _redraw(self) -> None:
        with self.quietly():
            self._catch_up()

    def _catch_up(self) -> None:
        if (title := self._chosen.title) != self._title:
            self._title, self._record = title, self._settings_of(title)
        self._record.refresh()
        settings = self._record.value
        self._picker.keep_up_with(settings.game)
        game, blanks = self._picker.game, self._script.blanks
        caution = self._script.caution(game)
        self._caution.value, self._code_box.value = caution and notice(caution), self._code
        # blanks.js fills in the notebook's own cells from these.
        self._blanks.value = class_marker(title) + "".join(
            f'<span data-value="{escape(name)}">{escape(value_of(name, blanks, game))}</span>'
            for name in self._script.blanks_in_cells
        )
        titles = class_titles(self._store)
        choices = [("No class", ""), *((it, it) for it in titles), ("Another…", _ANOTHER)]
        naming = self._naming.layout.display != "none"
        offer(self._classes, choices, _ANOTHER if naming else title)
        if self._leader:
            self._leader.set_class(title)
        self._refill()

    def _fill(self, *screens: _Screen) -> None:
        """Make each screen that is needed. One that is out of date is emptied until it is."""
        game, title = self._picker.game, self._title
        made_from = game.source, title, self._code, self._leader and self._leader.live

        def make(screen: _Screen) -> list[Widget]:
            return [style_sheet(), self._view(screen, game, title)]

        for screen in screens:
            if self._wanted is None or screen.id in self._wanted:
                screen.slot.fill(partial(make, screen), made_from)
            else:
                screen.slot.empty(unless_same=made_from)

    def _view(self, screen: _Screen, game: Game, title: str) -> Widget:
        place = class_prefix(title) + self._lesson.name
        lesson_tab = self._tab.within(place, self._code)
        tab = lesson_tab.within(game.source.digest, screen.name, str(screen.showing))
        live = self._leader.live if self._leader else None
        screen.live = (
            LiveScreen(live, self._lead, lambda: screen.id in self._on_show) if live else None
        )
        context = ScreenContext(
            self._store, title, self._class_menu, place, tab, lesson_tab, screen.live
        )
        try:
            prompt, activity = self._script.screen(screen.name, game, self._code, screen.showing)
            return screen_view(activity, prompt, context)
        except Exception as error:  # the page waits for this screen, so it must get something
            if strict():
                raise RuntimeError(f"The screen {screen.name!r} could not be made.") from error
            return html(notice(message_for(error)))
