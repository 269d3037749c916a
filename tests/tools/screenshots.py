"""Redraws docs/pictures. With --review DIR, also every screen at every size, and the printouts."""

import argparse
import os
import tempfile
from pathlib import Path

import django
from playwright.sync_api import expect, sync_playwright

from tests.harness import paper, scenes, studio
from tests.harness.family import (
    LAPTOP,
    PHONE,
    TABLET,
    TV,
    UPRIGHT,
    Family,
    button,
    card,
    launch,
    panel,
    pause,
)
from tests.harness.parent import Parent
from tests.harness.server import ROOT, Home

PICTURES = ROOT / "docs/pictures"


def shoot(page, path, **options):
    page.wait_for_timeout(500)
    page.mouse.move(0, 0)
    page.screenshot(path=path, animations="disabled", **options)


def art_sheet(family):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.utils.safestring import SafeString

    from encounters.art.portraits import Portrait
    from encounters.models.library import PICTURES as CREATURES
    from encounters.rules import book
    from encounters.rules.troubles.book_conditions import BOOK
    from encounters.templatetags.pictures import drawn_page, portrait
    from heroes import looks

    states = {mood.title(): {"specks": n} for n, mood in enumerate(book.MOODS[:-1])}
    states["Overwhelmed"] = {"specks": 3, "conditions": ("overwhelmed",)}
    states |= {rule.words.name: {"conditions": (rule.picture,)} for rule in BOOK.applicable}
    states["All at once"] = {"specks": 3, "conditions": tuple(BOOK.conditions)}
    rows = {
        name: [Portrait(a, "natural", **state) for a in looks.ANIMALS]
        for name, state in states.items()
    }
    rows["Colours"] = [
        Portrait(a, list(looks.COLOURS)[1 + n % 7]) for n, a in enumerate(looks.ANIMALS)
    ]
    for name, state in (("Wild", {}), ("Corrupted", {"shadowy": True}), ("Freed", {"out": True})):
        rows[name] = [
            Portrait(picture, **state) for picture in list(CREATURES)[: len(looks.ANIMALS)]
        ]
    cells = "".join(
        f"<tr><th><h3>{name}</h3></th>{''.join(f'<td>{portrait(one)}</td>' for one in row)}</tr>"
        for name, row in rows.items()
    )
    page = family.device((1500, 900), bypass_csp=True)
    page.goto("/rules/")
    page.evaluate(
        "html => document.body.innerHTML = html",
        drawn_page({}, SafeString(f"<table>{cells}</table>")),
    )
    page.add_style_tag(
        content="table { margin: 16px auto } .portrait { width: 104px } th { width: 150px }"
    )
    shoot(page, PICTURES / "animals.png", full_page=True)


def game_night(family):
    remote = family.remote
    narrator, phone, tv = family.narrator(), family.narrator(PHONE), family.table((1280, 720))
    mira, theo = family.child("Mira"), family.child("Theo", color_scheme="dark")
    remote.tap("go_to", place="forest")
    remote.tap("add_creature", creature=remote.library()["Honey Hopper"])
    remote.trick("Honey Hopper", "honey_glob", "Mira")
    remote.trick("Frostfang Wolf", "ice_breath", "Rowan")
    remote.tap("apply", who="Starling", condition="inspired")
    button(mira, "What does it look like?").click()
    mira.get_by_label("In my own words").fill("Big golden boots of honey")
    button(mira, "Save").click()
    button(card(phone, "Mira"), "Damage").click()
    shoot(phone, PICTURES / "damage.png")
    button(panel(phone), "9").click()
    expect(panel(phone)).to_be_hidden()
    remote.answer(die=4)
    shoot(mira, PICTURES / "roll.png")
    shoot(narrator, PICTURES / "narrator.png")
    remote.answer(die=5)
    remote.tap("next_turn")
    shoot(mira, PICTURES / "hero.png")
    shoot(phone, PICTURES / "phone.png")
    remote.tap("speck", who="Mira")
    remote.tap("next_turn")
    shoot(theo, PICTURES / "rescue.png")
    shoot(tv, PICTURES / "table.png")
    button(theo, "A hug").click()
    pause()
    remote.tap("next_turn")
    remote.tap("cure", who="Rowan", target="Mira", condition="stuck")
    remote.tap("damage", who=["Frostfang Wolf", "Honey Hopper"], amount=40)
    button(phone, "End scene or Rest").click()
    shoot(phone, PICTURES / "rest.png")
    remote.tap("short_rest", end_first=1, chose_companions=1, keep="Frostfang Wolf")
    remote.request(
        f"{remote.party}prepared/new/",
        {
            "name": "The old mill",
            "notes": "The fox waits behind the wheel.",
            "add": remote.library()["Shadow Fox"],
        },
    )
    narrator.goto(remote.path)
    shoot(narrator, PICTURES / "prepare.png")
    remote.in_pictures("Mira")
    remote.tap("add_creature", creature=remote.library()["Marsh Siren"], corrupted=1)
    remote.tap("go_to", place="marsh")
    remote.tap("befriend", who="Theo", target="Marsh Siren", die=17)
    remote.tap("start")
    remote.tap("next_turn", to="Mira")
    shoot(mira, PICTURES / "pictures.png")


