"""Every route, as everyone. A route with no expectation here fails the walk."""

import re
from io import BytesIO

import pytest
from asgiref.sync import async_to_sync
from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator
from django.apps import apps
from django.contrib.auth.models import User
from django.db import transaction
from django.test import Client
from django.urls import reverse

from encounters.live import consumers
from encounters.models import Creature
from heroes.models import Hero
from tests.harness import paper, scripts
from tests.harness.drawn import drawing
from tests.harness.evening import Evening
from tests.harness.routes import routes

ANYONE = {"stranger", "tv", "child", "other_child", "other_narrator", "owner", "site_admin"}
NARRATORS = {"other_narrator", "owner", "site_admin"}
OWNER, AT_THE_TABLE, SITE_ADMIN = {"owner"}, {"owner", "child", "tv"}, {"site_admin"}
EXPECTED = {
    "home code sign-in sign-out manifest drawings rules cards static": ANYONE,
    "language": set(),  # it only sets a cookie, and redirects
    "enter": set(),  # nobody, without the key
    "phone password welcome parties import library new-creature": NARRATORS,
    "powers new-power new-condition read-power read-condition": NARRATORS,
    "narrator narrator-tap narrator-poll narrator-panel": OWNER,
    "settings new-hero edit-hero delete-hero delete-party export": OWNER,
    "adventures new-encounter quick-tale scene sheets creature power condition": OWNER,
    "adventure new-adventure import-adventure share new-scene cast-member retell": OWNER,
    "our-drawings photo drawing mend delete-drawing drawing-sheet drawing-image": OWNER,
    "hero hero-tap hero-poll hero-panel listening floor join make-a-hero": {"child"},
    "pad pad-news": {"child"},
    "tv tv-poll tv-panel": {"tv"},
    "storybook chapter read-tale recap": AT_THE_TABLE,
    "book-cover send-book send-tale": OWNER,
    "admin:index admin:jsi18n": NARRATORS,
    "admin:password_change admin:password_change_done": set(),  # redirects to our own page
    "admin:app_list admin:logout": NARRATORS,
    "admin:view_on_site": OWNER,
    "admin:login admin:autocomplete admin:": set(),  # a redirect to our door, unused, and a 404
    "admin:auth_user_password_change": SITE_ADMIN,
}
ADMIN_PAGES = ("changelist", "add", "change", "history", "delete")
LIVE_ROWS = "encounter combatant activecondition heldpower waitingroll openquestion logentry"
LIVE_ROWS += " adventure scene"
NARRATORS_OWN = (NARRATORS, NARRATORS, OWNER, OWNER, OWNER)
ADMIN = {
    "heroes_party encounters_creature": NARRATORS_OWN,
    "encounters_librarypower encounters_madeupcondition": NARRATORS_OWN,
    "heroes_hero": (NARRATORS, set(), OWNER, OWNER, OWNER),
    " ".join(f"encounters_{name}" for name in LIVE_ROWS.split()): (
        NARRATORS,
        set(),
        OWNER,
        OWNER,
        set(),
    ),
    "auth_user": (SITE_ADMIN,) * 5,
}
ALLOWED = {name: who for names, who in EXPECTED.items() for name in names.split()} | {
    f"admin:{model}_{page}": who
    for models, row in ADMIN.items()
    for model in models.split()
    for page, who in zip(ADMIN_PAGES, row, strict=True)
}
SOCKETS = {"narrator": OWNER, "hero": {"child"}, "table": {"tv"}}
POST_ONLY = ("narrator-tap", "hero-tap", "sign-out", "admin:logout", "read-power", "read-condition")
POST_ONLY += ("floor", "photo", "mend")
OF_A_LIBRARY = ("Creature", "LibraryPower", "MadeUpCondition")
PRIVATE = re.compile("Ž")


def make_world():
    evening = Evening(Žmira={})
    evening.party.name = "Žparty"
    evening.party.save()
    evening.do("apply", who="Žmira", condition="stuck")
    evening.do("speck", who="Žmira", hold_fast=1)
    evening.do("new_treasure", who="Žmira", called="Žtreasure")
    evening.do("make_up", who="Žmira", called="Žcondition")
    evening.do("eyes_up", on=1)
    Creature.objects.filter(narrator=evening.narrator).update(name="Žbeast")
    evening.scene = scripts.scene(evening.party, "Žplan", cast=[{"name": "Žimp"}])
    evening.drawing = drawing(evening.party, name="Ždrawing")
    other, site_admin = Evening(Other={}), Client()
    site_admin.force_login(User.objects.create_superuser("admin"))
    other_child = other.child("Other")
    for name, cookie in list(other_child.cookies.items()):
        other_child.cookies[name.replace(other.party.pk, evening.party.pk)] = cookie.value
    people = {
        "stranger": Client(),
        "tv": evening.tv(),
        "child": evening.child("Žmira"),
        "owner": evening.client,
    }
    return evening, people | {
        "other_child": other_child,
        "other_narrator": other.client,
        "site_admin": site_admin,
    }


