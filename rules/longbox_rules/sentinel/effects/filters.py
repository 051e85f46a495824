"""What can be true of one character."""

from dataclasses import field
from typing import Literal

from longbox_rules.sentinel.effects.kinds import Filter, Selector, words_of
from longbox_rules.sentinel.effects.scope import Scope, is_only_a_name
from longbox_rules.sentinel.model.character import Ref
from longbox_rules.sentinel.model.sheet import Kind, Zone

Side = Literal["ally", "foe", "environment", "own"]


class AllOf(Filter):
    filters: tuple[Filter, ...] = ()

    def fits(self, scope: Scope, body: Ref) -> bool:
        return all(each.fits(scope, body) for each in self.filters)

    def is_certain(self, scope: Scope, body: Ref) -> bool:
        return all(each.is_certain(scope, body) for each in self.filters)

    def words(self) -> str:
        return words_of(self.filters, ", ")


class AnyOf(Filter):
    filters: tuple[Filter, ...]

    def fits(self, scope: Scope, body: Ref) -> bool:
        return any(each.fits(scope, body) for each in self.filters)

    def is_certain(self, scope: Scope, body: Ref) -> bool:
        return any(each.fits(scope, body) and each.is_certain(scope, body) for each in self.filters)

    def words(self) -> str:
        return words_of(self.filters, " or ")


class Without(Filter):
    quality: Filter

    def fits(self, scope: Scope, body: Ref) -> bool:
        return not (self.quality.fits(scope, body) and self.quality.is_certain(scope, body))

    def is_certain(self, scope: Scope, body: Ref) -> bool:
        return not self.quality.fits(scope, body) or self.quality.is_certain(scope, body)

    def words(self) -> str:
        return f"not {self.quality.words()}"


ANYONE = AllOf()


def all_of(*filters: Filter) -> Filter:
    flat = [part for each in filters for part in parts_of(each)]
    flat = list(dict.fromkeys(flat))
    return flat[0] if len(flat) == 1 else AllOf(tuple(flat))


def parts_of(sort: Filter) -> tuple[Filter, ...]:
    return sort.filters if isinstance(sort, AllOf) else (sort,)


class OnSide(Filter):
    """Someone who is tracked by name alone could be on any side."""

    side: Side

    def fits(self, scope: Scope, body: Ref) -> bool:
        me, other = scope.me, scope.character(body)
        if is_only_a_name(other):
            return True
        if self.side == "environment" or (self.side == "own" and me.kind == "environment"):
            return other.kind == "environment" or other.threat
        if self.side == "own":
            return other.master == me.id if me.kind == "hero" else scope.is_friend(other) and not other.threat
        return body != scope.body and scope.is_friend(other) == (self.side == "ally")

    def words(self) -> str:
        return {"ally": "ally", "foe": "opponent", "environment": "of the environment", "own": "yours"}[
            self.side
        ]


class OfKind(Filter):
    kind: Kind

    def fits(self, scope: Scope, body: Ref) -> bool:
        other = scope.character(body)
        return other.kind == self.kind or is_only_a_name(other)

    def words(self) -> str:
        return self.kind


class InZone(Filter):
    zones: tuple[Zone, ...]
    by_health: bool = False  # leaving aside the scene's zone

    def fits(self, scope: Scope, body: Ref) -> bool:
        other = scope.character(body)
        return (
            other.own_zone if self.by_health else scope.state.status_zone(other, scope.channel)
        ) in self.zones

    def words(self) -> str:
        return f"{'with Health ' * self.by_health}in {' or '.join(map(str.title, self.zones))}"


class AtFullHealth(Filter):
    def fits(self, scope: Scope, body: Ref) -> bool:
        other = scope.character(body)
        return other.health == other.sheet.health

    def words(self) -> str:
        return "at full Health"


class Standing(Filter):
    def fits(self, scope: Scope, body: Ref) -> bool:
        scope.go_by("the damage")
        other = scope.character(body)
        return body in other.bodies and not other.is_out

    def words(self) -> str:
        return "still standing"


class HasActed(Filter):
    def fits(self, scope: Scope, body: Ref) -> bool:
        scene = scope.state.scenes.get(scope.channel)
        return scene is not None and body.character in scene.acted

    def words(self) -> str:
        return "having acted this round"


class Nearby(Filter):
    """Locations answer it, where both are set."""

    def fits(self, scope: Scope, body: Ref) -> bool:
        here, there = scope.me.location, scope.character(body).location
        return here == there if here and there else scope.assumes_nearness or body == scope.body

    def is_certain(self, scope: Scope, body: Ref) -> bool:
        return body == scope.body or bool(scope.me.location and scope.character(body).location)

    def words(self) -> str:
        return "nearby"


class NearTheTarget(Nearby):
    """Near whomever the ability was last aimed at, and not one of them."""

    def _places(self, scope: Scope, body: Ref) -> set[str]:
        """Empty, unless locations can answer it."""
        aimed = [each for each in scope.use.those if each.character in scope.state.characters]
        places = {scope.character(each).location for each in aimed}
        return places if all(places) and scope.character(body).location else set()

    def fits(self, scope: Scope, body: Ref) -> bool:
        places = self._places(scope, body)
        is_near = scope.character(body).location in places if places else scope.assumes_nearness
        return is_near and body not in scope.use.those

    def is_certain(self, scope: Scope, body: Ref) -> bool:
        return bool(self._places(scope, body))

    def words(self) -> str:
        return "near the target"


class Perceived(Nearby):
    """Seeing or hearing. To share a location settles it, and to be elsewhere does not."""

    how: str = "in sight"

    def fits(self, scope: Scope, body: Ref) -> bool:
        return scope.assumes_nearness or self.is_certain(scope, body)

    def is_certain(self, scope: Scope, body: Ref) -> bool:
        return super().is_certain(scope, body) and super().fits(scope, body)

    def words(self) -> str:
        return self.how


class InTheStory(Filter):
    """What no sheet records, such as `on foot`."""

    text: str

    def fits(self, scope: Scope, body: Ref) -> bool:
        return True

    def is_certain(self, scope: Scope, body: Ref) -> bool:
        return False

    def question(self) -> str:
        return f"Who is {self.text}?"

    def words(self) -> str:
        return f"“{self.text}”"


class OneOf(Filter):
    who: Selector

    def fits(self, scope: Scope, body: Ref) -> bool:
        return self.who.includes(scope, body)

    def words(self) -> str:
        return self.who.words()


class Other(Filter):
    """Neither the ability's owner nor anyone whom it has already been aimed at."""

    has_no_noun: bool = field(default=False, compare=False)  # only until the text is linked

    def fits(self, scope: Scope, body: Ref) -> bool:
        return body != scope.body and body not in scope.use.earlier

    def words(self) -> str:
        return "other"


class DamagedByThis(Filter):
    NEEDS = ("attack",)

    def fits(self, scope: Scope, body: Ref) -> bool:
        scope.go_by("who was hurt")
        return any(mark.amount and mark.target == body for mark in scope.marks("attack", "damage"))

    def words(self) -> str:
        return "damaged by this"


class ChangedZone(Filter):
    NEEDS = ("attack",)

    def fits(self, scope: Scope, body: Ref) -> bool:
        scope.go_by("the damage")
        return any(mark.changed_zone and mark.target == body for mark in scope.marks("attack"))

    def words(self) -> str:
        return "put in another zone by this"


class FoughtLastTurn(Filter):
    def fits(self, scope: Scope, body: Ref) -> bool:
        return body in scope.use.fought_before

    def words(self) -> str:
        return "attacked or hindered by you last turn"
