"""Tells the paper from what is drawn on it, and from what it lies on."""

from functools import cached_property

from PIL import Image, ImageChops, ImageMath, ImageStat

from . import masks
from .masks import both, either, grown, over, shrunk, without

Colour = tuple[int, ...]

SIDE = 400  # Every length here is in pixels of a picture this long.
WIDEST_STROKE = 14
INK = 14  # Of 255: the least by which a stroke is darker than the paper around it.
DIM = 110  # In less light than this, a small difference is more likely the camera's noise.
TILES = 12
NEAREST = Image.Resampling.NEAREST


class Page:
    """A photo, looked at as a sheet of paper with marks on it."""

    def __init__(self, photo: Image.Image, colour: Colour | None = None) -> None:
        fine = masks.resized(photo, 2 * SIDE, Image.Resampling.BILINEAR)
        self.small = fine.reduce(2)
        self.size, self.zoom = self.small.size, SIDE / max(photo.size)
        # Thin lines would fade in an average, so each pixel is the darkest of its four.
        self.darkest = shrunk(fine, 1).resize(self.size, NEAREST)
        # The page with its strokes lifted off. Shadows, the table and broad colours stay.
        self.bare = masks.closed(self.small, WIDEST_STROKE // 2)
        self.colour = colour or _paper_colour(self.bare)
        self.paper = like(self.bare, self.colour)

    @cached_property
    def sheet(self) -> Image.Image:
        """All but the table."""
        return _sheet_of(shrunk(self.paper, 2))

    @cached_property
    def edge(self) -> Image.Image:
        return masks.edge(self.sheet, 3)

    @cached_property
    def darkness(self) -> tuple[Image.Image, ...]:
        """How much of the red, the green and the blue each stroke takes away."""
        # The bare page is darkened as the strokes were, or a shadow's edge would be one of them.
        bare = shrunk(self.bare, 1)
        return divided(without(bare, self.darkest), bare.point(lambda v: max(v, DIM))).split()

    @cached_property
    def grain(self) -> list[int]:
        """The darkness that even the empty parts have: the paper's grain, or its ruled lines."""
        return [self._grain_of(band) for band in self.darkness]

    @property
    def is_ruled(self) -> bool:
        return max(self.grain) > 25

    @cached_property
    def boldness(self) -> Image.Image:
        """How far each pixel stands out from the grain, where INK is just enough."""
        bands = list(zip(self.darkness, self.grain, strict=True))
        if self.is_ruled:
            unruled = [_unruled(band, grain) for band, grain in bands]
            bands += [(band, self._grain_of(band)) for band in unruled]
        # JPEG leaves faint ripples beside a bold line, for about ten of the photo's pixels.
        ripples = grown(either(*self.darkness, self.patches), min(16, max(6, int(10 * self.zoom))))
        ripples = ripples.point(lambda level: max(0, level - 60) // 8)
        return either(
            *(
                without(band, ripples).point(_times(INK / max(INK, 1.35 * grain + 4)))
                for band, grain in bands
            )
        )

    def strokes(self, boldness: float = 1) -> Image.Image:
        return over(self.boldness, boldness * INK)

    @cached_property
    def patches(self) -> Image.Image:
        """What is coloured in. Grey counts unless it comes in from the edge, as a shadow does."""
        light, paper = self.bare.convert("L"), brightness(self.colour)
        greys = masks.blobs(without(self.paper, over(light, 0.75 * paper)))
        shadows = masks.meeting(greys, self.edge)
        islands = masks.painted((grey for grey in greys if grey not in shadows), self.size)
        # A paler grey, or a white that is lighter than the paper, must have a sharp edge all round.
        steps = over(without(light, shrunk(light, 2)), 0.07 * paper)
        pale = without(masks.filled(both(steps, shrunk(self.sheet, 4))), steps)
        pale = grown(
            without(pale, without(over(light, 0.88 * paper), over(light, 1.12 * paper))), 2
        )
        return either(ImageChops.invert(self.paper), islands, pale)

    @cached_property
    def marks(self) -> Image.Image:
        """Strokes and patches. A faint stroke counts if it is long, or part of a bold one."""
        faint = masks.blobs(both(either(self.strokes(), self.patches), self.sheet))
        bold = set(masks.meeting(faint, either(self.strokes(1.6), self.patches)))
        real = (mark for mark in faint if mark.span > (2 if mark in bold else 12))
        return masks.painted(real, self.size)

    @property
    def is_paper(self) -> bool:
        """And not a carpet, a blackboard or a garden."""
        is_plain = max(self.colour) > 60 and min(self.grain) < (80 if self.is_white else 35)
        return is_plain and _could_be_a_sheet(masks.resized(self.paper, 64, NEAREST))

    @property
    def is_blank(self) -> bool:
        is_plain = masks.share(self.paper) > 0.99 and max(self.grain) < 2 * INK
        return self.is_paper and self.is_white and is_plain and not self.marks.getbbox()

    @cached_property
    def lightest(self) -> int:
        return masks.percentile(either(*self.small.split()), 98)

    @property
    def is_white(self) -> bool:
        """Or nearly, or as yellow as a lamp makes it. Beside something lighter, it is grey."""
        red, green, blue = self.colour
        is_lamplit = red >= green >= blue > 0.6 * red and abs(red + blue - 2 * green) < 0.12 * red
        is_plain = is_lamplit or min(self.colour) > 0.82 * max(self.colour)
        return is_plain and self.lightest < 1.3 * max(self.colour)

    def _grain_of(self, darkness: Image.Image) -> int:
        reach = SIDE // TILES // 2
        clear = without(self.paper, grown(ImageChops.invert(self.sheet), reach))
        return masks.percentile(grown(darkness, reach), 20, clear)


def _times(factor: float) -> list[int]:
    return [round(level * factor) for level in range(256)]


def _unruled(darkness: Image.Image, grain: int) -> Image.Image:
    """Without what runs straight across or down, and is no darker than the ruling."""
    ruling = []
    for dx, dy in ((1, 0), (0, 1)):
        gaps = ImageChops.invert(masks.smeared(darkness, dy, dx, 1))
        lines = ImageChops.invert(masks.smeared(gaps, dx, dy, 8))
        ruling.append(masks.smeared(lines, dx, dy, 8))
    return without(darkness, either(*ruling).point(lambda level: min(level, 1.5 * grain)))


def divided(picture: Image.Image, light: Image.Image) -> Image.Image:
    """The picture as it would be if that light were white."""
    bands = [
        ImageMath.lambda_eval(lambda of: of["band"] * 255 / of["lit"], band=band, lit=lit)
        for band, lit in zip(picture.split(), light.point(lambda v: v or 1).split(), strict=True)
    ]
    return Image.merge(picture.mode, [band.convert("L") for band in bands])


def brightness(colour: Colour) -> float:
    red, green, blue = colour
    return 0.299 * red + 0.587 * green + 0.114 * blue


def _sheet_of(paper: Image.Image) -> Image.Image:
    pieces = masks.blobs(paper)
    return masks.hull([piece for piece in pieces if piece.area > pieces[0].area / 8], paper.size)


def _could_be_a_sheet(paper: Image.Image) -> bool:
    """It fills the photo, or has four sides. A snowman, or a figure cut out by hand, does not."""
    if masks.share(paper) < 0.12:
        return False
    sheet = _sheet_of(paper)
    if masks.share(sheet) > 0.9:
        return True
    _, fit = masks.four_corners(masks.blobs(sheet)[0], sheet.size)
    return fit > 0.82 and masks.area(both(masks.filled(paper), sheet)) > 0.75 * masks.area(sheet)


def _paper_colour(bare: Image.Image) -> Colour:
    """Of the picture's main colours, the one that best combines being plentiful and pale."""
    tiny = masks.resized(bare, 64, NEAREST)
    main = tiny.quantize(8).convert("RGB").getcolors() or []
    colours = [colour for _, colour in main if isinstance(colour, tuple)]

    def promise(colour: Colour) -> float:
        return masks.area(like(tiny, colour)) * (min(colour) + brightness(colour))

    papers = [like(tiny, colour) for colour in sorted(colours, key=promise, reverse=True)]
    paper = next(filter(_could_be_a_sheet, papers), papers[0])
    light = tiny.convert("L")
    lit = both(paper, over(light, masks.percentile(light, 50, paper) - 1))
    return tuple(ImageStat.Stat(tiny, lit).median)


def like(picture: Image.Image, colour: Colour, leeway: int = 15) -> Image.Image:
    """Where it is that colour, in more light or in less."""
    # At half scale, so that what is lighter than the colour has room.
    bands = [
        band.point([min(255, (value + 8) * 128 // (level + 8)) for value in range(256)])
        for band, level in zip(picture.split(), colour, strict=True)
    ]
    most, least = either(*bands), both(*bands)
    tinted = over(ImageChops.subtract(most, least), leeway)
    return without(over(least, 0.33 * 128), either(tinted, over(least, 1.5 * 128)))
