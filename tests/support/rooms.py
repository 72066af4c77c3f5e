"""The test's own teacher's folder, as one window sees it or as another does."""

from types import SimpleNamespace

from classroom import load_game
from classroom.hosting.teachers_room import teachers_room
from classroom.lessons import COURSE
from classroom.room import Room
from classroom.store import files
from classroom.store.folder import FolderHome
from classroom.store.store import Store
from classroom.widgets.kit import row
from classroom.widgets.stage import Stage


def room():
    return teachers_room()


def store():
    return room().store


def another_window():
    """Like a second kernel, it is told nothing of what the first one saves."""
    return Room(Store(FolderHome(files.home())), COURSE)


def stage(lesson="two-dice", store=None, class_title=""):
    found = COURSE.find(lesson)
    return Stage(store or room().store, found, load_game(found.game), class_title, row())


CONTEXT = SimpleNamespace(obj=None)  # for calling a command's function
