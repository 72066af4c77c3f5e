"""The teacher's own copy of the lessons."""

from collections.abc import Iterator
from pathlib import Path

from classroom import course, files
from classroom.errors import ClassroomError
from classroom.launch.notebooks import same_words

_MOST_LISTED = 10  # a longer list would push the advice off the screen


def default_folder() -> Path:
    return Path.home() / "Dice Classroom"


def fill(folder: Path) -> list[Path]:
    """Copy in each shipped file that is missing. Return those already there that differ."""
    files.check_writable(folder, 'Choose a folder of your own: classroom start "My lessons"')
    different = []
    for name in _shipped():
        ours, theirs = (course.materials() / name).read_bytes(), folder / name
        if not theirs.exists():
            files.save(theirs, ours)
        elif not _same(theirs, ours):
            different.append(name)
    return different


def kept_notice(different: list[Path]) -> str:
    names = "".join(f"  {name}\n" for name in different[:_MOST_LISTED])
    if more := different[_MOST_LISTED:]:
        names += f"  and {len(more)} more\n"
    return (
        "These files differ from the ones in this version of Dice Classroom. "
        f"Yours have been kept:\n{names}"
        "To get the new ones, rename a file, or the whole notebooks or worksheets folder. Then\n"
        "start Dice Classroom again. Your classes and saved work are not in those folders.\n"
    )


def find_lesson(topic: course.Topic, folder: Path | None) -> tuple[Path, Path]:
    """The folder that holds the lesson's notebook, and the folder for what the class saves."""
    if folder and not folder.is_dir():
        raise ClassroomError(f"There is no folder {folder}. Check its name, or leave out --folder.")
    places = [folder] if folder else [files.home(), default_folder()]
    for place in places:
        if (place / "notebooks" / topic.notebook).is_file():
            return place, place
    return course.materials(), places[-1]


def _shipped() -> Iterator[Path]:
    for part in ("notebooks", "worksheets"):
        for path in sorted((course.materials() / part).rglob("*")):
            name = path.relative_to(course.materials())
            if path.is_file() and not any(step.startswith((".", "__")) for step in name.parts):
                yield name


def _same(theirs: Path, ours: bytes) -> bool:
    try:
        data = theirs.read_bytes()
    except OSError:
        return False
    return same_words(data, ours) if theirs.suffix == ".ipynb" else data == ours
