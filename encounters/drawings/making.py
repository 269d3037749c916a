"""Makes our own picture from a photo. Nothing else of the photo is kept.

Pillow and libheif take 9 MB, so they are imported only when a family first brings a drawing.
"""

from io import BytesIO
from typing import IO, TYPE_CHECKING, NamedTuple

from . import photos

if TYPE_CHECKING:
    from PIL.Image import Image

IMAGE_BYTES, IMAGE_SIDE = 100_000, 1280
SHEET_BYTES, SHEET_SIDE = 50_000, 1024


class Made(NamedTuple):
    image: bytes
    sheet: bytes  # The uncut picture, from which the narrator mends a poor cut.
    is_framed: bool


def from_photo(file: IO[bytes], *, cut: bool) -> Made:
    kind = photos.kind_of(file)
    from . import decoding, webp

    photo = decoding.read(file, kind)
    image, is_framed = _image_of(photo, cut)
    return Made(image, webp.encoded(photo, SHEET_SIDE, SHEET_BYTES), is_framed)


def mended(sheet: bytes, *, turns: int, crop: tuple[int, int, int, int], cut: bool) -> Made:
    """`crop` is the percent off the left, top, right and bottom. Then it turns clockwise."""
    from . import decoding, webp

    photo = decoding.read(BytesIO(sheet), "WEBP")
    if any(crop) or turns % 4 or len(sheet) > SHEET_BYTES:
        left, right = _kept(photo.width, crop[0], crop[2])
        top, bottom = _kept(photo.height, crop[1], crop[3])
        photo = photo.crop((left, top, right, bottom)).rotate(-90 * turns, expand=True)
        # As fine as fits, since each mend starts from the last.
        sheet = webp.encoded(photo, SHEET_SIDE, SHEET_BYTES, quality=95)
    image, is_framed = _image_of(photo, cut)
    return Made(image, sheet, is_framed)


def check_ours(image: bytes) -> bytes:
    """A picture from an import, which must be as we would have made it."""
    from . import webp

    if len(image) > IMAGE_BYTES or not webp.is_plain(image, IMAGE_SIDE):
        raise photos.not_ours()
    return image


def _kept(length: int, before: int, after: int) -> tuple[int, int]:
    start, end = length * max(0, before) // 100, length - length * max(0, after) // 100
    if before + after >= 100:
        raise photos.blank()
    return start, end


def _image_of(photo: "Image", cut: bool) -> tuple[bytes, bool]:
    from . import cutting, webp

    picture = cutting.picture_of(photo, cut=cut, whole_side=IMAGE_SIDE)
    return webp.encoded(picture, IMAGE_SIDE, IMAGE_BYTES), picture.mode == "RGB"
