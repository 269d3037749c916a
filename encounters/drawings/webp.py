"""Our own pictures' files: small, and with nothing in them but the picture."""

from io import BytesIO
from math import sqrt

from PIL import Image

from .decoding import UNREADABLE
from .masks import within

PLAIN_CHUNKS = ([b"VP8 "], [b"VP8L"], [b"VP8X", b"ALPH", b"VP8 "])


def encoded(picture: Image.Image, side: int, most_bytes: int, quality: int = 80) -> bytes:
    """What doesn't fit gives up some quality, and then some size."""
    while True:
        picture = within(picture, side, Image.Resampling.HAMMING)
        file = BytesIO()
        picture.save(file, "WEBP", quality=quality, method=2)
        if file.tell() <= most_bytes:
            return file.getvalue()
        if quality > 60:
            quality -= 5 if quality > 80 else 20
        else:
            side = int(0.95 * max(picture.size) * sqrt(most_bytes / file.tell()))


def is_plain(content: bytes, side: int) -> bool:
    """Whether it is one whole still picture, no larger than that, and nothing else."""
    if _chunks(content) not in PLAIN_CHUNKS:
        return False
    try:
        picture = Image.open(BytesIO(content), formats=["WEBP"])
        if max(picture.size) > side:
            return False
        picture.load()
    except (*UNREADABLE, Image.DecompressionBombError):
        return False
    return True


def _chunks(content: bytes) -> list[bytes]:
    names, at = [], len(b"RIFF....WEBP")
    while at < len(content):
        names.append(content[at : at + 4])
        length = int.from_bytes(content[at + 4 : at + 8], "little")
        at += 8 + length + length % 2
    return names
