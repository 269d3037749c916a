"""Every narrator sees only their own rows here. Live rows and the log are read-only."""

from datetime import datetime
from typing import Any, ClassVar

from django import forms
from django.conf import settings
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import Group, User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.access import receipts, seats
from encounters.art import gallery
from encounters.library.forms import CreatureForm
from encounters.library.invention_forms import MadeUpForm, PowerForm, why_not_remove
from encounters.models import (
    ActiveCondition,
    Adventure,
    Combatant,
    Creature,
    Encounter,
    HeldPower,
    LibraryPower,
    LogEntry,
    MadeUpCondition,
    OpenQuestion,
    Scene,
    WaitingRoll,
)
from encounters.parties.forms import (
    HeroFields,
    HeroForm,
    PartyForm,
    hero_names_problem,
)
from encounters.play import leftovers
from encounters.play.store import formats, shelves
from encounters.rules import book, pictures
from encounters.rules.rulebook import rule_for
from encounters.screens.growing import Page
from encounters.wording import conditions, gifts, stored
from encounters.wording.events import told
from encounters.wording.powers import read_back
from heroes import looks
from heroes.models import Hero, Party


class AnyNarrator:
    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_active

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_active

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_active

    has_add_permission = has_delete_permission = has_change_permission


class CountsOnce(admin.ModelAdmin):
    """As the narrator's own pages do."""

    def changeform_view(self, request: HttpRequest, *args: Any, **options: Any) -> HttpResponse:
        return receipts.counting_once(super().changeform_view)(request, *args, **options)

    def response_add(self, request: HttpRequest, obj: Any, *args: Any) -> HttpResponse:
        page = reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_change", args=[obj.pk])
        return receipts.made(super().response_add(request, obj, *args), page)


class OwnRows(AnyNarrator, CountsOnce):
    owner = "party__narrator"

    @admin.display(description=_("name"))
    def called(self, row: Any) -> str:
        return str(row)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(**{self.owner: request.user})

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # The stock page lists every log entry, and refuses because those are read-only.
        return [str(obj) for obj in objs], {}, set(), []

    def _keep_no_history(self, *args: Any, **options: Any) -> Any:
        """The admin's own log would keep children's names after their party was deleted."""

    log_addition = log_change = log_deletions = _keep_no_history


class NarratorsOwn(OwnRows):
    """Rows that belong straight to a narrator, who is never a field of the form."""

    owner = "narrator"

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **options: Any
    ) -> Any:
        base: Any = super().get_form(request, obj, change, **options)

        class Owned(base):
            def __init__(self, *args: Any, instance: Any = None, **options: Any) -> None:
                instance = instance or self._meta.model(narrator=request.user)
                super().__init__(*args, instance=instance, **options)

        return Owned


class HeroRows(forms.BaseInlineFormSet):
    def clean(self) -> None:
        # Their error would stand beside a hidden field, where nobody can read it.
        if any("id" in form.errors for form in self.forms):
            gone = _("One of these heroes has just been deleted. Open the party again, and save.")
            raise forms.ValidationError(gone)
        if any(self.errors):
            return
        rows = [form for form in self.forms if form.cleaned_data]
        on_page = [form.instance.pk for form in rows if form.instance.pk]
        others = Hero.objects.filter(party=self.instance.pk).exclude(pk__in=on_page)
        names = [form.cleaned_data["name"] for form in rows if not form.cleaned_data.get("DELETE")]
        if problem := hero_names_problem(
            [*others.values_list("name", flat=True), *names], self.instance
        ):
            raise forms.ValidationError(problem)


class HeroInline(AnyNarrator, admin.StackedInline):
    model = Hero
    fields = [
        ("name", "picture", "colour", "style"),
        ("pronoun", "in_pictures"),
        ("max_hp", "dodge", *book.STATS, "damage_die"),
    ]
    form = HeroFields
    formset = HeroRows
    extra = 1
    max_num = book.MAX_HEROES


@admin.register(Party)
class PartyAdmin(NarratorsOwn):
    form = PartyForm
    inlines = [HeroInline]
    list_display = ["name", "code", "where", "last_played"]
    list_filter = ["theme", "calm", "show_creature_hp"]
    search_fields = ["name", "heroes__name"]

    @admin.display(description=_("encounter"))
    def where(self, party: Party) -> str:
        return str(party.encounter)

    @admin.display(description=_("last played"), ordering="encounter__played_at")
    def last_played(self, party: Party) -> datetime:
        return party.encounter.played_at

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_active and self.get_queryset(request).count() < limits.PARTIES

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        names: list[Any] = []
        for party in objs:
            going = [one.row.name for one in leftovers.of(party) if not one.stays]
            names += [str(party), going] if going else [str(party)]
        return names, {}, set(), []


class InAParty(OwnRows):
    list_filter: ClassVar[Any] = [("party", admin.RelatedOnlyFieldListFilter)]

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Hero)
class HeroAdmin(InAParty):
    form = HeroForm
    list_display = ["name", "party", "animal", "max_hp", "dodge"]
    search_fields = ["name", "party__name"]

    @admin.display(description=_("Animal"), ordering="picture")
    def animal(self, hero: Hero) -> str:
        is_drawn = pictures.drawing_in(hero.picture)
        return str(gallery.UNNAMED if is_drawn else looks.ANIMALS.get(hero.picture, ""))


@admin.register(Creature)
class CreatureAdmin(NarratorsOwn):
    form = CreatureForm
    list_display = ["called", "max_hp", "dodge", "damage_die", "suggested"]
    list_filter = ["suggested"]
    search_fields = ["name"]


