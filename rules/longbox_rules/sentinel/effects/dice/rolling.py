"""Rules that change how dice are rolled and read, and Overcomes that need no luck."""

from longbox_rules.core.events import ShownDie
from longbox_rules.sentinel.actions.overcome_choices import correct
from longbox_rules.sentinel.actions.saves import change_save
from longbox_rules.sentinel.dice.pool import ranked
from longbox_rules.sentinel.dice.rerolls import second_throw
from longbox_rules.sentinel.dice.rolling import show_dice
from longbox_rules.sentinel.effects.changes import Change, Quantity, Tally
from longbox_rules.sentinel.effects.kinds import Effect, Rider
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.values import Die, PoolDice
from longbox_rules.sentinel.model.record import Action, Step
from longbox_rules.sentinel.model.state import SentinelPlay

SUCCESS = 8  # the least that an Overcome needs, to succeed with no twist


class _OnTheDice(Change):
    def quantity(self) -> Quantity:
        return "dice"

    def play(self, scope: Scope) -> None:
        """It was applied along with the roll itself."""

    def works_late(self) -> bool:
        return False


class RollTwice(_OnTheDice):
    ROLLS_AGAIN = True

    keeps_higher: bool = True

    def adjust(self, scope: Scope, tally: Tally) -> None:
        tally.rolls_twice.append((scope.ability.name, self.keeps_higher))

    def play(self, scope: Scope) -> None:
        """It corrects the roll that set it off or, in an action's own text, that action's."""
        incident, play = scope.incident, scope.play
        action = incident.action if incident else scope.roll
        if scope.is_saving and (mark := scope.wound) and mark.save:
            [face] = self._again(scope, [ShownDie(size=mark.die_before, face=mark.save)], is_pool=False)
            change_save(play, mark, face=face)
        elif action:
            own = [action.dice[index] for index in incident.step.faces] if incident and incident.step else []
            dice = own or action.dice
            show_faces(play, action, dice, self._again(scope, dice, is_pool=action.is_pool))

    def _again(self, scope: Scope, dice: list[ShownDie], *, is_pool: bool) -> list[int]:
        sizes, faces = [die.size for die in dice], [die.face for die in dice]
        return second_throw(scope.play, sizes, faces, "", is_higher=self.keeps_higher, is_pool=is_pool)

    def works_late(self) -> bool:
        return True

    def comes_first(self) -> bool:
        return True

    def words(self) -> str:
        return f"roll twice and keep the {'higher' if self.keeps_higher else 'lower'}"


class RerollOwn(Effect):
    NEEDS = ("pool",)

    dice: tuple[Die, ...]

    def play(self, scope: Scope) -> None:
        dice = scope.roll.dice
        again = [id(ranked(dice)[rank]) for rank in self.dice]
        faces = [scope.play.roll(die.size) if id(die) in again else die.face for die in dice]
        show_faces(scope.play, scope.roll, dice, faces)

    def comes_first(self) -> bool:
        return True

    def works_late(self) -> bool:
        return False

    def words(self) -> str:
        return f"reroll {PoolDice(self.dice).words()}"


def show_faces(play: SentinelPlay, action: Action, dice: list[ShownDie], faces: list[int]) -> None:
    for die, face in zip(dice, faces, strict=True):
        die.face = face
    show_dice(play, action)
    correct(play, action)


class TakeTheLowest(_OnTheDice):
    def adjust(self, scope: Scope, tally: Tally) -> None:
        tally.takes_the_lowest = scope.ability.name

    def words(self) -> str:
        return "all who share a target use the lowest of their dice"


class ShiftFace(_OnTheDice):
    face: int | None  # None is a die's highest
    by: int

    def adjust(self, scope: Scope, tally: Tally) -> None:
        tally.faces[self.face] = self.by

    def words(self) -> str:
        return f"{self.by:+} to a die that shows {self.face or 'its highest face'}"


class NoSave(Rider):
    def shape(self, scope: Scope, step: Step) -> None:
        step.allows_saves = False

    def words(self) -> str:
        return "with no save"


class Certain(Rider):
    def shape(self, scope: Scope, step: Step) -> None:
        step.at_least = SUCCESS

    def words(self) -> str:
        return "succeeds whatever is rolled"


class Succeed(Effect):
    """The Overcome that set it off is corrected to a plain success, unless it did better."""

    NEEDS = ("trigger",)

    def _short(self, scope: Scope) -> list[Step]:
        action = scope.incident and scope.incident.action
        steps = action.steps if action else ()
        return [step for step in steps if step.kind == "overcome" and (step.total or 0) < SUCCESS]

    def play(self, scope: Scope) -> None:
        for step in self._short(scope):
            step.at_least = SUCCESS
        if scope.incident and scope.incident.action:
            correct(scope.play, scope.incident.action)

    def could_matter(self, scope: Scope) -> bool:
        return bool(self._short(scope))

    def words(self) -> str:
        return "it succeeds"
