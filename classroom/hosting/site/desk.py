"""The pupils' site by buttons: share it for a lesson, or save it for the school's web server."""

from dataclasses import replace
from datetime import date
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from classroom.common.errors import ClassroomError
from classroom.exercises.context import AppContext
from classroom.exercises.sheets.sheet import make_sheet
from classroom.hosting.site import build, pyodide
from classroom.hosting.site.link_maker import LinkMaker
from classroom.hosting.site.links import SCOREBOARD, Choices, read_address
from classroom.hosting.site.packages import zipped
from classroom.hosting.site.sharing import site_folder
from classroom.hosting.site.teacher import all_house_rules
from classroom.rules.files import house
from classroom.rules.files.reader import from_source, load_game
from classroom.rules.game import Game
from classroom.school.live.sharing import SHARING, change_sharing, read_sharing
from classroom.school.markbook.assignments import Assignment, issued_to
from classroom.school.markbook.class_book import ClassBook
from classroom.school.week import WEEK, live_week
from classroom.store import files
from classroom.widgets.desks.printer import printed_links
from classroom.widgets.desks.window_class import ClassPanel
from classroom.widgets.elements import Widget, column, html, row, show, styled
from classroom.widgets.live.network import NetworkNews
from classroom.widgets.slots import Slot

_SHARE = (
    "<h3>From this computer</h3><p>While you share it, anyone on this network can open the "
    "worksheets. They cannot reach your classes, marks or printed keys. Have pupils hand in "
    "before the end, as a browser may forget their work.</p>"
)
_UPLOAD = (
    "<h3>From the school's web site</h3><p>Give the zip to whoever looks after it, to unpack in "
    "a folder. Then pupils can work at home too.</p>"
)


