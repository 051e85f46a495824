"""Attacks in the Fudge-dice game."""

from dataclasses import dataclass

from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.core.roster.heroes import Who
from longbox_rules.faserip.areas import reach
from longbox_rules.faserip.contests import Outcome
from longbox_rules.faserip.effects import Effect, check
from longbox_rules.faserip.harm import begin_action, take_hit
from longbox_rules.faserip.holds import seize
from longbox_rules.faserip.interruptions import close, launch, offer_interruptions, require_uninterrupted
from longbox_rules.faserip.sheet import MOST_POINTS
from longbox_rules.faserip.state import (
    Character,
    FaseripPlay,
    Move,
    OpenAttack,
    tell_hidden_rank,
    trait_or_rank,
)
from longbox_rules.faserip.turns import take_turn

SWEEP_SHIFT = -3


@dataclass(frozen=True)
class Kind:
    ability: str  # of both sides
    moderate: tuple[Effect, ...] = ()
    major: tuple[Effect, ...] = ()
    massive: tuple[Effect, ...] = ()
    edged: bool = False


KINDS = {
    "Blunt melee": Kind("Combat", major=("Slam",), massive=("Slam", "Stun")),
    "Sharp melee": Kind("Combat", major=("Stun",), massive=("Stun", "Kill"), edged=True),
    "Sharp thrown": Kind("Agility", major=("Stun",), massive=("Stun", "Kill"), edged=True),
    "Blunt projectile": Kind("Agility", massive=("Stun",)),
    "Lethal projectile": Kind("Agility", massive=("Kill",)),
    "Charge": Kind("Combat", moderate=("Slam",), massive=("Slam", "Stun")),
    "Grapple": Kind("Combat"),
}


class Attack(Move):
    target: str
    kind: str = "Blunt melee"
    damage: str | None = None
    shift: int = 0
    trick: bool = False
    sweep: bool = False
    determination: int = 0
    actor: Who = None
    say: str | None = None

    def run(self, play: FaseripPlay) -> None:
        attacker, target = play.state.controlled(play, self.actor), play.state.someone(self.target)
        if attacker.sheet.d100_parts:
            raise Refusal(f"{attacker.name} plays a d100 game: use /faserip roll, with its attack option.")
        if target is attacker:
            raise Refusal(f"{attacker.name} can't be their own target. /faserip damage records other harm.")
        if target.dead and self.determination:
            play.confirm(f"{target.name} is dead, so the Determination would buy nothing.", "Spend it anyway")
        elif target.dead:
            play.confirm(f"{target.name} is dead, so the attack would do nothing.", "Attack anyway")
        kind = find(self.kind, KINDS, "attack")
        ability = _attack_ability(attacker, kind)
        shifts = [("", self.shift), ("sweep", SWEEP_SHIFT * self.sweep), *begin_action(attacker)]
        take_turn(play, attacker)
        hit = Hit(
            attack=(attack_id := play.state.new_id()),
            attacker=attacker.id,
            target=target.id,
            kind=kind,
            trick=self.trick,
        )
        defence, damage = KINDS[kind].ability, self._damage(attacker, kind)
        play.narrate(self.say, attacker.name)
        play.title(
            f"{attacker.name}: {kind}{', trick shot' * self.trick} → {target.name}", attacker.id, target.id
        )
        if defence == "Combat":
            reach(play, attacker, target, charging=kind == "Charge")
        tell_hidden_rank(play, attacker, ability, shifts)
        attack = OpenAttack(
            id=attack_id,
            channel=play.channel,
            attacker=attacker.id,
            target=target.id,
            offence=f"{ability} {attacker.rank_text(ability, shifts)}",
            defence=defence,
            damage=damage,
            edged=KINDS[kind].edged,
            hit=hit.order(),
        )
        launch(play, attack, self.determination)
        offer_interruptions(play, attack)

    def _damage(self, attacker: Character, kind: str) -> int:
        if kind == "Grapple":
            return 0
        typed = (self.damage or "").strip()
        if typed.isdecimal() and len(typed) < 10:
            return require_range("Damage", int(typed), 0, MOST_POINTS)
        if typed:
            return trait_or_rank(attacker, typed)[1].value
        if KINDS[kind].ability == "Agility":
            raise Refusal("A ranged attack needs its damage: a power, a rank or a number.")
        return attacker.rank("Strength").value


def _attack_ability(attacker: Character, kind: str) -> str:
    abilities = ("Combat", "Health") if kind == "Charge" else (KINDS[kind].ability,)
    return min(abilities, key=lambda name: attacker.rank(name).step)


class Hit(Outcome):
    attacker: int
    target: int
    kind: str
    damage: int = 0  # an open attack keeps it instead, since anyone can read a prompt's options
    trick: bool = False
    attack: int | None = None

    def subject(self) -> int | None:
        return self.attack

    def run(self, play: FaseripPlay) -> None:
        hit = self
        if attack := play.state.attacks.get(self.attack or 0):
            require_uninterrupted(play, attack)
            close(play, attack)
            level = "Moderate" if attack.cannot_miss and self.level == "Failure" else self.level
            hit = self.model_copy(update={"target": attack.target, "level": level, "damage": attack.damage})
        hit.land(play)

    def land(self, play: FaseripPlay) -> None:
        attacker, target, kind = (
            play.state.someone(self.attacker),
            play.state.someone(self.target),
            KINDS[self.kind],
        )
        play.title(f"{attacker.name}'s attack on {target.name}: {self.level}", attacker.id, target.id)
        if self.level == "Failure" or (self.trick and not self.at_least_major):
            play.fact("It misses." if self.level == "Failure" else "A trick shot needs Major, so it misses.")
            return
        if self.kind == "Grapple":
            seize(play, attacker, target, self.level)
            return
        take_hit(play, target, self.damage, edged=kind.edged)
        if self.damage < (target.sheet.armour or 0) or (self.trick and self.level == "Major"):
            return
        if (self.kind, self.level) == ("Charge", "Major"):
            play.aside("Whether a Major charge slams is the GM's call: /faserip fudge check plays it.")
        for effect in {"Moderate": kind.moderate, "Major": kind.major, "Massive": kind.massive}[self.level]:
            # A check that could make nothing worse is not worth a wait.
            if not target.unconscious or effect == "Slam" or (effect == "Kill" and not target.dying):
                check(play, target, effect, self.damage, attacker.id)
