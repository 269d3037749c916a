"""What it takes to show a QR code in any terminal."""

import io
import sys

import segno

# A block stands for white. These are from the fixed palette, which no theme changes.
WHITE_ON_BLACK, AS_IT_WAS = "\x1b[38;5;231;48;5;16m", "\x1b[0m"


def prepare() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Not every terminal can show a QR code, or every party's name.
        sys.stdout.reconfigure(errors="replace")
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()


def qr_code(link: str) -> str:
    """In colours of its own, so that it scans on a light background as on a dark one."""
    drawing = io.StringIO()
    segno.make(link, micro=False).terminal(drawing, compact=True, border=4)
    return "".join(f"{WHITE_ON_BLACK}{row}{AS_IT_WAS}\n" for row in drawing.getvalue().splitlines())
