"""Sheets and the board, as plain lines."""

from collections.abc import Sequence

from longbox_rules.core.english import listed
from longbox_rules.smallville.conflicts.orders import orders_text
from longbox_rules.smallville.conflicts.tests import takers_text
from longbox_rules.smallville.dice.spends import total_of
from longbox_rules.smallville.dice.stress import stress_text
from longbox_rules.smallville.dice.trigger_costs import cost_text
from longbox_rules.smallville.sheets.ratings import pool_text
from longbox_rules.smallville.sheets.sheet import Asset, Drive, Resource, Sheet, Trait, Trigger, rated_text
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.state import SmallvilleState


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _power_change(character: Character, name: str) -> str:
    for word, ways in ("depowered", character.depowered), ("empowered", character.empowered):
        if name in ways:
            return f"{word} (the way back: {ways[name]})" if ways[name] else word
    return ""


def trait_line(state: SmallvilleState, character: Character, trait: Trait) -> str:
    size = character.rating(trait)
    off = _power_change(character, trait.name) or "shut down" * (trait.name in character.shut_down)
    if isinstance(trait, Resource):
        left = state.dice_left(trait.name)
        return _joined(
            f"{trait.name} 2d{size}", trait.kind, trait.specialties, f"{left} left" * (left < 2), off
        )
    head = f"{trait.name} d{size}" + (f" (usually d{trait.die})" if size != trait.die else "")
    if isinstance(trait, Asset):
        return _joined(head, trait.kind, trait.notes, trait.heritage and f"from {trait.heritage}", off)
    return _joined(head, trait.statement if isinstance(trait, Drive) else "", off)


def trigger_line(asset: Asset, trigger: Trigger, *, lead: bool = True) -> str:
    locked = f"locked until d{trigger.unlocks}" if trigger.unlocks > asset.die else ""
    return _joined(terms_text(trigger, lead=lead), trigger.text, locked)


def terms_text(trigger: Trigger, *, lead: bool = True) -> str:
    """Such as `Reroll 2 dice (a d10 to Trouble)`."""
    gains = (f"{'2' * (each in ('extra', 'location'))}d{trigger.size} {each}" for each in trigger.gains)
    parts = [
        trigger.benefit.capitalize(),
        listed(trigger.stresses, "or"),
        listed(gains, "or"),
        f"{trigger.dice} dice" if trigger.dice != 1 else "",
        "and Earn" if trigger.earns else "",
        f"({cost_text(trigger, lead=lead)})",
    ]
    return " ".join(filter(None, parts))


def status_text(character: Character, channel: int) -> str:
    here = character.seen_at(channel)
    escrow = f" (+{here.escrow} in escrow)" if here.escrow else ""
    return _joined(
        f"{character.plot_points} PP{escrow}" if character.is_lead else "",
        stress_text(character),
        "Stressed Out" if here.out else "",
        f"Growth {pool_text(character.growth)}" if character.growth else "",
        "empowered" * bool(character.empowered),
        "depowered" * bool(character.depowered),
        f"with {listed(here.summoned)}" if here.summoned else "",
        *(f"Aid +{die.face}" for die in here.aid),
    )


def brief_sections(sheet: Sheet) -> dict[str, list[str]]:
    """The ratings alone, for a sheet that is being made."""
    groups: dict[str, Sequence[Trait]] = {
        "Values": sheet.values,
        "Relationships": sheet.relationships,
        "Assets": sheet.assets,
        "Resources": sheet.resources,
    }
    return {
        sheet.name: [f"{name}: {', '.join(map(rated_text, each))}" for name, each in groups.items() if each]
    }


def sheet_sections(state: SmallvilleState, character: Character, channel: int) -> dict[str, list[str]]:
    """Of a Feature, a player's view has only what the table has seen."""
    sheet, orders = character.sheet, character.seen_at(channel).orders
    assets = []
    for asset in sheet.assets:
        assets.append(trait_line(state, character, asset))
        assets += [f"↳ {trigger_line(asset, each, lead=character.is_lead)}" for each in asset.triggers]
    role = f"Lead, played by {state.user_name(character.owner)}" if character.is_lead else "Feature"
    return {
        "": [_joined(role, status_text(character, channel)), *filter(None, [sheet.about])],
        "Values": [trait_line(state, character, each) for each in sheet.values],
        "Relationships": [trait_line(state, character, each) for each in sheet.relationships],
        "Assets": assets,
        "Resources": [trait_line(state, character, each) for each in character.resources],
        "Useful Details": [f"{each.name} d{each.die}" for each in state.details_of(character, channel)],
        "Standing orders": [orders_text(orders)] if orders else [],
    }


def board_sections(state: SmallvilleState, channel: int) -> dict[str, list[str]]:
    features = [
        each
        for each in state.cast
        if not each.is_lead and (status_text(each, channel) or state.is_engaged(each, channel))
    ]
    details = [("Watchtower", each) for each in state.trouble_details.get(channel, [])]
    details += [(owner.name, each) for owner in state.cast for each in owner.seen_at(channel).details]
    return {
        "": [f"Episode {state.issue} · Trouble {pool_text(state.trouble)}"],
        "Now": _now(state, channel),
        "Leads": [_joined(each.name, status_text(each, channel)) for each in state.leads],
        "Features": [_joined(each.name, status_text(each, channel)) for each in features],
        "Useful Details": [f"{each.name} d{each.die} · {owner}" for owner, each in details],
    }


def _now(state: SmallvilleState, channel: int) -> list[str]:
    lines = []
    if contest := state.contests.get(channel):
        leader, trailer = (state.characters[key] for key in contest.sides)
        if contest.interferer:
            between = state.characters[contest.interferer].name
            lines.append(f"Contest: {leader.name} and {trailer.name}, with {between} between them")
        else:
            lines.append(f"Contest: {trailer.name} must beat {leader.name}'s {total_of(leader, channel)}")
    for test in state.tests_in(channel):
        lines.append(_joined(f"Test: {takers_text(state, test)} must beat {test.mark.total}", test.about))
    for blow in state.blows_in(channel):
        lines.append(f"Stress: {pool_text(blow.pool)} against {state.characters[blow.victim].name}")
    return lines
