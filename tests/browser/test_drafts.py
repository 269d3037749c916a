"""Nothing that was typed or chosen is lost, or saved twice."""

import re
import sqlite3
from contextlib import closing

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from encounters.rules.pictures import drawing_in
from tests.harness import studio
from tests.harness.family import PHONE, button, card, go_back, panel, pause
from tests.harness.markup import parse
from tests.harness.routes import routes

FIELDS = "textarea, select, input:not([type=hidden], [type=submit], [type=file], [type=password])"
CHANGE_EVERYTHING = """(fields) => fields.forEach((field) => {
    if (field.type === "radio") field.checked = true;
    else if (field.type === "checkbox") field.checked = !field.checked;
    else if (field.options) field.selectedIndex = field.options.length - 1;
    else field.value = field.type === "number" ? "7" : `${field.value} Ž<"&`;
    field.dispatchEvent(new Event("input", {bubbles: true}));
})"""
READ_EVERYTHING = "(fields) => fields.map((one) => [one.name, one.value, one.checked])"
NAMES = "[name=name], [name=hero0-name], [name=cast-new-name], textarea[name^=new-]"
NAMES += ", [name=wrong], [name=journey], [name=showdown], [name=home]"


@pytest.fixture
def prepared(family):
    """The demo, with a first one of everything that has a page."""
    remote = family.remote
    remote.request(f"{remote.party}prepared/", {"tale": "smudge"})
    remote.tap("make_up", who="Mira", called="Hiccups")
    remote.tap("new_treasure", who="Mira", called="Sock")
    remote.tap("attack", who="Frostfang Wolf", target="Mira", die=1)
    remote.request("/admin/auth/user/add/", {"username": "gran", "usable_password": "false"})
    return family


def pages_with_forms(family):
    """Found from the routes, so that a new page is walked by itself."""
    remote = family.remote
    party = remote.party.split("/")[2]
    known = {"party": party, "key": remote.keys()["Mira"], "number": 1, "within": 1}
    scene, drawing = remote.scenes()[0], drawing_in(studio.photograph(remote, "creature"))
    for name, needs in routes():
        first = {"heroes_party": party, "auth_user": 2}.get(name[6:].rpartition("_")[0], 1)
        values = known | {"object_id": first}
        if name in ("scene", "cast-member"):
            values |= {"key": scene["key"], "member": scene["cast"][0]["key"]}
        if name in ("drawing", "delete-drawing", "mend"):
            values["key"] = drawing
        if name == "drawing-sheet":
            continue  # a picture
        if not set(needs) <= values.keys() or name.endswith(("_changelist", "_history")):
            continue  # files, and the admin's lists, which are searched and save nothing
        address = reverse(name, kwargs={need: values[need] for need in needs})
        if name == "make-a-hero":
            remote.request(f"/join/?code={remote.codes()[0]}")
        body = remote.request(address)
        assert remote.status != 404 or name.startswith("admin:") or name == "enter", name
        if remote.path == address and remote.status == 200 and "<form" in body:
            forms = parse(body).all("form", method="post")
            if any(map(can_be_filled_in, forms)):
                yield address


def can_be_filled_in(form):
    kinds = {one.attrs.get("type") for one in form.all("input")}
    has_fields = kinds - {"hidden", "submit", "file"} or form.all("textarea") or form.all("select")
    return bool(has_fields) and "password" not in kinds


def count_rows(family):
    with closing(sqlite3.connect(family.server.data / "talesandtails.sqlite3")) as database:
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master")]
        ours = [name for name in tables if re.fullmatch("(heroes|encounters)_[a-z]+", name)]
        return {
            table: database.execute(f"SELECT count(*) FROM {table}").fetchone()
            for table in ours
            if table not in ("encounters_receipt", "encounters_logentry")
        }


def narrator_with_the_code(family):
    page = family.narrator()
    page.goto(f"/join/?code={family.remote.codes()[0]}")
    return page


def test_every_form_is_as_it_was_left_on_coming_back(prepared):
    page, walked = narrator_with_the_code(prepared), list(pages_with_forms(prepared))
    assert len(walked) >= 25
    for address in walked:
        page.goto(address)
        # A crop is of the picture as it was, so it is not kept.
        forms = page.locator("form[method=post]:not([data-crop])")
        fields = forms.locator(f":is({FIELDS}):not([name*=__prefix__])")
        as_drawn = fields.evaluate_all(READ_EVERYTHING)
        fields.evaluate_all(CHANGE_EVERYTHING)
        typed = fields.evaluate_all(READ_EVERYTHING)
        assert typed != as_drawn, address
        for come_back in (go_back, lambda page, address=address: page.goto(address)):
            page.goto("/manifest.webmanifest")
            come_back(page)
            expect(page.get_by_text("It isn't saved yet")).to_be_visible()
            assert fields.evaluate_all(READ_EVERYTHING) == typed, address
        button(page, "Throw it away").press("Enter")
        page.reload()
        assert fields.evaluate_all(READ_EVERYTHING) == as_drawn, address


