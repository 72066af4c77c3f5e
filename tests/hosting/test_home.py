"""The home page, through a teacher's week."""

import re
import zipfile
from dataclasses import replace
from urllib.request import urlopen

import pytest
from devices import until
from driving import buttons, control, fill, markup, press, text, value
from pupils import class_from_text
from rooms import in_tab, projected, store
from shipped import cells

from classroom.exercises.course import materials
from classroom.hosting.home import DESKS, Home
from classroom.hosting.site import build, pyodide
from classroom.hosting.site.sharing import Sharer
from classroom.lessons import COURSE
from classroom.rules.files.house import save_house
from classroom.school.classlists.classes import classes
from classroom.school.erasing import Erasure
from classroom.school.live.sharing import Sharing, change_sharing, read_sharing
from classroom.widgets.desks.lesson_list import LessonList


@pytest.fixture
def page(home):
    for title in ("7A", "<b>7B"):
        classes(store()).add(title, class_from_text("Ann Lee\nBo Day"))
    return Home(in_tab("home"), home)


@pytest.fixture
def small_engine(monkeypatch):
    monkeypatch.setattr(pyodide, "runtime", lambda local, progress: {})
    monkeypatch.setattr(build, "_python", lambda pyodide: {})


def teach(lesson, title, *places):
    view = projected(lesson, in_tab("projector", title))
    for place in places:
        fill(view, "Screen", place)
    return view


def test_every_lesson_has_a_card_and_every_desk_a_tab(page, home):
    for lesson in COURSE:
        assert f'href="/voila/render/notebooks/{lesson.notebook}?class=' in markup(page)
    assert buttons(page).count("Print") == len(COURSE.lessons) + 1
    for label in DESKS.values():
        press(page, label)
        assert "Number · ages" not in text(page)
    assert "Save or open" in buttons(Home(in_tab("home"), home))  # a reload keeps the tab


def test_every_list_numbers_a_lesson_by_its_place_in_its_unit(page):
    wanted = [(str(n), it.title) for unit in COURSE.units for n, it in enumerate(unit.lessons, 1)]
    assert ("5", "The chance of a try") in wanted
    assert re.findall(r"<h3>(\d+)\. (.*?)</h3>", markup(page)) == wanted
    assert re.findall(r"\[(\d+)\. (.*?)\]", LessonList(COURSE)._repr_markdown_()) == wanted
    assert re.findall(r"</span>(\d+)\. (.*?)</a>", build._front_page(COURSE, "").decode()) == wanted
    press(page, "Print")
    menu = "\n".join(label for label, _ in control(page, "Lesson").options)
    assert re.findall(r"(\d+): (.*)", menu) == wanted


def test_it_offers_each_python_notebook_by_its_title(page):
    offered = dict(re.findall(r'/lab/tree/notebooks/python/(.*?)".*?"Open: (.*?)"', markup(page)))
    shipped = (path.name for path in (materials() / "notebooks/python").glob("*.ipynb"))
    headings = {it: cells(it, "notebooks/python")[0]["source"].splitlines()[0] for it in shipped}
    assert {name: f"# {title}" for name, title in offered.items()} == headings != {}


def test_it_remembers_where_each_class_has_got_to(page):
    assert value(teach("3", "7A", "2", "5"), "Class") == "7A"
    teach("3", "<b>7B", "2", "10 end", "4")
    teach("8", "<b>7B", "1")  # only a look
    page.context.store.poll()
    fill(page, "Class", "7A")
    assert "7A got to screen 5 of Two dice" in text(page) and "Done" not in text(page)
    assert re.search(r'03_two_dice.ipynb\?class=7A#5"[^>]*>Carry on', markup(page))
    fill(page, "Class", "<b>7B")
    assert "<b>7B last did Two dice . Next: Two events" in text(page)
    assert text(page).count("Done") == 1


def test_a_deleted_class_is_forgotten(page, home):
    teach("3", "7A", "5")
    Erasure(in_tab("home"), home, "7A").carry_out()
    assert "7A" not in (home / "saved/week/week.json").read_text("utf-8")


def test_the_pack_is_for_the_class_and_the_game_that_it_is_taught_with(page, home):
    fill(teach("1", "7A"), "Game", "hockey")
    fill(page, "Class", "7A")
    press(page, "Print the pack")
    assert (value(page, "Game"), value(page, "Class")) == ("hockey", "7A")
    (sheet,) = home.glob("printed/*/running-score-practice.pdf")
    assert f'href="/classroom/printed/{sheet.parent.name}/{sheet.name}"' in markup(page)


def test_the_site_is_shared_until_it_is_stopped_whatever_the_page_does(
    page, home, small_engine, monkeypatch
):
    monkeypatch.setattr(build, "_python", lambda pyodide: {"pyodide.js": b""})
    server, asked = Sharer(home, home.with_name("scratch")), in_tab("home").window.server

    def settled(*, sharing):
        until(lambda: server.catch_up() or bool(read_sharing(asked).addresses) == sharing)

    press(page, "Pupils' link")
    press(page, "Share it")
    settled(sharing=True)
    site = "http://127.0.0.1" + re.search(r":\d+/", text(Home(in_tab("home"), home)))[0]
    assert b"Two dice" in urlopen(site).read()
    save_house(store(), "Our game.toml", 'based_on = "rugby"\nturns = 3')
    reloaded = Home(in_tab("home"), home)
    press(reloaded, "Add my new house rules")
    assert b"Our-game" in urlopen(f"{site}site.json").read()
    press(reloaded, "Stop sharing")
    settled(sharing=False)
    with pytest.raises(OSError):
        urlopen(site)


def test_she_picks_the_network_and_is_told_if_nobody_gets_through(page, home):
    server = in_tab("home").window.server
    addresses = {"http://10.1.2.3:8642/": "Wi-Fi", "http://10.8.0.2:8642/": "VPN"}
    change_sharing(server, lambda _: Sharing(wanted=True, addresses=addresses))
    press(page := Home(in_tab("home"), home), "Pupils' link")
    assert "http://10.1.2.3:8642/" in text(page) and "note for IT" not in text(page)
    fill(page, "Network", "http://10.8.0.2:8642/")
    change_sharing(server, lambda now: replace(now, unreached=True))
    said = text(Home(in_tab("home"), home))
    assert "No other device has connected" in said and "10.8.0.2 on TCP port 8642" in said


def test_a_zip_for_the_schools_server_and_links_to_it(page, home, small_engine):
    press(page, "Pupils' link")
    for _ in range(2):
        press(page, "Save as a zip")
    first, _second = home.glob("printed/*/pupils-site.zip")
    assert {"index.html", "site.json"} <= set(zipfile.ZipFile(first).namelist())
    fill(page, "Its address", "school")
    assert "such as https://" in text(page)
    fill(page, "Its address", "https://example.org/dice")
    assert "https://example.org/dice/work.html?sheet=running-score-practice&code=" in text(page)


def test_with_no_way_to_download_pyodide_she_can_choose_a_copy(page, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(pyodide, "SOURCE", (tmp_path / "nowhere").as_uri())
    press(page, "Pupils")
    press(page, "Save as a zip")
    assert "choose that file here" in text(page) and control(page, "Choose the Pyodide file")
