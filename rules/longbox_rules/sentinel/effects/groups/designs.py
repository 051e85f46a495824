"""What a made minion is given: its one action, and a form that is paid for with a bonus (pp. 87-88)."""

from dataclasses import dataclass
from typing import Literal

from longbox_rules.core.english import listed
from longbox_rules.sentinel.abilities.available import reading_of
from longbox_rules.sentinel.effects.changes import Tally
from longbox_rules.sentinel.effects.kinds import Filter
from longbox_rules.sentinel.effects.mods.picking import take
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.turns.limits import Permission
from longbox_rules.sentinel.model.character import Character, Mod, Ref
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, Ability, BasicAction, MinionForm
from longbox_rules.sentinel.reader import read_ability

Actions = BasicAction | tuple[BasicAction, ...] | Literal["chosen"] | None


def _either(actions: tuple[BasicAction, ...]) -> str:
    return listed(map(str.title, actions), "or")


class OnlyAction(Permission):
    actions: tuple[BasicAction, ...]

    def adjust(self, scope: Scope, tally: Tally) -> None:
        if scope.incident and {*self.actions}.isdisjoint(scope.incident.events):
            tally.limited_by = scope.ability.name

    def words(self) -> str:
        return f"only {_either(self.actions)} is allowed"


class AnyAction(Permission):
    def adjust(self, scope: Scope, tally: Tally) -> None:
        tally.is_versatile = True

    def words(self) -> str:
        return "any basic action is allowed"


class LendAction(Permission):
    def adjust(self, scope: Scope, tally: Tally) -> None:
        sheet, events = scope.me.sheet, scope.incident.events if scope.incident else ()
        own = (each for ability in sheet.abilities for each in reading_of(sheet, ability).find(OnlyAction))
        tally.is_versatile |= all({*each.actions} & {*events} for each in own)

    def words(self) -> str:
        return "your action is allowed to them too"


class OfMyMaker(Filter):
    """The hero who controls this minion, or any of that hero's minions."""

    def fits(self, scope: Scope, body: Ref) -> bool:
        other = scope.character(body)
        return scope.me.master is not None and scope.me.master in (other.id, other.master)

    def words(self) -> str:
        return "your maker, or made by them"


@dataclass(frozen=True)
class Design:
    actions: tuple[BasicAction, ...] = ()
    form: MinionForm | None = None
    price: Mod | None = None

    @property
    def names(self) -> list[str]:
        """Minions that differ are in different groups, so these go into a group's name."""
        return [*([self.form.name] if self.form else []), *map(str.title, self.actions)]

    def give_to(self, scope: Scope, group: Character) -> None:
        given = []
        if self.actions:
            given.append(
                Ability(
                    name="Its one action", type="I", text=f"This minion can only {_either(self.actions)}."
                )
            )
        if self.form and self.price:
            given.append(Ability(name=self.form.name, type="I", text=self.form.text))
            del scope.state.mods[take(scope, [self.price])[0].id]
            scope.play.fact(
                f"{self.form.text} It cost {self.price.label}.".strip(), group.id, lead=f"{self.form.name}:"
            )
        if given:
            kept = [each for each in group.sheet.abilities if all(each.name != new.name for new in given)]
            group.amend_sheet(abilities=kept + given)


def choose_design(scope: Scope, action: Actions) -> Design:
    form, price = _choose_form(scope)
    if form and read_ability(form.text, "M").find(AnyAction):
        action = None
    if action == "chosen":
        ways = {each.title(): each for each in BASIC_ACTIONS}
        action = scope.decide("minion action", "Which one action can it take?", ways)
    return Design((action,) if isinstance(action, str) else action or (), form, price)


def _choose_form(scope: Scope) -> tuple[MinionForm | None, Mod | None]:
    """Each form is offered at its cheapest, and for an ally's bonus only where none of one's own will do."""
    friends = [body for body in scope.bodies() if scope.is_friend(scope.character(body))]
    bonuses = [mod for body in friends for mod in scope.mods_on(body)]
    bonuses.sort(key=lambda mod: (mod.holder != scope.body, mod.value, mod.uses is None))
    ways: dict[str, tuple[MinionForm | None, Mod | None]] = {"No form": (None, None)}
    for form in scope.me.sheet.minion_forms:
        if price := next((mod for mod in bonuses if mod.value >= form.bonus), None):
            whose = f" if {scope.state.label(price.holder)} agrees" * (price.holder != scope.body)
            ways[f"{form.name} (for {price.label}{whose})"] = form, price
    return scope.decide("minion form", "Discard a bonus to give it a form?", ways)
