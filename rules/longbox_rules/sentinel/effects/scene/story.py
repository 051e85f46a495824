"""How a GM's text picks characters out: by place, by chance, or by what has just happened."""

from longbox_rules.core.names import fold, singular
from longbox_rules.sentinel.effects.filters import InTheStory, OfKind
from longbox_rules.sentinel.effects.kinds import Condition, Filter, Purpose, Selector
from longbox_rules.sentinel.effects.node import Referent
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import Every, Some
from longbox_rules.sentinel.model.character import Ref
from longbox_rules.sentinel.model.sheet import BasicAction


class AtPlace(InTheStory):
    """`On the roof`. Locations answer it, if anyone's is named in those words."""

    inside: bool = True

    def _is_there(self, location: str) -> bool:
        return bool(location) and f" {fold(location).removeprefix('the ')} " in f" {fold(self.text)} "

    def fits(self, scope: Scope, body: Ref) -> bool:
        return (
            not self.is_certain(scope, body) or self._is_there(scope.character(body).location) == self.inside
        )

    def is_certain(self, scope: Scope, body: Ref) -> bool:
        return any(self._is_there(each.location) for each in scope.present())


class Kin(Filter):
    """Whoever has this in their name, in either number: `another drone`."""

    name: str = ""  # or else the ability's owner's

    def fits(self, scope: Scope, body: Ref) -> bool:
        own = set(map(singular, fold(scope.character(body).name).split()))
        return set(map(singular, fold(self.name or scope.me.name).split())) <= own

    def words(self) -> str:
        return self.name or "of your kind"


class Called(InTheStory):
    """`Pirates`. Names answer it, if anyone here has that word in theirs."""

    def fits(self, scope: Scope, body: Ref) -> bool:
        return not self.is_certain(scope, body) or Kin(self.text).fits(scope, body)

    def is_certain(self, scope: Scope, body: Ref) -> bool:
        return any(Kin(self.text).fits(scope, each) for each in scope.bodies())

    def question(self) -> str:
        return f"Who counts as {self.text}?"


class ActedLast(Filter):
    """No other of their kind has begun a turn since."""

    def fits(self, scope: Scope, body: Ref) -> bool:
        scene, kind = scope.state.scenes.get(scope.channel), scope.character(body).kind
        turns = scene.last_turns if scene else {}
        return turns.get(body.character, 0) == max(
            (turns.get(each.id, 0) for each in scope.present() if each.kind == kind), default=0
        )

    def words(self) -> str:
        return "the last to act"


class LatestTo(Filter):
    """No other of that sort has done it, or had it done to them, since."""

    among: Filter
    kind: str  # of a deed
    suffered: bool = False

    def fits(self, scope: Scope, body: Ref) -> bool:
        scene, rivals = scope.state.scenes.get(scope.channel), Every(self.among).members(scope)
        deeds = (each for each in (scene.deeds if scene else ()) if each.kind == self.kind)
        times = [(deed.last, deed.on if self.suffered else deed.by) for deed in deeds]
        return (max((time for time, who in times if who in rivals), default=0), body) in times

    def words(self) -> str:
        verb = "damage" if self.kind == "damage" else self.kind.title()
        done = f"be {verb.removesuffix('e')}ed" if self.suffered else f"{verb} anyone"
        return f"the last to {done}"


class LastDid(Filter):
    """Their latest roll was one of these actions."""

    actions: tuple[BasicAction, ...]

    def fits(self, scope: Scope, body: Ref) -> bool:
        own = [each for each in scope.state.actions.values() if each.actor == body.character]
        turns = [each for each in own if not each.is_reaction] or own
        return any(step.kind in self.actions for each in turns[-1:] for step in each.steps)

    def words(self) -> str:
        return f"whose last action was to {' or '.join(map(str.title, self.actions))}"


class OnlyIf(Filter):
    """It narrows the targets only if the condition holds."""

    condition: Condition
    quality: Filter

    def fits(self, scope: Scope, body: Ref) -> bool:
        return scope.action is None or not self.condition.holds(scope) or self.quality.fits(scope, body)

    def words(self) -> str:
        return f"if {self.condition.words()}, only {self.quality.words()}"


class AtRandom(Selector):
    sort: Filter
    count: int = 1

    def members(self, scope: Scope, harms: bool | None = None) -> list[Ref]:
        return Every(self.sort).members(scope, harms)

    def choose(self, scope: Scope, purpose: Purpose) -> list[Ref]:
        left = self.members(scope, purpose.harms)
        count = min(self.count, len(left))
        return [left.pop(scope.play.roll(len(left)) - 1 if left[1:] else 0) for _ in range(count)]

    def gives(self) -> tuple[Referent, ...]:
        return ("target",)

    def words(self) -> str:
        return f"{self.count} at random of {Every(self.sort).words()}"


class Victim(Some):
    """The hero whom a twist calls `you`, who is the same throughout."""

    sort: Filter = OfKind("hero")

    def members(self, scope: Scope, harms: bool | None = None) -> list[Ref]:
        known = [body for body in (*scope.use.earlier, *scope.use.named) if self.sort.fits(scope, body)]
        return known[:1] or super().members(scope, harms)

    def choose(self, scope: Scope, purpose: Purpose) -> list[Ref]:
        earlier = [body for body in scope.use.earlier if self.sort.fits(scope, body)]
        return earlier[:1] or super().choose(scope, purpose)

    def words(self) -> str:
        return "the hero"
