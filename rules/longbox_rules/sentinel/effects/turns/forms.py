"""Changing form or mode, and what depends on which one a hero is in (pp. 90-98)."""

from typing import Literal

from longbox_rules.core.names import fold, matches
from longbox_rules.sentinel.effects.kinds import Condition, Effect
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.heroes.forms_and_modes import BASE_FORM, change_form, other_forms
from longbox_rules.sentinel.model.sheet import Form, Sheet, Zone

Half = Literal["civilian", "heroic"]


def _half(sheet: Sheet, name: str) -> Half:
    """A divided hero's base form is whichever of the two the sheet does not list."""
    form = sheet.form_named(name)
    is_civilian = form.is_civilian if form else not any(each.is_civilian for each in sheet.forms)
    return "civilian" if is_civilian else "heroic"


class ChangeForm(Effect):
    to_base: bool = False
    to: Half | Literal["other half"] | None = None
    name: str = ""
    zone: Zone | None = None

    def _forms(self, scope: Scope) -> list[str]:
        sheet, now = scope.me.sheet, _half(scope.me.sheet, scope.me.form)
        forms = [] if self.to_base else other_forms(scope.state, scope.me, scope.channel)
        if self.name:
            return matches(self.name, forms)[:1]
        if self.zone:
            return [name for name in forms if (sheet.form_named(name) or Form(name=name)).zone == self.zone]
        if self.to is None:
            return forms or [BASE_FORM]
        across = [name for name in forms if _half(sheet, name) != now != self.to]
        return [name for name in across if name != BASE_FORM] or across

    def play(self, scope: Scope) -> None:
        if forms := self._forms(scope):
            change_form(
                scope.play, scope.me, scope.decide("form", "Which form?", {name: name for name in forms})
            )
        else:
            scope.play.aside("There is no such form to change to. /hero edit adds forms.")

    def could_matter(self, scope: Scope) -> bool:
        return bool(self._forms(scope))

    def words(self) -> str:
        if self.name or self.zone:
            return f"change to {self.name or f'a {self.zone}'} form"
        if self.to:
            return (
                "change between civilian and heroic form"
                if self.to == "other half"
                else f"change to {self.to} form"
            )
        return "return to your base form" if self.to_base else "change form"


class InForm(Condition):
    name: str  # a form's own, or `civilian` or `heroic`

    def holds(self, scope: Scope) -> bool:
        me = scope.me
        own = fold(me.form).removesuffix(" form").removesuffix(" mode")
        return fold(self.name) in (own, _half(me.sheet, me.form))

    def words(self) -> str:
        return f"you are in {self.name} form"


class ChangedForm(Condition):
    def holds(self, scope: Scope) -> bool:
        return scope.me.form != scope.use.moment.form

    def words(self) -> str:
        return "you have changed form"


class PrinciplesOnly(Effect):
    """In the form that this ability belongs to, no others work but those of principles."""

    def play(self, scope: Scope) -> None:
        """`obstacle` looks for it."""

    def is_standing(self) -> bool:
        return True

    def words(self) -> str:
        return "only principles can be used"


class CivilianBetweenScenes(Effect):
    def play(self, scope: Scope) -> None:
        """`heroes.divided` looks for it."""

    def is_standing(self) -> bool:
        return True

    def words(self) -> str:
        return "you are a civilian again after each action scene"
