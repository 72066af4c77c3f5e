"""Each pupil in a live class against one task: their answer, their trials or their sheet."""

from collections import Counter
from functools import partial
from html import escape
from math import sqrt
from typing import NamedTuple

from classroom.exercises.marking.score import SIGNS, TONES
from classroom.exercises.questions.polls import Poll, Vote
from classroom.figures.markup import paragraphs, prose
from classroom.odds.spread import Tally
from classroom.rules.wording.words import counted, some_of
from classroom.school.live.leading import RESULT_REMOVED, LiveClass
from classroom.school.live.progress import Progress, commonest_mistake
from classroom.school.live.session import Rolling, Task
from classroom.school.live.sheets import arrived_at, received, work_id
from classroom.school.markbook.specs import SheetSpec
from classroom.school.tallies import TALLIES, Tallies
from classroom.widgets.desks.controls import bullets, key_to_signs
from classroom.widgets.elements import column, html, row
from classroom.widgets.live.results import how_many, results
from classroom.widgets.live_table import LiveTable
from classroom.widgets.panel import Panel

Cell = tuple[str, str]  # its text and its tone


class _Columns(NamedTuple):
    """What a task adds to the table."""

    summary: str  # markup
    headings: list[str]
    cells: dict[str, list[Cell]]  # by device
    removed: set[str] | None = None  # whose results are left out, where they can be


