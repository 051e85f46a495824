"""Heroes who change form or mode, and their dice and abilities with it (pp. 12, 90-98)."""

from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.characters.lookup import own_hero
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.sheet import ZONES
from longbox_rules.sentinel.model.state import Move, SentinelPlay, SentinelState

BASE_FORM = "Base form"


def other_forms(state: SentinelState, character: Character, channel: int) -> list[str]:
    """Those that the character's zone has unlocked."""
    reach = ZONES.index(state.status_zone(character, channel))
    names = [BASE_FORM, *(form.name for form in character.sheet.forms if ZONES.index(form.zone) <= reach)]
    return [name for name in names if name != (character.form or BASE_FORM)]


def change_form(play: SentinelPlay, character: Character, name: str) -> None:
    form = next((form for form in character.sheet.forms if form.name == name), None)
    character.form = form.name if form else ""
    powers = ", ".join(
        f"{power} d{size}" for power, size in ((form and form.powers) or character.sheet.powers).items()
    )
    play.fact(powers, character.id, lead=f"{character.name} changes to {name}.")


class ChangeToForm(Move):
    """By hand. An ability that says to change form does it by itself."""

    form: str
    hero: str | None = None

    def run(self, play: SentinelPlay) -> None:
        hero = own_hero(play, self.hero)
        zones = {form.name: form.zone for form in hero.sheet.forms}
        if not zones:
            raise Refusal(
                f"{hero.name} has no other forms. Add them with /hero edit, in the part called forms."
            )
        name = find(self.form, [*zones, BASE_FORM], "form")
        if name == (hero.form or BASE_FORM):
            raise Refusal(f"{hero.name} is already in that form.")
        if name not in other_forms(play.state, hero, play.channel) and not play.is_gm:
            raise Refusal(f"{name} needs the {zones[name].title()} zone. Choose another, or ask the GM.")
        change_form(play, hero, name)
