"""A shared adventure carries drawings only where its narrator ticks them."""

import base64
import json

import pytest

from encounters import limits
from encounters.drawings import keeping
from encounters.models import Adventure, Creature, Drawing, LibraryPower, Scene
from tests.harness import files, scripts
from tests.harness.drawn import drawing, made
from tests.harness.evening import Evening
from tests.harness.markup import parse


@pytest.fixture
def used(evening):
    """The drawings of an adventure, by kind. The party has one more."""
    party, mine = evening.party, {"narrator": evening.narrator}
    drawing(party, name="Unused")
    kinds = ("place", "creature", "treasure")
    used = {kind: drawing(party, kind, name=f"Mira's {kind}") for kind in kinds}
    spoon = LibraryPower.objects.create(
        name="Spoon", shelf="item", picture=used["treasure"].picture, **mine
    )
    blob = Creature.objects.create(
        name="Blob", max_hp=7, dodge=9, picture=used["creature"].picture, **mine
    )
    cast, cues = [blob.sheet() | {"follows": blob}], [{"kind": "treasure", "power": spoon.key}]
    scripts.scene(party, "Jelly Land", place=used["place"].picture, cast=cast, cues=cues)
    return used


def address(evening):
    return f"{evening.url}adventures/{evening.party.adventures.get().pk}/share/"


def share(evening, *ticked):
    form = {"without": 1, "drawing": [one.key for one in ticked]}
    return evening.client.get(address(evening), form).content


def gallery(evening):
    return {one.name: one for one in evening.game.drawings}


def mend(party, hung):
    Drawing.objects.filter(party=party, key=hung.key).update(**keeping.columns(made()))
    return Drawing.objects.get(party=party, key=hung.key).digest


def test_each_is_shown_unticked_and_stays_at_home(evening, used):
    page = parse(evening.client.get(address(evening)).content)
    boxes = page.all("input", name="drawing")
    assert {box.attrs["value"] for box in boxes} == {one.key for one in used.values()}
    assert not any("checked" in box.attrs for box in boxes)
    assert all(page.all("img", src=one.address) for one in used.values())
    content = share(evening)
    assert b"~" not in content and json.loads(content)["drawings"] == []


def test_only_a_ticked_one_travels_and_is_the_cousins_secret_until_it_is_played(evening, used):
    content, cousin = share(evening, used["creature"], gallery(evening)["Unused"]), Evening(Pip={})
    assert not any(word.encode() in content for word in ("Mira", used["place"].key))
    files.import_adventure(cousin, content)
    (blob,), tv = cousin.game.drawings, cousin.tv()
    assert (blob.name, blob.digest) == ("Blob", used["creature"].digest)
    assert tv.get(blob.address).status_code == 404
    cousin.do("begin_scene", scene=Scene.of(cousin.party).get().key)
    assert (cousin["Blob"].picture, cousin.game.table.place) == (blob.picture, "meadow")
    assert tv.get(blob.address).status_code == 200


def test_a_dealt_tales_foe_travels_without_the_name_that_a_child_gave_it(evening):
    foe = drawing(evening.party, name="Snorgle")
    scripts.dealt(evening.party, foe="Snorgle", foe_picture=foe.picture)
    assert "Snorgle" in parse(evening.client.get(address(evening)).content).one("label").text
    assert foe.key.encode() not in share(evening)
    content, cousin = share(evening, foe), Evening(Pip={})
    assert b"Snorgle" not in content
    files.import_adventure(cousin, content)
    (theirs,) = cousin.game.drawings
    cousin.do("begin_scene", scene=cousin.game.adventures[0].scenes[-2].key)
    assert theirs.address in cousin.client.get(cousin.url).content.decode()


def test_importing_it_again_doubles_nothing(evening, used):
    content, cousin = share(evening, *used.values()), Evening(Pip={})
    files.import_adventure(cousin, content)
    for house in (evening, cousin):
        assert "already here" in files.import_adventure(house, content)
    cousin.party.adventures.get().remove(party=cousin.party)
    files.import_adventure(cousin, content)
    assert len(cousin.game.drawings) == 3 and cousin.narrator.librarypower_set.count() == 1


def test_a_narrators_other_party_takes_it_without_a_second_treasure(evening, used):
    for ticked in ((), used.values()):
        others = Evening(evening.narrator, Pip={})
        files.import_adventure(others, share(evening, *ticked))
        assert len(others.game.drawings) == len(ticked)
    assert LibraryPower.objects.get().picture == used["treasure"].picture


def test_a_next_version_mends_only_what_the_family_has_left_alone(evening, used):
    cousin = Evening(Pip={})
    files.import_adventure(cousin, share(evening, *used.values()))
    theirs = mend(cousin.party, used["creature"])
    keeping.remove(Drawing.objects.get(party=cousin.party, kind="treasure"))
    authors = {kind: mend(evening.party, one) for kind, one in used.items()}
    words = files.import_adventure(cousin, share(evening, *used.values()), earlier="replace")
    assert "up to date" in words
    digests = {one.kind: one.digest for one in cousin.game.drawings}
    assert digests == {"place": authors["place"], "creature": theirs}


def test_a_next_version_may_bring_the_drawings_that_the_first_lacked(evening, used):
    cousin = Evening(Pip={})
    files.import_adventure(cousin, share(evening))
    files.import_adventure(cousin, share(evening, *used.values()), earlier="replace")
    assert gallery(cousin).keys() == {"Jelly Land", "Blob", "Spoon"}
    assert cousin.narrator.librarypower_set.get().picture == used["treasure"].picture
    assert Scene.of(cousin.party).get().place == used["place"].picture


def test_no_file_changes_a_drawing_that_the_party_made(evening, used):
    older = share(evening, *used.values())
    mended = mend(evening.party, used["place"])
    files.import_adventure(evening, older)
    assert len(gallery(evening)) == 4 and gallery(evening)["Mira's place"].digest == mended


def test_too_many_for_one_file_are_asked_about_again(evening, used, monkeypatch):
    monkeypatch.setattr(limits, "ADVENTURE_BYTES", len(share(evening, used["place"])))
    page = parse(share(evening, used["place"], used["creature"]))
    assert "Tick fewer" in page.one(role="alert").text
    assert len(page.all("input", name="drawing", checked=True)) == 2
    assert len(json.loads(share(evening, used["place"]))["drawings"]) == 1


def test_no_room_or_a_bad_drawing_refuses_all_of_it(evening, used, monkeypatch):
    content, cousin = share(evening, *used.values()), Evening(Pip={})
    spoilt = json.loads(content)
    spoilt["drawings"][2]["image"] = base64.b64encode(b"<svg/>").decode()
    monkeypatch.setattr(limits, "DRAWINGS", 2)
    for file, cause in ((content, "no room"), (json.dumps(spoilt).encode(), "can't be read")):
        refused = files.upload(cousin.client, f"{cousin.url}adventures/import/", file)
        assert cause in files.refusal(refused)
    assert not (cousin.game.drawings or Adventure.objects.filter(party=cousin.party))
    assert not cousin.narrator.librarypower_set.exists()
