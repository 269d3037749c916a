"""The front of the book: its authors, its dedication, and contents by tale."""

import pytest

from encounters.models import Night
from encounters.play import store
from encounters.storybook import by_tale
from tests.harness import scripts
from tests.harness.evening import Evening
from tests.harness.forms import edit, filled_in
from tests.harness.nights import stop_until_tomorrow


@pytest.fixture
def family(db):
    return Evening(Mira={}, Theo={})


def write(evening, name, *scenes, chapter=""):
    """A tale of the family's own. Each scene's words are its name, with a "!"."""
    tale = evening.party.adventures.create(name=name)
    for order, scene in enumerate(scenes):
        fields = {"kind": "story", "words": f"{scene}!", "chapter": "" if order else chapter}
        scripts.Script(tale.scenes.model(adventure=tale, name=scene, **fields)).save()
    return tale


def play(evening, *scenes):
    for name in scenes:
        if name == "The End":
            evening.do("end_tale")
        else:
            evening.do("begin_scene", scene=scripts.called(evening.party, name).scene.key)


def tracker_only(evening):
    evening.do("new_creature", called="Bat", hp=3)
    evening.do("damage", who="Bat", amount=3)
    evening.do("end_scene")


def four_nights(evening):
    """No tale; Kites; Boats, while Kites is put aside, and then Kites again; the end of that."""
    write(evening, "Kites", "Hill", "Cloud", "Moon", chapter="Up")
    write(evening, "Boats", "Pond")
    tracker_only(evening)
    for night in (["Hill"], ["Pond", "The End", "Cloud"], ["Moon", "The End"]):
        stop_until_tomorrow(evening)
        play(evening, *night)


def contents(evening):
    tales = by_tale.of(store.current(evening.party.pk)).tales
    return [(tale.title, [part.number for part in tale.parts]) for tale in tales]


def words(node):
    return " ".join(node.text.split())


def test_with_nothing_typed_the_cover_names_the_heroes_and_has_a_dedication(family):
    for reader in (None, family.child("Mira")):
        book = words(family.page(reader, "storybook/").one("main"))
        assert "Written by Mira and Theo" in book and "And then what happened?" in book


def test_the_narrator_writes_the_names_and_the_dedication_on_the_book(family):
    book = family.client.get(f"{family.url}storybook/")
    typed = filled_in(book) | {"authors": "Ada & <Ben>", "dedication": "For Granny"}
    family.client.post(f"{family.url}storybook/cover/", typed)
    read = words(family.page(family.child("Mira"), "storybook/").one("main"))
    assert "Written by Ada & <Ben>" in read and "For Granny" in read and "And then" not in read


def test_a_dedication_that_is_too_long_comes_back_with_all_that_was_typed(family):
    typed = {"authors": "Ada", "dedication": "x" * 201}
    answer = edit(family, f"{family.url}storybook/cover/", **typed)
    assert "Keep it to 200 letters" in answer.text and typed.items() <= filled_in(answer).items()
    assert family.game.party.authors == ""


def test_the_contents_are_by_tale_whatever_each_night_held(family):
    four_nights(family)
    expected = [("Our own adventures", [1]), ("Kites", [2, 3, 4]), ("Boats", [3])]
    assert contents(family) == expected
    assert Night.objects.count() == 3 and contents(family) == expected


def test_a_link_in_the_contents_leads_to_where_its_tale_goes_on(family):
    four_nights(family)
    book = family.page(None, "storybook/")
    links = [a.attrs["href"] for a in book.one(id="contents").all("a")]
    places = [book.one(id=link[1:]) for link in links if link.startswith("#")]
    assert [words(one.all("h3")[0]) for one in places[1:]] == ["Hill", "Cloud", "Moon", "Pond"]


def test_a_tale_that_is_told_again_is_listed_again_and_one_that_is_deleted_stays(family):
    kites = write(family, "Kites", "Hill", "Cloud")
    for _ in range(2):
        play(family, "Hill", "Cloud", "The End")
        stop_until_tomorrow(family)
    assert contents(family) == [("Kites", [1]), ("Kites", [2])]
    kites.delete()
    assert contents(family) == [("Kites", [1]), ("Kites", [2])]


def test_one_of_ours_goes_by_its_own_name_and_not_its_first_nights(family):
    scripts.smudge(family.party)
    family.do("begin_scene", scene=family.game.adventures[0].scenes[0].key)
    assert contents(family) == [("The Smudge of Marshmallow Peaks", [1])]


def test_a_tales_picture_has_no_creature_that_is_hidden(family):
    scene = {"kind": "story", "words": "Hush.", "place": "cave"}
    cast = [{"name": "Wolf", "picture": "wolf", "hidden": True}]
    family.do("begin_scene", scene=scripts.scene(family.party, "Dark", cast=cast, **scene).key)

    def pictured():
        plate = by_tale.of(family.game).tales[0].plate
        return plate.place, plate.creature

    assert pictured() == ("cave", "")
    family.do("mark", who="Wolf", mark="hidden")
    assert pictured() == ("cave", "wolf")


def test_a_child_reads_one_tale_through_past_the_one_between(family):
    four_nights(family)
    child = family.child("Mira")
    shelf = family.page(child, "storybook/").one(id="contents")
    address, read = next(a.attrs["href"] for a in shelf.all("a") if words(a) == "Kites"), []
    while not address.endswith("#contents"):
        page = family.page(child, address.removeprefix(family.url))
        read += [[words(title) for title in page.all("h3")]]
        address = page.one(id="turn-on").attrs["value"]
    assert read == [["Hill"], ["Cloud"], ["Moon"]]
    for nowhere in ("4/1/", "2/4/"):
        assert child.get(f"{family.url}storybook/tales/{nowhere}").status_code == 404


def test_a_tale_stays_whole_when_its_scenes_are_renamed_after_play(family):
    tale = write(family, "Kites", "Hill", "Cloud")
    play(family, "Hill", "Cloud")
    tale.scenes.filter(name="Hill").update(name="Windy Hill")
    assert contents(family) == [("Kites", [1])]
