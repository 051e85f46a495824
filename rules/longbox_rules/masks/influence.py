"""Influence away from the dice: giving it, losing it, and being told who you are."""

from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.heroes import Who
from longbox_rules.masks.conditions import ask_to_mark
from longbox_rules.masks.effects import gain_influence, lose_influence
from longbox_rules.masks.labels import ShiftLabels, read_shift
from longbox_rules.masks.moves import REJECT
from longbox_rules.masks.rolls import RollMove
from longbox_rules.masks.spends import spend_influence
from longbox_rules.masks.state import MasksCommand, MasksPlay


class GiveInfluence(MasksCommand):
    """It is given by the one who cares, so `actor` is whom it is over."""

    actor: Who = None
    to: str | int

    def run(self, play: MasksPlay) -> None:
        over, holder = play.state.controlled(play, self.actor), play.state.someone(self.to)
        if holder is over:
            raise Refusal(f"{over.name} can't have Influence over themselves. Name someone else.")
        gain_influence(play, holder, over)


class RemoveInfluence(MasksCommand):
    actor: Who = None
    holder: str | int

    def run(self, play: MasksPlay) -> None:
        over, holder = play.state.controlled(play, self.actor), play.state.someone(self.holder)
        if holder.id not in over.influenced_by:
            raise Refusal(f"{holder.name} has no Influence over {over.name}.")
        lose_influence(play, holder, over)


class Wound(MasksCommand):
    """Give up Influence to inflict a condition."""

    actor: Who = None
    over: str

    def run(self, play: MasksPlay) -> None:
        ask_to_mark(play, spend_influence(play, self.actor, self.over)[1])


class Define(MasksCommand):
    """Someone with Influence tells a hero who they are. The GM names the shift."""

    hero: str
    by: str
    up: str
    down: str
    say: str | None = None

    def run(self, play: MasksPlay) -> None:
        play.require_gm("name the shift that Influence brings")
        hero, holder = (
            play.state.own_hero(play, play.state.someone(self.hero).id),
            play.state.someone(self.by),
        )
        if holder.id not in hero.influenced_by:
            raise Refusal(
                f"{holder.name} has no Influence over {hero.name}. /masks influence give records it."
            )
        up, down = read_shift(hero, self.up, self.down)
        play.narrate(self.say, holder.name)
        play.title(f"{holder.name} tells {hero.name} who they are", holder.id, hero.id)
        accept = ShiftLabels(actor=hero.id, up=up, down=down).option("Accept")
        reject = RollMove(move=REJECT.name, actor=hero.id, target=holder.id).option("Reject it")
        text = f"Does {hero.name} accept {up} up and {down} down, or roll to reject it?"
        play.ask(
            "defined", text, hero.owner, [accept, reject], urgency="turn", default=accept, character=hero.id
        )
