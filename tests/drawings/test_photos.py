"""Photos as people take them go in, and only a small picture of our own comes out."""

import struct
import subprocess
import sys
import zlib
from io import BytesIO

import pillow_heif
import pytest
from django.core.exceptions import ValidationError
from PIL import ExifTags, Image, ImageCms

from encounters.drawings import decoding, making, photos
from tests.harness import paper
from tests.harness.paper import saved
from tests.harness.server import ROOT

RED, GREY, PALE = (200, 60, 50), (120, 120, 120), (240, 240, 240)
Turn = Image.Transpose
# How a camera stores a picture for each EXIF orientation.
STORED = {
    2: Turn.FLIP_LEFT_RIGHT,
    3: Turn.ROTATE_180,
    4: Turn.FLIP_TOP_BOTTOM,
    5: Turn.TRANSPOSE,
    6: Turn.ROTATE_90,
    7: Turn.TRANSVERSE,
    8: Turn.ROTATE_270,
}


def flag(corner=RED):
    """Its top left quarter is coloured."""
    picture = Image.new("RGB", (96, 64), PALE)
    picture.paste(corner, (0, 0, 48, 32))
    return picture


def read(content):
    file = BytesIO(content)
    return decoding.read(file, photos.kind_of(file)).convert("RGB")


def assert_is_the_flag(content, corner=RED):
    picture = read(content)
    assert picture.size == (96, 64)
    assert picture.getpixel((20, 12)) == pytest.approx(corner, abs=8)
    assert picture.getpixel((76, 12)) == pytest.approx(PALE, abs=8)


def exif(**tags):
    data = Image.Exif()
    data.update({ExifTags.Base[name]: value for name, value in tags.items()})
    return data.tobytes()


def deep(picture):
    """Its bytes, at 16 bits each."""
    return bytes(byte for level in picture.tobytes() for byte in (level, level))


def ten_bit_heic():
    file = BytesIO()
    pillow_heif.from_bytes("RGB;16", (96, 64), deep(flag())).save(file)
    return file.getvalue()


def claiming(kind, width, height):
    """A small file whose header says that it is that large."""
    content = saved(flag(), kind)
    if kind == "JPEG":
        return content.replace(struct.pack(">HH", 64, 96), struct.pack(">HH", height, width), 1)
    if kind == "WEBP":
        return content.replace(struct.pack("<HH", 96, 64), struct.pack("<HH", width, height), 1)
    if kind == "HEIF":
        size = b"ispe\0\0\0\0" + struct.pack(">II", 96, 64)
        return content.replace(size, size[:8] + struct.pack(">II", width, height))
    header = b"IHDR" + struct.pack(">II", width, height) + content[24:29]
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


COLOURED = {
    "progressive JPEG": lambda: saved(flag(), progressive=True),
    "CMYK JPEG": lambda: saved(flag().convert("CMYK")),
    "JPEG with a second picture": lambda: saved(
        flag(), "MPO", save_all=True, append_images=[flag(GREY)]
    ),
    "JPEG with a video after it": lambda: saved(flag()) + b"\0\0\0\x18ftypmp42" + bytes(999),
    "JPEG with damaged metadata": lambda: saved(flag(), icc_profile=b"?", exif=b"Exif\0\0?"),
    "HEIC": lambda: saved(flag(), "HEIF"),
    "10-bit HEIC": ten_bit_heic,
    "HEIC whose main picture is its second": lambda: saved(
        flag(GREY), "HEIF", save_all=True, append_images=[flag()], primary_index=1
    ),
    "palette PNG": lambda: saved(flag().quantize(), "PNG", transparency=9),
    "animated PNG": lambda: saved(flag(), "PNG", save_all=True, append_images=[flag(GREY)]),
    "animated WebP": lambda: saved(flag(), "WEBP", save_all=True, append_images=[flag(GREY)]),
}
GREYS = {
    "JPEG": lambda grey: saved(grey),
    "HEIC": lambda grey: saved(grey, "HEIF"),
    "PNG with alpha": lambda grey: saved(grey.convert("LA"), "PNG"),
    "16-bit PNG": lambda grey: saved(Image.frombytes("I;16", grey.size, deep(grey)), "PNG"),
}


@pytest.mark.parametrize("kind", COLOURED)
def test_every_kind_of_photo_is_read(kind):
    assert_is_the_flag(COLOURED[kind]())


@pytest.mark.parametrize("kind", GREYS)
def test_grey_ones_too(kind):
    assert_is_the_flag(GREYS[kind](flag(GREY).convert("L")), GREY)


