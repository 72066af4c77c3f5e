"""The room on the teacher's computer: her folder, and our course."""

from functools import cache
from pathlib import Path

from classroom.lessons import COURSE
from classroom.room import Room
from classroom.store import files
from classroom.store.folder import FolderHome
from classroom.store.store import Store


def teachers_room() -> Room:
    return _room_in(files.home().absolute())


@cache  # so that what one cell saves is announced to the panels of the others
def _room_in(folder: Path) -> Room:
    return Room(Store(FolderHome(folder)), COURSE)
