"""What a child sends from the pad, and the narrator's answer."""

from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageDraw

from encounters import limits
from encounters.models import Drawing
from heroes.models import Hero
from tests.harness import drawn, scripts
from tests.harness.evening import told
from tests.harness.panels import panel


def sheet(colour="red"):
    picture, file = Image.new("RGBA", (200, 200)), BytesIO()
    ImageDraw.Draw(picture).ellipse((50, 50, 150, 150), colour)
    picture.save(file, "PNG")
    return file.getvalue()


def post(evening, child, content, kind="hero", hero="Mira", **fields):
    fields |= {"kind": kind, "hero": evening[hero].key}
    file = SimpleUploadedFile("sheet.png", content)
    return child.post(f"{evening.url}hero/pad/", {"sheet": file, **fields})


def send(evening, child, colour="red", **fields):
    return post(evening, child, sheet(colour), **fields).json()


def news(evening, child, key):
    return child.get(f"{evening.url}hero/pad/{key}/").json()["news"]


def pictures_in(page):
    return {one.attrs["src"] for one in page.all("img")}


def looks(evening, child, hero):
    offered = panel(evening, f"look-{evening[hero].key}", child, "hero/")
    return [one.attrs["value"] for one in offered.all("button", name="drawing")]


@pytest.fixture
def mira(evening):
    return evening.child("Mira")


def test_only_the_narrator_sees_a_drawing_until_it_is_allowed(evening, mira):
    others = [(mira, "hero/"), (evening.child("Theo"), "hero/"), (evening.tv(), "table/")]
    key, undo = send(evening, mira)["key"], evening.game.undo
    address = evening.game.gallery.by_key[key].address
    assert address in pictures_in(evening.page().one(id="tray"))
    assert (news(evening, mira, key), looks(evening, mira, "Mira")) == ("waiting", [])
    for client, path in others:
        assert key not in client.get(evening.url + path).content.decode()
        assert client.get(address).status_code == 404

    evening.do("answer_drawing", drawing=key, allow=1)
    assert (news(evening, mira, key), evening["Mira"].picture) == ("allowed", f"fox~{key}")
    for client, path in others:
        assert address in pictures_in(evening.page(client, path))
        assert client.get(address).status_code == 200
    assert evening.game.undo == undo
    evening.do("undo")
    assert evening["Mira"].picture == f"fox~{key}"


def test_one_that_is_turned_down_leaves_the_server(evening, mira):
    key = send(evening, mira)["key"]
    evening.do("answer_drawing", drawing=key)
    assert not Drawing.objects.exists()
    assert (news(evening, mira, key), evening["Mira"].picture) == ("not-this-time", "fox")


def test_a_late_no_deletes_nothing(evening, mira):
    key = send(evening, mira, kind="creature")["key"]
    evening.do("answer_drawing", drawing=key, allow=1)
    answer = evening.post("answer_drawing", drawing=key)
    assert told(answer)["text"] == "That has already been answered."
    assert [one.key for one in evening.game.gallery.of_kind("creature")] == [key]
    assert evening["Mira"].picture == "fox"


def test_sending_a_sheet_again_makes_no_second_drawing(evening, mira):
    first = send(evening, mira)
    assert send(evening, mira) == send(evening, mira, instead_of=first["key"]) == first
    second = send(evening, mira, kind="place", instead_of=first["key"])
    send(evening, evening.child("Theo"), hero="Theo", instead_of=second["key"])
    assert [one.kind for one in evening.game.drawings] == ["hero", "place"]


def test_a_device_has_only_a_few_waiting_and_a_party_fills_up(evening, mira, monkeypatch):
    answers = [send(evening, mira, colour)["news"] for colour in ("red", "blue", "teal", "plum")]
    assert answers == ["waiting"] * limits.WAITING_DRAWINGS + ["too-many"]
    monkeypatch.setattr(limits, "DRAWINGS", limits.WAITING_DRAWINGS)
    assert send(evening, evening.child("Theo"), hero="Theo") == {"news": "full"}
    pad = evening.page(mira, "hero/pad/")
    assert pad.one(id="news-too-many").all("svg") and pad.one(id="news-full").all("svg")


