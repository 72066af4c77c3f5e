"""Marking handed-in work, and what it says about the class."""

from collections.abc import Sequence
from html import escape
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from classroom.errors import ClassroomError
from classroom.exercises.score import SIGNS
from classroom.room import Room
from classroom.school.classes import classes
from classroom.school.handins import Pile, Skipped, read_pile, read_uploads
from classroom.school.markbook import Book, Entry, mark_books
from classroom.school.matching import likeliest_class
from classroom.school.reteach import Reteach, what_to_reteach
from classroom.school.spreadsheets import FORMATS
from classroom.store import files
from classroom.widgets.desks.controls import ClassMenu, Tabs, bullets, scrolling
from classroom.widgets.kit import Panel, column, download_link, html, row, show
from classroom.widgets.markup import figure, paragraphs, prose
from classroom.wording.words import counted

_PAGES = ("Marks", "Reteach", "Written answers", "Not handed in", "Files not marked")
_TONES = dict(zip(SIGNS, ("good", "good", "note", "bad", "bad", "plain", "plain"), strict=True))
_MOST_MISTAKES = 10


class MarkDesk(Panel):
    def __init__(self, room: Room, folder: Path) -> None:
        """`folder` is the teacher's."""
        super().__init__(room.store)
        self._room, self._folder = room, folder
        self._pile = Pile((), ())
        self._books: list[Book] = []
        self._menu = ClassMenu(room.store, self._mark, none="No class list")
        upload = self.upload(
            "Choose files or a zip", lambda it: self._take(read_uploads(room.course, it))
        )
        upload.multiple = True
        upload.add_class("dc-main")
        sources = row(
            upload,
            self.button("Mark the handed-in folder", self._take_handed_in),
            self.button("Mark the work on this computer", self._take_saved),
            self._menu.view,
        )
        self._lesson = self.dropdown("Lesson", [], self._draw)
        self._downloads, self._pages = html(look="small"), {name: html() for name in _PAGES}
        self._tabs = Tabs(self, self._pages)
        self._tabs.bar.add_class("dc-small")
        summary = row(self._lesson, self._downloads, look="spread")
        self._report = column(summary, self._tabs.bar, self._tabs.body, look="report")
        self._tip = html(
            "Choose the pupils' files, or the zip that Google Classroom or Teams gives you. "
            "Nothing leaves this computer.",
            "faint",
        )
        self.lay_out(sources, self.message, self._tip, self._report)
        show(self._report, False)

    def _take_handed_in(self) -> None:
        folder = self._folder / "handed-in"
        self._take_folder(folder, f"Put the pupils' files or the zip in the folder {folder}.")

    def _take_saved(self) -> None:
        self._take_folder(
            self._folder / self._room.work.folder, "No pupil has used a worksheet on this computer."
        )

    def _take_folder(self, folder: Path, way_out: str) -> None:
        pile = read_pile(self._room.course, folder) if folder.is_dir() else Pile((), ())
        if not pile.hand_ins and not pile.skipped:
            raise ClassroomError(f"There is nothing to mark yet. {way_out}")
        self._take(pile)

    def _take(self, pile: Pile) -> None:
        self._pile = pile
        if self._menu.name:
            self._menu.choose(likeliest_class(classes(self._room.store), pile, self._menu.name))
        self._tabs.open(_PAGES[0] if pile.hand_ins else _PAGES[-1])
        self._mark()
        if not pile.hand_ins:
            self.say("There is no work to mark here. Choose the files from the Hand in button.")

    def _mark(self) -> None:
        self._books = mark_books(self._pile, self._menu.register)
        titles = [f"{it.lesson.title} ({len(it.entries)} handed in)" for it in self._books]
        if titles != list(self._lesson.options):
            with self.quietly():
                self._lesson.options = titles
                self._lesson.index = 0 if titles else None
        self._draw()

    def _draw(self) -> None:
        book = self._books[self._lesson.index] if self._books else None
        skipped = self._pile.skipped
        pages = dict.fromkeys(_PAGES, "") | {"Files not marked": _skipped(skipped)}
        self._downloads.value = ""
        if book:
            missing = _missing(book) if self._menu.name else "<p>Choose a saved class to see.</p>"
            shown = _marks(book), _reteach(book), _written(book), missing
            pages |= zip(_PAGES, shown, strict=False)
            name = files.safe_name(f"{self._menu.name} {book.lesson.name}") + "-marks"
            self._downloads.value = " ".join(
                download_link(f"Save as {ending}", name + ending, write([book], skipped))
                for ending, write in FORMATS.items()
            )
        counts = {"Not handed in": book.missing if book else (), "Files not marked": skipped}
        for name, markup in pages.items():
            self._pages[name].value = scrolling(markup, name)
            count = f" ({len(counts[name])})" if counts.get(name) else ""
            self._tabs.buttons[name].description = name + count
            show(self._tabs.buttons[name], markup)
        show(self._lesson, book)
        show(self._report, book or skipped)
        show(self._tip, not (book or skipped))


