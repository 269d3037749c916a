"""What is chosen in a panel is used by every button beside it."""

from urllib.parse import parse_qsl, urlsplit

from django.http import QueryDict

from encounters.models import Creature
from encounters.play.taps import TAPS
from tests.harness.forms import edit
from tests.harness.markup import parse
from tests.harness.tour import every_page

# A trick's own user is its charmer, and a treasure's picture waits for its name.
NOT_FOR_THEM = {("trick", "by"), ("give", "picture")}
NO_CHOICES = ("hidden", "file")  # nobody chose the one, and a photo sends itself


def unused(form):
    """Each tap of the form, with any field that it would pass over."""
    fields = [one for tag in ("input", "select", "textarea") for one in form.all(tag, name=True)]
    chosen = {one.attrs["name"] for one in fields if one.attrs.get("type") not in NO_CHOICES}
    for button in form.all("button"):
        address = button.attrs.get("hx-post", form.attrs.get("hx-post"))
        if button.attrs.get("type") == "button" or not address:
            continue
        do = dict(parse_qsl(urlsplit(address).query))["do"]
        sent = QueryDict(mutable=True)
        sent.setlist("order", [one.attrs["value"] for one in form.all("input", name="order")])
        greyed_by = {one.attrs["data-unless"] for one in form.all(data_unless=True)}
        greyed_by &= {part.attrs.get("data-unless") for part in around(button)}
        yield from ((do, name) for name in chosen - greyed_by - TAPS[do](sent).fields.keys())


def around(node):
    while node := node.parent:
        yield node


def test_no_button_in_a_panel_passes_over_a_field_of_its_form(db):
    forms = [form for page in every_page("en") for form in page.all("form")]
    assert {pair for form in forms for pair in unused(form)} == NOT_FOR_THEM


def test_a_trick_can_be_resisted(evening):
    evening.do("add_creature", creature=Creature.objects.get(name="Frostfang Wolf").pk)
    trick = {"user": "Frostfang Wolf", "has": "Ice Breath", "resist": "swift", "dc": 15}
    evening.do("trick", who=["Mira", "Theo"], **trick)
    assert [(roll.stat, roll.dc) for roll in evening.waiting("Mira")] == [("swift", 15)]
    evening.answer("Mira", die=15)
    evening.answer("Theo", die=14)
    assert (evening["Mira"].kinds, evening["Theo"].kinds) == ((), ("frozen",))


def test_a_library_creature_comes_with_the_hp_and_picture_that_were_chosen(evening):
    wolf = Creature.objects.get(name="Frostfang Wolf").pk
    evening.do("add_creature", creature=wolf, hp=40, picture="dragon", called="Big")
    evening.do("add_creature", creature=wolf, hp="")
    big, usual = evening["Big"], evening["Frostfang Wolf"]
    assert (big.hp, big.max_hp, big.picture, usual.max_hp) == (40, 40, "dragon", 14)


def test_save_and_give_offers_no_trap(evening):
    url = f"/library/powers/new/?party={evening.party.pk}&who={evening['Mira'].key}"
    shelves = parse(evening.client.get(url).content).all("input", name="shelf")
    assert [one.attrs["value"] for one in shelves] == ["power", "item", "treasure"]
    assert edit(evening, url, name="Pit", shelf="trap").status_code == 200
