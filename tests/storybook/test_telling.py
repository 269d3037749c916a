"""The book is true, tells each thing once, and leaves no child out."""

import pytest

from encounters.models import Creature
from encounters.rules.events import Event, Kind, Mention, Rolled, Topic
from encounters.storybook import moments
from encounters.storybook.lines import Line
from tests.harness import gifting, scripts
from tests.harness.evening import Evening
from tests.harness.nights import stop_until_tomorrow

from .test_pages import book, retell, told, words

TOAST = {"kind": "roll", "words": "{hero} toasted one.", "miss": "A bat took {hero}'s."}


@pytest.fixture
def three(db):
    evening = Evening(Mira={}, Theo={}, Ash={})
    evening.party.adventures.create(name="Ours")
    return evening


def begin(evening, name="The fire", **script):
    scene = scripts.scene(evening.party, name, **{"kind": "story", "words": "Once."} | script)
    evening.do("begin_scene", scene=scene.key)
    return scene, *scene.cues.all()


def everyone_rolls(evening, cue, **dice):
    evening.do("cue", cue=cue.key)
    for name, die in dice.items():
        evening.answer(name, die=die)


def last_time(evening):
    stop_until_tomorrow(evening)
    return [
        " ".join(line.text.split()) for line in evening.page(path="recap/").one("main").all("li")
    ]


@pytest.mark.parametrize("kind", [kind for kind in Kind if kind is not Kind.SENTENCE])
def test_whatever_is_worth_a_line_has_words(kind):
    mira, stuck = Mention("m", "Mira", "fox", "red", False), Topic("stuck", "", "")
    event = Event(kind, who=mira, by=mira, condition=stuck, typed="Boo", roll=Rolled("check", True))
    line = Line(1, 0, event)
    assert not moments.is_worth_telling(event) or (line.words and line.words_alone)


@pytest.mark.parametrize(
    ("dice", "lines"),
    [
        ((15, 15, 15), ["Mira toasted one.", "Theo and Ash did just the same."]),
        ((15, 2, 15), ["Mira toasted one.", "Ash did just the same.", "A bat took Theo's."]),
        ((2, 2, 2), ["A bat took Mira's.", "The very same thing happened to Theo and Ash."]),
    ],
)
def test_three_who_do_the_same_are_all_told_in_one_telling(three, dice, lines):
    _, toast = begin(three, cues=[TOAST])
    for _ in range(2):
        everyone_rolls(three, toast, **dict(zip(("Mira", "Theo", "Ash"), dice, strict=True)))
    assert told(three) == ["Once.", *lines]
    assert last_time(three)[1:-1] == lines


def test_leaving_out_the_first_of_three_leaves_nothing_dangling(three):
    _, toast = begin(three, cues=[TOAST])
    everyone_rolls(three, toast, Mira=15, Theo=15, Ash=15)
    retell(three, leave_out="reword-{}-{}".format(*book(three).pages[0].lines[1][:2]))
    assert told(three) == ["Once.", "Theo toasted one.", "Ash did just the same."]


def test_three_who_miss_a_roll_with_no_words_share_a_sentence(three):
    _, bare = begin(three, cues=[{"kind": "roll"}])
    everyone_rolls(three, bare, Mira=2, Theo=2, Ash=2)
    assert told(three)[1:] == [
        "Mira heaved and heaved, but it was just too much.",
        "Theo and Ash tried just as hard.",
    ]


def test_a_passage_read_twice_and_a_scene_begun_again_are_told_once(three):
    scene, hoot = begin(three, cast=[{"name": "Bat"}], cues=[{"kind": "words", "words": "Hoot."}])
    for _ in range(2):
        three.do("cue", cue=hoot.key)
        three.do("cue", cue=hoot.key)
        three.do("damage", who="Bat", amount=9)
        three.do("begin_scene", scene=scene.key)
    (page,) = book(three).pages
    assert words(page) == ["Once.", "Hoot.", "At last Bat had had enough, and calmed down."]
    assert len(page.tableau.opposite) == 1
    begin(three, "The wood", words="Trees.")
    three.do("begin_scene", scene=scene.key)
    assert told(three).count("Once.") == 1


def test_a_track_took_everyone_only_if_it_did(three):
    _, toast = begin(three, kind="challenge", steps=3, cues=[TOAST])
    three.do("fill_track", filled=3)
    assert told(three) == ["Once.", "And at last, it was done!"]
    three.do("fill_track", filled=0)
    assert told(three) == ["Once."]
    everyone_rolls(three, toast, Mira=15, Theo=15, Ash=15)
    assert told(three)[-1] == "And so, all together, they did it."