@admin.register(LibraryPower)
class PowerAdmin(NarratorsOwn):
    form = PowerForm
    list_display = ["name", "what_it_does"]
    search_fields = ["name"]

    @admin.display(description=_("what it does"))
    def what_it_does(self, row: LibraryPower) -> str:
        return read_back(shelves.rulebook(row.narrator_id).powers[row.key])


@admin.register(MadeUpCondition)
class MadeUpAdmin(NarratorsOwn):
    form = MadeUpForm
    list_display = ["name", "what_it_does"]
    search_fields = ["name"]

    @admin.display(description=_("what it does"))
    def what_it_does(self, row: MadeUpCondition) -> str:
        return conditions.words(rule_for(row.as_made_up())).effect

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        in_use = [[str(row), [why]] for row in objs if (why := why_not_remove(row))]
        return [str(row) for row in objs], {}, set(), [line for lines in in_use for line in lines]


class ReadOnly(InAParty):
    """Changes go through the narrator's own pages, where they can be undone."""

    has_change_permission = has_delete_permission = InAParty.has_add_permission

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return self.list_display


@admin.register(Adventure)
class AdventureAdmin(ReadOnly):
    list_display = ["called", "party", "ours"]
    search_fields = ["name"]

    @admin.display(description=_("Ours, not the book's"), boolean=True)
    def ours(self, row: Adventure) -> bool:
        return bool(row.tale)


@admin.register(Scene)
class SceneAdmin(ReadOnly):
    owner = "adventure__party__narrator"
    list_display = ["called", "adventure", "read_aloud"]
    list_filter = []
    search_fields = ["name", "words"]

    @admin.display(description=_("Words to read aloud"))
    def read_aloud(self, row: Scene) -> str:
        return stored.story(row.words)


class SearchedAsRead(ReadOnly):
    """Gifts and our creatures are stored by id, so a search reads them in the reader's language."""

    def words_of(self, row: Any) -> list[str]:
        raise NotImplementedError

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        found, has_duplicates = super().get_search_results(request, queryset, search_term)
        if sought := search_term.casefold().split():
            read = ((row.pk, " ".join(self.words_of(row)).casefold()) for row in queryset)
            keys = [pk for pk, words in read if all(word in words for word in sought)]
            found |= queryset.filter(pk__in=keys)
        return found, has_duplicates


def _pages(row: Encounter) -> list[Page]:
    return [Page(friend) for friend in formats.read_value("album", row.album)]


def _about(page: Page) -> str:
    facts = [page.name, page.friend.was, page.place, stored.story(page.friend.scene)]
    return " · ".join(filter(None, [*facts, str(_("won over")) * page.friend.won_over]))


@admin.register(Encounter)
class EncounterAdmin(SearchedAsRead):
    list_display = ["party", "round", "night", "played_at", "latest_friends"]
    search_fields = ["party__name"]

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return [*self.list_display[:-1], "every_friend"]

    def words_of(self, row: Encounter) -> list[str]:
        return [*map(_about, _pages(row))]

    @admin.display(description=_("album of friends"))
    def latest_friends(self, row: Encounter) -> str:
        return Truncator(", ".join(page.name for page in reversed(_pages(row)))).chars(120)

    @admin.display(description=_("album of friends"))
    def every_friend(self, row: Encounter) -> str:
        return "\n".join(self.words_of(row))


@admin.register(Combatant)
class CombatantAdmin(SearchedAsRead):
    list_display = [
        *("called", "party", "hp", "specks", "hope", "hearts", "friend", "hidden", "away"),
        *("owed", "picked", "has_on"),
    ]
    list_select_related = ["party"]
    search_fields = ["name"]

    def words_of(self, row: Combatant) -> list[str]:
        return [str(row), self.picked(row), self.has_on(row)]

    @admin.display(description=_("gifts picked"))
    def picked(self, row: Combatant) -> str:
        return ", ".join(map(gifts.name_of, row.gifts))

    @admin.display(description=_("things put on"))
    def has_on(self, row: Combatant) -> str:
        return ", ".join(map(gifts.garment, row.wearing.split()))


@admin.register(ActiveCondition)
class ActiveConditionAdmin(ReadOnly):
    list_display = ["called", "combatant", "party", "turns", "came_from", "look"]

    @admin.display(description=_("cause"))
    def came_from(self, row: ActiveCondition) -> str:
        return stored.story(row.cause)


@admin.register(HeldPower)
class HeldPowerAdmin(ReadOnly):
    list_display = ["called", "combatant", "party", "count", "used"]


@admin.register(WaitingRoll)
class WaitingRollAdmin(ReadOnly):
    list_display = ["called", "combatant", "party"]


@admin.register(OpenQuestion)
class OpenQuestionAdmin(ReadOnly):
    list_display = ["called", "combatant", "party"]


@admin.register(LogEntry)
class LogEntryAdmin(ReadOnly):
    list_display = ["words", "party", "at", "night", "undone"]
    ordering = ["-pk"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).exclude(events=[])

    @admin.display(description=_("words"))
    def words(self, row: LogEntry) -> str:
        return told(formats.read_events(row.events))


admin.site.unregister([User, Group])


@admin.register(User)
class NarratorAdmin(CountsOnce, UserAdmin):
    """For the site's admin, who makes narrators and does not see their parties."""

    list_display = ["username", "is_active", "is_superuser", "last_login"]
    list_filter = ["is_active", "is_superuser"]
    fieldsets = [(None, {"fields": ["username", "password", "is_active", "is_superuser"]})]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        # At home the owner's link depends on this account, so it is not there to be edited.
        narrators = super().get_queryset(request)
        return narrators if settings.HOSTED else narrators.exclude(username=seats.OWNER)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        words = _("{narrator}, with all their parties ({count})")
        return [words.format(narrator=u, count=u.parties.count()) for u in objs], {}, set(), []
