"""Deleting a class, with all that the teacher's folder holds about its pupils."""

import re
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from classroom.common.errors import ClassroomError
from classroom.exercises.context import AppContext
from classroom.exercises.questions.design import DESIGN
from classroom.rules.wording.words import counted, some_of
from classroom.school.chosen_class import class_titles
from classroom.school.classlists.classes import (
    CLASS,
    class_prefix,
    classes,
    design_owner,
    saved_classes,
)
from classroom.school.classlists.likeness import as_typed
from classroom.school.classlists.register import ClassList
from classroom.school.league.boards import MATCH
from classroom.school.league.line_ups import LINE_UP
from classroom.school.league.saved import LEAGUE, upgrade_teams
from classroom.school.live.session import SESSION, WORK_FOLDER
from classroom.school.markbook.assignments import Assignment
from classroom.school.markbook.class_book import ClassBook
from classroom.school.markbook.filing import names_elsewhere
from classroom.school.markbook.grid_rows import GridRow
from classroom.school.markbook.handins import HandIn, read_pile
from classroom.school.markbook.submissions import Submission, submissions_in
from classroom.school.packs import PACK, Packs
from classroom.school.settings import SETTINGS, LessonSettings
from classroom.school.tallies import TALLIES
from classroom.school.week import WEEK
from classroom.store import files
from classroom.store.named import title_key

_WORK_ID = re.compile("[0-9a-f]{8}")  # an edited one, such as "teacher", owns nothing here


