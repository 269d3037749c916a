"""A photo of a drawing becomes the picture of a page in the storybook."""

from playwright.sync_api import expect

from tests.harness.family import PHONE, button

from .test_looks import check
from .test_photos import FIELD, PHOTO, expect_loaded


def test_a_page_takes_a_photo_and_gives_it_up_and_keeps_what_was_typed(family):
    page = family.narrator(PHONE)
    page.goto(f"{family.remote.party}storybook/1/edit/")
    leaf = page.locator(".leaf").first
    leaf.get_by_label("Add a line").fill("It snowed.")
    leaf.get_by_text("Use a drawing for this page").click()
    leaf.get_by_label(FIELD).set_input_files(PHOTO)
    expect(button(leaf, "Turn it")).to_be_visible()
    check(page, 44, "a page with a photo")
    button(leaf, "Save").first.click()
    expect_loaded(leaf.locator(".own img"))
    expect(leaf.locator("summary").last).to_have_text("It snowed.")

    leaf.get_by_text("take it away").click()
    leaf.get_by_label("No drawing").check()
    button(leaf, "Save").first.click()
    expect(leaf.locator(".tableau")).to_be_visible()
