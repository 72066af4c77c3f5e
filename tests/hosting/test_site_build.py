"""Building the pupils' site. A made-up Pyodide stands in: tests/browser runs the real one."""

import json
import re
import subprocess
import sys
import zipfile
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import unquote

import pytest
import resvg_py
import zxingcpp
from PIL import Image
from rooms import store

from classroom.cli import launch
from classroom.common.errors import ClassroomError
from classroom.exercises.context import AppContext
from classroom.exercises.course import Course
from classroom.hosting.site import build, links, packages, pyodide
from classroom.lessons import COURSE

HOUSE = 'based_on = "rugby"\nname = "Six a try – Léa"\n[points]\ntry = 6\n'


@pytest.fixture
def site(tmp_path, monkeypatch):
    """`site(level=2)` runs the command with a small engine, and gives the site's contents page."""
    monkeypatch.setattr(pyodide, "runtime", lambda local, progress: {})
    monkeypatch.setattr(build, "_python", lambda pyodide: {"python.wasm": b"wasm"})

    def run(**options):
        launch.site(run.context, run.out, **options)
        return json.loads((run.out / "site.json").read_bytes())

    run.context = SimpleNamespace(obj=None)
    run.out = tmp_path / "Léa's site"
    return run


def test_the_front_page_lists_every_worksheet_and_the_scoreboard(site):
    pages = site()["pages"]
    front = (site.out / "index.html").read_text("utf-8")
    for name in (*(lesson.name for lesson in COURSE), "scoreboard"):
        assert f'"work.html?sheet={name}"' in front
        assert "<h1>" in pages[name]["words"]


def test_nothing_of_the_teachers_goes_on_the_web(site, home, tmp_path, monkeypatch):
    (home / "saved").mkdir(parents=True)
    (home / "saved" / "class.json").write_text("SECRET", encoding="utf-8")
    cells = [
        {"cell_type": "markdown", "source": ["Hello <script>"]},
        {"cell_type": "markdown", "source": "SECRET", "metadata": {"tags": ["teacher-notes"]}},
        {"cell_type": "code", "source": "import classroom", "outputs": [{"text": "SECRET"}]},
    ]
    (tmp_path / "worksheets").mkdir()
    for lesson in COURSE:
        (tmp_path / "worksheets" / lesson.notebook).write_text(
            json.dumps({"cells": cells}), "utf-8"
        )
    site.context.obj = AppContext(
        store(), Course(tuple(replace(it, materials=tmp_path) for it in COURSE))
    )

    assert site()["pages"]["two-dice"]["words"] == "<p>Hello &lt;script&gt;</p>\n"
    assert not any(b"SECRET" in one.read_bytes() for one in site.out.rglob("*") if one.is_file())
    teachers = ("printing", "classlists", "markbook", "notebook.py", "materials", "cli", "launch")
    code = {name for it in site.out.glob("*/*.zip") for name in zipfile.ZipFile(it).namelist()}
    assert not [name for name in code if set(Path(name).parts) & {*teachers, "papers.py"}]
    assert not [name for name in code if Path(name).match("lessons/*/screens.py")]


def test_a_page_has_only_its_own_lesson(site):
    names = zipfile.ZipFile(
        site.out / site()["pages"]["two-events-homework"]["zips"][-1]
    ).namelist()
    folders = {Path(it).parent.name for it in names if it.startswith("classroom/lessons/")}
    assert folders == {"lessons", "shared", "two_events"}
    assert not [it for it in names if it.startswith("segno")]


@pytest.mark.parametrize("fails_at", [1, 5, 21])
def test_a_rename_that_fails_leaves_the_earlier_site_whole(site, monkeypatch, fails_at):
    def contents():
        return {path: path.read_bytes() for path in site.out.rglob("*") if path.is_file()}

    def rename(path, target, done=[], real=Path.replace):  # noqa: B006
        done.append(path)
        if len(done) >= fails_at:
            raise OSError(5, "The disk is not ready")
        return real(path, target)

    site()
    before = contents()
    monkeypatch.setattr(build, "classroom_files", lambda *_, **__: {"newer.py": b""})
    monkeypatch.setattr(Path, "replace", rename)
    with pytest.raises(ClassroomError, match="not ready"):
        site()
    assert before.items() <= contents().items()


def test_a_rebuild_replaces_its_own_files_and_no_others(site, monkeypatch):
    first = site()
    (site.out / "CNAME").write_text("dice.example.org", encoding="utf-8")
    assert site() == first
    monkeypatch.setattr(
        build, "classroom_files", lambda *_, **__: {"classroom/__init__.py": b"# newer"}
    )
    second = site()
    assert second["engine"] == first["engine"], "pupils would download it all again"
    assert second["lessons"] != first["lessons"], "pupils would keep the old sheets"
    assert {path.name for path in site.out.iterdir()} == {
        *("CNAME", "index.html", "work.html", "site.json"),
        *(second["engine"], second["lessons"]),
    }


def test_a_version_1_build_can_be_built_over(site):
    site.out.mkdir()
    (site.out / "site.json").write_bytes(
        (Path(__file__).parents[1] / "samples/site-1.json").read_bytes()
    )
    assert "scoreboard" in site()["pages"]


