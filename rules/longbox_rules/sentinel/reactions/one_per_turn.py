"""A character has one reaction between the starts of their turns, unless an ability gives more (p. 29)."""

from longbox_rules.sentinel.abilities.available import abilities_of, reading_of, zones_ahead
from longbox_rules.sentinel.effects.triggers import UnlimitedReactions
from longbox_rules.sentinel.model.character import Character, LastingRule
from longbox_rules.sentinel.model.record import Moment
from longbox_rules.sentinel.model.sheet import Ability


def spends_the_reaction(character: Character, ability: Ability) -> bool:
    return ability.type == "R" or any(
        rule.is_a_reaction for rule in reading_of(character.sheet, ability).rules
    )


def repeat_cost(character: Character, ability: Ability) -> int | None:
    """The damage for using it when the one reaction is spent; None if that can't be done."""
    return reading_of(character.sheet, ability).repeat_cost


def can_react(character: Character, moment: Moment, ability: Ability) -> bool:
    if moment.out and not isinstance(ability, LastingRule):
        return False
    is_unlimited = not spends_the_reaction(character, ability) or repeat_cost(character, ability) is not None
    if is_unlimited or moment.turn not in character.reacted:
        return True
    inherents = (each for each in abilities_of(character) if each.type == "I")
    return any(
        more.up_to is None or character.reacted.count(moment.turn) < more.up_to
        for each in inherents
        if each.form in ("", None, moment.form) and not zones_ahead(character, moment, each)
        for more in reading_of(character.sheet, each).find(UnlimitedReactions)
    )
