"""What a class at the back of the room would notice about a projector screen."""

from pathlib import Path

from classroom.figures.plots.canvas import TYPE_SIZE

_MEASURE = Path(__file__).with_suffix(".js").read_text("utf-8")


def faults(page):
    """Text may be smaller in a narrower window, in proportion. The screen must always fill it."""
    seen, (width, height) = (
        page.evaluate(_MEASURE, TYPE_SIZE * 100 / 72),
        page.viewport_size.values(),
    )
    scale, (size, words) = min(width / 1280, height / 720), seen["smallest"]
    filled = (seen["bottom"] - seen["top"]) * height / scale / 720
    found = {
        f"{words!r} is {size:.1f} px": size < 19.95 * scale,
        f"it scrolls by {seen['beyond']} px": seen["beyond"] > 0,
        f"it fills only {filled:.0%}": filled < 0.5,
        f"it ends {seen['bottom']:.0%} of the way down": seen["bottom"] < 0.7,
        f"{seen['cut']} is cut off": seen["cut"],
        "it has no picture": not seen["picture"],
    }
    return [f"{width} × {height}: {fault}" for fault, is_so in found.items() if is_so]
