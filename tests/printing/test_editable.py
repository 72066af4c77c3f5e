"""Word and PowerPoint files, against the PDFs of the same documents and against the standard."""

import io
import json
import re
import subprocess
import sys
from collections import Counter

import docx
import pptx
import pytest
from office_files import body, converted, faults, find, footers, paragraphs, parts, word_text
from PIL import Image
from printed import pages, reader, size, squeezed, words
from pupils import class_of
from rooms import room, run
from shipped import make_sheet, plan, script

from classroom.exercises.questions.question import LEVELS
from classroom.exercises.sheets import papers
from classroom.figures.figures import runs
from classroom.lessons import COURSE
from classroom.printing.keys import keys_document
from classroom.printing.orders import Order
from classroom.printing.runner import make_file
from classroom.printing.sheets import Copy, sheets_document
from classroom.printing.slides import lesson_slides, starter_slides
from classroom.rules.files.reader import load_game

each_lesson = pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.name)
each_unit = pytest.mark.parametrize("unit", COURSE.units, ids=lambda unit: unit.name)
FOOTER = re.compile(r"(?m)^.*· (edition|plan|slides) .*\n?.*page \d+$")


def word(document, paper="a4", **options):
    return make_file(".docx", document, paper, **options).data


def deck(document):
    return make_file(".pptx", document, "a4").data


def slides_of(lesson):
    return lesson_slides(script(lesson.name), load_game(lesson.game), "otter")


def sheets_of(lesson):
    """For its practice, its worksheet and its homework: a named copy at each level."""
    return [
        [Copy(make_sheet(it.name, None, level, "otter"), "Zoë", level) for level in LEVELS]
        for it in (lesson.practice, lesson, lesson.homework)
    ]


def without_labels(document):
    """A document whose pictures have no words, so that its PDF has only what Word has as text."""
    return json.loads(re.sub(r"<text\b.*?</text>", "", json.dumps(document)))


def signs(text):
    return "".join(re.findall(r"[^\W_]|[+−×÷=/∩∪′<>%£]", text))


def pdf_text(document):
    pdf = reader(make_file(".pdf", without_labels(document), "a4").data)
    return [FOOTER.sub("", page.extract_text()) for page in pdf.pages]


def check_same(lines, printed, extra=""):
    """Each of our lines is in the PDF, and the PDF has no letter or digit that they lack."""
    printed = signs(printed)
    pieces = [signs(piece) for line in lines for piece in line.split("\t")]
    assert not [it for it in pieces if it not in printed + signs(extra)]
    assert Counter("".join(pieces)) == Counter(printed + signs(extra))


def check_word(document, path, extra=""):
    path.write_bytes(word(document))
    check_same(paragraphs(body(path)), "".join(pdf_text(document)), extra)
    assert not faults(path)
    assert not find(body(path), "//w:tbl/following-sibling::*[1][self::w:tbl]")  # Word joins them
    assert not find(body(path), "//w:tc/*[last()][not(self::w:p)]")  # Word calls that corrupt
    assert not find(body(path), "//wp:docPr[not(string(@descr))]")


@pytest.mark.sampled
@each_lesson
def test_sheets_keys_and_plans_say_what_their_pdfs_say(lesson, tmp_path):
    for copies in sheets_of(lesson):
        check_word(sheets_document(copies), tmp_path / "sheets.docx")
        assert footers(tmp_path / "sheets.docx") == [copy.footer for copy in copies]
        check_word(keys_document([Copy(it.sheet) for it in copies]), tmp_path / "key.docx")
    check_word(plan(lesson), tmp_path / "plan.docx")


@pytest.mark.sampled
@each_unit
def test_a_test_and_its_mark_scheme_say_what_their_pdfs_say(unit, tmp_path):
    test = Order(room(), unit.lessons, load_game, 2, "otter").paper("test")
    copies = [Copy(test(level, "otter")) for level in LEVELS]
    check_word(sheets_document(copies), tmp_path / "test.docx", extra="Mark" * len(copies))
    check_word(keys_document(copies), tmp_path / "scheme.docx")


