"""The storybook as a picture book."""

import re

from encounters.play import store
from encounters.storybook import chapters, contents
from tests.harness import scripts
from tests.harness.forms import edit, filled_in
from tests.harness.nights import stop_until_tomorrow


def book(evening):
    nights = contents.game_nights(evening.party.pk)
    return chapters.chapter(evening.party.pk, nights, len(nights))


def words(page):
    return [line.words for line in page.standing]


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


def test_a_page_for_each_scene_has_its_place_its_cast_and_a_moment_for_every_hero(evening):
    play(evening)
    evening.party.heroes.filter(name="Mira").update(picture="frog")
    chapter = book(evening)
    _, hill, cave = chapter.pages
    assert (chapter.title, hill.title, hill.place, cave.place) == (
        "Up and Away",
        "The hill",
        "peaks",
        "cave",
    )
    assert [face.picture for face in (*hill.heroes, *hill.creatures)] == ["fox", "fox", "granny"]
    assert cave.creatures[-1].shadowy
    assert words(hill) == [
        "Once.",
        "“Because!” said Mira.",
        "Mira flew.",
        "Theo tried very hard, and that counts too.",
    ]
    assert (
        "a leap so splendid" in words(cave)[1] and "Theo tried to make friends" in words(cave)[-1]
    )
    assert not re.search(r"\d|\bturns?\b|DC", " ".join(words(hill) + words(cave)))


def test_the_narrator_rewords_drops_adds_and_titles_and_the_recap_follows(evening):
    play(evening)
    evening.do("pause")
    hill = book(evening).pages[1]
    said, flew = (f"reword-{n}-{at}" for n, at, *_ in hill.lines[1:3])
    changes = {said: "Mira had her reasons.", f"new-{hill.number}-0": "It rained."}
    retell(evening, **changes, leave_out=flew, **{"title-1-0": "Kites"})
    chapter = book(evening)
    assert (chapter.title, words(chapter.pages[1])[1::2]) == (
        "Kites",
        ["Mira had her reasons.", "It rained."],
    )
    recap = evening.page(evening.tv(), "table/").one(id="recap").text
    assert all(part in recap for part in ("Find the kite.", "The hill", "Mira had her reasons."))
    assert "flew" not in recap

    too_long = retell(evening, **{"title-1-0": "Kites " * 20, said: "Later"}).content.decode()
    assert "60 letters" in too_long and "Kites " * 19 in too_long and "Later" in too_long
    retell(evening, put_back=flew)
    assert "Mira flew." in words(book(evening).pages[1])
    assert len(store.retold(evening.party.pk)) == 3


def test_a_line_that_was_added_or_reworded_and_left_out_comes_back_as_it_was(evening):
    play(evening)
    hill = book(evening).pages[1]
    said, added = "reword-{}-{}".format(*hill.lines[1][:2]), f"add-{hill.number}-1"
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
    lines = book(evening).pages[2].lines
    tried, look = (f"reword-{n}-{at}" for n, at, *_ in lines[-2:])
    retell(evening, **{tried: "Theo waved.", look: "Mira was blue."})
    for _ in range(3):
        evening.do("next_turn")
    evening.do("befriend", who="Theo", target="Bat", die=19)
    evening.do("describe", who="Mira", condition=evening["Mira"].conditions[0].key, look="Icy")
    assert {"Theo waved.", "Mira was blue."} <= set(words(book(evening).pages[2]))


def test_the_storybook_is_the_whole_book(evening):
    for idea in ("Dig", "Fly"):
        evening.do("idea", who="Mira")
        evening.do("yes_and", question=evening.game.table.questions[0].key, called=idea)
        stop_until_tomorrow(evening)
    assert re.search("Chapter 1.*Dig.*Chapter 2.*Fly", evening.page(None, "storybook/").text, re.S)
