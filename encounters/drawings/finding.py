"""Decides which marks on a page are the figure, and whether we can be sure of it."""

from itertools import combinations
from math import dist

from PIL import Image

from . import masks
from .masks import Blob, Point, area, both, grown, without
from .paper import SIDE, Page

JOINED = 4  # Marks that come within twice this of each other are one.


def figure_on(page: Page) -> Image.Image | None:
    """Roughly where it is, with whatever belongs to it. Several figures stay together."""
    if not page.is_paper:
        return None
    marks = without(page.marks, _margins(page))
    parts = masks.blobs(masks.filled(grown(marks, JOINED)))
    if not parts:
        return None
    from_outside = masks.meeting(parts, page.edge)
    main = max(parts, key=lambda part: _weight(part, page))
    kept = [main] + [
        part
        for part in parts
        if part is not main and _stands_by_itself(part, main, page, part in from_outside)
    ]
    # A hand that doesn't quite meet its arm, and then the fingers that don't meet the hand.
    loose = [part for part in parts if part not in from_outside or part.span < main.span / 2]
    for _ in range(3):
        near = grown(masks.painted(kept, page.size), max(3, main.span // 16))
        kept += [part for part in masks.meeting(loose, near) if part not in kept]
    figure = masks.painted(kept, page.size)
    return figure if _is_sure(figure, marks, page) else None


def corners_of_sheet(figure: Image.Image) -> list[Point] | None:
    """If it is large and has four straight sides, it is no figure, but a sheet on a pale table."""
    largest = masks.blobs(figure)[0]
    corners, fit = masks.four_corners(largest, figure.size)
    return corners if fit > 0.95 and largest.area > figure.width * figure.height / 5 else None


def _margins(page: Page) -> Image.Image:
    """Lines too straight for a child that cross the whole sheet: a margin, a fold or an edge."""
    ends = [end.box for end in masks.blobs(both(page.marks, page.edge)) if end.span < 10]
    middles = [((left + right) // 2, (top + bottom) // 2) for left, top, right, bottom in ends]
    marks, margins = grown(page.marks, 1), Image.new("L", page.size)
    for one, other in combinations(middles[:12], 2):
        if dist(one, other) > SIDE / 2:
            line = masks.polygon([one, other], page.size)
            if area(both(line, marks)) > 0.95 * area(line):
                margins = masks.either(margins, line)
    return grown(margins, 3)


def _off_centre(part: Blob, page: Page) -> float:
    """From 0 in the middle of the sheet to 1 at its edge."""
    left, top, right, bottom = page.sheet.getbbox() or (0, 0, *page.size)
    return max(
        abs(part.box[0] + part.box[2] - left - right) / (right - left),
        abs(part.box[1] + part.box[3] - top - bottom) / (bottom - top),
    )


def _weight(part: Blob, page: Page) -> float:
    return part.area * (1.05 - _off_centre(part, page))


def _stands_by_itself(part: Blob, main: Blob, page: Page, is_from_outside: bool) -> bool:
    """Another figure does. A speck, a name in the corner, a thumb or a fold does not."""
    left, top, right, bottom = part.box
    narrowest, off_centre = min(right - left, bottom - top), _off_centre(part, page)
    if narrowest < max(4 * JOINED, main.span / (3 if off_centre > 0.6 else 10)):
        return False
    mask = masks.painted([part], page.size)
    is_stout = area(masks.shrunk(mask, 3 * JOINED)) > part.area / 8
    if is_from_outside:
        return is_stout and part.area > main.area / 4 and off_centre < 0.75
    return is_stout or area(both(mask, page.strokes(2))) > 4 * JOINED


def _is_sure(figure: Image.Image, marks: Image.Image, page: Page) -> bool:
    drawn = both(marks, figure)
    runs_off = area(both(drawn, page.edge)) > 0.15 * area(page.edge)
    fills_the_sheet = area(figure) > 0.85 * area(page.sheet)
    left_behind = without(without(marks, figure), masks.edge(page.sheet, 30))
    is_among_clutter = area(left_behind) > area(figure) / 3
    # Lines as faint as the ruling can't be told from it, so some of them may be missing.
    bold = both(masks.either(page.strokes(1.4), page.patches), drawn)
    is_faint = page.is_ruled and area(bold) < area(drawn) / 2
    return not (runs_off or fills_the_sheet or is_among_clutter or is_faint)
