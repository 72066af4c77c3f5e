"""The one typeface, palette and set of sizes, for screens, plots and paper alike."""

from collections.abc import Mapping

FACE = "FiraGO"
SPARE_FACE = "DejaVu Sans"  # for ✓, ✗ and the other signs that FiraGO lacks

# Each colour on a light page, and on a dark one.
_PALETTE = {
    "ink": ("#14213d", "#f3efe4"),
    "faint": ("#4c566c", "#b9c1d2"),
    "paper": ("#fbf8f1", "#111827"),
    "card": ("#ffffff", "#1c2639"),
    "soft": ("#f1ecdf", "#29354d"),
    "rule": ("#ddd5c3", "#3a4763"),  # between things
    "line": ("#858b99", "#8791a7"),  # round what can be typed in
    "main": ("#1d5fb8", "#8dbcff"),
    "bars": ("#a9c9f2", "#35578a"),
    "second": ("#b43226", "#ff9f93"),
    "lit": ("#ffe7a0", "#5a4708"),
    "good": ("#e0f2e5", "#17402a"),
    "bad": ("#fde4df", "#54211b"),
}
# These are the same on both. White reads on all but gold, and navy on gold.
_FIXED = {"navy": "#14213d", "gold": "#ffd35c", "grass": "#1f7a45", "mown": "#26894f"}
KITS = {
    "red": "#c2362b",
    "blue": "#1d5fb8",
    "green": "#17693b",
    "purple": "#7439a8",
    "orange": "#ad5200",
    "pink": "#b82a74",
}
COLOURS = {name: light for name, (light, _) in _PALETTE.items()} | _FIXED | KITS
# As multiples of ordinary text, which each kind of page sets for itself.
SIZES = {"small": 0.85, "large": 1.25, "title": 1.6, "huge": 2.1, "giant": 3}


def variables() -> str:
    """The theme as CSS variables. No size goes under --dc-least, which the projector sets."""
    sizes = {name: f"max({size}em, var(--dc-least, 0px))" for name, size in SIZES.items()}
    face = {"face": f'{FACE}, system-ui, "{SPARE_FACE}", sans-serif'}
    dark = {name: colour for name, (_, colour) in _PALETTE.items()}
    return _rule("body", COLOURS | sizes | face) + _rule('body[data-jp-theme-light="false"]', dark)


def _rule(selector: str, values: Mapping[str, str]) -> str:
    return f"{selector} {{ {''.join(f'--dc-{name}: {it}; ' for name, it in values.items())}}}\n"
