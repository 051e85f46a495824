"""A bonus for being nearby counts unless locations say otherwise. One press takes it back."""

from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.available import abilities_of, reading_of
from longbox_rules.sentinel.abilities.standing import tally_of
from longbox_rules.sentinel.abilities.summary import always_on_types, summary_of
from longbox_rules.sentinel.actions.overcome_choices import correct
from longbox_rules.sentinel.actions.saves import change_save
from longbox_rules.sentinel.corrections.late_choices import made_late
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
            if reading_of(owner.sheet, ability).adjusts_by_nearness and (
                changes := _changes(play, owner, ability, action)
            ):
                _offer(play, owner, NotNearby(action=action.id, ability=ability.name, changes=changes))


def _changes(
    play: SentinelPlay, owner: Character, ability: Ability, action: Action
) -> list[tuple[Hit, bool, int]]:
    changes = []
    for incident in incidents_of(play, action) if action.steps else ():
        is_a_save = "save" in incident.events
        if incident.hit and incident.step and (is_a_save or incident.hit.mark == 0):
            difference = _total(play, owner, ability, incident, near=False) - _total(
                play, owner, ability, incident, near=True
            )
            changes += [(incident.hit, is_a_save, difference)] * bool(difference)
    return changes


def _total(play: SentinelPlay, owner: Character, ability: Ability, incident: Incident, *, near: bool) -> int:
    body = incident.by if incident.by.character == owner.id else owner.body
    scope = Scope(play, body, ability, incident=incident)
    scope.assumes_nearness = near
    return tally_of(scope, "result").total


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
            correct(play, action)
