"""No translation is missing, stale or ill-formed, and no word escapes translation."""

import shutil

import pytest
from babel.messages import Catalog
from django.conf import settings

from tests.harness import pseudo
from tests.harness.tour import every_page
from tests.tools.catalogues import checks, files
from tests.tools.catalogues.english import template

RUN = "Run scripts/translate."


def test_the_languages_are_the_catalogues():
    assert {"de", "es", "fr"} <= set(files.languages())
    assert len(settings.LANGUAGES) == 1 + len(files.languages()), RUN


@pytest.mark.parametrize("language", files.languages())
def test_each_catalogue_is_whole_compiled_and_as_translating_leaves_it(language, tmp_path):
    for folder, wanted in files.templates().items():
        catalogue, written = files.read(language, folder), files.written(language, folder)
        assert list(checks.faults(catalogue, wanted)) == []
        again = shutil.copytree(folder, tmp_path / folder.parent.name)
        files.bring_up_to_date(language, again, wanted)
        for ending in (".po", ".mo"):
            now = files.written(language, again).with_suffix(ending).read_bytes()
            assert now == written.with_suffix(ending).read_bytes(), RUN


@pytest.mark.parametrize(
    ("english", "context", "words", "fault"),
    [
        ("Attack", None, "", "missing"),
        ("{count} turn", None, ("{count} Zug", ""), "missing"),
        ("Gone with the wind", None, "Verweht", "no longer used"),
        ("{who} appears!", None, "{wer} erscheint!", "other places"),
        ("{who} appears!", None, "{who erscheint!", "stray brace"),
        ("{who} appears!", None, "{who}, {who:er|sie}", "three forms"),
        ("{name} is ready.", None, "{name} {name:a|b|c}", "three forms"),
        ("Hero %(number)s", None, "Held %(number)d", "other places"),
        ("Attack", None, '"Angriff"', "straight"),
        ("Shadow Fox", "creatures/shadowfox.name", "Schattenfuchs" * 3, "too long"),
    ],
)
def test_each_kind_of_fault_is_found(english, context, words, fault):
    catalogue = Catalog("de")
    catalogue.add(
        (english, f"{english}s") if isinstance(words, tuple) else english, words, context=context
    )
    assert [
        found
        for found in checks.faults(catalogue, template())
        if repr(english) in found and fault in found
    ]


def test_a_translation_of_english_that_has_changed_is_stale():
    catalogue = Catalog("de")
    catalogue.add("Attack", "Angriff", flags=["fuzzy"])
    assert "stale: 'Attack'" in checks.faults(catalogue, template())


@pytest.mark.thorough
def test_no_page_has_unmarked_text_under_a_pseudo_language(db, settings, tmp_path):
    pseudo.write(tmp_path)
    settings.LOCALE_PATHS, settings.LANGUAGES = [tmp_path], [(pseudo.CODE, "")]
    found = {}
    for page in every_page(pseudo.CODE):
        labels = [one.attrs.get(name) or "" for one in page.all() for name in pseudo.READ_OUT]
        typed = [one.attrs.get("value") or "" for one in page.all("input", type="text")]
        words = " ".join([page.one("html").text, *labels, *typed])
        found |= dict.fromkeys(pseudo.unmarked(words), page.all("title")[0].text)
    assert not found, str(found)
