"""Reads a photo into a small upright picture in sRGB, with nothing but its pixels."""

from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from math import ceil
from typing import IO

import pillow_heif
from PIL import ExifTags, Image, ImageCms, ImageOps

from . import photos

# Enough for a figure that is small on its page, and just what a 12-megapixel photo halves to.
SIDE = 2048
STRIP_ROWS = 32
UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, IndexError, RuntimeError)


def read(file: IO[bytes], kind: str) -> Image.Image:
    """The picture is RGB, or RGBA if the file can be see-through."""
    try:
        picture = _read_heic(file) if kind == "HEIC" else _read_with_pillow(file, kind)
    except Image.DecompressionBombError:
        raise photos.too_many_pixels(kind) from None
    except UNREADABLE:
        raise photos.damaged() from None
    picture.info.clear()
    return picture


def _read_with_pillow(file: IO[bytes], kind: str) -> Image.Image:
    photo = Image.open(file, formats=[kind])
    photos.check_size(kind, photo.size)
    factor = _factor(photo.size)
    # A JPEG can be shrunk as it is decoded, in a fraction of the time and memory.
    photo.draft(None, (max(1, photo.width // factor), max(1, photo.height // factor)))
    mode = "RGBA" if photo.has_transparency_data else "CMYK" if photo.mode == "CMYK" else "RGB"

    def strip(top: int, bottom: int) -> Image.Image:
        rows = photo.crop((0, top, photo.width, bottom))
        return rows.point(lambda grey: grey / 257) if rows.mode == "I;16" else rows

    picture = _in_srgb(_shrunk(photo.size, mode, strip), photo.info.get("icc_profile"))
    orientation = ExifTags.Base.Orientation
    picture.getexif()[orientation] = photo.getexif().get(orientation, 1)
    ImageOps.exif_transpose(picture, in_place=True)
    return picture


def _read_heic(file: IO[bytes]) -> Image.Image:
    """libheif turns it upright. As a Pillow plugin, it would hold the whole photo twice."""
    photo = pillow_heif.open_heif(file, remove_stride=False)
    photos.check_size("HEIC", photo.size)
    pixels, stride = photo.data, photo.stride

    def strip(top: int, bottom: int) -> Image.Image:
        rows = pixels[top * stride : bottom * stride]
        size = (photo.size[0], bottom - top)
        return Image.frombytes(photo.mode, size, rows, "raw", photo.mode, stride)

    mode = "RGBA" if photo.has_alpha else "RGB"
    return _in_srgb(_shrunk(photo.size, mode, strip), photo.info.get("icc_profile"))


def _factor(size: tuple[int, int]) -> int:
    return ceil(max(size) / SIDE)


def _shrunk(
    size: tuple[int, int], mode: str, strip: Callable[[int, int], Image.Image]
) -> Image.Image:
    """A strip at a time, so that there is no second large copy, and taps get their turn."""
    (width, height), factor = size, _factor(size)
    small = Image.new(mode, (ceil(width / factor), ceil(height / factor)))
    for top in range(0, height, STRIP_ROWS * factor):
        rows = strip(top, min(top + STRIP_ROWS * factor, height))
        small.paste(rows.convert(mode).reduce(factor), (0, top // factor))
    return small


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if picture.mode == "RGBA" else "RGB"
    if profile:
        # A profile that is damaged, or is for greys, is no reason to refuse a drawing.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            change = ImageCms.buildTransform(BytesIO(profile), srgb, picture.mode, mode)
            picture = change.apply(picture)
    return picture if picture.mode == mode else picture.convert(mode)
