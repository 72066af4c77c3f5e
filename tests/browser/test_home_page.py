"""A teacher's week, with no terminal after `classroom start`."""

import re
import tarfile

import pupils
from browsing import box, button, expect, site_ready
from printed import words

from classroom.hosting.site.pyodide import ARCHIVE
from classroom.school.classes import classes
from classroom.store.folder import FolderHome
from classroom.store.store import Store

HOME = "notebooks/home.ipynb"


def test_teach_come_back_and_print_the_next_lesson(lab, axe, tmp_path):
    classes(Store(FolderHome(lab.folder))).add(
        "7/B & co", pupils.class_from_text("Ann Lee\nBo Day")
    )
    home = lab.project(HOME)
    with lab.context.expect_page() as opened:
        home.get_by_role("link", name="Teach: Two dice").dblclick()
    lesson = opened.value
    expect(box(lesson, "Class").locator(":checked")).to_have_text("7/B & co", timeout=90_000)
    lesson.wait_for_selector("body[data-lesson=ready]")
    for _ in range(3):
        button(lesson, "Next").click()
    expect(home.locator(".dc-news")).to_have_text("7/B & co got to screen 4 of Two dice.")
    while not lesson.locator(".dc-exit").is_visible():
        button(lesson, "Next").click()
    expect(home.locator(".dc-news")).to_contain_text("Next: The chance of a try")
    assert len(lab.context.pages) == 2

    button(home, "Print the pack").click()
    key = home.get_by_role("link", name="Open chance-of-a-try-answers.pdf")
    answer = lab.context.request.get(lab.origin + key.get_attribute("href"))
    assert answer.headers["content-type"] == "application/pdf"
    (tmp_path / "key.pdf").write_bytes(answer.body())
    assert "AnnLee" in words(tmp_path / "key.pdf")

    for theme in ("light", "dark"):
        for tab in home.locator(".dc-tabs > button").all():
            tab.click()
            expect(tab).to_have_class(re.compile("dc-chosen"))
            assert axe(home) == [], (theme, tab.inner_text())
        button(home, "Light or dark").click()


def test_the_site_is_built_and_shared_and_outlives_a_reload(serve, context, home, asset, tmp_path):
    with tarfile.open(tmp_path / "copy.tar", "w") as archive:
        archive.add(asset("pyodide"), "pyodide")
    (cache := tmp_path / "dice-classroom").mkdir()
    (tmp_path / "copy.tar").rename(cache / ARCHIVE)
    page = context.new_page()
    page.goto(serve("start", home, XDG_CACHE_HOME=str(tmp_path), LOCALAPPDATA=""))
    button(page, "Pupils' link").click(timeout=90_000)
    button(page, "Share it for this lesson").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    link = page.locator(".dc-board-link a").get_attribute("href", timeout=90_000)
    page.reload()
    expect(button(page, "Stop sharing")).to_be_visible(timeout=90_000)
    pupil = context.new_page()
    pupil.goto(re.sub(r"//[^:]+", "//127.0.0.1", link))
    expect(box(site_ready(pupil), "Your name")).to_be_visible()
    assert pupil.evaluate("[...document.fonts].some(it => it.family + it.status == 'FiraGOloaded')")
    with page.expect_download() as download:
        button(page, "Save as a zip").click()
        page.get_by_role("link", name="Download pupils-site.zip").click(timeout=90_000)
    assert download.value.suggested_filename == "pupils-site.zip"
