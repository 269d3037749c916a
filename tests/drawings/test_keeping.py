"""A family's drawing: where it shows, who may fetch it, and what deleting it leaves."""

import re

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from encounters import limits
from encounters.drawings import keeping
from encounters.models import CastMember, Drawing, LibraryPower
from heroes.models import Hero
from tests.harness import paper, scripts
from tests.harness.drawn import drawing, made
from tests.harness.evening import Evening, told
from tests.harness.forms import edit


def send_photo(evening, content=None, kind="creature"):
    photo = SimpleUploadedFile("IMG_1.jpg", paper.monster_photo() if content is None else content)
    address = f"{evening.url}drawings/photo/?kind={kind}&field=picture"
    return evening.client.post(address, {"photo": photo})


def html(evening, client, path):
    return client.get(evening.url + path).content.decode()


def fetchers(hung, **clients):
    return {name for name, client in clients.items() if client.get(hung.address).status_code == 200}


@pytest.fixture
def everyone(evening):
    invited = Client()
    invited.get("/join/", {"code": evening.party.code}, follow=True)
    return {
        "narrator": evening.client,
        "child": evening.child("Mira"),
        "tv": evening.tv(),
        "invited": invited,
        "stranger": Client(),
        "neighbour": Evening().client,
    }


def test_a_photo_becomes_a_creature_on_every_screen(evening, everyone):
    (picture,) = re.findall(r'value="(critter~\w+)"', send_photo(evening).content.decode())
    evening.post("new_creature", called="Moon Monster", picture=picture)
    (hung,) = evening.game.drawings
    assert hung.name == "Moon Monster"
    for who, path in [("narrator", ""), ("child", "hero/"), ("tv", "table/")]:
        assert hung.address in html(evening, everyone[who], path)
    assert fetchers(hung, **everyone) == {"narrator", "child", "tv"}


def test_the_same_photo_twice_is_one_drawing(evening):
    assert send_photo(evening).content == send_photo(evening).content
    assert Drawing.objects.count() == 1


def test_what_is_no_photo_is_refused_with_its_cause(evening):
    answer = send_photo(evening, b'<svg xmlns="http://www.w3.org/2000/svg"/>')
    assert answer.status_code == 422
    assert b'class="problem"' in answer.content
    assert not Drawing.objects.exists()


def test_a_hidden_creatures_drawing_is_the_narrators_until_it_comes_out(evening, everyone):
    hung = drawing(evening.party)
    evening.do("new_creature", called="Lurker", picture=hung.picture, glimpsed=1)
    evening.do("damage", who="Mira", amount=1, by="Lurker")
    assert fetchers(hung, **everyone) == {"narrator"}
    for who, path in [("child", "hero/"), ("tv", "table/"), ("child", "storybook/")]:
        assert hung.key not in html(evening, everyone[who], path)
    evening.do("mark", who="Lurker", mark="hidden")
    assert fetchers(hung, **everyone) == {"narrator", "child", "tv"}


def test_a_waiting_drawing_stays_the_narrators_even_if_a_move_names_it(evening, everyone):
    hung = drawing(evening.party, seat=evening.game.seats[0].id)
    evening.do("new_creature", called="Early", picture=hung.picture)
    assert fetchers(hung, **everyone) == {"narrator"}


def test_a_device_keeps_a_drawing_whatever_its_cookies_do(evening):
    answer = evening.client.get(drawing(evening.party).address)
    assert answer["Cache-Control"] == "private, max-age=31536000, immutable"
    assert "Cookie" not in answer["Vary"]


def test_a_place_and_a_treasure_go_by_their_names(evening, everyone):
    place, treasure = drawing(evening.party, "place"), drawing(evening.party, "treasure")
    evening.post("go_to", place=place.picture, called="Jelly <Land>")
    assert "Jelly &lt;Land&gt;" in html(evening, evening.client, "panel/places/")
    evening.post("new_treasure", who="Mira", called="Star Spoon", picture=treasure.picture)
    assert place.address in html(evening, everyone["tv"], "table/")
    assert treasure.address in html(evening, everyone["tv"], "table/")
    assert fetchers(treasure, **everyone) == {"narrator", "child", "tv"}


