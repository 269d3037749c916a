"""Files that come back to a library which has moved on."""

import codecs
import json

import pytest

from encounters.archive import differences
from encounters.models import Adventure, Creature, LibraryPower, MadeUpCondition
from tests.harness import scripts
from tests.harness.evening import Evening
from tests.harness.files import export, import_adventure, import_party, share
from tests.harness.forms import edit

WOLF = "Frostfang Wolf"


@pytest.fixture
def bog(db):
    """Another family's adventure, with a hazard that deals 2 and leaves heroes Soggy."""
    author = Evening(Ash={})
    mine = {"narrator": author.narrator}
    soggy = MadeUpCondition.objects.create(name="Soggy", lasts="turns", turns=2, **mine)
    does = {"shelf": "trap", "change": "damage", "amount": 2, "condition": soggy.key}
    mud = LibraryPower.objects.create(name="Mud", **does, **mine)
    scene = scripts.scene(author.party, "Bog", cues=[{"kind": "hazard", "power": mud.key}])
    content = share(author, scene.adventure)
    author.narrator.delete()
    return content


def hazard(evening):
    key = evening.game.adventures[-1].scenes[0].cues[0].power
    return LibraryPower.objects.get(narrator=evening.narrator, key=key)


@pytest.mark.parametrize("where", ["page", "admin"])
def test_a_power_whose_condition_is_gone_comes_back_as_itself(evening, where):
    hiccups = MadeUpCondition.objects.create(narrator=evening.narrator, name="Hiccups")
    edit(evening, "/library/powers/new/", name="Boo", cures=hiccups.key)
    evening.do("give", who="Mira", power=LibraryPower.objects.get().key)
    if where == "page":
        edit(evening, f"/library/conditions/{hiccups.pk}/", remove="1")
    else:
        evening.client.post(f"/admin/encounters/madeupcondition/{hiccups.pk}/delete/", {"post": 1})
    assert not MadeUpCondition.objects.exists()
    for _ in range(2):
        evening = import_party(evening, export(evening))
    assert LibraryPower.objects.count() == 1


def test_an_export_with_a_power_and_its_older_copy_comes_in(evening):
    power = LibraryPower.objects.create(narrator=evening.narrator, name="Boo", uses=1)
    first = export(evening)
    edit(evening, f"/library/powers/{power.pk}/", uses="2")
    import_party(evening, first)
    edit(evening, f"/library/powers/{power.pk}/", uses="1")
    both = export(evening)
    edit(evening, f"/library/powers/{power.pk}/", uses="3")
    for _ in range(2):
        import_party(evening, both)
    assert sorted(LibraryPower.objects.values_list("uses", flat=True)) == [1, 1, 3]


def test_a_crowd_with_the_wordiest_powers_comes_back_in(evening):
    mine = {"narrator": evening.narrator}
    conditions = MadeUpCondition.objects.bulk_create(
        MadeUpCondition(name=f"Odd {n}", for_child="ж" * 200, **mine) for n in range(40)
    )
    cures = [one.key for one in conditions]
    powers = [LibraryPower.objects.create(name=f"Cure {n}", cures=cures, **mine) for n in range(8)]
    keys = [one.key for one in powers]
    imp = Creature.objects.create(name="Imp", max_hp=1, dodge=1, powers=keys, **mine)
    evening.do("add_creature", creature=imp.pk, copies=30)
    evening.do("undo")
    content = export(evening)
    assert len(json.dumps(json.loads(content)["undo"], ensure_ascii=False).encode()) > (
        differences.LARGEST
    )
    assert export(import_party(evening, content)) == content


@pytest.mark.parametrize(
    "resave",
    [
        bytes,
        lambda content: codecs.BOM_UTF8 + content.replace(b"\n", b"\r\n"),
        lambda content: json.dumps(json.loads(content), sort_keys=True).encode("utf-16"),
    ],
)
def test_the_same_adventure_is_already_here_and_edits_survive(evening, bog, resave):
    assert "is ready" in import_adventure(evening, bog)
    edit(evening, f"/library/powers/{hazard(evening).pk}/", size="7")
    edit(evening, f"{evening.url}adventures/{Adventure.objects.get().pk}/", name="Our bog")
    for party in (evening, import_party(evening, export(evening))):
        before = export(party)
        assert "“Our bog” is already here" in import_adventure(party, resave(bog))
        assert export(party) == before and hazard(party).amount == 7


def test_one_from_an_older_release_or_from_this_party_is_known_by_what_it_holds(evening, bog):
    import_adventure(evening, bog)
    older = scripts.SHARED_BY_2_0.read_bytes()
    import_adventure(evening, older)
    ours = scripts.smudge(evening.party)
    Adventure.objects.update(fingerprint="")
    for content in (bog, older, share(evening, Adventure.objects.first()), share(evening, ours)):
        assert "already here" in import_adventure(evening, content)


