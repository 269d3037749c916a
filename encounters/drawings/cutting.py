"""Finds the figure on the paper."""

from PIL import Image, ImageDraw, ImageFilter, ImageOps


def cut_out(page: Image.Image) -> Image.Image | None:
    """The figure alone, or None if we are unsure of it."""
    small = ImageOps.contain(page, (200, 200)).convert("L")
    ink = ImageOps.autocontrast(small).point(lambda light: 255 * (light < 170))
    ink = ImageOps.expand(ink.filter(ImageFilter.MaxFilter(3)), 1)
    ImageDraw.floodfill(ink, (0, 0), 1)
    shape = ImageOps.crop(ink, 1).point(lambda value: 255 * (value != 1))
    figure = page.copy()
    figure.putalpha(shape.resize(page.size, Image.Resampling.BILINEAR))
    return figure.crop(figure.getbbox()) if shape.getbbox() else None
