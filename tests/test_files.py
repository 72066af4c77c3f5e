import pytest

from classroom import ClassroomError, files


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_reads_the_same_however_it_was_saved(encoding):
    assert files.decode("Zoë’s list\r\nAna\rBo\n".encode(encoding)) == "Zoë’s list\nAna\nBo\n"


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


def test_a_file_from_a_newer_release_stays_where_it_is(tmp_path):
    path = tmp_path / "match.json"
    path.write_bytes(files.pack("match", 2, {}))
    with pytest.raises(ClassroomError, match="Upgrade"), files.setting_aside(path):
        files.unpack(path.read_bytes(), "match", 1)
    assert path.exists()


def test_a_second_damaged_file_does_not_replace_the_first(tmp_path):
    for contents in (b"one", b"two"):
        (tmp_path / "work.json").write_bytes(contents)
        files.set_aside(tmp_path / "work.json")
    assert {one.read_bytes() for one in tmp_path.iterdir()} == {b"one", b"two"}


def test_a_name_loses_only_the_letters_that_this_computer_cannot_store(monkeypatch):
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "latin-1")
    assert [files.safe_name(name) for name in ("Zoë Łucja", "李明")] == ["Zoë-ucja", "unnamed"]
