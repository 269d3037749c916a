"""No row of a party changes without a new version."""

from unittest import mock

import pytest
from django.apps import apps

from encounters import play
from encounters.models import Creature, Cue, Night, Retelling
from encounters.play import store
from encounters.rules.refusals import Refusal
from heroes.rows import PartyRow
from tests.harness import scripts
from tests.harness.drawn import drawing
from tests.harness.evening import Evening

OF_NO_PARTY = {"Receipt"}
MODELS = [
    model
    for app in ("heroes", "encounters")
    for model in apps.get_app_config(app).get_models()
    if model.__name__ not in OF_NO_PARTY
]


@pytest.fixture
def busy(evening):
    """With a row of every model."""
    scripts.scene(evening.party, "Den", cast=[{"name": "Imp"}], cues=[{"kind": "rest"}])
    evening.child("Mira")
    evening.do("make_up", who="Mira", called="Hiccups")
    evening.do("new_treasure", who="Mira", called="Sock")
    evening.do("speck", who="Theo", hold_fast=1)
    Retelling.objects.create(party=evening.party, kind="title", number=1, words="Socks")
    drawing(evening.party)
    Night.objects.create(party=evening.party, night=0, is_a_chapter=False)
    return evening


def version(evening):
    return store.current(evening.party.pk).version


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model.__name__)
def test_each_way_to_write_a_row_makes_a_version(busy, model):
    assert issubclass(model, PartyRow), "Say which party it belongs to."
    row = model.objects.first()
    column = [field for field in model._meta.concrete_fields if not field.primary_key][-1].attname
    again = {"update_conflicts": True, "unique_fields": [model._meta.pk.name]}
    for write in (
        lambda: model.objects.get(pk=row.pk).save(),
        lambda: model.objects.filter(pk=row.pk).update(**{column: getattr(row, column)}),
        lambda: model.objects.bulk_update([model.objects.get(pk=row.pk)], [column]),
        lambda: model.objects.bulk_create(
            [model.objects.get(pk=row.pk)], update_fields=[column], **again
        ),
    ):
        before = version(busy)
        write()
        assert version(busy) > before


@pytest.mark.parametrize("how", ["row", "query"])
def test_a_cue_that_is_edited_or_deleted_in_a_shell_reaches_the_screens(busy, how):
    def cues():
        return [cue.label for cue in store.current(busy.party.pk).adventures[0].scenes[0].cues]

    cue = Cue.objects.get()
    cue.label = "Nap"
    cue.save() if how == "row" else Cue.objects.update(label="Nap")
    assert cues() == ["Nap"]
    (cue if how == "row" else Cue.objects.all()).delete()
    assert cues() == []


def test_many_edits_together_are_one_version_for_each_party_that_they_touch(busy):
    sibling, stranger = Evening(busy.narrator), Evening()
    before = [version(one) for one in (busy, sibling, stranger)]
    with mock.patch.object(store, "load", wraps=store.load) as load, play.editing():
        for creature in Creature.objects.filter(narrator=busy.narrator):
            creature.save()
    after = [version(one) for one in (busy, sibling, stranger)]
    assert ([new - old for old, new in zip(before, after, strict=True)], load.call_count) == (
        [1, 1, 0],
        2,
    )


def test_an_edit_keeps_its_version_when_a_move_beside_it_is_refused(busy):
    with play.editing():
        Cue.objects.update(label="Nap")
        with pytest.raises(Refusal), play.playing(busy.party.pk) as session:
            session.redo(0)
    assert busy.game.adventures[0].scenes[0].cues[0].label == "Nap"
