"""What can be wrong with a translation: missing, stale or ill-formed."""

import re
from string import Formatter

from encounters.wording import names, terms

from . import english

AGREEING = ("who", "by")  # the places that hold a `Someone`
PERCENT = re.compile(r"%(?:\(\w+\)s|%)?")
MARKUP = re.compile('[<>"]')  # a template trusts its own words


def _forms(words):
    return [words] if isinstance(words, str) else list(words)


def _places(words):
    braces = {
        name
        for _, name, forms, _ in Formatter().parse(words)
        if name is not None and forms in ("", *names.CASES)
    }
    return braces, set(PERCENT.findall(words))


def _is_ill_formed(message, words):
    source = _forms(message.id)[-1]
    try:
        fields = list(Formatter().parse(words))
    except ValueError:
        return "has a stray brace"
    if _places(words) != _places(source):
        return "has other places than the English"
    people = {"who"} if message.context == terms.STATE else _places(source)[0] & {*AGREEING}
    for _, name, forms, conversion in fields:
        is_whole = name in people and forms.count("|") == len(names.FORMS) - 1 and "{" not in forms
        has_a_case = name in (*AGREEING, "everyone") and forms in names.CASES
        if conversion or (forms and not is_whole and not has_a_case):
            return "needs three forms, for he, she and they, after who or by"
    if set(MARKUP.findall(words)) - set(MARKUP.findall(source)):
        return 'has a <, a > or a straight "'
    rooms = map(int, english.ROOM.findall(" ".join(message.auto_comments)))
    return "is too long" if len(words) > min(rooms, default=len(words)) else None


def faults(catalogue, wanted):
    for message in wanted:
        if not message.id:
            continue
        found, about = catalogue.get(message.id, message.context), repr(message.id)
        forms = _forms((found and found.string) or "")
        count = catalogue.num_plurals if message.pluralizable else 1
        if not all(form.strip() for form in forms) or len(forms) != count:
            yield f"missing: {about}" + f" in {count} forms" * message.pluralizable
        elif found.fuzzy or _forms(found.id) != _forms(message.id):
            yield f"stale: {about}"
        elif wrong := next(filter(None, [_is_ill_formed(message, form) for form in forms]), None):
            yield f"ill-formed: {about} {wrong}"
    for message in catalogue:
        if message.id and not wanted.get(message.id, message.context):
            yield f"stale: {message.id!r} is no longer used"
