"""The kinds of node. Any node of a kind can stand wherever that kind is wanted."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.slots import Slot
from longbox_rules.sentinel.model.character import Ref
from longbox_rules.sentinel.model.record import Addend, Step


class Purpose(NamedTuple):
    """What targets are wanted for."""

    words: str  # begins the question `…: whom?`
    harms: bool | None = None  # None where it could be either


class Filter(Node):
    """Something that is true or false of one character: `a minion`, `with a penalty`."""

    @abstractmethod
    def fits(self, scope: Scope, body: Ref) -> bool: ...

    def is_certain(self, scope: Scope, body: Ref) -> bool:
        """False where only the story can tell. It then fits, unless its owner says otherwise."""
        return True


class Selector(Node):
    """Whom something is about: `yourself`, `that target`, `up to two nearby allies`."""

    @abstractmethod
    def members(self, scope: Scope, harms: bool | None = None) -> list[Ref]:
        """All whom it could mean. This asks nothing."""

    def includes(self, scope: Scope, body: Ref) -> bool:
        return body in self.members(scope)

    def choose(self, scope: Scope, purpose: Purpose) -> list[Ref]:
        return self.members(scope, purpose.harms)

    def slot(self, scope: Scope, harms: bool | None) -> Slot | None:
        """Its need for targets, if the player can name them."""
        return None

    def pick(self, scope: Scope, purpose: Purpose) -> list[Ref]:
        """Whom an effect falls on. It is settled once, since a later question plays the effect again."""
        use, key = scope.use, f"{purpose.words} {self.words()}"
        if key not in use.picked:
            use.picked[key] = picked = self.choose(scope, purpose)
            if "target" in self.gives() and (purpose.harms or picked != [scope.body] or not use.those):
                use.those = picked
                use.earlier += picked
        return [body for body in use.picked[key] if body.character in scope.state.characters]


class Value(Node):
    """A number: `your Max die`, `2`, `the number of heroes`."""

    @abstractmethod
    def of(self, scope: Scope) -> int: ...

    def count_for(self, scope: Scope, step: Step) -> None:
        """Make this the amount of a step."""
        step.addends.insert(0, Addend(self.label(), self.of(scope)))

    def label(self) -> str:
        """Its name in a card's sum."""
        return self.words().removeprefix("the ").removeprefix("your ")


class Condition(Node):
    @abstractmethod
    def holds(self, scope: Scope) -> bool: ...


class Rider(Node):
    """Something that is so of one Attack, Boost or other action: `irreducible`, `plus 2`."""

    @abstractmethod
    def shape(self, scope: Scope, step: Step) -> None:
        """Change the step, and nothing else: it may be called again after a question."""

    def pay(self, scope: Scope) -> None:
        """Use up whatever it costs, once every question is answered."""
        return


class Effect(Node):
    """Something that an ability does."""

    @abstractmethod
    def play(self, scope: Scope) -> Sequence["Effect"] | None:
        """Do it. An effect that holds others returns those that are to be played next."""

    def slots(self, scope: Scope) -> Iterable[Slot | None]:
        """Its own need for targets, leaving aside the effects within it."""
        return ()

    def could_matter(self, scope: Scope) -> bool:
        """False if it is plain, with no roll, that it would do nothing."""
        return True

    def is_unaffordable(self, scope: Scope) -> bool:
        """True of a price, such as one of its owner's bonuses, that they do not have."""
        return False

    def is_standing(self) -> bool:
        """True of a rule that is simply in force, and is not played on its owner's turn."""
        return False

    def comes_first(self) -> bool:
        """True of an effect on the ability's own dice, which is played before they are used."""
        return False

    def works_late(self) -> bool:
        """False if it does nothing but in a rule that is consulted beforehand."""
        return True

    def can_last(self) -> bool:
        """True of an effect that can be given a span of time, which it finds in `scope.use.ending`."""
        return False


Effects = tuple[Effect, ...]


def slots_of(scope: Scope, effects: Iterable[Effect]) -> list[Slot]:
    within = (node for effect in effects for node in effect.walk() if isinstance(node, Effect))
    return [slot for effect in within for slot in effect.slots(scope) if slot]


def words_of(effects: Iterable[Node], joiner: str = "; ") -> str:
    return joiner.join(filter(None, (each.words() for each in effects)))


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]
