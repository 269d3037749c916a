from selenium.webdriver.common.by import By
from selenium.webdriver.remote.file_detector import UselessFileDetector

from tests.harness import paper
from tests.harness.webkit_screen import eventually

IS_LOADED = "return arguments[0].querySelector('img')?.naturalWidth"


def test_a_photo_joins_a_fight_in_three_taps(family, tmp_path):
    photo = tmp_path / "IMG_1.jpg"
    photo.write_bytes(paper.monster_photo())
    narrator, tv = family.narrator(), family.table()

    narrator.button("Add creatures").tap()
    narrator.panel.find("textbox", "Name").type("Moon Monster")
    field = narrator.panel.one().find_element(By.CSS_SELECTOR, "[type=file]")
    narrator.driver.file_detector = UselessFileDetector()  # the browser is on this computer
    field.send_keys(str(photo))
    narrator.panel.button("Add").tap()

    for screen in (narrator, tv):
        screen.finds(IS_LOADED, eventually(screen.card("Moon Monster").one))
