"""A sheet, a key or a plan as a Word file."""

from classroom.printing.blocks import Block
from classroom.printing.editable.office import xml_safe
from classroom.printing.editable.word_keys import write_keys
from classroom.printing.editable.word_pages import WordFile
from classroom.printing.editable.word_plans import write_plan
from classroom.printing.editable.word_sheets import write_sheets
from classroom.printing.typeset import Printed

# Each kind of document's writer, and its size of type in points.
_WRITERS = {"sheets": (write_sheets, 12), "keys": (write_keys, 11), "plan": (write_plan, 10)}


def word_file(document: Block, paper: str, *, large: bool = False) -> Printed:
    """Return a document as a Word file. If it has `parts`, they follow each other in one file."""
    document = xml_safe(document)
    write, size = _WRITERS[document["template"]]
    file = WordFile(paper, size, large=large)
    for part in document.get("parts", [document]):
        write(file, part)
    return file.finish(document)