def test_a_sheet_sent_as_the_wrong_thing_is_put_right_though_no_more_may_wait(evening, mira):
    *_, last = [send(evening, mira, colour) for colour in ("red", "blue", "teal")]
    assert send(evening, mira, "teal", kind="creature", instead_of=last["key"])["news"] == "waiting"
    assert [one.kind for one in evening.game.drawings] == ["creature", "hero", "hero"]


def test_between_nights_a_drawing_comes_before_last_time_which_fills_a_phone(evening, mira):
    evening.do("damage", who="Mira", amount=1)
    evening.do("pause")
    key = send(evening, mira)["key"]
    lines = [line.attrs["id"] for line in evening.page().one(id="tray").children]
    assert (lines[:2], len(lines)) == ([f"nudge-drawing-{key}", "recap"], len(set(lines)))


def test_what_no_pad_would_send_is_refused(evening, mira):
    assert post(evening, mira, sheet(), hero="Theo").status_code == 403
    too_big = sheet() + bytes(limits.PAD_BYTES)
    for content, kind in (
        (b"<svg/>", "hero"),
        (b"", "hero"),
        (too_big, "hero"),
        (sheet(), "scene"),
    ):
        assert post(evening, mira, content, kind).json() == {"news": "muddled"}
    assert not Drawing.objects.exists()


def test_the_line_stays_in_every_kind_of_tray_until_it_is_answered(evening, mira):
    key = send(evening, mira)["key"]
    scripts.smudge(evening.party)
    steps = [("free_seat", {"who": "Mira"}), ("begin_tale", {"tale": "smudge"})]
    for do, fields in [*steps, ("end_tale", {}), ("deal", {}), ("pause", {})]:
        evening.do(do, **fields)
        assert "Mira drew a new look." in evening.page().one(id="tray").text
    Hero.objects.filter(name="Mira").delete()
    assert "who has left the party" in evening.page().one(id="tray").text
    evening.do("answer_drawing", drawing=key, allow=1)
    assert evening.game.paused and evening.game.drawings[0].is_shown


def test_a_new_code_takes_away_what_the_old_devices_sent(evening, mira):
    send(evening, mira)
    evening.do("change_code", old=evening.game.party.code)
    assert not evening.game.drawings


def test_each_hero_on_a_tablet_has_a_sheet_and_can_be_drawn(evening):
    tablet, theo = evening.child("Mira", "Theo"), evening["Theo"].key
    link = panel(evening, f"look-{theo}", tablet, "hero/").one("a").attrs["href"]
    pad = evening.page(tablet, link.removeprefix(evening.url))
    assert pad.one(id="owner").attrs["value"] == theo
    kinds = [one.attrs["aria-label"] for one in pad.all("button", name="kind")]
    assert kinds == ["It's me, Theo", "It's me, Mira", "A creature", "A treasure", "A place"]


def test_a_drawn_hero_is_offered_a_garment_by_its_own_picture(evening, mira):
    Hero.objects.filter(name="Mira").update(picture=drawn.drawing(evening.party, "hero").picture)
    evening.do("owe_gifts")
    gifts = panel(evening, f"gift-{evening['Mira'].key}", mira, "hero/")
    assert not gifts.all("img")
    assert any(one.attrs["href"].startswith("#icons-wear-") for one in gifts.all("use"))


def test_a_child_switches_between_our_animals_and_their_own_drawings(evening, mira):
    photo, secret = drawn.drawing(evening.party, "hero"), drawn.drawing(evening.party, "hero")
    Hero.objects.filter(name="Mira").update(picture=photo.picture)
    key = send(evening, mira)["key"]
    evening.do("answer_drawing", drawing=key, allow=1)
    assert looks(evening, mira, "Mira") == [key, photo.key]

    def choose(**look):
        evening.child_post(mira, "choose_look", who="Mira", **look)
        return evening["Mira"].picture

    assert (choose(colour="sky"), evening["Mira"].colour) == ("fox", "sky")
    assert choose(picture="owl") == "owl"
    assert choose(drawing=photo.key) == f"owl~{photo.key}"
    waiting = send(evening, mira, "blue")["key"]
    assert choose(drawing=secret.key) == choose(drawing=waiting) == f"owl~{photo.key}"
    assert looks(evening, evening.child("Theo"), "Theo") == []
    assert (send(evening, mira)["news"], evening["Mira"].picture) == ("allowed", f"owl~{key}")
