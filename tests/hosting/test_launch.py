"""The teacher's folder, and the checks that are made before a server starts."""

import errno
import json
import socket
from dataclasses import replace
from pathlib import Path

import pytest
from rooms import CONTEXT

from classroom.cli import launch
from classroom.common.errors import ClassroomError
from classroom.exercises.course import Course
from classroom.hosting.launch import folder, notebooks, ports
from classroom.lessons import COURSE

LESSON = Path("notebooks/03_two_dice.ipynb")
PACK = Path("worksheets/printable/two-dice.pdf")
WIDGET = {"application/vnd.jupyter.widget-view+json": {}, "text/plain": "Text(value='Zoë')"}


def notebook(*sources, **extras):
    cells = [{"cell_type": "code", "source": source, **extras} for source in sources]
    return json.dumps({"cells": cells}).encode()


@pytest.fixture
def ship(tmp_path):
    """`ship(name, data)` puts a file in the installed version, as an upgrade does."""

    def put(name, data):
        (tmp_path / "installed" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "installed" / name).write_bytes(data)

    put.course = Course((replace(COURSE.find("3"), materials=tmp_path / "installed"),))
    put(LESSON, notebook("import classroom\nlesson"))
    put(PACK, b"%PDF first")
    return put


def contents(place):
    return {path.relative_to(place) for path in place.rglob("*") if path.is_file()}


def test_a_new_folder_gets_the_lessons_and_no_stray_file(ship, home):
    ship("notebooks/.ipynb_checkpoints/old.ipynb", b"{}")
    ship("saved/work/pupil.json", b"{}")
    assert folder.fill(ship.course, home) == []
    assert contents(home) - {Path("saved/.lock")} == {LESSON, PACK, Path("saved/copies.json")}


def test_an_upgrade_keeps_what_she_changed_and_brings_the_rest_up_to_date(ship, home):
    folder.fill(ship.course, home)
    (home / LESSON).write_bytes(edited := notebook("my own words"))
    ship(LESSON, newer := notebook("better words"))
    ship(PACK, b"%PDF second")
    ship("notebooks/10_new.ipynb", notebook("new"))

    assert folder.fill(ship.course, home) == [LESSON]
    assert (home / LESSON).read_bytes() == edited
    assert (home / PACK).read_bytes() == b"%PDF second"
    assert (home / "notebooks/10_new.ipynb").exists()

    (home / "notebooks").rename(home / "old notebooks")
    assert folder.fill(ship.course, home) == []
    assert (home / LESSON).read_bytes() == newer


def test_an_upgrade_leaves_one_set_of_packs_and_everything_of_hers(ship, home, tmp_path):
    packs, names = Path("worksheets/printable"), ("03_dice/a.pdf", "04_try/b.pdf", "units/c.pdf")
    for name in names:
        ship(packs / name, b"%PDF " + name.encode())
    folder.fill(ship.course, home)
    (home / packs / "04_try/b.pdf").write_bytes(b"%PDF with her notes")
    hers = {packs / it for it in ("04_try/b.pdf", "units/c for 7B.pdf", "Monday/c.pdf")}
    for copy in hers - {packs / "04_try/b.pdf"}:
        (home / copy).parent.mkdir(exist_ok=True)
        (home / copy).write_bytes((home / packs / "units/c.pdf").read_bytes())
    new = {packs / "1-number" / Path(name).name for name in names}
    for name in names:
        (tmp_path / "installed" / packs / name).unlink()
    for name in new:
        ship(name, b"%PDF new")

    assert folder.fill(ship.course, home) == []
    assert {it for it in contents(home) if it.suffix == ".pdf"} == {PACK, *new, *hers}
    assert not (home / packs / "03_dice").exists()


def test_an_old_pack_stays_until_its_replacement_is_saved(ship, home, tmp_path):
    ship(old := Path("worksheets/printable/units/test.pdf"), b"%PDF old")
    folder.fill(ship.course, home)
    (tmp_path / "installed" / old).unlink()
    ship(new := Path("worksheets/printable/1-number/test.pdf"), b"%PDF new")
    (home / new.parent).write_text("a file is in the folder's way", encoding="utf-8")
    assert folder.fill(ship.course, home) == [new]
    assert (home / old).exists()


def test_the_notice_stays_short():
    notice = folder.kept_notice([Path(f"{number}.pdf") for number in range(50)])
    assert "0.pdf" in notice and "and 40 more" in notice and "rename" in notice
    assert len(notice.splitlines()) < 16


def test_running_a_notebook_is_not_an_edit(ship, home):
    folder.fill(ship.course, home)
    ran = notebook(["import classroom\n", "lesson"], "", execution_count=3, outputs=[{}])
    (home / LESSON).write_bytes(ran)
    assert folder.fill(ship.course, home) == []


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"cells": [1]}', b"\xff\xfe\x00"])
def test_a_damaged_notebook_is_kept_and_named(ship, home, damage):
    folder.fill(ship.course, home)
    (home / LESSON).write_bytes(damage)
    assert folder.fill(ship.course, home) == [LESSON]
    assert (home / LESSON).read_bytes() == damage


def test_a_file_is_not_a_folder(ship, home):
    home.write_text("mine", encoding="utf-8")
    with pytest.raises(ClassroomError, match="is a file"):
        folder.fill(ship.course, home)
    with pytest.raises(ClassroomError, match="Choose a folder of your own"):
        folder.fill(ship.course, home / "inside")


def test_a_read_only_folder_is_refused_before_the_lesson_starts(ship, home, monkeypatch):
    def refuse(path):  # permissions would not stop the superuser, who may run the tests
        raise PermissionError(errno.EACCES, "Permission denied")

    folder.fill(ship.course, home)
    monkeypatch.setattr(Path, "touch", refuse)
    with pytest.raises(ClassroomError, match=r"Permission denied.*folder of your own"):
        launch.start(CONTEXT, home)


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(ClassroomError, match=f"port {port}.*leave out --port"):
            ports.listen(port)


def test_present_prefers_the_teachers_own_copy(ship, home, tmp_path, monkeypatch):
    usual, lesson = tmp_path / "usual", ship.course.find("3")
    monkeypatch.setattr(folder, "default_folder", lambda: usual)
    assert folder.find_lesson(lesson, None) == (lesson.materials, usual)
    folder.fill(ship.course, usual)
    assert folder.find_lesson(lesson, None) == (usual, usual)
    folder.fill(ship.course, home)
    assert folder.find_lesson(lesson, None) == (home, home)
    assert folder.find_lesson(lesson, usual) == (usual, usual)


def test_present_explains_a_wrong_lesson_or_folder(tmp_path):
    with pytest.raises(ClassroomError, match='Did you mean "two-dice"'):
        launch.present(CONTEXT, "two-dise")
    with pytest.raises(ClassroomError, match="There is no folder"):
        launch.present(CONTEXT, "two-dice", tmp_path / "missing")


def test_a_saved_notebook_keeps_no_widget_and_so_no_name():
    saved = json.loads(notebook("lesson", outputs=[{"data": WIDGET}, {"text": "4"}]))
    saved["metadata"] = {"widgets": {"state": "Zoë"}}
    notebooks.forget_widgets(saved)
    assert "Zoë" not in repr(saved)
    assert saved["cells"][0]["outputs"] == [{"text": "4"}]
