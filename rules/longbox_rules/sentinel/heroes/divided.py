"""Divided heroes who can't keep their heroic form between action scenes (pp. 94-95)."""

from longbox_rules.sentinel.abilities.available import reading_of
from longbox_rules.sentinel.effects.turns.forms import CivilianBetweenScenes
from longbox_rules.sentinel.heroes.forms_and_modes import BASE_FORM, change_form
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.state import SentinelPlay


def revert_if_required(play: SentinelPlay, hero: Character) -> None:
    sheet = hero.sheet
    if sheet.forms and any(reading_of(sheet, each).find(CivilianBetweenScenes) for each in sheet.abilities):
        civilian = next((form.name for form in sheet.forms if form.is_civilian), BASE_FORM)
        if civilian != (hero.form or BASE_FORM):
            change_form(play, hero, civilian)
