"""Form fields that say kindly what they need."""

from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.text import format_lazy, normalize_newlines
from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

DASHES = str.maketrans("−–", "--")
THIS = _("This")


class Number(forms.IntegerField):
    # A text box, so that whatever was typed reaches us and comes back with the message.
    widget = forms.TextInput

    def __init__(self, low: int, high: int, *, what: "StrOrPromise" = THIS, **options: Any) -> None:
        needs = _("{what} needs a whole number from {low} to {high}.")
        words = format_lazy(needs, what=what, low=low, high=high)
        messages = dict.fromkeys(("required", "invalid", "min_value", "max_value"), words)
        super().__init__(min_value=low, max_value=high, error_messages=messages, **options)
        if low >= 0:
            self.widget.attrs["inputmode"] = "numeric"

    def to_python(self, value: Any) -> int | None:
        # Phones and word processors turn a hyphen into these.
        return super().to_python(value.translate(DASHES) if isinstance(value, str) else value)


class Words(forms.CharField):
    def __init__(self, most: int, *, missing: "StrOrPromise" = "", **options: Any) -> None:
        too_long = format_lazy(_("Keep it to {most} letters or fewer."), most=most)
        messages = {"required": missing, "max_length": too_long}
        super().__init__(
            max_length=most, required=bool(missing), error_messages=messages, **options
        )
        # A browser would cut pasted text short without a word.
        del self.widget.attrs["maxlength"]

    def to_python(self, value: Any) -> str | None:
        # A browser sends each line break as two letters.
        # U+FDD0 is no letter: the game keeps it to mark its own words.
        return super().to_python(value and normalize_newlines(value).replace("\ufdd0", ""))


class OneOf(forms.ChoiceField):
    def __init__(self, names: Any, **options: Any) -> None:
        words = _("Choose one of the buttons.")
        messages = {"required": words, "invalid_choice": words}
        super().__init__(choices=[(n, n) for n in names], error_messages=messages, **options)


class Key(forms.CharField):
    def __init__(self, **options: Any) -> None:
        words = _("Choose who or what this is for.")
        super().__init__(
            max_length=64, error_messages={"required": words, "max_length": words}, **options
        )


class Keys(forms.Field):
    widget = forms.MultipleHiddenInput
    default_error_messages = {"required": _("Choose at least one.")}

    def to_python(self, value: Any) -> list[str]:
        return list(dict.fromkeys(key for key in value or () if key))


class Switch(forms.BooleanField):
    def __init__(self) -> None:
        super().__init__(required=False)


class Choice(forms.ChoiceField):
    """Left out, it is the first."""

    def __init__(self, choices: Any, **options: Any) -> None:
        messages = {"invalid_choice": _("Choose one of these.")}
        super().__init__(choices=choices, required=False, error_messages=messages, **options)

    def clean(self, value: Any) -> Any:
        return super().clean(value) or next(iter(dict(self.choices)))  # type: ignore[arg-type]


class Choices(forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple

    def __init__(self, choices: Any, **options: Any) -> None:
        messages = {"invalid_choice": _("One of these is no longer there. Look again, and save.")}
        super().__init__(choices=choices, required=False, error_messages=messages, **options)

    def clean(self, value: Any) -> list[str]:
        return list(dict.fromkeys(super().clean(value)))
