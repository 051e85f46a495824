"""What only a reaction can do to the roll that set it off."""

from longbox_rules.sentinel.actions.overcome_choices import correct
from longbox_rules.sentinel.actions.resolve import resolve_step
from longbox_rules.sentinel.dice.pool import ranked
from longbox_rules.sentinel.dice.rolling import show_dice
from longbox_rules.sentinel.effects.changes import Change, Quantity, Tally
from longbox_rules.sentinel.effects.filters import Other
from longbox_rules.sentinel.effects.kinds import Effect, Purpose, Selector
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.slots import Slot
from longbox_rules.sentinel.effects.values import Die
from longbox_rules.sentinel.model.record import Mark


class Negate(Change):
    NEEDS = ("hit",)

    def quantity(self) -> Quantity:
        return "damage"

    def adjust(self, scope: Scope, tally: Tally) -> None:
        tally.negated_by = scope.ability.name

    def play(self, scope: Scope) -> None:
        incident = scope.incident
        if incident and incident.action and incident.step and incident.mark:
            incident.mark.negated = True
            resolve_step(scope.play, incident.action, incident.step)

    def words(self) -> str:
        return "ignore the damage"


class Redirect(Effect):
    NEEDS = ("hit",)

    to: Selector

    def play(self, scope: Scope) -> None:
        incident, use = scope.incident, scope.use
        if not (incident and incident.action and (blow := incident.step) and incident.mark and use.hit):
            return
        use.earlier += [incident.mark.target, blow.actor] if Other() in self.to.walk() else []
        for body in set(self.to.pick(scope, Purpose(self.words()))[:1]) - {incident.mark.target}:
            scope.play.fact(f"The Attack falls on {scope.state.label(body)} instead.", body.character)
            incident.mark.negated = True
            blow.marks.append(Mark(target=body))
            use.hit = use.hit._replace(mark=len(blow.marks) - 1)
            resolve_step(scope.play, incident.action, blow)

    def slots(self, scope: Scope) -> list[Slot | None]:
        return [self.to.slot(scope, None)]

    def words(self) -> str:
        return f"redirect the Attack to {self.to.words()}"


class Reroll(Effect):
    NEEDS = ("trigger",)

    only_min: bool = False
    only: Die | None = None  # another single die

    @property
    def rank(self) -> Die | None:
        return "min" if self.only_min else self.only

    def play(self, scope: Scope) -> None:
        incident = scope.incident
        if incident and (cause := incident.action):
            own = [cause.dice[index] for index in incident.step.faces] if incident.step else []
            for die in [ranked(cause.dice)[self.rank]] if self.rank and cause.is_pool else own or cause.dice:
                die.face = scope.play.roll(die.size)
            show_dice(scope.play, cause)
            correct(scope.play, cause)

    def words(self) -> str:
        return f"reroll the {self.rank.title()} die" if self.rank else "reroll that pool"
