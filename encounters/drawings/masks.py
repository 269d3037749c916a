"""Sums with masks: grey pictures that are white where something is, and black elsewhere."""

import re
from collections.abc import Iterable
from functools import cached_property, reduce
from itertools import accumulate

from PIL import Image, ImageChops, ImageDraw, ImageOps

Box = tuple[int, int, int, int]
Point = tuple[int, int]
Run = tuple[int, int, int]  # A row, its first column, and the column after its last.


class Blob:
    """A connected part of a mask."""

    def __init__(self, runs: list[Run]) -> None:
        self.runs = runs
        self.area = sum(end - start for _, start, end in runs)

    @cached_property
    def box(self) -> Box:
        rows, starts, ends = zip(*self.runs, strict=True)
        return min(starts), min(rows), max(ends), max(rows) + 1

    @property
    def span(self) -> int:
        left, top, right, bottom = self.box
        return max(right - left, bottom - top)

    @property
    def rim(self) -> list[Point]:
        return [(x, row) for row, start, end in self.runs for x in (start, end - 1)]


def blobs(mask: Image.Image) -> list[Blob]:
    """The largest first. It goes by runs: Pillow's flood fill visits each pixel in Python."""
    stride = mask.width + 1
    pixels = mask.crop((0, 0, stride, mask.height)).tobytes()
    spans = [run.span() for run in re.finditer(rb"\xff+", pixels)]
    leaders = list(range(len(spans)))

    def leader(run: int) -> int:
        while leaders[run] != run:
            leaders[run] = leaders[leaders[run]]
            run = leaders[run]
        return run

    first_above = 0
    for run, (start, end) in enumerate(spans):
        while spans[first_above][1] <= start - stride:
            first_above += 1
        above = first_above
        while spans[above][0] < end - stride:
            leaders[leader(run)] = leader(above)
            above += 1
    groups: dict[int, list[Run]] = {}
    for run, (start, end) in enumerate(spans):
        groups.setdefault(leader(run), []).append((start // stride, start % stride, end % stride))
    return sorted(map(Blob, groups.values()), key=lambda blob: -blob.area)


def painted(parts: Iterable[Blob], size: tuple[int, int]) -> Image.Image:
    pixels = bytearray(size[0] * size[1])
    for part in parts:
        for row, start, end in part.runs:
            pixels[row * size[0] + start : row * size[0] + end] = b"\xff" * (end - start)
    return Image.frombytes("L", size, pixels)


def overlaps(parts: list[Blob], mask: Image.Image) -> dict[Blob, int]:
    """How many pixels of each part lie on the mask."""
    pixels, width = mask.tobytes(), mask.width
    return {
        part: sum(pixels.count(255, y * width + x, y * width + end) for y, x, end in part.runs)
        for part in parts
    }


def meeting(parts: list[Blob], mask: Image.Image) -> list[Blob]:
    return [part for part, overlap in overlaps(parts, mask).items() if overlap]


def holes(mask: Image.Image) -> list[Blob]:
    gaps = blobs(ImageChops.invert(mask))
    outside = meeting(gaps, edge(Image.new("L", mask.size, 255), 1))
    return [gap for gap in gaps if gap not in outside]


def filled(mask: Image.Image) -> Image.Image:
    return either(mask, painted(holes(mask), mask.size))


def hull(parts: Iterable[Blob], size: tuple[int, int]) -> Image.Image:
    """What a rubber band around them would hold."""
    points = sorted(point for part in parts for point in part.rim)
    band: list[Point] = []
    for side in (points, points[::-1]):
        chain: list[Point] = []
        for x, y in side:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append((x, y))
        band += chain
    return polygon(band, size)


def four_corners(part: Blob, size: tuple[int, int]) -> tuple[list[Point], float]:
    """Anticlockwise from the top left, and how well straight sides between them fit it, up to 1."""
    shape, rim, fits = painted([part], size), part.rim, []
    for ways in (((-1, -1), (-1, 1), (1, 1), (1, -1)), ((0, -1), (-1, 0), (0, 1), (1, 0))):
        corners = [max(rim, key=lambda at: across * at[0] + down * at[1]) for across, down in ways]
        straight = polygon(corners, size)
        fits.append((corners, area(both(shape, straight)) / area(either(shape, straight))))
    return max(fits, key=lambda fit: fit[1])


def polygon(corners: list[Point], size: tuple[int, int]) -> Image.Image:
    mask = Image.new("L", size)
    if corners:
        ImageDraw.Draw(mask).polygon(corners, 255)
    return mask


def grown(picture: Image.Image, radius: int) -> Image.Image:
    """Each pixel as light as the lightest in an octagon around it. MaxFilter takes far longer."""
    slant = int(radius * 0.3)
    straight = radius - 2 * slant
    for dx, dy, reach in ((1, 0, straight), (0, 1, straight), (1, 1, slant), (1, -1, slant)):
        picture = smeared(picture, dx, dy, reach)
    return picture


def smeared(picture: Image.Image, dx: int, dy: int, reach: int) -> Image.Image:
    """Each pixel as light as the lightest within reach, both ways along one direction."""
    (width, height), reached = picture.size, 0
    while reached < reach:
        step = min(reached + 1, reach - reached)
        shifts = ((dx * step, dy * step), (-dx * step, -dy * step))
        picture = either(picture, *(picture.crop((x, y, x + width, y + height)) for x, y in shifts))
        reached += step
    return picture


def shrunk(picture: Image.Image, radius: int) -> Image.Image:
    return ImageChops.invert(grown(ImageChops.invert(picture), radius))


def closed(picture: Image.Image, radius: int) -> Image.Image:
    """With whatever is dark and narrower than twice the radius filled in."""
    return shrunk(grown(picture, radius), radius)


def edge(mask: Image.Image, width: int) -> Image.Image:
    """The band just inside its outline, or inside the picture's own edge."""
    return without(mask, ImageOps.crop(shrunk(ImageOps.expand(mask, 1), width), 1))


def either(*pictures: Image.Image) -> Image.Image:
    return reduce(ImageChops.lighter, pictures)


def both(*pictures: Image.Image) -> Image.Image:
    return reduce(ImageChops.darker, pictures)


def without(mask: Image.Image, other: Image.Image) -> Image.Image:
    return ImageChops.subtract(mask, other)


def over(grey: Image.Image, level: float) -> Image.Image:
    return grey.point([255 * (value > level) for value in range(256)])


def area(mask: Image.Image) -> int:
    return mask.histogram()[255]


def share(mask: Image.Image) -> float:
    return area(mask) / (mask.width * mask.height)


def percentile(grey: Image.Image, percent: float, mask: Image.Image | None = None) -> int:
    counts = list(accumulate(grey.histogram(mask)))
    return next(level for level, count in enumerate(counts) if count >= counts[-1] * percent / 100)


def resized(
    picture: Image.Image, side: int, how: Image.Resampling = Image.Resampling.BOX
) -> Image.Image:
    """With its long side that long."""
    scale = side / max(picture.size)
    width, height = (max(1, round(length * scale)) for length in picture.size)
    return picture.resize((width, height), how)


def within(
    picture: Image.Image, side: int, how: Image.Resampling = Image.Resampling.BOX
) -> Image.Image:
    return resized(picture, side, how) if max(picture.size) > side else picture
