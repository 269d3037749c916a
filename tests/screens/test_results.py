"""How it went, as a child's tablet and the TV tell it."""

import pytest

from encounters import play
from encounters.rules.rolling import rolls
from encounters.rules.table import Stakes
from tests.harness import scripts
from tests.harness.evening import Evening
from tests.harness.panels import panel


@pytest.fixture
def evening(db):
    evening = Evening(
        Theo={"picture": "bear"},
        Pip={"in_pictures": True, "picture": "owl"},
        Ash={"picture": "cat"},
    )
    evening.do("new_creature", called="Wolf", hp=37)
    return evening


def words(node):
    return " ".join(node.text.split())


def drawn(node):
    return [use.attrs["href"].partition("-")[2] for use in node.all("use", href=True)]


def marks(node):
    return tuple([name for name in drawn(node) if name.startswith("twin-")])


def cards(page):
    return {
        words(card): "disabled" not in card.attrs for card in page.one(id="stage").all("button")
    }


@pytest.mark.parametrize(("die", "verdict"), [(15, "Yes!"), (16, "Not yet")])
def test_a_roll_for_a_creature_that_resists_has_one_verdict(evening, die, verdict):
    theo = evening.child("Theo")
    evening.do("give", who="Theo", power="dream_puff")
    evening.do("apply", who="Wolf", condition="inspired")
    evening.do("use", who="Theo", has="Dream Puff", target="Wolf")
    asked = words(evening.page(theo, "hero/").one(id="stage").one("form"))
    assert "It works with 15 or less" in asked
    assert "or more" not in asked and "Inspired" not in asked
    evening.answer("Wolf", die=die)
    page = evening.page(theo, "hero/")
    told = " ".join([words(page.one(id=name)) for name in ("said", "story")])
    told += words(evening.page(evening.tv(), "table/").one(id="latest"))
    assert [one for one in ("Yes!", "Not yet", "Not this time") if one in told] == [verdict]
    assert f"{die} + 0 = {die}" in told


@pytest.mark.parametrize("do", ["befriend", "attack"])
def test_a_miss_looks_like_one_and_a_pass_borrows_no_picture(evening, do):
    pip, seen = evening.child("Pip"), {}
    for die in (1, 20):
        evening.do(do, who="Pip", target="Wolf", die=die)
        seen[die] = drawn(evening.page(pip, "hero/").one(id="said"))
        evening.do("undo")
    assert (seen[1][0], seen[20][0]) == ("miss", "yes")
    assert not {"hug", "cheer", "book"} & {*seen[1], *seen[20]}
    assert not {"kind-heart", "attack"} & set(seen[1])


def test_what_happens_to_everyone_shows_each_child_their_own_face(evening):
    pip = evening.child("Pip")
    for do, fields in (("give", {"power": "honey_cake"}), ("damage", {"amount": 2})):
        evening.do(do, who=["Theo", "Pip", "Ash"], **fields)
        said = evening.page(pip, "hero/").one(id="said")
        assert "owl" in drawn(said) and "bear" not in drawn(said) and "Pip" in said.text


def test_a_card_of_powers_is_lit_only_while_one_can_be_played(evening):
    pip = evening.child("Pip")
    evening.do("give", who="Pip", power="dream_puff")
    assert cards(evening.page(pip, "hero/"))["Powers and things"]
    evening.do("befriend", who="Pip", target="Wolf", die=1)
    assert cards(evening.page(pip, "hero/"))["Powers and things Next turn"] is False
    evening.do("give", who="Pip", power="gem")
    hand = cards(evening.page(pip, "hero/"))
    assert hand["My backpack"] and "Powers and things" not in hand


def test_a_companion_is_named_by_a_picture(evening):
    pip = evening.child("Pip")
    evening.do("adopt", who="Wolf", target="Pip")
    naming = panel(evening, f"name-{evening['Wolf'].key}", pip, "hero/")
    choices = naming.all("button", name="called")
    assert not naming.all("input") and len({tuple(drawn(one)) for one in choices}) == 6
    evening.child_post(pip, "name", who="Wolf", called=choices[0].attrs["value"])
    assert evening[words(choices[0])].companion


def test_any_two_who_share_a_drawing_differ_by_a_mark(evening):
    pip = evening.child("Pip")
    assert not marks(evening.page(pip, "hero/").one(id="creatures"))
    evening.do("new_creature", called="Lurker", hp=3, hidden=1)
    assert not marks(evening.page(pip, "hero/").one(id="creatures"))
    evening.do("new_creature", called="Buzz", hp=3)
    evening.do("new_creature", called="Imp", hp=3, copies=8)
    evening.do("new_creature", called="Elf", hp=3, copies=2)
    evening.add_hero("Bo", picture="bear")
    page = evening.page(pip, "hero/")
    foes = {one.attrs["aria-label"]: marks(one) for one in page.one(id="creatures").all("article")}
    assert len(set(foes.values())) == 12 and all(foes.values())
    bears = [marks(page.one("article", aria_label=name)) for name in ("Theo", "Bo")]
    assert all(bears) and bears[0] != bears[1]

    evening.do("befriend", who="Pip", target="Buzz", die=20)
    assert marks(evening.page(pip, "hero/").one(id="said")) == foes["Buzz"]
    evening.do("start", order=[one.name for one in evening.game.table.present[::-1]])
    evening.do("next_turn", to="Pip")
    aim = evening.page(pip, "hero/").one(id=f"panel-befriend-{evening['Pip'].key}")
    rows = {words(row): row for row in aim.all("label")}
    assert {name: marks(row) for name, row in rows.items()} == foes
    assert {"kind-heart", "charmed"} <= set(drawn(rows["Buzz"])) - set(drawn(rows["Wolf"]))


