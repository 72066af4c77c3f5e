"""The lessons by unit, and where a class has got to."""

from collections.abc import Callable
from functools import partial
from html import escape
from urllib.parse import urlencode

from classroom.exercises.context import AppContext
from classroom.exercises.course import Lesson, Unit
from classroom.school.week import WEEK, Progress, live_week
from classroom.widgets.desks.correction import Correction
from classroom.widgets.desks.window_class import ClassPanel
from classroom.widgets.elements import Widget, column, html, link, row, show, styled


class CoursePage(ClassPanel):
    """A card for each lesson. `on_print` gets a lesson or unit, and whether to print at once."""

    def __init__(
        self,
        context: AppContext,
        on_print: Callable[[Lesson | Unit, bool], object],
        on_link: Callable[[Lesson], object],
        before_units: Widget,
        after_units: Widget,
    ) -> None:
        super().__init__(context)
        self._week = live_week(context.store, self.say)
        self._print, self._on_link = on_print, on_link
        self._correction = Correction(context.course, self._correct)
        self._news, self._teach_next = html(css="news"), html()
        self._next: Lesson | None = None
        self._shortcuts = row(
            self._teach_next,
            self.button("Print the pack", lambda: self._next and self._print(self._next, True)),
            self.button("Pupils' link", lambda: self._next and on_link(self._next)),
        )
        self._faces = {lesson: (html(css="face"), html()) for lesson in context.course}
        units = (
            column(
                row(html(f"<h2>{escape(unit.heading)}</h2>"), self._unit_button(unit)),
                row(*map(self._card, unit.lessons), css="cards"),
                css="unit",
            )
            for unit in context.course.by_unit
        )
        correct = styled(self.button("Correct this", self._open_correction), "small")
        bar = styled(row(self._news, self._shortcuts, correct), "card", "next-lesson")
        cards = row(*units, after_units, css="units")
        self.lay_out(bar, self._correction.view, self.message, before_units, cards)
        self.follow_class(self._draw)
        self.follow(WEEK.folder, self._draw)

    def _card(self, lesson: Lesson) -> Widget:
        face, teach = self._faces[lesson]
        printing = self.button("Print", partial(self._print, lesson, False))
        linking = self.button("Pupils' link", partial(self._on_link, lesson))
        printing.tooltip, linking.tooltip = f"Print {lesson.title}", f"A link to {lesson.title}"
        return column(face, row(teach, printing, linking, css="small"), css="card")

    def _unit_button(self, unit: Unit) -> Widget:
        button = self.button("Slides, practice and tests", partial(self._print, unit, False))
        button.tooltip = f"Print all of {unit.title}"
        return row(button, css="small")

    def _open_correction(self) -> None:
        self._correction.open(self._week.value.of(self.title))

    def _correct(self, change: Callable[[Progress], Progress]) -> None:
        title = self.title
        self._week.change(lambda week: week.changing(title, change))
        self._draw()

    def _address(self, lesson: Lesson, screen: int = 0, host: str = "voila/render") -> str:
        address = f"/{host}/notebooks/{lesson.notebook}?{urlencode({'class': self.title})}"
        return f"{address}#{screen}" if screen else address

    def _draw(self) -> None:
        self._week.refresh()
        title, progress = self.title, self._week.value.of(self.title)
        for unit in self.context.course.by_unit:
            for place, lesson in enumerate(unit.lessons, 1):
                face, teach = self._faces[lesson]
                notes = link("Notes", self._address(lesson, host="lab/tree"), "notes", lesson.title)
                face.value = _face(lesson, place, notes, self._badge(lesson, progress))
                teach.value = link("Teach", self._address(lesson), "teach", lesson.title)
        self._next, self._news.value = self._what_next(title or "Your class", progress)
        show(self._shortcuts, self._next)
        if self._next:
            screen = progress.places.get(self._next.name, 0)
            label = "Carry on" if screen else "Teach it"
            self._teach_next.value = link(label, self._address(self._next, screen), "go")

    def _badge(self, lesson: Lesson, progress: Progress) -> str:
        if screen := progress.places.get(lesson.name):
            return link(f"At screen {screen}", self._address(lesson, screen), "done", lesson.title)
        return '<span class="dc-done">✓ Done</span>' if lesson.name in progress.done else ""

    def _what_next(self, title: str, progress: Progress) -> tuple[Lesson | None, str]:
        course, who = self.context.course, f"<b>{escape(title)}</b>"
        last = next((lesson for lesson in course if lesson.name == progress.lesson), None)
        if last is None:
            first = course.by_unit[0].lessons[0]
            return first, f"Pick any lesson, or start with <b>{escape(first.title)}</b>."
        if screen := progress.places.get(last.name):
            return last, f"{who} got to screen {screen} of <b>{escape(last.title)}</b>."
        following = course.after(last)
        then = f"Next: <b>{escape(following.title)}</b>" if following else "That was the last."
        return following, f"{who} last did <b>{escape(last.title)}</b>. {then}"


def _face(lesson: Lesson, place: int, notes: str, badge: str) -> str:
    """The markup of a lesson's card. `place` is its position in its unit, from 1."""
    return (
        f'<div class="dc-emblem" aria-hidden="true">{lesson.emblem().svg}</div>{badge}'
        f"<h3>{place}. {escape(lesson.title)}</h3><p>{escape(lesson.aim)} · {notes}</p>"
    )
