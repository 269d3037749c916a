"""A tale or the whole book, saved as one file."""

import re
from base64 import b64encode

import pytest

from encounters.models import Drawing
from encounters.storybook import sending
from talesandtails.web.bundles import BUNDLES
from tests.harness.drawn import drawing
from tests.harness.evening import Evening
from tests.harness.markup import parse
from tests.harness.nights import stop_until_tomorrow

from .test_cover import four_nights, play, tracker_only, words, write
from .test_pages import book, retell


@pytest.fixture
def family(db):
    return Evening(Mira={}, Theo={})


def sent(evening, which=""):
    return evening.client.get(f"{evening.url}storybook/{which}send/")


def packed(hung):
    return b64encode(Drawing.objects.get(key=hung.key).image).decode()


def meet(evening, name, hung):
    evening.do("new_creature", called=name, hp=3, picture=hung.picture)
    evening.do("damage", who=name, amount=3)
    evening.do("end_scene")


def test_a_tale_is_sent_without_the_others_that_shared_its_nights(family):
    four_nights(family)
    kites, boats, whole = (sent(family, which) for which in ("tales/2/", "tales/3/", ""))

    def scenes(file):
        return [words(title) for title in parse(file.text).all("h3")]

    assert (scenes(kites), scenes(boats)) == (["Hill", "Cloud", "Moon"], ["Pond"])
    assert scenes(whole) == ["Hill", "Pond", "Cloud", "Moon"]
    assert words(parse(kites.text).all("h2")[0]) == "Chapter 1: Up"
    assert kites["Content-Disposition"] == 'attachment; filename="kites.html"'
    assert whole["Content-Disposition"] == 'attachment; filename="the-testers.html"'
    assert sent(family, "tales/4/").status_code == 404


@pytest.mark.parametrize("which", ["", "tales/1/", "tales/2/"])
def test_the_file_points_at_nothing_outside_itself(family, which):
    meet(family, "Blob", drawing(family.party))
    four_nights(family)
    file = sent(family, which).text
    page = parse(file)
    ids = {f"#{one.attrs['id']}" for one in page.all(id=True)}
    assert {one.attrs["href"] for one in page.all(href=True)} <= ids
    assert {one.attrs["src"][:5] for one in page.all(src=True)} == {"data:"}
    assert set(re.findall(r"url\((.{6})", file)) == {'"data:'}
    assert not [one for one in page.all() if one.tag in ("script", "form", "link", "button")]
    assert not page.all(loading="lazy")


def test_the_file_has_every_style_that_the_book_has(family):
    links = family.page(path="storybook/").all("link", rel="stylesheet")
    linked = [re.search(r"css/.+\.css", link.attrs["href"])[0] for link in links]
    assert tuple(part for name in linked for part in BUNDLES.get(name, [name])) == sending.STYLES


def test_the_file_holds_no_secret(family):
    seen, hidden, unused = (drawing(family.party, name=f"Ždrawing {n}") for n in range(3))
    write(family, "Kites", "Hill", "Žlater").scenes.update(notes="Žnotes")
    play(family, "Hill")
    family.do("new_creature", called="Žlurker", hp=3, hidden=1, picture=hidden.picture)
    family.do("damage", who="Žlurker", amount=1)
    meet(family, "Blob", seen)
    family.page(path="storybook/")
    party, cookies = family.game.party, [one.value for one in family.client.cookies.values()]
    keys = [one.key for one in (*family.game.table.characters, *family.game.drawings)]
    secrets = [party.pk, party.code, party.table_code, *cookies, *keys, "Ž", "testserver"]
    secrets += [family.narrator.username, packed(hidden), packed(unused), "csrf", "/party/"]
    for which in ("", "tales/1/"):
        file = sent(family, which).text
        assert packed(seen) in file and [one for one in secrets if one in file] == []


def test_a_drawing_that_the_children_were_not_shown_is_left_out(family, monkeypatch):
    monkeypatch.setattr("encounters.play.store.note_shown", lambda game: game.gallery)
    meet(family, "Blob", hung := drawing(family.party))
    assert packed(hung) not in sent(family).text


def test_each_picture_is_in_the_file_once_and_in_each_file_that_shows_it(family):
    hung = drawing(family.party)
    for night in range(3):
        family.do("go_to", place="cave")
        meet(family, f"Blob {night}", hung)
        family.do("go_to", place="moon")
        stop_until_tomorrow(family)
    for _ in range(2):
        file = sent(family).text
        inside = re.findall(r'content: url\("data:image/(.+?)"', file)
        assert file.count(packed(hung)) == 1 and len(inside) == len(set(inside)) > 1
        shown = [image.attrs["src"].partition("#")[2] for image in parse(file).all("img")]
        assert len(shown) > 6 and set(shown) == set(re.findall(r'src\$="#(\d+)"', file))


def test_a_drawing_that_is_a_pages_picture_goes_along(family):
    tracker_only(family)
    hung, page = drawing(family.party, "scene"), book(family).pages[0]
    retell(family, **{f"draw-{page.number}": hung.picture})
    file = sent(family).text
    assert packed(hung) in file and family.party.pk not in file


def test_what_a_family_typed_stays_text_in_the_file_and_its_name(family):
    family.party.name, family.party.dedication = '"../Füchse</title>', "<script>x</script>"
    family.party.save()
    file = sent(family)
    assert parse(file.text).one("title").text == family.party.name
    assert "<script>x</script>" in parse(file.text).one("main").text
    assert file["Content-Disposition"] == "attachment; filename*=utf-8''f%C3%BCchsetitle.html"
