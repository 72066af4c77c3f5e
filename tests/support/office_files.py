"""Read Word and PowerPoint files back from their XML, and open them in LibreOffice."""

import io
import shutil
import subprocess
from pathlib import Path
from zipfile import ZipFile

import pytest
from lxml import etree
from openxml_audit import OpenXmlValidator

NAMES = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "p": "http://schemas.openxmlformats.org/presentationml/2006/main",
    "wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
}


def parts(file, prefix):
    """The XML of each part whose name starts like this, in the order of their numbers."""
    with ZipFile(file if isinstance(file, Path) else io.BytesIO(file)) as package:
        names = [it for it in package.namelist() if it.startswith(prefix) and it.endswith(".xml")]
        names.sort(key=lambda it: (len(it), it))
        return [etree.fromstring(package.read(it)) for it in names]


def body(file):
    return parts(file, "word/document")[0]


def find(node, path):
    return node.xpath(path, namespaces=NAMES)


def text_of(node):
    """A paragraph's words, with each equation's fraction as top/bottom."""
    pieces = []
    for it in node.iter():
        name = etree.QName(it).localname
        if name == "t":
            pieces.append(it.text or "")
        elif name in ("den", "br") or (name == "tab" and not it.attrib):
            pieces.append("/" if name == "den" else "\t")
    return "".join(pieces).replace("\xa0", " ")


def paragraphs(node, without="Fallback"):
    """Each paragraph's words. A shape that is stored twice is read as PowerPoint would read it."""
    path = f".//*[self::w:p or self::a:p][not(ancestor::mc:{without})]"
    return [*filter(None, map(text_of, find(node, path)))]


def word_text(file):
    return "\n".join(paragraphs(body(file)))


def footers(file):
    return [text_of(it).partition("\t")[0] for it in parts(file, "word/footer")]


def faults(path):
    """What breaks the standard's schemas, such as elements that are out of order."""
    found = OpenXmlValidator().validate(path).errors
    # PowerPoint's own equations have an a:rPr, where the schema for equations knows only Word's.
    return [str(it) for it in found if not (it.node == "rPr" and "/m[" in it.path)]


def converted(paths, ending, folder):
    """Open each file in LibreOffice, and save it in this form. Empty pages are kept."""
    if not (program := shutil.which("soffice")):
        pytest.skip("LibreOffice is not installed")
    form = ending
    if ending == "pdf" and paths[0].suffix == ".docx":
        form += ':writer_pdf_Export:{"IsSkipEmptyPages":{"type":"boolean","value":"false"}}'
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [program, profile, "--headless", "--convert-to", form, "--outdir", folder, *paths]
    subprocess.run(command, check=True, capture_output=True, timeout=300)
    return [folder / f"{it.stem}.{ending}" for it in paths]