def test_a_marking_grid_says_what_its_pdf_says(tmp_path):
    pupils = class_of([("Ava", 1), ("Ben", 1), ("Cy", 3)]).pupils
    order = Order(room(), [COURSE.find("two-dice")], load_game, 2, "otter", pupils, different=True)
    check_word(order.jobs("sheet")[0].documents()[1], tmp_path / "key.docx")


def test_the_comparison_notices_a_changed_answer_and_a_lost_question():
    document = keys_document([Copy(make_sheet("two-dice", None, 2, "otter"))])
    lines, printed = paragraphs(body(word(document))), "".join(pdf_text(document))
    for spoilt in ([it.replace("/36", "/63") for it in lines], lines[:-3]):
        with pytest.raises(AssertionError):
            check_same(spoilt, printed)


def test_the_schema_check_notices_elements_out_of_order(tmp_path):
    file = docx.Document(io.BytesIO(word(plan(COURSE.find("two-dice")))))
    settings = file.element.xpath("//w:sectPr")[0]
    settings.append(settings.pgSz)
    file.save(tmp_path / "wrong.docx")
    assert faults(tmp_path / "wrong.docx")


@pytest.mark.sampled
@each_lesson
def test_each_slide_says_what_its_page_of_the_pdf_says(lesson, tmp_path):
    game, path = load_game(lesson.game), tmp_path / "deck.pptx"
    starter = starter_slides(papers.make_starter(COURSE, [lesson], game, 2, "otter"))
    for document in (slides_of(lesson), starter):
        path.write_bytes(deck(document))
        for slide, page in zip(parts(path, "ppt/slides/"), pdf_text(document), strict=True):
            for footer in find(slide, "//p:sp[.//p:ph[@type='ftr' or @type='sldNum']]"):
                assert paragraphs(footer)[0] in (document["footer"], "‹#›")
                footer.getparent().remove(footer)
            # PowerPoint numbers a starter's questions itself.
            listed = find(slide, "//a:buAutoNum[not(ancestor::mc:Fallback)]")
            numbers = [str(number) for number, _ in enumerate(listed, 1)]
            for unread in ("Fallback", "Choice"):
                check_same([*paragraphs(slide, unread), *numbers], page)
            assert len(find(slide, "//p:ph[@type='title' or @type='ctrTitle']")) == 1
            assert not find(slide, "//p:pic//p:cNvPr[not(string(@descr))]")
        assert not faults(path)


def test_a_deck_has_the_notes_real_tables_sharp_pictures_and_stacked_fractions():
    file = deck(slides_of(COURSE.find("two-dice")))
    slides = [*pptx.Presentation(io.BytesIO(file)).slides]
    notes = {it.shapes.title.text: it.notes_slide.notes_text_frame.text for it in slides}
    assert notes["Warm-up"].startswith("Warm-up: 2 min\nTake a vote, and do not say who is right.")
    assert "Prepare." in notes["Two dice"]
    xml = parts(file, "ppt/slides/")
    assert "Take a vote" not in str([*map(paragraphs, xml)])
    shapes = [shape for it in slides for shape in it.shapes]
    tables = [it.table for it in shapes if getattr(it, "has_table", False)]
    assert [cell.text for cell in tables[0].rows[0].cells] == ["Who", "Sevens", "Rolls"]
    for picture in (it for it in shapes if hasattr(it, "image")):
        assert Image.open(io.BytesIO(picture.image.blob)).width >= 0.99 * 144 * picture.width.inches
    assert any(find(it, "//mc:Choice//m:f[m:num//m:t='6'][m:den//m:t='36']") for it in xml)


def test_too_many_words_leave_a_picture_some_size():
    document = slides_of(COURSE.find("two-dice"))
    warm_up = next(it for it in document["slides"] if it["figures"] and it["stacked"])
    document["slides"] = [warm_up | {"words": [["Many words."]] * 100}]
    (height,) = find(parts(deck(document), "ppt/slides/")[1], "//p:pic//a:ext/@cy")
    assert int(height) > 0  # or PowerPoint would refuse the file


