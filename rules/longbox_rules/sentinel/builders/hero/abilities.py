"""Taking abilities, and the rules on which powers and qualities they may use (pp. 45, 106)."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import permutations

from longbox_rules.core.building.questions import Choice, Steps, pick
from longbox_rules.core.english import listed
from longbox_rules.sentinel.builders.hero.plan import OWN_QUALITY, HeroPlan, Taken
from longbox_rules.sentinel.catalogue.entries import ELEMENT, QUALITY, TRAIT, Entry
from longbox_rules.sentinel.catalogue.heroes.abilities import ABILITIES
from longbox_rules.sentinel.catalogue.heroes.rows import RED_ABILITIES, Grant
from longbox_rules.sentinel.catalogue.traits import ALL_POWERS, CATEGORY_OF, traits_in
from longbox_rules.sentinel.model.sheet import Zone

# An ability, and the trait that it would use, if it uses one.
Option = tuple[Entry, str]

_TYPES = {"A": "action", "R": "reaction", "I": "always on"}


def can_fill(entry: Entry, blank: str, trait: str) -> bool:
    if trait == OWN_QUALITY:
        return blank in (QUALITY, TRAIT) and blank not in entry.among
    return trait in entry.names_for(blank)


def options_for(entries: Iterable[Entry], traits: Iterable[str]) -> list[Option]:
    usable = list(traits)
    return [
        (entry, trait)
        for entry in entries
        for trait in (usable if entry.trait_blank else [""])
        if not trait or can_fill(entry, entry.trait_blank, trait)
    ]


def choose_ability(
    topic: str, text: str, options: Sequence[Option], dice: Mapping[str, int], zone: Zone
) -> Steps[Taken]:
    """One option, and then whatever else its text leaves open. `dice` are the traits to fill that from."""
    choices = [
        Choice(
            entry.name + (trait and f" with {trait} d{dice[trait]}"),
            (entry, trait),
            entry.summary,
            entry.name,
        )
        for entry, trait in options
    ]
    entries = dict.fromkeys(entry for entry, _ in options)
    notes = [f"• {each.name} ({_TYPES[each.type]}): {each.summary}" for each in entries]
    entry, trait = yield from pick(topic, text, choices, notes)
    return (yield from complete(Taken(entry, zone, {entry.trait_blank: trait} if trait else {}), dice))


def complete(taken: Taken, dice: Mapping[str, int]) -> Steps[Taken]:
    entry = taken.entry
    variants = (Choice(label, label, entry.text(taken.fills, label)) for label in entry.variants)
    taken.variant = yield from pick(taken.name, "Which will it always be?", variants)
    for blank in (each for each in entry.blanks if each not in taken.fills):
        if blank == ELEMENT:
            choices = [Choice(name, name) for name in entry.names_for(blank)]
        else:
            choices = [Choice(f"{name} d{dice[name]}", name) for name in dice if can_fill(entry, blank, name)]
        notes = [entry.text(taken.fills, taken.variant)]
        taken.fills[blank] = yield from pick(taken.name, f"Which {blank.strip('[]')}?", choices, notes)
    return taken


def available(hero: HeroPlan, keys: Iterable[str]) -> list[Entry]:
    """Those that the hero hasn't taken, and has the traits to complete."""
    held = {each.entry.name for each in hero.abilities}
    entries = (ABILITIES[key] for key in keys)
    return [entry for entry in entries if entry.name not in held and can_complete(entry, hero.dice)]


def can_complete(entry: Entry, traits: Collection[str], but: str = "") -> bool:
    blanks = (each for each in entry.blanks if each not in (ELEMENT, but))
    return all(any(can_fill(entry, blank, name) for name in traits) for blank in blanks)


def take_grant(hero: HeroPlan, grant: Grant, listed_traits: Sequence[str]) -> Steps[None]:
    traits = list(hero.dice)
    if grant.listed_traits or grant.using:
        traits = [name for name in traits if name in (traits_in(grant.using) or listed_traits)]
    if grant.unlike_green:
        green = {each.trait for each in hero.abilities if each.zone == "green"}
        traits = [name for name in traits if name not in green]
    options = options_for(available(hero, grant.among), traits)
    chosen: list[Option] = []
    for number in range(1, grant.count + 1):
        legal = [each for each in options if _can_be_met(grant, [*chosen, each], options)]
        text = f"Choose {'one' if grant.count == 1 else f'{number} of {grant.count}'}. {_rule(grant)}"
        topic = f"{grant.zone.title()} ability"
        taken = yield from choose_ability(topic, text.strip(), legal, hero.dice, grant.zone)
        hero.abilities.append(taken)
        hero.abilities += [Taken(ABILITIES[key], grant.zone) for key in [taken.entry.comes_with] if key]
        chosen.append((taken.entry, taken.trait))


def _rule(grant: Grant) -> str:
    if grant.different:
        return "Each uses a different power or quality."
    if grant.one_each:
        return f"Among them, they use {' and '.join(listed(group, 'or') for group in _distinct(grant))}."
    return "It uses something that no Green ability does." * grant.unlike_green


def _distinct(grant: Grant) -> list[list[str]]:
    words = {"Powers": "a power", "Qualities": "a quality"}
    groups = [[words.get(name, name) for name in group] for group in grant.one_each]
    return [["another"] if group in groups[:place] else group for place, group in enumerate(groups)]


def _can_be_met(grant: Grant, chosen: list[Option], options: Sequence[Option]) -> bool:
    """Whether these, with more of the options, can make up the grant. It keeps a build from a dead end."""
    traits = [trait for _, trait in chosen if trait]
    if len({entry for entry, _ in chosen}) < len(chosen) or (
        grant.different and len(set(traits)) < len(traits)
    ):
        return False
    groups = [traits_in(group) for group in grant.one_each]
    to_come = [""] * (grant.count - len(chosen))
    if not any(
        all(not trait or trait in group for trait, group in zip(order, groups, strict=True))
        for order in permutations([*set(traits), *to_come], len(groups))
    ):
        return False
    return not to_come or any(_can_be_met(grant, [*chosen, each], options) for each in options)


def red_keys(trait: str, of_the_archetype: Sequence[str]) -> list[str]:
    """The Red abilities that a power or quality opens."""
    own = [key for row in RED_ABILITIES if row.name == CATEGORY_OF.get(trait) for key in row.abilities]
    return own + list(of_the_archetype) * (trait in ALL_POWERS)


def take_red(hero: HeroPlan, text: str, of_the_archetype: Sequence[str]) -> Steps[None]:
    by_trait = {
        trait: options
        for trait in hero.dice
        if (options := options_for(available(hero, red_keys(trait, of_the_archetype)), [trait]))
    }
    choices = [
        Choice(hero.label(trait), options, ", ".join(entry.name for entry, _ in options))
        for trait, options in by_trait.items()
    ]
    options = yield from pick("Red ability", f"{text} Which power or quality does it come from?", choices)
    hero.abilities.append((yield from choose_ability("Red ability", "Which one?", options, hero.dice, "red")))
