"""A scene's cast and its cues, each as a formset."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.forms.formsets import ManagementForm
from django.http import QueryDict
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from .cue_form import CueForm
from .forms import CastRow


class ByKey(forms.BaseFormSet):
    """A form for each row, and a last one for a new row.

    They go by key, not by place, so that neither an old tab nor a draft writes into another row.
    """

    def __init__(self, data: QueryDict | None, rows: Sequence[Any], blank: Any, **options: Any):
        super().__init__(data, **options)
        # If this very page has been saved before, its blank row is the row that it added then.
        self.blank = next((row for row in rows if row.key == blank.key), blank)
        self.rows = [row for row in rows if row is not self.blank]
        named = [*((row.key, row) for row in self.rows), ("new", self.blank)]
        self.shown = [(name, row) for name, row in named if self._was_on_the_page(name)]

    def _was_on_the_page(self, name: str) -> bool:
        return not self.is_bound or any(
            key.startswith(f"{self.prefix}-{name}-") for key in self.data
        )

    @cached_property
    def management_form(self) -> ManagementForm:
        """The rows' keys say which the page had, so it sends no counts."""
        initial = self.initial_form_count()
        counts = ManagementForm({"TOTAL_FORMS": len(self.shown), "INITIAL_FORMS": initial})
        counts.full_clean()
        return counts

    def initial_form_count(self) -> int:
        return sum(row is not self.blank for _name, row in self.shown)

    def add_prefix(self, index: Any) -> str:
        return f"{self.prefix}-{self.shown[index][0]}"

    def get_form_kwargs(self, index: Any) -> dict[str, Any]:
        return {**self.form_kwargs, "instance": self.shown[index][1]}

    def add_fields(self, form: Any, index: int | None) -> None:
        super().add_fields(form, index)
        if "DELETE" in form.fields:
            form.fields["DELETE"].label = _("Remove")

    def kept(self) -> list[Any]:
        """Once it is valid: every row that stays, with what was typed in it."""
        gone = {form.instance.key for form in self if form.is_left_out()}
        if self.blank._state.adding and not any(form.has_changed() for form in self.extra_forms):
            gone.add(self.blank.key)
        return [row for row in (*self.rows, self.blank) if row.key not in gone]


Cast: Any = forms.formset_factory(CastRow, ByKey, can_delete=True, can_delete_extra=False)
Cues: Any = forms.formset_factory(CueForm, ByKey)
