"""Conditions: marking them, clearing them, and being taken out."""

from longbox_rules.core.english import listed
from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.heroes import Who, sheet_aside
from longbox_rules.masks.moves import RELIEF
from longbox_rules.masks.sheet import AnyCondition
from longbox_rules.masks.state import Character, MasksCommand, MasksPlay


def mark(play: MasksPlay, character: Character, condition: AnyCondition) -> None:
    character.sheet.marked = sorted([*character.sheet.marked, condition])
    play.fact(f"{character.name} marks {condition}.", character.id, tone="bad")
    if character.hidden:
        play.fact("The GM makes a move that shows it.")
        sheet_aside(play, f"Left: {listed(character.unmarked) or 'none'}.", character)
    elif not character.is_hero:
        play.fact(f"The GM makes a move that shows it. Left: {listed(character.unmarked) or 'none'}.")


def take_out(play: MasksPlay, character: Character, why: str) -> None:
    character.out_of = play.channel
    play.fact(f"{character.name} {why}.", character.id, lead="Out of the scene.", tone="bad")
    if character.sheet.gang and not character.lost:
        lose_gang(play, character)


def lose_gang(play: MasksPlay, gang: Character) -> None:
    """Whatever its kind, it costs its boss a condition, which no lackeys can take."""
    gang.lost = True
    for boss in (each for each in play.state.npcs if each.name == gang.sheet.boss):
        play.fact(f"{boss.name} has lost {gang.name}, and marks a condition.", boss.id, gang.id)
        _ask_which(play, boss, 1, None)


def require_in_scene(play: MasksPlay, hero: Character) -> None:
    if hero.out_of == play.channel:
        raise Refusal(
            f"{hero.name} is out of the scene until it ends. The GM can change that with /masks set."
        )


def ask_to_mark(play: MasksPlay, character: Character, *, count: int = 1, gm_picks: bool = False) -> None:
    if lackeys := play.state.lackeys_of(character, play.channel):
        play.fact(f"It falls on {lackeys.name}, in place of {character.name}.", lackeys.id, character.id)
    _ask_which(play, lackeys or character, count, None if gm_picks else character.owner)


def _ask_which(play: MasksPlay, character: Character, count: int, owner: int | None) -> None:
    if not character.sheet.track:
        play.fact(f"{character.name}'s sheet lists no conditions, so the GM says what it does.", character.id)
        return
    if not character.unmarked:
        take_out(play, character, "has no condition left to mark")
        return
    options = [
        MarkCondition(actor=character.id, condition=each, more=count - 1).option(each)
        for each in character.unmarked
    ]
    text = f"Which condition does {character.name} mark?"
    details = {"default": options[0], "character": character.id, "audience": character.audience}
    play.ask("condition", text, owner, options, **details)


def ask_to_clear(play: MasksPlay, hero: Character) -> None:
    options = [ClearCondition(actor=hero.id, condition=each).option(each) for each in hero.sheet.marked]
    if options:
        text = f"Which condition does {hero.name} clear?"
        play.ask("condition", text, hero.owner, options, default=options[0], character=hero.id)
    else:
        play.fact(f"{hero.name} has no condition to clear.", hero.id)


def offer_relief(play: MasksPlay, hero: Character) -> None:
    """At the end of a scene, a condition clears if the hero gave in to it."""
    keep = KeepConditions(actor=hero.id).option("None of these")
    options = [
        ClearCondition(actor=hero.id, condition=each).option(f"{each}: {RELIEF[each]}")
        for each in hero.sheet.marked
    ]
    play.close_prompts(lambda prompt: (prompt.topic, prompt.character) == ("relief", hero.id))
    text = f"Did {hero.name} give in to a condition? If so, it clears."
    play.ask("relief", text, hero.owner, [*options, keep], default=keep, character=hero.id)


class MarkCondition(MasksCommand):
    actor: Who = None
    condition: str | None = None
    more: int = 0  # to be marked after this one

    def run(self, play: MasksPlay) -> None:
        character = play.state.controlled(play, self.actor)
        if self.condition is None or not character.unmarked:
            play.title(f"{character.name} must mark a condition", character.id)
            ask_to_mark(play, character)
            return
        condition = find(self.condition, character.sheet.track, f"condition of {character.name}'s")
        if condition not in character.unmarked:
            if not isinstance(self.actor, int):
                raise Refusal(f"{condition} is already marked. Choose {listed(character.unmarked, 'or')}.")
            # Two of these choices can be open at once, and the second is still owed.
            play.fact(f"{character.name} has marked {condition} since.", character.id)
            _ask_which(play, character, self.more + 1, character.owner)
            return
        if not isinstance(self.actor, int) and (lackeys := play.state.lackeys_of(character, play.channel)):
            play.confirm(
                f"{lackeys.name} can mark a condition in place of {character.name}.", "Mark it anyway"
            )
        mark(play, character, condition)
        if self.more:
            ask_to_mark(play, character, count=self.more)


class ClearCondition(MasksCommand):
    actor: Who = None
    condition: str

    def run(self, play: MasksPlay) -> None:
        character = play.state.controlled(play, self.actor)
        condition = find(self.condition, character.sheet.track, f"condition of {character.name}'s")
        if condition in character.sheet.marked:
            character.sheet.marked.remove(condition)
            play.fact(f"{character.name} is no longer {condition}.", character.id, tone="good")
        elif isinstance(self.actor, int):
            play.fact(f"{character.name} has cleared {condition} since.", character.id)
            ask_to_clear(play, character)
        else:
            marked = listed(character.sheet.marked) or "none"
            raise Refusal(f"{character.name} is not {condition}. Marked: {marked}.")


class KeepConditions(MasksCommand):
    actor: int

    def run(self, play: MasksPlay) -> None:
        play.fact(f"{play.state.controlled(play, self.actor).name}'s conditions stay marked.", self.actor)