def test_a_scrape_a_choice_and_a_tired_companion_are_told(three):
    picks = [{"kind": "pick", "label": label} for label in ("Left", "Right")]
    cast = [{"name": "Snowy", "friend": True}]
    _, toast, *picks = begin(three, kind="challenge", slips=1, cast=cast, cues=[TOAST, *picks])
    for pick in picks:
        three.do("cue", cue=pick.key)
    everyone_rolls(three, toast, Mira=2)
    three.do("damage", who="Snowy", amount=9)
    assert told(three)[1:] == [
        "The friends put their heads together. “Right!” they decided.",
        "A bat took Mira's.",
        "Nothing went quite to plan, but somehow it all worked out.",
        "Snowy was all tired out, and curled up for a nap.",
    ]


def test_a_tale_that_has_ended_does_not_go_on(three):
    ask = {"kind": "question", "words": "{hero}, what is the boat called?"}
    _, ask = begin(three, cues=[ask])
    three.do("cue", cue=ask.key, who="Mira", words="Pickle")
    closing = {"kind": "ending", "words": "Bye.", "recalls": ask.key, "recalled": "Bye, {answer}."}
    _, end = begin(three, "Home", words="Home.", cues=[closing])
    three.do("correct", who="Mira", number="hope", value=0)
    three.do("cue", cue=end.key)
    three.do("give", who="Theo", power="honey_cake")
    assert told(three)[-2:] == ["Theo was given a honey cake to keep.", "Bye, “Pickle”."]
    assert "hope" not in " ".join(told(three))
    for path in ("storybook/", "storybook/1/"):
        page = " ".join(three.page(path=path).one("main").text.split())
        assert "Mira, what is the boat called?" in page and page.endswith("The End")
    assert last_time(three)[-1] == "And that was the end of that tale."

    three.do("new_creature", called="Bat", hp=3)
    three.do("damage", who="Bat", amount=3)
    assert "The end, for now." in three.page(path="storybook/").text


def test_two_tales_in_one_night_both_show_their_titles(three):
    for title in ("Kites", "Boats"):
        begin(three, f"About {title}", chapter=title)
        three.do("end_tale")
    headings = [one.text.strip() for one in three.page(path="storybook/1/").one("main").all("h2")]
    assert headings == ["Chapter 1: Kites", "Boats"] and told(three) == ["Once.", "Once."]
    stop_until_tomorrow(three)
    begin(three, "Later")
    listed = three.page(path="storybook/").one(id="contents").text
    assert "Chapter 1: Kites" in listed and "Chapter 1: Boats" in listed


def test_last_time_has_a_line_for_each_child_that_makes_sense_alone(three):
    for name in ("Bo", "Cy"):
        three.add_hero(name)
    questions = [{"kind": "question", "words": f"What is boat {n} called?"} for n in range(5)]
    _, creak, *questions = begin(three, cues=[{"kind": "roll", "words": "It creaked."}, *questions])
    three.do("cue", cue=creak.key, who="Theo")
    three.answer("Theo", die=20)
    three.do("apply", who="Ash", condition="stuck")
    three.do("describe", who="Ash", condition=three["Ash"].conditions[0].key, look="Jam")
    for question in questions:
        three.do("cue", cue=question.key, who="Mira", words="Pickle")
    assert last_time(three)[1:-1] == [
        "Theo had a go. It creaked.",
        "Splat! Ash couldn't move a paw. And what did that look like? “Jam,” said Ash.",
        "What is boat 3 called? “Pickle,” said Mira.",
        "What is boat 4 called? “Pickle,” said Mira.",
        "Bo and Cy were there, every step of the way.",
    ]


def test_our_creatures_have_their_articles_unless_a_number_names_them(three):
    for name, copies in (("Marsh Siren", 1), ("Honey Hopper", 2)):
        three.do("add_creature", creature=Creature.objects.get(name=name).pk, copies=copies)
    three.do("start")
    assert told(three)[0] == "The friends met the Marsh Siren, Honey Hopper 1 and Honey Hopper 2."


def test_last_time_names_the_child_who_lifted_a_shadow(three):
    three.do("new_creature", called="Bat", hp=3, corrupted=1)
    for name in ("Mira", "Theo"):
        three.do("befriend", who=name, target="Bat", die=15)
    assert "Theo reached out a paw. The last of the shadow peeled" in " ".join(last_time(three))


def test_last_time_tells_what_the_children_did_before_what_they_were_given(three):
    three.add_hero("Bo")
    _, toast = begin(three, cues=[TOAST])
    everyone_rolls(three, toast, Mira=15, Theo=2)
    three.do("end_tale")
    for name in ("Mira", "Theo", "Ash", "Bo"):
        gifting.pick(three, name, "wear")
    mira, theo, ash, bo = last_time(three)[1:-1]
    assert (mira, theo) == ("Mira toasted one.", "A bat took Theo's.")
    assert ash.startswith("Ash ") and bo.startswith("Bo ")