def test_a_long_story_of_anothers_move_is_told_by_its_main_point(evening):
    theo = evening.child("Theo")
    evening.do("damage", who=["Pip", "Theo", "Ash"], amount=99)
    said = words(evening.page(theo, "hero/").one(id="said"))
    assert said == "Theo takes 99 damage."


def test_the_tv_cheers_a_win_while_a_riddle_shows_until_something_else_is_put_up(evening):
    tv = evening.tv()

    def up():
        return words(evening.page(tv, "table/").one(id="notes"))

    evening.do("riddle", words="What has keys?")
    evening.do("win_over", who="Wolf")
    assert "Hooray!" in up() and "What has keys?" in up()
    evening.do("read_out", words="The wolf wags.")
    assert up() == "The wolf wags."


def test_a_tired_companions_player_sees_its_hp_and_hears_how_it_gets_up(evening):
    pip, theo, tv = evening.child("Pip"), evening.child("Theo"), evening.tv()
    evening.do("adopt", who="Wolf", target="Pip")

    def hp(client):
        cards = evening.page(client, "hero/").all("article", aria_label="Wolf")
        return [one.attrs["aria-valuenow"] for card in cards for one in card.all(aria_label="HP")]

    evening.do("damage", who="Wolf", amount=7)
    assert (set(hp(pip)), hp(theo)) == ({"30"}, [])
    evening.do("damage", who="Wolf", amount=30)
    page, table = evening.page(pip, "hero/"), evening.page(tv, "table/")
    assert set(hp(pip)) == {"0"} and "Give me a name" not in page.text
    for part in (page.one(id="stage"), page.one(id=f"voice-{evening['Pip'].key}")):
        assert "Wolf is tired out." in part.text and "gets up again" in part.text
    assert table.one(id="latest").attrs["data-cue"] == "hush"
    assert "tired out" in table.one("article", aria_label="Wolf").text
    evening.do("heal", who="Wolf", amount=1)
    assert "tired out" not in evening.page(pip, "hero/").text


def test_a_hero_who_tags_along_is_told_so_and_asked_for_nothing(evening):
    pip = evening.child("Pip")
    evening.do("tag_along", who="Pip")
    page = evening.page(pip, "hero/")
    for name in ("banner", "voice"):
        assert "You are tagging along" in page.one(id=name).text
    assert "tagging" in drawn(page.one(id="stage")) and "Attack" not in cards(page)
    on_tv = evening.page(evening.tv(), "table/").one("article", aria_label="Pip")
    assert "Tagging along" in on_tv.text
    evening.do("come_back", who="Pip")
    assert cards(evening.page(pip, "hero/"))["Attack"]


@pytest.mark.parametrize(("passed", "told"), [(True, "Pip soars."), (False, "Pip lands in jam.")])
def test_the_roller_and_the_tv_get_the_storys_words_whatever_else_happens(evening, passed, told):
    pip = evening.child("Pip")
    evening.do("challenge", steps=2)
    evening.do("fill_track", filled=1)
    stakes, key = Stakes(miss="{hero} lands in jam.", mishap="gloom"), evening["Pip"].key
    script = {"triumph": "{hero} soars.", "for_track": True, "stakes": stakes}
    with play.playing(evening.party.pk) as session:
        session.move(lambda table: rolls.ask(table, [table.get(key)], "swift", 12, **script))
    evening.answer("Pip", die=20 if passed else 1)
    page = evening.page(pip, "hero/")
    assert told in page.one(id="said").text and told in page.one(id="voice").text
    assert told in evening.page(evening.tv(), "table/").one(id="latest").children[-1].text


def test_the_end_stays_up_and_is_not_cheered_over(evening):
    scripts.smudge(evening.party)
    evening.do("begin_scene", scene=evening.game.adventures[-1].scenes[0].key)
    evening.do("apply", who="Pip", condition="frozen")
    evening.do("end_tale")
    table = evening.page(evening.tv(), "table/")
    assert [words(beat) for beat in table.one(id="latest").children] == [
        "The End",
        "The tale ends, and everyone has a Long Rest.",
    ]
    evening.do("new_creature", called="Imp", hp=3)
    evening.do("win_over", who="Imp")
    for viewer in ((evening.tv(), "table/"), (evening.child("Pip"), "hero/")):
        assert words(evening.page(*viewer).one(id="notes")) == "The End"
