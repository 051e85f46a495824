"""An Attack's damage type. The book leaves it to the story, so it is taken from the power used."""

import re

from longbox_rules.core.english import listed, quoted
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.record import Action, Step

# Each type, with the other words for it. They are matched against the words of a power's name.
_FAMILIES = {
    "energy": {
        "energy": "elemental laser plasma",
        "cold": "ice frost",
        "cosmic": "",
        "electricity": "electric electrical lightning",
        "fire": "flame flames heat",
        "infernal": "hellfire",
        "nuclear": "radiation",
        "radiant": "light holy",
        "sonic": "sound",
        "weather": "wind",
    },
    "physical": {
        "physical": "",
        "metal": "",
        "plants": "plant",
        "stone": "earth",
        "toxic": "poison acid",
        "water": "",
    },
    "psychic": {"psychic": "mental telepathy suggestion illusions"},
    "magic": {"magic": "magical arcane sorcery"},
}
FAMILY_OF = {kind: family for family, kinds in _FAMILIES.items() for kind in kinds}
TYPE_CALLED = {
    word: kind
    for kinds in _FAMILIES.values()
    for kind, more in kinds.items()
    for word in (kind, *more.split())
}


def _type_in(name: str) -> str | None:
    return next(filter(None, map(TYPE_CALLED.get, re.findall(r"\w+", name.lower()))), None)


def damage_type(action: Action | None, step: Step | None) -> str:
    """The roller's word comes first, then the ability's, a bonus's, and the name of the power."""
    stated = [step.damage_type, *(mod.damage_type for mod in step.mods)] if step else []
    names = [action.damage_type, *stated, *(die.name for die in action.dice[:1])] if action else stated
    return next(filter(None, map(_type_in, names)), "physical")


def counts_as(kind: str, wanted: str) -> bool:
    return wanted in (kind, FAMILY_OF[kind])


def typed_damage_type(typed: str | None) -> str:
    if not (typed and typed.strip()):
        return ""
    if kind := _type_in(typed):
        return kind
    raise Refusal(f"I don't know the damage type {quoted(typed)}. Use {listed(FAMILY_OF, 'or')}.")
