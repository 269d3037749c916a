"""Takes the room's light off a photo, so that its colours are as bright as on paper."""

from PIL import Image, ImageChops, ImageFilter

from . import masks
from .masks import both, either, grown, over, shrunk, without
from .paper import Page, brightness, divided, like

WHITE_FROM = 244
INKY = 220  # How dark a faint line is made, of 255,
MOST_GAIN = 8  # unless that takes more than this.
SMOOTHLY = Image.Resampling.BILINEAR


def whole(photo: Image.Image, page: Page) -> Image.Image:
    """Gently, since a grey sky may look just like a shadow, and there may be no paper at all."""
    if not (page.is_paper and page.is_white):
        return _whitened(photo, max(170, page.lightest))
    light = _light(page, without(page.paper, page.patches))
    dimmest = Image.new("RGB", page.size, tuple(int(0.8 * level) for level in page.colour))
    light = either(light, page.bare, dimmest).reduce(4).filter(ImageFilter.GaussianBlur(3))
    even = divided(photo, light.resize(photo.size, SMOOTHLY))
    if page.is_ruled or masks.share(both(page.patches, page.sheet)) > 0.02:
        return _whitened(even, WHITE_FROM)
    lines = (mark for mark in masks.blobs(without(page.marks, page.patches)) if mark.span > 6)
    return _inked(even, page, without(masks.painted(lines, page.size), masks.edge(page.sheet, 8)))


def figure(photo: Image.Image, page: Page, shape: Image.Image) -> Image.Image:
    """The light is read from the paper around the shape, so nothing within it is bleached."""
    blank = without(both(page.paper, page.sheet), shape)
    light = _light(page, either(blank, _shadow_across(page, blank))).resize(photo.size, SMOOTHLY)
    even = divided(photo, light)
    inked = _inked(even, page, both(page.marks, shape))
    if page.is_white:
        return inked
    # Coloured paper keeps its colour, for whitening it would change every crayon's too.
    bright = brightness(page.colour) * min(2.2, WHITE_FROM / max(*page.colour, page.lightest))
    shade = light.convert("L").point(lambda level: min(255, level * 255 / bright))
    bolder = ImageChops.invert(without(even, inked))
    return ImageChops.multiply(divided(photo, shade.convert("RGB")), bolder)


def _shadow_across(page: Page, blank: Image.Image) -> Image.Image:
    """If a shadow falls on the blank paper, then grey as deep as that is shadow anywhere."""
    grey = page.bare.convert("L")
    deepest = masks.percentile(grey, 3, blank)
    if deepest > 0.8 * brightness(page.colour):
        return blank
    return both(like(page.bare, page.colour, leeway=9), over(grey, 0.9 * deepest))


def _light(page: Page, blank: Image.Image) -> Image.Image:
    """The colour of the blank paper, carried on smoothly under everything else."""
    known = page.bare.copy()
    known.putalpha(blank)
    light = Image.new("RGB", page.size, page.colour)
    for factor in (128, 64, 32, 16, 8, 2):
        blurred = known.reduce(factor).resize(page.size, SMOOTHLY)
        light.paste(blurred, mask=blurred.getchannel("A").point(lambda part: min(255, 3 * part)))
    return light


def _whitened(picture: Image.Image, white: int) -> Image.Image:
    return picture.point(lambda level: min(255, level * 255 / white))


def _inked(picture: Image.Image, page: Page, marks: Image.Image) -> Image.Image:
    """White, with its thin lines bolder, to be seen from a sofa. Broad colours don't change."""
    thin = without(marks, grown(shrunk(marks, 4), 6))
    ink = ImageChops.invert(_whitened(picture, 250))
    nearby = grown(either(*ink.split()).resize(page.size, Image.Resampling.BOX), 3)
    strength = nearby.point(lambda level: max(255 / MOST_GAIN, min(255, level * 255 / INKY)))
    strength = strength.filter(ImageFilter.BoxBlur(2)).resize(picture.size, SMOOTHLY)
    bold = divided(grown(ink, 1), strength.convert("RGB"))
    where = grown(thin, 1).filter(ImageFilter.BoxBlur(1)).resize(picture.size, SMOOTHLY)
    return Image.composite(ImageChops.invert(bold), _whitened(picture, WHITE_FROM), where)