def save(page):
    with page.expect_navigation():
        saving = page.locator("main form button.primary, input[name=_save]").first
        expect(saving, page.url).to_be_attached()
        saving.evaluate("(button) => button.closest('details')?.setAttribute('open', '')")
        saving.press("Enter")


def test_back_and_save_again_doubles_nothing_on_any_form(prepared):
    page = narrator_with_the_code(prepared)
    for number, address in enumerate(pages_with_forms(prepared)):
        if address.endswith(("/delete/", "/import/")):
            continue  # one saves nothing, and the other needs a file
        page.goto("/manifest.webmanifest")
        page.goto(address)
        for field in page.locator(NAMES).all():
            field.fill(f"Ogre {number}")
        for cue in page.locator("[name=cues-new-kind]").all():
            cue.select_option("rest")
        save(page)
        expect(page.locator(".problem, .errornote"), address).to_have_count(0)
        once = count_rows(prepared)
        if page.url.endswith(address):
            continue  # it stayed on the page, and the browser made no step to go back from
        go_back(page)
        if page.locator(NAMES).count():
            page.wait_for_function("(name) => document.body.innerHTML.includes(name)", arg="Ogre")
        page.wait_for_load_state()
        expect(page.get_by_text("It isn't saved yet")).to_have_count(0)
        save(page)
        expect(page.locator(".problem, .errornote"), address).to_have_count(0)
        assert count_rows(prepared) == once, address


def test_back_to_a_new_creature_mends_that_creature_and_the_next_one_starts_blank(family):
    page = family.narrator(PHONE)
    page.goto("/library/new/")
    page.get_by_label("Name", exact=True).fill("Oger")
    save(page)
    go_back(page)
    expect(page.get_by_role("heading", name="A creature's sheet")).to_be_visible()
    page.get_by_label("Name", exact=True).fill("Ogre")
    save(page)
    expect(page.get_by_role("link", name=re.compile("Ogre|Oger"))).to_have_text(
        [re.compile("Ogre")]
    )
    page.get_by_role("link", name="New creature").press("Enter")
    expect(page.get_by_label("Name", exact=True)).to_have_value("")


