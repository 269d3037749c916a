"""Every page of the app, through a busy evening."""

from django.contrib import admin
from django.contrib.auth.models import User
from django.test import Client

from encounters.models import Creature
from encounters.rules.growing import album
from encounters.rules.story.script import CUE_KINDS
from encounters.rules.troubles.book_conditions import BOOK

from . import gifting, scripts
from .drawn import drawing
from .evening import Evening
from .markup import parse
from .panels import with_panels

PAGES = (
    *("/welcome/", "/parties/", "/import/", "/library/", "/library/new/", "/phone/", "/password/"),
    *("/rules/", "/rules/cards/", "/sign-in/", "/join/", "/nowhere/"),
    *("{}", "{}settings/", "{}heroes/new/", "{}delete/", "{}prepared/", "{}prepared/new/"),
    *(
        "/library/powers/",
        "/library/powers/new/",
        "/library/conditions/new/",
        "/library/{creature}/",
    ),
    *("{}adventures/new/", "{}adventures/import/", "{}storybook/1/", "{}storybook/1/edit/"),
    *("{}storybook/", "{}recap/", "{}sheets/", "{}drawings/"),
    *("{}storybook/cover/", "{}storybook/tales/1/1/"),
)


def every_page(language):
    """All that its family typed is in Greek, to tell it from our words."""
    narrator = User.objects.create_superuser("Γονιός")
    evening = Evening(narrator, Μίρα={"pronoun": "she"}, Θέο={"in_pictures": True}, Άλφα={})
    evening.party.name = "Παρέα"
    evening.party.save()
    Creature.objects.filter(picture="hare").update(name="Λύκος", manner="Πάγος")
    scripts.smudge(evening.party)
    child, tv = evening.child("Μίρα", "Θέο"), evening.tv()
    stranger = Client()
    for client in (evening.client, child, tv, stranger):
        client.post("/language/", {"language": language})
    later = scripts.scene(evening.party, "Μετά", chapter="Δύο", cast=[{"name": "Δράκος"}])
    cues = [
        {"kind": kind, "words": "Λόγια", "label": "Κουμπί", "leads_to": later.key, "power": power}
        for kind in CUE_KINDS
        for power in [{"hazard": "ice_trap", "treasure": "gem"}.get(kind, "")]
    ]
    words = dict.fromkeys(("words", "notes", "chapter", "quest", "cost"), "Κάποτε")
    cast = [{"name": "Θάμνος", "glimpsed": True}]
    scene = scripts.scene(evening.party, "Σκηνή", kind="challenge", cues=cues, cast=cast, **words)
    drawn = drawing(evening.party, name="Ζωγραφιά")
    later.cast.update(picture=drawn.picture)
    script = [
        ("add_creature", {"creature": Creature.objects.get(name="Λύκος").pk, "corrupted": 1}),
        ("new_creature", {"called": "Σκιά", "hp": 4, "hidden": 1}),
        *[("apply", {"who": "Άλφα", "condition": r.id, "by": "Σκιά"}) for r in BOOK.applicable],
        ("apply", {"who": "Μίρα", "condition": "stuck"}),
        ("apply", {"who": "Μίρα", "condition": "inspired"}),
        ("damage", {"who": "Μίρα", "amount": 1, "fire": 1}),
        ("start", {"how": "roll"}),
        ("end_scene", {"chose_companions": 1, "keep": "Λύκος"}),
        ("correct", {"who": "Θέο", "number": "specks", "value": 3}),
        ("encourage", {"who": "Μίρα", "target": "Θέο"}),
        ("attack", {"who": "Θέο", "target": "Λύκος", "stat": "keen", "die": 20}),
        ("ask", {"who": ["Μίρα", "Θέο"], "stat": "keen", "dc": 9, "purpose": "Γιατί"}),
        ("adopt", {"who": "Λύκος", "target": "Μίρα"}),
        ("new_creature", {"called": "Ζώο", "hp": 20, "copies": 2, "picture": drawn.picture}),
        *[
            ("give", {"who": "Μίρα", "power": id})
            for id in ("vine_whip", "ice_shards", "moth_cloak")
        ],
        ("new_treasure", {"who": "Μίρα", "called": "Κλειδί"}),
        ("make_up", {"who": "Μίρα", "called": "Μουστάκι"}),
        ("next_turn", {}),
        ("give_edge", {"who": "Μίρα", "edge": "advantage"}),
        ("befriend", {"who": "Θέο", "target": "Ζώο 1", "die": 20}),
        ("use", {"who": "Μίρα", "has": "Ice Shards", "target": ["Ζώο 1", "Ζώο 2"]}),
        ("idea", {"who": "Μίρα"}),
        ("spring", {"who": ["Μίρα", "Θέο"], "power": "ice_trap"}),
        ("damage", {"who": "Άλφα", "amount": 10}),
        ("begin_scene", {"scene": scene.key}),
        *[
            ("cue", {"cue": cue.key})
            for cue in scene.cues.exclude(kind__in=("rest", "choice", "ending"))
        ],
        ("fill_track", {"filled": 6}),
        ("wonder", {"ours": 0}),
        ("tag_along", {"who": "Θέο"}),
        ("twist", {}),
        ("go_to", {"place": "cave"}),
        ("undo", {}),
        ("begin_scene", {"scene": scripts.called(evening.party, "The Wolf at the Pass").scene.key}),
        ("add_creature", {"creature": Creature.objects.get(picture="wolf").pk}),
        ("trick", {"user": "Frostfang Wolf", "has": "Ice Breath", "who": "Μίρα"}),
        ("great_idea", {"who": "Μίρα", "reward": "advantage"}),
        ("play_turn", lambda: _a_foe_is_up(evening)),
        ("mark", {"who": "Frostfang Wolf", "mark": "friend", "on": 1}),
        ("goodbye", {"who": "Frostfang Wolf"}),
        ("end_tale", {}),
        ("pick_gift", lambda: gifting.fields(evening["Μίρα"], "wear")),
        ("dress", lambda: {"who": "Μίρα", "garment": evening["Μίρα"].wearing}),
        ("pick_gift", lambda: gifting.fields(evening["Θέο"], "power")),
        ("invite_friend", lambda: {"friend": album.elsewhere(evening.game.table)[0].key}),
        ("deal", {}),
        ("surprise", {}),
        ("leave", {"who": "Άλφα"}),
        ("pause", {}),
    ]
    for do, fields in script:
        evening.do(do, **fields() if callable(fields) else fields)
        for client, path in ((None, ""), (child, "hero/"), (tv, "table/")):
            yield with_panels(evening, client, path)
        if do == "idea":
            yield from (parse(evening.client.get(path).content) for path in _admin_pages(evening))
    yield from (evening.page(child, "join/"), evening.page(child, "join/new/"))
    yield evening.page(child, "storybook/")
    yield evening.page(child, "hero/pad/")
    editors = (f"{{}}prepared/{scene.key}/", "{}" + scripts.page_of(scene.cast.get()))
    editors += tuple(f"{{}}prepared/{one.key}/" for one in evening.game.adventures[0].scenes[:3])
    editors += (f"{{}}drawings/{drawn.key}/", f"{{}}drawings/{drawn.key}/delete/")
    editors += (f"{{}}adventures/{later.adventure_id}/share/",)
    for path in (*PAGES, *editors, *_admin_pages(evening)):
        client = stranger if path == "/sign-in/" else evening.client
        yield parse(
            client.get(path.format(evening.url, creature=Creature.objects.first().pk)).content
        )


def _a_foe_is_up(evening):
    while evening.game.table.get(evening.game.table.current).on_heroes_side:
        evening.do("next_turn")
    return {}


def _admin_pages(evening):
    yield from ("/admin/", "/admin/heroes/", "/admin/encounters/")
    for model in admin.site._registry:
        rows = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        listed = parse(evening.client.get(rows).content)
        changes = [one.attrs["href"] for one in listed.all("a") if "/change/" in one.attrs["href"]]
        yield from (
            rows,
            f"{rows}add/",
            *changes[:1],
            *[one.replace("change", "delete") for one in changes[:1]],
        )
