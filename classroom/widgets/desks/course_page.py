"""The lessons by unit, and where a class has got to."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from html import escape
from urllib.parse import urlencode

from classroom.exercises.context import AppContext
from classroom.exercises.course import Lesson, Unit
from classroom.school.classlists.classes import CLASS, class_titles
from classroom.school.settings import SETTINGS
from classroom.school.week import WEEK, Progress, live_week
from classroom.widgets.elements import Widget, column, html, link, offer, row, show, styled
from classroom.widgets.panel import Panel


class CoursePage(Panel):
    """A card for each lesson. `on_print` gets a lesson or unit, a class, and "print at once"."""

    def __init__(
        self,
        context: AppContext,
        on_print: Callable[[Lesson | Unit, str, bool], object],
        on_link: Callable[[Lesson], object],
        after_units: Widget,
    ) -> None:
        super().__init__(context.store)
        self._context, self._week = context, live_week(context.store, self.say)
        self._on_print, self._on_link = on_print, on_link
        self._classes = self.dropdown("Class", [], self._pick_class)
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
        bar = styled(row(self._classes, self._news, self._shortcuts), "card", "next-lesson")
        self.lay_out(bar, self.message, row(*units, after_units, css="units"))
        with self.quietly():
            self._draw()
        for kind in (WEEK, CLASS, SETTINGS):
            self.follow(kind.folder, self._draw)

    def _card(self, lesson: Lesson) -> Widget:
        face, teach = self._faces[lesson]
        printing = self.button("Print", partial(self._print, lesson, False))
        linking = self.button("Pupils' link", partial(self._on_link, lesson))
        printing.tooltip, linking.tooltip = f"Print {lesson.title}", f"A link to {lesson.title}"
        return column(face, row(teach, printing, linking, css="small"), css="card")

    def _unit_button(self, unit: Unit) -> Widget:
        button = self.button("Slides, homework and tests", partial(self._print, unit, False))
        button.tooltip = f"Print all of {unit.title}"
        return row(button, css="small")

    def _print(self, wanted: Lesson | Unit, at_once: bool) -> object:
        return self._on_print(wanted, self._classes.value, at_once)

    def _pick_class(self) -> None:
        title = self._classes.value
        self._week.change(lambda week: replace(week, class_title=title))

    def _address(self, lesson: Lesson, screen: int = 0) -> str:
        query = urlencode({"class": self._classes.value})
        address = f"/voila/render/notebooks/{lesson.notebook}?{query}"
        return f"{address}#{screen}" if screen else address

    def _draw(self) -> None:
        self._week.refresh()
        week, titles = self._week.value, class_titles(self._context.store)
        title = week.class_title if week.class_title in ("", *titles) else next(iter(titles), "")
        offer(self._classes, [*((it, it) for it in titles), ("Not named", "")], title)
        show(self._classes, titles)
        progress = week.of(title or "")
        for unit in self._context.course.by_unit:
            for place, lesson in enumerate(unit.lessons, 1):
                face, teach = self._faces[lesson]
                face.value = _face(lesson, place, done=lesson.name in progress.done)
                teach.value = link("Teach", self._address(lesson), "teach", lesson.title)
        self._next, self._news.value = self._what_next(title or "Your class", progress)
        show(self._shortcuts, self._next)
        if self._next:
            screen = progress.screen if self._next.name == progress.lesson else 0
            label = "Carry on" if screen else "Teach it"
            self._teach_next.value = link(label, self._address(self._next, screen), "go")

    def _what_next(self, title: str, progress: Progress) -> tuple[Lesson | None, str]:
        course, who = self._context.course, f"<b>{escape(title)}</b>"
        last = next((lesson for lesson in course if lesson.name == progress.lesson), None)
        if last is None:
            first = course.by_unit[0].lessons[0]
            return first, f"Pick any lesson, or start with <b>{escape(first.title)}</b>."
        if progress.screen:
            return last, f"{who} got to screen {progress.screen} of <b>{escape(last.title)}</b>."
        following = course.after(last)
        then = f"Next: <b>{escape(following.title)}</b>" if following else "That was the last."
        return following, f"{who} last did <b>{escape(last.title)}</b>. {then}"


def _face(lesson: Lesson, place: int, *, done: bool) -> str:
    """The markup of a lesson's card. `place` is its position in its unit, from 1."""
    notes = f"/lab/tree/notebooks/{lesson.notebook}"
    tick = '<span class="dc-done">✓ Done</span>' if done else ""
    return (
        f'<div class="dc-emblem" aria-hidden="true">{lesson.emblem().svg}</div>{tick}'
        f"<h3>{place}. {escape(lesson.title)}</h3><p>{escape(lesson.aim)} · "
        f"{link('Notes', notes, 'notes', lesson.title)}</p>"
    )
