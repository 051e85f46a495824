"""Dealing out the targets that a player named among the effects that need targets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from longbox_rules.core.english import counted
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.character import Ref
from longbox_rules.sentinel.model.state import SentinelState


@dataclass(frozen=True)
class Slot:
    """One effect's need for targets."""

    words: str
    most: int | None  # None is any number
    allows: Callable[[Ref], bool]
    suits: Callable[[Ref], bool]  # harm is first offered to foes, and help to friends
    harms: bool | None
    needs_a_name: bool  # it has no target of its own to fall back on
    takes_names: bool = True  # or else its text says whom it reaches, and naming them changes nothing

    def wants(self, body: Ref) -> bool:
        return self.allows(body) and self.suits(body)


def require_room_for(
    state: SentinelState, user: Ref, slots: Sequence[Slot], named: Sequence[Ref], ability: str
) -> None:
    """Refuse, before any die is rolled, targets that no effect could take."""
    others = [body for body in dict.fromkeys(named) if body != user]
    for body in others:
        if not any(slot.allows(body) for slot in slots):
            takes = " and ".join(dict.fromkeys(slot.words for slot in slots))
            advice = (
                f"It takes {takes}." if takes else "Its text says whom it affects, so leave the target out."
            )
            raise Refusal(f"{ability} can't be aimed at {state.label(body)}. {advice}")
    room = sum(slot.most or len(named) for slot in slots)
    if len(others) > room:
        raise Refusal(f"{ability} takes at most {counted(room, 'target')}, and that is {len(set(named))}.")


def share_of(slot: Slot, named: Sequence[Ref], later: Sequence[Slot], fewest: int = 1) -> list[Ref]:
    """The named targets that this effect takes. It leaves some for later effects that need their own."""
    allowed = [body for body in dict.fromkeys(named) if slot.allows(body)]
    unclaimed = [body for body in allowed if not any(each.wants(body) for each in later)]
    fitting = [body for body in allowed if slot.suits(body)] or unclaimed
    wanted_later = sum(any(map(each.wants, fitting)) for each in later if each.needs_a_name)
    return fitting[: max(len(fitting) - wanted_later, fewest)][: slot.most]
