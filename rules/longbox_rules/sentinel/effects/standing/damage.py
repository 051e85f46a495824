"""Damage of a stated type."""

from longbox_rules.sentinel.effects.kinds import Rider
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.model.record import Step


class OfType(Rider):
    """Of a Boost, it is the type of any Attack that uses the bonus."""

    damage_type: str

    def shape(self, scope: Scope, step: Step) -> None:
        if step.terms:
            step.terms.damage_type = self.damage_type
        else:
            step.damage_type = self.damage_type

    def words(self) -> str:
        return f"{self.damage_type} damage"
