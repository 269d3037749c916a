"""Drawings on paper, and photos of them."""

import random
from io import BytesIO

import pillow_heif
from PIL import Image, ImageChops, ImageDraw, ImageFilter

pillow_heif.register_heif_opener()

SIZE = (1200, 900)
WHITE = (246, 244, 238)
PENCIL = (150, 150, 155)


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
    return saved(page, quality=90)


def saved(picture, kind="JPEG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def monster(ink="purple", fill="orange", width=7, gap=0, at=(600, 450), scale=1.0):
    """On a clear ground, with one arm up. `gap` is the degrees of its outline left open."""
    layer = Image.new("RGBA", SIZE)
    pen = ImageDraw.Draw(layer)

    def place(*lengths):
        return [at[n % 2] + scale * length for n, length in enumerate(lengths)]

    for limb in (
        (-128, -60, -220, -130, -250, -240),
        (135, 0, 230, 30, 290, 110),
        (-60, 150, -80, 290, -135, 295),
        (60, 150, 85, 290, 140, 295),
    ):
        pen.line(place(*limb), ink, width, joint="curve")
    body = place(-140, -190, 140, 170)
    if fill:
        pen.ellipse(body, fill)
    pen.arc(body, 270 + gap / 2, 630 - gap / 2, ink, width)
    for x in (-70, 20):
        pen.ellipse(place(x, -100, x + 50, -50), fill and "white", ink, width)
    pen.arc(place(-70, -30, 70, 80), 10, 170, ink, width)
    return layer


def page(*layers, colour=WHITE, ruled="", ruling=(165, 195, 225)):
    """`ruled` has "-" for lines across, and "|" for lines down."""
    sheet = Image.new("RGB", SIZE, colour)
    pen = ImageDraw.Draw(sheet)
    for at in range(20, max(SIZE), 36):
        if "-" in ruled:
            pen.line((0, at, SIZE[0], at + 14), ruling, 2)
        if "|" in ruled:
            pen.line((at, 0, at - 10, SIZE[1]), ruling, 2)
    for layer in layers:
        sheet.paste(layer, mask=layer)
    return sheet


def name(at=(60, 780)):
    layer = Image.new("RGBA", SIZE)
    ImageDraw.Draw(layer).text(at, "MIRA 6", "black", font_size=70)
    return layer


def speckle(size, seed=0):
    return Image.frombytes("L", size, random.Random(seed).randbytes(size[0] * size[1]))


def wood(dark=(95, 60, 35), light=(165, 115, 70)):
    grain = speckle((12, 200)).resize(SIZE, Image.Resampling.BICUBIC)
    return Image.composite(Image.new("RGB", SIZE, dark), Image.new("RGB", SIZE, light), grain)


def on_table(sheet, table, scale=0.8, angle=4, shift=(0, 0)):
    small = sheet.convert("RGBA").resize([round(scale * length) for length in SIZE])
    small = small.rotate(angle, Image.Resampling.BICUBIC, expand=True)
    at = [(SIZE[n] - small.size[n]) // 2 + shift[n] for n in (0, 1)]
    table = table.copy()
    table.paste(small, at, small)
    return table


def shaded(picture, depth=0.6, softness=14):
    """By a hand that holds a phone, from the bottom right and across the middle."""
    light = Image.new("RGB", SIZE, "white")
    pen, shade = ImageDraw.Draw(light), tuple(round(depth * part) for part in (245, 250, 265))
    pen.polygon([(560, 470), (900, 380), (1000, 640), (1200, 800), (1200, 900), (760, 900)], shade)
    return ImageChops.multiply(picture, light.filter(ImageFilter.BoxBlur(softness)))


def photographed(picture, lamp=(205, 188, 165)):
    """In a lamp's light, which falls off to one side, with a little noise and blur."""
    falling = Image.linear_gradient("L").point(lambda level: 255 - level // 6).resize(picture.size)
    noise = speckle(picture.size).point(lambda level: 255 - level // 24)
    for light in (Image.new("RGB", picture.size, lamp), falling, noise):
        picture = ImageChops.multiply(picture, light.convert("RGB"))
    return saved(picture.filter(ImageFilter.BoxBlur(0.5)), quality=85)
