"""Which photos we take, and what we say of the rest. It does without Pillow, and so is quick."""

import re
from typing import IO

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MEGAPIXELS = 50
MEGAPIXELS_PNG_WEBP = 25
# Cameras round down: their "50 megapixels" are up to 8192 by 6144.
ROUNDING = 1.02
LONGEST_SIDE = 32_000

SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG",
    "WEBP": rb"RIFF....WEBP",
    "AVIF": rb"....ftypavi[fs]",
    "HEIC": rb"....ftyp(hei[cxms]|hev[cxms]|mif1|msf1)",
    "GIF": rb"GIF8",
    "PDF": rb"%PDF",
    "SVG": rb".*<svg",
    "video": rb"....(ftyp(qt|mp4|iso|3gp|M4V|avc)|moov)|\x1a\x45\xdf\xa3|RIFF....AVI",
}


def kind_of(file: IO[bytes]) -> str:
    """JPEG, HEIC, PNG or WEBP, by what is in the file. Its name may say anything."""
    file.seek(0)
    start = file.read(1024)
    file.seek(0)
    if not start:
        raise ValidationError(_("That file is empty. Choose the photo again."))
    kind = next((kind for kind, sign in SIGNATURES.items() if re.match(sign, start, re.S)), "")
    match kind:
        case "JPEG" | "HEIC" | "PNG" | "WEBP":
            return kind
        case "AVIF" | "GIF" | "PDF" | "SVG":
            message = _(
                "We can’t use %(kind)s files. Take a screenshot of it, or choose a JPEG, HEIC, "
                "PNG or WebP picture."
            ) % {"kind": kind}
        case "video":
            message = _("That is a video. Take a photo of the drawing instead.")
        case _:
            message = _(
                "That file isn’t a picture that we can read. Choose a JPEG, HEIC, PNG or WebP "
                "picture."
            )
    raise ValidationError(message)


def check_size(kind: str, size: tuple[int, int]) -> None:
    if not all(size):  # A HEIC that doesn't say could be any size.
        raise damaged()
    if size[0] * size[1] > _megapixels(kind) * 1e6 * ROUNDING or max(size) > LONGEST_SIDE:
        raise too_many_pixels(kind)


def too_many_pixels(kind: str) -> ValidationError:
    return ValidationError(
        _(
            "That picture has too many pixels: we can take %(most)s megapixels. Choose a smaller "
            "one, or take a screenshot of it."
        )
        % {"most": _megapixels(kind)}
    )


def damaged() -> ValidationError:
    return ValidationError(_("That picture is cut short or damaged. Try taking it again."))


def blank() -> ValidationError:
    return ValidationError(_("That page looks blank. We couldn’t find a drawing on it."))


def not_ours() -> ValidationError:
    return ValidationError(_("A drawing in that file is damaged, or wasn’t made by this game."))


def _megapixels(kind: str) -> int:
    return MEGAPIXELS_PNG_WEBP if kind in ("PNG", "WEBP") else MEGAPIXELS
