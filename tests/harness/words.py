"""Our words as a device in another language shows them."""

from django.utils import translation


def said(language, words, context=None):
    with translation.override(language):
        return translation.pgettext(context, words) if context else translation.gettext(words)


def wolf_in(language):
    return said(language, "Frostfang Wolf", "creatures/wolf.name")
