"""Telling the table when a lasting effect ends, or comes back by a late correction."""

from longbox_rules.sentinel.model.character import Ending
from longbox_rules.sentinel.model.state import SentinelPlay


def note_endings(play: SentinelPlay) -> None:
    state = play.state
    for mod in [mod for mod in state.mods.values() if mod.ending and mod.channel == play.channel]:
        if mod.ending and state.is_over(mod.ending, mod.channel):
            del state.mods[mod.id]
            play.fact(f"{state.label(mod.holder)} is rid of {mod.label}.", mod.holder.character)
    for character in state.characters.values():
        for rule in character.lasting:
            if rule.channel == play.channel:
                _tell(play, rule.ending, rule.name, character.id)
    for change in state.alterations.values():
        if change.ending and change.channel == play.channel:
            name = state.characters[change.character].name
            _tell(play, change.ending, f"{name}, {change.describe()}", change.character)


def _tell(play: SentinelPlay, ending: Ending, what: str, about: int) -> None:
    if ending.told_over != play.state.is_over(ending, play.channel):
        ending.told_over = not ending.told_over
        play.fact(f"{what}.", about, lead="Ended:" if ending.told_over else "In force again:")
