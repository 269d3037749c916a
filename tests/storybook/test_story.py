"""The book reads as a story: each deed is told, with what led to it."""

import pytest

from encounters.models import Retelling
from encounters.rules.events import Event, Kind, Mention
from encounters.rules.growing.wardrobe import WARDROBE
from encounters.rules.powers.book_powers import POWERS
from encounters.wording import deeds, presents, story
from tests.harness import scripts

from .test_pages import book, told


def test_every_power_thing_and_garment_of_ours_has_its_words():
    doing = {id for id, power in POWERS.items() if not power.is_treasure}
    things = {id for id, one in POWERS.items() if one.shelf == "item" and not one.is_keepsake}
    assert doing == {*deeds.DEEDS, *deeds.TRAPS} and things <= presents.THINGS.keys()
    assert presents.GARMENTS.keys() == WARDROBE.keys()


def test_a_20_is_told_as_the_deed_that_it_was_for(evening):
    cues = [{"kind": "roll", "words": "{hero} flew."}]
    scene = scripts.scene(evening.party, "Hill", kind="story", words="Once.", cues=cues)
    evening.do("begin_scene", scene=scene.key)
    evening.do("cue", cue=scene.cues.get().key, who="Mira")
    evening.answer("Mira", die=20)
    evening.do("new_creature", called="Bat", hp=30)
    evening.do("befriend", who="Theo", target="Bat", die=20)
    assert told(evening)[1:] == [
        *("Once.", "Mira flew.", "The friends met Bat."),
        "Theo said something so kind that Bat went pink all over.",
    ]


@pytest.mark.parametrize(
    ("die", "outcome"),
    [(2, "Bat gave an enormous yawn, and began to snore."), (19, "But it didn't work on Bat")],
)
def test_a_power_is_told_with_what_came_of_it(evening, die, outcome):
    evening.do("new_creature", called="Bat", hp=9)
    evening.do("give", who="Theo", power="spores")
    evening.do("use", who="Theo", has="Spores", target="Bat")
    evening.answer("Bat", die=die)
    assert f"Theo puffed out a cloud of drowsy dust. {outcome}" in " ".join(told(evening))


def test_foes_who_calm_down_together_are_told_of_together(evening):
    evening.do("new_creature", called="Bat", hp=2, copies=3)
    evening.do("damage", who=["Bat 1", "Bat 2", "Bat 3"], amount=2)
    assert told(evening)[-2:] == [
        "At last Bat 1 had had enough, and calmed down.",
        "Bat 2 and Bat 3 did just the same.",
    ]


def test_each_hero_whom_a_condition_lands_on_is_named(evening):
    for name in ("Mira", "Theo"):
        evening.do("apply", who=name, condition="stuck")
    assert told(evening)[1:] == [
        "Splat! Mira couldn't move a paw.",
        "The very same thing happened to Theo.",
    ]


def test_a_present_that_our_words_hand_over_is_pictured_and_told_once_unless_reworded(evening):
    scripts.smudge(evening.party)
    opening = scripts.called(evening.party, "A Muddle in Puddlebrook")
    evening.do("begin_scene", scene=opening.scene.key)
    evening.do("cue", cue=next(cue for cue in opening.cues if cue.kind == "treasure").key)
    page = book(evening).pages[-1]
    assert told(evening)[-1].startswith("Mrs Dabble gave them") and page.tableau.thing == "cake"

    cakes = {"number": page.lines[-1].number, "index": 1, "words": "Yum."}
    Retelling.objects.create(party=evening.party, kind="reword", **cakes)
    assert told(evening)[-1] == "Yum."


@pytest.mark.parametrize(
    ("label", "decided"),
    [
        ("“Run!”", "“Run!”"),
        ("Shout “Found you!”", "“Shout ‘Found you’!”"),
        ("„Gefunden!“ rufen", "“‚Gefunden‘ rufen!”"),
        ("Gritar «¡Te pillé!»", "“Gritar “Te pillé”!”"),
    ],
)
def test_a_choice_closes_every_quotation_mark_that_it_opens(label, decided):
    assert story.tell(Event(Kind.CHOSE, title=label)).endswith(f". {decided} they decided.")


def test_a_child_who_quotes_somebody_loses_no_quotation_mark():
    mira = Mention("m", "Mira", "fox", "red", False)
    said = Event(Kind.ANSWERED, who=mira, typed='It goes "moo"')
    assert story.tell(said) == "“It goes 'moo',” said Mira."
