"""A condition in words. Those of one that the book lacks follow from its fields."""

from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from encounters.rules.rulebook import ConditionRule, Words

from . import terms

EDGES = {
    "attacks": gettext_lazy("Own attacks have {edge}."),
    "checks": gettext_lazy("Own rolls besides attacks have {edge}."),
    "attacked": gettext_lazy("Attacks on the bearer have {edge}."),
}


def _effect(rule: ConditionRule) -> str:
    said = [_("No {part}.").format(part=terms.term(part)) for part in rule.blocks]
    edges = {name: getattr(rule, name) for name in EDGES}
    said += [EDGES[name].format(edge=terms.term(edge)) for name, edge in edges.items() if edge]
    return " ".join(said) or _("It changes only the story.")


def _lasts(rule: ConditionRule) -> str:
    if rule.turns:
        return _("{turns}.").format(turns=terms.turns(rule.turns))
    return _("Until cured.") if rule.outlasts_scene else _("Until the scene ends.")


def _ends(rule: ConditionRule) -> str:
    ways = [_("any damage")] * ("damage" in rule.cured_by) + [_("a friend's Action")] * bool(
        rule.rescue
    )
    if rule.save:
        roll = _("a {stat} roll at DC {dc} as each turn ends")
        ways.append(roll.format(stat=terms.term(rule.save.stat), dc=rule.save.dc))
    return _("{ways}.").format(ways=get_text_list([*ways]) or _("the narrator's word"))


def _way_out(rule: ConditionRule) -> str:
    ways = (
        (rule.rescue, _("A friend can help you out.")),
        (rule.save, _("Roll to shake it off after your turn.")),
        (rule.cured_by, _("A bump ends it.")),
        (rule.turns, _("It wears off soon.")),
    )
    return " ".join([way for there, way in ways if there]) or _("The story will show the way out.")


def words(rule: ConditionRule) -> Words:
    own = rule.words
    if rule.source == "book":
        name, for_child, act, way_out, effect, lasts, ends = map(terms.shipped, own[:-1])
        causes = tuple(map(terms.shipped, own.causes))
        return Words(name, for_child, act, way_out, effect, lasts, ends, causes)
    name = terms.condition_name(rule)
    for_child = own.for_child if rule.source == "family" else terms.shipped(own.for_child)
    for_child = for_child or _("You are {condition}! Show everyone.").format(condition=name)
    act = terms.shipped(own.act) or _("Look at me! I am {condition}!").format(condition=name)
    return Words(name, for_child, act, _way_out(rule), _effect(rule), _lasts(rule), _ends(rule))
