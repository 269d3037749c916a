"""The small words that change with the name after them, and the marks that change in speech."""

import re

from django.utils.text import capfirst
from django.utils.translation import get_language, gettext

# By language: how a sentence so far ends, how the name begins, and what the two become.
I_SOUND = r"(?=\W*(?i:h?í|hi(?![aeoáéó])|i(?![eoéó])|y[^aeiouáéíóú]))"
SOUNDS = {"es": ((r"\by $", I_SOUND, "e "), (r"\bY $", I_SOUND, "E "))}
CONTRACTIONS = {
    "es": (
        (r"\ba $", "el ", "al "),
        (r"\bA $", "el ", "Al "),
        (r"\bde $", "el ", "del "),
    ),
    "fr": ((r"\bà $", "le ", "au "), (r"\bde $", "le ", "du ")),
}
BETWEEN_SENTENCES = re.compile(r"(^|[.!?] )[¡¿]?$")
SPACES = " \u00a0\u202f"
QUOTES = '"“”„«»'
QUOTED = re.compile(r'“[^“”]*”|„[^„“]*“|«[^«»]*»|"[^"]*"')
WITHIN_SPEECH = {"“": "‘{}’", "„": "‚{}‘", "«": "“{}”", '"': "'{}'"}


def followed_by(words: str, name: str, *, is_ours: bool = False) -> str:
    """A name that a family typed keeps every letter, even if it begins like an article."""
    language = (get_language() or "").partition("-")[0]
    if is_ours and BETWEEN_SENTENCES.search(words):
        return words + capfirst(name)
    changes = [*SOUNDS.get(language, ()), *(CONTRACTIONS.get(language, ()) if is_ours else ())]
    for ending, beginning, both in changes:
        if (end := re.search(ending, words)) and (start := re.match(beginning, name)):
            return words[: end.start()] + both + name[start.end() :]
    return words + name


def names_together(names: list[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    others, conjunction = ", ".join(names[:-1]), gettext("and")
    return followed_by(f"{others} {conjunction} ", names[-1])


def quotable(words: str, without: str = "") -> str:
    """To go between a sentence's own quotation marks, and `without` these at either end."""
    loose = SPACES + without
    bare = words.strip(loose)
    if QUOTED.fullmatch(bare) or not QUOTED.search(bare):
        return bare.strip(QUOTES + loose) or words
    return QUOTED.sub(lambda one: WITHIN_SPEECH[one[0][0]].format(one[0][1:-1].strip(loose)), bare)
