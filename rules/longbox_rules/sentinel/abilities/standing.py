"""Rules that are always on. The game consults them wherever a number or a permission is settled."""

from collections.abc import Iterator

from longbox_rules.sentinel.abilities.available import usable_abilities
from longbox_rules.sentinel.abilities.summary import always_on_types, summary_of
from longbox_rules.sentinel.effects.changes import Change, Quantity, Tally
from longbox_rules.sentinel.effects.scope import Incident, Scope
from longbox_rules.sentinel.effects.triggers import Whenever
from longbox_rules.sentinel.model.character import Character, Ref
from longbox_rules.sentinel.model.sheet import Ability
from longbox_rules.sentinel.model.state import SentinelPlay


def tally(play: SentinelPlay, quantity: Quantity, incident: Incident) -> Tally:
    """What everyone's rules do to this quantity of something that is about to happen."""
    total, state = Tally(), play.state
    asked = {(quantity, event) for event in incident.events}
    parties = {body.character: body for body in (incident.on, incident.by) if body}
    here = {each.id for each in state.heroes_in(play.channel) + state.others_in(play.channel)}
    for key in sorted((here | parties.keys()) & state.characters.keys()):
        owner = state.characters[key]
        if asked.isdisjoint(summary_of(owner).adjusts):
            continue
        # One who is hidden or down affects nobody else, but by what they have left behind.
        if key in parties or owner.lasting or not (owner.hidden or owner.is_out):
            body = parties.get(key, owner.body)
            for ability, rule in _rules_of(play, owner, body):
                _apply(Scope(play, body, ability, incident=incident), rule, quantity, total)
    return total


def tally_of(scope: Scope, quantity: Quantity) -> Tally:
    """What one ability does to it, if that is in force."""
    total, me = Tally(), scope.me
    if (incident := scope.incident) is None:
        return total
    may_adjust = any((quantity, event) in summary_of(me).adjusts for event in incident.events)
    if may_adjust and (incident.by.character == me.id or not (me.hidden or me.is_out)):
        for ability, rule in _rules_of(scope.play, me, scope.body):
            if ability.name == scope.ability.name:
                _apply(scope, rule, quantity, total)
    return total


def _apply(scope: Scope, rule: Whenever, quantity: Quantity, total: Tally) -> None:
    scope.assumes_the_story = True
    if any(trigger.fits(scope) for trigger in rule.triggers):
        for change in rule.effects:
            if isinstance(change, Change) and change.quantity() == quantity:
                change.adjust(scope, total)
                scope.use_up()


def _rules_of(play: SentinelPlay, owner: Character, body: Ref) -> Iterator[tuple[Ability, Whenever]]:
    moment, types = play.state.moment(body, play.channel), always_on_types(owner)
    for ability, reading in usable_abilities(play.state, owner, play.channel, moment, types):
        yield from ((ability, rule) for rule in reading.adjustments)
