"""A bonus for being nearby counts unless locations say otherwise. One press takes it back."""

from dataclasses import replace

from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.available import abilities_of, reading_of
from longbox_rules.sentinel.abilities.standing import tally_of
from longbox_rules.sentinel.abilities.summary import always_on_types, summary_of
from longbox_rules.sentinel.actions.overcome_choices import correct
from longbox_rules.sentinel.actions.saves import change_save
from longbox_rules.sentinel.corrections.late_choices import made_late
from longbox_rules.sentinel.effects.changes import Quantity, Tally
from longbox_rules.sentinel.effects.scope import Incident, Scope
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.record import Action, Addend, Hit
from longbox_rules.sentinel.model.sheet import Ability
from longbox_rules.sentinel.model.state import Move, SentinelPlay
from longbox_rules.sentinel.reactions.triggers import incidents_of

NEARNESS = "nearness"


def offer_to_deny_nearness(play: SentinelPlay, action: Action) -> None:
    state = play.state
    for owner in state.heroes_in(play.channel) + state.others_in(play.channel):
        if not summary_of(owner).adjusts_by_nearness:
            continue
        for ability in (each for each in abilities_of(owner) if each.type in always_on_types(owner)):
            if not reading_of(owner.sheet, ability).adjusts_by_nearness:
                continue
            changes, hits = _changes(play, owner, ability, action), _hits(play, owner, ability, action)
            if changes or hits:
                _offer(
                    play, owner, NotNearby(action=action.id, ability=ability.name, changes=changes, hits=hits)
                )


def _changes(
    play: SentinelPlay, owner: Character, ability: Ability, action: Action
) -> list[tuple[Hit, bool, int]]:
    changes = []
    for incident in incidents_of(play, action) if action.steps else ():
        is_a_save = "save" in incident.events
        if incident.hit and incident.step and (is_a_save or incident.hit.mark == 0):
            far, near = _both_ways(play, owner, ability, incident, "result")
            changes += [(incident.hit, is_a_save, far.total - near.total)] * (far.total != near.total)
    return changes


def _hits(
    play: SentinelPlay, owner: Character, ability: Ability, action: Action
) -> list[tuple[Hit, int, int]]:
    hits = []
    for incident in incidents_of(play, action) if action.steps else ():
        if incident.hit and {"attack", "damage"} & {*incident.events}:
            # A hit that the rule brought down to nothing was still damage.
            blow = replace(incident, events=("damage", *incident.events))
            far, near = _both_ways(play, owner, ability, blow, "damage")
            hits += [(incident.hit, far.more - near.more, far.less - near.less)] * (far.total != near.total)
    return hits


def _both_ways(
    play: SentinelPlay, owner: Character, ability: Ability, incident: Incident, quantity: Quantity
) -> list[Tally]:
    """What the ability does if they are not nearby, and if they are."""
    body = incident.by if incident.by.character == owner.id else owner.body
    far, near = (Scope(play, body, ability, incident=incident) for _ in range(2))
    far.assumes_nearness, near.assumes_nearness = False, True
    return [tally_of(each, quantity) for each in (far, near)]


def _offer(play: SentinelPlay, owner: Character, command: "NotNearby") -> None:
    play.close_prompts(lambda prompt: (prompt.topic, prompt.character) == (NEARNESS, owner.id))
    play.ask(
        NEARNESS,
        f"{command.ability} took them to be nearby. /move sets locations, which settle it.",
        owner.owner,
        [command.option(f"{command.ability}: not nearby")],
        urgency="offer",
        character=owner.id,
        subject=command.action,
        audience="gms" if owner.owner is None and play.state.gms else "all",
    )


class NotNearby(Move):
    action: int
    ability: str
    changes: list[tuple[Hit, bool, int]]  # where, whether to its save, and by how much
    hits: list[tuple[Hit, int, int]] = []  # where, and the changes to its extra damage and its reduction

    def run(self, play: SentinelPlay) -> None:
        action = play.state.actions.get(self.action)
        if action is None:
            raise Refusal(play.state.closed_prompt_text())
        play.title("They were not nearby")
        play.needs_gm_to_undo = True
        with made_late(play, action.id):
            for hit, is_a_save, difference in self.changes:
                if is_a_save:
                    change_save(play, action.steps[hit.step].marks[hit.mark], difference)
                else:
                    action.steps[hit.step].addends.append(Addend("not nearby", difference))
            for hit, extra, reduction in self.hits:
                mark = action.steps[hit.step].marks[hit.mark]
                mark.extra += extra
                mark.reduction += reduction
            correct(play, action)
