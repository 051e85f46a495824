"""The Trouble pool, and the Complications that feed and drain it."""

from collections.abc import Iterable

from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import named
from longbox_rules.smallville.dice.points import earn, receive
from longbox_rules.smallville.sheets.ratings import pool_text, rating, typed_sizes
from longbox_rules.smallville.sheets.sheet import Trait, trait_name
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.conflict import Die
from longbox_rules.smallville.stored.state import Move, SmallvillePlay, ask

FEWEST_DICE, MOST_DICE = 2, 30
MOST_DETAILS = 10
EMPOWERED_TROUBLE = 8  # the die that each use of a passing Ability adds
COMPLICATIONS_KEPT = 12  # in a channel; older ones lapse


def add_trouble(play: SmallvillePlay, size: int) -> None:
    if len(play.state.trouble) >= MOST_DICE:
        raise Refusal(f"Trouble can hold {MOST_DICE} dice. Watchtower must spend some first.")
    play.state.trouble = sorted([*play.state.trouble, size])
    play.fact(f"Trouble gains a d{size}: now {pool_text(play.state.trouble)}.")


def pay_for_empowerment(play: SmallvillePlay, user: Character, used: Iterable[str]) -> None:
    """A full Trouble pool stops no roll, since a default must always play."""
    for name in dict.fromkeys(used):
        if name in user.empowered and len(play.state.trouble) < MOST_DICE:
            play.fact(f"{user.name} can't quite control {name}.", user.id)
            add_trouble(play, EMPOWERED_TROUBLE)


def take_trouble(play: SmallvillePlay, size: int) -> None:
    trouble = play.state.trouble
    if size not in trouble:
        raise Refusal(f"Trouble has no d{size}: it is {pool_text(trouble)}.")
    if len(trouble) <= FEWEST_DICE:
        raise Refusal("Trouble never has fewer than two dice, so none can leave it now.")
    trouble.remove(size)
    play.fact(f"Trouble loses a d{size}: now {pool_text(trouble)}.")


def offer_complications(
    play: SmallvillePlay, dice: Iterable[Die], roller: Character | None, opposing: list[Character]
) -> None:
    """Nobody waits for these: the buttons last until the scene ends."""
    trouble, leads = play.state.trouble, [each for each in opposing if each.is_lead]
    for die in (each for each in dice if each.face == 1):
        if roller and roller.is_lead:
            label = f"GM: activate {roller.name}'s d{die.size}"
            options = [ActivateComplication(lead=roller.id, size=die.size).option(label)]
            text = f"Activate {roller.name}'s d{die.size} Complication?"
            play.ask("complication", text, None, options, urgency="offer", character=roller.id)
        elif leads and len(trouble) > FEWEST_DICE and min(trouble) <= die.size:
            sizes = sorted({size for size in trouble if size <= die.size}, reverse=True)
            options = [
                LuckyBreak(size=size).option(f"Lucky break: Trouble loses a d{size}") for size in sizes
            ]
            text = f"Watchtower's d{die.size} showed 1. Take a die out of Trouble?"
            ask(play, leads[0], "lucky break", text, options, urgency="offer", open_to_all=len(leads) > 1)
    here = [each for each in play.state.prompts.values() if each.channel == play.channel]
    for lapsed in [each for each in here if each.topic in ("complication", "lucky break")][
        :-COMPLICATIONS_KEPT
    ]:
        del play.state.prompts[lapsed.id]


class ActivateComplication(Move):
    lead: int
    size: int

    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("activate a Complication")
        lead = play.state.characters[self.lead]
        play.title(f"A Complication for {lead.name}", lead.id)
        earn(play, lead)
        add_trouble(play, self.size)


class LuckyBreak(Move):
    size: int

    def run(self, play: SmallvillePlay) -> None:
        play.title("A lucky break")
        take_trouble(play, self.size)


class SetTrouble(Move):
    dice: str

    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("change Trouble")
        sizes = typed_sizes(self.dice)
        if not FEWEST_DICE <= len(sizes) <= MOST_DICE:
            raise Refusal(f"Trouble has {FEWEST_DICE} to {MOST_DICE} dice. Give the whole pool, like 2d6 d8.")
        play.title(f"Trouble is now {pool_text(sizes)}")
        play.fact(f"It was {pool_text(play.state.trouble)}.")
        play.state.trouble = sorted(sizes)


class TroubleDetail(Move):
    """Turn a Trouble die into a Useful Detail, which Watchtower's rolls can use all scene."""

    name: str
    die: str
    against: str

    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("spend Trouble")
        detail, lead = (
            Trait(name=trait_name(self.name), die=rating(self.die)),
            named(play.state, self.against),
        )
        details = play.state.trouble_details.setdefault(play.channel, [])
        if not lead.is_lead:
            raise Refusal(f"{lead.name} is a Feature. Name the Lead who gets the Plot Point.")
        if any(fold(each.name) == fold(detail.name) for each in details):
            raise Refusal(f"{detail.name} is already a Useful Detail here. Name it in your roll.")
        if len(details) >= MOST_DETAILS:
            raise Refusal(f"Watchtower can have {MOST_DETAILS} Useful Details in a scene.")
        play.title(f"Useful Detail for Watchtower: {detail.name} d{detail.die}")
        take_trouble(play, detail.die)
        receive(play, lead, 1)
        details.append(detail)
