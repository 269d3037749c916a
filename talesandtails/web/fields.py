"""Form fields that say kindly what they need."""

from typing import Any

from django import forms

DASHES = str.maketrans("−–", "--")


class Number(forms.IntegerField):
    # A text box, so that whatever was typed reaches us and comes back with the message.
    widget = forms.TextInput

    def __init__(self, low: int, high: int, *, what: str = "This", **options: Any) -> None:
        words = f"{what} needs a whole number from {low} to {high}."
        messages = dict.fromkeys(("required", "invalid", "min_value", "max_value"), words)
        super().__init__(min_value=low, max_value=high, error_messages=messages, **options)
        if low >= 0:
            self.widget.attrs["inputmode"] = "numeric"

    def to_python(self, value: Any) -> int | None:
        # Phones and word processors turn a hyphen into these.
        return super().to_python(value.translate(DASHES) if isinstance(value, str) else value)


class Words(forms.CharField):
    def __init__(self, most: int, *, missing: str = "", **options: Any) -> None:
        messages = {"required": missing, "max_length": f"Keep it to {most} letters or fewer."}
        super().__init__(
            max_length=most, required=bool(missing), error_messages=messages, **options
        )
        # A browser would cut pasted text short without a word.
        del self.widget.attrs["maxlength"]


class OneOf(forms.ChoiceField):
    def __init__(self, names: Any, **options: Any) -> None:
        words = "Choose one of the buttons."
        messages = {"required": words, "invalid_choice": words}
        super().__init__(choices=[(n, n) for n in names], error_messages=messages, **options)


class Key(forms.CharField):
    def __init__(self, **options: Any) -> None:
        words = "Choose who or what this is for."
        super().__init__(
            max_length=64, error_messages={"required": words, "max_length": words}, **options
        )


class Keys(forms.Field):
    widget = forms.MultipleHiddenInput
    default_error_messages = {"required": "Choose at least one."}

    def to_python(self, value: Any) -> list[str]:
        return [key for key in value or () if key]


class Switch(forms.BooleanField):
    def __init__(self) -> None:
        super().__init__(required=False)
