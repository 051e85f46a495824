"""Minions and lieutenants who come back from a defeat, or are spared one."""

from longbox_rules.sentinel.dice.pool import stepped
from longbox_rules.sentinel.effects.foes.own_die import starting_size
from longbox_rules.sentinel.effects.kinds import Effect, Value
from longbox_rules.sentinel.effects.scene.story import Kin
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.model.character import DEFEATED, Ref
from longbox_rules.sentinel.model.sheet import DIE_SIZES, Kind


class Revive(Effect):
    """The first to have fallen come back, in their own groups."""

    name: str = ""  # a word of their group's name
    kind: Kind | None = None
    count: Value | None = None  # None is all of them
    size: Value | None = None  # None is the size that each started at

    def _fallen(self, scope: Scope) -> dict[str, list[Ref]]:
        groups = (
            each
            for each in scope.state.others_in(scope.channel)
            if each.rolls_one_die and not (each.hidden or each.owner) and self.kind in (None, each.kind)
            if scope.me.kind == "environment" or scope.is_friend(each)
            if not self.name or Kin(self.name).fits(scope, Ref(each.id))
        )
        fallen = {
            each.name: [Ref(each.id, number) for number, die in each.dice.items() if die == DEFEATED]
            for each in groups
        }
        return {name: bodies for name, bodies in fallen.items() if bodies}

    def play(self, scope: Scope) -> None:
        fallen = self._fallen(scope)
        bodies = [body for group in fallen.values() for body in group]
        if self.count and len(bodies) > (count := max(self.count.of(scope), 0)):
            first = scope.decide("group", "Who comes back?", fallen)
            bodies = list(dict.fromkeys(first + bodies))[:count]
        size = self.size and self.size.of(scope)
        for body in bodies:
            group = scope.character(body)
            group.dice[body.number] = size or starting_size(group, body)
            scope.play.fact(f"{scope.state.label(body)} is back, at d{group.dice[body.number]}.", group.id)
        if not bodies:
            scope.play.fact("There is nobody to bring back.")

    def could_matter(self, scope: Scope) -> bool:
        return bool(self._fallen(scope))

    def words(self) -> str:
        size = self.size.words() if self.size else "as they started"
        count = self.count.words() if self.count else "all"
        whom = self.name or f"{self.kind or 'foe'}s"
        return f"bring back defeated {whom} [how many: {count}, die: {size}]"


class Survive(Effect):
    """A hit that would defeat it takes a die size instead, as a lieutenant's failed save does."""

    NEEDS = ("hit",)

    def play(self, scope: Scope) -> None:
        if (mark := scope.wound) and self.could_matter(scope):
            scope.me.dice[scope.body.number] = mark.die_after = stepped(mark.die_before, -1)
            label = scope.state.label(scope.body)
            scope.play.fact(f"{label} drops to d{mark.die_after} instead.", scope.me.id)

    def could_matter(self, scope: Scope) -> bool:
        mark = scope.wound
        return mark is not None and scope.me.has_fallen(scope.body) and mark.die_before > DIE_SIZES[0]

    def words(self) -> str:
        return "lose a die size in place of being defeated, unless it is a d4"
