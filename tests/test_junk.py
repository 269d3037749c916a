"""Junk in every form never causes a server error."""

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from encounters.models import Creature
from encounters.play import taps
from encounters.rules import soundness
from heroes.models import Hero
from tests.harness import scripts

from .harness.forms import filled_in

pytestmark = pytest.mark.thorough
JUNK = st.one_of(
    st.sampled_from(
        ["", " ", "0", "1", "-1", "on", "1e9", "NaN", "9" * 30, "9" * 5000, "\0", "²", "{0}", "<i>"]
    ),
    st.text(max_size=8),
)


def stays_sound(evening, send):
    with transaction.atomic():
        assert send().status_code < 500
        assert list(soundness.faults(evening.game.table)) == []
        transaction.set_rollback(True)


@pytest.mark.parametrize("name", sorted(taps.TAPS))
def test_junk_in_a_tap(evening, name):
    evening.do("start")
    evening.do("apply", who=["Mira", "Theo"], condition="stuck")
    evening.do("speck", who="Mira", hold_fast=1)
    evening.do("give", who="Mira", power="honey_cake")
    evening.do("idea", who="Mira", part="quick")
    child, state = evening.child("Mira"), evening.game.table
    keys = [*(one.key for one in state.characters), state.rolls[0].key]
    good = evening.data(
        name, who="Mira", target="Theo", user="Wolf", amount=1, die=5, stat="might", dc=9
    )
    good |= {
        "roll": keys[-1],
        "condition": "frozen",
        "number": "hp",
        "question": state.questions[-1 if name in ("yes_and", "try_again") else 0].key,
        "value": 2,
        "called": "Imp",
        "hp": 3,
        "held": evening["Mira"].holdings[0].key,
        "power": "pine_cones",
    }
    fields = sorted({*taps.TAPS[name].base_fields, "value", "key", "do", "after"})
    values = st.lists(JUNK | st.sampled_from(keys), max_size=2)

    @settings(max_examples=25)
    @given(st.dictionaries(st.sampled_from(fields), values, min_size=1, max_size=2), st.booleans())
    def check(junk, as_child):
        client, path = (
            (child, "hero/") if as_child and taps.TAPS[name].for_players else (evening.client, "")
        )
        stays_sound(evening, lambda: client.post(f"{evening.url}{path}tap/", good | junk))

    check()


@pytest.mark.parametrize(
    "page",
    [
        *("/welcome/", "/sign-in/", "/library/new/", "/library/{creature}/", "{party}settings/"),
        *(
            "{party}heroes/new/",
            "{party}heroes/{key}/",
            "{party}prepared/new/",
            "{party}adventures/quick/",
            "{party}prepared/{plan}/",
            "{party}prepared/{plan}/cast/{member}/",
            "{party}adventures/{adventure}/",
        ),
        *(
            "/admin/heroes/party/add/",
            "/admin/heroes/party/{id}/change/",
            "/admin/heroes/hero/{hero}/change/",
        ),
        *("/library/powers/new/", "/library/conditions/new/"),
        *("/admin/encounters/librarypower/add/", "/admin/encounters/madeupcondition/add/"),
        *("/admin/encounters/creature/add/", "/password/", "/admin/auth/user/add/"),
    ],
)
def test_junk_in_a_page(evening, page):
    evening.narrator.is_superuser = True
    evening.narrator.save()
    mira, cue = Hero.objects.get(name="Mira"), {"kind": "roll", "label": "Jump"}
    plan = scripts.scene(evening.party, "P", cast=[{"name": "Imp"}], cues=[cue])
    ids = {
        "party": evening.url,
        "id": evening.party.pk,
        "key": mira.key,
        "hero": mira.pk,
        "plan": plan.key,
        "member": plan.cast.get().key,
        "adventure": plan.adventure_id,
    }
    url = page.format(creature=Creature.objects.first().pk, **ids)
    form = filled_in(evening.client.get(url))
    good = {name: value or ("Pip" if name.endswith("name") else "") for name, value in form.items()}

    @settings(max_examples=120)
    @given(
        st.dictionaries(
            st.sampled_from([*sorted(good), "add"]),
            st.lists(JUNK, max_size=1),
            min_size=1,
            max_size=3,
        )
    )
    def check(junk):
        stays_sound(evening, lambda: evening.client.post(url, good | junk))

    check()


def test_junk_at_the_doors(evening):
    child = evening.child()

    @given(JUNK)
    def check(junk):
        for url, name in (
            ("/join/", "code"),
            ("/enter/", "key"),
            ("/admin/heroes/party/", "q"),
            ("/admin/login/", "next"),
        ):
            stays_sound(evening, lambda url=url, name=name: evening.client.get(url, {name: junk}))
        stays_sound(evening, lambda: child.post(f"{evening.url}join/", {"hero": junk}))
        made = dict.fromkeys(("name", "picture", "style"), junk)
        stays_sound(evening, lambda: child.post(f"{evening.url}join/new/", made))
        stays_sound(evening, lambda: evening.client.post("/library/powers/read/", {"size": junk}))
        stays_sound(evening, lambda: evening.client.post("/import/", {"file": junk}))

    check()
