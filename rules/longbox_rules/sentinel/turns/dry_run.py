"""Trying a turn on a copy of the state, to learn what it would roll and what it would reach."""

import re
from dataclasses import replace

from longbox_rules.core.names import matches
from longbox_rules.core.play import Command, Play, Sender
from longbox_rules.core.refusal import Refusal, Unconfirmed
from longbox_rules.sentinel.abilities.playing import DECISION
from longbox_rules.sentinel.actions.basic import TurnMove
from longbox_rules.sentinel.characters.targets import terms
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.record import Action
from longbox_rules.sentinel.model.state import SentinelState

_AROUND_A_NAME = re.compile(r"^(?:all )?(?:the )?| ?#.*| [x×] ?[0-9]+$", re.IGNORECASE)


def _name(character: Character) -> str:
    return character.name


class _Twos:
    def roll(self, sides: int) -> int:
        return 2


def rehearse(state: SentinelState, actor: Character, move: TurnMove, sender: Sender) -> Action | None:
    """The roll that a move would make in its actor's turn; or its refusal."""
    play = Play(state.duplicate(), sender, _Twos())
    if actor.kind == "hero" and (scene := play.state.scenes.get(actor.channel or 0)):
        scene.turn, scene.turn_done = actor.id, False
    move.model_copy(update={"next": None}).run(play)
    while asked := [
        each for each in play.state.prompts.values() if each.topic == DECISION and each.id > state.last_id
    ]:
        Command.of(play.state.prompts.pop(asked[0].id).options[0].order).run(play)
    return next((each for each in play.state.actions.values() if each.id > state.last_id), None)


def preview(
    state: SentinelState, actor: Character, move: TurnMove, sender: Sender
) -> tuple[Action | None, list[str]]:
    """The roll, if there would be one, and all that its sender would be warned of or refused for."""
    warnings: list[str] = []
    while True:
        try:
            return rehearse(state, actor, move, replace(sender, confirmed=frozenset(warnings))), warnings
        except Unconfirmed as warning:
            warnings.append(str(warning))
        except Refusal as refusal:
            return None, [str(refusal)]


def aims_of(state: SentinelState, move: TurnMove, action: Action | None) -> dict[str, str]:
    """What a rehearsed move is for: a key for each thing, which no namesake shares, and words for it."""
    if action is None:
        return {}
    use, aims = action.use, {}
    reached = [mark.target for step in action.steps for mark in step.marks]
    reached += [*use.named, *use.earlier] if use else []
    standing = [each for each in state.characters.values() if not each.is_out]
    standing = [each for each in standing if any(body.character == each.id for body in reached)]
    for term in terms(move.target or "", [each.name for each in standing]):
        name = _AROUND_A_NAME.sub("", term)
        for each in matches(term, standing, _name) or matches(name, standing, _name):
            aims[f"character {each.id}"] = each.name
    for goal in filter(None, [use.goal] if use else [step.goal for step in action.steps]):
        if goal.challenge is not None:
            aims[f"challenge {goal.challenge}"] = goal.text or "Its challenge"
        elif goal.mod:
            aims[f"mod {goal.mod.holder.character} {goal.mod.name}"] = goal.text
    if use and use.those_mods:
        aims["mods"] = "The mod that it would change"
    return aims
