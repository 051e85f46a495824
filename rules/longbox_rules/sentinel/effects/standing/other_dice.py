"""Dice that a reaction rolls, where it is not simply one die that the text names."""

from longbox_rules.core.events import Rolled, ShownDie
from longbox_rules.sentinel.dice.powers_and_qualities import Trait
from longbox_rules.sentinel.effects.kinds import Selector, Value
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.values import SingleDie
from longbox_rules.sentinel.model.sheet import DIE_SIZES, ZONES


class DieByZone(SingleDie):
    die: str = ""
    sizes: tuple[int, ...] = ()  # in Green, Yellow and Red

    def trait(self, scope: Scope, topic: str = "die") -> Trait:
        return Trait("", self.sizes[ZONES.index(scope.use.moment.zone)])

    def words(self) -> str:
        return ", ".join(f"d{size} in {zone.title()}" for size, zone in zip(self.sizes, ZONES, strict=True))


class UnstatedDie(SingleDie):
    """The book prints a die as an icon, which is lost when its text is copied."""

    die: str = ""

    def trait(self, scope: Scope, topic: str = "die") -> Trait:
        ways = {f"d{size}": Trait("", size) for size in DIE_SIZES}
        return scope.decide(topic, "The text has lost its die. Which was it?", ways)

    def words(self) -> str:
        return "a die whose size the text has lost"


class SeveralDice(SingleDie):
    """Rolled together, once, and added up."""

    die: str = ""
    dice: tuple[str, ...] = ()

    def of(self, scope: Scope) -> int:
        if scope.use.single is None:
            traits = [SingleDie(each).trait(scope, f"die {place}") for place, each in enumerate(self.dice)]
            shown = [
                ShownDie(size=size, face=scope.play.roll(size), name="" if scope.me.hidden else name)
                for name, size in traits
            ]
            scope.play.tell(Rolled(dice=shown))
            scope.use.single = ShownDie(
                size=sum(size for _, size in traits), face=sum(die.face for die in shown)
            )
        return scope.use.single.face

    def label(self) -> str:
        return "rolled"

    def words(self) -> str:
        return f"{' + '.join(self.dice)} die"


class LargestPower(Value):
    who: Selector

    def of(self, scope: Scope) -> int:
        sheets = (scope.character(body).sheet for body in self.who.members(scope, True))
        return max((size for sheet in sheets for size in sheet.powers.values()), default=0)

    def words(self) -> str:
        return f"the size of the largest power of {self.who.words()}"
