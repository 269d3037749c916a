"""A form's field for a picture, which is one of ours or a drawing."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from encounters.art import gallery
from encounters.rules import pictures


class Picture(forms.ChoiceField):
    """With a `kind`, it lists the party's drawings of that kind after ours."""

    def __init__(self, ours: Mapping[str, Any], kind: str = "", **options: Any) -> None:
        self.ours, self.kind = ours, kind
        messages = dict.fromkeys(("required", "invalid_choice"), _("Choose one of the pictures."))
        super().__init__(choices=self._listed, error_messages=messages, **options)

    def get_bound_field(self, form: forms.BaseForm, field_name: str) -> forms.BoundField:
        self.choices = partial(self._listed, form.initial.get(field_name) or "")
        return super().get_bound_field(form, field_name)

    def _listed(self, chosen: str = "") -> list[tuple[str, Any]]:
        drawn = gallery.active().to_choose_from(self.kind, chosen) if self.kind else []
        return [*self.ours.items(), *[(one.picture, str(one)) for one in drawn]]

    def valid_value(self, value: str) -> bool:
        """A drawing that has just been deleted is no mistake: its stand-in shows."""
        name = pictures.ours(value)
        return bool(name and name in self.ours and re.fullmatch(name + pictures.DRAWN, value))

    def prepare_value(self, value: Any) -> Any:
        """As its button has it."""
        hung = gallery.find(value or "")
        if hung:
            return hung._replace(kind=self.kind or hung.kind).picture
        return value and pictures.ours(value)


def name_for(cleaned: Mapping[str, Any], most: int) -> str:
    """What it was `called`, or else the name that its `picture` has from an earlier time."""
    hung = gallery.find(cleaned.get("picture") or "")
    return str(cleaned.get("called") or (hung.name[:most] if hung else ""))