def address(evening, name, needs):
    if name == "admin:":
        return "/admin/no/such/page/"
    if name == "admin:view_on_site":
        kind = apps.get_model("contenttypes.ContentType").objects.get_for_model(evening.party)
        return reverse(name, args=[kind.pk, evening.party.pk])
    values = {
        "party": evening.party.pk,
        "name": "css/base.css" if name == "static" else "language",
        "app_label": "heroes",
        "tale": 1,
        "part": 1,
        "id": evening.narrator.pk,
    }
    values["key"] = Hero.objects.get(party=evening.party).key
    numbered = {"creature": evening.narrator.creature_set}
    numbered |= dict.fromkeys(("adventure", "share"), evening.party.adventures)
    values["member"], values["within"] = evening.scene.cast.get().key, evening.scene.adventure_id
    if name in ("scene", "cast-member"):
        values["key"] = evening.scene.key
    if "drawing" in name or name == "mend":
        values |= {"key": evening.drawing.key, "digest": evening.drawing.digest}
    numbered["power"] = evening.narrator.librarypower_set
    numbered["condition"] = evening.narrator.madeupcondition_set
    values["number"] = numbered[name].first().pk if name in numbered else 1
    if "object_id" in needs:
        model = apps.get_model(*name.removeprefix("admin:").split("_")[:2])
        own = {
            "User": {"pk": evening.narrator.pk},
            "Scene": {"pk": evening.scene.pk},
            "Party": {"pk": evening.party.pk},
        } | {name: {"narrator": evening.narrator} for name in OF_A_LIBRARY}
        values["object_id"] = (
            model.objects.filter(**own.get(model.__name__, {"party": evening.party})).first().pk
        )
    query = {"kind": "hero", "field": "picture"} if name in ("photo", "mend") else None
    return reverse(name, kwargs={need: values[need] for need in needs}, query=query)


def all_rows():
    ours = [
        model
        for app in ("heroes", "encounters", "auth")
        for model in apps.get_app_config(app).get_models()
    ]
    return {model: list(model.objects.order_by("pk").values()) for model in ours}


@pytest.mark.parametrize(
    ("name", "needs"), list(routes()), ids=lambda value: value if isinstance(value, str) else ""
)
def test_every_route_lets_in_exactly_who_it_should(db, name, needs):
    assert name in ALLOWED, "Say who may use this route."
    evening, people = make_world()
    url, let_in = address(evening, name, needs), set()
    data = evening.data("idea", who="Žmira", part="quick") | {
        "post": "yes",
        "remove": "1",
        "name": "X",
        "seconds": 1,
    }
    data["hero"] = evening["Žmira"].key
    for who, client in people.items():
        if name in ("photo", "mend"):
            data |= {"photo": BytesIO(paper.monster_photo()), "digest": "an earlier one"}
        with transaction.atomic():
            before = all_rows()
            responses = (
                []
                if name in POST_ONLY
                else [client.get(url, follow=name in ("home", "admin:view_on_site"))]
            )
            responses.append(client.post(url, data))
            signed_out = name == "sign-out" or (
                name == "admin:logout" and responses[0].get("Location") == "/"
            )
            reached = name != "admin:view_on_site" or PRIVATE.search(responses[0].content.decode())
            if (responses[0].status_code == 200 and reached) or signed_out:
                let_in.add(who)
            else:
                assert all_rows() == before, who
            for response in responses:
                assert response.status_code < 500
                assert "default-src 'self'" in response["Content-Security-Policy"]
                if who not in AT_THE_TABLE:
                    assert not PRIVATE.search(response.content.decode()), who
            transaction.set_rollback(True)
    assert let_in == ALLOWED[name]


def test_no_expectation_is_stale():
    assert ALLOWED.keys() == {name for name, _ in routes()}


@async_to_sync
async def opens(path, client, origin="http://testserver"):
    cookie = "; ".join(f"{name}={one.value}" for name, one in client.cookies.items())
    headers = [(b"host", b"testserver"), (b"cookie", cookie.encode())]
    headers += [(b"origin", origin.encode())] if origin else []
    socket = WebsocketCommunicator(URLRouter(consumers.routes), path, headers)
    connected, _ = await socket.connect(timeout=10)
    if connected:
        assert "Žmira" in await socket.receive_from(timeout=10)
    await socket.disconnect(timeout=10)
    return connected


def test_every_socket_lets_in_exactly_who_it_should(transactional_db):
    assert [route.name for route in consumers.routes] == ["socket", "no-socket"], (
        "Say who may use it."
    )
    evening, people = make_world()
    for role, allowed in (SOCKETS | {"elsewhere": set()}).items():
        path = f"{evening.url}{role}/socket/"
        assert {who for who, client in people.items() if opens(path, client)} == allowed
        for who in allowed:
            for origin in (
                None,
                "null",
                "http://elsewhere.example",
                "http://testserver:81",
                "http://[",
            ):
                assert not opens(path, people[who], origin)


def test_a_tap_needs_its_csrf_token(evening):
    client = Client(enforce_csrf_checks=True)
    client.force_login(evening.narrator)
    assert client.post(f"{evening.url}tap/", evening.data("start")).status_code == 403
    assert not evening.game.table.in_encounter


def test_coming_from_localhost_proves_nothing(evening):
    response = Client().get(evening.url, HTTP_HOST="localhost:8000", REMOTE_ADDR="127.0.0.1")
    assert response["Location"].startswith("/sign-in/")
