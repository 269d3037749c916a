import re

from tests.harness.books import two_tales
from tests.harness.webkit import printed


def test_a_child_turns_from_the_cover_into_a_tale_and_back_to_the_game(family):
    two_tales(family.server, family.remote)
    mira = family.child("Mira")
    mira.find("link", "Our storybook").tap()
    mira.says("Written by")
    mira.button("Turn the page").tap()
    mira.says("And then what happened?")
    mira.find("link", "Contents").tap()
    mira.find("link", "Chapter 2").tap()
    mira.button("Turn the page").tap()
    mira.says("Bat")
    mira.driver.refresh()
    mira.says("Bat")
    mira.find("link", "Back to the table").tap()
    mira.card("Mira").appears()


def test_the_file_prints_with_the_familys_drawing_and_no_script(family, tmp_path):
    two_tales(family.server, family.remote)
    file = tmp_path / "book.html"
    file.write_text(family.remote.request(f"{family.remote.party}storybook/send/"), "utf-8")
    pdf = printed(family.display, file.as_uri(), tmp_path / "book.pdf")
    assert len(re.findall(rb"/Type /Page\b", pdf)) > 3
    assert b"Fredoka" in pdf and b"/Subtype /Image" in pdf
