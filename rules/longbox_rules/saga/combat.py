"""Attacks and dodges: Marvel's, the Fifth Age's, and the Fifth Age's in the Marvel style."""

from typing import Literal

from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.core.roster.heroes import sheet_aside
from longbox_rules.saga.actions import AVERAGE, Attempt
from longbox_rules.saga.results import Outcome
from longbox_rules.saga.sheet import HIGHEST_NUMBER
from longbox_rules.saga.state import MARVEL_COMBAT, Character, SagaPlay, SagaState
from longbox_rules.saga.wounds import ask_for_damage, hurt


def _in_marvel_style(state: SagaState) -> bool:
    return state.is_marvel or MARVEL_COMBAT in state.switches


def _opponent(play: SagaPlay, hero: Character, typed: str) -> Character:
    opponent = play.state.someone(typed)
    if opponent is hero:
        raise Refusal(f"{hero.name} can't fight themselves. /saga damage records other harm.")
    return opponent


class Attack(Attempt):
    target: str
    ability: str = "Strength"
    weapon: int | None = None

    def run(self, play: SagaPlay) -> None:
        state = play.state
        hero = state.controlled(play, self.actor)
        if not hero.is_hero:
            raise Refusal(
                "An NPC plays no cards, so its target tries to avoid it: "
                f"/saga dodge attacker:{hero.name} as:{state.someone(self.target).name}"
            )
        target, (trait, score) = _opponent(play, hero, self.target), hero.trait(self.ability)
        if target.health == 0:
            play.confirm(f"{target.name} is already down, so the cards would do nothing.", "Attack anyway")
        wielded = hero.sheet.weapon if trait in hero.sheet.abilities else 0  # a power swings no weapon
        weapon = wielded if self.weapon is None else self.weapon
        parts = {"weapon": require_range("The weapon's bonus", weapon, 0, HIGHEST_NUMBER)}
        if _in_marvel_style(state):
            evasion, toughness = ("Agility", "Strength") if state.is_marvel else ("Coordination", "Physique")
            parts[f"{target.name}'s {toughness}"] = -target.score(toughness)
        else:
            evasion, parts = "Physique", {trait: score, **parts}
        parts["armour"] = -target.sheet.armour
        hit = Hit(
            target=target.id,
            damage=sum(parts.values()),
            adds_total=_in_marvel_style(state),
            parts=[f"{name} {value:+}" for name, value in parts.items() if value],
        )
        opposed = f"{target.name}'s {evasion}", target.score(evasion)
        title = f"{hero.name} attacks {target.name}"
        self.announce(play, hero, title, target)
        self.declare(play, hero, title, trait, AVERAGE, opposed, hit, foe=target)


class Hit(Outcome):
    target: int
    damage: int
    adds_total: bool = False
    parts: list[str] = []  # of `damage`

    def run(self, play: SagaPlay) -> None:
        if not self.success:
            return
        target = play.state.someone(self.target)
        if self.parts:
            parts = [f"total {self.total}"] * self.adds_total + self.parts
            sheet_aside(play, f"Damage: {' · '.join(parts)}", target)
        hurt(play, target, self.damage + self.total * self.adds_total)


class Dodge(Attempt):
    attacker: str
    against: str | None = None
    damage: int | None = None
    shield: Literal["defense", "dodge"] = "defense"

    def run(self, play: SagaPlay) -> None:
        state = play.state
        hero = state.own_hero(play, self.actor)
        attacker, sheet = _opponent(play, hero, self.attacker), hero.sheet
        if self.shield == "dodge" and not (sheet.shield and _in_marvel_style(state)):
            raise Refusal(
                "Dodging with a shield needs one on the sheet, and Marvel-style combat in /saga setup."
            )
        name, score = attacker.trait(
            self.against or ("Strength" if state.is_marvel else "Physique"), by_gm=play.is_gm
        )
        parry = sheet.shield if self.shield == "dodge" else 0
        defense = sheet.armour + sheet.shield - parry + (hero.score("Strength") if state.is_marvel else 0)
        weapon = attacker.sheet.weapon if name in attacker.sheet.abilities else 0
        damage = None if state.is_marvel else score + weapon
        if self.damage is not None:
            damage = require_range("Damage", self.damage, 0, HIGHEST_NUMBER)
        trait = "Agility" if _in_marvel_style(state) else "Endurance"
        title, opposed = f"{attacker.name} attacks {hero.name}", (f"{attacker.name}'s {name}", score)
        struck = Struck(hero=hero.id, damage=damage, defense=defense)
        self.announce(play, hero, title, attacker)
        self.declare(play, hero, title, trait, AVERAGE, opposed, struck, parry, attacker)


class Struck(Outcome):
    hero: int
    damage: int | None
    defense: int

    def run(self, play: SagaPlay) -> None:
        hero = play.state.someone(self.hero)
        if self.success:
            return
        if self.damage is None:
            ask_for_damage(play, hero, self.defense)
        else:
            hurt(play, hero, self.damage - self.defense)
