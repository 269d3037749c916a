"""Reads a photo as people take them, into a small upright picture."""

from typing import IO

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from PIL import Image, ImageOps
from pillow_heif import register_heif_opener

register_heif_opener()

MEGAPIXELS = 50
MEGAPIXELS_PNG_WEBP = 25
LONG_SIDE = 1280


def read(file: IO[bytes]) -> Image.Image:
    try:
        photo = Image.open(file, formats=["JPEG", "HEIF", "PNG", "WEBP"])
        photo.thumbnail((LONG_SIDE, LONG_SIDE))
        return ImageOps.exif_transpose(photo).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError):
        raise ValidationError(
            _("That file isn’t a picture that we can read. Choose a JPEG, HEIC, PNG or WebP.")
        ) from None