@pytest.mark.parametrize("kind", ["JPEG", "HEIF", "PNG", "WEBP"])
def test_any_way_up(kind):
    for number, turn in STORED.items():
        assert_is_the_flag(saved(flag().transpose(turn), kind, exif=exif(Orientation=number)))


@pytest.mark.parametrize("kind", ["JPEG", "HEIF", "PNG", "WEBP"])
def test_its_colour_profile_is_obeyed(kind):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    assert_is_the_flag(saved(flag(), kind, icc_profile=swapped), RED[::-1])


def test_a_cameras_fifty_megapixels_are_taken():
    large = saved(flag().convert("L").resize((8192, 6144), Image.Resampling.NEAREST))
    assert read(large).size == (2048, 1536)


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (5000, 2)])
@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_odd_shapes_are_no_trouble(size, mode):
    picture = Image.new(mode, size)
    picture.paste("red", (0, 0, size[0] // 2 + 1, size[1] // 2 + 1))
    made = making.from_photo(BytesIO(saved(picture, "PNG")), cut=True)
    assert making.mended(made.sheet, turns=1, crop=(0, 0, 45, 45), cut=True).image


@pytest.mark.parametrize("kind", ["JPEG", "HEIF", "PNG", "WEBP"])
def test_nothing_but_the_picture_is_kept(kind):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    about = {"exif": exif(Artist="Elm Street"), "xmp": b"<x>Elm Street</x>", "icc_profile": srgb}
    content = saved(Image.open(BytesIO(paper.monster_photo())), kind, **about)
    assert b"Elm Street" in content
    for cut in (True, False):
        for image in making.from_photo(BytesIO(content), cut=cut)[:2]:
            assert b"Elm Street" not in image
            assert not Image.open(BytesIO(image)).info.keys() & about.keys()
            assert making.check_ours(image) == image


def test_even_the_busiest_picture_is_small():
    noise = [paper.speckle((700, 500), seed).resize((1400, 1000)) for seed in range(3)]
    made = making.from_photo(BytesIO(saved(Image.merge("RGB", noise))), cut=False)
    assert len(made.image) <= 100_000 and len(made.sheet) <= 50_000


REFUSED = {
    "empty": [b""],
    "isn’t a picture": [b"Dear diary", b"PK\3\4", saved(flag(), "TIFF")],
    "SVG": [b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>'],
    "GIF": [saved(flag(), "GIF")],
    "PDF": [b"%PDF-1.7"],
    "video": [b"\0\0\0\x14ftypqt  ", b"\0\0\0\x18ftypmp42", b"\x1a\x45\xdf\xa3"],
    "50 megapixels": [claiming(kind, n, n) for kind in ("JPEG", "HEIF") for n in (7500, 60_000)],
    "25 megapixels": [
        *(claiming(kind, n, n) for kind in ("PNG", "WEBP") for n in (5200, 16_000)),
        claiming("PNG", 1, 20_000_000),
    ],
    "cut short": [
        saved(flag(), kind)[:end] for kind in ("JPEG", "HEIF", "PNG", "WEBP") for end in (30, -60)
    ],
    "damaged": [saved(flag(), "HEIF").replace(tag, b"junk") for tag in (b"hvcC", b"ispe", b"iloc")],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_anything_else_is_refused_with_its_cause(cause):
    for content in REFUSED[cause]:
        with pytest.raises(ValidationError, match=cause):
            making.from_photo(BytesIO(content), cut=True)


def test_an_import_brings_only_pictures_like_ours():
    ours = saved(flag(), "WEBP")
    assert making.check_ours(ours) == ours
    for other in (
        b"",
        ours[:-20],
        ours + b"Elm Street",
        ours + b"!",
        saved(flag()),
        saved(flag(), "WEBP", exif=exif(Artist="Elm Street")),
        saved(flag(), "WEBP", save_all=True, append_images=[flag(GREY)]),
        saved(flag().resize((1281, 10)), "WEBP"),
        saved(paper.speckle((400, 400)), "WEBP", lossless=True),
        claiming("WEBP", 16_000, 16_000),
    ):
        with pytest.raises(ValidationError, match="damaged"):
            making.check_ours(other)


def test_a_server_with_no_drawings_does_without_the_image_libraries():
    code = "import django, sys; django.setup(); import talesandtails.urls; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "encounters.drawings.making" in loaded
    assert not {"PIL.Image", "pillow_heif"} & set(loaded)