def test_words_outlast_a_problem_and_a_save_that_never_arrived(family, wifi):
    page, address = family.narrator(), f"{family.remote.party}prepared/new/"
    page.goto(address)
    page.get_by_label("Words to read aloud").fill("Once upon a time")
    page.get_by_label("Scene name").fill("")
    save(page)
    page.get_by_label("Scene name").fill("The cave")
    page.route("**/prepared/new/", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        button(page, "Save scene").press("Enter")
    page = page.context.new_page()
    page.goto(address)
    expect(page.get_by_label("Words to read aloud")).to_have_value("Once upon a time")
    expect(page.get_by_label("Scene name")).to_have_value("The cave")


@pytest.mark.parametrize("signs_out", [True, False])
def test_a_draft_is_its_narrators_alone(family, signs_out):
    words = dict.fromkeys(("password1", "password2"), "three blind mice")
    family.remote.request("/admin/auth/user/add/", {"username": "gran", **words})
    page = family.narrator()
    page.goto("/library/new/")
    page.get_by_label("Notes").fill("Žsecret")
    if signs_out:
        page.goto("/parties/")
        button(page, "Sign out").click()
        page.wait_for_url("**/join/")
        assert "Žsecret" not in page.evaluate("JSON.stringify(localStorage)")
    page.context.clear_cookies()
    page.goto("/library/new/")
    page.get_by_label("Username").fill("gran")
    page.get_by_label("Password").fill("three blind mice")
    page.get_by_label("Password").press("Enter")
    page.wait_for_url("**/library/new/")
    expect(page.get_by_label("Notes")).to_have_value("")
    assert "Žsecret" not in page.evaluate("JSON.stringify(localStorage)")


def test_a_challenge_keeps_its_cost_while_it_is_a_story_scene(prepared):
    page, remote = prepared.narrator(), prepared.remote
    address = f"{remote.party}prepared/{remote.scenes()[0]['key']}/"
    page.goto(address)
    page.get_by_label("It is", exact=False).first.select_option("challenge")
    page.get_by_label("What a miss costs").fill("Wet feet")
    for kind in ("story", "challenge"):
        page.locator("[name=kind]").select_option(kind)
        save(page)
        page.goto(address)
    expect(page.get_by_label("What a miss costs")).to_have_value("Wet feet")


def test_any_save_on_a_chapter_keeps_all_that_was_changed(prepared):
    page = prepared.narrator(PHONE)
    page.goto(f"{prepared.remote.party}storybook/1/edit/")
    page.get_by_label("The chapter's title").fill("Socks")
    page.locator(".retelling summary").first.click()
    page.get_by_label("Reword it").first.fill("A wolf came.")
    page.get_by_label("Add a line").last.fill("It snowed.")
    with page.expect_request("**/edit/") as sent:
        save(page)
    words = {name for name in sent.value.post_data_json if not name.startswith("draw-")}
    assert len(words - {"csrfmiddlewaretoken", "once", "save"}) == 3
    page.goto(f"{prepared.remote.party}storybook/")
    expect(page.get_by_role("main")).to_contain_text(
        re.compile("Socks.*A wolf came.*It snowed", re.S)
    )


def test_a_panels_words_come_back_until_they_are_used(family):
    page = family.narrator()
    button(page, "Add creatures").click()
    panel(page).get_by_label("Name").fill("Moon monster")
    panel(page).get_by_role("link", name="Creature library").click()
    page.get_by_role("link", name="Back to the table").click()
    button(page, "Add creatures").press("Enter")
    expect(panel(page).get_by_label("Name")).to_have_value("Moon monster")
    panel(page).get_by_label("Name").press("Enter")
    expect(card(page, "Moon monster")).to_be_visible()
    expect(panel(page)).to_have_count(0)
    button(page, "Add creatures").press("Enter")
    expect(panel(page).get_by_label("Name")).to_have_value("")


def test_a_childs_answer_is_kept_once_by_enter_by_leaving_its_field_and_by_going_on(prepared, wifi):
    prepared.remote.tap("begin_scene", scene=prepared.remote.scenes()[0]["key"])
    page = prepared.narrator(PHONE, has_touch=True)

    def says(name):
        return page.get_by_label(f"What {name} says").first

    button(page, "What were you doing", exact=False).click()
    for spelling in ("Pikle", "Pickle"):
        says("Mira").fill(spelling)
        with page.expect_response("**/tap/**"):
            says("Mira").press("Enter")
        expect(page.locator(".htmx-request")).to_have_count(0)
    says("Theo").fill("Turnip")
    with page.expect_response("**/tap/**"):
        says("Starling").focus()
    page.reload()
    expect(says("Mira")).to_have_value("Pickle")
    says("Starling").fill("Radish")
    page.route("**/tap/?do=cue*", lambda route: pause() or route.continue_())
    with page.expect_response("**/tap/?do=begin_scene*"):
        # As on an iPad, where a tap leaves the cursor in its field.
        button(page, "Next scene", exact=False).dispatch_event("click")
    book = prepared.remote.request(f"{prepared.remote.party}storybook/")
    assert [book.count(word) for word in ("Pikle", "Pickle", "Turnip", "Radish")] == [0, 1, 1, 1]


def test_choices_in_a_panel_are_used_by_whichever_button_is_tapped(family):
    page = family.narrator()
    button(page, "Turn order").click()
    button(panel(page), "Move Starling up").click()
    button(panel(page), "Theo").click()
    expect(card(page, "Theo")).to_have_attribute("aria-current", "true")
    order = [one["name"] for one in family.remote.export()["table"]["combatants"]]
    assert order[-2:] == ["Starling", "Rowan"]

    button(card(page, "Mira"), "Condition").click()
    panel(page).get_by_label("Or make one up").fill("Hicc")
    expect(button(panel(page), "Frozen")).to_be_disabled()
    panel(page).get_by_label("Or make one up").fill("")
    expect(button(panel(page), "Frozen")).to_be_enabled()
    page.keyboard.press("Escape")

    family.remote.tap("attack", who="Theo", target="Frostfang Wolf", die=20)
    page.get_by_role("checkbox", name="Fire").check()
    button(page, "Another number").click()
    expect(panel(page).get_by_role("checkbox", name="Fire")).to_be_checked()
