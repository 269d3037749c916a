"""The paper is cut away and the whole figure stays. If that is in doubt, all of it stays."""

from io import BytesIO

import pytest
from django.core.exceptions import ValidationError
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps, ImageStat

from encounters.drawings import making
from tests.harness import paper
from tests.harness.paper import PENCIL, monster, on_table, page, photographed, saved, shaded, wood

OUTLINE = {"ink": "black", "fill": None, "width": 5}
WHOLE = (0, 0, 0, 0)


def made(content, cut=True):
    return making.from_photo(BytesIO(content), cut=cut)


def opened(image):
    return Image.open(BytesIO(image))


def plain(colour):
    return Image.new("RGB", paper.SIZE, colour)


def middle(picture):
    """Between the monster's eyes and its mouth."""
    return picture.getpixel((int(picture.width * 0.46), int(picture.height * 0.46)))


def assert_is_cut_to(result, *figures):
    """It has their shape: nothing of them is lost, and nothing else is kept but a rim."""
    assert not result.is_framed
    wanted = page(*figures, colour="blue").convert("RGB")
    wanted = (
        ImageChops.difference(wanted, plain("blue")).convert("L").point(lambda v: 255 * (v > 0))
    )
    wanted = ImageOps.expand(wanted.crop(wanted.getbbox()), 7).resize((100, 100), Image.BOX)
    found = opened(result.image).getchannel("A").resize((100, 100), Image.BOX)
    for one, other in ((wanted, found), (found, wanted)):
        near = other.point(lambda part: 255 * (part > 20)).filter(ImageFilter.MaxFilter(7))
        assert ImageChops.subtract(one, near).getextrema()[1] < 100


def with_a_margin(sheet):
    ImageDraw.Draw(sheet).line((390, 0, 380, 900), (225, 110, 120), 3)
    return sheet


def with_a_thumb(sheet):
    ImageDraw.Draw(sheet).ellipse((-80, 600, 230, 720), (215, 160, 130))
    return sheet


def with_an_edge(sheet):
    return ImageOps.expand(ImageOps.crop(sheet, 3), 3, (170, 170, 170))


PAGES = {
    "in crayon": lambda: page(monster()),
    "in faint pencil": lambda: page(monster((205, 205, 205), None, 2)),
    "in pale yellow": lambda: page(monster((250, 240, 150), (250, 243, 175))),
    "in grey with no outline": lambda: page(monster((200, 200, 198), (200, 200, 198))),
    "with faint arms on a bold body": lambda: page(monster((185, 185, 185), "red", 3)),
    "with an open outline": lambda: page(monster(**OUTLINE, gap=25)),
    "on lined paper": lambda: with_a_margin(page(monster(PENCIL, None, 3), ruled="-")),
    "on squared paper": lambda: page(monster(), ruled="-|", ruling=(175, 175, 185)),
    "on yellow paper": lambda: page(monster(**OUTLINE), colour=(250, 225, 100)),
    "in a shadow": lambda: shaded(page(monster(PENCIL, None, 3))),
    "in a hard shadow": lambda: shaded(page(monster()), depth=0.5, softness=3),
    "with a name and a thumb": lambda: with_a_thumb(page(monster(), paper.name((900, 40)))),
    "small on the page": lambda: page(monster(width=3, scale=0.4, at=(400, 500))),
    "on a wooden table": lambda: on_table(page(monster()), wood(), 0.9, 1, (140, 0)),
    "on a white table": lambda: on_table(with_an_edge(page(monster())), plain("#ebebe8")),
    "on blue paper on a white table": lambda: on_table(
        page(monster(), colour=(120, 175, 230)), plain("#f0f0f0"), 0.65
    ),
    "touching the photo's edges": lambda: page(monster()).crop((350, 210, 890, 748)),
}


@pytest.mark.parametrize("how", PAGES)
def test_the_figure_is_cut_out_whole_and_alone(how):
    result = made(photographed(PAGES[how]()))
    assert_is_cut_to(result, monster())
    assert max(opened(result.image).size) > 480