class Erasure:
    """What deleting a class would remove, as things stand. `folder` is the teacher's."""

    def __init__(self, context: AppContext, folder: Path, title: str) -> None:
        self._context, self._store = context, context.store
        self._folder, self._title = folder, title
        upgrade_teams(self._store)
        self._register = saved_classes(self._store).get(title, ClassList(()))
        self._book = ClassBook(context, title)
        self._assignments = self._book.assignments()
        traced = (one for it in self._assignments for one in it.traced(self._register))
        self._in_book = {one.key for one in traced if one.pupil}
        everyone = {as_typed(pupil.name) for pupil in self._register.by_id.values()}
        self._names = everyone - names_elsewhere(self._store, but=title).keys()
        self._leagues = {
            key: found
            for key, found in self._store.list(LEAGUE).items()
            if found[1].class_title.casefold() == title.casefold()
        }
        self._mixed: list[Path] = []
        self._work_ids: set[str] = set()
        self._saved_work = list(self._files_of_work(context.work.folder))
        self._handed_in = list(self._files_of_work("handed-in"))
        self._packs = list(self._printed())

    @property
    def summary(self) -> list[str]:
        """A line for each kind of thing that will go."""
        pupils, handed_in = len(self._register.by_id), [it.name for it in self._handed_in]
        saved = len(self._saved_work)
        lines = {
            f"The class list: {counted(pupils, 'name')}": pupils,
            f"The mark book: {counted(len(self._assignments), 'piece')} of work": self._assignments,
            f"Leagues: {some_of(title for title, _ in self._leagues.values())}": self._leagues,
            f"Work done on this computer: {counted(saved, 'file')}": saved,
            f"In handed-in/: {some_of(handed_in, 5)}": handed_in,
            f"In printed/: {some_of(self._packs)}": self._packs,
            "Its teams, tallies, matches, designs, live classes and place in the course": True,
        }
        return [line for line, found in lines.items() if found]

    @property
    def left_behind(self) -> list[str]:
        """Files that have some of its work, but other things too."""
        return [it.relative_to(self._folder).as_posix() for it in self._mixed]

    def carry_out(self) -> None:
        """Delete it all. The list goes last, so that after a failure she can try again."""
        store, title = self._store, self._title
        for path in list(self._paths()):
            _delete(path)
        for key, settings in store.list(SETTINGS).items():
            if self._without_title(settings) != settings:
                store.update(SETTINGS, key, lambda now: now and self._without_title(now))
        leagues = [its_title for its_title, _ in self._leagues.values()]
        store.update(WEEK, "week", lambda week: week and week.without(title, leagues))
        for other in saved_classes(store).keys() - {title}:
            self._clear_from(other)
        classes(store).remove(title)
        # Again, in case another window has just added to the book.
        _delete(self._folder / self._book.kind.folder)
        store.poll()

    def _paths(self) -> Iterator[Path]:
        def named(folder: str, pattern: str) -> Iterable[Path]:
            return (self._folder / folder).glob(pattern)

        packs = Packs(self._store, self._folder)
        for name in self._packs:
            yield from (
                packs.printed / name,
                packs.draft(name),
                *named(PACK.folder, f"{name}.json*"),
            )
        yield from (*self._saved_work, *self._handed_in, self._folder / self._book.kind.folder)
        yield from named(CLASS.folder, f"{title_key(self._title)}.json.damaged*")
        for folder in (
            WORK_FOLDER,
            *(it.folder for it in (TALLIES, MATCH, LINE_UP, SETTINGS, SESSION)),
        ):
            yield from named(folder, f"{class_prefix(self._title)}*")
        for owner in (design_owner(self._title), *self._work_ids):
            yield from named(DESIGN.folder, f"*_{owner}.json*")
            for place in ("design", "pupil"):
                yield from named(MATCH.folder, f"{place}-{owner}[-.]*")
        for key, (_, league) in self._leagues.items():
            yield from named(MATCH.folder, f"league-{league.id}_*")
            yield self._folder / LEAGUE.folder / f"{key}.json"

    def _is_ours(self, one: Submission) -> bool:
        return one.key in self._in_book or as_typed(one.name) in self._names

    def _files_of_work(self, folder: str) -> Iterator[Path]:
        """Yield the files that hold this class's work or marks, and nothing else."""
        for path in sorted(filter(Path.is_file, (self._folder / folder).rglob("*"))):
            try:
                pile = read_pile(self._context.course, path)
            except ClassroomError:  # too large to look through, so she is told that it stays
                self._mixed.append(path)
                continue
            sources: list[HandIn | GridRow] = [row for row in pile.grid_rows if row.printed]
            sources += pile.hand_ins
            ours = [any(map(self._is_ours, submissions_in(it, self._names))) for it in sources]
            if not any(ours):
                continue
            if all(ours) and all(it.kind == "Duplicate" for it in pile.skipped):
                ids = (it.work.id for it in sources if isinstance(it, HandIn))
                self._work_ids.update(filter(_WORK_ID.fullmatch, ids))
                yield path
            else:
                self._mixed.append(path)

    def _printed(self) -> Iterator[str]:
        """Yield the names of its packs. One from release 1.1 has the class in its name."""
        packs, title = self._store.list(PACK), self._title.casefold()
        yield from (name for name, it in packs.items() if it.class_title.casefold() == title)
        marks = {it: f"-{files.safe_name(it)}-" for it in class_titles(self._store)}
        for path in sorted(self._folder.glob("printed/[!.]*/")):
            inside = [it for it, mark in marks.items() if mark in f"-{path.name}"]
            if path.name not in packs and max(inside, key=len, default="") == self._title:
                yield path.name

    def _without_title(self, settings: LessonSettings) -> LessonSettings:
        others = (it for it in settings.named if it.casefold() != self._title.casefold())
        return replace(settings, named=tuple(others))

    def _clear_from(self, other: str) -> None:
        """Take these pupils' work out of another class's book, where it counts for nobody."""

        def without_theirs(register: ClassList, now: Assignment) -> Assignment | None:
            gone = {it.key for it in now.traced(register) if not it.pupil and self._is_ours(it)}
            return now.keeping(it for it in now.submissions if it.key not in gone) if gone else now

        def forgetting(now: ClassList) -> ClassList:
            """Each answer is saved under a key that ends in the name that was typed."""
            endings = tuple(f" {name}" for name in self._names)
            answers = now.settled.items()
            kept = {key: it for key, it in answers if it or not as_typed(key).endswith(endings)}
            return replace(now, settled=kept)

        book = ClassBook(self._context, other)
        change = partial(without_theirs, book.register)
        for assignment in book.assignments():
            if change(assignment) is not assignment:
                book.change_if_there(assignment.id, change)
        if forgetting(book.register) != book.register:
            classes(self._store).change(other, forgetting)


def _delete(path: Path) -> None:
    try:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
    except OSError as error:
        raise files.StorageError(
            f"Cannot delete {error.filename} ({error.strerror}). If it is open in another program, "
            "close it. Then press Delete the class again."
        ) from None
