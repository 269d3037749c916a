"""A rule case's own powers and made-up conditions, put in its narrator's library."""

from encounters.models import LibraryPower, MadeUpCondition
from encounters.rules.powers.book_powers import POWERS

POWER = "takes reach attack resist cures heal damage fire condition turns speck uses refill"
MADE_UP = "lasts blocks attacks checks attacked ends shake_off"


def only(known, given):
    assert set(given) <= set(known), f"Unknown: {set(given) - set(known)}"


def _with_dc(name, roll):
    only({"stat", "dc"}, roll)
    return {name: roll["stat"], **({"dc": roll["dc"]} if "dc" in roll else {})}


def _made_up(given):
    only(MADE_UP.split(), given)
    fields = dict(given)
    if isinstance(fields.get("lasts"), int):
        fields |= {"lasts": "turns", "turns": fields["lasts"]}
    only({"damage", "friend"}, ends := fields.pop("ends", ()))
    if roll := fields.pop("shake_off", None):
        fields |= _with_dc("shake_off", roll)
    return fields | {f"{way}_ends": True for way in ends}


class Definitions:
    """Turns a case's names into ids, and back. The case's own win over those that we ship."""

    def __init__(self, narrator, powers, made_up):
        self.conditions = {
            name: MadeUpCondition.objects.create(
                narrator=narrator, name=name, **_made_up(given or {})
            ).key
            for name, given in made_up.items()
        }
        self.powers = {power.name: power.id for power in POWERS.values()}
        for name, given in powers.items():
            fields = self._power(given or {})
            self.powers[name] = LibraryPower.objects.create(
                narrator=narrator, name=name, **fields
            ).key

    def _power(self, given):
        only(POWER.split(), given)
        fields = dict(given)
        for key, change in (("heal", "healing"), ("damage", "damage")):
            if size := fields.pop(key, None):
                size = {"amount": size} if isinstance(size, int) else {"die": int(size[1:])}
                fields |= {"change": change, **size}
        if roll := fields.pop("resist", None):
            fields |= _with_dc("resist", roll)
        if fields.get("turns") == "open":
            fields |= {"turns": None, "until_cured": True}
        fields["condition"] = self.condition(fields.get("condition", ""))
        return fields | {"cures": [self.condition(name) for name in fields.get("cures", ())]}

    def power(self, name):
        return self.powers[name]

    def condition(self, name):
        return self.conditions.get(name, name)

    def name(self, condition):
        return next((name for name, id in self.conditions.items() if id == condition), condition)
