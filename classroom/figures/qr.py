"""A link for the class, with its QR code."""

from html import escape

from classroom.common.errors import ClassroomError


def board(link: str) -> str:
    """Markup for the projector: the link, to scan or to type."""
    import segno  # here, so that a pupil's page does not wait for it

    try:
        picture = segno.make_qr(link, error="m").svg_data_uri(light="#fff")
    except segno.DataOverflowError:
        raise ClassroomError("That address is too long for a QR code. Use a shorter one.") from None
    return (
        f'<div class="dc-board-link"><img alt="A QR code for the link" src="{picture}">'
        f'<p><a href="{escape(link)}">{escape(link)}</a></p></div>'
    )
