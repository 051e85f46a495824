"""Changes to a hero's sheet that were worked out earlier, and the GM's approval where a campaign asks it."""

import zlib
from collections.abc import Sequence

from longbox_rules.core.english import possessive
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.on_sheet import on_sheet
from longbox_rules.sentinel.heroes.roster import claim_name
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.sheet import Sheet
from longbox_rules.sentinel.model.state import GM_APPROVES_SHEETS, Move, SentinelPlay
from longbox_rules.sentinel.sheets.changes import (
    changes_between,
    confirm_saving,
    replace_sheet,
    tell_changes,
    warn_of_traits,
)
from longbox_rules.sentinel.sheets.checks import checked

APPROVAL = "sheet change"
MOST_TEXTS_SHOWN = 6

_COSMETIC = {"name", "alias", "portrait", "notes"}  # these need nobody's permission (p. 142)
_HISTORY = {"back_issues", "collections"}  # play adds to these while a change waits


def fingerprint(sheet: Sheet) -> int:
    return zlib.crc32(sheet.model_dump_json(exclude=_HISTORY, exclude_defaults=True).encode())


def held_for_approval(
    play: SentinelPlay, character: Character, sheet: Sheet, doubts: Sequence[str] = ()
) -> bool:
    """Put a player's change to the GM, if the campaign requires it. The caller then changes nothing."""
    old = character.sheet
    if GM_APPROVES_SHEETS not in play.state.switches or play.has_gm_rights or character.kind != "hero":
        return False
    sheet = checked(sheet)
    if sheet.model_dump(exclude=_COSMETIC) == old.model_dump(exclude=_COSMETIC):
        return False
    claim_name(play, sheet.name, but=character)
    confirm_saving(play, sheet, doubts)
    _withdraw_earlier(play, character)
    play.title(f"{play.sender.name} proposes changes to {character.name}", character.id)
    tell_changes(play, changes_between(old, sheet))
    _tell_texts(play, old, sheet)
    history = sheet.model_dump(include=_HISTORY) != old.model_dump(include=_HISTORY)
    approve = ChangeSheet(
        character=character.id, sheet=sheet, replaces=fingerprint(old), with_history=history
    )
    options = [approve.option("Approve"), DeclineSheet(character=character.id).option("Decline")]
    text = f"Approve the changes to {possessive(character.name)} sheet? Until then it stays as it was."
    play.ask(APPROVAL, text, None, options, character=character.id)
    return True


def _withdraw_earlier(play: SentinelPlay, hero: Character) -> None:
    """Each proposal is worked out from the saved sheet, so a new one leaves out the one that waits."""
    prompts = play.state.prompts.values()
    if waiting := [each.id for each in prompts if (each.topic, each.character) == (APPROVAL, hero.id)]:
        play.confirm(
            f"An earlier change to {possessive(hero.name)} sheet still waits for the GM, and this would"
            " take its place. To have both, send this one after the GM has answered.",
            "Replace it",
        )
        play.close_prompts(lambda prompt: prompt.id in waiting)


def _tell_texts(play: SentinelPlay, old: Sheet, new: Sheet) -> None:
    before = {each.name: each.reading or each.text for each in on_sheet(old)}
    changed = [each for each in on_sheet(new) if before.get(each.name) != (each.reading or each.text)]
    for ability in changed[:MOST_TEXTS_SHOWN]:
        was = f" (Before: {before[ability.name]})" if ability.name in before else ""
        play.aside(f"{ability.name}: {ability.reading or ability.text}{was}")


def _hero(play: SentinelPlay, key: int) -> Character:
    hero = next((each for each in play.state.heroes if each.id == key), None)
    if hero is None:
        raise Refusal("That hero is no longer in play.")
    return hero


class ChangeSheet(Move):
    character: int
    sheet: Sheet
    replaces: int  # the fingerprint of the sheet from which it was worked out
    with_history: bool = False  # or else back issues and collections stay as they are now

    def run(self, play: SentinelPlay) -> None:
        hero = _hero(play, self.character)
        play.require_control(hero.owner, hero.name)
        if fingerprint(hero.sheet) != self.replaces:
            raise Refusal(
                f"{possessive(hero.name)} sheet has changed since, and this would undo that."
                " Press Advance on /hero show to go on from the sheet as it is, or edit it again."
            )
        history = {} if self.with_history else hero.sheet.model_dump(include=_HISTORY)
        sheet = self.sheet.model_copy(update=history)
        if not held_for_approval(play, hero, sheet):
            changes = replace_sheet(play, hero, sheet, ask=False)
            play.title(f"{possessive(hero.name)} sheet is updated", hero.id)
            tell_changes(play, changes)
            warn_of_traits(play, hero.sheet)


class DeclineSheet(Move):
    character: int

    def run(self, play: SentinelPlay) -> None:
        hero = _hero(play, self.character)
        play.title(f"{possessive(hero.name)} sheet stays as it was", hero.id)
        play.fact(f"{play.sender.name} declined the changes.")
