"""Which abilities a character has, and can use now (pp. 12 and 19)."""

from longbox_rules.core.names import fold
from longbox_rules.sentinel.abilities.on_sheet import OUT_ABILITY, on_sheet
from longbox_rules.sentinel.effects.node import restored
from longbox_rules.sentinel.effects.turns.forms import PrinciplesOnly
from longbox_rules.sentinel.model.character import Character, LastingRule
from longbox_rules.sentinel.model.record import Moment
from longbox_rules.sentinel.model.sheet import ZONES, Ability, Sheet
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.reader import Reading, read_ability


def reading_of(sheet: Sheet, ability: Ability) -> Reading:
    if isinstance(ability, LastingRule):
        return Reading(restored(ability.effects))
    traits = (*sheet.powers, *sheet.qualities)
    for form in sheet.forms:
        traits += (*form.powers, *form.qualities)
    return read_ability(ability.reading or ability.text, _type_to_read(sheet, ability), traits, sheet.name)


def _type_to_read(sheet: Sheet, ability: Ability) -> str:
    if sheet.kind in ("minion", "lieutenant"):
        return "MR" if ability.type == "R" else "M"
    return "T" if sheet.kind == "environment" and ability.type == "A" else ability.type


def as_played(sheet: Sheet) -> list[Ability]:
    """A stat block gives a minion's or lieutenant's abilities no type, so their wording does."""
    if sheet.kind not in ("minion", "lieutenant"):
        return on_sheet(sheet)
    return [each.model_copy(update={"type": reading_of(sheet, each).plays_as}) for each in on_sheet(sheet)]


def abilities_of(character: Character) -> list[Ability]:
    """With its lasting rules, whether or not they are still in force."""
    return [*as_played(character.sheet), *character.lasting]


def zones_ahead(character: Character, moment: Moment, ability: Ability) -> int:
    """How far a hero must reach for it. One zone costs a minor twist."""
    return max(ZONES.index(ability.zone) - ZONES.index(moment.zone), 0) if character.kind == "hero" else 0


def occasion(state: SentinelState, channel: int, reading: Reading) -> str:
    """The scene or issue for which an ability with a limit is spent."""
    scene = state.scenes.get(channel)
    return f"scene {scene.id}" if scene and reading.limit == "scene" else f"issue {state.issue}"


def obstacle(
    state: SentinelState, character: Character, channel: int, moment: Moment, ability: Ability
) -> str:
    """Why it can't be used at that moment, even for a twist; or nothing."""
    if isinstance(ability, LastingRule):
        return "" if ability.name in moment.lasting else "it has ended"
    if moment.out and ability.name != OUT_ABILITY:
        return f"{character.name} is Out, and has only their Out ability"
    if ability.name == OUT_ABILITY and not moment.out:
        return f"it is for when {character.name} is Out"
    if ability.form and ability.form != moment.form:
        return f"it needs the form {ability.form}. /hero form changes that"
    if moment.form and not moment.out and _is_powerless(character.sheet, moment.form, ability):
        return f"only principles work in {moment.form}. /hero form changes that"
    if any(change.lost and change.what == ability.name for change in moment.alterations):
        return "it is lost for now. /trait restores it"
    if zones_ahead(character, moment, ability) > 1:
        return "it is a Red ability, and from Green a minor twist reaches only as far as Yellow"
    if ability.name in character.spent:
        reading = reading_of(character.sheet, ability)
        if any(each.is_removed(state, channel, ability) for each in reading.removals):
            return "the heroes have put an end to it"
        if character.spent[ability.name] == occasion(state, channel, reading):
            return f"it works once per {reading.limit}, and has been used"
    return ""


def _is_powerless(sheet: Sheet, form_name: str, ability: Ability) -> bool:
    form, principles = sheet.form_named(form_name), {fold(each.name) for each in sheet.principles}
    if ability.form or fold(ability.name) in principles or fold(ability.name).startswith("principle"):
        return False
    own = (each for each in sheet.abilities if each.form == form_name)
    return bool(form and form.principles_only) or any(
        reading_of(sheet, each).find(PrinciplesOnly) for each in own
    )


def usable_abilities(
    state: SentinelState, character: Character, channel: int, moment: Moment, types: str
) -> list[tuple[Ability, Reading]]:
    """The abilities of these types that can be used at no extra cost."""
    return [
        (ability, reading_of(character.sheet, ability))
        for ability in abilities_of(character)
        if ability.type in types and not zones_ahead(character, moment, ability)
        if not obstacle(state, character, channel, moment, ability)
    ]