class PupilTable:
    """Its markup changes only as pupils come and go, so that her clicks and her scrolling hold."""

    def __init__(self, panel: Panel, live: LiveClass) -> None:
        self._live, self._progress = live, dict[str, Progress]()
        self._table = LiveTable(panel, live=True, on_pick=self._pick)
        self._summary, self._absent = html(css="summary"), html()
        self.view = column(row(self._table.view, self._summary, css="split"), self._absent)

    def draw(self, task: Task | None) -> None:
        session, roster = self._live.session, self._live.roster
        columns, cells = self._columns(task), dict[str, Cell]()
        twice = Counter(pupil for it in roster.members.values() for pupil in it.pupils)
        lines = []
        for device in sorted(
            session.devices.values(), key=lambda it: (it.removed, it.name.casefold())
        ):
            member, own = roster.members.get(device.id), columns.cells.get(device.id, [])
            name = member.label if member else device.name
            notes = {
                "Removed.": device.removed,
                "Not connected.": device.id in session.away,
                f"Typed “{device.name}”.": name.casefold() != device.name.casefold(),
                "On two devices.": member and any(twice[it] > 1 for it in member.pupils),
            }
            cells |= {f"{device.id} {n}": it for n, it in enumerate(own if member else [])}
            cells[device.id] = " ".join(it for it, true in notes.items() if true), "plain"
            buttons = {"back": "Put back"} if device.removed else {"remove": "Remove pupil"}
            if columns.removed is not None and member:
                again = device.id in columns.removed
                buttons = {
                    "count" if again else "drop": "Put back" if again else "Remove result",
                    **buttons,
                }
            lines.append((device.id, name, buttons))
        self._table.show(partial(self._markup, task, columns.headings, lines), "The pupils", cells)
        self._summary.value = (f"<h3>{prose(task.title)}</h3>" if task else "") + columns.summary
        absent = [
            it.label
            for it in (roster.register.pupils if roster.register else ())
            if it not in twice
        ]
        self._absent.value = (
            f"<p><b>Not joined:</b> {escape(some_of(absent, 40))}.</p>" if absent else ""
        )

    def _markup(
        self, task: Task | None, headings: list[str], lines: list[tuple[str, str, dict[str, str]]]
    ) -> str:
        def line(device: str, name: str, buttons: dict[str, str]) -> str:
            keys = (*(f"{device} {n}" for n in range(len(headings))), device)
            cells = "".join(f"<td>{self._table.text(key)}</td>" for key in keys)
            presses = " ".join(
                self._table.button(f"{action} {device} {task and task.id}", label, name)
                for action, label in buttons.items()
            )
            return (
                f'<tr><th scope="row"><bdi>{escape(name)}</bdi></th>{cells}<td>{presses}</td></tr>'
            )

        header = "".join(f"<th>{escape(it)}</th>" for it in ("Pupil", *headings, "Note", "Change"))
        body = "".join(line(*it) for it in lines)
        return (
            f"<table><thead><tr>{header}</tr></thead><tbody>{body}</tbody></table>"
            if lines
            else "<p>Nobody has joined yet.</p>"
        )

    def _pick(self, key: str) -> None:
        action, device, task = key.split()
        if action in ("remove", "back"):
            self._live.set_removed(device, removed=action == "remove")
        else:
            self._live.set_result_removed(
                self._live.session.tasks[task], device, removed=action == "drop"
            )

    def _columns(self, task: Task | None) -> _Columns:
        if not task:
            return _Columns("", [], {})
        if isinstance(task.asks, Rolling):
            return self._trials(task.asks)
        if isinstance(task.asks, SheetSpec):
            return self._sheets(task)
        return self._answers(task, task.asks)

    def _answers(self, task: Task, poll: Poll) -> _Columns:
        session, cells = self._live.session, {}
        given = session.answers.get(task.id, {})
        for device, answer in given.items():
            words, tone = poll.tidy(answer.text), "plain"
            if isinstance(poll, Vote) and poll.mistakes:
                mistake = poll.mistakes[poll.read(answer.text)]
                words, tone = f"{words}: {mistake or 'right'}", "bad" if mistake else "good"
            aside = " (removed)" if answer.removed else " (after Reveal)" if answer.late else ""
            cells[device] = [(words + aside, "plain" if aside else tone)]
        texts = [it.text for _, it in self._live.roster.counted(session, task)]
        count = how_many(len(texts), self._live.roster.size)
        removed = {device for device, it in given.items() if it.removed}
        return _Columns(count + results(poll, texts), ["Answer"], cells, removed)

    def _trials(self, pool: Rolling) -> _Columns:
        tallies = self._live.context.store.read(TALLIES, pool.key) or Tallies("", "")
        own, out = tallies.by_device, (it for it in tallies.trials if it.out == RESULT_REMOVED)
        hits, trials = sum(it.hits for it in own.values()), sum(it.trials for it in own.values())
        cells = {
            device: [(f"{it.hits} out of {it.trials}", "note" if _is_odd(it, pool) else "plain")]
            for device, it in own.items()
        }
        summary = paragraphs(
            f"From devices: {hits:,} out of {trials:,}.", "A very unlikely result is picked out."
        )
        return _Columns(summary, ["Result"], cells, {it.device for it in out} - own.keys())

    def _sheets(self, task: Task) -> _Columns:
        members, every = self._live.roster.members, self._progress_by_id()
        begun = {it: every[work_id(it, task.id)] for it in members if work_id(it, task.id) in every}
        most = max((len(it.score.questions) for it in begun.values()), default=0)
        cells, stuck = {}, []
        for device, one in begun.items():
            signs = [(SIGNS[it.outcome], TONES[it.outcome]) for it in one.score.questions]
            signs += [("", "plain")] * (most - len(signs))
            cells[device] = [
                (str(one.work.sheet.level), "plain"),
                *signs,
                (str(one.score), "plain"),
            ]
            stuck += [f"{members[device].label}: {one.stuck}"] if one.stuck else []
        usual = "<p>None of the usual ones.</p>"
        if found := commonest_mistake(begun.values()):
            name, hint, many = found
            usual = f"<p><b>{prose(name)}</b> ({counted(many, 'pupil')}). Say “{prose(hint)}”</p>"
        summary = (
            f'<div class="dc-sides"><div><h3>Stuck</h3>{bullets(stuck) or "<p>Nobody.</p>"}</div>'
            f"<div><h3>The commonest mistake just now</h3>{usual}</div></div>"
            f"{key_to_signs()}"
        )
        return _Columns(summary, ["Level", *map(str, range(1, most + 1)), "Marks"], cells)

    def _progress_by_id(self) -> dict[str, Progress]:
        """Only work that has changed is marked again."""
        context, session = self._live.context, self._live.session
        for name, hand_in in received(context, session).items():
            work = hand_in.work
            if work.id not in self._progress or self._progress[work.id].work is not work:
                self._progress[work.id] = Progress(work, arrived_at(context, session, name))
        return self._progress


def _is_odd(tally: Tally, pool: Rolling) -> bool:
    """Whether it is four standard deviations out, which honest dice hardly ever are."""
    expected = tally.trials * pool.chance
    return abs(tally.hits - expected) > 4 * sqrt(expected * (1 - pool.chance)) + 1
