"""The storybook as a picture book."""

import re

from encounters.models import Retelling
from encounters.play import store
from encounters.storybook import chapters, contents
from encounters.storybook.pages import ON_ITS_PAGE
from tests.harness import scripts
from tests.harness.forms import edit, filled_in
from tests.harness.nights import stop_until_tomorrow


def book(evening):
    nights = contents.game_nights(evening.party.pk)
    return chapters.chapter(evening.party.pk, nights, len(nights))


def words(page):
    return [line.words for line in page.standing]


def told(evening):
    return [line for page in book(evening).pages for line in words(page)]


def page_with(evening, line):
    return next(page for page in book(evening).pages if line in words(page))


def spot_of(evening, told):
    line = next(one for one in page_with(evening, told).lines if one.words == told)
    return f"reword-{line.number}-{line.place_in_entry}"


def retell(evening, **fields):
    return edit(evening, f"{evening.url}storybook/1/edit/", **fields)


def play(evening):
    cues = [{"kind": "question", "words": "Why?"}, {"kind": "roll", "words": "{hero} flew."}]
    cast = [{"name": "Gran", "picture": "granny", "friend": True}]
    told = {"words": "Once.", "quest": "Find the kite.", "chapter": "Up and Away"}
    scene = scripts.scene(
        evening.party, "The hill", kind="story", place="peaks", cast=cast, cues=cues, **told
    )
    question, roll = scene.cues.all()
    evening.do("begin_scene", scene=scene.key)
    evening.do("cue", cue=question.key, who="Mira", words="Because!")
    evening.do("cue", cue=roll.key)
    evening.answer("Mira", die=15)
    evening.answer("Theo", die=2)
    evening.do("go_to", place="cave")
    evening.do("new_creature", called="Bat", hp=9, corrupted=1)
    evening.do("start")
    evening.do("attack", who="Mira", target="Bat", die=20)
    evening.do("apply", who="Mira", condition="frozen", turns=3)
    evening.do("next_turn")
    evening.do("befriend", who="Theo", target="Bat", die=3)


def test_each_scene_has_its_place_and_a_few_lines_a_page_with_a_moment_for_every_hero(evening):
    play(evening)
    chapter = book(evening)
    assert chapter.title == "Up and Away"
    assert [(page.title, page.place, words(page)) for page in chapter.pages[1:]] == [
        ("The hill", "peaks", ["Once.", "“Because!” said Mira."]),
        ("", "peaks", ["Mira flew.", "Theo heaved and heaved, but it was just too much."]),
        (
            "",
            "cave",
            [
                "The friends met Bat.",
                "Mira sprang at Bat with a leap so splendid that everybody had to clap.",
                "Crackle! Ice crept right up to Mira's knees.",
                "Theo tried to make friends, but Bat was not ready yet.",
            ],
        ),
    ]


def test_an_added_line_stays_on_its_page_and_one_from_2_0_at_the_foot_of_its_scene(evening):
    play(evening)
    first = page_with(evening, "Once.").number
    Retelling.objects.create(party=evening.party, kind="add", number=first, index=1, words="Old.")
    retell(evening, **{f"new-{first}-0": "New."})
    assert [words(page)[-1] for page in book(evening).pages[1:3]] == ["New.", "Old."]


def test_a_scenes_title_moves_on_when_its_first_page_is_left_out(evening):
    play(evening)
    for line in ("Once.", "“Because!” said Mira."):
        retell(evening, leave_out=spot_of(evening, line))
    assert page_with(evening, "Mira flew.").title == "The hill"


def test_the_narrator_rewords_drops_adds_and_titles_and_the_recap_follows(evening):
    play(evening)
    evening.do("pause")
    hill = book(evening).pages[1]
    said, flew = spot_of(evening, "“Because!” said Mira."), spot_of(evening, "Mira flew.")
    changes = {said: "Mira had her reasons.", f"new-{hill.number}-0": "It rained."}
    retell(evening, **changes, leave_out=flew, **{"title-1-0": "Kites"})
    chapter = book(evening)
    assert (chapter.title, words(chapter.pages[1])[1:]) == (
        "Kites",
        ["Mira had her reasons.", "It rained."],
    )
    recap = evening.page(evening.tv(), "table/").one(id="recap").text
    assert all(part in recap for part in ("Find the kite.", "The hill", "Mira had her reasons."))
    assert "flew" not in recap

    too_long = retell(evening, **{"title-1-0": "Kites " * 20, said: "Later"}).content.decode()
    assert "60 letters" in too_long and "Kites " * 19 in too_long and "Later" in too_long
    retell(evening, put_back=flew)
    assert "Mira flew." in told(evening)
    assert len(store.retold(evening.party.pk)) == 3


def test_a_line_that_was_added_or_reworded_and_left_out_comes_back_as_it_was(evening):
    play(evening)
    hill = book(evening).pages[1]
    said, added = "reword-{}-{}".format(*hill.lines[1][:2]), f"add-{hill.number}-{ON_ITS_PAGE + 1}"
    page = filled_in(evening.client.get(f"{evening.url}storybook/1/edit/"))
    for spelling in ("It raned.", "It rained."):
        changes = {said: "She had reasons.", f"new-{hill.number}-0": spelling}
        evening.client.post(f"{evening.url}storybook/1/edit/", page | changes)
    before = words(book(evening).pages[1])
    for line in (said, added):
        retell(evening, leave_out=line)
    assert words(book(evening).pages[1]) == [before[0], *before[2:-1]]
    for line in (said, added):
        retell(evening, put_back=line)
    assert words(book(evening).pages[1]) == before and before[-1] == "It rained."


def test_a_reworded_line_outlasts_what_happens_next(evening):
    play(evening)
    evening.do("describe", who="Mira", condition=evening["Mira"].conditions[0].key, look="Blue")
    lines = [line for page in book(evening).pages for line in page.lines]
    tried, look = (f"reword-{n}-{at}" for n, at, *_ in lines[-2:])
    retell(evening, **{tried: "Theo waved.", look: "Mira was blue."})
    for _ in range(3):
        evening.do("next_turn")
    evening.do("befriend", who="Theo", target="Bat", die=19)
    evening.do("describe", who="Mira", condition=evening["Mira"].conditions[0].key, look="Icy")
    assert {"Theo waved.", "Mira was blue."} <= set(told(evening))


def test_the_storybook_is_the_whole_book(evening):
    for idea in ("Dig", "Fly"):
        evening.do("idea", who="Mira")
        evening.do("yes_and", question=evening.game.table.questions[0].key, called=idea)
        stop_until_tomorrow(evening)
    assert re.search("Chapter 1.*Dig.*Chapter 2.*Fly", evening.page(None, "storybook/").text, re.S)
