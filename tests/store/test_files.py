from contextlib import nullcontext
from itertools import count
from pathlib import Path

import pytest

from classroom import ClassroomError
from classroom.store import files
from classroom.store.text import decode


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_reads_the_same_however_it_was_saved(encoding):
    assert decode("Zoë’s list\r\nAna\rBo\n".encode(encoding)) == "Zoë’s list\nAna\nBo\n"


def test_a_file_is_replaced_only_when_asked(tmp_path):
    path = tmp_path / "new folder" / "notes"
    files.save(path, b"first")
    with pytest.raises(ClassroomError, match="already there"):
        files.save(path, b"second")
    assert path.read_bytes() == b"first"
    files.save(path, b"second", replace=True)
    assert [one.read_bytes() for one in path.parent.iterdir()] == [b"second"]


def test_a_full_disk_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    files.save(tmp_path / "notes", b"first")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(ClassroomError, match="No space left"):
        files.save(tmp_path / "notes", b"second", replace=True)
    assert [one.read_bytes() for one in tmp_path.iterdir()] == [b"first"]


@pytest.mark.parametrize("refusals", [3, 99])
def test_a_virus_scanner_is_waited_for_and_never_costs_the_old_file(
    tmp_path, monkeypatch, refusals
):
    def replace(path, target, real=Path.replace):
        if next(attempts) < refusals:
            raise PermissionError(13, "Access is denied")
        return real(path, target)

    attempts = count()
    files.save(tmp_path / "notes", b"first")
    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    with nullcontext() if refusals == 3 else pytest.raises(ClassroomError, match="denied"):
        files.save(tmp_path / "notes", b"second", replace=True)
    kept = b"second" if refusals == 3 else b"first"
    assert [one.read_bytes() for one in tmp_path.iterdir()] == [kept]


def test_a_name_loses_only_the_letters_that_this_computer_cannot_store(monkeypatch):
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "latin-1")
    assert [files.safe_name(name) for name in ("Zoë Łucja", "李明")] == ["Zoë-ucja", "unnamed"]
