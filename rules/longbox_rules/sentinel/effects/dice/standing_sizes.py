"""Dice that count as other dice for as long as a rule holds. `abilities.standing_sizes` keeps them so."""

from longbox_rules.sentinel.dice.powers_and_qualities import Sort
from longbox_rules.sentinel.effects.changes import Change, Quantity, Tally
from longbox_rules.sentinel.effects.dice.sizes import Alter
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.model.character import Alteration
from longbox_rules.sentinel.model.sheet import Zone


class _KeepsAlterations(Change):
    def quantity(self) -> Quantity:
        return "traits"

    def play(self, scope: Scope) -> None:
        """Its alterations are in place before any roll."""

    def works_late(self) -> bool:
        return False


def _alteration(scope: Scope, what: str) -> Alteration:
    assert scope.incident
    source = "Something unseen" if scope.me.hidden else scope.ability.name
    return Alteration(
        id=0, character=scope.incident.by.character, channel=scope.channel, what=what, source=source
    )


class CountAs(_KeepsAlterations):
    """It falls on whoever the trigger is about, and on all the traits or a named one."""

    change: Alter

    def adjust(self, scope: Scope, tally: Tally) -> None:
        assert scope.incident
        change, character = self.change, scope.character(scope.incident.by)
        traits = change.traits
        names = traits.pick(scope, character) if traits.which == "all" else traits.sizes(scope, character)
        how = {"steps": change.steps, "size": change.size, "lost": change.lost}
        tally.alterations += [_alteration(scope, name).model_copy(update=how) for name in names]

    def words(self) -> str:
        return self.change.words().replace(" of yourself", "")


class RollTwoOf(_KeepsAlterations):
    sort: Sort

    def adjust(self, scope: Scope, tally: Tally) -> None:
        tally.alterations.append(_alteration(scope, f"all {self.sort}").model_copy(update={"doubled": True}))

    def words(self) -> str:
        return f"the pool has two {self.sort}"


class CountInZone(_KeepsAlterations):
    zone: Zone

    def adjust(self, scope: Scope, tally: Tally) -> None:
        tally.alterations.append(_alteration(scope, "status").model_copy(update={"zone": self.zone}))

    def words(self) -> str:
        return f"they count as in {self.zone.title()}"
