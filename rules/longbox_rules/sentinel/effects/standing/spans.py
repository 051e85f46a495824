"""How long an effect lasts: until a turn, while a mod, a challenge or a zone does, or for the scene."""

from abc import abstractmethod
from typing import Literal, NamedTuple

from longbox_rules.core.english import possessive
from longbox_rules.core.names import lookup
from longbox_rules.sentinel.effects.kinds import Rider, Selector
from longbox_rules.sentinel.effects.mods.picking import Mods, ThoseMods
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.model.character import Ending, Mod, Ref, TurnLimit
from longbox_rules.sentinel.model.record import Step


class Strand(NamedTuple):
    """One target for whom an effect ends separately, with the mods that it is about."""

    body: Ref
    mods: list[Mod]


class Span(Node):
    @abstractmethod
    def ending(self, scope: Scope) -> Ending: ...

    def strands(self, scope: Scope) -> list[Strand] | None:
        """None where it ends for everyone at once."""
        return None


class RestOfScene(Span):
    def ending(self, scope: Scope) -> Ending:
        return Ending()

    def words(self) -> str:
        return Ending().words


class NextTime(Span):
    def ending(self, scope: Scope) -> Ending:
        return Ending(words="once", once=True)

    def words(self) -> str:
        return "the next time only"


class UntilTurn(Span):
    who: Selector = ME
    edge: Literal["start", "end"] = "start"
    which: Literal["this", "next"] = "next"

    def ending(self, scope: Scope) -> Ending:
        taker = scope.character(next(iter(self.who.members(scope)), scope.body))
        limit = TurnLimit(taker.id, taker.turns + (self.which == "next"), self.edge)
        return Ending(words=self._until("the" if taker.hidden else possessive(taker.name)), limit=limit)

    def strands(self, scope: Scope) -> list[Strand] | None:
        mods = ThoseMods().members(scope)
        each = [Strand(body, [mod for mod in mods if mod.holder == body]) for body in self.who.members(scope)]
        return None if self.who == ME else each

    def _until(self, whose: str) -> str:
        return f"until {'the end of ' * (self.edge == 'end')}{whose} {'next ' * (self.which == 'next')}turn"

    def words(self) -> str:
        return self._until("your" if self.who == ME else f"{self.who.words()}'s")


class WhileMod(Span):
    mods: Mods

    def ending(self, scope: Scope) -> Ending:
        mod = next(iter(self.mods.members(scope)), None)
        return Ending(words=f"while {mod.name} lasts", mod=mod.id) if mod else Ending(expired=True)

    def strands(self, scope: Scope) -> list[Strand]:
        return [Strand(mod.holder, [mod]) for mod in self.mods.members(scope)]

    def words(self) -> str:
        return f"while {self.mods.words()} lasts"


class UntilResolved(Span):
    """The challenge of that name; or else the one that this ability has just set, or set before."""

    name: str = ""

    def ending(self, scope: Scope) -> Ending:
        here = scope.state.challenges_in(scope.channel)
        just_set = [each for each in here if scope.action and each.id > scope.action.id and not self.name]
        named = lookup(self.name or scope.ability.name, here, lambda each: each.name)
        ends_it = lookup(f"End {scope.ability.name}", here, lambda each: each.name)  # see `Removable`
        challenge = just_set[-1] if just_set else named or (None if self.name else ends_it)
        if challenge is None:
            return Ending(words=f"for the rest of the scene, with no {self.name or 'challenge'} to end it")
        name = "a challenge" if challenge.plan.hidden else challenge.name
        return Ending(words=f"until {name} is resolved", challenge=challenge.id)

    def words(self) -> str:
        return f"until {self.name or 'this challenge'} is resolved"


class UntilZoneChanges(Span):
    def ending(self, scope: Scope) -> Ending:
        zone = scope.state.scene_zone(scope.channel)
        return Ending(words=f"while the scene is in {zone.title()}", zone=zone)

    def words(self) -> str:
        return "until the scene changes zone"


class Expiring(Rider):
    """The mod is gone at the end of the span. Until then it works every time, or only once."""

    span: Span
    every_time: bool = True

    def shape(self, scope: Scope, step: Step) -> None:
        if step.terms:
            step.terms.ending = ending = self.span.ending(scope)
            step.terms.limit = ending.limit
            step.terms.uses = None if self.every_time else step.terms.uses

    def words(self) -> str:
        return f"{'every time' if self.every_time else 'usable'} {self.span.words()}"
