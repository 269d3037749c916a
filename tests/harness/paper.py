"""Drawings on paper, and photos of them."""

from io import BytesIO

from PIL import Image, ImageDraw


def monster_photo():
    """A small JPEG of a crayon monster on paper."""
    page = Image.new("RGB", (480, 360), (226, 221, 208))
    pen = ImageDraw.Draw(page)
    for limb in (
        (190, 170, 130, 110),
        (290, 170, 350, 110),
        (215, 240, 200, 310),
        (265, 240, 280, 310),
    ):
        pen.line(limb, "purple", 12)
    pen.ellipse((170, 80, 310, 260), "orange", "purple", 6)
    for x in (205, 250):
        pen.ellipse((x, 125, x + 26, 151), "white", "black", 4)
    pen.arc((205, 160, 275, 220), 10, 170, "black", 5)
    file = BytesIO()
    page.save(file, "JPEG")
    return file.getvalue()
