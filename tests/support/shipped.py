"""The shipped notebooks, as plain data."""

import json
import re

from classroom.course import materials


def cells(name, folder="notebooks"):
    notebook = json.loads((materials() / folder / name).read_bytes())
    return [{**cell, "source": "".join(cell["source"])} for cell in notebook["cells"]]


def parts_shown(topic):
    return re.findall(
        r'lesson\.show\("(.+)"\)', "\n".join(c["source"] for c in cells(topic.notebook))
    )
