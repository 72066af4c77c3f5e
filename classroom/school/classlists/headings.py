"""What a column's heading means, in the spellings that school systems use."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from itertools import islice

NAME_KINDS = frozenset(("full", "reversed", "first", "last", "preferred", "preferred last"))
NAME_PARTS = NAME_KINDS | {"before last", "after last"}

_FIRST = (
    "first firstname firstnames forename forenames given givenname givennames christianname fname "
    "vorname vornamen prenom prenoms voornaam primeironome nomeproprio primernombre imie imiona "
    "fornamn fornavn etunimi jmeno meno krestnijmeno keresztnev prenume enwcyntaf ad adi ime "
    "vardas eesnimi الاسمالأول 名"
)
_LAST = (
    "last lastname surname surnames family familyname lname longname secondname nachname "
    "familienname zuname nomdefamille nomfamille apellido apellidos primerapellido "
    "apellido1 apellidopaterno cognome cognoms achternaam familienaam sobrenome apelido nazwisko "
    "efternamn etternavn efternavn sukunimi prijmeni priezvisko vezeteknev cyfenw sloinne "
    "soyad soyadi prezime pavarde perekonnanimi фамилия прізвище επώνυμο επίθετο "
    "اسمالعائلة اللقب 姓"
)
_FULL = (
    "name names fullname displayname wholename nom noms nomcomplet nombre nombres nombrecompleto "
    "nome nomecompleto nominativo naam volledigenaam vollstandigername namn navn nimi nev nume enw "
    "ainm isim имя імя име όνομα ονοματεπώνυμο الاسم اسم الاسمالكامل "
    "氏名 名前 姓名 生徒氏名 学生姓名 이름 성명 नाम نام שם hovaten hoten adsoyad adisoyadi jina"
)
_WORDS = {
    "first": _FIRST,
    "last": _LAST,
    "full": _FULL,
    "reversed": "sortablename sortname фио піб",
    "preferred": (
        "preferred preferredname prefname preferredfirst preferredfirstname preffirstname "
        "preferredforename preferredgivenname preferredfullname firstnamepreferred "
        "forenamepreferred namepreferred chosenname chosenforename knownas knownname nickname "
        "goesby rufname roepnaam prenomusuel prenomdusage tilltalsnamn kutsumanimi"
    ),
    "preferred last": (
        "preferredsurname preferredlastname preferredfamilyname chosensurname surnamepreferred "
        "lastnamepreferred nomdusage"
    ),
    "before last": "tussenvoegsel tussenvoegsels voorvoegsel",
    "after last": "segundoapellido apellido2 apellidomaterno",
    "level": "level levels sheetlevel worksheetlevel niveau nivel livello poziom",
    "role": "role roles roletype usertype rolle rol ruolo",
    "id": "id number no upn uln sourcedid sisid admissionnumber admissionno adno idnumber",
    "status": "status enrolmentstatus enrollmentstatus",
}
# These mean "pupil". Alone they head a column of names; beside "name" they add nothing.
_PUPIL = (
    "student students pupil pupils child childs children learner learners participant "
    "participants player players schuler schulerin eleve eleves alumno alumna alumnos estudiante "
    "alunno studente aluno leerling uczen elev oppilas ученик μαθητής الطالب"
)
_FILLER = "s of the legal official and y e et und i a de del do du l des in required"


def _words(text: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    plain = unicodedata.normalize("NFKD", spaced.replace("ı", "i").casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in plain if not unicodedata.combining(c)))


def squashed(text: str) -> str:
    """The text without capitals, accents, spaces or punctuation."""
    return "".join(_words(text))


_KINDS = {squashed(word): kind for kind, words in _WORDS.items() for word in words.split()}
PUPIL_WORDS = frozenset(_words(_PUPIL))
_ALSO_NAMES = {"nimi", "adi", "ad", "ime", "nev", "meno", "last", "child", "player", "jina"}
_GLUED = re.compile(r"^(student|pupil|legal)s?(?=(first|last|full|sur|fore|given|family)?name)")


@lru_cache(maxsize=4096)
def kind_of(heading: str) -> str:
    """What a column holds, or "" if it is of no use to us.

    >>> [kind_of(one) for one in ("Pupil's First Name", "SURNAME", "Nom, Prénom", "Parent name")]
    ['first', 'last', 'reversed', '']
    """
    if len(heading) > 60:
        return ""
    if kind := _KINDS.get(_GLUED.sub("", squashed(heading))):
        return kind
    *before, last = _words(heading) or [""]  # "Pupil A" is a pupil
    every = [it for it in before if it not in _FILLER.split()]
    if last not in ("s", "required"):
        every.append(last)
    words = [word for word in every if word not in PUPIL_WORDS]
    if not words:
        return "full" if len(every) == 1 else ""
    if kind := _KINDS.get("".join(words)):
        return kind
    halves = [_KINDS.get(word, "") for word in words if word not in ("name", "full")]
    if halves in (["last", "first"], ["full", "first"], ["last", "full"]):
        return "reversed"
    return "full" if halves in (["first", "last"], ["first", "full"], ["full", "last"]) else ""


def column_kinds(headings: list[str]) -> dict[str, list[int]]:
    """The places of the columns of each kind."""
    columns: dict[str, list[int]] = {}
    for place, cell in enumerate(headings):
        if kind := kind_of(cell):
            columns.setdefault(kind, []).append(place)
    return columns


def find_heading_row(rows: Mapping[int, list[str]]) -> tuple[int, dict[str, list[int]]] | None:
    """The row of headings, and the columns of each kind. Title rows may come before it."""
    found = []
    for number, row in islice(rows.items(), 40):
        columns = column_kinds(row)
        if NAME_KINDS.intersection(columns) and not _is_pupil(number, row, rows):
            found.append((number, columns))
    return max(found, key=lambda one: len(NAME_KINDS.intersection(one[1])), default=None)


def _is_pupil(number: int, row: list[str], rows: Mapping[int, list[str]]) -> bool:
    """Whether a row that looks like headings is a pupil's: Nimi and Adi are also names."""
    named = [squashed(cell) for cell in row if kind_of(cell) in NAME_KINDS]
    if len(named) > 1:
        return False
    words = _words(next(cell for cell in row if kind_of(cell) in NAME_KINDS))
    if _ALSO_NAMES.intersection(words) and "name" not in words:
        return True
    below = (other for later, other in islice(rows.items(), 40) if later != number)
    return named[0] in PUPIL_WORDS and (
        any(re.fullmatch(r"[\d.]+|\S+@\S+", cell) for cell in row)
        or sum(named[0] in map(squashed, other) for other in below) > 2
    )
