"""The teacher's folder, and the checks that are made before a server starts."""

import errno
import json
import socket
from pathlib import Path

import pytest

from classroom import course
from classroom.cli import launch
from classroom.errors import ClassroomError
from classroom.launch import folder, notebooks, ports

LESSON = Path("notebooks/03_two_dice.ipynb")
PACK = Path("worksheets/printable/two-dice.pdf")
WIDGET = {"application/vnd.jupyter.widget-view+json": {}, "text/plain": "Text(value='Zoë')"}


def notebook(*sources, **extras):
    cells = [{"cell_type": "code", "source": source, **extras} for source in sources]
    return json.dumps({"cells": cells}).encode()


@pytest.fixture
def ship(tmp_path, monkeypatch):
    """`ship(name, data)` puts a file in the installed version, as an upgrade does."""
    monkeypatch.setattr(course, "materials", lambda: tmp_path / "installed")

    def put(name, data):
        (course.materials() / name).parent.mkdir(parents=True, exist_ok=True)
        (course.materials() / name).write_bytes(data)

    put(LESSON, notebook("import classroom\nlesson"))
    put(PACK, b"%PDF first")
    return put


def contents(place):
    return {path.relative_to(place) for path in place.rglob("*") if path.is_file()}


def test_a_new_folder_gets_the_lessons_and_no_stray_file(ship, home):
    ship("notebooks/.ipynb_checkpoints/old.ipynb", b"{}")
    ship("saved/work/pupil.json", b"{}")
    assert folder.fill(home) == []
    assert contents(home) == {LESSON, PACK}


def test_an_upgrade_keeps_every_file_and_its_advice_gets_the_new_ones(ship, home):
    folder.fill(home)
    (home / LESSON).write_bytes(edited := notebook("my own words"))
    ship(LESSON, newer := notebook("better words"))
    ship(PACK, b"%PDF second")
    ship("notebooks/10_new.ipynb", notebook("new"))

    assert folder.fill(home) == [LESSON, PACK]
    assert (home / LESSON).read_bytes() == edited
    assert (home / PACK).read_bytes() == b"%PDF first"
    assert (home / "notebooks/10_new.ipynb").exists()

    (home / "notebooks").rename(home / "old notebooks")
    assert folder.fill(home) == [PACK]
    assert (home / LESSON).read_bytes() == newer


def test_the_notice_stays_short():
    notice = folder.kept_notice([Path(f"{number}.pdf") for number in range(50)])
    assert "0.pdf" in notice and "and 40 more" in notice and "rename" in notice
    assert len(notice.splitlines()) < 16


def test_running_a_notebook_is_not_an_edit(ship, home):
    folder.fill(home)
    ran = notebook(["import classroom\n", "lesson"], "", execution_count=3, outputs=[{}])
    (home / LESSON).write_bytes(ran)
    assert folder.fill(home) == []


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"cells": [1]}', b"\xff\xfe\x00"])
def test_a_damaged_notebook_is_kept_and_named(ship, home, damage):
    folder.fill(home)
    (home / LESSON).write_bytes(damage)
    assert folder.fill(home) == [LESSON]
    assert (home / LESSON).read_bytes() == damage


def test_a_file_is_not_a_folder(ship, home):
    home.write_text("mine", encoding="utf-8")
    with pytest.raises(ClassroomError, match="is a file"):
        folder.fill(home)
    with pytest.raises(ClassroomError, match="Choose a folder of your own"):
        folder.fill(home / "inside")


def test_a_read_only_folder_is_refused_before_the_lesson_starts(ship, home, monkeypatch):
    def refuse(path):  # permissions would not stop the superuser, who may run the tests
        raise PermissionError(errno.EACCES, "Permission denied")

    folder.fill(home)
    monkeypatch.setattr(Path, "touch", refuse)
    with pytest.raises(ClassroomError, match=r"Permission denied.*folder of your own"):
        launch.start(home)


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(ClassroomError, match=f"port {port}.*leave out --port"):
            ports.listen(port)


def test_present_prefers_the_teachers_own_copy(ship, home, tmp_path, monkeypatch):
    usual, topic = tmp_path / "usual", course.find_topic("3")
    monkeypatch.setattr(folder, "default_folder", lambda: usual)
    assert folder.find_lesson(topic, None) == (course.materials(), usual)
    folder.fill(usual)
    assert folder.find_lesson(topic, None) == (usual, usual)
    folder.fill(home)
    assert folder.find_lesson(topic, None) == (home, home)
    assert folder.find_lesson(topic, usual) == (usual, usual)


def test_present_explains_a_wrong_lesson_or_folder(tmp_path):
    with pytest.raises(ClassroomError, match='Did you mean "two-dice"'):
        launch.present("two-dise")
    with pytest.raises(ClassroomError, match="There is no folder"):
        launch.present("two-dice", tmp_path / "missing")


def test_a_saved_notebook_keeps_no_widget_and_so_no_name():
    saved = json.loads(notebook("lesson", outputs=[{"data": WIDGET}, {"text": "4"}]))
    saved["metadata"] = {"widgets": {"state": "Zoë"}}
    notebooks.forget_widgets(saved)
    assert "Zoë" not in repr(saved)
    assert saved["cells"][0]["outputs"] == [{"text": "4"}]