class SiteDesk(ClassPanel):
    def __init__(self, context: AppContext, folder: Path) -> None:
        """`folder` is the teacher's."""
        super().__init__(context)
        self._folder, self._server = folder, context.window.server
        self._week, self._lesson = live_week(context.store, self.say), ""
        self._wanted: Assignment | None = None  # the set work that the next link is to be for
        self._linked: Assignment | None = None  # what the last link was recorded as
        self._share = self.button("", self._start, "main")
        self._stop = self.button("Stop sharing", lambda: self._ask(wanted=False))
        self._stop_live = self.button("Stop every live class", lambda: self._ask(leaders={}))
        self._news = NetworkNews(self, self._server)
        self._address = self.watch(
            self.entry("Its address", placeholder="https://…"), self._take_address
        )
        self._saved, self._links = html(css="printed"), Slot(column())
        self._listed = html(css="faint")
        self._maker: LinkMaker | None = None
        self._own_copy = row(self.upload("Choose the Pyodide file", self._take_copy))
        show(self._own_copy, False)
        here = column(
            html(_SHARE), row(self._share, self._stop, self._stop_live, self._news.menu), css="card"
        )
        there = column(
            html(_UPLOAD),
            row(self.button("Save as a zip", self._save_zip), styled(self._address, "long")),
            self._saved,
            css="card",
        )
        show(here, self._server)
        ways = row(here, there, css="split")
        self.lay_out(
            self._news.view, self._links.view, self.message, self._own_copy, ways, self._listed
        )
        self.follow_class(self._draw, self._forget_the_sheet)
        for watched in (WEEK.folder, house.FOLDER):
            self.follow(watched, self._draw)
        if self._server:
            self.follow(SHARING.folder, self._draw, self._server)

    def choose(self, lesson: str) -> None:
        self._lesson = lesson
        if self._maker:
            self._maker.choose(lesson)
        else:
            self.say("First choose how pupils will reach the worksheets. Their link then appears.")

    def choose_work(self, key: str) -> None:
        """Show the link to the work with this id, in the class's book."""
        self._wanted = self._book.find(key) if self._book else None
        self.choose(self._wanted.spec.name if self._wanted else "")

    @property
    def _book(self) -> ClassBook | None:
        return ClassBook(self.context, self.title) if self.register else None

    def _forget_the_sheet(self) -> None:
        """The link on show was not set for the class that is now chosen."""
        self._lesson = ""

    def _match_the_pack(self, sheet: str) -> None:
        """Start the link from what the class was last set, so that it has the printed questions."""
        self._lesson, wanted, self._wanted = sheet, self._wanted, None
        self._linked = work = wanted or (self._book.latest(sheet) if self._book else None)
        if not (work and self._maker):
            return
        spec, levels = work.spec, {copy.level for copy in work.copies.values()}
        game, lesson = from_source(spec.rules.to_json()), self.context.course.find_sheet(sheet)
        code = "" if work.own_codes else spec.code  # pupils copy their own from the page
        usual = game.source == load_game(lesson.game).source and not work.own_codes
        level = levels.pop() if len(levels) == 1 else None
        if work.link is not None:
            level = Choices.read(work.link).level
        self._maker.fill(None if usual else game, level, code, spec.edition)

    def _record(self, sheet: str, choices: Choices, game: Game | None) -> None:
        """Record the link as set work. It takes the place of one that was made a moment ago."""
        self._listed.value = ""
        if not (sheet and sheet != SCOREBOARD and self.register and (book := self._book)):
            return
        before, today = self._linked, date.today().isoformat()
        lesson, level = self.context.course.find_sheet(sheet), choices.level
        made = make_sheet(lesson, game, level or 2, choices.code or "any", choices.edition)
        work = Assignment.of(self.title, made, today, any_code=not choices.code)
        if before and before.own_codes and not choices.code:
            work = before
        elif choices.code:
            work = replace(work, copies=issued_to(self.register, choices.code, level))
        self._linked = work
        book.set(replace(work, files=(), link=choices.query(sheet)))
        self._listed.value = f"This link is in the list of work set for {escape(self.title)}."
        if before and before.id != work.id and before.day == today:
            book.remove(before.id, only_if=lambda it: not (it.files or it.has_marks))

    def _ask(self, **wishes: Any) -> None:
        change_sharing(self._server, lambda now: replace(now, **wishes))

    def _start(self) -> None:
        assert self._server
        self._ask(wanted=True, rules=self._build(site_folder(self._server)))

    def _save_zip(self) -> None:
        with TemporaryDirectory() as scratch:
            self._build(site := Path(scratch))
            self.under_way("Packing the zip…")
            paths = filter(Path.is_file, site.rglob("*"))
            data = zipped({it.relative_to(site).as_posix(): it.read_bytes() for it in paths})
        folder = files.unused(self._folder / "printed" / "pupils-site")
        files.save(path := folder / "pupils-site.zip", data)
        self._saved.value = printed_links(self.context, [path])
        self.say(f"Saved in the folder printed/{folder.name}.", "good")

    def _build(self, out: Path) -> dict[str, str]:
        self.under_way("Building the pupils' site…")
        rules = all_house_rules(self.context.store)
        try:
            build.build(self.context.course, out, Choices(), rules, None, self.under_way)
        except pyodide.DownloadError as error:
            show(self._own_copy, True)
            raise ClassroomError(f"{error.advice}, and choose that file here.") from None
        self.say("")
        return rules

    def _take_copy(self, chosen: list[tuple[str, bytes]]) -> None:
        pyodide.keep(chosen[0][1])
        show(self._own_copy, False)
        self.say("That is the one, and it is kept for next time. Press the button again.", "good")

    def _take_address(self) -> None:
        address = read_address(self._address.value)
        self._week.change(lambda week: replace(week, site=address))

    def _draw(self) -> None:
        def make() -> list[Widget]:
            hooks = self._match_the_pack, self._record
            self._maker = (
                LinkMaker(self.context.course, rules, address, "", *hooks) if address else None
            )
            if self._maker:
                self._maker.choose(self._lesson)
            return [self._maker.view] if self._maker else []

        self._week.refresh()
        sharing, site = read_sharing(self._server), self._week.value.site
        latest = all_house_rules(self.context.store)
        shared = sharing.wanted and sharing.addresses
        address, rules = (sharing.address, sharing.rules) if shared else (site, latest)
        self._links.fill(make, unless_same=(address, rules, self.title))
        self._address.value = site or self._address.value
        stale = sharing.wanted and sharing.rules != latest
        self._share.description = "Add my new house rules" if stale else "Share it for this lesson"
        show(self._share, stale or not sharing.wanted)
        show(self._stop, sharing.wanted)
        show(self._stop_live, sharing.leaders)
        self._news.draw(sharing, warn=sharing.wanted)
