"""Plot Points: paying, escrow, and what they buy between rolls."""

from typing import Literal

from longbox_rules.core.english import counted
from longbox_rules.core.names import fold, lookup
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.core.roster.characters import actor
from longbox_rules.smallville.sheets.sheet import Drive, Resource, check_traits, one_line, trait_name
from longbox_rules.smallville.stored.character import Character, name_of
from longbox_rules.smallville.stored.state import Move, SmallvillePlay, acting, require_present

MOST_BY_HAND = 20


def can_pay(character: Character, channel: int, points: int = 1) -> bool:
    """Watchtower's Plot Points never run out."""
    return not character.seen_at(channel).out and (not character.is_lead or character.plot_points >= points)


def require_points(character: Character, channel: int, points: int, what: str) -> None:
    require_present(character, channel)
    if not can_pay(character, channel, points):
        held = character.seen_at(channel).escrow
        later = f" ({held} more when this Test or Contest ends)" if held else ""
        raise Refusal(
            f"{what} costs {counted(points, 'Plot Point')}, and {character.name} has "
            f"{character.plot_points}{later}."
        )


def pay(play: SmallvillePlay, payer: Character, points: int, to: Character | None = None) -> None:
    """Points go to `to` if that is a Lead, and otherwise back to the supply."""
    if not points:
        return
    require_points(payer, play.channel, points, "That")
    if payer.is_lead:
        payer.plot_points -= points
        play.fact(f"{payer.name} spends {counted(points, 'Plot Point')}: {payer.plot_points} left.", payer.id)
    # A Feature's point goes to each Lead whom it affects, as in a three-way fight.
    affected = [] if payer.is_lead or to is None else play.state.opposing(payer, play.channel)
    for lead in affected if to in affected else filter(None, [to]):
        receive(play, lead, points)


def receive(play: SmallvillePlay, lead: Character, points: int) -> None:
    """Points from the opposition, which are held until the Test or Contest is over."""
    if lead.is_lead and play.state.is_engaged(lead, play.channel):
        lead.at(play.channel).escrow += points
        play.fact(f"{counted(points, 'Plot Point')} in escrow for {lead.name}.", lead.id)
    else:
        earn(play, lead, points)


def earn(play: SmallvillePlay, lead: Character, points: int = 1) -> None:
    if lead.is_lead and points:
        lead.plot_points += points
        play.fact(f"{lead.name} gains {counted(points, 'Plot Point')}: now {lead.plot_points}.", lead.id)


def release_escrow(play: SmallvillePlay, lead: Character) -> None:
    here = lead.at(play.channel)
    earn(play, lead, here.escrow)
    here.escrow = 0


def summon(play: SmallvillePlay, character: Character, extra: str) -> None:
    """Bring one's own absent Extra into the scene."""
    here = character.at(play.channel)
    if extra in here.summoned:
        raise Refusal(f"{extra} is already in this scene.")
    here.summoned.append(extra)
    play.fact(f"{extra} joins the scene.", character.id)
    pay(play, character, 1)


class ChangePoints(Move):
    """For whatever has no command of its own."""

    change: int
    why: str | None = None
    actor: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        lead = actor(play.state, play, self.actor)
        if not lead.is_lead:
            raise Refusal(f"{lead.name} is a Feature, and Watchtower's Plot Points never run out.")
        if not require_range("The change", self.change, -MOST_BY_HAND, MOST_BY_HAND):
            raise Refusal("Give a number above 0 to gain Plot Points, or below 0 to spend them.")
        play.title(one_line(self.why or "") or f"{lead.name}'s Plot Points", lead.id)
        if self.change > 0:
            earn(play, lead, self.change)
        elif play.is_gm and lead.plot_points + self.change >= 0:  # even from someone Stressed Out
            lead.plot_points += self.change
            play.fact(
                f"{lead.name} spends {counted(-self.change, 'Plot Point')}: {lead.plot_points} left.", lead.id
            )
        else:
            pay(play, lead, -self.change)


class BuyTrait(Move):
    """A new Relationship, or the loan of a Resource: d6 for this scene, and d4 afterwards.

    Naming an Extra of one's own summons them.
    """

    kind: Literal["relationship", "extra", "location"]
    name: str
    text: str | None = None
    actor: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        buyer, name, text = acting(play, self.actor), trait_name(self.name), one_line(self.text or "")
        own = buyer.trait_called(name)
        if self.kind == "extra" and isinstance(own, Resource) and own.kind == "extra":
            play.title(f"{buyer.name} summons {own.name}", buyer.id)
            summon(play, buyer, own.name)
            return
        paid: Character | None = None
        trait: Drive | Resource
        if self.kind == "relationship":
            trait, paid = Drive(name=name, die=6, statement=text), play.state.opponent_of(buyer, play.channel)
        else:
            trait, paid = _loan(play, buyer, Resource(name=name, die=6, kind=self.kind, specialties=text))
        if isinstance(trait, Drive):
            buyer.sheet.drop_blank_relationship(trait.name)
        if buyer.trait_called(trait.name):
            raise Refusal(f"{buyer.name} already has {trait.name}.")
        check_traits([*buyer.traits, trait])
        if isinstance(trait, Drive):
            buyer.sheet.relationships.append(trait)
            play.title(f"{buyer.name} has a new Relationship: {trait.name} d6", buyer.id)
        else:
            buyer.borrowed.append(trait)
            play.title(f"{buyer.name} calls on {trait.name} 2d6", buyer.id)
        buyer.at(play.channel).fresh.append(trait.name)
        pay(play, buyer, 1, paid)
        play.aside("It drops a step when this scene ends.")


def _loan(play: SmallvillePlay, buyer: Character, wanted: Resource) -> tuple[Resource, Character | None]:
    """The Resource as its owner has it, if a Lead owns it, and that owner."""
    lenders = [each for each in play.state.leads if each is not buyer]
    owned = lookup(wanted.name, [each for lead in lenders for each in lead.sheet.resources], name_of)
    loan = owned.model_copy(update={"die": 6}) if owned else wanted
    if not play.state.dice_left(loan.name):
        raise Refusal(f"{loan.name} has no dice left this episode.")
    owners = (lead for lead in lenders for each in lead.sheet.resources if fold(each.name) == fold(loan.name))
    return loan, next(owners, None)
