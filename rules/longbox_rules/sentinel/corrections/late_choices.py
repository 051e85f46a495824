"""A late reaction or changed die. Where later play went by the old result, the GM is asked."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from longbox_rules.sentinel.corrections.left_to_gm import CONFLICT, leave_to_gm
from longbox_rules.sentinel.foes.villain_status import villain_status
from longbox_rules.sentinel.model.character import Character, HealthChange, Ref
from longbox_rules.sentinel.model.record import Action
from longbox_rules.sentinel.model.scene import Scene
from longbox_rules.sentinel.model.state import SentinelPlay, SentinelState


def note_passed_over(state: SentinelState, action: Action) -> None:
    """An action that reaches every standing hero, say, would have reached one who had not fallen."""
    marked = {mark.target for step in action.steps for mark in step.marks}
    present = state.heroes_in(action.channel) + state.others_in(action.channel)
    others = [each for each in present if each.id != action.actor and not each.hidden]
    passed = []
    for fallen in others if marked else ():
        if all(body in marked or not fallen.has_fallen(body) for body in _all_bodies(fallen)):
            continue
        side = [
            each
            for each in others
            if (each.kind == "hero", each.ally) == (fallen.kind == "hero", fallen.ally)
            if each.kind not in ("environment", "extra") and each.location in ("", fallen.location)
        ]
        for peers in ([fallen], [each for each in side if each.kind == fallen.kind], side):
            bodies = ((each, body) for each in peers for body in _all_bodies(each))
            if stood := {body for each, body in bodies if body in marked or not each.has_fallen(body)}:
                passed += [fallen.id] * (stood <= marked)
                break
    action.passed_over = passed


def _all_bodies(character: Character) -> list[Ref]:
    return [Ref(character.id, number) for number in character.dice] or [Ref(character.id)]


@dataclass(frozen=True)
class _Standing:
    """All about a character that later play may have gone by."""

    health: int | None
    history: list[HealthChange]
    dice: dict[int, int]
    status: int | None
    mods: list[tuple[Ref, int]]  # those that a roll takes unasked
    defends: list[tuple[Ref, int]]

    @classmethod
    def of(cls, state: SentinelState, character: Character, channel: int) -> "_Standing":
        mods = (mod for mod in state.mods_in(channel) if mod.value < 0 or mod.uses is None)
        return cls(
            character.health,
            list(character.recent_health),
            dict(character.dice),
            villain_status(state, character, channel) if character.kind == "villain" else None,
            [(mod.holder, mod.value) for mod in mods if mod.holder.character == character.id],
            [(each.holder, each.value) for each in state.defends.values() if each.holder[0] == character.id],
        )


@contextmanager
def made_late(play: SentinelPlay, due: int) -> Iterator[None]:
    """Around a choice that belongs just after the id `due`, and before all that has a later one."""
    state, channel, now = play.state, play.channel, play.state.last_id
    later = [each for each in state.actions.values() if each.id > due and each.channel == channel]
    before = {each.id: _Standing.of(state, each, channel) for each in state.cast(channel)}
    yield
    asked = {each.subject for each in state.prompts.values() if each.topic == CONFLICT and each.id > now}
    for key, was in before.items():
        character = state.characters.get(key)
        if character is None or key in asked:
            continue
        change = _Change(character, was, _Standing.of(state, character, channel), due, now)
        if change.was != change.has and (conflict := change.conflict_with(later)):
            leave_to_gm(play, conflict, key)
        elif was.health == 0 and character.health and _has_had_a_turn(state.scenes.get(channel), key, due):
            leave_to_gm(play, f"{character.name} has spent a turn Out, and should have been standing.", key)


def _has_had_a_turn(scene: Scene | None, character: int, since: int) -> bool:
    if scene is None or (scene.turn == character and not scene.turn_done):
        return False
    return scene.last_turns.get(character, 0) > since


@dataclass(frozen=True)
class _Change:
    character: Character
    was: _Standing
    has: _Standing
    due: int
    now: int

    def conflict_with(self, later: list[Action]) -> str:
        name, key = self.character.name, self.character.id
        for action in later:
            if key in action.passed_over and self._stands_otherwise(action):
                return f"{name} was down when a later action reached the rest, and should have been standing."
            if action.actor == key and action.dice and self._rolls_otherwise(action):
                return f"{name} has rolled since, and would have had other dice or mods, or no roll."
            if key in action.reached and self._takes_otherwise(action):
                return f"{name} has been a target since, and would have had another die or Defend."
        if self.has.health != (health := self._health(self.has, self.now)):
            return f"{name}'s Health has changed since. In the right order, it would now be {health}."
        return ""

    def _stands_otherwise(self, action: Action) -> bool:
        risen = any(die and not self.was.dice.get(number) for number, die in self.has.dice.items())
        return risen or any(was == 0 and has for was, has in self._healths_until(action))

    def _rolls_otherwise(self, action: Action) -> bool:
        was, has = self.was, self.has
        if (was.dice, was.status, was.mods) != (has.dice, has.status, has.mods):
            return True
        return any(len({*map(self._condition, pair)}) > 1 for pair in self._healths_until(action))

    def _takes_otherwise(self, action: Action) -> bool:
        was, has = self.was, self.has
        marked = {mark.target.number for step in action.steps for mark in step.marks}
        return was.defends != has.defends or any(was.dice.get(each) != has.dice.get(each) for each in marked)

    def _condition(self, health: int | None) -> str | bool:
        """What of Health decides a roll: a hero's zone, and whether anyone else is Out."""
        then = self.character.model_copy(update={"health": health})
        return then.condition if then.kind == "hero" else then.is_out

    def _healths_until(self, action: Action) -> list[tuple[int | None, int | None]]:
        """Health as it was and as it should have been, at each point up to a later action."""
        times = [self.due, *(each.id for each in self.was.history if self.due < each.id < action.id)]
        return [(self._health(self.was, time), self._health(self.has, time)) for time in times]

    def _health(self, standing: _Standing, time: int) -> int | None:
        """Health at that id, with the changes that this choice added taken when it was due."""
        if not standing.history:
            return standing.health
        dated = [(self.due if each.id > self.now else each.id, each.change) for each in standing.history]
        health = standing.history[0].before
        for when, change in sorted(dated, key=lambda each: each[0]):
            if when <= time:
                health = min(max(health + change, 0), self.character.sheet.health or 0)
        return health
