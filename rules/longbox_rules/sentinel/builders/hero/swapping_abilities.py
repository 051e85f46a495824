"""Trading an ability for another of its zone, from the same tables and with the same trait (p. 143)."""

from collections.abc import Iterable, Sequence

from longbox_rules.core.building.questions import Blank, Choice, Steps, pick, write
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.available import reading_of
from longbox_rules.sentinel.builders.hero.abilities import Option, can_complete, choose_ability, red_keys
from longbox_rules.sentinel.builders.hero.principles import is_ability_of
from longbox_rules.sentinel.builders.hero.traits import trait_choices
from longbox_rules.sentinel.catalogue.entries import POWER, QUALITY, TRAIT, Entry
from longbox_rules.sentinel.catalogue.heroes.abilities import ABILITIES
from longbox_rules.sentinel.catalogue.heroes.rows import ARCHETYPES, POWER_SOURCES, Archetype, Grant
from longbox_rules.sentinel.catalogue.tables import R
from longbox_rules.sentinel.catalogue.traits import ALL_POWERS, ALL_QUALITIES, CATEGORY_OF, traits_in
from longbox_rules.sentinel.effects.values import SingleDie
from longbox_rules.sentinel.model.sheet import Ability, Sheet
from longbox_rules.sentinel.sheets.checks import checked_name

TOPIC = "Swap"


def _is_a_choice(row: Archetype, grant: Grant) -> bool:
    return grant.count < len(grant.among) and row.special != "divided"


def swappable(sheet: Sheet) -> list[Ability]:
    """Not those that come with a principle, a form, or the archetype itself."""
    fixed = [
        ABILITIES[key]
        for row in ARCHETYPES
        if row.special and fold(row.name) in fold(sheet.archetype)
        for grant in row.grants
        if not _is_a_choice(row, grant)
        for key in grant.among
    ]
    fixed += [ABILITIES[each.comes_with] for each in fixed if each.comes_with]
    return [
        each
        for each in sheet.abilities
        if not (each.form or any(is_ability_of(principle, each) for principle in sheet.principles))
        if not any(_is(entry, each) for entry in fixed)
    ]


def _is(entry: Entry, ability: Ability) -> bool:
    return fold(entry.name) == fold(ability.name) or entry.could_write(ability.text)


def swap_ability(sheet: Sheet) -> Steps[None]:
    choices = [Choice(each.name, each, each.text, each.zone.title()) for each in swappable(sheet)]
    old = yield from pick(TOPIC, "Which ability goes?", choices)
    dice, reading = sheet.powers | sheet.qualities, reading_of(sheet, old)
    named = list(map(fold, [reading.trait, *(each.die for each in reading.find(SingleDie))]))
    traits = [name for name in dice if fold(name) in named][:1] or list(dice)
    options = yield from (_red_options if old.zone == "red" else _options)(sheet, old, traits)
    held = {fold(each.name) for each in sheet.abilities}
    texts = {each.text for each in sheet.abilities}
    options = [
        (entry, trait)
        for entry, trait in dict.fromkeys(options)
        if fold(entry.name) not in held and can_complete(entry, dice, but=entry.trait_blank)
        if texts.isdisjoint(entry.text({entry.trait_blank: trait}, each) for each in entry.variants)
    ]
    if not (options := list({(entry.name, trait): (entry, trait) for entry, trait in options}.values())):
        raise Refusal(f"The book has nothing else to put in the place of {old.name}. Choose another change.")
    taken = yield from choose_ability(TOPIC, f"What takes the place of {old.name}?", options, dice, old.zone)
    [name] = yield from write(
        TOPIC, "What does your hero call it?", [Blank("Its name", taken.name)], [taken.text({})]
    )
    taken.new_name = name and checked_name(name, "The ability name")
    sheet.abilities[sheet.abilities.index(old)] = taken.ability({})


def _named_in(text: str, rows: Sequence[R], topic: str) -> Steps[list[R]]:
    """A sheet that was written elsewhere may not say."""
    if found := [row for row in rows if fold(row.name) in fold(text)]:
        return found
    question = f"The sheet names no {topic} from the book. Which was the hero made with?"
    return [(yield from pick(topic.capitalize(), question, (Choice(row.name, row) for row in rows)))]


def _archetypes(sheet: Sheet) -> Steps[list[Archetype]]:
    rows = yield from _named_in(sheet.archetype, ARCHETYPES, "archetype")
    return [row for row in rows if row.special == "modes"] or rows


def _options(sheet: Sheet, old: Ability, traits: list[str]) -> Steps[list[Option]]:
    sources = yield from _named_in(sheet.power_source, POWER_SOURCES, "power source")
    grants = [grant for row in sources for grant in row.grants]
    grants += [
        each for row in (yield from _archetypes(sheet)) for each in row.grants if _is_a_choice(row, each)
    ]
    return [
        option
        for grant in grants
        if grant.zone == old.zone
        for trait in traits
        if not grant.using or trait in traits_in(grant.using) or trait not in CATEGORY_OF
        for option in _using(sheet, grant.among, trait, trait)
    ]


def _red_options(sheet: Sheet, _old: Ability, traits: list[str]) -> Steps[list[Option]]:
    own = [key for row in (yield from _archetypes(sheet)) for key in row.red_abilities]
    choices = (Choice(name, name) for name in traits)
    trait = in_the_book = yield from pick(
        TOPIC, "Which power or quality does the new one come from?", choices
    )
    if trait not in CATEGORY_OF:
        names = trait_choices(ALL_POWERS if trait in sheet.powers else ALL_QUALITIES)
        in_the_book = yield from pick(TOPIC, f"What does the book call {trait}?", names)
    return _using(sheet, red_keys(in_the_book, own), trait, in_the_book)


def _using(sheet: Sheet, keys: Iterable[str], trait: str, in_the_book: str) -> list[Option]:
    """Those that can use this trait, or that use none."""
    open_blanks = (TRAIT, POWER if trait in sheet.powers else QUALITY)
    return [
        (entry, blank and trait)
        for entry in map(ABILITIES.__getitem__, keys)
        if not (blank := entry.trait_blank)
        or in_the_book in entry.names_for(blank)
        or (blank in open_blanks and blank not in entry.among)
    ]
