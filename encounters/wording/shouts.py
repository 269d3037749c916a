"""A word in capitals is shouted, in any language: BONG."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

LONGEST = 44  # letters and spaces. More is a speech
WORD = re.compile(r"[^\W\d_]+")
WITHIN_A_SHOUT = re.compile(r"[-'’,.…!?¡¿ \u00a0\u202f]+")
OPENING = re.compile(r"(^|[“„«\"¡¿.!?…\n—])\s*$")
CLOSING = re.compile(r"[ \u00a0\u202f]?[!?]+|(?=\s*[.,…”“»\"]|\s*$)")
IN_SPEECH = re.compile(r"[“„«—][^”“»\n]*$")
DRAWN_OUT = re.compile(r"(\w)\1\1")  # PLURRRP


class Shout(NamedTuple):
    start: int
    end: int
    stands_alone: bool
    is_loud: bool  # and not just stressed, or written on a sign


def _capitals(text: str) -> Iterator[tuple[int, int]]:
    """Where each run of words in capitals starts and ends."""
    run: list[re.Match[str]] = []
    for word in WORD.finditer(text):
        follows = run and WITHIN_A_SHOUT.fullmatch(text, run[-1].end(), word.start())
        if run and not (follows and word[0].isupper()):
            yield _without_a_stray_letter(text, run)
            run = []
        if word[0].isupper():
            run.append(word)
    if run:
        yield _without_a_stray_letter(text, run)


def _without_a_stray_letter(text: str, run: list[re.Match[str]]) -> tuple[int, int]:
    """In "BONG. A bird flew off", the A only begins the next sentence."""
    is_stray = len(run) > 1 and len(run[-1][0]) == 1 and not CLOSING.match(text, run[-1].end())
    return run[0].start(), run[-2 if is_stray else -1].end()


def _sounds_loud(text: str, start: int, end: int, is_alone: bool) -> bool:
    """With no "!" to go by. Several words that nobody says are on a sign, and one is a noise."""
    if not is_alone:
        return bool(DRAWN_OUT.search(text, start, end))
    return bool(IN_SPEECH.search(text, 0, start)) or len(set(WORD.findall(text, start, end))) == 1


def _shouts(text: str, names: Collection[str]) -> Iterator[Shout]:
    for start, end in _capitals(text):
        closing = CLOSING.match(text, end)
        is_alone = bool(closing and OPENING.search(text[:start]))
        # Two letters are NO if they stand alone, and otherwise TV.
        if (2 if is_alone else 3) <= end - start <= LONGEST and text[start:end] not in names:
            is_loud = bool(closing and "!" in closing[0]) or _sounds_loud(
                text, start, end, is_alone
            )
            start -= text[:start].endswith(("¡", "¿"))
            yield Shout(start, closing.end() if closing else end, is_alone, is_loud)


def split(text: str, names: Collection[str] = (), *, is_ours: bool = False) -> tuple[str, str, str]:
    """What comes before the loudest shout, the shout itself if there is one, and the rest.

    Our own tales also use capitals for stress and for signs. All of a family's are shouts.
    """
    found = [one for one in _shouts(text, names) if one.is_loud or not is_ours]
    if not found:
        return text, "", ""
    start, end, *_ = max(found, key=lambda one: (one.stands_alone, one.start))
    return text[:start], text[start:end], text[end:]
