from printed import words


def test_the_start_page_prints_a_sheet_and_opens_it(lab, axe):
    page = lab.open("notebooks/00_start_here.ipynb")
    desk = page.locator(".dc-page", has=page.get_by_role("button", name="Make lesson plan"))
    desk.get_by_label("Lesson").select_option(label="Probability 5: The chance of a try")
    desk.get_by_label("Code").fill("puffin")
    desk.get_by_role("button", name="Make sheets and answers").dblclick()
    desk.get_by_text("Saved in the folder").wait_for()
    link = desk.get_by_role("link", name="Open chance-of-a-try-answers.pdf").get_attribute("href")
    (saved,) = (lab.folder / "printed").glob("*puffin*/*-answers.pdf")
    assert "rugby·level2·codepuffin" in words(saved)
    assert lab.context.request.get(lab.origin + link).body() == saved.read_bytes()
    assert not axe(page, ".dc-panel:has(.dc-printed)")
    desk.get_by_label("Word or PowerPoint").check()
    desk.get_by_role("button", name="Make sheets and answers").dblclick()
    link = desk.get_by_role("link", name="Download chance-of-a-try.docx").get_attribute("href")
    (saved,) = (lab.folder / "printed").glob("*puffin*/chance-of-a-try.docx")
    assert lab.context.request.get(lab.origin + link).body() == saved.read_bytes()
