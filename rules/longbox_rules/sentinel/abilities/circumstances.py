"""What an ability's text can ask about the scene: who is on which side, counts, and conditions."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from longbox_rules.sentinel.character import Character, Mod, Ref
from longbox_rules.sentinel.reader.effects import Amount, Condition, Side
from longbox_rules.sentinel.state import SentinelState


def _with_the_heroes(character: Character) -> bool:
    return character.kind == "hero" or character.ally or character.owner is not None


def all_hold(conditions: Iterable[Condition], test: Callable[[Condition], bool]) -> bool:
    def holds(condition: Condition) -> bool:
        either = condition.alternative is not None and holds(condition.alternative)
        return test(condition) != condition.negated or either

    return all(map(holds, conditions))


@dataclass(frozen=True)
class Standpoint:
    """The scene as one character sees it."""

    state: SentinelState
    channel: int
    body: Ref

    @property
    def me(self) -> Character:
        return self.state.characters[self.body.character]

    def present(self) -> list[Character]:
        """Everyone in view who is still standing."""
        here = self.state.heroes_in(self.channel) + self.state.others_in(self.channel)
        return [each for each in here if each.kind != "environment" and not (each.hidden or each.is_out)]

    def is_on(self, side: Side, other: Character) -> bool:
        """Someone who is tracked by name alone could be on any side."""
        me = self.me
        if side in ("any", "self"):
            return side == "any" or other.id == me.id
        if other.kind == "extra" and other.owner is None:
            return True
        if side == "environment":
            return other.kind == "environment" or other.threat
        if side in ("hero", "villain"):
            return other.kind == side
        # An environment's text is written for the table, so its `enemies` are the heroes'.
        with_me = _with_the_heroes(other) == (_with_the_heroes(me) or me.kind == "environment")
        if side == "own minion" and me.kind == "environment":
            return other.kind == "minion" and other.threat
        if side == "own minion":
            serves_me = other.master == me.id if me.kind == "hero" else with_me and not other.threat
            return other.kind == "minion" and serves_me
        return other.id != me.id and with_me == (side == "ally")

    def number_on(self, side: Side, *, minions: bool = True) -> int:
        counted = (each for each in self.present() if each.kind != "extra" and self.is_on(side, each))
        return sum(len(each.bodies) for each in counted if minions or each.kind != "minion")

    def mods_of(self, body: Ref, sign: int) -> list[Mod]:
        return [mod for mod in self.state.mods_on(body, self.channel) if mod.value * sign > 0]

    def count(self, amount: Amount) -> int:
        match amount.source:
            case "bonuses":
                return len(self.mods_of(self.body, 1))
            case "minions":
                return self.number_on("own minion")
            case "allies":
                return self.number_on("ally", minions=False)
            case "heroes":
                return len(self.state.heroes_in(self.channel))
        return amount.number

    def test(self, condition: Condition, target: Ref | None = None) -> bool:
        """The conditions that need no roll."""
        state, me = self.state, self.me
        match condition.test:
            case "zone":
                return state.status_zone(me, self.channel) in condition.zones
            case "scene zone":
                return state.scene_zone(self.channel) in condition.zones
            case "full health":
                return me.health == me.sheet.health
            case "hero in zone":
                return any(hero.own_zone in condition.zones for hero in state.heroes_in(self.channel))
            case "has bonus" | "has penalty":
                return bool(self.mods_of(self.body, 1 if condition.test == "has bonus" else -1))
            case "only minion":
                return self.number_on("own minion") <= 1
            case "has ally":
                return self.number_on("ally") > 0
        return (
            target is not None and target.character in state.characters and self._of_target(condition, target)
        )

    def _of_target(self, condition: Condition, target: Ref) -> bool:
        character, scene = self.state.characters[target.character], self.state.scenes.get(self.channel)
        match condition.test:
            case "target zone":
                return self.state.status_zone(character, self.channel) in condition.zones
            case "target has penalty":
                return bool(self.mods_of(target, -1))
            case "target has your penalty":
                return any(mod.creator == self.me.id for mod in self.mods_of(target, -1))
            case "target is a minion":
                return character.kind == "minion"
            case "target survived":
                return target in character.bodies and not character.is_out
            case "target has acted":
                return scene is not None and character.id in scene.acted
        return False
