"""A pupil's worksheet. It needs only ipywidgets, so it also runs inside a browser."""

from collections.abc import Callable
from functools import cache, partial
from html import escape
from itertools import groupby

from classroom.course import find_topic
from classroom.exercises import marking
from classroom.exercises.marking import Result
from classroom.exercises.parts import Explain
from classroom.exercises.sheet import make_sheet
from classroom.exercises.work import Work
from classroom.widgets.explore import explore
from classroom.widgets.kit import Panel, Widget, column, download_link, highlight, html, page, row
from classroom.widgets.markup import figure
from classroom.widgets.picker import GameLike, as_game
from classroom.widgets.question import BoxesPanel
from classroom.widgets.running_total import RunningTotal, is_running_total, totals_so_far
from classroom.widgets.sign_in import SignIn

_SIGNS = {"right": "✓", "written": "✎", "not yet": "…", "not started": ""}


def worksheet(
    name: str, game: GameLike | None = None, level: int | None = None, code: str | None = None
) -> Widget:
    """A lesson's self-marking sheet. The pupil chooses whatever is not given here."""
    rules = None if game is None else as_game(game)
    make_sheet(name, rules, 2 if level is None else level, "check" if code is None else code)
    screen = column()

    def begin(work: Work) -> None:
        sheet = SheetPanel(work, leave)
        screen.children = [sheet.view]
        sheet.guarded(sheet.save)()

    def leave() -> None:
        sign_in.refresh()
        screen.children = [sign_in.view]

    sign_in = SignIn(find_topic(name), rules, level, None if code is None else str(code), begin)
    screen.children = [sign_in.view]
    return page(screen)


class SheetPanel(Panel):
    """One question at a time, beside the chart. The last page is for handing in."""

    def __init__(self, work: Work, leave: Callable[[], object]) -> None:
        super().__init__()
        self._work, self._questions = work, work.sheet.questions
        self._last = len(self._questions)
        self._page = cache(self._make_page)
        self._tabs = [self.button("", partial(self._turn_to, n), "tab") for n in range(self._last)]
        self._tabs += [
            self.button("Finish", partial(self._turn_to, self._last)),
            self.button("Explore", partial(self._turn_to, -1)),
        ]
        self._body, self._summary, self._beside = column(), html(), html(look="charts")
        self._leave = self.button("Let someone else start", leave)
        footer = f"<bdi>{escape(work.name)}</bdi> · {escape(work.sheet.footer)}"
        self.lay_out(
            row(*self._tabs),
            self.message,
            row(self._body, self._beside, look="split").add_class("dc-sheet"),
            html(f'<p class="dc-faint dc-small">{footer}</p>'),
        )
        states = self._show_progress()
        to_do = (n for n, state in enumerate(states) if state in ("not yet", "not started"))
        self._turn_to(next(to_do, self._last))

    def save(self) -> None:
        self._show_progress()
        self._work.save()

    def _turn_to(self, number: int) -> None:
        for place, tab in enumerate(self._tabs):
            here = place == number % len(self._tabs)
            highlight(tab, here)
        if number == self._last:
            self._summary.value = _finish_screen(self._work)
        self._body.children = self._page(number)
        self._tabs[number].focus()  # or the keyboard would lose its place with the old page
        self._beside.value = self._reference(number) if 0 <= number < self._last else ""

    def _make_page(self, number: int) -> list[Widget]:
        if number < 0:
            return [explore(self._work).view]
        if number == self._last:
            return [self._summary, row(self._leave)]
        question = self._questions[number]
        kind = RunningTotal if is_running_total(question) else BoxesPanel
        title = "Exit question" if number + 1 == self._last else f"Question {number + 1}"
        onward = self.button("Next", partial(self._turn_to, number + 1))
        return [html(f"<h3>{title}</h3>"), kind(self._work, question, self.save, onward).view]

    def _reference(self, number: int) -> str:
        """The chart; or the pupil's own scoresheet, for a question that looks back at it."""
        if self._questions[number].kind == "check-by-counting":
            own = totals_so_far(self._work, self._questions[number - 1], points=True)
            return f"<h3>Your scoresheet</h3>{own or '<p>Play the question before this first.</p>'}"
        return "".join(map(figure, self._work.sheet.chart))

    def _show_progress(self) -> list[str]:
        states = [_state(results) for results in _by_question(self._work, drafts=False)]
        for number, state in enumerate(states):
            self._tabs[number].description = f"{number + 1} {_SIGNS[state]}".strip()
            self._tabs[number].tooltip = f"Question {number + 1}: {state}"
        return states


def _by_question(work: Work, *, drafts: bool) -> list[list[Result]]:
    every = marking.results(work, drafts=drafts)
    return [list(own) for _, own in groupby(every, lambda result: result.question.key)]


def _state(results: list[Result]) -> str:
    if all(result.status == "blank" for result in results):
        return "not started"
    if all(result.right for result in results):
        return "right"
    done = all(result.right or result.status == "written" for result in results)
    return "written" if done else "not yet"


def _finish_screen(work: Work) -> str:
    """Large enough for a teacher to read in passing. It counts as the mark book does."""
    questions = _by_question(work, drafts=True)
    marked = [one for own in questions for one in own if not isinstance(one.part, Explain)]
    statuses = [result.status for result in marked]
    first, hinted = statuses.count("first try"), statuses.count("after a hint")
    shown = statuses.count("after the working")
    tiles = "".join(
        f'<li class="dc-{"good" if state in ("right", "written") else "note"}">'
        f"<b>{number} {_SIGNS[state]}</b>{state}</li>"
        for number, state in enumerate(map(_state, questions), 1)
    )
    copied = f" {shown} more after seeing the working." if shown else ""
    return (
        f'<div class="dc-finish"><h3><bdi>{escape(work.name)}</bdi>: '
        f"{first + hinted} of {len(marked)} right</h3>"
        f"<p>{first} first time, {hinted} after a hint.{copied}</p><ol>{tiles}</ol>"
        f"<p>{download_link('Hand in', work.file_name, work.to_bytes())} "
        "This saves one small file. Give it to your teacher.</p></div>"
    )
