"""Writing a sheet without a file: one trait or trigger at a time."""

from typing import Literal

from longbox_rules.core.english import listed, quoted
from longbox_rules.core.names import find, nearest
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import actor, sheet_to_change
from longbox_rules.smallville.catalogue import new_asset
from longbox_rules.smallville.characters.text import trait_line, trigger_line
from longbox_rules.smallville.sheets.ratings import names_in, pool_text, rating, typed_sizes
from longbox_rules.smallville.sheets.sheet import (
    MOST_TRIGGERS,
    STRESSES,
    VALUES,
    Asset,
    Benefit,
    Cost,
    Drive,
    Resource,
    Sheet,
    Trait,
    Trigger,
    check_traits,
    one_line,
    trait_name,
)
from longbox_rules.smallville.stored.character import Character, name_of
from longbox_rules.smallville.stored.state import Move, SmallvillePlay

TraitKind = Literal["relationship", "distinction", "ability", "gear", "extra", "location"]


def kind_of(character: Character, trait: Trait) -> str:
    if isinstance(trait, Asset | Resource):
        return trait.kind
    return "value" if trait in character.sheet.values else "relationship"


def add_trait(character: Character, kind: TraitKind, typed: str, size: int, text: str) -> Trait:
    trait = add_to_sheet(character.sheet, kind, typed, size, text)
    character.forget_lost_traits()
    return trait


def add_to_sheet(sheet: Sheet, kind: TraitKind, typed: str, size: int, text: str = "") -> Trait:
    """An Asset that the catalogue knows comes with its triggers."""
    name = trait_name(typed)
    trait: Trait
    if kind == "relationship":
        sheet.drop_blank_relationship(name)
        sheet.relationships.append(trait := Drive(name=name, die=size, statement=text))
    elif kind == "extra" or kind == "location":
        sheet.resources.append(trait := Resource(name=name, die=size, kind=kind, specialties=text))
    else:
        sheet.assets.append(trait := new_asset(name, kind, size, sheet.assets))
        trait.notes = text or trait.notes
    check_traits(sheet.traits)
    return trait


def editing(play: SmallvillePlay, typed: str | None) -> Character:
    """Whose sheet is being changed. A Feature's is Watchtower's secret."""
    character = sheet_to_change(play.state, play, typed, "as")
    if not character.is_lead:
        play.audience = "gms"
    return character


class SetTrait(Move):
    name: str
    die: str | None = None
    text: str | None = None  # its statement, notes or specialties
    new: TraitKind | None = None
    heritage: str | None = None
    remove: bool = False
    actor: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        character = editing(play, self.actor)
        trait = self._new(character, self.new) if self.new else self._existing(character)
        if self.remove:
            self._remove(character, trait)
            play.title(f"{character.name} loses {trait.name}", character.id)
            return
        if not (self.die or self.text or self.heritage):
            raise Refusal(f"Say what to change about {trait.name}: its die, its text, or remove.")
        if self.die:
            trait.die = rating(self.die, pair=isinstance(trait, Resource))
            character.lowered.pop(trait.name, None)
        if self.text:
            field = {Drive: "statement", Asset: "notes", Resource: "specialties"}[type(trait)]
            setattr(trait, field, one_line(self.text))
        if self.heritage:
            if not (isinstance(trait, Asset) and trait.kind == "ability"):
                raise Refusal("Only an Ability can be linked to a Heritage.")
            distinctions = [each for each in character.sheet.assets if each.kind == "distinction"]
            trait.heritage = find(self.heritage, distinctions, "Distinction", name_of).name
        play.title(f"{character.name}'s sheet", character.id)
        play.fact(trait_line(play.state, character, trait))

    def _new(self, character: Character, kind: TraitKind) -> Trait:
        if not self.die:
            raise Refusal("A new trait needs its die, like d8.")
        return add_trait(character, kind, self.name, rating(self.die, pair=kind in ("extra", "location")), "")

    def _existing(self, character: Character) -> Trait:
        # By its whole name only: a new trait typed without `new` must not overwrite one that starts alike.
        trait = character.trait_called(self.name)
        if trait is None:
            near = nearest(self.name, map(name_of, character.traits))
            advice = f"Did you mean {near}? " if near else ""
            raise Refusal(
                f"{character.name} has no trait called {quoted(self.name)}. {advice}"
                "To add one, give its kind in the new option."
            )
        return trait

    def _remove(self, character: Character, trait: Trait) -> None:
        sheet = character.sheet
        if trait in sheet.values:
            raise Refusal(f"Everyone has all six Values: {listed(VALUES)}. Set it to d4 instead.")
        sheet.remove(trait)
        character.borrowed = [each for each in character.borrowed if each is not trait]
        character.forget_lost_traits()


class AddTrigger(Move):
    asset: str
    text: str
    benefit: Benefit | None = None
    cost: Cost | None = None
    unlocks: str | None = None
    die: str | None = None
    stresses: str | None = None
    growth: str | None = None  # the Growth die that buys a new Special Effect
    actor: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        character = editing(play, self.actor)
        asset = find(self.asset, character.sheet.assets, f"Asset of {character.name}", name_of)
        if len(asset.triggers) >= MOST_TRIGGERS:
            raise Refusal(f"An Asset can have {MOST_TRIGGERS} triggers. Export the sheet to change them.")
        given = {
            "text": one_line(self.text),
            "benefit": self.benefit,
            "cost": self.cost,
            "unlocks": self.unlocks and rating(self.unlocks),
            "die": self.die and rating(self.die),
            "stresses": [find(name, STRESSES, "Stress") for name in names_in(self.stresses)],
        }
        trigger = Trigger.model_validate({field: value for field, value in given.items() if value})
        asset.triggers.append(trigger)
        play.title(f"{character.name}'s {asset.name}", character.id)
        play.fact(trigger_line(asset, trigger))
        if self.growth:
            size = rating(self.growth)
            if asset.kind == "distinction":
                raise Refusal(
                    "Growth buys a Special Effect for an Ability or Gear, not a Distinction's trigger."
                )
            if size not in character.growth:
                raise Refusal(
                    f"There is no d{size} in the Growth pool, which is {pool_text(character.growth)}."
                )
            character.growth.remove(size)
            play.fact(f"Bought with a d{size} of Growth, which is now {pool_text(character.growth)}.")


class SetShutdown(Move):
    """Shut traits down or restore them: for a Limit, or for Gear that is lost or broken."""

    traits: str
    restore: bool = False
    actor: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        character = editing(play, self.actor)
        what = f"trait of {character.name}"
        names = [find(typed, character.traits, what, name_of).name for typed in names_in(self.traits)]
        if not names:
            raise Refusal("Name the traits, with commas between.")
        if self.restore:
            character.restore(names)
        else:
            character.shut_down = list(dict.fromkeys([*character.shut_down, *names]))
        play.title(
            f"{character.name}: {listed(names)} {'restored' if self.restore else 'shut down'}", character.id
        )


class SetGrowth(Move):
    dice: str
    actor: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        lead = actor(play.state, play, self.actor)
        if not lead.is_lead:
            raise Refusal(f"{lead.name} is a Feature, and only Leads have Growth.")
        lead.growth = [] if self.dice.strip().lower() in ("none", "0") else typed_sizes(self.dice)
        play.title(f"{lead.name}'s Growth pool is {pool_text(lead.growth)}", lead.id)