def test_a_line_can_break_between_fractions_but_not_inside_a_short_sum():
    document = slides_of(COURSE.find("two-dice"))
    line = "P(win) = 6/36 + 6/36 = 12/36, as 6 + 6 = 12 and 100 + 200 + 300 = 600"
    document["slides"][0]["words"] = [runs(line)]
    slide = parts(deck(document), "ppt/slides/")[1]
    written = "".join(find(slide, "//mc:Fallback//a:t/text()"))
    assert written == line.replace("6 + 6 = 12", "6\xa0+\xa06\xa0=\xa012")


def test_a_sheet_has_stacked_fractions_somewhere_to_write_and_only_styles_that_exist():
    sheet = make_sheet("two-dice", None, 2, "otter")
    file = word(sheets_document([Copy(sheet)]))
    used = Counter(find(body(file), "//w:pStyle/@w:val | //w:rStyle/@w:val | //w:tblStyle/@w:val"))
    assert {*used} <= {*find(parts(file, "word/styles")[0], "//w:style/@w:styleId")}
    boxes = [it for q in sheet.questions for it in q.parts[q.in_figure :] if hasattr(it, "form")]
    assert used["AnswerBox"] + used["TallAnswerBox"] + used["FractionBox"] == len(boxes) > 5
    assert used["WritingLine"] == 3 and used["Question"] == len(sheet.questions)
    assert find(body(file), "//m:f[m:num//m:t='1'][m:den//m:t='11']")
    assert not find(body(file), "//w:t[contains(., '1/11')]")


@pytest.mark.parametrize(
    "name", ["<w:b/> & {font} ]]>", "Ben\x00\x07\x0b\x1b\ufffe\ud800 Wu", "محمد علي", "李小龙"]
)
def test_any_name_stays_text(name, tmp_path):
    copies = [Copy(make_sheet("two-dice", None, 2, f"otter-{n}"), name, n) for n in (1, 2)]
    for document in (sheets_document(copies), keys_document(copies)):
        (path := tmp_path / "named.docx").write_bytes(word(document))
        assert squeezed(re.sub("[\x00-\x1b\ufffe\ud800]", "", name)) in squeezed(word_text(path))
        assert not faults(path)
    assert {*find(body(path), "//w:r[w:rPr/w:rtl]/w:t/text()")} == {name} & {"محمد علي"}


def test_a_teachers_own_words_stay_text(tmp_path):
    lesson, odd = COURSE.find("two-dice"), "<a:b/> & \x07{0}\U0010fffd"  # no font has the last
    original = script(lesson.name).notebook
    cells = json.loads(original.path.read_bytes())
    added = f"## {odd * 30}\n\n{odd}\n\n1. one\n2. two\n\n| {odd} | |\n|---|---|\n| 1/2 | |"
    cells["cells"] += [
        {"cell_type": "markdown", "metadata": {}, "source": added},
        {"cell_type": "markdown", "metadata": {"tags": ["teacher-notes"]}, "source": f"- {odd}"},
    ]
    (folder := room().folder / "notebooks").mkdir(parents=True)
    (folder / lesson.notebook).write_text(json.dumps(cells), "utf-8")
    run("print", lesson.name, "--as", "slides", "--plan", "--editable", "--out", tmp_path / "out")
    plan_file, slides = sorted((tmp_path / "out").iterdir())
    assert word_text(plan_file).count("<a:b/> &  {0}") == 33
    assert "<a:b/> &  {0}\U0010fffd" in paragraphs(parts(slides, "ppt/slides/")[-1])
    assert "• <a:b/> &  {0}\U0010fffd" in paragraphs(parts(slides, "ppt/notesSlides/")[-1])
    assert not faults(plan_file) and not faults(slides)


def test_the_command_writes_the_same_names_with_other_endings(tmp_path):
    asked = "print", "two-dice", "--as", "everything", "--code", "otter", "--out"
    said = run(*asked, tmp_path / "editable", "--editable")
    run(*asked, tmp_path / "pdf")
    made = {it.stem: it.suffix for it in (tmp_path / "editable").iterdir()}
    assert {*made} == {it.stem for it in (tmp_path / "pdf").iterdir()}
    assert {it: ending for it, ending in made.items() if ending != ".docx"} == {
        "two-dice-slides": ".pptx",
        "two-dice-starter": ".pptx",
        "two-dice-dice-tally": ".pdf",
    }
    assert "7 Word files, 2 PowerPoint files and 1 PDF" in said
    (footer,) = footers(tmp_path / "editable" / "two-dice-homework.docx")
    run("print", "--footer", footer, "--editable", "--out", tmp_path / "again")
    again, first = (
        tmp_path / it / "two-dice-homework-answers.docx" for it in ("again", "editable")
    )
    assert word_text(again) == word_text(first)


