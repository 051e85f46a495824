"""The triggers that a character can use now, and finding the one that a player means."""

from collections import Counter
from dataclasses import dataclass

from longbox_rules.core.english import listed, quoted
from longbox_rules.core.names import find, fold, matches, without_detail
from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.catalogue import abilities, connected_to, entry_of
from longbox_rules.smallville.sheets.sheet import Asset, Stress, Trigger
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.conflict import Blow


@dataclass(frozen=True)
class Ready:
    """A trigger that its Asset's rating has unlocked."""

    name: str
    asset: Asset
    trigger: Trigger

    def covers(self, stress: Stress) -> bool:
        return not self.trigger.stresses or stress in self.trigger.stresses

    def suits(self, blow: Blow) -> bool:
        return any(map(self.covers, [blow.stress] if blow.stress else blow.allowed))

    def is_spent(self, fired: list[str]) -> bool:
        """Special Effects stack for as long as they are paid for; a Distinction's trigger counts once."""
        return self.asset.kind == "distinction" and self.name in fired


def _numbered(name: str, asset: Asset, triggers: list[Trigger]) -> list[Ready]:
    seen: Counter[str] = Counter()
    found = []
    for trigger in triggers:
        seen[trigger.benefit] += 1
        number = f" {seen[trigger.benefit]}" if seen[trigger.benefit] > 1 else ""
        found.append(Ready(f"{name}: {trigger.benefit}{number}", asset, trigger))
    return found


def unlocked(character: Character) -> list[Ready]:
    found = []
    for asset in character.sheet.assets:
        own: list[Ready] = []
        for each in _numbered(asset.name, asset, asset.triggers):
            if each.trigger.unlocks <= asset.die and asset.name not in character.shut_down:
                own = [*(own[:-1] if each.trigger.replaces else own), each]
        found += own
    return found


def borrowable(character: Character, ready: Ready) -> list[Ready]:
    """The Special Effects, of Abilities that the character lacks, which a Heritage's trigger reaches."""
    owned = [entry_of(each) for each in character.sheet.assets]
    return [
        each
        for entry in abilities()
        if entry.kind == "ability" and entry not in owned
        if not ready.trigger.connected or entry.name in connected_to(ready.asset)
        for each in _numbered(entry.name, ready.asset.model_copy(update={"kind": "ability"}), entry.triggers)
    ]


def find_trigger(typed: str, among: list[Ready], what: str) -> Ready:
    """By its name, such as `Nosy: reroll`, or by any words of its name and text."""
    words = fold(without_detail(typed)).replace(":", " ").split()
    exact = [each for each in among if fold(each.name) == fold(without_detail(typed))]
    by_words = [
        each for each in among if all(word in fold(f"{each.name} {each.trigger.text}") for word in words)
    ]
    found = exact or matches(typed, among, lambda each: each.name) or (by_words if words else [])
    if len(found) > 1:
        meanings = (f"{each.name} ({each.trigger.text})".removesuffix(" ()") for each in found)
        raise Refusal(f"{quoted(typed)} could be {listed(meanings, 'or', 5)}. Type more of it.")
    return found[0] if found else find(typed, among, what, lambda each: each.name)
