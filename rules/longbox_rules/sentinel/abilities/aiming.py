"""Whom an ability's effects reach: the targets that were named, dealt out to the effects that they suit."""

from collections.abc import Sequence
from dataclasses import dataclass

from longbox_rules.core.refusal import Refusal, counted
from longbox_rules.sentinel.abilities.circumstances import Standpoint
from longbox_rules.sentinel.cast import names_of
from longbox_rules.sentinel.character import Ref
from longbox_rules.sentinel.reader.account import target_words
from longbox_rules.sentinel.reader.effects import HARMFUL, Act, AlterMods, AnyEffect, Move, Redirect, Target
from longbox_rules.sentinel.state import UNSEEN

NOBODY = "Nobody"


@dataclass(frozen=True)
class Slot:
    """An effect's need for targets. Harm is first offered to foes, and help to friends."""

    target: Target
    harms: bool | None  # None where it could be either

    @classmethod
    def of(cls, effect: AnyEffect) -> "Slot | None":
        match effect:
            case Act(action="overcome"):
                return None
            case Act():
                return cls(effect.target, None if effect.action == "basic" else effect.action in HARMFUL)
            case AlterMods():
                return cls(effect.target, None if effect.sort == "mod" else effect.sort == "bonus")
            case Redirect() | Move():
                return cls(effect.target, None)
        return None

    @property
    def takes_names(self) -> bool:
        return self.target.who in ("open", "chosen", "among", "all")


def slots_of(effects: Sequence[AnyEffect]) -> list[Slot]:
    slots = [slot for effect in effects if (slot := Slot.of(effect))]
    slots += [
        Slot(variant.changes["target"], act.action in HARMFUL)
        for act in effects
        if isinstance(act, Act)
        for variant in act.variants
        if "target" in variant.changes
    ]
    return [slot for slot in slots if slot.takes_names]


def allows(view: Standpoint, target: Target, body: Ref) -> bool:
    other = view.state.characters.get(body.character)
    if other is None or (body == view.body and (target.other or target.with_self)):
        return other is not None and target.with_self
    is_known = other.kind != "extra"
    if is_known and target.kinds and other.kind not in target.kinds:
        return False
    if is_known and target.zones and view.state.status_zone(other, view.channel) not in target.zones:
        return False
    return view.is_on(target.side, other) or (
        target.side == "ally" and body.character == view.me.id and body != view.body
    )


def suits(view: Standpoint, slot: Slot, body: Ref) -> bool:
    """Whether it is the sort of target that one would expect, and not only one that is allowed."""
    if slot.target.side != "any" or slot.harms is None or view.me.kind == "environment":
        return True
    other = view.state.characters[body.character]
    return view.is_on("foe", other) if slot.harms else other.id == view.me.id or view.is_on("ally", other)


def require_room_for(view: Standpoint, slots: Sequence[Slot], named: Sequence[Ref], ability: str) -> None:
    """Refuse, before any die is rolled, targets that no effect could take."""
    for body in named:
        if body != view.body and not any(allows(view, slot.target, body) for slot in slots):
            takes = " and ".join(dict.fromkeys(target_words(slot.target) for slot in slots))
            advice = (
                f"It takes {takes}." if takes else "Its text says whom it affects, so leave the target out."
            )
            raise Refusal(f"{ability} can't be aimed at {view.state.label(body)}. {advice}")
    room = sum(slot.target.most or len(named) for slot in slots)
    if len(set(named) - {view.body}) > room:
        raise Refusal(f"{ability} takes at most {counted(room, 'target')}, and that is {len(set(named))}.")


def share_of(view: Standpoint, slot: Slot, named: Sequence[Ref], later: Sequence[Slot]) -> list[Ref]:
    """The named targets that this effect takes. It leaves some for later effects that need their own."""
    allowed = [body for body in dict.fromkeys(named) if allows(view, slot.target, body)]
    unclaimed = [
        body
        for body in allowed
        if not any(allows(view, each.target, body) and suits(view, each, body) for each in later)
    ]
    fitting = [body for body in allowed if suits(view, slot, body)] or unclaimed
    wanting = [each for each in later if each.target.who == "chosen"]
    wanted_later = sum(
        any(allows(view, each.target, body) and suits(view, each, body) for body in fitting)
        for each in wanting
    )
    fewest = 0 if slot.target.who == "all" else 1
    return fitting[: max(len(fitting) - wanted_later, fewest)][: slot.target.most]


def candidates(view: Standpoint, slot: Slot) -> list[Ref]:
    me, target = view.me, slot.target
    near = [
        each
        for each in view.present()
        if not (target.nearby and me.location and each.location not in ("", me.location))
    ]
    bodies = [body for each in near for body in each.bodies if allows(view, target, body)]
    return [body for body in bodies if body != view.body or target.with_self or not slot.harms]


def is_in_doubt(view: Standpoint, slot: Slot, among: Sequence[Ref]) -> bool:
    """Whether the roller must say who `all nearby` are: it could mix sides, or harm some who are far off."""
    places = {view.me.location, *(view.state.characters[body.character].location for body in among)}
    is_placed = len(places) == 1 and "" not in places
    harms_several = bool(slot.harms) and len(among) > 1 and not is_placed
    return slot.target.nearby and (slot.target.side == "any" or harms_several)


def ways_to_aim(view: Standpoint, slot: Slot, among: Sequence[Ref]) -> dict[str, list[Ref]]:
    """Each answer to `at whom?`. The first is the default, and a lone one needs no asking."""
    target, most = slot.target, slot.target.most
    likely = [body for body in among if suits(view, slot, body)]
    groups: dict[int, list[Ref]] = {}
    for body in likely:
        groups.setdefault(body.character, []).append(body)
    ways = [likely] if most is None or len(likely) <= most else []
    ways += [group[:most] for group in groups.values()] if target.who != "all" or slot.harms else []
    labelled = {names_of(view.state, way) or UNSEEN: way for way in ways if way}
    for key in groups if target.who == "all" and slot.harms and len(groups) > 2 else ():
        labelled[f"All but {view.state.label(Ref(key))}"] = [body for body in likely if body.character != key]
    if target.who == "all" and len(among) > len(likely):
        labelled["Everyone"] = list(among)
    if not likely or (slot.harms and target.other and target.who != "all"):
        return {NOBODY: [], **labelled}  # nobody is ever hurt who was neither named nor the only choice
    is_certain = len(labelled) == 1 and not (target.who == "all" and slot.harms and len(likely) > 1)
    return labelled if is_certain else {**labelled, NOBODY: []}