def test_several_figures_stay_together():
    friends = monster(at=(270, 450), scale=0.7), monster(at=(1000, 560), scale=0.45)
    assert_is_cut_to(made(photographed(page(*friends))), *friends)


def test_a_pale_figure_is_not_taken_for_the_paper():
    snowman = monster("white", "white", 30, scale=1.4)
    face = monster(**OUTLINE, scale=0.35)
    assert_is_cut_to(made(photographed(page(snowman, face, colour=(40, 70, 150)))), snowman)


@pytest.mark.parametrize(
    "ground",
    [wood, lambda: plain("#232328"), lambda: page(ruled="-|", ruling="black")],
    ids=["wood", "a blackboard", "a checked cloth"],
)
def test_what_is_not_on_paper_keeps_its_whole_picture(ground):
    picture, toy = ground(), monster("white", "tan", 40)
    picture.paste(toy, mask=toy)
    result = made(photographed(picture))
    assert result.is_framed
    assert (opened(result.image).mode, opened(result.image).size) == ("RGB", paper.SIZE)


def test_lamplight_and_shadow_come_off_and_colours_stay():
    assert min(middle(opened(made(photographed(shaded(page(monster(**OUTLINE))))).image))) > 235
    for colour in ((255, 165, 0), (130, 130, 130)):
        found = middle(opened(made(photographed(page(monster(fill=colour)))).image))
        assert found[:3] == pytest.approx(colour, abs=25)


def test_faint_pencil_is_made_dark():
    figure = opened(made(photographed(page(monster((205, 205, 205), None, 2)))).image)
    greys = figure.convert("L").histogram(figure.getchannel("A").point(lambda v: v == 255))
    assert sum(greys[:140]) > sum(greys) / 25


def test_a_place_is_kept_whole_and_brightened():
    sheet = page(monster())
    ImageDraw.Draw(sheet).rectangle((0, 0, 1200, 150), (150, 195, 240))
    result = made(photographed(sheet), cut=False)
    picture = opened(result.image)
    assert result.is_framed and picture.size == paper.SIZE
    assert min(picture.getpixel((100, 800))) > 245
    assert picture.getpixel((600, 50)) == pytest.approx((160, 205, 250), abs=25)


def test_a_clear_ground_is_its_own_cut_with_paper_inside_its_outlines():
    content = saved(monster("black", None, 14, gap=12), "PNG")
    assert_is_cut_to(made(content), monster())
    assert min(middle(opened(made(content).image))) > 245
    assert min(opened(made(content, cut=False).image).getpixel((5, 5))) > 245


def test_a_place_painted_on_a_screen_keeps_its_colours():
    night = page(monster(), colour=(120, 120, 120)).convert("RGBA")
    found = opened(made(saved(night, "PNG"), cut=False).image).getpixel((5, 5))
    assert found == pytest.approx((120, 120, 120), abs=4)


@pytest.mark.parametrize("cut", [True, False])
def test_a_blank_page_is_refused(cut):
    for content in (photographed(page()), saved(Image.new("RGBA", (80, 60)), "PNG")):
        with pytest.raises(ValidationError, match="blank"):
            made(content, cut)


def test_mending_crops_and_then_turns_clockwise():
    pair = page(monster(at=(300, 450), scale=0.8), monster(at=(900, 450), scale=0.8))
    sheet = made(photographed(pair)).sheet
    result = making.mended(sheet, turns=1, crop=(0, 0, 50, 0), cut=True)
    assert opened(result.sheet).size == (768, 512)
    assert_is_cut_to(result, monster().rotate(-90))
    framed = making.mended(sheet, turns=0, crop=WHOLE, cut=False)
    assert framed.is_framed and framed.sheet == sheet


def test_many_mends_do_not_rot_it():
    first = sheet = made(photographed(on_table(page(monster()), wood()).reduce(2))).sheet
    for _ in range(4):
        sheet = making.mended(sheet, turns=1, crop=WHOLE, cut=False).sheet
    assert max(ImageStat.Stat(ImageChops.difference(opened(first), opened(sheet))).rms) < 6
