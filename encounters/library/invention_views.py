"""The pages for powers, items, traps and made-up conditions."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from encounters import play
from encounters.access import receipts
from encounters.access.guards import (
    NarratorRequest,
    address,
    came_from,
    narrator_page,
    onward,
    posted,
)
from encounters.models import Invention, LibraryPower, MadeUpCondition, inventions
from encounters.play.store import shelves
from encounters.rules.powers import holdings
from encounters.rules.powers.book_powers import POWERS, SPELLS, THINGS, TRAPS, TREASURES, TRICKS
from encounters.rules.powers.gift_powers import GIFT_POWERS
from encounters.rules.refusals import Refusal
from encounters.rules.rulebook import rule_for
from encounters.rules.troubles.book_conditions import OURS
from encounters.wording import alphabet, refusals, terms

from .invention_forms import MadeUpForm, PowerForm, no_room_for, why_not_remove
from .views import bring_back

KINDS: dict[str, type[Invention]] = {"power": LibraryPower, "condition": MadeUpCondition}


def _bring_back_what_it_gives(request: NarratorRequest) -> None:
    """A condition can go once its power has, and the power would come back without its effect."""
    given = LibraryPower.objects.filter(narrator=request.user).values("condition")
    for row in MadeUpCondition.removed(narrator=request.user, key__in=given):
        row.bring_back()
        messages.success(request, _("{name} is back.").format(name=row))


@narrator_page
def powers(request: NarratorRequest) -> HttpResponse:
    removed = {kind: model.removed(narrator=request.user) for kind, model in KINDS.items()}
    if request.method == "POST":
        kind = "condition" if request.POST.get("kind") == "condition" else "power"
        bring_back(request, removed[kind], no_room_for(KINDS[kind], request.user.pk))
        _bring_back_what_it_gives(request)
        return onward(request, "powers")
    conditions = shelves.rulebook(request.user.pk).conditions
    rows = (model.objects.filter(narrator=request.user) for model in KINDS.values())
    own, made_up = map(alphabet.in_order, rows)
    context = {
        "own": [(row.pk, row.as_power(conditions)) for row in own],  # type: ignore[attr-defined]
        "made_up": [(row.pk, conditions[row.key]) for row in made_up],
        "removed_by_kind": removed,
        "our_conditions": OURS,
        "shelves": {
            _("The book's spells"): SPELLS,
            _("Our own spells"): GIFT_POWERS,
            _("Items and treasures"): THINGS + TREASURES,
            _("Traps and auras"): TRAPS,
            _("Creatures' tricks"): TRICKS,
        },
    }
    return render(request, "library/powers.html", context)


def _row(request: NarratorRequest, model: Any, number: int) -> Any:
    if number:
        return get_object_or_404(model.objects, pk=number, narrator=request.user)
    return model(narrator=request.user)


def _like(request: NarratorRequest, row: LibraryPower) -> LibraryPower:
    """A new power can start as a copy of one that we ship."""
    if row.pk or (like := POWERS.get(request.GET.get("like", ""))) is None:
        return row
    copy = LibraryPower.of(request.user.pk, like)
    copy.key, copy.name, copy.cures = row.key, terms.power_name(like), list(like.cures)
    copy.picture = like.picture if like.picture in inventions.PICTURES else row.picture
    return copy


def _remove(request: NarratorRequest, row: Invention) -> HttpResponse:
    row.remove(narrator=request.user)
    messages.success(request, _("{name} has left the library.").format(name=row.name))
    return onward(request, "powers")


def _give(request: NarratorRequest, party_id: str, who: str, key: str) -> None:
    try:
        with play.playing(party_id) as session:
            session.move(lambda t: holdings.give(t, t.get(who), t.rulebook.powers[key]))
    except Refusal as refusal:
        messages.error(request, refusals.refusal(refusal.why))


@narrator_page
def power(request: NarratorRequest, number: int = 0) -> HttpResponse:
    row, party = _like(request, _row(request, LibraryPower, number)), came_from(request)["party"]
    if number and "remove" in request.POST:
        return _remove(request, row)
    who = request.GET.get("who", "") if party else ""
    form = PowerForm(posted(request), instance=row)
    if who:
        form.offer_only_what_can_be_given()
    if not form.is_valid():
        context = {"form": form, "number": number, "who": who, **_read_back(form)}
        return render(request, "library/power.html", context)
    page = address(request, "power", form.save().pk)
    if party and who:
        _give(request, party.pk, who, row.key)
        return receipts.made(redirect(party), page)
    messages.success(request, _("{name} is in the library.").format(name=row.name))
    return receipts.made(onward(request, "powers"), page)


@narrator_page
def condition(request: NarratorRequest, number: int = 0) -> HttpResponse:
    row = _row(request, MadeUpCondition, number)
    form = MadeUpForm(posted(request), instance=row)
    if number and "remove" in request.POST:
        if not (in_use := why_not_remove(row)):
            return _remove(request, row)
        form.add_error(None, in_use)
    if form.is_valid():
        messages.success(request, _("{name} is in the library.").format(name=form.save().name))
        return receipts.made(onward(request, "powers"), address(request, "condition", row.pk))
    context = {"form": form, "number": number, **_read_back(form)}
    return render(request, "library/condition.html", context)


def _read_back(form: PowerForm | MadeUpForm) -> dict[str, Any]:
    """What the form has made so far, or what stands in the way. It needs no name yet."""
    for field, problems in form.errors.items():
        if field != "name":
            return {"problem": problems[0]}
    if isinstance(form, PowerForm):
        return {"power": form.instance.as_power(form.rulebook.conditions)}
    return {"rule": rule_for(form.instance.as_made_up())}


@login_required
@require_POST
def read_back(request: NarratorRequest, kind: str) -> HttpResponse:
    # As an edit, so that a full library does not stand in for the sentence.
    row = KINDS[kind](narrator=request.user)
    row._state.adding = False
    form = (PowerForm if kind == "power" else MadeUpForm)(request.POST, instance=row)
    return render(request, "library/read_back.html", _read_back(form))
