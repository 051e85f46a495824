"""An ability that the heroes can put an end to. `abilities.removal` gives them the means."""

from longbox_rules.core.english import counted
from longbox_rules.core.names import NAME_LENGTH, fold
from longbox_rules.sentinel.effects.kinds import Condition, Effect
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.model.sheet import Ability
from longbox_rules.sentinel.model.state import SentinelState


class Removable(Effect):
    steps: int = 0  # Overcome successes
    health: int = 0  # of its source, which can be attacked
    source: str = ""  # or else it goes by the ability's name

    def source_name(self, ability: Ability) -> str:
        return (self.source.title() or ability.name)[: NAME_LENGTH - 5].strip()

    def challenge_name(self, ability: Ability) -> str:
        return f"End {self.source_name(ability)}"

    def is_removed(self, state: SentinelState, channel: int, ability: Ability) -> bool:
        challenge, source = fold(self.challenge_name(ability)), fold(self.source_name(ability))
        solved = (each.name for each in state.challenges_in(channel) if each.solved_by is not None)
        fallen = (each.name for each in state.others_in(channel) if each.is_out and self.health)
        return challenge in map(fold, solved) or source in map(fold, fallen)

    def play(self, scope: Scope) -> None:
        """Its challenge is set when its owner is first seen in a scene."""

    def is_standing(self) -> bool:
        return True

    def words(self) -> str:
        ways = [counted(self.steps or 1, "Overcome step")] * bool(self.steps or not self.health)
        ways += [f"{self.health} damage to the {self.source or 'source'}"] * bool(self.health)
        return f"this ends after {' or '.join(ways)}"


class SourceStands(Condition):
    source: str

    def holds(self, scope: Scope) -> bool:
        either_way = Removable(health=1, source=self.source)
        return not either_way.is_removed(scope.state, scope.channel, scope.ability)

    def words(self) -> str:
        return f"the {self.source} stands"
