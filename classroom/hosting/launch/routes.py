"""What our server offers beside Jupyter's own pages. All of it asks for the token."""

from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import AuthenticatedFileHandler

from classroom.figures import fonts, theme


class _Files(AuthenticatedFileHandler):
    @property
    def content_security_policy(self) -> str:
        """Jupyter's sandbox stops a browser's PDF viewer. No page or script is served from here."""
        return "frame-ancestors 'self'"

    def check_xsrf_cookie(self) -> None:
        """Reading changes nothing, and a PDF viewer's Save button sends no proof of its page."""


def routes(home: Path, scratch: Path) -> list[Any]:
    (styles := scratch / "theme").mkdir()
    (styles / "theme.css").write_text(theme.font_faces() + theme.variables(), "utf-8")
    for file in theme.FONT_FILES:
        (styles / file).write_bytes(fonts.font_bytes(file))
    return [
        (r"/classroom/theme/(.+)", _Files, {"path": str(styles)}),
        (r"/classroom/printed/(.+\.(?:pdf|zip|xlsx))", _Files, {"path": str(home / "printed")}),
    ]
