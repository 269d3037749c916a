"""Ticking the drawings that go with a shared tale."""

import json

from tests.harness import studio
from tests.harness.family import LAPTOP

from .test_looks import LOOKS, check


@LOOKS
def test_a_ticked_drawing_goes_into_the_file(family, theme, language):
    family.language = language
    _place, foe = studio.deal_a_drawn_tale(family.remote)
    narrator = family.narrator((360, 640) if theme == "dark" else LAPTOP, color_scheme=theme)
    narrator.goto(f"{narrator.url}prepared/")
    narrator.locator("a[href$='/share/']").last.click()
    narrator.get_by_role("checkbox", name="Moon Monster").check()
    check(narrator, 44, "sharing a tale with drawings")
    with narrator.expect_download() as saved:
        narrator.locator("main button.primary").click()
    (drawing,) = json.loads(saved.value.path().read_bytes())["drawings"]
    assert foe.endswith(drawing["key"])