def _marks(book: Book) -> str:
    key = " ".join(
        f'<span><b class="dc-{_TONES[outcome]}">{sign}</b> {outcome}</span>'
        for outcome, sign in SIGNS.items()
    )
    pictures = "".join(_picture(title, entries) for title, entries in book.by_sheet())
    return f'<p class="dc-key">{key}</p>{pictures}'


def _picture(title: str, entries: Sequence[Entry]) -> str:
    header = "".join(f"<th>Q{one.number}</th>" for one in entries[0].score.questions)
    rows = "".join(
        f'<tr><th scope="row">{escape(entry.name)}</th>'
        + "".join(
            f'<td class="dc-{_TONES[one.outcome]}" aria-label="{one.outcome}">'
            f"{SIGNS[one.outcome]}</td>"
            for one in entry.score.questions
        )
        + f"<td>{entry.score}</td>"
        + f"<td>{escape(' '.join(entry.notes))}</td></tr>"
        for entry in entries
    )
    return (
        f'<table class="dc-picture"><caption>{escape(title)}</caption><thead><tr><th>Pupil</th>'
        f"{header}<th>Marks</th><th>Note</th></tr></thead><tbody>{rows}</tbody></table>"
    )


def _reteach(book: Book) -> str:
    cards = map(_mistake_card, what_to_reteach(book)[:_MOST_MISTAKES])
    return "".join(cards) or "<p>Nobody has given a wrong answer.</p>"


def _mistake_card(one: Reteach) -> str:
    count = f"{counted(len(one.pupils), 'pupil')}, {one.stuck} still wrong"
    idea = f"<p><b>The idea to reteach:</b> “{prose(one.idea)}”</p>" if one.idea else ""
    return (
        f'<div class="dc-card"><h3>{escape(one.mistake)} ({count})</h3>{idea}'
        f"<p><b>{one.where}:</b> {prose(one.question)} <i>A pupil put {escape(one.typed)}.</i></p>"
        f"{figure(one.figure)}<p><b>Working:</b> {prose(one.working)}</p>"
        f'<p class="dc-faint">{escape(", ".join(one.pupils))}</p></div>'
    )


def _written(book: Book) -> str:
    answers = [
        ((one.question.text, guide.full, guide.partial), entry.name, words)
        for entry in book.entries
        for one, guide, words in entry.written()
    ]
    sections = []
    for (text, full, partial), group in groupby(
        sorted(answers, key=itemgetter(0)), key=itemgetter(0)
    ):
        rows = "".join(
            f'<tr><th scope="row">{escape(name)}</th><td>{escape(words) or "–"}</td></tr>'
            for _, name, words in group
        )
        guide = paragraphs(f"2 marks: {full}", f"1 mark: {partial}")
        sections.append(
            f'<div class="dc-card"><b>{prose(text)}</b>{guide}</div><table>{rows}</table>'
        )
    return "".join(sections)


def _missing(book: Book) -> str:
    lines = (f"{pupil.label}. {note}" if note else pupil.label for pupil, note in book.missing)
    return bullets(lines) or "<p>Everyone has handed in.</p>"


def _skipped(skipped: Sequence[Skipped]) -> str:
    return bullets(f"{one.kind}: {one.file}. {one.reason}" for one in skipped)
