"""Class lists as schools save them and as teachers type them."""

import io
import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from pupils import class_from_bytes, class_from_text, zipped
from rooms import store

from classroom.common.errors import ClassroomError
from classroom.school.classlists.classes import classes
from classroom.school.classlists.columns import UnclearColumnError
from classroom.school.classlists.reader import read_class
from classroom.school.classlists.register import with_names

SAMPLES = Path(__file__).parents[1] / "samples"
LISTS = SAMPLES / "class-lists"
EXPECTED = json.loads((LISTS / "expected.json").read_text(encoding="utf-8"))
TWO = ["Ann Lee", "Bob de Wit"]


def names(register):
    return [pupil.name for pupil in register.pupils]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("file", sorted(p.name for p in LISTS.iterdir() if p.suffix != ".json"))
def test_exports(file):
    register = read_class(LISTS / file)
    assert names(register) == EXPECTED
    assert [pupil.label for pupil in register.pupils[3:5]] == ["Sam Lee (no. 4)", "Sam Lee (no. 5)"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\n\n  Bob   de Wit \n",
        "Ann Lee, Bob de Wit",
        "Ann Lee and Bob de Wit",
        "Ann Lee <a@example.org>; Bob de Wit <b@example.org>",
        "1. Ann Lee\n2) Bob de Wit",
        "• Ann Lee\n• Bob de Wit",
        "Lee, Ann\nde Wit, Bob",
        "Name\nLee, Ann\nde Wit, Bob",
        "Year 7 Maths\n\nAnn Lee\nBob de Wit\n\nTotal: 2",
        "```csv\nAnn Lee\nBob de Wit\n```",
        "sep=;\nNachname;Vorname\nLee;Ann\nde Wit;Bob",
        "Name;Vorname\nLee;Ann\nde Wit;Bob",
        "FIRST_NAME\tlastName\nAnn\tLee\nBob\tde Wit",
        "Voornaam|Tussenvoegsel|Achternaam\nAnn||Lee\nBob|de|Wit",
        "Surname Forename,Reg\nLee Ann,7B\nde Wit Bob,7B",
        "Legal Forename,Known as,Surname\nAnn,,Lee\nRobert,Bob,de Wit",
        "Parent name,Pupil name\nJo Lee,Ann Lee\nAl de Wit,Bob de Wit",
        "Name,Role\nMr Fox,Teacher\nAnn Lee,Student\nBob de Wit,Student",
        "Name,Status\nAnn Lee,Active\nCy Fox,Left\nBob de Wit,Active",
        "Name,Form\nAnn Lee,7B\nName,Form\nBob de Wit,7B",
        "101,Ann Lee,a@example.org\n102,Bob de Wit,b@example.org",
        'Name,Form\n"Ann Lee,7B\nBob de Wit,7B',
    ],
)
def test_shapes(text):
    assert names(class_from_text(text)) == TWO


@pytest.mark.parametrize(
    ("encoding", "pupils"),
    [
        *((one, ["Zoë Müller", "José Ñúñez"]) for one in ("utf-16", "utf-16-le", "utf-32")),
        *((one, [*TWO, "Zoë Hill", "José García", "Renée Fox"]) for one in ("cp1252", "mac_roman")),
        ("cp1250", ["Łucja Wiśniewska", "Michał Żak", "Paweł Dąbrowski"]),
        ("cp1251", ["Иван Петров", "Мария Соколова"]),
        ("cp1253", ["Νίκος Παπαδόπουλος", "Ελένη Γεωργίου"]),
        ("cp1256", ["محمد علي", "فاطمة حسن"]),
        ("utf-8", ["李明", "Nan", "None", "True", "Page Turner", "<b>$x$"]),
    ],
)
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_encodings(encoding, pupils, ending):
    data = ending.join(["Name", *pupils]).encode(encoding)
    assert names(class_from_bytes(data, "list.csv")) == pupils


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Ann Lee\nBob Day\nTotal: 2", 'row 3: "Total: 2" is not a pupil'),
        ("Name,Level\nAnn Lee,high", "No level was set for Ann Lee"),
        ("Name,Form\nLee, Ann,7B\nBob Day,7B", "Check the names in row 2"),
        ("Surname,Kid\nLee,Ann", "Only surnames"),
        ("Zo? Lee\nBob Day", 'Check "Zo? Lee": a letter seems'),
    ],
)
def test_nothing_is_dropped_or_garbled_silently(text, note):
    assert note in " ".join(class_from_text(text).report)


def test_levels():
    register = class_from_text("name,LEVEL\nAnn,1\nBob,Stretch\nCy,\nDi,2.0\nEd,7")
    assert [pupil.level for pupil in register.pupils] == [1, 3, None, 2, None]


def test_the_teacher_chooses_an_unclear_column():
    text = "Lee\tAnn\nde Wit\tBob"
    with pytest.raises(UnclearColumnError, match="A or B"):
        class_from_text(text)
    assert names(class_from_text(text, ["B", "A"])) == TWO
    with pytest.raises(ClassroomError, match='no column "Q"'):
        class_from_text(text, ["Q"])


