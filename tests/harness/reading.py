"""What a narrator can read of a party's story, in each language. It goes by links and labels."""

import re

from .markup import parse

LANGUAGES = ("en", "de", "es", "fr")
SCENES = 6  # whose pages are read


def _lines(node):
    return [" ".join(one.text.split()) for one in node]


def _typed(page):
    texts = [one.attrs.get("value", "") for one in page.all("input", type="text")]
    chosen = [one.text for one in page.all("option", selected=True)]
    return [words.strip() for words in (*texts, *_lines(page.all("textarea")), *chosen)]


def story(narrator):
    found = {}
    for language in LANGUAGES:
        narrator.extra["Accept-Language"] = language
        book = parse(narrator.request(f"{narrator.party}storybook/")).one("main")
        shelf = parse(narrator.request(f"{narrator.party}prepared/"))
        links = [a for a in shelf.all("a") if re.search("/prepared/[0-9a-f]+/", a.attrs["href"])]
        tiles = [a for a in links if "tile" in a.attrs.get("class", "")]
        found[language] = {
            "book": _lines(one for one in book.all() if one.tag in ("h2", "h3", "li")),
            "scenes": _lines(tiles),
            "scripts": [_typed(parse(narrator.request(a.attrs["href"]))) for a in tiles[:SCENES]],
        }
    del narrator.extra["Accept-Language"]
    return found
