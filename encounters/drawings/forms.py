"""The narrator's forms for a drawing: its photo, its name, and mending its cut."""

from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.art import gallery
from encounters.models import Drawing
from talesandtails.web.fields import Number, OneOf, Switch, Words

FIGURES = ("hero", "creature", "treasure")  # the kinds that are cut out
SIDES = {"left": _("Left"), "top": _("Top"), "right": _("Right"), "bottom": _("Bottom")}
MOST_CROPPED = 90  # percent, from two opposite sides together
TOO_BIG = format_lazy(
    _("That photo is larger than {most} MB. Take it again at a smaller size."),
    most=limits.PHOTO_BYTES >> 20,
)


class PhotoForm(forms.Form):
    kind = OneOf(gallery.KINDS)
    photo = forms.FileField(
        allow_empty_file=True, error_messages={"required": _("Choose a photo first.")}
    )

    def clean_photo(self) -> UploadedFile:
        photo: UploadedFile = self.cleaned_data["photo"]
        if (photo.size or 0) > limits.PHOTO_BYTES:
            raise forms.ValidationError(TOO_BIG)
        return photo


class LabelForm(forms.ModelForm):
    name = Words(limits.TITLE_LENGTH, label=_("Name"))
    kind = forms.ChoiceField(choices=gallery.KINDS, label=_("It is"))

    class Meta:
        model = Drawing
        fields = ["name", "kind"]


class MendForm(forms.Form):
    digest = forms.CharField(required=False)  # of the picture to mend; with none, it only looks
    turns = Number(0, 3, required=False)
    cut = Switch()

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        for side in SIDES:
            self.fields[side] = Number(0, MOST_CROPPED, required=False)

    @property
    def crop(self) -> tuple[int, int, int, int]:
        left, top, right, bottom = (self.cleaned_data.get(side) or 0 for side in SIDES)
        return left, top, right, bottom

    def clean(self) -> None:
        left, top, right, bottom = self.crop
        if max(left + right, top + bottom) > MOST_CROPPED:
            raise forms.ValidationError(_("That would crop all of it away. Leave a little more."))
