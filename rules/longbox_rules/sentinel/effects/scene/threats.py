"""Threats and allies whom a twist brings in, by name, and often in proportion to the heroes."""

from typing import Literal

from longbox_rules.core.names import NAME_LENGTH, fold, singular
from longbox_rules.sentinel.effects.kinds import Effect, Value
from longbox_rules.sentinel.effects.node import Referent
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.values import HeroCount
from longbox_rules.sentinel.foes.party_size import dice_for
from longbox_rules.sentinel.foes.roster import add_minions, sheets_known, waiting_group
from longbox_rules.sentinel.model.counts import Headcount
from longbox_rules.sentinel.model.sheet import DIE_SIZES, Sheet

Rank = Literal["minion", "lieutenant"]
_RANKS: dict[str, Rank] = {"Minions": "minion", "Lieutenants": "lieutenant"}


class ByHeroes(Value):
    count: tuple[int, int, int]  # a Headcount

    def of(self, scope: Scope) -> int:
        return Headcount(*self.count).of(HeroCount().of(scope))

    def words(self) -> str:
        return str(Headcount(*self.count))


class BringIn(Effect):
    """What the text leaves unsaid comes from the sheet of that name, or else is asked."""

    name: str = ""  # or else they take the ability's
    count: Value | None = None  # None is as many as their sheet has
    size: Value | None = None
    kind: Rank | None = None
    ally: bool = False
    acts_now: bool = False  # where they would wait for the next round

    def play(self, scope: Scope) -> None:
        name = (self.name or scope.ability.name)[:NAME_LENGTH]
        sheet = self._sheet(scope, name)
        kind = sheet.kind if sheet else self.kind or scope.decide("kind", f"What are {name}?", _RANKS)
        size = (self.size and self.size.of(scope)) or (sheet and sheet.dice[0])
        size = size or scope.decide("size", "Of which size?", {f"d{each}": each for each in DIE_SIZES})
        count = self._count(scope, sheet)
        if count <= 0:
            scope.play.fact("None arrive.")
            return
        group = add_minions(
            scope.play, sheet.name if sheet else name, [size] * count, kind=kind, master=scope.me
        )
        group.ally |= self.ally
        if self.acts_now and (scene := scope.state.scenes.get(scope.channel)):
            group.newcomers = []
            scene.acted = [key for key in scene.acted if key != group.id]
            scene.threats_acted = [key for key in scene.threats_acted if key != group.id]
            scope.play.fact(f"{group.name} can act now.", group.id)
        scope.use.those = group.bodies[-count:]

    def _sheet(self, scope: Scope, name: str) -> Sheet | None:
        kinds = (self.kind,) if self.kind else _RANKS.values()
        if scope.me.kind != "hero" and (group := waiting_group(scope.play, name)):
            return group.sheet
        sheets = (each for each in sheets_known(scope.play) if each.kind in kinds and each.dice)
        return next((each for each in sheets if singular(fold(each.name)) == singular(fold(name))), None)

    def _count(self, scope: Scope, sheet: Sheet | None) -> int:
        if self.count:
            return self.count.of(scope)
        heroes = HeroCount().of(scope)
        if sheet and (usual := dice_for(sheet, heroes)):
            return len(usual)
        return scope.decide("count", "How many?", {str(each): each for each in (heroes, *range(1, 9))})

    def gives(self) -> tuple[Referent, ...]:
        return ("minions", "target")

    def words(self) -> str:
        details = [
            f"how many: {self.count.words() if self.count else 'as on their sheet'}",
            self.size and f"die: {self.size.words()}",
            self.name and self.kind,
            self.ally and "on the heroes' side",
            self.acts_now and "acting at once",
        ]
        return f"add {self.name or f'{self.kind}s'} [{', '.join(each for each in details if each)}]"