def test_sheets_of_a_workbook():
    data = workbook(Cover=[["Report"]], B=[["Name"], *zip(TWO)], C=[["Name"], ["Cy Fox"]])
    assert names(class_from_bytes(data, "x.xlsx")) == TWO
    assert names(class_from_bytes(data, "x.xlsx", sheet="c")) == ["Cy Fox"]


def test_two_thousand_names():
    text = "Forename,Surname\n" + "\n".join(f"Ann,Lee {number}" for number in range(2000))
    assert names(class_from_text(text))[1999] == "Ann Lee 1999"


REFUSED = {
    "no pupils' names": b"First name,Surname,Email",
    "a PDF": b"%PDF-1.7",
    "has a password": b"\xd0\xcf\x11\xe0",
    "a picture": b"\x89PNG",
    "not an Excel workbook": zipped({"word/document.xml": ""}),
    "not text": bytes(range(256)),
    "limit of 10 MB": b"a" * 10_000_001,
    "limit of 5,000 pupils": b"Ann Lee\n" * 6000,
}


@pytest.mark.parametrize("message", REFUSED)
def test_the_wrong_file_is_refused(message):
    with pytest.raises(ClassroomError, match=message):
        class_from_bytes(REFUSED[message], "list.csv")


@given(st.binary() | st.text('Name,;\t"\n 1é').map(str.encode))
def test_any_file_gives_names_or_a_message(data):
    try:
        assert all(names(class_from_bytes(data, "list.csv")))
    except ClassroomError as error:
        assert str(error).endswith(".")


def test_retyped_names_are_taken_as_they_stand_and_keep_their_levels():
    register = class_from_text("Name,Level\nAnn,1\nBbo,2\nCy,3\nDi,1")
    edited = with_names(register, "Max Points\nAnn\n2. Bob\n\nCy")
    found = [(pupil.name, pupil.level) for pupil in edited.pupils]
    assert found == [("Max Points", None), ("Ann", 1), ("Bob", 2), ("Cy", 3)]


def test_only_names_and_levels_are_stored(home):
    register = class_from_text("Name,Email,Level,Needs\nAnn Lee,a@example.org,3,dyslexia")
    classes(store()).add("7/B", register)
    (path,) = (home / "saved/classes").iterdir()
    (pupil,) = json.loads(path.read_bytes())["pupils"]
    assert pupil == {"id": register.pupils[0].id, "name": "Ann Lee", "level": 3}
    with pytest.raises(ClassroomError, match="already a class"):
        classes(store()).add("7/b", register)


def test_a_class_saved_by_version_1_opens_and_a_damaged_one_is_kept(home):
    folder = home / "saved" / "classes"
    folder.mkdir(parents=True)
    (folder / "copied.json").write_bytes((SAMPLES / "class-1.json").read_bytes())
    (folder / "bad.json").write_bytes(b"{")
    assert classes(store()).titles() == ["7B"]
    assert [(it.name, it.level) for it in classes(store()).load("7B").pupils] == [
        ("Zoë", 1),
        ("Sam", None),
    ]
    classes(store()).titles((said := []).append)
    assert "kept as bad.json.damaged" in said[0]
    assert (folder / "bad.json.damaged").read_bytes() == b"{"


def test_the_command(tmp_path):
    def pupils(*arguments):
        command = [sys.executable, "-m", "classroom", "pupils", *arguments]
        return subprocess.run(command, capture_output=True, text=True, errors="replace")

    assert json.loads(pupils(LISTS / "sims.xlsx", "--json").stdout) == EXPECTED
    (tmp_path / "x.csv").write_bytes(b"Ann,Lee\nBob,Day")
    unclear = pupils(tmp_path / "x.csv")
    assert unclear.returncode and "add --column A" in unclear.stderr


@pytest.mark.parametrize(
    "data",
    [
        "Zoë Bell\nBob Day".encode("mac-roman").decode("cp1252").encode(),
        "Zoë Bell\nBob Day".encode().decode("cp1252").encode(),
        "Renée Fox\nBob Day".encode("mac-roman").decode("cp1252").encode(),
    ],
)
def test_a_name_with_a_sign_that_no_name_has_is_queried_and_not_repaired(data):
    register = class_from_bytes(data, "7B.csv")
    name = data.decode().splitlines()[0]
    assert register.pupils[0].name == name
    assert f'Check "{name}"' in register.report[-1] and "CSV UTF-8" in register.report[-1]


def test_a_macs_plain_csv_is_read_right_or_queried():
    register = class_from_bytes("Name\nZoë Bell\nBob Day".encode("mac-roman"), "7B.csv")
    name = register.pupils[0].name
    assert name == "Zoë Bell" or f'Check "{name}"' in register.report[-1]


@pytest.mark.parametrize("column", ["Kid", "A"])
def test_with_a_chosen_column_a_leaver_is_still_left_out(column):
    register = class_from_bytes(b"Kid,Status\nAnn Lee,Active\nCy Fox,Left", "7B.csv", [column])
    assert [pupil.name for pupil in register.pupils] == ["Ann Lee"]
    assert register.report == ["Left out row 3: no longer in the class."]
