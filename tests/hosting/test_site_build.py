"""Building the pupils' site. A made-up Pyodide stands in: tests/browser runs the real one."""

import json
import subprocess
import sys
import zipfile
from dataclasses import replace
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest
from rooms import store

from classroom.cli import launch
from classroom.errors import ClassroomError
from classroom.exercises.course import Course
from classroom.hosting.site import build, engine, links, packages, pyodide
from classroom.lessons import COURSE
from classroom.room import Room

HOUSE = 'based_on = "rugby"\nname = "Six a try – Léa"\n[points]\ntry = 6\n'
our_files = cache(packages.classroom_files)


@pytest.fixture
def site(tmp_path, monkeypatch):
    """`site(level=2)` runs the command with a small engine, and gives the site's contents page."""
    monkeypatch.setattr(pyodide, "runtime", lambda local, progress: {})
    monkeypatch.setattr(build, "engine_files", lambda pyodide: {"python/python.wasm": b"wasm"})

    monkeypatch.setattr(build, "classroom_files", our_files)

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
    site.context.obj = Room(
        store(), Course(tuple(replace(it, materials=tmp_path) for it in COURSE))
    )

    assert site()["pages"]["two-dice"]["words"] == "<p>Hello &lt;script&gt;</p>\n"
    assert not any(b"SECRET" in one.read_bytes() for one in site.out.rglob("*") if one.is_file())
    teachers = ("printing", "school", "screens.py", "materials", "cli", "launch")
    assert not [name for name in our_files() if set(Path(name).parts) & {*teachers}]


def test_a_rebuild_replaces_its_own_files_and_no_others(site, monkeypatch):
    first = site()
    (site.out / "CNAME").write_text("dice.example.org", encoding="utf-8")
    assert site() == first
    monkeypatch.setattr(build, "classroom_files", lambda: {"classroom/__init__.py": b"# newer"})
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
    assert built["query"] == "game=Year-7&with=short&level=3&code=otter7&edition=2"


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
    import segno

    site(url="https://example.org/dice", level=1, code="otter")
    link = "https://example.org/dice/?level=1&code=otter&edition=2"
    assert link in capsys.readouterr().out
    picture = segno.make_qr(link, error="m").svg_data_uri(light="#fff")
    assert picture in (site.out / "board.html").read_text("utf-8")
    site(level=2)
    assert not (site.out / "board.html").exists()


@pytest.mark.parametrize("code", ["otter", "a&level=3", "<b>#é+"])
def test_a_link_says_what_the_teacher_chose(code):
    choices = links.Choices("Léa-7", ("league", "short"), 2, code)
    assert links.Choices.read(choices.query("two-dice")) == choices


def test_every_page_runs_on_the_sites_own_files_alone(site, tmp_path):
    """No NumPy and no matplotlib: nothing but the standard library and the two zip files."""
    wheels = engine._extension(engine._KERNEL) / "static" / "pypi"
    contents = site(game="rugby", level=2, code="otter")
    unpacked = tmp_path / "unpacked"
    zipfile.ZipFile(site.out / contents["lessons"] / "classroom.zip").extractall(unpacked)
    libraries = packages.library_files([*wheels.glob("pyodide_kernel-*")])
    if sys.version_info < (3, 12):  # the browser's Python is newer, and does without it
        libraries["typing_extensions.py"] = Path(
            __import__("typing_extensions").__file__
        ).read_bytes()
    (tmp_path / "libraries.zip").write_bytes(packages.zipped(libraries))
    script = """if True:
        import json, sys
        sys.path[:0] = sys.argv[2:]
        from driving import fill, press, text
        from classroom.hosting.site import browser
        for name in json.load(open(sys.argv[1], "rb"))["pages"]:
            asked = {"sheet": name, "query": "", "rules": {}, "stored": {}, "built_with": ""}
            shown = browser.open_page(json.dumps({**asked, "site": "http://school.test/"}))
            if name not in ("scoreboard", "link"):
                fill(shown, "Your name", "Ada")
                press(shown, "Start")
                assert "Question 1" in text(shown), text(shown)
                press(shown, "Explore")
            print(name)
    """
    paths = (
        site.out / "site.json",
        unpacked,
        tmp_path / "libraries.zip",
        Path(__file__).parents[1] / "support",
    )
    command = [sys.executable, "-I", "-S", "-B", "-c", script, *paths]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert ran.stdout.split() == list(contents["pages"]), ran.stderr
    assert "Traceback" not in ran.stderr
