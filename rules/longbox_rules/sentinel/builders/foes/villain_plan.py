"""A villain as far as it has been chosen, and the sheets that come of it."""

from dataclasses import dataclass, field

from longbox_rules.sentinel.builders.foes.abilities import FoeAbility
from longbox_rules.sentinel.foes.followers import challenge_name, follower_names
from longbox_rules.sentinel.model.sheet import ChallengePlan, Sheet

OWN_QUALITY = "Roleplaying quality"  # until it is named
SQUAD_DIE = 6


@dataclass
class VillainPlan:
    head: Sheet  # all but its abilities
    abilities: list[FoeAbility] = field(default_factory=list)
    upgrades: list[FoeAbility] = field(default_factory=list)  # one for each upgrade, and the mastery
    own_quality: str = OWN_QUALITY
    has_a_squad: bool = False
    vehicle_die: int = 0
    vehicle_abilities: list[FoeAbility] = field(default_factory=list)
    challenge_steps: int = 0

    def has(self, key: str) -> bool:
        return any(each.entry.key == key for each in self.abilities)

    def add_health(self, more: int) -> None:
        self.head.health = (self.head.health or 0) + more

    def sheet(self) -> Sheet:
        names = {OWN_QUALITY: self.own_quality}
        return self.head.model_copy(
            update={
                "qualities": {names.get(name, name): size for name, size in self.head.qualities.items()},
                "abilities": [each.ability(names) for each in self.abilities],
                "upgrades": [each.ability(names) for each in self.upgrades],
            }
        )

    def followers(self) -> list[Sheet]:
        squad_name, vehicle_name = follower_names(self.head.name)
        squad = Sheet(kind="minion", name=squad_name, dice=[SQUAD_DIE], count="H")
        vehicle = Sheet(
            kind="lieutenant",
            name=vehicle_name,
            dice=[self.vehicle_die],
            abilities=[each.ability() for each in self.vehicle_abilities],
        )
        return [squad] * self.has_a_squad + [vehicle] * bool(self.vehicle_die)

    def challenges(self) -> list[ChallengePlan]:
        title = challenge_name(self.head.name)
        return [ChallengePlan(name=title, steps=self.challenge_steps)] * bool(self.challenge_steps)
