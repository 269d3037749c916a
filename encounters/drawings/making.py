"""Makes our own picture from a photo. Nothing else of the photo is kept."""

from io import BytesIO
from typing import IO, NamedTuple

from PIL import Image

from . import cutting, photos

IMAGE_BYTES = 100_000
SHEET_BYTES = 50_000


class Made(NamedTuple):
    image: bytes
    sheet: bytes  # The uncut picture, from which the narrator mends a poor cut.
    is_framed: bool


def from_photo(file: IO[bytes], *, cut: bool) -> Made:
    return _made(photos.read(file), cut)


def mended(sheet: bytes, *, turns: int, crop: tuple[int, int, int, int], cut: bool) -> Made:
    """`crop` is the percent off the left, top, right and bottom. Then it turns clockwise."""
    page = photos.read(BytesIO(sheet))
    left, top, right, bottom = (share / 100 for share in crop)
    width, height = page.size
    page = page.crop((left * width, top * height, (1 - right) * width, (1 - bottom) * height))
    return _made(page.rotate(-90 * turns, expand=True), cut)


def check_ours(image: bytes) -> bytes:
    """A picture from an import, as we may keep it."""
    picture = photos.read(BytesIO(image))
    if len(image) <= IMAGE_BYTES and image[8:12] == b"WEBP":
        return image
    return _webp(picture, 1280, IMAGE_BYTES)


def _made(page: Image.Image, cut: bool) -> Made:
    page = Image.alpha_composite(Image.new("RGBA", page.size, "white"), page).convert("RGB")
    figure = cutting.cut_out(page) if cut else None
    image = _webp(figure, 640, IMAGE_BYTES) if figure else _webp(page, 1280, IMAGE_BYTES)
    return Made(image, _webp(page, 1024, SHEET_BYTES), is_framed=figure is None)


def _webp(picture: Image.Image, side: int, most: int) -> bytes:
    picture = picture.copy()
    picture.info.clear()
    while True:
        picture.thumbnail((side, side))
        file = BytesIO()
        picture.save(file, "WEBP", quality=75)
        if file.tell() <= most:
            return file.getvalue()
        side = side * 3 // 4
