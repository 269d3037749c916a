"""The creature library and prepared encounters."""

from encounters import limits
from encounters.models import Creature, Scene
from encounters.wording.stored import story
from tests.harness.evening import Evening
from tests.harness.forms import edit
from tests.harness.markup import parse
from tests.harness.panels import with_panels


def test_the_library_starts_with_the_books_creatures_as_suggestions(evening):
    wolf = Creature.objects.get(name="Frostfang Wolf")
    assert evening.client.get("/library/").content.count(b"(suggested)") == 8
    edit(evening, f"/library/{wolf.pk}/", max_hp="30")
    assert evening.client.get("/library/").content.count(b"(suggested)") == 7
    evening.do("add_creature", creature=wolf.pk, copies=2)
    evening.do("trick", user="Frostfang Wolf 2", has="Ice Breath", who=["Mira", "Theo"])
    ice = evening["Theo"].conditions[0]
    assert (evening["Frostfang Wolf 1"].hp, ice.kind, ice.turns, story(ice.cause)) == (
        30,
        "frozen",
        2,
        "Ice Breath",
    )


def prepare(evening):
    fox = Creature.objects.get(name="Shadow Fox")
    url = edit(
        evening, f"{evening.url}prepared/new/", name="Ambush", notes="Wait for dusk", add=fox.pk
    )["Location"]
    url = url.removesuffix("#cast")
    row = f"cast-{Scene.objects.get().cast.get().key}"
    edit(
        evening,
        url,
        **{
            f"{row}-name": "Whisper",
            f"{row}-hidden": "on",
            "cast-new-name": "Imp",
            "cast-new-copies": "2",
        },
    )
    fox.delete()
    return Scene.objects.get()


def test_a_prepared_encounter_keeps_its_settings_and_can_be_played_again(evening):
    plan = prepare(evening)
    evening.do("end_scene")
    for _ in range(2):
        evening.do("start_prepared", scene=plan.key)
        state = evening.game.table
        assert [(one.name, one.hidden, len(one.holdings)) for one in state.creatures] == [
            ("Imp 1", False, 0),
            ("Imp 2", False, 0),
            ("Whisper", True, 2),
        ]
        assert state.in_encounter and "Wait for dusk" in evening.page().text
        evening.do("end_scene")


def test_preparing_leaves_the_encounter_under_way_alone(evening):
    evening.do("start")
    evening.do("damage", who="Mira", amount=12)
    before = evening.game
    prepare(evening)
    assert (evening.game.table, evening.game.undo) == (before.table, before.undo)


def undo_on(evening, response):
    """Tap the first Undo on the page that a removal led to."""
    page = parse(evening.client.get(response["Location"]).content)
    button = page.one("details", open=True).all("button")[0]
    return evening.client.post(response["Location"], {"bring_back": button.attrs["value"]})


def test_removing_an_encounter_can_be_undone(evening):
    plan = prepare(evening)
    before = evening.game.adventures
    removed = edit(evening, f"{evening.url}prepared/{plan.key}/", remove="1")
    assert evening.post("start_prepared", scene=plan.key).status_code == 422
    undo_on(evening, removed)
    assert evening.game.adventures == before


def test_removing_a_creature_can_be_undone_by_its_narrator_while_there_is_room(
    evening, monkeypatch
):
    wolf, before = Creature.objects.get(name="Frostfang Wolf"), evening.game.library
    removed = edit(evening, f"/library/{wolf.pk}/", remove="1")
    undo_on(evening, removed)
    assert evening.game.library == before

    edit(evening, f"/library/{wolf.pk}/", remove="1")
    Evening().client.post("/library/", {"bring_back": wolf.pk})
    monkeypatch.setattr(limits, "LIBRARY", 7)
    full = evening.client.post("/library/", {"bring_back": wolf.pk}, follow=True)
    assert b"room for 7 creatures" in full.content and len(evening.game.library) == 7


def test_only_the_latest_removals_are_kept(evening, monkeypatch):
    monkeypatch.setattr(limits, "REMOVED", 2)
    gone = list(Creature.objects.all()[:3])
    for creature in gone:
        edit(evening, f"/library/{creature.pk}/", remove="1")
    assert list(Creature.removed(narrator=evening.narrator)) == gone[:0:-1]


def test_a_second_scene_needs_its_own_name(evening):
    for _ in range(2):
        again = edit(evening, f"{evening.url}prepared/new/", name="Ambush", notes="At dusk")
    assert Scene.objects.count() == 1
    assert b"already has a scene" in again.content and b"At dusk" in again.content


def test_every_page_on_the_way_leads_back_to_the_party_that_it_was_opened_from(evening):
    Evening(evening.narrator, Pip={}).do("start")
    links = {a.attrs["href"] for a in with_panels(evening).all("a")}
    seen, to_visit = set(), {link for link in links if link.startswith("/")}
    while to_visit:
        seen.add(link := to_visit.pop())
        page = parse(evening.client.get(link).content)
        assert page.one("nav", aria_label="Site").all("a")[0].attrs["href"] == evening.url, link
        onward = {a.attrs["href"] for a in page.all("a")} - seen
        to_visit |= {one for one in onward if one.startswith(("/library", "/rules", "/parties"))}
    assert any(link.startswith("/rules/cards/") for link in seen)
    saved = edit(evening, f"/library/new/?party={evening.party.pk}", name="Gloop")
    assert saved["Location"] == f"/library/?party={evening.party.pk}"
