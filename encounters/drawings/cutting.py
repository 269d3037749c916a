"""Cuts a figure out as scissors would, leaving a narrow rim of paper around it."""

from math import dist

from PIL import Image, ImageFilter, ImageOps

from . import brightening, finding, masks, photos
from .masks import Blob, Box, Point, both, either, grown, shrunk, without
from .paper import SIDE, Page

FIGURE_SIDE = 640
MARGIN = 0.12  # Of the figure's length: the paper around it, which shows how it is lit.
RIM = 2  # It keeps dark lines clear on a dark stage.
SMUDGE = 30
GAPS = (7, 15, 30, 60)  # Half the widths of the gaps in an outline that we look for.


def picture_of(photo: Image.Image, *, cut: bool, whole_side: int) -> Image.Image:
    """The figure alone, in RGBA. If it is not to be cut, or we are unsure, the whole, in RGB."""
    can_be_clear = photo.mode == "RGBA"
    if can_be_clear:
        drawn = masks.over(photo.getchannel("A"), 16)
        if not drawn.getbbox():
            raise photos.blank()
        # A screenshot's rounded corners are no clear ground.
        if masks.share(drawn) < 0.97:
            return _from_clear_ground(photo) if cut else _on_white(photo)
        photo = _on_white(photo)
    page = Page(photo)
    if page.is_blank:
        raise photos.blank()
    if cut and (figure := _from_paper(photo, page)):
        return figure
    if can_be_clear and not any(page.grain):
        return photo  # It was painted on a screen, so its colours are as they were meant.
    return brightening.whole(masks.within(photo, whole_side, Image.Resampling.HAMMING), page)


def _from_paper(photo: Image.Image, page: Page) -> Image.Image | None:
    """The figure alone, or None if we might lose some of it."""
    rough = finding.figure_on(page)
    if rough and (corners := finding.corners_of_sheet(rough)):
        photo = _straightened(photo, corners, photo.width / rough.width)
        page = Page(photo)
        rough = finding.figure_on(page)
    if not rough:
        return None
    # A second look from close up, since it may be small on the page.
    box = _around(rough)
    scale = photo.width / rough.width
    photo = photo.crop(_scaled(box, scale, photo.height / rough.height))
    close = Page(photo, page.colour)
    rough = rough.crop(box).resize(close.size, Image.Resampling.NEAREST)
    parts = masks.blobs(_shape_of(both(close.marks, rough)))
    bold = masks.meeting(parts, either(close.strokes(2.5), close.patches))
    shape = masks.painted([one for one in parts if one in bold or one.span > SMUDGE], close.size)
    # The second look must agree with the first.
    core = shrunk(rough, round((finding.JOINED + 3) * close.zoom * scale))
    if not shape.getbbox() or masks.area(both(shape, core)) < 0.8 * masks.area(core):
        return None
    photo = masks.resized(photo, _side_for(shape), Image.Resampling.BICUBIC)
    return _cut(brightening.figure(photo, close, shape), shape)


def _from_clear_ground(picture: Image.Image) -> Image.Image:
    """The drawing pad's picture or a sticker, with paper inside its outlines."""
    picture = picture.crop(masks.over(picture.getchannel("A"), 16).getbbox())
    picture = masks.resized(picture, FIGURE_SIDE - 20, Image.Resampling.BICUBIC)
    picture = ImageOps.expand(picture, 10)
    drawn = masks.over(masks.resized(picture.getchannel("A"), SIDE), 8)
    return _cut(_on_white(picture), _shape_of(grown(drawn, 1)))


def _on_white(picture: Image.Image) -> Image.Image:
    page = Image.new("RGB", picture.size, "white")
    page.paste(picture, mask=picture)
    return page


def _shape_of(marks: Image.Image) -> Image.Image:
    """The marks and all that they enclose, even where an outline isn't quite closed."""
    room = max(GAPS) + 2
    shape = masks.filled(masks.closed(ImageOps.expand(marks, room), 3))
    wrappings = (masks.filled(masks.closed(shape, gap)) for gap in GAPS)
    shape = either(shape, *(_bodies(shape, wrapped) for wrapped in wrappings))
    return ImageOps.crop(grown(masks.filled(shape), RIM), room)


def _bodies(shape: Image.Image, wrapped: Image.Image) -> Image.Image:
    """The hollows that are far larger than their openings, unlike the space between two legs."""
    hollows = [hollow for hollow in masks.blobs(without(wrapped, shape)) if hollow.area > 200]
    bodies = []
    for hollow, opening in masks.overlaps(hollows, masks.edge(wrapped, 1)).items():
        roominess = hollow.area / max(opening, 1) ** 2
        if roominess > 4 or (roominess > 0.6 and _has_a_face(hollow, shape)):
            bodies.append(hollow)
    return masks.painted(bodies, shape.size)


def _has_a_face(hollow: Blob, shape: Image.Image) -> bool:
    return sum(mark.area for mark in masks.holes(masks.painted([hollow], shape.size))) > 60


def _cut(picture: Image.Image, shape: Image.Image) -> Image.Image:
    smooth = shape.filter(ImageFilter.GaussianBlur(1.5))
    smooth = smooth.resize(picture.size, Image.Resampling.BILINEAR)
    picture.putalpha(smooth.point(lambda part: max(0, min(255, (part - 100) * 5))))
    return picture.crop(picture.getbbox())


def _side_for(shape: Image.Image) -> int:
    """How long the whole must be for the shape in it to be as long as a figure."""
    left, top, right, bottom = shape.getbbox() or (0, 0, *shape.size)
    return min(2 * FIGURE_SIDE, FIGURE_SIDE * SIDE // max(right - left, bottom - top))


def _around(mask: Image.Image) -> Box:
    left, top, right, bottom = mask.getbbox() or (0, 0, *mask.size)
    margin = round(MARGIN * max(right - left, bottom - top))
    return (
        max(0, left - margin),
        max(0, top - margin),
        min(mask.width, right + margin),
        min(mask.height, bottom + margin),
    )


def _scaled(box: Box, across: float, down: float) -> Box:
    left, top, right, bottom = box
    return round(left * across), round(top * down), round(right * across), round(bottom * down)


def _straightened(photo: Image.Image, corners: list[Point], scale: float) -> Image.Image:
    """What is within the corners, which go anticlockwise from the top left, less its edges."""
    size = (round(dist(corners[0], corners[3]) * scale), round(dist(*corners[:2]) * scale))
    quad = [scale * length for corner in corners for length in corner]
    sheet = photo.transform(size, Image.Transform.QUAD, quad, Image.Resampling.BILINEAR)
    return ImageOps.crop(sheet, round(2 * finding.JOINED * scale))
