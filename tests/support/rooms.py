"""The test's own teacher's folder, as one window sees it or as another does."""

from dataclasses import replace
from types import SimpleNamespace

from typer.testing import CliRunner

from classroom.cli import app
from classroom.exercises.context import AppContext, Window
from classroom.hosting.home import desk_alone
from classroom.hosting.teacher import teacher_context
from classroom.lessons import COURSE
from classroom.store import files
from classroom.store.folder import FolderBackend
from classroom.store.store import Store
from classroom.store.tab_state import TabState
from classroom.widgets.elements import row
from classroom.widgets.lesson import LessonView
from classroom.widgets.screens.context import ScreenContext


def room():
    return teacher_context()


def store():
    return room().store


def another_window():
    """Like a second kernel, it is told nothing of what the first one saves."""
    return AppContext(Store(FolderBackend(files.home())), COURSE, folder=files.home())


def in_tab(name, class_title=None):
    """A new kernel for a tab of our own server. A reload is another call with the same name."""
    server = Store(FolderBackend(files.home().with_name("scratch")))
    return replace(another_window(), window=Window(TabState(server, name), class_title, server))


def desk(name, room=None):
    """One of the teacher's desks, under its menu of classes."""
    return desk_alone(name, room or teacher_context(), files.home())


def projected(lesson, room):
    return LessonView(room, COURSE.find(lesson))


def screen_context(place="two-dice", store=None):
    return ScreenContext(store or room().store, "", row(), place, TabState(), TabState())


CONTEXT = SimpleNamespace(obj=None)  # for calling a command's function


def run(*arguments, room=None):
    """A command that is meant to work, and what it prints."""
    result = CliRunner().invoke(app, [*map(str, arguments)], obj=room, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout
