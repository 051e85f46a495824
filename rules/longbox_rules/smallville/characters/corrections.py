"""Setting by hand what only play would otherwise change."""

from longbox_rules.core.english import listed
from longbox_rules.core.names import find, fold
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.core.roster.characters import actor
from longbox_rules.smallville.characters.text import status_text, trait_line
from longbox_rules.smallville.characters.traits import editing
from longbox_rules.smallville.dice.points import MOST_BY_HAND
from longbox_rules.smallville.sheets.ratings import LARGEST, SMALLEST, pool_text, rated_list, typed_sizes
from longbox_rules.smallville.sheets.sheet import Resource, Trait, check_traits, trait_name
from longbox_rules.smallville.stored.character import name_of
from longbox_rules.smallville.stored.conflict import Die
from longbox_rules.smallville.stored.state import Move, SmallvillePlay


def _is_none(typed: str) -> bool:
    return fold(typed) in ("none", "0")


def _details(typed: str) -> list[Trait]:
    rated = [] if _is_none(typed) else rated_list(typed)
    details = [Trait(name=trait_name(name), die=size) for name, size in rated]
    check_traits(details)
    return details


def _details_text(details: list[Trait]) -> str:
    return listed(f"{each.name} d{each.die}" for each in details) or "none"


class SetUsed(Move):
    """The steps that a Drive has lost this episode, or the dice that a Resource has."""

    trait: str
    amount: int
    actor: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("set that by hand")
        character = editing(play, self.actor)
        usable: list[Trait] = [*character.sheet.drives, *character.resources]
        trait = find(self.trait, usable, f"Drive or Resource of {character.name}", name_of)
        if isinstance(trait, Resource):
            play.state.tapped[fold(trait.name)] = require_range("The dice used", self.amount, 0, 2)
        elif require_range("The steps lost", self.amount, 0, (trait.die - SMALLEST) // 2):
            character.lowered[trait.name] = self.amount
        else:
            character.lowered.pop(trait.name, None)
        play.title(f"{character.name} is set by hand", character.id)
        play.fact(trait_line(play.state, character, trait))


class SetHeld(Move):
    """What a character holds for this scene, or for this episode."""

    escrow: int | None = None
    aid: int | None = None
    gifts: str | None = None
    details: str | None = None
    grown: bool | None = None
    actor: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("set that by hand")
        if not self.model_dump(exclude={"actor"}, exclude_none=True):
            raise Refusal("That changes nothing. Fill in the options that should change.")
        character = actor(play.state, play, self.actor)
        here = character.at(play.channel)
        play.title(f"{character.name} is set by hand", character.id)
        if self.escrow is not None:
            if self.escrow and not (character.is_lead and play.state.is_engaged(character, play.channel)):
                raise Refusal("Only a Lead in a Test or Contest has escrow. Use /smallville set points.")
            here.escrow = require_range("Escrow", self.escrow, 0, MOST_BY_HAND)
        if self.aid is not None:
            face = require_range("Aid", self.aid, 0, LARGEST)
            here.aid = [Die(name="Aid", size=max(face + face % 2, SMALLEST), face=face)] if face else []
        if self.gifts:
            here.gifts = [] if _is_none(self.gifts) else typed_sizes(self.gifts)
            play.fact(pool_text(here.gifts), lead="Added to the next roll:")
        if self.details:
            here.details = _details(self.details)
            play.fact(_details_text(here.details), lead="Useful Details:")
        if self.grown is not None:
            character.grown = self.grown
            play.fact(f"This episode's Growth roll is {'made' if self.grown else 'still to make'}.")
        if status := status_text(character, play.channel):
            play.fact(status)


class SetTroubleDetails(Move):
    details: str

    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("set that by hand")
        play.state.trouble_details[play.channel] = details = _details(self.details)
        play.title(f"Watchtower's Useful Details: {_details_text(details)}")
