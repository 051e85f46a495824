"""Keeping the alterations that standing rules make, so that sheets, menus and rolls show the same dice."""

from longbox_rules.sentinel.abilities.available import abilities_of, reading_of
from longbox_rules.sentinel.abilities.standing import tally
from longbox_rules.sentinel.effects.scope import Incident
from longbox_rules.sentinel.model.character import Alteration
from longbox_rules.sentinel.model.state import SentinelPlay


def keep_sizes(play: SentinelPlay) -> None:
    state = play.state
    cast = [
        each for each in state.heroes_in(play.channel) + state.others_in(play.channel) if each.sheet.powers
    ]
    kept = {
        key: each for key, each in state.alterations.items() if each.is_kept and each.channel == play.channel
    }
    readings = (reading_of(each.sheet, own) for each in cast for own in abilities_of(each) if own.type == "I")
    if not (kept or any("traits" in reading.adjusts for reading in readings)):
        return
    for key in kept:  # rules go by the dice as they would otherwise be
        del state.alterations[key]
    due = [
        change.model_copy(update={"is_kept": True})
        for each in cast
        for change in tally(play, "traits", Incident(("roll",), each.body)).alterations
    ]
    for change in due:
        same = (key for key, each in kept.items() if each.model_copy(update={"id": 0}) == change)
        if key := next(same, 0):
            state.alterations[key] = kept.pop(key)
        else:
            change.id = state.new_id()
            state.alterations[change.id] = change
            _tell(play, change, change.source)
    for change in kept.values():
        _tell(play, change, "Ended")


def _tell(play: SentinelPlay, change: Alteration, lead: str) -> None:
    if character := play.state.characters.get(change.character):
        play.fact(f"{character.name}, {change.describe()}.", character.id, lead=f"{lead}:")
