"""Gifts, clothes and the album in a party's file, in a shared tale, and in the admin."""

import json

import pytest

from encounters.archive import reading
from encounters.models import UndoStep
from encounters.play import shelving
from encounters.play.store import snapshots
from encounters.tales import dealing, deck
from encounters.wording.gifts import name_of
from tests.harness import gifting
from tests.harness.files import export, import_adventure, import_party, refusal, share, upload
from tests.harness.markup import parse

from .test_changed_values import changed, look_around

PAGE = {"key": "0123456789", "name": "Bob", "picture": "critter"}


@pytest.fixture
def grown(evening):
    evening.do("mark", who="Wolf", mark="friend", on=1)
    evening.do("adopt", who="Wolf", target="Mira")
    evening.do("name", who="Wolf", called="Fluffy")
    gifting.pick(evening, "Mira", "wear")
    gifting.pick(evening, "Mira", "power")
    return evening


def test_gifts_clothes_and_the_album_come_back_in_with_their_undo_history(grown):
    copy = import_party(grown, export(grown))
    assert copy["Mira"].outfit and [one.name for one in copy.game.table.album] == ["Fluffy"]
    for _ in range(7):
        assert (copy["Mira"], copy.game.table.album) == (grown["Mira"], grown.game.table.album)
        for party in (grown, copy):
            party.do("undo")
    assert not (copy["Mira"].gifts or copy["Mira"].outfit or copy.game.table.album)


def test_a_snapshot_from_before_gifts_does_not_take_on_todays(grown):
    oldest = UndoStep.objects.filter(party=grown.party).earliest("depth")
    table = snapshots.unpack(oldest.snapshot)
    for one in table["combatants"]:
        del one["gifts"], one["wearing"]
    oldest.snapshot = snapshots.pack(table)
    oldest.save()
    first = next(reading.snapshots(reading.read(export(grown)).archive))
    assert not any(one.gifts or one.wearing for one in first.characters)


def test_a_file_that_play_could_not_have_made_is_refused_with_its_cause(grown):
    content, mira = export(grown), ("table", "combatants", 0)
    pages = [
        *[{"key": key} for key in ("", "order", "0123456789\n")],
        *[{field: "x" * 201} for field in ("name", "was", "name_id", "scene", "manner", "place")],
        *[{"name": " "}, {"picture": "nessie"}, {"max_hp": 0}, {"max_hp": 1000}],
        *[{"powers": ids} for ids in (["gaze"] * 2, [*"abcdefghi"], ["x" * 21])],
    ]
    crowd = [PAGE | {"key": f"{number:010}"} for number in range(501)]
    for path, value, cause in [
        *[(("table", "album"), [PAGE | page], f"“{next(iter(page))}”") for page in pages],
        (("table", "album"), [PAGE, PAGE], "the same as another"),
        (("table", "album"), crowd, "more than any game"),
        (("undo", 0, "changes", "album"), [PAGE | {"max_hp": -1}], "undo history"),
        ((*mira, "wearing"), "sombrero", "can't draw"),
        ((*mira, "wearing"), "crown tiara", "“wearing”"),
        ((*mira, "gifts"), ["wear-sombrero"], "“gifts”"),
        ((*mira, "gifts"), ["wear-crown"] * 2, "“gifts”"),
        ((*mira, "gifts"), ["hp-more"] * 13, "“gifts”"),
        (("log", -1, "events", 0, "term"), "wear-sombrero", "wear-sombrero"),
        (("log", -1, "events"), [{"kind": "given"}], "“power”"),
        ((*mira, "owed"), -1, "“owed”"),
    ]:
        response = upload(grown.client, "/import/", changed(content, path, value))
        assert response.status_code == 422 and cause in refusal(response), (path, value)


def test_an_odd_file_that_comes_in_plays(grown):
    grown.do("deal")
    file = json.loads(export(grown))
    odd = PAGE | {
        "name": "{0}<b>",
        "name_id": "\ufdd0no/such",
        "powers": ["gone", "gem", "ice_trap"],
    }
    file["table"]["album"].append(odd)
    file["table"]["deal"]["offers"][1] = [odd["key"], "abcdefabcd"]
    file["table"]["combatants"][1] |= {"wearing": "crown", "owed": 99}
    for event in (one for entry in file["log"] for one in entry["events"]):
        if event["kind"] == "grew":
            event["picture"] = event["who"][-1] = "sombrero"
    party = import_party(grown, json.dumps(file).encode())
    look_around(party)
    party.do("invite_friend", friend=odd["key"])
    party.do("pick_card", card=odd["key"])
    party.do("surprise")
    look_around(party)
    for rows in ("encounter", "combatant", "logentry"):
        assert party.client.get(f"/admin/encounters/{rows}/", {"q": "b"}).status_code == 200


def test_a_shared_tale_holds_no_name_from_the_album(grown):
    grown.do("mark", who="Fluffy", mark="companion")  # so only the album has the name
    cards = deck.cards()
    first = [next(iter(pile)) for pile in (cards.places, cards.visitors, cards.troubles)]
    hand = dealing.Hand(*first, helped="Fluffy", helped_picture="wolf")
    row = shelving.add_dealt(grown.game, hand)
    content = share(grown, row)
    assert (
        b"Fluffy" not in content and "…" not in json.loads(content)["adventure"]["names"].values()
    )
    import_adventure(grown, content)
    reading.read(export(grown))

    own = grown.party.adventures.create(name="Fluffy's birthday")
    assert json.loads(share(grown, own))["adventure"]["name"] == "…'s birthday"


def test_the_admin_shows_and_searches_gifts_and_the_album(grown):
    def found(rows, sought):
        page = parse(grown.client.get(f"/admin/encounters/{rows}/", {"q": sought}).content)
        return [row.text for table in page.all("tbody") for row in table.all("tr")]

    garment = name_of(grown["Mira"].gifts[0])
    (mira,) = found("combatant", garment.upper())
    assert "Mira" in mira and garment in mira and len(found("combatant", "theo")) == 1
    (party,) = found("encounter", "fluffy")
    assert "Fluffy" in party and not found("encounter", "Nessie")
    address = f"/admin/encounters/encounter/{grown.party.pk}/change/"
    assert "Fluffy · Wolf" in parse(grown.client.get(address).content).text
    assert grown.client.post(address, {"album": "[]"}).status_code == 403
