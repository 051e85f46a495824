"""Step 8: names for the hero and for all that they have, and their principles' questions (p. 114)."""

from collections.abc import Collection, Iterable

from longbox_rules.core.building.questions import Blank, Choice, Steps, pick, write
from longbox_rules.core.dice import Dice
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.builders.hero.plan import OWN_QUALITY, HeroPlan
from longbox_rules.sentinel.builders.names import one_of, require_playable, unused_name
from longbox_rules.sentinel.catalogue.traits import POWERS
from longbox_rules.sentinel.model.sheet import Principle, Sheet
from longbox_rules.sentinel.sheets.checks import checked, checked_name, require_distinct

_FIRST_WORDS = (
    "Amber", "Brass", "Cinder", "Cobalt", "Dusk", "Flint", "Harbor", "Indigo", "Jade", "Lucky", "Marble",
    "Neon", "Paper", "Quiet", "Rust", "Saffron", "Tin", "Velvet", "Winter", "Zinc",
)  # fmt: skip
_SECOND_WORDS = (
    "Anvil", "Badger", "Compass", "Courier", "Ember", "Ferret", "Gale", "Heron", "Kestrel", "Lantern",
    "Magpie", "Marten", "Needle", "Otter", "Pilgrim", "Rook", "Sparrow", "Thistle", "Vesper", "Wren",
)  # fmt: skip
_OWN_QUALITIES = (
    "Knows Every Rooftop", "Former Child Star", "Night Shift Regular", "Eldest Sibling", "Amateur Historian",
    "Sore Loser", "Small Town Legend", "Born Haggler", "Perpetual Student", "Retired Daredevil",
)  # fmt: skip


def name_hero(hero: HeroPlan, dice: Dice, taken: Collection[str], old: Sheet | None = None) -> Steps[None]:
    """`taken` are other characters' names. `old` is the sheet that this one replaces."""
    first, second, quality = (one_of(words, dice) for words in (_FIRST_WORDS, _SECOND_WORDS, _OWN_QUALITIES))
    signatures = [name for name in POWERS["Hallmark"] if name in hero.dice]
    blanks = [
        Blank("Hero name", old.name if old else f"{first} {second}"),
        Blank("Alias", old.alias if old else "", "Their everyday name, if they have one"),
        Blank(OWN_QUALITY, quality, "A few words that sum them up"),
        *(Blank(f"What is your {name}?", name) for name in signatures),
    ]
    text = "Step 8 of 8. Name your hero, and a quality that sums up their story."
    name, hero.head.alias, *traits = yield from write("Names", text, blanks, personal=True)
    hero.head.name = unused_name(name, "The hero's name", taken)
    if not traits[0]:
        raise Refusal("The roleplaying quality needs a name: a few words, such as “Born Haggler”.")
    _rename_traits(hero, [OWN_QUALITY, *signatures], traits)
    if [name, *traits] != [blanks[0].suggestion, quality, *signatures]:
        require_playable(hero.sheet())


def finishing_touches(hero: HeroPlan) -> Steps[None]:
    while True:
        choices = [
            Choice("Done", None),
            Choice("Rename abilities", _rename_abilities(hero), weight=0),
            Choice("Rename powers and qualities", _ask_trait_names(hero), weight=0),
            Choice("Add twist questions", ask_questions([each for each, _ in hero.principles]), weight=0),
        ]
        steps = yield from pick("Finishing touches", "Anything else to make your own?", choices)
        if steps is None:
            return
        yield from steps
        checked(hero.sheet())


def _rename_abilities(hero: HeroPlan) -> Steps[None]:
    for first in range(0, len(hero.abilities), 5):
        some = hero.abilities[first : first + 5]
        notes = [f"• {each.name}: {each.text(hero.names)}" for each in some]
        blanks = [Blank(each.entry.name, each.name) for each in some]
        names = yield from write("Ability names", "What does your hero call these?", blanks, notes)
        for taken, name in zip(some, names, strict=True):
            taken.new_name = name and checked_name(name, "The ability name")
        require_distinct((each.name for each in hero.sheet().abilities), "abilities")


def _ask_trait_names(hero: HeroPlan) -> Steps[None]:
    traits = hero.traits_in_any_form
    for first in range(0, len(traits), 5):
        some = traits[first : first + 5]
        blanks = [Blank(name, hero.names.get(name, name)) for name in some]
        text = "A new name changes nothing else, and needs your GM's nod."
        _rename_traits(hero, some, (yield from write("Powers and qualities", text, blanks)))
        require_playable(hero.sheet())


def _rename_traits(hero: HeroPlan, traits: Iterable[str], names: Iterable[str]) -> None:
    for trait, name in zip(traits, names, strict=True):
        if name:
            hero.names[trait] = checked_name(name, f"The name for {trait}")
    every = sorted(hero.traits_in_any_form)
    require_distinct((hero.names.get(name, name) for name in every), "powers or qualities")


def ask_questions(principles: list[Principle]) -> Steps[None]:
    for each in principles:
        blanks = [
            Blank("During roleplaying", each.roleplaying, long=True),
            Blank("Minor twist", each.minor_twist, "A question for the GM to ask you", long=True),
            Blank("Major twist", each.major_twist, "A harder one", long=True),
        ]
        text = "Copy its questions from your book, or write your own."
        each.roleplaying, each.minor_twist, each.major_twist = yield from write(each.name, text, blanks)
        checked(Sheet(name=each.name, principles=[each]))
