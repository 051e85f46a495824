"""Taking a minion over, letting it go, and bringing one's own group back up to strength."""

from typing import Literal

from longbox_rules.core.names import NAME_LENGTH
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.effects.filters import OfKind, OnSide, all_of
from longbox_rules.sentinel.effects.kinds import Effect, Purpose, Selector, Value
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import ME, Bodies
from longbox_rules.sentinel.effects.slots import Slot
from longbox_rules.sentinel.effects.standing.lasting import add_rule
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.foes.roster import add_foe, add_minions, serve
from longbox_rules.sentinel.model.character import DEFEATED, Character, Ending, Ref
from longbox_rules.sentinel.model.sheet import FoePlan
from longbox_rules.sentinel.model.state import Move, SentinelPlay

RELEASE = "release minion"


class TakeControl(Effect):
    """The minion leaves its group, with its die and its mods, for one of its own."""

    who: Selector
    ends_when_out: bool = False
    can_release: bool = False

    def play(self, scope: Scope) -> None:
        picked = self.who.pick(scope, Purpose(self.words(), True))
        for body in (each for each in picked if scope.character(each).dice.get(each.number)):
            minion = self._detach(scope, body)
            serve(minion, scope.me)
            scope.play.fact(f"{scope.me.name} now controls {minion.name}.", minion.id)
            if self.ends_when_out:
                rule = Whenever((Trigger("defeat", on=ME),), (LetGo(Bodies.of(minion.bodies, scope.state)),))
                add_rule(scope.play, scope.me, f"Control of {minion.name}", (rule,), Ending())
            if self.can_release:
                option = ReleaseMinion(minion=minion.id).option(f"Release {minion.name}")
                text = f"{scope.me.name} can let it go at any time."
                scope.play.ask(RELEASE, text, scope.me.owner, [option], urgency="offer", character=minion.id)

    @staticmethod
    def _detach(scope: Scope, body: Ref) -> Character:
        group = scope.character(body)
        if len(group.dice) == 1:
            return group
        own = {
            "name": f"Turned {group.name[: NAME_LENGTH - 12]} {body.number}",
            "dice": [group.dice[body.number]],
        }
        minion = add_foe(
            scope.play, FoePlan(sheet=group.sheet.model_copy(update=own), location=group.location)
        )
        for mod in scope.mods_on(body):
            mod.holder = minion.body
        group.dice[body.number] = DEFEATED
        return minion

    def slots(self, scope: Scope) -> list[Slot | None]:
        return [self.who.slot(scope, True)]

    def words(self) -> str:
        ends = ["you are Out"] * self.ends_when_out + ["you release it"] * self.can_release
        return f"control {self.who.words()}{' until ' * bool(ends)}{' or '.join(ends)}"


def _release(play: SentinelPlay, minion: Character) -> None:
    minion.master, minion.owner, minion.ally = None, None, False
    play.close_prompts(lambda prompt: (prompt.topic, prompt.character) == (RELEASE, minion.id))
    play.fact(f"{minion.name} is free again.", minion.id)


class LetGo(Effect):
    who: Selector

    def play(self, scope: Scope) -> None:
        for minion in map(scope.character, self.who.members(scope)):
            _release(scope.play, minion)

    def could_matter(self, scope: Scope) -> bool:
        return any(scope.character(body).master == scope.me.id for body in self.who.members(scope))

    def words(self) -> str:
        return f"lose control of {self.who.words()}"


class ReleaseMinion(Move):
    minion: int

    def run(self, play: SentinelPlay) -> None:
        minion = play.state.characters.get(self.minion)
        if minion is None or minion.is_out:
            raise Refusal("That minion is gone, so there is nothing to release.")
        play.title(f"{minion.name} is released", minion.id)
        _release(play, minion)


class Reinforce(Effect):
    """More minions for a group on its owner's side."""

    count: Value
    up_to: bool = False  # the count is of all who then stand
    size: Literal["starting", "highest"] = "starting"
    takes_mods: bool = False  # its owner's change the count, and are removed

    def play(self, scope: Scope) -> None:
        here = scope.state.others_in(scope.channel)
        own = all_of(OfKind("minion"), OnSide("own"))
        groups = {
            each.name: each
            for each in here
            if each.rolls_one_die and not each.hidden and own.fits(scope, each.body)
        }
        if not groups:
            scope.play.aside("There is no group of minions to add to. /foe add brings one in.")
            return
        group = scope.decide("group", "Which group?", groups)
        count = self.count.of(scope) - len(group.bodies) * self.up_to
        for mod in scope.mods_on(scope.body) if self.takes_mods else ():
            count += scope.state.mods.pop(mod.id).value
        size = max(group.dice.values()) if self.size == "highest" and group.bodies else max(group.sheet.dice)
        if count > 0:
            add_minions(scope.play, group.name, [size] * count)

    def words(self) -> str:
        how = (
            f"{'up to' if self.up_to else 'up by'} {self.count.words()}{', plus your mods' * self.takes_mods}"
        )
        return f"bring a group of your minions {how}, at its {self.size} size"
