"""Effects on the turn and the scene: forms, movement, twists, hero points, the order and the tracker."""

from longbox_rules.sentinel.abilities.bans import held_in_place_by
from longbox_rules.sentinel.characters.lookup import names_of
from longbox_rules.sentinel.corrections.left_to_gm import leave_to_gm
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Purpose, Selector, Value
from longbox_rules.sentinel.effects.node import Referent
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.slots import Slot
from longbox_rules.sentinel.heroes.hero_points import award_points
from longbox_rules.sentinel.model.character import Ref
from longbox_rules.sentinel.model.sheet import Severity
from longbox_rules.sentinel.scenes.scene_tracker import advance_tracker
from longbox_rules.sentinel.turns.order import legal_next
from longbox_rules.sentinel.twists.owed import owe_twist


class Relocate(Effect):
    who: Selector

    def play(self, scope: Scope) -> None:
        picked = self.who.pick(scope, Purpose(self.words()))
        if scope.body in picked and (reason := held_in_place_by(scope.play, scope.body)):
            scope.play.fact(f"{scope.me.name} can't move, because of {reason}.", scope.me.id)
            picked.remove(scope.body)
        if movers := names_of(scope.state, picked):
            scope.play.fact(f"{movers} can move; /move sets a location.")

    def slots(self, scope: Scope) -> list[Slot | None]:
        return [self.who.slot(scope, None)]

    def words(self) -> str:
        return f"move {self.who.words()}"


class MoveBeside(Effect):
    who: Selector
    swaps: bool = False

    def play(self, scope: Scope) -> None:
        me = scope.me
        for body in self.who.pick(scope, Purpose(self.words()))[:1]:
            there = scope.character(body).location
            if there not in ("", me.location) and not held_in_place_by(scope.play, scope.body):
                if self.swaps:
                    scope.character(body).location = me.location
                me.location = there
                scope.play.fact(f"{me.name} moves to {there}{', swapping places' * self.swaps}.", me.id)

    def slots(self, scope: Scope) -> list[Slot | None]:
        return [self.who.slot(scope, None)]

    def words(self) -> str:
        return f"{'swap places with' if self.swaps else 'move to'} {self.who.words()}"


class TakeTwist(Effect):
    severity: Severity
    who: Selector = ME

    def play(self, scope: Scope) -> None:
        for body in self.who.pick(scope, Purpose(self.words(), True)):
            owe_twist(scope.play, body, self.severity, scope.ability.name, scope.roll)

    def slots(self, scope: Scope) -> list[Slot | None]:
        return [self.who.slot(scope, True)]

    def words(self) -> str:
        return f"{'take' if self.who == ME else f'{self.who.words()} takes'} a {self.severity} twist"


class GainHeroPoints(Effect):
    def play(self, scope: Scope) -> None:
        award_points(scope.play)

    def words(self) -> str:
        return "every hero gains a hero point"


class GoesNext(Effect):
    who: Selector

    def play(self, scope: Scope) -> None:
        for body in self.who.pick(scope, Purpose("who goes next", False))[:1]:
            scope.use.next = body.character
            scope.play.fact(f"{scope.state.label(body)} goes next.", body.character)

    def words(self) -> str:
        return f"{self.who.words()} goes next"


class AdvanceTracker(Effect):
    boxes: Value

    def play(self, scope: Scope) -> None:
        if scene := scope.state.scenes.get(scope.channel):
            advance_tracker(scope.play, scene, self.boxes.of(scope))

    def words(self) -> str:
        return f"advance the scene tracker by {self.boxes.words()}"


class NextHero(Selector):
    """The hero to whom the turn is handed."""

    def members(self, scope: Scope, harms: bool | None = None) -> list[Ref]:
        return [
            Ref(hero.id) for hero in scope.state.team if hero.id == scope.use.next and hero is not scope.me
        ]

    def choose(self, scope: Scope, purpose: Purpose) -> list[Ref]:
        use, scene = scope.use, scope.state.scenes.get(scope.channel)
        keys = [use.next] if use.next else list(legal_next(scope.state, scene)) if scene else []
        heroes = (hero for hero in scope.state.team if hero.id in keys and hero is not scope.me)
        ways = {hero.name: [Ref(hero.id)] for hero in heroes}
        ways |= {} if ways and use.next else {"No hero": []}
        chosen = scope.decide("next", "Which hero goes next?", ways)
        use.next = chosen[0].character if chosen else use.next
        return chosen

    def words(self) -> str:
        return "the next hero"


class HeroGoesNext(Condition):
    """`That hero` then means them."""

    def holds(self, scope: Scope) -> bool:
        hero = NextHero().pick(scope, Purpose("who goes next"))
        scope.use.earlier += hero
        return bool(hero)

    def gives(self) -> tuple[Referent, ...]:
        return ("target",)

    def words(self) -> str:
        return "another hero goes next"


class LeaveToTheGm(Effect):
    """Stands for the rest of an ability that an earlier version paused, where its place can't be found."""

    def play(self, scope: Scope) -> None:
        leave_to_gm(scope.play, f"The rest of {scope.ability.name} was not played.", scope.me.id)

    def words(self) -> str:
        return "the rest is left to the GM"