@pytest.mark.parametrize("name", ["class list.xlsx", "index.html", "site.json"])
def test_a_folder_with_other_work_in_it_is_left_alone(site, name):
    site.out.mkdir()
    (site.out / name).write_bytes(b"mine")
    with pytest.raises(ClassroomError, match="has other files in it"):
        site()
    assert [path.read_bytes() for path in site.out.iterdir()] == [b"mine"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_house_rules_travel_with_the_site(site, tmp_path, encoding):
    rules = tmp_path / "Year 7.toml"
    rules.write_text(HOUSE, encoding, newline="\r\n")
    built = site(game=str(rules), variations=["Short"], level=3, code=" Otter 7")
    assert built["rules"] == {"Year-7": HOUSE}
    assert built["query"] == f"game=Year-7&with=short&level=3&code=otter7&edition={COURSE.newest}"


def test_house_rules_do_not_hide_a_built_in_game_or_each_other(site, tmp_path):
    (tmp_path / "rugby.toml").write_text(HOUSE, "utf-8")
    assert list(site(rules=[tmp_path / "rugby.toml"])["rules"]) == ["our-rugby"]
    (tmp_path / "our rugby.toml").write_text(HOUSE.replace("6", "9"), "utf-8")
    with pytest.raises(ClassroomError, match="Rename one"):
        site(rules=[tmp_path / "rugby.toml", tmp_path / "our rugby.toml"])


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"game": "rugbi"}, 'Did you mean "rugby"'),
        ({"game": "rugby", "variations": ["leage"]}, 'Did you mean "league"'),
        ({"variations": ["league"]}, "Say which game"),
        ({"code": "x" * 99}, "cannot be a code"),
        ({"rules": [Path("missing.toml")]}, "There is no file"),
        ({"url": "example.org"}, "such as https://"),
    ],
)
def test_a_mistake_is_explained_before_anything_is_written(site, options, advice):
    with pytest.raises(ClassroomError, match=advice):
        site(**options)
    assert not site.out.exists()


def test_the_board_shows_the_link_and_its_qr_code(site, capsys):
    site(url="https://example.org/dice", level=1, code="otter")
    link = f"https://example.org/dice/?level=1&code=otter&edition={COURSE.newest}"
    assert link in capsys.readouterr().out
    svg = unquote(
        re.search(r'src="data:[^,]*,([^"]*)', (site.out / "board.html").read_text("utf-8"))[1]
    )
    picture = Image.open(BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg, zoom=6))))
    assert [it.text for it in zxingcpp.read_barcodes(picture.convert("L"))] == [link]
    site(level=2)
    assert not (site.out / "board.html").exists()


@pytest.mark.parametrize("code", ["otter", "a&level=3", "<b>#é+"])
def test_a_link_says_what_the_teacher_chose(code):
    choices = links.Choices("Léa-7", ("league", "short"), 2, code)
    assert links.Choices.read(choices.query("two-dice")) == choices


RUN_A_PAGE = """
import json, sys
from importlib import import_module
sys.path[:0] = sys.argv[3:]
from driving import fill, press, text
def once_each(widget):  # the page draws a widget in one place only
    children = getattr(widget, "children", ())
    return [widget, *(one for child in children for one in once_each(child))]
name, page = sys.argv[1], json.loads(sys.argv[2])
asked = {"sheet": name, "query": "code=otter&edition=2", "rules": {}, "stored": {}, "newest": 2}
shown = import_module(page["entry"]).open_page(
    {**asked, "built_with": "", "site": "http://school.test/", "lesson": page.get("lesson")}
)
if "lesson" in page:
    fill(shown, "Your name", "Ada")
    press(shown, "Start")
    assert "Question 1" in text(shown), text(shown)
for tab in (*"12345", "Finish", "Explore") if "lesson" in page else [""]:
    tab and press(shown, tab)
    assert len(once_each(shown)) == len(set(once_each(shown)))
"""


@pytest.mark.slow
def test_every_page_runs_on_its_own_files_alone(site, tmp_path):
    """No NumPy, no matplotlib and no IPython: nothing but the standard library and two zips."""
    libraries = packages.widget_files()
    if sys.version_info < (3, 12):  # the browser's Python is newer, and does without it
        libraries |= packages.library_files("typing_extensions")
    (tmp_path / "widgets.zip").write_bytes(packages.zipped(libraries))
    zipfile.ZipFile(tmp_path / "widgets.zip").extractall(tmp_path / "widgets")
    for name, page in site()["pages"].items():
        unpacked = tmp_path / Path(page["zips"][-1]).stem
        if not unpacked.exists():
            zipfile.ZipFile(site.out / page["zips"][-1]).extractall(unpacked)
        paths = unpacked, tmp_path / "widgets", Path(__file__).parents[1] / "support"
        command = [sys.executable, "-I", "-S", "-c", RUN_A_PAGE, name, json.dumps(page), *paths]
        ran = subprocess.run(command, capture_output=True, text=True)
        assert not (ran.returncode or ran.stderr), f"{name}: {ran.stderr}"