def first_night(family):
    parent = Parent.starting_the_adventure(family, "Mira", "Theo", "Pip")
    phone, tv, remote = parent.page, family.table((1280, 720)), family.remote
    parent.scrolls = True
    expect(tv.locator(".title-card")).to_be_hidden(timeout=15_000)
    shoot(tv, PICTURES / "stage.png")
    parent.cue("What were you doing")
    phone.get_by_label("What Mira says").fill("Counting my toes")
    phone.keyboard.press("Enter")
    expect(phone.get_by_label("What Theo says")).to_be_focused()
    for face in (16, 16, 4, 4):
        parent.next_beat(face)
    shoot(phone, PICTURES / "script.png")

    mira = family.child("Mira")
    mira.goto(f"{remote.party}storybook/tales/1/1/")
    for _ in range(3):
        mira.locator("#turn-on").click()
        pause()
    shoot(mira, PICTURES / "storybook.png")

    mira.goto(f"{remote.party}hero/")
    remote.tap("end_tale")
    shoot(mira, PICTURES / "gift.png")
    remote.tap("deal")
    shoot(tv, PICTURES / "deck.png")

    remote.tap("put_cards_away")
    remote.tap("go_to", place="moon")
    monster = studio.photograph(remote, "creature", paper.monster_photo())
    remote.tap("new_creature", called="Moon Monster", hp=40, picture=monster)
    remote.tap("apply", who="Moon Monster", condition="stuck")
    tv.reload()
    shoot(tv, PICTURES / "drawing.png")
    remote.tap("long_rest")
    remote.tap("pause")
    tv.reload()
    shoot(tv, PICTURES / "goodnight.png")


def printouts(family, folder):
    page, party = family.narrator(), family.remote.party
    for path in (f"{party}storybook/", f"{party}sheets/", "/rules/cards/", "/rules/"):
        page.goto(path)
        for size in ("A4", "Letter"):
            page.pdf(path=folder / f"{path.split('/')[-2]}-{size}.pdf", format=size)


def every_size(family, folder, name, hero):
    screens = {"narrator": family.narrator(), "hero": family.child(hero), "table": family.table()}
    for role, page in screens.items():
        for width, height in (PHONE, UPRIGHT, TABLET, LAPTOP, TV):
            page.set_viewport_size({"width": width, "height": height})
            shoot(page, folder / f"{name}-{role}-{width}.png", full_page=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--review", type=Path, metavar="DIR")
    review = parser.parse_args().review
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = launch(playwright)
        with Home(f"{scratch}/night", "--demo") as server:
            family = Family(browser, server)
            game_night(family)
            art_sheet(family)
            if review:
                review.mkdir(parents=True, exist_ok=True)
                printouts(family, review)
                family.remote.tap("pause")
                every_size(family, review, "recap", "Rowan")
            family.close()
        with Home(f"{scratch}/adventure", first_run=True) as server:
            family = Family(browser, server)
            first_night(family)
            family.close()
        if review:
            with Home(f"{scratch}/crowd", "--demo") as server:
                family = Family(browser, server)
                scenes.crowd(family.remote)
                every_size(family, review, "crowd", scenes.LONG_NAME)
                family.close()


if __name__ == "__main__":
    main()
