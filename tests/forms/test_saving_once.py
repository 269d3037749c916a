"""A page's form, sent again as a browser without our script would send it."""

import pytest

from encounters.models import Adventure, CastMember, Creature, Cue, LibraryPower, Scene
from heroes.models import Hero
from tests.harness.evening import Evening
from tests.harness.forms import edit, filled_in
from tests.harness.markup import parse


@pytest.mark.parametrize(
    ("path", "model"),
    [
        ("/library/new/", Creature),
        ("/library/powers/new/", LibraryPower),
        ("{}heroes/new/", Hero),
        ("{}adventures/new/", Adventure),
        ("{}prepared/new/", Scene),
    ],
)
def test_a_form_that_is_changed_and_sent_again_mends_what_it_made(evening, path, model):
    url = path.format(evening.url)
    form = filled_in(evening.client.get(url))
    for name in ("Oger", "Oger", "Ogre"):
        evening.client.post(url, form | {"name": name}, follow=True)
    assert [row.name for row in model.objects.filter(name__startswith="Og")] == ["Ogre"]


def test_a_scenes_blank_rows_are_added_once(evening):
    url = f"{evening.url}prepared/new/"
    form = filled_in(evening.client.get(url)) | {"cast-new-name": "Imp", "cues-new-kind": "words"}
    for hp, words in (("5", "Boo"), ("6", "Boo!")):
        evening.client.post(
            url, form | {"cast-new-max_hp": hp, "cues-new-words": words}, follow=True
        )
    assert (CastMember.objects.get().max_hp, Cue.objects.get().words) == (6, "Boo!")


def test_a_page_is_told_only_its_own_narrators_saves(evening):
    form = filled_in(evening.client.get("/library/new/")) | {"name": "Ogre"}
    evening.client.post("/library/new/", form)
    mine, theirs = (
        parse(one.client.get("/library/").content).one("meta", name="drafts").attrs
        for one in (evening, Evening())
    )
    assert form["once"] in mine["data-saved"] and theirs["data-saved"] == "{}"
    assert mine["data-owner"] != theirs["data-owner"]


@pytest.mark.parametrize(("letters", "status"), [(980, 302), (981, 200)])
def test_a_line_break_counts_as_one_letter(evening, letters, status):
    words = "a\r\n" * 20 + "a" * (letters - 20)
    assert edit(evening, f"{evening.url}prepared/new/", words=words).status_code == status
    assert all(len(scene.words) == 1000 for scene in Scene.objects.all())
