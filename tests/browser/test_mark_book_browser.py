"""Two classes in two windows, through reloads and a restart."""

import openpyxl
import pupils
import pytest
from browsing import box, button, expect
from printed import pages, words
from rooms import room, store

from classroom.school.classlists.classes import classes
from classroom.school.markbook.class_book import ClassBook
from classroom.store.folder import FolderBackend
from classroom.store.store import Store

NAMES = {"7B": "Ann Fox\nBo Day\nCy Ray\nSam Lee\nSam Lee", "8C": "Di Oak\nEd Elm"}
SLOW = 90_000  # milliseconds


def ready(page):
    page.wait_for_selector("body[data-lesson=ready]", timeout=SLOW)
    return page


def window(context, address, title):
    (page := context.new_page()).goto(address)
    box(ready(page), "Class").select_option(label=title)
    return page


def upload(page, path):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files or a zip").click()
    chooser.value.set_files(path)


def make(page, kind, label, code):
    button(page, "Print").click()
    box(page, "Lesson").select_option(label="Probability 2: Two dice")
    box(page, "What").select_option(label=kind)
    box(page, "Code").fill(code)
    button(page, label).dblclick()


def open_work(page, title):
    button(page, "Teach").click()
    page.locator(".dc-listed").get_by_role("button", name=title, exact=True).click()


def book_of(title):
    return {
        book.assignment.spec.name: {it.name: it.total for it in book.counted if it.total}
        for book in ClassBook(room(), title).books()
    }


@pytest.mark.journey
def test_a_term_with_two_classes(serve, context, home, axe, tmp_path):
    for title, names in NAMES.items():
        classes(store()).add(title, pupils.class_from_text(names))
    address = serve("start", home)
    one, other = (window(context, address, title) for title in NAMES)
    make(one, "Worksheet", "Make sheets and answers", "otter")
    expect(one.get_by_role("link", name="Open two-dice.pdf")).to_be_visible(timeout=SLOW)
    make(one, "Homework", "Make homework and answers", "otter")
    make(other, "Test", "Make a test and mark scheme", "heron")
    expect(one.get_by_role("link", name="Open two-dice-homework.pdf")).to_be_visible(timeout=SLOW)
    make(one, "Test", "Make a test and mark scheme", "heron")
    expect(one.get_by_role("progressbar")).to_be_visible()
    one.reload()
    expect(one.get_by_role("link", name="Open test.pdf")).to_be_visible(timeout=SLOW)
    assert len([*home.glob("printed/*")]) == 4

    work = {
        it: pupils.finished(it, sheet="two-dice", edition=2) for it in ("Ann Fox", "Bo", "Cy Ray")
    }
    on_time = {it: work[it].to_bytes() for it in ("Ann Fox", "Bo")}
    (tmp_path / "7B.zip").write_bytes(
        pupils.zipped({f"{n}": it for n, it in enumerate(on_time.values())})
    )
    button(one, "Marks").click()
    upload(one, tmp_path / "7B.zip")
    button(one, "Written answers").click()
    box(one, "Mark for Ann Fox").focus()
    for key in ("1", "Enter", "2"):
        one.keyboard.press(key)

    open_work(one, "Two dice: test (heron)")
    box(one, "Ann Fox, Q1").focus()
    keys = "1 Tab 0 . 5 Tab 1 Enter 0 Tab 1 Enter"  # Enter goes back to where the Tabs began
    for key in f"{keys} a ArrowDown 9 Escape ArrowDown ArrowRight 1".split():
        one.keyboard.press(key)
    one.reload()
    expect(box(one, "Sam Lee (no. 5), Q2")).to_have_value("1", timeout=SLOW)
    expect(one.get_by_role("row", name="Cy Ray")).to_contain_text("Absent.")
    assert axe(one) == []

    grid = openpyxl.load_workbook(next(home.glob("printed/8C*/test-marks.xlsx")))
    grid.active["C3"] = 1
    grid.save(tmp_path / "8C.xlsx")
    button(other, "Marks").click()
    upload(other, tmp_path / "8C.xlsx")
    expect(box(other, "Ed Elm, Q1")).to_have_value("1")
    for page in (one, other):
        page.close()
    serve.stop()

    one = window(context, serve("start", home), "7B")
    expect(one.locator(".dc-listed").get_by_role("row", name="Two dice (otter)")).to_contain_text(
        "2 of 5"
    )
    for label in ("Classes", "Class list", "Load a newer list"):
        button(one, label).click()
    one.get_by_label("Paste or type the names").fill("Al New\nAnn Fox\nCy Ray\nSam Lee\nSam Lee")
    for label in ("Read these names", "Save the class"):
        button(one, label).click()
    expect(one.get_by_text("Left: Bo Day.")).to_be_visible()
    assert axe(one) == []
    button(one, "Update the class").click()
    (tmp_path / "late.json").write_bytes(work["Cy Ray"].to_bytes())
    button(one, "Marks").click()
    upload(one, tmp_path / "late.json")
    expect(one.get_by_text("Added 1 hand-in to Two dice (otter).")).to_be_visible()

    most = work["Cy Ray"].sheet.out_of - 2
    assert book_of("7B")["two-dice"] == {
        "Ann Fox": f"{most + 1} of {most + 2}",
        "Cy Ray": f"{most} of {most}",
        "Bo Day (left)": f"{most + 2} of {most + 2}",
    }
    earned = {name: total.split()[0] for name, total in book_of("7B")["test 3"].items()}
    assert earned == {"Ann Fox": "2.5", "Bo Day (left)": "1", "Sam Lee (no. 5)": "1"}
    assert [*book_of("8C")["test 3"]] == ["Ed Elm"]

    def printed(name):
        address = one.get_by_role("link", name=f"Open {name}").get_attribute("href", timeout=SLOW)
        return context.request.get(one.url.split("/voila")[0] + address).body()

    open_work(one, "Two dice: test (heron)")
    for label in ("Follow-ups", "Print a follow-up for each pupil"):
        button(one, label).click()
    assert len(pages(printed("follow-up.pdf"))) == 4  # Al did not sit it, and Bo has left
    for label in ("A starter for this class", "Make the starter"):
        button(one, label).click()
    assert "Ourstarter" in words(printed("starter.pdf"))
    button(one, "The year").click()
    expect(one.locator(".dc-year")).to_be_visible()
    assert axe(one) == []
    button(one, "Ann Fox").click()
    expect(one.get_by_text("To work on")).to_be_visible()
    assert axe(one) == []


