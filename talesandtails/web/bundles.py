"""A screen's styles and scripts as one file: a slow tablet pays for every request."""

from collections.abc import Iterable
from pathlib import Path

EVERYWHERE = ("css/base.css", "css/art.css", "css/drawings.css")
STYLES = (*EVERYWHERE, "css/live.css")
SCRIPTS = ("js/page.js", "js/morph.js", "js/frames.js", "js/watchdog.js", "js/panels.js")
TAPPING = ("js/finger.js", "js/drafts.js", "js/taps.js", "js/choices.js", "js/typing.js")
CHILD = ("js/hero.js", "js/few.js", "js/two-dice.js", "js/voice.js", "js/speaking.js")
PAD = ("js/pad-fill.js", "js/pad-sheet.js", "js/pad-hands.js", "js/pad-sending.js")
STAGE = ("css/figures.css", "css/over-the-stage.css", "css/moments.css")
TELLING = ("js/acting.js", "js/moments.js", "js/beats.js", "js/sounds.js")

BUNDLES = {
    "css/narrator-screen.css": (
        *STYLES,
        "css/narrator.css",
        "css/script.css",
        "css/waiting-drawing.css",
        "css/photo.css",
    ),
    "css/hero-screen.css": (*STYLES, "css/hero.css", "css/hand.css", "css/pictures.css"),
    "css/tv-screen.css": (*STYLES, "css/tv.css", *STAGE),
    "css/pad-page.css": (*EVERYWHERE, "css/pad.css"),
    "css/other-pages.css": EVERYWHERE,
    "js/narrator-screen.js": (*SCRIPTS, *TAPPING, "js/keys.js", "js/follow.js", "js/photo.js"),
    "js/hero-screen.js": (*SCRIPTS, *TAPPING, *CHILD),
    "js/tv-screen.js": (*SCRIPTS, "js/tv.js", *TELLING, "js/awake.js"),
    "js/book-reader.js": ("js/voice.js", "js/reading-aloud.js", "js/reader.js"),
    "js/pad-page.js": ("js/page.js", "js/pad.js", "js/voice.js", *PAD),
    "js/other-pages.js": ("js/page.js", "js/forms.js", "js/drafts.js"),
}


def join(parts: Iterable[Path]) -> bytes:
    """A block keeps each script's names to itself, as a module would."""
    return b"".join(
        b"{\n%s}\n" % part.read_bytes() if part.suffix == ".js" else part.read_bytes()
        for part in parts
    )
