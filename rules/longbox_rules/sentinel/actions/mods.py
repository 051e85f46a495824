"""Bonuses and penalties: making them, choosing those for a roll, and spending them (pp. 22, 26-27)."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from longbox_rules.core.english import listed
from longbox_rules.core.names import clean_name, find, fold, matches, without_detail
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.sentinel.characters.lookup import names_of
from longbox_rules.sentinel.characters.targets import targets, terms
from longbox_rules.sentinel.corrections.permissions import require_hand_edits
from longbox_rules.sentinel.model.character import Mod, ModTerms, Ref
from longbox_rules.sentinel.model.record import Addend, Step
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS
from longbox_rules.sentinel.model.state import Move, SentinelPlay

LARGEST_MOD = 20
MOST_USES = 10
MOST_MODS_EACH = 50

_DECLINED = re.compile(r"(?:no |not |without |-(?![0-9]))(.+)", re.IGNORECASE)
_MOVED = re.compile(rf"(.+) (?:on|to|for) ({'|'.join(BASIC_ACTIONS)}|recover)", re.IGNORECASE)


def give_mod(play: SentinelPlay, holder: Ref, value: int, terms: ModTerms, creator: int | None = None) -> Mod:
    state = play.state
    if len(state.mods_on(holder, play.channel)) >= MOST_MODS_EACH:
        raise Refusal(
            f"{state.label(holder)} already has {MOST_MODS_EACH} mods. Remove some with /mod remove."
        )
    mod = Mod(
        **vars(terms), id=state.new_id(), holder=holder, value=value, channel=play.channel, creator=creator
    )
    mod.name = mod.name or ("Boost" if value > 0 else "Hinder")
    if state.characters[holder.character].kind != "hero":
        mod.lifetime = "scene"
    state.mods[mod.id] = mod
    return mod


def mod_terms(name: str | None, persistent: bool, exclusive: bool, uses: int | None) -> ModTerms:
    if persistent and uses not in (None, 1):
        raise Refusal("A persistent mod is never used up. Choose persistent or a number of uses, not both.")
    count = require_range("The number of uses", 1 if uses is None else uses, 1, MOST_USES)
    name = clean_name(name, "A mod's name") if name else ""
    return ModTerms(name=name, uses=None if persistent else count, exclusive=exclusive)


def mod_named(typed: str, mods: Sequence[Mod], what: str = "mod") -> Mod:
    """By name, by name and size, or by size alone. Of several that are alike, the oldest."""
    exact = [mod for mod in mods if fold(mod.name) == fold(without_detail(typed))]
    return find(typed, exact or mods, what, lambda mod: mod.label)


def countered_value(value: int, against: int) -> int:
    """An opposing mod of that size wears it down. Any excess is lost."""
    return max(abs(value) - abs(against), 0) * (1 if value > 0 else -1)


@dataclass(frozen=True)
class Declared:
    """A mod that will apply to a roll, and the effect that the roller moved it to, if any."""

    mod: Mod
    on: str | None = None


def declare(
    held: Sequence[Mod], bonuses: str | None, kinds: Iterable[str], at: Sequence[Ref] | None = None
) -> list[Declared]:
    """Penalties and persistent bonuses apply by themselves; other bonuses when named (rulings 2 and 3).

    `bonuses` lists names, and may have `all`, `none`, `no Name` and `Name on hinder`.
    `at` is the roll's targets, if they are known.
    """
    kinds = set(kinds)
    usable = [mod for mod in held if not mod.only_for or kinds & set(mod.only_for)]
    if at is not None:
        aimed = {body.character for body in at}
        usable = [mod for mod in usable if not mod.only_against or aimed & mod.only_against.keys()]
    available = [mod for mod in usable if mod.value > 0]
    automatic = [mod for mod in usable if mod.value < 0 or mod.uses is None]
    named: list[Declared] = []
    for term in terms((bonuses or "")[:2000], [mod.name for mod in available]):
        is_a_name = any(fold(term) in (fold(mod.name), fold(mod.label)) for mod in available)
        if not is_a_name and fold(term) in ("all", "none"):
            automatic = usable if fold(term) == "all" else [mod for mod in automatic if mod.value < 0]
        elif not is_a_name and (declined := _DECLINED.fullmatch(term)):
            unwanted = mod_named(declined[1], available, "bonus")
            automatic = [mod for mod in automatic if mod is not unwanted]
        else:
            moved = None if is_a_name else _MOVED.fullmatch(term)
            if moved and moved[2].lower() not in kinds:
                raise Refusal(f"This roll has no {moved[2].title()} for {moved[1]} to go on.")
            mod = _bonus_named(moved[1] if moved else term, available, held, named)
            named.append(Declared(mod, moved[2].lower() if moved else None))
    return _one_exclusive_each(
        named, [mod for mod in automatic if all(mod is not each.mod for each in named)]
    )


def _bonus_named(typed: str, available: list[Mod], held: Sequence[Mod], named: list[Declared]) -> Mod:
    def label(mod: Mod) -> str:
        return mod.label

    unused = [mod for mod in available if all(mod is not each.mod for each in named)]
    if not matches(typed, unused, label) and (other := matches(typed, held, label)):
        why = "applies by itself" if other[0].value < 0 else "can't be added to this roll (again)"
        raise Refusal(f"{other[0].describe()} {why}. Leave it out of the bonuses.")
    return mod_named(typed, unused, "bonus")


def _one_exclusive_each(named: list[Declared], automatic: list[Mod]) -> list[Declared]:
    chosen = [each.mod for each in named if each.mod.exclusive]
    if len(chosen) > 1:
        raise Refusal(
            f"{listed(mod.label for mod in chosen)} are exclusive: a roll can use only one. Choose."
        )
    exclusive = sorted((mod for mod in automatic if mod.exclusive), key=lambda mod: -abs(mod.value))
    strongest = [mod for mod in exclusive if mod.value < 0][:1]
    strongest += [] if chosen else [mod for mod in exclusive if mod.value > 0][:1]
    return named + [Declared(mod) for mod in automatic if not mod.exclusive or mod in strongest]


def spend(play: SentinelPlay, mod: Mod) -> Addend:
    live = play.state.mods.get(mod.id)
    if live and live.uses is not None:
        live.uses -= 1
        if not live.uses:
            del play.state.mods[mod.id]
    return Addend.of(mod)


def spend_on(play: SentinelPlay, declared: Iterable[Declared], steps: Sequence[Step]) -> None:
    """A mod alters one effect: the first that it can, unless it was moved (ruling 4)."""
    for each in declared:
        kinds = (each.on,) if each.on else each.mod.only_for
        fitting = [step for step in steps if not kinds or step.kind in kinds]
        if step := next((step for step in fitting if step.is_aimed_for(each.mod)), None):
            step.addends.append(spend(play, each.mod))


def _holders(play: SentinelPlay, typed: str, *, only_known: bool) -> list[Ref]:
    require_hand_edits(play, "change mods by hand")
    holders = list(dict.fromkeys(targets(play, typed, only_known=only_known, whole_groups=only_known)))
    if not holders:
        raise Refusal("Say whose mod it is, in the target option.")
    if all(play.state.is_hidden(holder.character) for holder in holders):
        play.audience = "gms"
    return holders


def mods_held(play: SentinelPlay, typed: str, name: str | None, sign: int = 0) -> list[Mod]:
    """One mod for each of the targets that has it. The sender must have a say over them all."""
    holders = _holders(play, typed, only_known=True)
    mods = [
        mod for mod in play.state.mods_in(play.channel) if mod.holder in holders and mod.value * sign >= 0
    ]
    if not mods:
        raise Refusal(
            f"{play.state.label(holders[0])} has no {('mod', 'bonus', 'penalty')[sign]}. See /mod list."
        )
    if not name and len({mod.label for mod in mods}) > 1:
        raise Refusal(f"Which mod? Give its name: {listed(dict.fromkeys(mod.label for mod in mods), 'or')}.")
    label = mod_named(name, mods).label if name else mods[0].label
    chosen = list({mod.holder: mod for mod in reversed(mods) if mod.label == label}.values())[::-1]
    for mod in chosen:
        holder, creator = (
            play.state.characters[mod.holder.character],
            play.state.characters.get(mod.creator or 0),
        )
        if holder.kind != "extra" and not (creator and play.controls(creator.owner)):
            play.require_control(holder.owner, holder.name)
    return chosen


class AddMod(Move):
    target: str
    value: int
    name: str | None = None
    persistent: bool = False
    exclusive: bool = False
    uses: int | None = None

    def run(self, play: SentinelPlay) -> None:
        if not 0 < abs(self.value) <= LARGEST_MOD:
            raise Refusal(f"A mod is a bonus of 1 to {LARGEST_MOD} or a penalty of -1 to -{LARGEST_MOD}.")
        terms = mod_terms(self.name, self.persistent, self.exclusive, self.uses)
        holders = _holders(play, self.target, only_known=False)
        sort = "bonus" if self.value > 0 else "penalty"
        play.title(f"A {sort} for {names_of(play.state, holders) or 'the unseen'}")
        for holder in holders:
            mod = give_mod(play, holder, self.value, terms)
            play.fact(f"{play.state.label(holder)} has {mod.describe()}.", holder.character)


class RemoveMod(Move):
    target: str
    name: str | None = None

    def run(self, play: SentinelPlay) -> None:
        mods = mods_held(play, self.target, self.name)
        play.title(f"{mods[0].label} is removed", mods[0].holder.character)
        for mod in mods:
            del play.state.mods[mod.id]
            play.fact(f"{play.state.label(mod.holder)} no longer has it.", mod.holder.character)


class CounterMod(Move):
    target: str
    value: int
    name: str | None = None

    def run(self, play: SentinelPlay) -> None:
        require_range("The size of the opposing mod", abs(self.value), 1, LARGEST_MOD)
        mods = mods_held(play, self.target, self.name, 0 if self.name else -1 if self.value > 0 else 1)
        if self.value < 0 and mods[0].value < 0:
            raise Refusal(
                f"{mods[0].label} is a penalty, so only a bonus counters it. Give a positive value."
            )
        play.title(f"{mods[0].label} is countered", mods[0].holder.character)
        for mod in mods:
            play.fact(set_countered(play, mod, self.value), mod.holder.character)


def set_countered(play: SentinelPlay, mod: Mod, against: int) -> str:
    """Leave what remains of `mod` once it is countered, and say what that is."""
    holder, left = play.state.label(mod.holder), countered_value(mod.value, against)
    if left:
        play.state.mods[mod.id] = mod.model_copy(update={"value": left})
        return f"{holder}'s {mod.name} is now {left:+}."
    play.state.mods.pop(mod.id, None)
    return f"{holder}'s {mod.name} is gone."
