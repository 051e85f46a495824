"""Rules that change how dice are rolled and read, and Overcomes that need no luck."""

from longbox_rules.sentinel.actions.overcome_choices import correct
from longbox_rules.sentinel.actions.saves import change_save
from longbox_rules.sentinel.dice.throwing import mid_then_sum
from longbox_rules.sentinel.effects.changes import Change, Quantity, Tally
from longbox_rules.sentinel.effects.kinds import Effect, Rider
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.model.record import Step

SUCCESS = 8  # the least that an Overcome needs, to succeed with no twist


class _OnTheDice(Change):
    def quantity(self) -> Quantity:
        return "dice"

    def play(self, scope: Scope) -> None:
        """It was applied along with the roll itself."""


class RollTwice(_OnTheDice):
    ROLLS_AGAIN = True

    keeps_higher: bool = True

    def adjust(self, scope: Scope, tally: Tally) -> None:
        tally.rolls_twice.append((scope.ability.name, self.keeps_higher))

    def play(self, scope: Scope) -> None:
        """Where it turns on the target or the story, the second roll comes late and corrects the first."""
        incident, play, keep = scope.incident, scope.play, max if self.keeps_higher else min
        if not (incident and (action := incident.action)):
            return
        if scope.is_saving and (mark := incident.mark) and mark.save:
            again = play.roll(mark.die_before)
            play.fact(f"The save is rolled again: {again}.", mark.target.character)
            change_save(play, mark, face=keep(mark.save, again))
            return
        own = [action.dice[index] for index in incident.step.faces] if incident.step else []
        dice = own or action.dice
        again_faces = [play.roll(die.size) for die in dice]
        play.fact(f"Rolled again: {', '.join(map(str, again_faces))}.", action.actor)
        for die, face in zip(
            dice, keep([die.face for die in dice], again_faces, key=mid_then_sum), strict=True
        ):
            die.face = face
        correct(play, action)

    def words(self) -> str:
        return f"roll twice and keep the {'higher' if self.keeps_higher else 'lower'}"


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
