"""The site's page for teachers, which alone needs the whole course."""

from typing import Any

from classroom.hosting.site.link_maker import LinkMaker
from classroom.lessons import COURSE
from classroom.widgets.elements import Widget, page


def open_page(asked: dict[str, Any]) -> Widget:
    return page(LinkMaker(COURSE, asked["rules"], asked["site"], asked["built_with"]).view)
