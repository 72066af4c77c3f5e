"""The teacher's own copy of the lessons."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path

from classroom.common.errors import ClassroomError
from classroom.exercises.course import Course, Lesson
from classroom.hosting.launch.notebooks import gist
from classroom.store import files
from classroom.store.files import default_folder
from classroom.store.folder import FolderBackend
from classroom.store.formats import Kind
from classroom.store.live_record import LiveRecord
from classroom.store.store import Store

_MOST_LISTED = 10  # a longer list would push the advice off the screen
_OLD_PACKS = ("[01][0-9]_*", "units")  # the packs' folders in releases 1.0 and 1.1
# The digests of the files as we copied them, which tell an old file from an edited one.
COPIES: Kind[frozenset[str]] = Kind(
    "copies",
    "saved",
    1,
    lambda record: frozenset(map(str, record["gists"])),
    lambda gists: {"gists": sorted(gists)},
)
_RELEASE_1 = Path(__file__).with_name("copies-1.0.json")  # release 1.0 did not save its digests


def fill(course: Course, folder: Path) -> list[Path]:
    """Bring the teacher's notebooks and worksheets up to date, and return those left as they were.

    A file is replaced only if it is exactly as an earlier release shipped it.
    """
    files.check_writable(folder, 'Choose a folder of your own: classroom start "My lessons"')
    first = COPIES.load(_RELEASE_1.read_bytes())
    copied = LiveRecord(Store(FolderBackend(folder)), COPIES, "copies", first, print)
    ours = {name: path.read_bytes() for name, path in _shipped(course)}
    gists = {name: gist(name.name, data) for name, data in ours.items()}
    copied.change(lambda earlier: earlier.union(gists.values()))
    different = []
    for name, data in ours.items():
        try:
            if not (folder / name).exists():
                files.save(folder / name, data)
            elif (hers := gist(name.name, (folder / name).read_bytes())) not in copied.value:
                different.append(name)
            elif hers != gists[name]:
                files.save(folder / name, data, replace=True)
        except (OSError, files.StorageError):  # such as a PDF that is open in a viewer
            different.append(name)
    _delete_moved_packs(folder, ours, copied.value)
    return different


def _delete_moved_packs(folder: Path, shipped: Collection[Path], digests: Collection[str]) -> None:
    """Delete each unchanged PDF that an earlier release put in a folder that we no longer use.

    A copy that the teacher has renamed, or put in a folder of her own, is hers and stays.
    """
    moved = {name.name for name in shipped if (folder / name).is_file()}
    old = {path for it in _OLD_PACKS for path in folder.glob(f"worksheets/printable/{it}/*.pdf")}
    for path in old - {folder / name for name in shipped}:
        with suppress(OSError):  # it is open in a viewer, so it goes at the next start
            if path.name in moved and gist(path.name, path.read_bytes()) in digests:
                files.delete(path)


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


def find_lesson(lesson: Lesson, folder: Path | None) -> tuple[Path, Path]:
    """The folder that holds the lesson's notebook, and the folder for what the class saves."""
    if folder and not folder.is_dir():
        raise ClassroomError(f"There is no folder {folder}. Check its name, or leave out --folder.")
    places = [folder] if folder else [files.home(), default_folder()]
    for place in places:
        if (place / "notebooks" / lesson.notebook).is_file():
            return place, place
    return lesson.materials, places[-1]


def _shipped(course: Course) -> Iterator[tuple[Path, Path]]:
    for root, part in product({it.materials for it in course}, ("notebooks", "worksheets")):
        for path in sorted((root / part).rglob("*")):
            name = path.relative_to(root)
            if path.is_file() and not any(step.startswith((".", "__")) for step in name.parts):
                yield name, path