def test_one_that_was_removed_comes_in_afresh_and_plays_as_its_file_says(evening, bog):
    for damage in (7, 9, 5):
        assert "is ready" in import_adventure(evening, bog)
        assert hazard(evening).amount == 2
        edit(evening, f"/library/powers/{hazard(evening).pk}/", size=damage)
        evening.client.post(f"{evening.url}adventures/{Adventure.objects.get().pk}/", {"remove": 1})
    assert sorted(LibraryPower.objects.values_list("amount", flat=True)) == [5, 7, 9]


def test_a_new_version_leaves_a_library_that_can_be_edited_and_exported(evening, bog):
    import_adventure(evening, bog)
    import_adventure(evening, bog.replace(b'"turns": 2', b'"turns": 3'))
    for soggy in MadeUpCondition.objects.all():
        assert edit(evening, f"/library/conditions/{soggy.pk}/", blocks="move").status_code == 302
    assert [one.turns for one in MadeUpCondition.objects.filter(blocks=["move"])] == [2, 3]
    content = export(evening)
    assert export(import_party(evening, content)) == content


def next_version(bog):
    """Soggy lasts longer, the mud is deeper, and there is more to read."""
    file = json.loads(bog)
    file["conditions"][0]["turns"] = file["powers"][0]["made_up"][0]["turns"] = 3
    file["powers"][0]["amount"] = 4
    file["adventure"]["scenes"][0] |= {"words": "Squelch.", "notes": "New notes"}
    file["adventure"]["scenes"].append({"key": "more", "name": "Dry land"})
    return json.dumps(file).encode()


def test_a_new_version_stands_beside_the_old_and_is_told_apart(evening, bog):
    for content in (bog, next_version(bog)):
        import_adventure(evening, content)
    assert [str(one) for one in Adventure.objects.all()][1] == "Prepared encounters (2)"
    soggies = MadeUpCondition.objects.order_by("pk").values_list("name", "turns")
    assert list(soggies) == [("Soggy", 2), ("Soggy (2)", 3)]
    assert "already here" in import_adventure(evening, next_version(bog))


@pytest.mark.parametrize("moved_house", [False, True])
def test_a_new_version_replaces_the_old_but_for_the_familys_edits(evening, bog, moved_house):
    import_adventure(evening, bog)
    scene = evening.game.adventures[0].scenes[0]
    edit(evening, f"{evening.url}prepared/{scene.key}/", notes="Our notes")
    edit(evening, f"/library/powers/{hazard(evening).pk}/", size="7")
    evening.do("begin_scene", scene=scene.key)
    if moved_house:
        evening = import_party(Evening(Pip={}), export(evening))

    assert "is up to date" in import_adventure(evening, next_version(bog), earlier="replace")
    ((now, more),) = [one.scenes for one in evening.game.adventures]
    assert (now.words, now.notes, more.name) == ("Squelch.", "Our notes", "Dry land")
    assert evening.game.table.scene == now.key
    soggy = MadeUpCondition.objects.get(narrator=evening.narrator)
    assert (soggy.name, soggy.turns, hazard(evening).amount) == ("Soggy", 3, 7)
    assert "already here" in import_adventure(evening, next_version(bog), earlier="replace")

    import_adventure(evening, bog, earlier="replace")
    ((again,),) = [one.scenes for one in evening.game.adventures]
    assert (again.words, again.notes, hazard(evening).amount) == ("", "Our notes", 7)


def test_another_familys_prepared_encounters_replace_nothing(evening, bog):
    cousin = Evening(Pip={})
    import_adventure(evening, bog)
    theirs = share(cousin, scripts.scene(cousin.party, "Attic").adventure)
    assert "is ready" in import_adventure(evening, theirs, earlier="replace")
    assert [one.scenes[0].name for one in evening.game.adventures] == ["Bog", "Attic"]


def test_replacing_leaves_the_conditions_that_another_party_plays_with(evening, bog):
    other = import_party(evening, export(evening))
    for party in (evening, other):
        import_adventure(party, bog)
    import_adventure(evening, next_version(bog), earlier="replace")
    lasts = [
        MadeUpCondition.objects.get(key=hazard(party).condition).turns for party in (evening, other)
    ]
    assert lasts == [3, 2]


def test_an_import_leaves_another_partys_cast_following_the_library(evening):
    cousin = Evening(Pip={})
    for house in (evening, cousin):
        wolf = house.narrator.creature_set.get(name=WOLF)
        scripts.scene(house.party, "Pass", cast=[wolf.sheet() | {"follows": wolf}])
    edit(cousin, f"/library/{wolf.pk}/", max_hp="30")
    ours, before = evening.narrator.creature_set.get(name=WOLF), export(evening)
    arrived = import_party(evening, export(cousin))
    assert json.loads(export(evening))["adventures"] == json.loads(before)["adventures"]
    edit(evening, f"/library/{ours.pk}/", dodge="17")
    casts = [one.party.adventures.get().scenes.get().cast.get() for one in (evening, arrived)]
    assert [(one.max_hp, one.dodge) for one in casts] == [(14, 17), (30, 12)]