def test_editing_a_drawn_treasure_in_the_library_keeps_its_drawing(evening):
    hung = drawing(evening.party, "treasure")
    evening.do("new_treasure", who="Mira", called="Spoon", picture=hung.picture)
    row = LibraryPower.objects.get(name="Spoon")
    page = f"/library/powers/{row.pk}/"
    assert re.search(r'value="gem"[^>]*checked', evening.client.get(page).content.decode())
    evening.client.post(page, {"name": "Star Spoon", "picture": "gem", "shelf": "treasure"})
    assert LibraryPower.objects.get(name="Star Spoon").picture == hung.picture


def test_a_creature_that_comes_again_needs_no_name_typed(evening):
    unnamed, named = drawing(evening.party), drawing(evening.party, name="Blob")
    assert told(evening.post("new_creature", picture=unnamed.picture))["field"] == "called"
    evening.post("new_creature", picture=named.picture)
    assert evening["Blob"].picture == named.picture


def test_a_treasure_that_is_given_again_needs_no_name_typed(evening):
    picture = drawing(evening.party, "treasure").picture
    assert told(evening.post("new_treasure", who="Mira", picture=picture))["field"] == "called"
    evening.post("new_treasure", who="Mira", called="Spoon", picture=picture)
    evening.post("new_treasure", who="Theo", picture=picture)
    assert evening["Theo"].holdings[-1].power == evening["Mira"].holdings[-1].power
    assert LibraryPower.objects.filter(picture=picture).count() == 1


def become(evening, name, hung):
    hero = Hero.objects.get(party=evening.party, name=name)
    sheet = {"name": name, "max_hp": 10, "colour": "natural", "picture": hung.picture}
    assert evening.client.post(f"{evening.url}heroes/{hero.key}/", sheet).status_code == 302


def test_a_drawn_hero_can_be_picked_by_a_device_with_the_code(evening, everyone):
    become(evening, "Theo", hung := drawing(evening.party, "hero"))
    assert hung.address in html(evening, everyone["invited"], "join/")
    assert hung.address in evening.client.get("/parties/").content.decode()
    assert fetchers(hung, **everyone) == {"narrator", "child", "tv", "invited"}


def test_a_sheet_and_a_scene_keep_a_drawing_that_has_become_another_kind(evening):
    become(evening, "Theo", hung := drawing(evening.party, "hero"))
    place = drawing(evening.party, "place")
    scene = scripts.scene(evening.party, "Picnic", place=place.picture)
    Drawing.objects.update(kind="treasure")

    edit(evening, f"{evening.url}heroes/{evening['Theo'].key}/", max_hp=15)
    assert (evening["Theo"].max_hp, evening["Theo"].picture) == (15, hung.picture)
    chosen = evening.page(path=f"prepared/{scene.key}/").one("select", name="place")
    assert [one.attrs["value"] for one in chosen.all(selected=True)] == [place.picture]


def test_deleting_asks_first_and_leaves_our_pictures_in_its_place(evening):
    owl = evening.add_hero("Pip", picture="owl")
    hung = drawing(evening.party, "hero")
    become(evening, "Pip", hung)
    evening.do("new_creature", called="Copy", picture=f"critter~{hung.key}")
    evening.do("damage", who="Copy", amount=99, by="Pip")
    evening.do("end_scene")
    assert hung.address in html(evening, evening.client, "storybook/")

    evening.page(path=f"drawings/{hung.key}/delete/")
    assert Drawing.objects.exists()
    evening.client.post(f"{evening.url}drawings/{hung.key}/delete/")
    evening.do("undo")

    assert not Drawing.objects.exists()
    assert Hero.objects.get(pk=owl.pk).picture == evening["Pip"].picture == "owl"
    assert evening.client.get(hung.address).status_code == 404
    for path in ("", "storybook/"):
        shown = html(evening, evening.client, path)
        assert hung.key not in shown
        assert "#heroes-owl" in shown
    assert "#creatures-critter" in html(evening, evening.client, "")


def test_two_who_share_a_drawing_have_marks(evening):
    hung = drawing(evening.party)
    for name in ("Blob", "Splodge"):
        evening.do("new_creature", called=name, picture=hung.picture)
    assert len(set(re.findall(r"#icons-twin-\d", html(evening, evening.tv(), "table/")))) == 2