def test_the_libraries_are_loaded_only_when_they_are_needed(tmp_path):
    program = (
        "import sys; from classroom.cli import app; import classroom.hosting.home\n"
        "for more in [], ['--editable']:\n"
        "    app(['print', '1', '--out', sys.argv[1], *more], standalone_mode=False)\n"
        "    print(sorted({'docx', 'pptx'} & {*sys.modules}))"
    )
    done = subprocess.run([sys.executable, "-c", program, tmp_path], capture_output=True, text=True)
    assert done.stdout.splitlines()[1::2] == ["[]", "['docx']"], done.stderr


def marked(file, path):
    """Save a sheet with a word at the start and at the end of each block that must stay whole."""
    document = docx.Document(io.BytesIO(file))
    for table in document.tables:
        if table.style.name in ("Layout", "Example"):
            first, *_, last = [*table._tbl.xpath(".//w:p")] * 2
            for paragraph, mark in ((first, "START"), (last, "END")):
                paragraph.add_r().text = mark
                paragraph.r_lst[-1].get_or_add_rPr().sz_val = docx.shared.Pt(1)
    document.save(path)
    return path


@pytest.mark.slow
@each_lesson
def test_in_libreoffice_no_question_is_split_or_lost(lesson, tmp_path):
    sheets = [sheets_document(it) for it in sheets_of(lesson)]
    whole = {"template": "sheets", "title": lesson.title, "parts": sheets}
    layouts = {"a4": (595, 842), "letter": (612, 792), "large": (612, 792)}
    files = [
        marked(
            word(whole, it.replace("large", "letter"), large=it == "large"), tmp_path / f"{it}.docx"
        )
        for it in layouts
    ]
    for file, pdf in zip(files, converted(files, "pdf", tmp_path / "pages"), strict=True):
        assert size(pdf) == layouts[pdf.stem]
        for page in filter(None, pages(pdf)):
            assert page.count("START") == page.count("END"), pdf.stem
        assert words(pdf).count("START") == words(pdf).count("END") == word_text(file).count("END")
        homework = [it for it in pages(pdf) if "-homework·" in it]
        assert len(homework) == len(LEVELS) or pdf.stem == "large"


@pytest.mark.slow
def test_in_libreoffice_each_pupil_starts_on_a_new_leaf(tmp_path):
    sheet = make_sheet("tree-diagrams-practice", None, 3, "otter")  # which has three sides
    copies = [Copy(sheet, name, number) for number, name in enumerate(("Ava", "Ben", "Cy"), 1)]
    (path := tmp_path / "pack.docx").write_bytes(word(sheets_document(copies)))
    sides = pages(*converted([path], "pdf", tmp_path / "pages"))
    assert [place for place, it in enumerate(sides) if "Name" in it] == [0, 4, 8]
    assert all(it in sides[4] for it in ("NameBen", "level3·codeotter·no.2page1"))


@pytest.mark.slow
def test_libreoffice_shows_a_slides_fractions_and_keeps_a_sheets(tmp_path):
    lesson = COURSE.find("two-dice")
    (slides := tmp_path / "slides.pptx").write_bytes(deck(slides_of(lesson)))
    assert "Probability:6/36=1/6." in words(*converted([slides], "pdf", tmp_path / "pages"))
    (key := tmp_path / "key.docx").write_bytes(word(keys_document(sheets_of(lesson)[1])))
    (saved,) = converted([key], "docx", tmp_path / "saved")
    assert signs(word_text(saved)) == signs(word_text(key))
    assert len(find(body(saved), "//m:f")) == len(find(body(key), "//m:f")) > 10