def test_a_block_from_a_spreadsheet_is_pasted_and_another_window_sees_it(lab):
    classes(Store(FolderBackend(lab.folder))).add("7B", pupils.class_from_text(NAMES["7B"]))
    one, other = (lab.project("notebooks/home.ipynb") for _ in range(2))
    make(one, "Test", "Make a test and mark scheme", "heron")
    for page in (other, one):
        open_work(page, "Two dice: test (heron)")
    box(other, "Ann Fox, Q1").focus()
    box(one, "Bo Day, Q2").evaluate("""cell => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "1\\t0\\r\\n0.5\\t7\\r\\n");
        cell.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
    }""")
    for name, typed in {"Bo Day, Q2": "1", "Bo Day, Q3": "0", "Cy Ray, Q3": "7"}.items():
        expect(box(other, name)).to_have_value(typed)
    expect(box(other, "Cy Ray, Q3")).to_have_attribute("aria-invalid", "true")
    expect(box(other, "Ann Fox, Q1")).to_be_focused()


def test_the_notes_open_for_the_class_of_their_own_home_page(lab):
    for title, names in NAMES.items():
        classes(Store(FolderBackend(lab.folder))).add(title, pupils.class_from_text(names))
    homes = {title: lab.project("notebooks/home.ipynb", f"&class={title}") for title in NAMES}
    notes = {}
    for title, home in homes.items():
        with lab.context.expect_page() as opened:
            home.get_by_role("link", name="Notes: Two dice").click()
        notes[title] = lab.ready(opened.value)
    for title, page in notes.items():
        expect(box(page, "Class").locator(":checked")).to_have_text(title)
    box(notes["8C"], "Class").select_option(label="7B")
    with lab.context.expect_page() as opened:
        homes["8C"].get_by_role("link", name="Notes: Two dice").click()
    expect(box(lab.ready(opened.value), "Class").locator(":checked")).to_have_text("8C")
    with lab.context.expect_page() as opened:
        notes["7B"].get_by_role("toolbar").get_by_text("Projector view").click()
    expect(box(ready(opened.value), "Class").locator(":checked")).to_have_text("7B")
    opened.value.get_by_role("link", name="Home").click()
    expect(opened.value.locator(".dc-tabs select :checked")).to_have_text("7B", timeout=SLOW)