def test_another_partys_drawing_shows_as_its_stand_in(evening):
    hung, neighbours = drawing(evening.party), Evening(evening.narrator, Ivy={})
    neighbours.do("new_creature", called="Borrowed", picture=hung.picture)
    assert hung.key not in html(neighbours, neighbours.tv(), "table/")
    assert not evening.game.drawings[0].is_shown


def test_mending_changes_every_screen_and_a_second_tap_changes_nothing(evening):
    send_photo(evening)
    (before,), tv = evening.game.drawings, evening.tv()
    evening.do("new_creature", called="Blob", picture=before.picture)
    assert before.address in html(evening, tv, "table/")
    turn = {"digest": before.digest, "turns": 1, "cut": "false"}
    evening.client.post(f"{evening.url}drawings/{before.key}/mend/", turn)
    (after,) = evening.game.drawings
    evening.client.post(f"{evening.url}drawings/{before.key}/mend/", turn)

    assert evening.game.drawings == (after,)
    assert after.is_framed
    assert after.address != before.address
    assert after.address in html(evening, tv, "table/")


def test_a_crop_that_leaves_nothing_is_refused(evening):
    hung = drawing(evening.party)
    crop = {"digest": hung.digest, "left": 60, "right": 60}
    answer = evening.client.post(f"{evening.url}drawings/{hung.key}/mend/", crop, follow=True)
    assert "crop all of it away" in answer.content.decode()
    assert evening.game.drawings == (hung,)


@pytest.mark.parametrize(
    ("limit", "words"),
    [("DRAWINGS", "A party has"), ("ALL_DRAWINGS", "in all"), ("WAITING_DRAWINGS", "waiting")],
)
def test_each_limit_says_what_it_is(evening, monkeypatch, limit, words):
    monkeypatch.setattr(limits, limit, 1)
    evening.child("Mira")
    seat = evening.game.seats[0].id
    drawing(evening.party, seat=seat)
    with pytest.raises(ValidationError, match=words):
        keeping.keep(evening.party, made(), kind="hero", seat=seat)


def test_a_drawn_place_and_a_drawn_foe_are_dealt_into_a_tale(evening):
    secret, place = drawing(evening.party, "place"), drawing(evening.party, "place")
    foe = drawing(evening.party, name="Moon Monster")
    keeping.show(evening.party, [place.picture])
    evening.do("deal")
    assert place.picture in evening.game.table.deal.offers[0]
    assert secret.picture not in evening.game.table.deal.offers[0]
    evening.post("name_foe", picture=foe.picture)
    evening.do("pick_card", card=place.picture)
    evening.do("surprise")

    tale, _ = evening.game.under_way
    assert {scene.place for scene in tale.scenes} == {"village", place.picture}
    assert "in a Land of Our Own" in html(evening, evening.client, "panel/shelf/")
    evening.do("begin_scene", scene=tale.scenes[-2].key)
    assert evening["Moon Monster"].picture == foe.picture


def test_a_quick_tale_takes_a_drawn_place_and_finds_a_drawn_foe_by_its_name(evening):
    place, foe = drawing(evening.party, "place"), drawing(evening.party, name="Moon Monster")
    lines = dict.fromkeys(("wrong", "journey", "showdown", "home"), "And then.")
    chosen = {"place": place.picture, "foe": "moon monster"}
    assert evening.client.post(f"{evening.url}adventures/quick/", lines | chosen).status_code == 302
    assert CastMember.objects.filter(picture=foe.picture, scene__place=place.picture).exists()


def test_a_drawn_hero_is_fetched_before_their_sheet_is_printed(evening):
    become(evening, "Theo", hung := drawing(evening.party, "hero"))
    (picture,) = evening.page(path="sheets/").all("img", src=hung.address)
    assert picture.attrs["loading"] == "eager"


def test_the_dens_wall_does_not_tell_a_hidden_creatures_name(evening):
    hung = drawing(evening.party)
    keeping.show(evening.party, [hung.picture])
    evening.do("begin_tale", tale="smudge")
    evening.do("new_creature", called="Secret King", picture=hung.picture, hidden=1)
    evening.do("pause")
    shown = html(evening, evening.tv(), "table/")
    assert hung.address in shown
    assert "Secret King" not in shown
