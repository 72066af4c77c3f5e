"""The ways to choose work to mark: an upload, a path, or one of the teacher's folders."""

from collections.abc import Callable
from pathlib import Path

from classroom.common.errors import ClassroomError
from classroom.exercises.context import AppContext
from classroom.rules.wording.words import counted
from classroom.school.markbook.handins import Pile, plain, read_pile, read_uploads
from classroom.widgets.elements import row, styled
from classroom.widgets.panel import Panel

_LONGEST_LABEL = 60


class MarkSources:
    """`take` is given the work, and a few words that say what was chosen."""

    def __init__(
        self, panel: Panel, context: AppContext, folder: Path, take: Callable[[Pile, str], object]
    ) -> None:
        """`folder` is the teacher's."""
        self._panel, self._context, self._folder, self._take = panel, context, folder, take
        upload = styled(panel.upload("Choose files or a zip", self._take_uploads), "main", "many")
        upload.multiple = True
        self.upload = row(upload)
        self._place = panel.entry("A folder or zip", self._take_place, placeholder="its full path")
        self.others = row(
            panel.button("Mark the handed-in folder", self._take_handed_in),
            panel.button("Mark the work on this computer", self._take_saved),
            self._place,
            panel.button("Mark it", self._take_place),
            css="small",
        )

    def _take_uploads(self, chosen: list[tuple[str, bytes]]) -> None:
        self._panel.under_way("Marking the work…")
        # One pupil's file has their name in it, which must not outlast their work.
        named = len(chosen) == 1 and not chosen[0][0].lower().endswith(".json")
        label = plain(chosen[0][0])[:_LONGEST_LABEL] if named else counted(len(chosen), "file")
        self._take(read_uploads(self._context.course, chosen), label)

    def _take_place(self) -> None:
        if not (typed := self._place.value.strip().strip("\"'")):  # Windows copies it in quotes
            raise ClassroomError("Type or paste the path of the folder or zip first.")
        self._take(self._read(path := self._folder / typed), plain(path.name)[:_LONGEST_LABEL])

    def _take_handed_in(self) -> None:
        folder = self._folder / "handed-in"
        way_out = f"Put the pupils' files or the zip in the folder {folder}."
        self._take_folder(folder, "the handed-in folder", way_out)

    def _take_saved(self) -> None:
        folder = self._folder / self._context.work.folder
        way_out = "No pupil has used a worksheet on this computer."
        self._take_folder(folder, "the work on this computer", way_out)

    def _take_folder(self, folder: Path, label: str, way_out: str) -> None:
        pile = self._read(folder) if folder.is_dir() else Pile((), ())
        if not (pile.hand_ins or pile.grid_rows or pile.skipped):
            raise ClassroomError(f"There is nothing to mark yet. {way_out}")
        self._take(pile, label)

    def _read(self, place: Path) -> Pile:
        self._panel.under_way("Marking the work…")
        return read_pile(self._context.course, place)
